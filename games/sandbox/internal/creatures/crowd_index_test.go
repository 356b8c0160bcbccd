package creatures

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func TestTheIndexFindsWhatLookingAtEveryCreatureWould(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	within := func(metres float64) mgl64.Vec3 {
		return mgl64.Vec3{metres * (2*random.Float64() - 1), 0, metres * (2*random.Float64() - 1)}
	}
	var crowd Crowd
	index := &crowdIndex{crowd: &crowd}
	matching := func(suits func(*Creature) bool) (found []*Creature) {
		for i := range crowd {
			if suits(&crowd[i]) {
				found = append(found, &crowd[i])
			}
		}
		return found
	}

	for _, size := range []int{1, leastIndexed - 1, leastIndexed, 2000, 300} {
		crowd = make(Crowd, size)
		for i := range crowd {
			crowd[i] = Creature{ID: random.Uint64(), Herd: random.Uint64N(100), Feet: within(300)}
			crowd[i].Action = Action(random.IntN(int(ActionCount)))
		}
		index.invalidate()
		index.prepare()
		// They walk on while the index is in use.
		for i := range crowd {
			crowd[i].Feet = crowd[i].Feet.Add(within(strideMetres))
		}

		for range 200 {
			c := &crowd[random.IntN(size)]
			metres := 140 * random.Float64() * random.Float64()
			near := matching(func(other *Creature) bool {
				away := other.Feet.Sub(c.Feet)
				return max(math.Abs(away[0]), math.Abs(away[2])) <= metres
			})
			if got := slices.Collect(index.near(c.Feet, metres)); !slices.Equal(got, near) {
				t.Fatalf("of %d, it finds %d within %.1f m, not %d in order", size, len(got), metres, len(near))
			}
			herd := matching(func(other *Creature) bool { return other.Herd == c.Herd && other.Alive() })
			if got := slices.Collect(index.herdOf(c)); !slices.Equal(got, herd) {
				t.Fatalf("of %d, it finds a herd of %d, not %d in order", size, len(got), len(herd))
			}
			if index.find(c.ID) != c || index.find(c.ID+1) != nil {
				t.Fatalf("of %d, it finds the wrong creature by ID", size)
			}
		}
	}
}
