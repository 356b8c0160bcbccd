package planet

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"voxelcade/games/internal/dice"
	"voxelcade/games/internal/particles"
	"voxelcade/games/planet/internal/history"
	"voxelcade/games/planet/internal/sim"
)

// bombardedGame has had a nuke at once, and an asteroid three seconds later.
func bombardedGame(drawn bool) *testGame {
	g := newTestGame(nil)
	if drawn {
		g.drawFrame()
	}
	g.play("2 600,300 mouse-left")
	g.wait(180)
	g.play("3 700,400 mouse-left")
	g.wait(100)
	return g
}

func (g *testGame) waitWhile(state tense) {
	for ticks := 0; g.rewinder.tense == state && ticks < history.SpanTicks; ticks++ {
		g.wait(1)
		if g.view != nil && ticks%5 == 0 {
			g.drawFrame()
		}
	}
}

func TestThePastPlaysAgainExactlyWhileThePlayerLooksRound(t *testing.T) {
	var hashes []uint64
	for _, drawn := range []bool{false, true} {
		g := bombardedGame(drawn)
		present, presentTick := g.space.Checksum(), g.space.Ticks
		g.play("pad-left")
		g.waitWhile(scrubbing)
		back := presentTick - g.space.Ticks
		if g.rewinder.tense != replaying || back < leapTicks || back > leapTicks+history.KeyframeTicks {
			t.Fatalf("a tap went back %d ticks", back)
		}
		// Neither a click nor an edit may change what is replayed.
		g.Settings.Set("planet.gravity", "2")
		g.play("640,360 mouse-left +mouse-left 900,300 -mouse-left")
		g.wait(presentTick - g.space.Ticks)
		if g.space.Checksum() != present || g.camera.pose.yaw == 0 {
			t.Errorf("it came to another present, at a yaw of %v", g.camera.pose.yaw)
		}
		g.wait(1)
		if g.rewinder.tense != live {
			t.Error("it does not go on from the present")
		}
		hash, _ := g.State()
		hashes = append(hashes, hash)
	}
	if hashes[0] != hashes[1] {
		t.Error("drawing has changed the rules")
	}
}

func TestGoingOnFromThePastUndoesWhatFollowed(t *testing.T) {
	const dragToTheMiddle, clickOnGoOn = "800,672 +mouse-left 500,672 500,672 -mouse-left", "960,655 mouse-left"
	for _, c := range []struct{ scrub, goOn string }{{"z", "enter"}, {"548,53 mouse-left 1 " + dragToTheMiddle, clickOnGoOn}} {
		g := bombardedGame(false)
		g.play("f " + c.scrub)
		g.waitWhile(scrubbing)
		g.play(c.goOn + " f")
		g.wait(10)
		shots := g.history.Shots()
		if g.rewinder.tense != live || len(shots) != 1 || shots[0].Weapon != sim.Nuke || g.history.End() != g.space.Ticks {
			t.Errorf("%s: at tick %d, the shots are %v", c.scrub, g.space.Ticks, shots)
		}
	}
}

func TestARewoundPictureHasItsFireAndItsOwnMeshes(t *testing.T) {
	g := bombardedGame(true)
	g.drawFrame()
	meshedBefore := g.view.meshes.chunksMeshed
	g.play("f z")
	g.wait(3)
	g.drawFrame()
	if meshed := g.view.meshes.chunksMeshed - meshedBefore; g.view.space == g.space || meshed == 0 {
		t.Errorf("%d chunks were meshed for the past", meshed)
	}
	g.waitWhile(scrubbing)
	if len(g.drawFrame().Particles) < 100 {
		t.Error("the mushroom cloud is missing")
	}
	var fresh meshCache
	for _, piece := range g.space.Pieces {
		got, want := g.view.meshes.update(piece.Body), fresh.update(piece.Body)
		if !slices.EqualFunc(got.parts, want.parts, sameMesh) {
			t.Fatalf("a piece of %d voxels has a stale mesh", piece.VoxelCount)
		}
	}
}

func TestThePlanetAndItsEffectsAreRewoundWithinTheStatedMemory(t *testing.T) {
	const statedBytes = 256 << 20
	effectsBytes := archiveFrames * particles.MaxCount * int(unsafe.Sizeof(particle{}))
	if total := history.LimitFor(sim.Default.Shape) + effectsBytes; total > statedBytes {
		t.Errorf("rewinding may take %d MiB", total>>20)
	}
}

// randomScript returns a word of input for each tick, most of which do nothing.
func randomScript(seed int64, ticks int) []string {
	words := strings.Fields(`1 2 3 4 5 6 7 8 8 9 0 x v g t f f z z +z -z -z +q -q -q +e -e -e enter +enter -enter c escape right
		mouse-left mouse-left +mouse-left -mouse-left -mouse-left 640,360 560,300 900,300 500,672 300,672 960,655 548,53`)
	d := dice.New(seed, 0, 0)
	script := slices.Repeat([]string{"-f12"}, ticks)
	for tick := 0; tick < ticks; tick += 1 + d.Pick(12) {
		script[tick] = words[d.Pick(len(words))]
	}
	return script
}

func TestRandomPlayComesOutTheSameWhetherOrNotItIsDrawn(t *testing.T) {
	seeds, ticks := int64(1), 500
	if os.Getenv("VOXELCADE_SOAK") != "" {
		seeds, ticks = 5, 4000
	}
	for seed := range seeds {
		drawn, headless := newTestGame(nil), newTestGame(nil)
		for tick, word := range randomScript(seed, ticks) {
			drawn.play(word)
			headless.play(word)
			if tick%4 != 0 {
				continue
			}
			for _, p := range drawn.drawFrame().Particles {
				if sum := p.Position.Len() + float64(p.Radius+p.Color.R+p.Color.A+p.Tail.Len()); math.IsNaN(sum) || math.IsInf(sum, 0) {
					t.Fatalf("seed %d, tick %d: a particle is %+v", seed, tick, p)
				}
			}
		}
		got, facts := drawn.State()
		if want, wantedFacts := headless.State(); got != want {
			t.Errorf("seed %d: drawn it is %s, and headless %s", seed, facts, wantedFacts)
		}
	}
}
