package app

import (
	"slices"
	"strings"
	"time"

	"voxelcade/games/kit/settings"
	"voxelcade/render"
	"voxelcade/shaders"
)

// qualityLevel is one set of graphics settings that a first run tries.
type qualityLevel struct {
	choices settings.Choices
	// news ends the sentence that tells the player of a step down to this level.
	news string
}

// qualityLevels has the best first.
var qualityLevels = []qualityLevel{
	{choices: settings.Choices{settings.QualityKey: "medium"}},
	{
		choices: settings.Choices{
			settings.QualityKey:        "medium",
			"graphics.scale":           "0.85",
			"graphics.cloud_steps":     "0",
			"graphics.shadow_distance": "512",
		},
		news: "the clouds are flat, the shadows end nearer and the picture is upscaled",
	},
	{
		choices: settings.Choices{
			settings.QualityKey:         "medium",
			"graphics.reflection_steps": "0",
			"graphics.shaft_steps":      "0",
			"graphics.occlusion":        "false",
			"graphics.soft_shadows":     "false",
			"graphics.cloud_steps":      "0",
			"graphics.shadow_distance":  "256",
			"graphics.shadow_size":      "1024",
			"graphics.detail":           "160",
			"graphics.coarse":           "4",
			"graphics.plants":           "64",
			"graphics.scale":            "0.65",
		},
		news: "there are fewer effects, less detail and a lower resolution",
	},
	{choices: settings.Choices{settings.QualityKey: "low"}, news: "the quality is now low"},
}

const (
	// slowFrame allows for a display that refreshes a little under 60 times a second.
	slowFrame = time.Second / 56
	// slowWork is the CPU or GPU time past which a frame may miss one of 60 refreshes a second.
	slowWork = 14 * time.Millisecond
	// A level is judged after this much time and this many frames, so that one stall is never the verdict.
	trialTime      = 2 * time.Second
	minTrialFrames = 5
	// maxLoadingWait is how long a trial waits for loading to end. A player on the move keeps it going.
	maxLoadingWait = 8 * time.Second
)

// choosesGraphics reports whether the player has said how to draw, which a tuner must then leave alone.
func choosesGraphics(choices settings.Choices) bool {
	for key := range choices {
		if strings.HasPrefix(key, "graphics.") && key != settings.ShadersKey {
			return true
		}
	}
	return false
}

// frameCost is how long one frame took.
type frameCost struct {
	// interval is the time since the frame before, with any wait for the display.
	interval time.Duration
	cpu      time.Duration
	// gpu is 0 if the driver does not say.
	gpu time.Duration
}

// measureFrame adds up a frame from the time spent on preparing its rules and its scene, and the times of the renderer's passes.
func measureFrame(interval, preparation time.Duration, cpu, gpu render.Times) frameCost {
	// Many drivers wait for the display in some call of the next frame, not in the swap. So the longest pass is left out.
	submitting := cpu.Total() - slices.Max(cpu[:])
	return frameCost{interval: interval, cpu: preparation + submitting, gpu: gpu.Total()}
}

// slow reports whether a lower quality would have made the frame come sooner.
func (f frameCost) slow(refreshPeriod time.Duration) bool {
	// A GPU lowers its clock until it only just keeps up with the display, so then its time says nothing.
	keepsUp := f.interval <= max(slowFrame, refreshPeriod+refreshPeriod/8)
	if keepsUp {
		return false
	}
	// A battery saver, a compositor or a driver may hold back frames that cost little.
	return f.gpu == 0 || max(f.cpu, f.gpu) > slowWork
}

// qualityTuner steps down qualityLevels until most frames are quick enough.
type qualityTuner struct {
	level int
	// refreshPeriod is the display's, or 0 if that is unknown.
	refreshPeriod time.Duration
	trial         qualityTrial
}

// qualityTrial is what has been seen of one level.
type qualityTrial struct {
	loadingWait time.Duration
	elapsed     time.Duration
	frames      int
	slowFrames  int
}

// observe takes one frame. It reports whether the level has changed, and whether it is final.
func (t *qualityTuner) observe(frame frameCost, loading bool) (changed, done bool) {
	trial := &t.trial
	if loading && trial.frames == 0 && trial.loadingWait < maxLoadingWait {
		trial.loadingWait += frame.interval
		return false, false
	}
	trial.elapsed += frame.interval
	trial.frames++
	if frame.slow(t.refreshPeriod) {
		trial.slowFrames++
	}
	if trial.elapsed < trialTime || trial.frames < minTrialFrames {
		return false, false
	}
	if 2*trial.slowFrames < trial.frames {
		return false, true
	}
	t.level++
	t.trial = qualityTrial{}
	return true, t.level == len(qualityLevels)-1
}

// chooseFirstQuality is for a player who has chosen no graphics settings. A software driver starts at low, and needs no tuner.
func (l *loop) chooseFirstQuality(newPlayer bool) {
	if !l.display.Info().Software() {
		l.tuner = new(qualityTuner)
	} else if newPlayer {
		l.say("This driver draws without a GPU, so the quality is low.")
	}
}

// tuning reports whether this is a first run that is drawing a demanding game as it ships.
func (l *loop) tuning() bool {
	if l.tuner == nil || !l.session.Game.JudgesGPU || l.session.Menus.Open() || l.photo.IsOpen() {
		return false
	}
	return l.display.Shaders() == shaders.BuiltIn() && l.display.View == render.Normal
}

// tuneQuality lets a first run find its quality, and keeps the result. It follows each frame.
func (l *loop) tuneQuality(interval, preparation time.Duration) {
	if !l.tuning() {
		return
	}
	// Asking for the period takes several trips to an X server, so it is done once a trial.
	if l.tuner.trial.frames == 0 {
		l.tuner.refreshPeriod = l.display.RefreshPeriod()
	}
	cpu, gpu := l.display.Times()
	frame := measureFrame(interval, preparation, cpu, gpu)
	changed, done := l.tuner.observe(frame, l.session.Scene.Status().Loading)
	if !changed && !done {
		return
	}
	level := qualityLevels[l.tuner.level]
	live := l.session.Settings
	live.Set(settings.QualityKey, level.choices[settings.QualityKey])
	live.Restore(live.Choices().With(level.choices))
	if changed {
		l.say("To keep the picture smooth, " + level.news + ".")
	}
	if done {
		l.settingsSaver.pending.add(saveBatch{settings: settings.Changes(level.choices)})
		l.tuner = nil
	}
}
