package view

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world/terrain"
)

// foldedLand is a valley along x = 0, between ridges 200 m high at 400 m on either side. South of z = 1000 it is desert.
type foldedLand struct{ terrain.Generator }

func (foldedLand) Ground(x, _ int64) int64 { return 220 - max(max(x, -x)-400, 400-max(x, -x))/2 }

func (foldedLand) Version() int { return 2 }

func (foldedLand) WaterLevel(_, _ int64) int64 { return 0 }

func (foldedLand) Biome(_, z int64) string {
	if z > 1000 {
		return "desert"
	}
	return "pine forest"
}

func TestMistLiesInDampHollowsAndFollowsAWalkerSmoothly(t *testing.T) {
	var survey mistSurvey
	at := func(x, z float64) mistGround { return survey.groundAt(foldedLand{}, mgl64.Vec3{x, 0, z}) }
	valley := at(0, 0)
	if ridge, desert := at(400, 0), at(0, 2000); ridge.dampness > valley.dampness/4 || desert.dampness > valley.dampness/4 {
		t.Errorf("the valley has %v, the ridge %v and the desert %v", valley, ridge, desert)
	}
	if low := at(400, 0).valley; math.Abs(low-20) > 30 {
		t.Errorf("from the ridge, mist lies at %v, and the valley's floor is at 20", low)
	}
	last := at(-500, 500)
	for x := -499.0; x < 500; x++ {
		here := at(x, 1000+x)
		if math.Abs(here.level-last.level) > 0.6 || math.Abs(float64(here.dampness-last.dampness)) > 0.05 {
			t.Fatalf("in one step at x = %v, the ground goes from %v to %v", x, last, here)
		}
		last = here
	}
}

func TestMistIsThickestAtDawnAndGoneAtNoon(t *testing.T) {
	at := func(hour float64) float32 {
		sun := sunDirection(hour)
		return mistOn(mistGround{dampness: 1}, daylightAt(sun[1]).mist, sun[0]).Valley
	}
	dawn := at(6)
	if at(12) > dawn/100 || at(18) > dawn || at(18) < dawn/4 || at(0) < dawn/4 {
		t.Errorf("mist is %v at dawn, %v at noon, %v at dusk and %v at midnight", dawn, at(12), at(18), at(0))
	}
}
