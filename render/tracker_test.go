package render

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestThingsAreFoundAgainAsOthersComeAndGo(t *testing.T) {
	type walker struct{ place, velocity mgl32.Vec3 }
	random := rand.New(rand.NewPCG(1, 2))
	born := 0
	newWalker := func() *walker {
		born++
		velocity := mgl32.Vec3{random.Float32() - 0.5, 0, random.Float32() - 0.5}.Mul(0.02)
		// Each has a lane of its own, so that no two ever meet.
		return &walker{place: mgl32.Vec3{0, 2 * float32(born), -20}, velocity: velocity}
	}
	var walkers []*walker
	for range 60 {
		walkers = append(walkers, newWalker())
	}
	eyeShift := mgl32.Vec3{0.8, 0, 0.1}
	hand := mgl32.Translate3D(0.1, -0.05, -0.2)

	var tracked tracker[string]
	var eye mgl32.Vec3
	last := map[*walker]mgl32.Mat4{}
	for frame := range 50 {
		eye = eye.Add(eyeShift)
		gone := random.IntN(len(walkers))
		walkers = slices.Delete(walkers, gone, gone+1)
		walkers = append(walkers, newWalker())
		tracked.begin(eyeShift)
		for _, w := range walkers {
			w.place = w.place.Add(w.velocity)
			toEye := mgl32.Translate3D(w.place.Sub(eye).Elem())
			got := tracked.recall("deer", toEye)
			if want, wasThere := last[w]; wasThere && got != want {
				t.Fatalf("in frame %d a walker was found at %v, and had been at %v", frame, got.Col(3), want.Col(3))
			}
			last[w] = toEye
		}
		if got := tracked.recall("hand", hand); frame > 0 && got != hand {
			t.Fatalf("in frame %d the hand, which goes with the eye, was found at %v", frame, got.Col(3))
		}
	}
}

func TestANewThingHasStoodStillAndAKindThatHasGoneIsForgotten(t *testing.T) {
	var tracked tracker[string]
	tracked.begin(mgl32.Vec3{1, 0, 0})
	if got := tracked.recall("deer", mgl32.Translate3D(5, 0, 0)); got != mgl32.Translate3D(6, 0, 0) {
		t.Errorf("it was at %v", got.Col(3))
	}
	tracked.begin(mgl32.Vec3{})
	tracked.begin(mgl32.Vec3{})
	if len(tracked.kinds) > 0 {
		t.Errorf("it still has %v", tracked.kinds)
	}
}
