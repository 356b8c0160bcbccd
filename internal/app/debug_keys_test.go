package app

import (
	"testing"

	"voxelcade/internal/packs"
	"voxelcade/render"
)

// tools is what the debug keys switch.
type tools struct {
	view           render.View
	frozen, flying bool
}

func (p *playing) expectTools(when string, want tools) {
	p.t.Helper()
	got := tools{p.Renderer.View, p.bench.Frozen(), p.CullFrom != nil}
	if got != want {
		p.t.Errorf("%s: %+v, want %+v", when, got, want)
	}
}

func TestDebugKeysNeedTheWorkbenchOpen(t *testing.T) {
	p := startPlaying(t, smallSetup("tictactoe", nil), Options{})
	p.tap("f5", "f6", "f7", "f8")
	p.expectTools("with the panel closed", tools{})
	p.tap("f4", "f5", "f6", "f8")
	p.expectTools("with it open", tools{render.Wireframe, true, true})

	p.tap("f4")
	before := p.ticks
	p.tap("f7")
	p.expectTools("once it is closed again", tools{render.Wireframe, true, true})
	if p.ticks != before {
		t.Error("time was stepped with the panel closed")
	}
	p.tap("f5", "f6", "f8")
	p.expectTools("after each was switched off", tools{})
	p.tap("f5", "f6", "f8")
	p.expectTools("after another try", tools{})
}

func TestDebugKeysAlwaysWorkUnderShadersAndGoOnFromTheViewFlag(t *testing.T) {
	p := startPlaying(t, smallSetup("tictactoe", nil), Options{Shaders: packs.Source{Dir: t.TempDir()}, View: render.Wireframe})
	p.expectTools("at the start", tools{view: render.Wireframe})
	p.tap("f5", "f7", "f8")
	p.expectTools("with the panel closed", tools{render.Normals, true, true})
}
