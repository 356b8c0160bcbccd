package matter

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/world"
)

const (
	gridChunks = 3
	gridVoxels = gridChunks * world.ChunkSize
)

const (
	heavyMaterial Material = 2
	lightMaterial Material = 1
)

var (
	testSubstances = &Substances{
		lightMaterial: {Density: 3, HeatCapacity: 8, Conductivity: 0.3, Integrity: 1},
		heavyMaterial: {Density: 11, HeatCapacity: 20, Conductivity: 1, Integrity: 2},
	}
	gridMiddle = mgl64.Vec3{gridVoxels / 2, gridVoxels / 2, gridVoxels / 2}
)

// newBall returns a sphere in the middle of the grid, which is heavy out to half of its radius.
func newBall(radius float64) *Body {
	b := New(testSubstances, gridChunks)
	for i := range gridChunks * gridChunks * gridChunks {
		at := [3]int{i % gridChunks, i / gridChunks % gridChunks, i / gridChunks / gridChunks}
		voxels := new(world.ByteVoxels)
		for index := range rowsPerChunk {
			y, z := rowPosition(index)
			for x := range world.ChunkSize {
				v := Voxel{X: at[0]*world.ChunkSize + x, Y: at[1]*world.ChunkSize + y, Z: at[2]*world.ChunkSize + z}
				distance := v.Centre().Sub(gridMiddle).Len()
				if distance < radius/2 {
					voxels[world.Index(x, y, z)] = byte(heavyMaterial)
				} else if distance < radius {
					voxels[world.Index(x, y, z)] = byte(lightMaterial)
				}
			}
		}
		b.AddChunk(at, voxels)
	}
	return b
}

func forEachVoxel(b *Body, visit func(*Voxel)) {
	b.Carve(gridMiddle, gridVoxels, func(v *Voxel, _ float64) bool {
		visit(v)
		return false
	})
}

func cutAlongPlane(b *Body, through, normal mgl64.Vec3) {
	b.Carve(gridMiddle, gridVoxels, func(v *Voxel, _ float64) bool {
		return math.Abs(v.Centre().Sub(through).Dot(normal)) < 0.6
	})
}

// splitAll returns every piece of a body, with the body itself last.
func splitAll(b *Body) []*Body { return append(b.Split(1, nil), b) }

type position [3]int

func (p position) index() int { return (p[0]*gridVoxels+p[1])*gridVoxels + p[2] }

// pieceID tells pieces apart by their size and the lowest index of their voxels.
type pieceID struct{ size, firstVoxel int }

func identify(b *Body) pieceID {
	id := pieceID{firstVoxel: math.MaxInt}
	forEachVoxel(b, func(v *Voxel) {
		id.size++
		id.firstVoxel = min(id.firstVoxel, position{v.X, v.Y, v.Z}.index())
	})
	return id
}

// floodFill is the naive twin of Split. It returns the pieces in the order of their first voxels.
func floodFill(b *Body) (pieces []pieceID) {
	seen := make([]bool, gridVoxels*gridVoxels*gridVoxels)
	for start := range seen {
		size := 0
		stack := []position{{start / gridVoxels / gridVoxels, start / gridVoxels % gridVoxels, start % gridVoxels}}
		for len(stack) > 0 {
			p := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if !b.hasVoxel(p[0], p[1], p[2]) || seen[p.index()] {
				continue
			}
			seen[p.index()] = true
			size++
			for face := range world.Faces {
				step := face.Normal()
				stack = append(stack, position{p[0] + int(step.X), p[1] + int(step.Y), p[2] + int(step.Z)})
			}
		}
		if size > 0 {
			pieces = append(pieces, pieceID{size, start})
		}
	}
	return pieces
}

func expectSplitEqualsFloodFill(t *testing.T, b *Body) {
	t.Helper()
	const leastVoxels = 30
	var want []pieceID
	wantCrumbs := 0
	for _, piece := range floodFill(b) {
		if piece.size >= leastVoxels {
			want = append(want, piece)
		} else {
			wantCrumbs += piece.size
		}
	}

	crumbs := 0
	brokenOff := b.Split(leastVoxels, func(*Voxel) { crumbs++ })
	stayed := b.MassProperties().VoxelCount
	var got []pieceID
	for _, piece := range append(brokenOff, b) {
		id := identify(piece)
		got = append(got, id)
		if counted := piece.MassProperties().VoxelCount; id.size != counted || id.size > stayed {
			t.Fatalf("a piece of %d voxels counts %d, and the one that stayed %d", id.size, counted, stayed)
		}
	}
	slices.SortFunc(got, func(a, b pieceID) int { return a.firstVoxel - b.firstVoxel })
	if !slices.Equal(got, want) || crumbs != wantCrumbs {
		t.Fatalf("%v and %d crumbs, want %v and %d", got, crumbs, want, wantCrumbs)
	}
}

func TestPiecesEqualANaiveFloodFill(t *testing.T) {
	for seed := range int64(3) {
		b := newBall(44)
		d := dice.New(seed, 0, 0)
		for range 5 {
			cutAlongPlane(b, gridMiddle.Add(d.Direction().Mul(28)), d.Direction())
			b.Carve(gridMiddle.Add(d.Direction().Mul(25)), 17, func(*Voxel, float64) bool { return d.Roll() < 0.66 })
			b.Deposit(Voxel{X: 48, Y: 48, Z: 64, Material: lightMaterial}, 40)
			expectSplitEqualsFloodFill(t, b)
		}
	}
}

func TestMassPropertiesEqualASumOverTheVoxels(t *testing.T) {
	b := newBall(40)
	b.Carve(mgl64.Vec3{70, 60, 30}, 25, TakeAll)
	cutAlongPlane(b, mgl64.Vec3{30, 48, 48}, mgl64.Vec3{0.8, 0.6, 0})
	for _, piece := range splitAll(b) {
		piece.Deposit(Voxel{X: 52, Y: 52, Z: 44, Material: heavyMaterial}, 30)
		got := piece.MassProperties()

		var mass, secondMoment, furthest float64
		var firstMoment mgl64.Vec3
		forEachVoxel(piece, func(v *Voxel) {
			density := float64(testSubstances[v.Material].Density)
			offset := v.Centre().Sub(got.CentreOfMass)
			mass += density
			firstMoment = firstMoment.Add(offset.Mul(density))
			secondMoment += density * offset.LenSqr()
			furthest = max(furthest, offset.Len())
		})
		if mass != float64(got.Mass) || firstMoment.Len()/mass > 1e-9 {
			t.Errorf("%+v, want a mass of %v, whose moment about the centre is %v", got, mass, firstMoment)
		}
		meanSquare := max(secondMoment/mass, 0.25)
		if math.Abs(meanSquare-got.MeanSquareDistance) > 1e-6 || furthest > got.FurthestDistance {
			t.Errorf("%+v, want a mean square of %v and a furthest voxel at %v", got, meanSquare, furthest)
		}
	}
}

func conductAWhile(b *Body, rates Conduction) {
	for phase := range 20 * ConductionPhases {
		b.Conduct(phase, rates)
	}
}

func TestHeatSpreadsAndIsConservedWithCoolingOff(t *testing.T) {
	b := newBall(44)
	spot := mgl64.Vec3{60, 60, 48}
	beyond := mgl64.Vec3{60, 74, 48}
	b.HeatSphere(spot, 9, 2, 0)
	wantEnergy := b.ThermalEnergy()
	peak := b.VoxelAt(spot).Heat

	conductAWhile(b, Conduction{Diffusion: 1.0 / 6, Wear: 0.01})
	if v := b.VoxelAt(spot); v.Heat > peak/4 || v.Wear == 0 || b.VoxelAt(beyond).Heat < 0.01 {
		t.Errorf("from %v it is %+v, and further off %+v", peak, v, b.VoxelAt(beyond))
	}

	lump := b.EmptyCopy()
	b.Carve(spot, 7, func(v *Voxel, _ float64) bool { return lump.Add(v) })
	b.Carve(gridMiddle, gridVoxels, func(v *Voxel, _ float64) bool { return v.X == 57 && lump.Add(v) })
	energy := 0.0
	for _, piece := range append(splitAll(b), lump) {
		conductAWhile(piece, Conduction{Diffusion: 1.0 / 6})
		energy += piece.ThermalEnergy()
	}
	if math.Abs(energy/wantEnergy-1) > 1e-4 {
		t.Errorf("%v of heat has become %v", wantEnergy, energy)
	}

	beforeCooling := b.ThermalEnergy()
	conductAWhile(b, Conduction{Diffusion: 0.1, Cooling: 0.02})
	if b.ThermalEnergy() > beforeCooling*0.7 {
		t.Errorf("cooling left %v of %v", b.ThermalEnergy(), beforeCooling)
	}
}

func TestARayStopsAtTheFirstVoxel(t *testing.T) {
	const reach = 120.0
	b := newBall(40)
	b.Carve(mgl64.Vec3{70, 60, 30}, 25, TakeAll)
	d := dice.New(1, 0, 0)
	for range 300 {
		from := gridMiddle.Add(d.Direction().Mul(60))
		direction := d.Direction()
		distance, hit := b.Raycast(from, direction, reach)
		emptyUntil := reach
		if hit {
			emptyUntil = distance - 0.01
		}
		if hit && !b.Contains(from.Add(direction.Mul(distance))) {
			t.Fatalf("the ray from %v stopped in the air", from)
		}
		for along := 0.0; along < emptyUntil; along += 0.05 {
			if b.Contains(from.Add(direction.Mul(along))) {
				t.Fatalf("the ray from %v passed a voxel at %v", from, along)
			}
		}
	}
}

func TestACloneAndASnapshotOutliveCarving(t *testing.T) {
	b := newBall(40)
	clone := b.Clone(testSubstances)
	snapshot := b.Chunk(1, 1, 1).Snapshot(world.OpaquePalette())
	checksum := b.Checksum()
	b.Carve(gridMiddle, 30, TakeAll)
	if b.Checksum() == checksum || b.Contains(mgl64.Vec3{32, 32, 32}) {
		t.Error("the body was not carved")
	}
	if clone.Checksum() != checksum || snapshot.At(0) == world.Air {
		t.Error("they changed with the body")
	}
}
