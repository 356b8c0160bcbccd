package creatureview

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// solidWhere is a world that is solid wherever it says so.
type solidWhere func(world.Pos) bool

func (isSolid solidWhere) Block(p world.Pos) (*world.Block, world.Shape) {
	return &world.Block{Solid: isSolid(p)}, world.Cube
}

// boundsAmong returns the corners of all that is drawn of a creature among some blocks.
func boundsAmong(c creatures.Creature, blocks solidWhere) (lo, hi mgl32.Vec3) {
	renderer := NewRenderer(baseAssets())
	renderer.Blocks = blocks
	renderer.HideSigns = true
	f := new(draw.Frame)
	drawInto(f, renderer, snapshotOf(c), mgl64.Vec3{0, 1, 6})
	return solidBounds(f)
}

func TestNoCreatureIsDrawnInTheWallThatItWalksAlong(t *testing.T) {
	wall := solidWhere(func(p world.Pos) bool { return p.Y < 0 || p.X >= 0 })
	passage := solidWhere(func(p world.Pos) bool { return p.X != 0 })
	for _, r := range baseAssets().rigs {
		// The rules give a boss its whole width.
		if r.Role == content.Boss {
			continue
		}
		c := creatureOf(r.Species, 1)
		c.Feet[0] = -min(0.3, r.Size[0]/2)
		if _, hi := boundsAmong(c, wall); hi[0] > 0.12 {
			t.Errorf("%s is %.2f m into it", r.Name, hi[0])
		}
		c.Feet[0] = 0.5
		a := animatorOf(&c)
		if shift := a.wallShift(passage, 0); math.Abs(shift) > 1e-3 {
			t.Errorf("in a passage, %s is %.2f m from the middle", r.Name, shift)
		}
	}
}

func TestInAStrideFourLegsFollowAStepAndTwoStayUpright(t *testing.T) {
	for _, want := range []struct {
		species   string
		stepAhead int64
		slope     float64
	}{
		{"deer", 1, maxSlopeRadians},
		{"deer", -1, -maxSlopeRadians},
		{"deer", 0, 0},
		{"deer", 3, 0},
		{"deer", -3, 0},
		{"husk", 1, 0},
	} {
		c := creatureOf(contenttest.Species(want.species), 1)
		c.Feet[2] = 0.15
		a := animatorOf(&c)
		a.current.moving = 1
		a.fitToTerrain(solidWhere(func(p world.Pos) bool {
			if p.Z < 0 {
				return p.Y < want.stepAhead
			}
			return p.Y < 0
		}))
		nose := skeletonOf(&a, 1).transforms[rootBone].Rotation.Rotate(zAxis)
		if got := math.Asin(float64(nose[1])); math.Abs(got-want.slope) > 0.05 {
			t.Errorf("before a step of %d, a %s slopes by %.2f, want %.2f", want.stepAhead, want.species, got, want.slope)
		}
	}
}

func TestOnAnyStepEveryAnimalHasEachFootOnTheGround(t *testing.T) {
	grounds := map[string]func(x, z int64) int64{
		"a step up":   func(_, z int64) int64 { return min(max(-z, 0), 1) },
		"a step down": func(_, z int64) int64 { return -min(max(-z, 0), 1) },
		"a stair":     func(_, z int64) int64 { return -z },
		"a corner":    func(x, z int64) int64 { return -min(max(-z, -x, 0), 1) },
		"a cliff":     func(_, z int64) int64 { return -9 * min(max(-z, 0), 1) },
	}
	for _, r := range baseAssets().rigs {
		if r.Role != content.Animal {
			continue
		}
		for name, ground := range grounds {
			toleranceMetres := 0.08
			if name == "a stair" && r.ID == "yak" {
				// Aslant, its feet fit on no one tread.
				toleranceMetres = 0.45
			}
			for try := range 16 {
				c := creatureOf(r.Species, 1)
				c.Yaw = 0.83 * float64(try)
				c.Feet = mgl64.Vec3{0.3, 0, 0.02 + 0.3*float64(try%4)}
				a := animatorOf(&c)
				a.fitToTerrain(solidWhere(func(p world.Pos) bool { return p.Y < ground(p.X, p.Z) }))
				if gap := widestGapUnderAFoot(&a, ground); gap > toleranceMetres {
					t.Errorf("on %s, a %s at %v with a yaw of %.1f has a foot %.2f m from the ground", name, r.Name, c.Feet, c.Yaw, gap)
					break
				}
			}
		}
	}
}

// widestGapUnderAFoot measures the posed bones. A foot that is on the very edge of a step may be on either side of it.
func widestGapUnderAFoot(a *animator, ground func(x, z int64) int64) (widest float64) {
	const edgeMetres = 0.08
	s := skeletonOf(a, 1)
	for _, l := range a.rig.legs {
		if l == nil {
			continue
		}
		sole := s.transforms[l.lowerBone].Apply(l.sole.Sub(s.bones[l.lowerBone].Pivot)).Sub(yAxis.Mul(l.soleHeight))
		foot := a.Feet.Add(a.current.shift).Add(draw.Vec64(sole).Mul(a.fullVoxelMetres()))
		gap := math.Inf(1)
		for _, corner := range [...]mgl64.Vec3{{1, 0, 1}, {1, 0, -1}, {-1, 0, 1}, {-1, 0, -1}} {
			under := physics.BlockAt(foot.Add(corner.Mul(edgeMetres)))
			gap = min(gap, math.Abs(foot[1]-float64(ground(under.X, under.Z))))
		}
		widest = max(widest, gap)
	}
	return widest
}

func TestASwimmerHasItsHeadOutAndItsLegsUnder(t *testing.T) {
	for _, r := range baseAssets().rigs {
		c := creatureOf(r.Species, 1)
		c.Grounded = false
		c.Swimming = true
		c.Feet[1] = -c.Draught()
		lo, hi := boundsAmong(c, func(world.Pos) bool { return false })
		if under := -lo[1] / (hi[1] - lo[1]); under < 0.3 || under > 0.85 {
			t.Errorf("%.2f of a %s is under water", under, r.Name)
		}
	}
}
