package world

import (
	"math/rand/v2"
	"testing"
)

// kernelSet is the inner loops of one path.
type kernelSet struct {
	name      string
	available bool
	classify  func(dst *traitPlanes, src *layer, traits *byteTable) (some, all traitSet)
	translate func(voxels *layer, table *byteTable)
	survey    func(solid *Mask, voxels *ByteVoxels) layerSets
}

// kernelSets gains the assembly's where there is any.
var kernelSets = []kernelSet{{"portable", true, classifyGo, translateLayerGo, surveyGo}}

func onEachPath(t *testing.T, test func(t *testing.T, k kernelSet)) {
	t.Helper()
	for _, k := range kernelSets {
		t.Run(k.name, func(t *testing.T) {
			if !k.available {
				t.Skipf("this CPU cannot run the %s path", k.name)
			}
			test(t, k)
		})
	}
}

func TestEveryByteIsLookedUpOnEachPath(t *testing.T) {
	onEachPath(t, func(t *testing.T, k kernelSet) {
		random := rand.New(rand.NewPCG(2, 0))
		var traits byteTable
		for i := 1; i < len(traits); i++ {
			traits[i] = traitSet(1 + random.IntN(1<<traitCount-1))
		}
		for highest := range traits {
			var voxels, wantBytes layer
			var want traitPlanes
			wantSome, wantAll := traitSet(0), ^traitSet(0)
			spread := highest % 3 * highest / 2
			for i := range voxels {
				voxels[i] = byte(highest - random.IntN(1+spread))
				if highest%6 == 3 && i == highest*4 {
					voxels[i]-- // One voxel differs from all the others.
				}
				found := traits[voxels[i]]
				wantBytes[i] = found
				wantSome |= found
				wantAll &= found
				for trait := range want {
					want[trait][i/ChunkSize] |= uint32(found>>trait&1) << (i % ChunkSize)
				}
			}

			var got traitPlanes
			some, all := k.classify(&got, &voxels, &traits)
			if some != wantSome || all != wantAll || got != want {
				t.Fatalf("up to %d: some %b and all %b, want %b and %b; or the planes differ", highest, some, all, wantSome, wantAll)
			}
			k.translate(&voxels, &traits)
			if voxels != wantBytes {
				t.Fatalf("up to %d: the translation is wrong", highest)
			}
		}
	})
}

// layeredVoxels has layers that are all air, all solid or the same as the one below, and others that miss that by one voxel.
func layeredVoxels(random *rand.Rand) *ByteVoxels {
	voxels := new(ByteVoxels)
	for y := range ChunkSize {
		here := voxels.layer(y)
		switch random.IntN(3) {
		case 0:
			*here = *voxels.layer(max(y-1, 0))
		case 1:
			for i := range here {
				here[i] = byte(1 + random.IntN(PaletteSize-1))
			}
		}
		if random.IntN(2) == 0 {
			here[random.IntN(len(here))] = []byte{0, 0, 1, 128, 255}[random.IntN(5)]
		}
	}
	return voxels
}

func TestASurveySortsTheLayersOnEachPath(t *testing.T) {
	onEachPath(t, func(t *testing.T, k kernelSet) {
		random := rand.New(rand.NewPCG(3, 0))
		for range 40 {
			voxels := layeredVoxels(random)
			var wantSolid Mask
			want := layerSets{full: ^uint32(0), repeated: aboveLowestLayer}
			for i, voxel := range voxels {
				x, y, z := Coordinates(i)
				if voxel == 0 {
					want.full &^= 1 << y
				} else {
					want.occupied |= 1 << y
					wantSolid[y][z] |= 1 << x
				}
				if y > 0 && voxel != voxels[Index(x, y-1, z)] {
					want.repeated &^= 1 << y
				}
			}
			solid := *fullMask
			if got := k.survey(&solid, voxels); got != want || solid != wantSolid {
				t.Fatalf("got %x, want %x; or the masks differ", got, want)
			}
		}
	})
}

func TestAChunkOfLayersHoldsItsMaterialsAndMasks(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	for _, table := range []*BlockTable{OpaquePalette(), testTable(t)} {
		// The last two are the same all the way up, and the last is solid.
		wall, twoSolids := new(ByteVoxels), new(ByteVoxels)
		twoSolids.fill(1)
		for y := range ChunkSize {
			wall[Index(31, y, 31)] = 1
			twoSolids[Index(31, y, 31)] = 6
		}
		for _, voxels := range []*ByteVoxels{layeredVoxels(random), layeredVoxels(random), wall, twoSolids} {
			var want [ChunkVolume]Material
			for i, voxel := range voxels {
				want[i] = Material(voxel)
			}
			checkChunk(t, table, NewChunk(table, voxels), &want)
		}
		if !NewChunk(table, twoSolids).All(IsOpaque) || NewChunk(table, new(ByteVoxels)) != nil {
			t.Error("a solid chunk or an empty one is not known as such")
		}
	}
}
