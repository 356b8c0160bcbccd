package globe

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/matter"
	"voxelcade/world"
)

const testRadius = 32

// census holds, for each material, how many voxels a planet has and how far the nearest and furthest are from its centre.
type census struct {
	count             [MaterialCount]int
	nearest, furthest [MaterialCount]float64
}

func takeCensus(g *Globe) *census {
	const size = world.ChunkSize
	c := new(census)
	substances := g.Kind.Substances(1, 1, 1)
	for _, chunk := range g.NewBody(&substances).Chunks() {
		voxels := chunk.Snapshot(world.OpaquePalette())
		for i := range world.ChunkVolume {
			x, y, z := i%size, i/size%size, i/size/size
			v := matter.Voxel{X: chunk.At[0]*size + x, Y: chunk.At[1]*size + y, Z: chunk.At[2]*size + z}
			c.add(matter.Material(voxels.At(world.Index(x, y, z))), v.Centre().Sub(g.Centre).Len())
		}
	}
	return c
}

func (c *census) add(material matter.Material, distance float64) {
	if c.count[material] == 0 || distance < c.nearest[material] {
		c.nearest[material] = distance
	}
	c.furthest[material] = max(c.furthest[material], distance)
	c.count[material]++
}

func (c *census) total(materials ...matter.Material) (voxels int) {
	for _, material := range materials {
		voxels += c.count[material]
	}
	return voxels
}

func sphereVolume(radius float64) float64 { return 4.0 / 3 * math.Pi * radius * radius * radius }

func fillsSphere(voxels int, radius float64) bool {
	return math.Abs(float64(voxels)/sphereVolume(radius)-1) < 0.04
}

// meanGround returns the share of a kind's radius at which its ground lies, on average.
func meanGround(kind *Kind) (mean float64) {
	sites := NewSurface(kind, 1, testRadius/4).sites
	for _, site := range sites {
		mean += float64(site.Radius) / float64(len(sites))
	}
	return mean
}

func TestEveryKindIsASolidSphereWithLayersOfTheAskedThickness(t *testing.T) {
	for name, kind := range Kinds() {
		c := takeCensus(New(NewSurface(kind, 1, testRadius), testRadius, 20, 30, 50))
		for radius, voxels := range map[float64]int{
			0.5 * testRadius: c.total(Core),
			0.8 * testRadius: c.total(Core, Mantle),
			// The seas are not voxels.
			testRadius * meanGround(kind): c.total(Core, Mantle, Crust, Land),
		} {
			if !fillsSphere(voxels, radius) {
				t.Errorf("%s has %d voxels in the layers out to %v", name, voxels, radius)
			}
		}
		layersOverlap := c.furthest[Core] > c.nearest[Mantle] || c.furthest[Mantle] > c.nearest[Crust]
		if layersOverlap || c.nearest[matter.Air] < 0.9*testRadius {
			t.Errorf("%s has its materials from %.1f to %.1f", name, c.nearest, c.furthest)
		}
	}
}

func TestALayerOfNoThicknessIsLeftOut(t *testing.T) {
	surface := NewSurface(Kinds()["rocky"], 1, testRadius)
	for thicknesses, materials := range map[[3]float64][]matter.Material{
		{1, 0, 0}: {Crust, Land, Ice},
		{0, 1, 0}: {Mantle},
		{0, 0, 1}: {Core},
	} {
		c := takeCensus(New(surface, testRadius, thicknesses[0], thicknesses[1], thicknesses[2]))
		inLayer := c.total(materials...)
		if inLayer != c.total(Land, Ice, Crust, Mantle, Core) || float64(inLayer) < 0.95*sphereVolume(testRadius) {
			t.Errorf("thicknesses of %v give %v", thicknesses, c.count)
		}
	}
}

func TestASurfaceFollowsFromItsSeedAndItsNormalsPointOutwards(t *testing.T) {
	const size = 16
	decode := func(component uint8) float64 { return float64(component)/127.5 - 1 }
	for name, kind := range Kinds() {
		surface := NewSurface(kind, 1, size)
		again := NewSurface(kind, 1, size)
		other := NewSurface(kind, 2, size)
		if !reflect.DeepEqual(surface, again) || slices.Equal(surface.Map.Colors, other.Map.Colors) {
			t.Errorf("%s does not follow from its seed", name)
		}
		for i, encoded := range surface.Map.Normals {
			normal := mgl64.Vec3{decode(encoded[0]), decode(encoded[1]), decode(encoded[2])}
			outward := surface.Map.Direction(i/size/size, i%size, i/size%size)
			if normal.Dot(outward) < 0.6 || math.Abs(normal.Len()-1) > 0.02 {
				t.Fatalf("%s faces %v at %v", name, normal, outward)
			}
		}
	}
}

func TestWhatHasSettledIsAsDenseAndHoldsAsMuchHeat(t *testing.T) {
	for name, kind := range Kinds() {
		substances := kind.Substances(1, 1, 1)
		for material := Land; material < MaterialCount; material++ {
			before := substances[material]
			after := substances[Settled[material]]
			conserved := before.Density == after.Density && before.HeatCapacity == after.HeatCapacity
			if before.Density == 0 || !conserved || IsMolten(Settled[material]) {
				t.Errorf("on %s, material %d goes from %+v to %+v", name, material, before, after)
			}
		}
	}
}
