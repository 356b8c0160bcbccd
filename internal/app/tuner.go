package app

import (
	"slices"
	"strings"
	"time"

	"voxelcade/games/kit/settings"
	"voxelcade/render"
	"voxelcade/shaders"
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
	// slowWork is the CPU or GPU time past which a frame may miss one of 60 refreshes a second.
	slowWork = 14 * time.Millisecond
	trial    = 2 * time.Second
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

// frameCost is how long one frame took.
type frameCost struct {
	interval time.Duration // since the frame before, with any wait for the display
	cpu      time.Duration
	gpu      time.Duration // 0 if the driver does not say
}

// measureFrame adds up a frame from the time spent on its rules and its scene, and the renderer's times.
func measureFrame(interval, prepared time.Duration, cpu, gpu render.Times) frameCost {
	// Many drivers wait for the display in some call of the next frame, not in the swap. So the longest pass is left out.
	submitting := cpu.Total() - slices.Max(cpu[:])
	return frameCost{interval: interval, cpu: prepared + submitting, gpu: gpu.Total()}
}

// slow reports whether a lower quality would have made the frame come sooner, on a display that refreshes with a period.
func (f frameCost) slow(refresh time.Duration) bool {
	// A GPU lowers its clock until it only just keeps up with the display, so then its time says nothing.
	if keepsUp := f.interval <= max(slowFrame, refresh+refresh/8); keepsUp {
		return false
	}
	// A battery saver, a compositor or a driver may hold back frames that cost little.
	return f.gpu == 0 || max(f.cpu, f.gpu) > slowWork
}

// tuner steps down the ladder until most frames are quick enough.
type tuner struct {
	rung           int
	refresh        time.Duration // the display's period, or 0 if that is unknown
	waited, judged time.Duration
	frames         int // judged at this rung
	slowFrames     int
}

// observe takes one frame. It reports whether the rung has changed, and whether it is final.
func (t *tuner) observe(frame frameCost, loading bool) (changed, done bool) {
	const fewest = 5 // so that one stall is never the verdict
	if loading && t.waited < patience && t.frames == 0 {
		t.waited += frame.interval
		return false, false
	}
	t.judged += frame.interval
	t.frames++
	if frame.slow(t.refresh) {
		t.slowFrames++
	}
	if t.judged < trial || t.frames < fewest {
		return false, false
	}
	if 2*t.slowFrames < t.frames {
		return false, true
	}
	*t = tuner{rung: t.rung + 1, refresh: t.refresh}
	return true, t.rung == len(ladder)-1
}

// tuning reports whether this is a first run that is drawing a demanding game as it ships.
func (l *loop) tuning() bool {
	if l.tuner == nil || !l.game.Demanding || l.menus.Open() {
		return false
	}
	return l.Renderer.Shaders() == shaders.BuiltIn() && l.Renderer.View == render.Normal
}

// tune lets a first run find its quality, and keeps the result. It follows each frame.
func (l *loop) tune(interval, prepared time.Duration) {
	if !l.tuning() {
		return
	}
	cpu, gpu := l.Times()
	frame := measureFrame(interval, prepared, cpu, gpu)
	if l.tuner.frames == 0 { // Asking takes several trips to an X server.
		l.tuner.refresh = l.RefreshPeriod()
	}
	changed, done := l.tuner.observe(frame, l.scene.Status().Loading)
	if !changed && !done {
		return
	}
	rung := ladder[l.tuner.rung]
	l.settings.Set(settings.QualityKey, rung.choices[settings.QualityKey])
	l.settings.Restore(l.settings.Choices().With(rung.choices))
	if changed {
		l.say("To keep the picture smooth, " + rung.news + ".")
	}
	if done {
		l.keeper.waiting.add(parcel{changes: settings.Changes(rung.choices)})
		l.tuner = nil
	}
}
