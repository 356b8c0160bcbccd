package planet

import (
	"fmt"
	"slices"
	"testing"

	"voxelcade/games/kit/settings"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/world/mesh"
)

func TestACraterShowsInTheFirstFrameAndOnlyItIsMeshedAgain(t *testing.T) {
	g := newTestGame(settings.Choices{"planet.detail": "128"})
	whole := slices.Clone(g.drawFrame().Volumes[0].Parts)
	looksWhole := func() bool { return slices.Equal(g.drawFrame().Volumes[0].Parts, whole) }
	meshedBefore := g.view.meshes.chunksMeshed

	g.play("2 640,360 mouse-left")
	for len(g.space.Blasts) == 0 {
		if !looksWhole() {
			t.Fatal("the planet was meshed again before it was struck")
		}
		g.wait(1)
	}
	if looksWhole() {
		t.Error("the crater does not show")
	}
	if meshed := g.view.meshes.chunksMeshed - meshedBefore; meshed > len(whole)/8 {
		t.Errorf("%d of %d chunks were meshed again", meshed, len(whole))
	}
}

func sameMesh(a, b mesh.Part) bool { return a.Key == b.Key && slices.Equal(a.Words, b.Words) }

func TestMeshesThatFollowTheDamageEqualFreshOnes(t *testing.T) {
	g := newTestGame(settings.Choices{"planet.detail": "64", "planet.laser_width": "40", "planet.laser_heat": "3"})
	g.play("2 600,300 mouse-left 6 760,400 mouse-left 1 640,200 +space +mouse-left")
	for tick := range 500 {
		// The laser sweeps down through the planet.
		g.play(fmt.Sprintf("640,%d", 100+tick))
		g.drawFrame()
		if tick%25 != 0 {
			continue
		}
		var fresh meshCache
		for _, piece := range g.space.Pieces {
			got := g.view.meshes.update(piece.Body).parts
			want := fresh.update(piece.Body).parts
			if !slices.EqualFunc(got, want, sameMesh) {
				t.Fatalf("at tick %d, a piece of %d voxels has a stale mesh", tick, piece.VoxelCount)
			}
		}
	}
}

func TestLayersLookUnlikeEachOtherAndSpace(t *testing.T) {
	const black, leastDistance = 0, 0.15
	for _, kind := range globe.Kinds() {
		c := chooseLayerColors(kind, &visuals{Crust: black, Mantle: black, Core: black})
		if min(c.crust.Distance(black), c.crust.Distance(c.mantle), c.mantle.Distance(c.core)) < leastDistance {
			t.Errorf("three black layers are drawn as %v", c)
		}
	}
}
