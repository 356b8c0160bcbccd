package render

// What needs a context is tested through real pixels, in internal/app.

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/pipeline"
)

func TestPagesAreNeverSharedAndComeBackWhole(t *testing.T) {
	const pages = 500
	free := freeList{{0, pages}}
	r := rand.New(rand.NewPCG(1, 0))
	var owned [pages]bool
	var held []pageRange
	for range 5000 {
		if taken, ok := free.take(1 + r.Int32N(20)); ok {
			if slices.Contains(owned[taken.first:][:taken.count], true) {
				t.Fatalf("%v is in use", taken)
			}
			held = append(held, taken)
			copy(owned[taken.first:], slices.Repeat([]bool{true}, int(taken.count)))
			continue
		}
		i := r.IntN(len(held))
		free.add(held[i])
		clear(owned[held[i].first:][:held[i].count])
		held = slices.Delete(held, i, i+1)
	}
	for _, taken := range held {
		free.add(taken)
	}
	if !slices.Equal(free, freeList{{0, pages}}) {
		t.Errorf("free: %v", free)
	}
}

func TestABankFitsItsDriverAndKeepsVertexNumbersSmall(t *testing.T) {
	for maxTexels, want := range map[int32]int32{1 << 16: 1 << 18, 1 << 27: 1 << 23, math.MaxInt32: 1 << 23} {
		if vertices := 4 * pageWords * pagesInBank(maxTexels); vertices != want {
			t.Errorf("with %d texels a bank has %d vertices, want %d", maxTexels, vertices, want)
		}
	}
}

func TestOnlyNVIDIAsOwnDriverIsSparedMapping(t *testing.T) {
	for _, c := range []struct {
		vendor, goos string
		want         UploadMethod
	}{
		{"NVIDIA Corporation", "windows", BufferSubData},
		{"NVIDIA Corporation", "linux", BufferSubData},
		{"NVIDIA Corporation", "darwin", MapUnsynchronized},
		{"Apple", "darwin", MapUnsynchronized},
		{"ATI Technologies Inc.", "darwin", MapUnsynchronized},
		{"ATI Technologies Inc.", "windows", MapUnsynchronized},
		{"Intel", "windows", MapUnsynchronized},
		{"nouveau", "linux", MapUnsynchronized},
		{"Mesa", "linux", MapUnsynchronized},
	} {
		if got := chooseUpload(c.vendor, c.goos); got != c.want {
			t.Errorf("%s on %s uses method %d, want %d", c.vendor, c.goos, got, c.want)
		}
	}
}

func TestAFrustumKeepsWhatReachesIn(t *testing.T) {
	f := newFrustum(mgl32.Perspective(math.Pi/2, 1, 0.1, 100), false)
	for centre, want := range map[mgl32.Vec3]bool{
		{0, 0, -10}: true, {11.5, 0, -10}: true, {}: true,
		{12.5, 0, -10}: false, {0, 0, 5}: false, {0, 0, -102}: false,
	} {
		bounds := box{min: centre, max: centre}
		bounds.grow(1)
		if f.touches(&bounds) != want {
			t.Errorf("a box at %v: want %v", centre, want)
		}
	}
}

func TestMipmapsAverageLight(t *testing.T) {
	texture := image.NewNRGBA(image.Rect(0, 0, 2, 2))
	copy(texture.Pix, []byte{255, 255, 0, 255, 0, 255, 0, 255, 9, 9, 255, 0, 9, 9, 255, 0})
	if got := halve(texture).NRGBAAt(0, 0); got.R != 187 || got.G != 255 || got.B > 20 || got.A != 128 {
		t.Errorf("%v", got)
	}
}

func TestEveryViewHasASoundPipelineAtEitherQuality(t *testing.T) {
	for _, kind := range []pipeline.Kind{pipeline.Quick, pipeline.Full} {
		for view := range Views {
			adapted := view.adapt(Quality{Pipeline: kind}).Pipeline
			passes := viewPipelines()[adapted][view]
			if err := passes.Check(); err != nil {
				t.Errorf("the %v view: %v", view, err)
			}
		}
	}
}
