package app

import (
	"slices"
	"strings"
	"time"

	"voxelcade/games/kit/settings"
)

// ladder is the qualities that a first run tries, best first.
var ladder = []struct {
	choices settings.Choices
	news    string
}{
	{settings.Choices{settings.QualityKey: "medium"}, ""},
	{
		settings.Choices{settings.QualityKey: "medium", "graphics.samples": "2", "graphics.cloud_steps": "0", "graphics.shadow_distance": "512"},
		"the clouds are flat and the shadows end nearer",
	},
	{
		settings.Choices{
			settings.QualityKey: "medium", "graphics.samples": "1", "graphics.cloud_steps": "0", "graphics.shadow_distance": "256",
			"graphics.shadow_size": "1024", "graphics.detail": "160", "graphics.coarse": "4", "graphics.plants": "64", "graphics.scale": "0.8",
		},
		"there is less detail and a lower resolution",
	},
	{settings.Choices{settings.QualityKey: "low"}, "the quality is now low"},
}

const (
	// slowFrame allows for a display that refreshes a little under 60 times a second.
	slowFrame = time.Second / 56
	trial     = 2 * time.Second
	// patience is how long to wait for loading to end: a player on the move keeps it going.
	patience = 8 * time.Second
)

// choosesGraphics reports whether the player has said how to draw, which a tuner must then leave alone.
func choosesGraphics(c settings.Choices) bool {
	for key := range c {
		if strings.HasPrefix(key, "graphics.") && key != settings.ShadersKey {
			return true
		}
	}
	return false
}

// tuner steps down the ladder until the median frame is quick enough.
type tuner struct {
	rung           int
	waited, judged time.Duration
	frames         []time.Duration
}

// observe takes the length of one frame. It reports whether the rung has changed, and whether it is final.
func (t *tuner) observe(frame time.Duration, loading bool) (changed, done bool) {
	if loading && t.waited < patience && len(t.frames) == 0 {
		t.waited += frame
		return false, false
	}
	const fewest = 5 // so that one stall is never the verdict
	if t.frames, t.judged = append(t.frames, frame), t.judged+frame; t.judged < trial || len(t.frames) < fewest {
		return false, false
	}
	slices.Sort(t.frames)
	if t.frames[len(t.frames)/2] <= slowFrame {
		return false, true
	}
	*t = tuner{rung: t.rung + 1}
	return true, t.rung == len(ladder)-1
}
