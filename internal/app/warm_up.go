package app

import (
	"time"

	"voxelcade/games"
	"voxelcade/internal/session"
	"voxelcade/render"
	"voxelcade/render/rehearsal"
)

// warmUpSlice is how long shaders are warmed up between two frames of the loading screen.
// A warm-up that takes less never shows that screen.
const warmUpSlice = 100 * time.Millisecond

// shaderNeeds is all that decides which programs a driver has to compile.
type shaderNeeds struct {
	game                          *games.Game
	pack                          string
	quickPipeline, shadows, bloom bool
	samples                       int
	// effects has its steps at 0 or 1, since only whether an effect is on decides its programs.
	effects render.Effects
}

func shaderNeedsOf(s *session.Session) shaderNeeds {
	graphics := &s.Settings.Graphics
	effects := renderQuality(graphics).Effects
	effects.ReflectionSteps = min(effects.ReflectionSteps, 1)
	effects.ShaftSteps = min(effects.ShaftSteps, 1)
	return shaderNeeds{
		game:          s.Game,
		pack:          graphics.Shaders,
		quickPipeline: graphics.QuickPipeline(),
		shadows:       graphics.ShadowSize > 0,
		bloom:         graphics.Bloom,
		samples:       graphics.Samples,
		effects:       effects,
	}
}

// warmUp compiles the shaders that a scene may come to need.
type warmUp struct {
	needs     shaderNeeds
	steps     []rehearsal.Step
	stepsDone int
}

func (w *warmUp) pending() bool { return w.stepsDone < len(w.steps) }

// progress runs from 0 to 1.
func (w *warmUp) progress() float32 { return float32(w.stepsDone) / float32(len(w.steps)) }

// advance starts again if the session's needs have changed, and takes steps for about as long as it is allowed.
// It spoils the window's next picture.
func (w *warmUp) advance(p *presenter, allowed time.Duration) {
	w.advanceWithin(p, allowed, func(compile func()) { compile() })
}

// advanceWithin is advance with the compiling done inside whileBlocked.
func (w *warmUp) advanceWithin(p *presenter, allowed time.Duration, whileBlocked func(func())) {
	if needs := shaderNeedsOf(p.session); needs != w.needs {
		*w = warmUp{needs: needs, steps: rehearsal.Steps(p.session.Game.Features)}
	}
	start := time.Now()
	for w.pending() && time.Since(start) < allowed {
		width, height := p.display.Pixels()
		p.resetFrame(width, height)
		fill := w.steps[w.stepsDone]
		fill(&p.frame)
		whileBlocked(func() { p.display.Rehearse(&p.frame, width, height) })
		w.stepsDone++
	}
}

// advanceWarmUp compiles for one slice of time. There is no warm-up under --shaders, because a save would throw its programs away.
func (l *loop) advanceWarmUp() {
	wanted := l.options.WarmUp && l.workbench.Given.Dir == "" && l.display.View == render.Normal
	if !wanted {
		l.warmUp = warmUp{}
		return
	}
	l.warmUp.advanceWithin(l.presenter, warmUpSlice, l.whileBlocked)
}
