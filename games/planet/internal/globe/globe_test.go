package globe

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

const radius = 32

// census counts a planet's voxels by material, and returns how far the nearest and furthest of each are from the centre.
func census(g *Globe) (count [Materials]int, nearest, furthest [Materials]float64) {
	stuff := g.Substances(1, 1, 1)
	for _, c := range g.Body(&stuff).Chunks() {
		voxels := c.Frozen(world.OpaquePalette())
		for i := range world.ChunkSize * world.ChunkSize * world.ChunkSize {
			x := i % world.ChunkSize
			y := i / world.ChunkSize % world.ChunkSize
			z := i / world.ChunkSize / world.ChunkSize
			m := voxels.At(world.Index(x, y, z))
			distance := mgl64.Vec3{float64(c.At[0]*world.ChunkSize+x) + 0.5, float64(c.At[1]*world.ChunkSize+y) + 0.5, float64(c.At[2]*world.ChunkSize+z) + 0.5}.Sub(g.Centre).Len()
			count[m]++
			if count[m] == 1 {
				nearest[m] = distance
			}
			nearest[m] = min(nearest[m], distance)
			furthest[m] = max(furthest[m], distance)
		}
	}
	return count, nearest, furthest
}

func sphere(r float64) float64 { return 4.0 / 3 * math.Pi * r * r * r }

func TestEveryKindIsASolidSphereWithLayersOfTheAskedThickness(t *testing.T) {
	for name, k := range Kinds() {
		count, nearest, furthest := census(New(NewFace(k, 1, radius), radius, 20, 30, 50))
		near := func(voxels int, volume float64) bool { return math.Abs(float64(voxels)/volume-1) < 0.04 }
		solid := count[Land] + count[Water] + count[Ice] + count[Crust] + count[Mantle] + count[Core]
		if !near(solid, sphere(radius)) || !near(count[Core], sphere(0.5*radius)) || !near(count[Core]+count[Mantle], sphere(0.8*radius)) {
			t.Errorf("%s has %v voxels of each material", name, count)
		}
		if furthest[Core] > nearest[Mantle] || furthest[Mantle] > nearest[Crust] || nearest[world.Air] < 0.9*radius {
			t.Errorf("%s has its materials from %.1f to %.1f", name, nearest, furthest)
		}
		if wet := count[Water] > 0; wet != (name == "earth") {
			t.Errorf("%s has %d voxels of water", name, count[Water])
		}
	}
}

func TestALayerOfNoThicknessIsLeftOut(t *testing.T) {
	face := NewFace(Kinds()["rocky"], 1, radius)
	for only, shares := range map[world.Material][3]float64{Crust: {1, 0, 0}, Mantle: {0, 1, 0}, Core: {0, 0, 1}} {
		count, _, _ := census(New(face, radius, shares[0], shares[1], shares[2]))
		count[Crust] += count[Land] + count[Ice]
		if count[only] != count[Crust]+count[Mantle]+count[Core] || float64(count[only]) < 0.95*sphere(radius) {
			t.Errorf("shares of %v give %v", shares, count)
		}
	}
}

func TestAFaceFollowsFromItsSeedAndItsNormalsPointOutwards(t *testing.T) {
	const size = 16
	for name, k := range Kinds() {
		f := NewFace(k, 1, size)
		if !reflect.DeepEqual(f, NewFace(k, 1, size)) || slices.Equal(f.Map.Colors, NewFace(k, 2, size).Map.Colors) {
			t.Errorf("%s does not follow from its seed", name)
		}
		for i, n := range f.Map.Normals {
			normal := mgl64.Vec3{float64(n[0])/127.5 - 1, float64(n[1])/127.5 - 1, float64(n[2])/127.5 - 1}
			if out := f.Map.Direction(i/size/size, i%size, i/size%size); normal.Dot(out) < 0.6 || math.Abs(normal.Len()-1) > 0.02 {
				t.Fatalf("%s faces %v at %v", name, normal, out)
			}
		}
	}
}

func TestWhatHasFallenBackIsAsDenseAndHoldsAsMuchHeat(t *testing.T) {
	for name, k := range Kinds() {
		stuff := k.Substances(1, 1, 1)
		for m := Land; m < Materials; m++ {
			if was, is := stuff[m], stuff[Fallen[m]]; was.Density == 0 || was.Density != is.Density || was.Capacity != is.Capacity || Molten(Fallen[m]) {
				t.Errorf("on %s, material %d goes from %+v to %+v", name, m, was, is)
			}
		}
	}
}
