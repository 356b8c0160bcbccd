package matter

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func TestAFlowRoundsABodyOffAndKeepsEveryVoxelAndTally(t *testing.T) {
	const light, dense = 1, 2
	substances := &Substances{light: {Density: 3, HeatCapacity: 8}, dense: {Density: 7, HeatCapacity: 12}}
	centre := mgl64.Vec3{48, 48, 48}
	b := NewBall(substances, 3, Sphere{Centre: centre, Radius: 30}, dense, light, 5)
	var discarded, pool Pool
	for _, c := range b.Chunks() {
		b.DrainCells(c, func(x, _, _ float64) bool { return x > 48 }, nil, &discarded)
	}
	half := b.MassProperties()
	if half.VoxelCount != discarded.VoxelCount() || half.Mass != b.MassOf(&discarded) {
		t.Fatalf("the halves are %+v and %v", half, discarded)
	}

	radius := math.Cbrt(float64(half.VoxelCount) * 3 / (4 * math.Pi))
	flow := Flow{Centre: centre, DrainRadius: radius, FillRadius: radius, Layers: 2, Region: Sphere{Centre: centre, Radius: 99}}
	for range 20 {
		for place := range b.GridPlaces() {
			b.Flow(place, &flow, &pool)
		}
	}

	// The tallies must equal a count of the voxels one by one.
	counted := pool
	for i := range 96 * 96 * 96 {
		point := mgl64.Vec3{float64(i%96) + 0.5, float64(i/96%96) + 0.5, float64(i/96/96) + 0.5}
		material := b.VoxelAt(point).Material
		isSolid := material != Air
		distance := point.Sub(centre).Len()
		if isSolid != b.Contains(point) || (isSolid && distance > radius+1) || (!isSolid && distance < radius-1.5) {
			t.Fatalf("%v is %d, at %.1f from the centre of a ball of %.1f", point, material, distance, radius)
		}
		if isSolid {
			counted[material]++
		}
	}
	if counted != discarded || b.MassProperties().Mass+b.MassOf(&pool) != half.Mass {
		t.Errorf("%v has become %v, with a mass of %d", discarded, counted, b.MassProperties().Mass)
	}
}
