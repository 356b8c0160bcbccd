package render

// What needs a context is tested through real pixels, in internal/app.

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestPagesAreNeverSharedAndComeBackWhole(t *testing.T) {
	const pages = 500
	vacant := freeList{{0, pages}}
	r, owned := rand.New(rand.NewPCG(1, 0)), [pages]bool{}
	var held []run
	for range 5000 {
		if claimed, ok := vacant.claim(1 + r.Int32N(20)); ok {
			if slices.Contains(owned[claimed.first:][:claimed.count], true) {
				t.Fatalf("%v is in use", claimed)
			}
			held = append(held, claimed)
			copy(owned[claimed.first:], slices.Repeat([]bool{true}, int(claimed.count)))
			continue
		}
		i := r.IntN(len(held))
		vacant.add(held[i])
		clear(owned[held[i].first:][:held[i].count])
		held = slices.Delete(held, i, i+1)
	}
	for _, claimed := range held {
		vacant.add(claimed)
	}
	if !slices.Equal(vacant, freeList{{0, pages}}) {
		t.Errorf("vacant: %v", vacant)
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
	for centre, want := range map[mgl32.Vec3]bool{{0, 0, -10}: true, {11.5, 0, -10}: true, {12.5, 0, -10}: false, {0, 0, 5}: false, {0, 0, -102}: false, {}: true} {
		if lo, hi := centre.Sub(mgl32.Vec3{1, 1, 1}), centre.Add(mgl32.Vec3{1, 1, 1}); f.touches(&lo, &hi) != want {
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
