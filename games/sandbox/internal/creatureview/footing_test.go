package creatureview

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// rock is a world that is solid wherever it says so.
type rock func(world.Pos) bool

func (r rock) Block(p world.Pos) (*world.Block, world.Shape) {
	return &world.Block{Solid: r(p)}, world.Cube
}

// extent returns the corners of all that is drawn of a creature among some blocks.
func extent(c creatures.Creature, blocks rock) (lo, hi mgl32.Vec3) {
	f, s := new(draw.Frame), New()
	s.Blocks, s.HideSigns = blocks, true
	picture(f, s, landOf(c), mgl64.Vec3{0, 1, 6})
	lo = mgl32.Vec3{99, 99, 99}
	hi = mgl32.Vec3{-99, -99, -99}
	for _, in := range f.Instances {
		m := in.Transform.From(mgl64.Vec3{})
		for i := 0; i < len(in.Model.Vertices) && !in.Model.Sheer; i++ {
			for a, v := range mgl32.TransformCoordinate(in.Model.Vertices[i].Position, m) {
				lo[a] = min(lo[a], v)
				hi[a] = max(hi[a], v)
			}
		}
	}
	return lo, hi
}

func TestNoCreatureIsDrawnInTheWallThatItWalksAlong(t *testing.T) {
	for _, r := range rigs() {
		if r.Role == content.Boss { // which the rules give its whole width
			continue
		}
		c := creatureOf(r.Species, 1)
		c.Feet[0] = -min(0.3, r.Size[0]/2)
		if _, hi := extent(c, func(p world.Pos) bool { return p.Y < 0 || p.X >= 0 }); hi[0] > 0.12 {
			t.Errorf("%s is %.2f m into it", r.Name, hi[0])
		}
		c.Feet[0] = 0.5
		a := newActor(&c)
		if aside := a.roomOn(rock(func(p world.Pos) bool { return p.X != 0 }), 0); math.Abs(aside) > 1e-3 {
			t.Errorf("in a passage, %s is %.2f m from the middle", r.Name, aside)
		}
	}
}

func TestFourLegsFollowAStepAndTwoStayUpright(t *testing.T) {
	for _, want := range []struct {
		name  string
		step  int64 // ahead of it
		slope float64
	}{{"deer", 1, steepest}, {"deer", -1, -steepest}, {"deer", 0, 0}, {"deer", 3, 0}, {"deer", -3, 0}, {"husk", 1, 0}} {
		c := creatureOf(speciesNamed(t, want.name), 1)
		c.Feet[2] = 0.15
		a := newActor(&c)
		a.fit(rock(func(p world.Pos) bool { return p.Z >= 0 && p.Y < 0 || p.Z < 0 && p.Y < want.step }))
		nose := posed(&a, 1).places[root].turn.Rotate(zAxis)
		if got := math.Asin(float64(nose[1])); math.Abs(got-want.slope) > 0.05 {
			t.Errorf("before a step of %d, a %s slopes by %.2f, want %.2f", want.step, want.name, got, want.slope)
		}
	}
}

func TestASwimmerHasItsHeadOutAndItsLegsUnder(t *testing.T) {
	for _, r := range rigs() {
		c := creatureOf(r.Species, 1)
		c.Grounded, c.Swimming, c.Feet[1] = false, true, -c.Draught()
		lo, hi := extent(c, func(world.Pos) bool { return false })
		if under := -lo[1] / (hi[1] - lo[1]); under < 0.3 || under > 0.85 {
			t.Errorf("%.2f of a %s is under water", under, r.Name)
		}
	}
}
