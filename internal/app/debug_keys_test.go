package app

import (
	"testing"

	"voxelcade/internal/packs"
	"voxelcade/render"
)

// debugTools is what the debug keys switch.
type debugTools struct {
	view           render.View
	frozen, flying bool
}

func startTicTacToe(t *testing.T, options Options) *testLoop {
	l := openTestLoop(t, smallSetup("tictactoe", nil), options)
	l.beginByHand()
	l.step()
	return l
}

func (l *testLoop) expectTools(when string, want debugTools) {
	l.t.Helper()
	got := debugTools{view: l.display.View, frozen: l.workbench.Frozen(), flying: l.display.CullFrom != nil}
	if got != want {
		l.t.Errorf("%s: %+v, want %+v", when, got, want)
	}
}

func TestDebugKeysNeedTheWorkbenchOpen(t *testing.T) {
	allOff := debugTools{}
	allOn := debugTools{view: render.Wireframe, frozen: true, flying: true}
	l := startTicTacToe(t, Options{})
	l.tap("f5", "f6", "f7", "f8")
	l.expectTools("with the panel closed", allOff)
	l.tap("f4", "f5", "f6", "f8")
	l.expectTools("with it open", allOn)

	l.tap("f4")
	ticksBefore := l.session.Ticks
	l.tap("f7")
	l.expectTools("once it is closed again", allOn)
	if l.session.Ticks != ticksBefore {
		t.Error("time was stepped with the panel closed")
	}
	l.tap("f5", "f6", "f8")
	l.expectTools("after each was switched off", allOff)
	l.tap("f5", "f6", "f8")
	l.expectTools("after another try", allOff)
}

func TestDebugKeysAlwaysWorkUnderShadersAndGoOnFromTheViewFlag(t *testing.T) {
	l := startTicTacToe(t, Options{Shaders: packs.Source{Dir: t.TempDir()}, View: render.Wireframe})
	l.expectTools("at the start", debugTools{view: render.Wireframe})
	l.tap("f5", "f7", "f8")
	l.expectTools("with the panel closed", debugTools{view: render.Normals, frozen: true, flying: true})
}
