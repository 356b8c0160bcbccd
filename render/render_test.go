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
	var a arena
	a.vacate(run{0, pages})
	r, owned := rand.New(rand.NewPCG(1, 0)), [pages]bool{}
	var held []run
	for range 5000 {
		if claimed, ok := a.claim(1 + r.Int32N(20)); ok {
			if slices.Contains(owned[claimed.first:][:claimed.count], true) {
				t.Fatalf("%v is in use", claimed)
			}
			held = append(held, claimed)
			copy(owned[claimed.first:], slices.Repeat([]bool{true}, int(claimed.count)))
			continue
		}
		i := r.IntN(len(held))
		a.vacate(held[i])
		clear(owned[held[i].first:][:held[i].count])
		held = slices.Delete(held, i, i+1)
	}
	for _, claimed := range held {
		a.vacate(claimed)
	}
	if !slices.Equal(a.vacant, []run{{0, pages}}) {
		t.Errorf("vacant: %v", a.vacant)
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
