package view

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/physics"
	"voxelcade/world"
)

func TestThePhotoCameraSeesThroughNoWallAndScoutsNoFurtherThanItsLeash(t *testing.T) {
	v, _ := newView(t)
	v.replica.Player.Creative = false
	start, _ := v.replica.Player.Body.Eye()
	floor := physics.BlockAt(start).Raised(-2)
	const reach = survivalLeashMetres + 4
	for at := range world.Between(floor.Add(world.Pos{X: -reach, Z: -reach}), floor.Add(world.Pos{X: reach, Z: reach})) {
		setBlock(v, at, contenttest.Item("stone").Block)
	}
	random := rand.New(rand.NewPCG(3, 4))
	eye := start
	furthest := 0.0
	var way mgl64.Vec3
	for step := range 2000 {
		if step%50 == 0 {
			way = mgl64.Vec3{random.NormFloat64(), random.NormFloat64() - 0.5, random.NormFloat64()}
		}
		eye = v.MoveCamera(eye, way)
		if eye.Y() < float64(floor.Y+1) {
			t.Fatalf("in step %d the camera went through the floor", step)
		}
		furthest = max(furthest, eye.Sub(start).Len())
	}
	// Sliding along a wall may take it a step past the leash.
	if furthest < survivalLeashMetres-1 || furthest > survivalLeashMetres+3 {
		t.Errorf("it went %.1f m from the player", furthest)
	}
}
