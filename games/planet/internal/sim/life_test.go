package sim

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
)

func throwComets(t *testing.T, s *Space, count int) {
	t.Helper()
	d := dice.New(1, 0, 0)
	for range count {
		fireAndHold(s, Comet, aimFrom(d.Direction(), origin), 1)
		watch(t, s, 3)
	}
	watch(t, s, 3)
}

func TestCometsBringLifeToARockyWorldSlowly(t *testing.T) {
	s := newStillWorld("rocky")
	throwComets(t, s, 3)
	young := s.Surface()
	tickCoverAlone(s, 90)
	expectInvariants(t, s)
	if grown := s.Surface(); young.Living > 0 || grown.Living < 0.2 {
		t.Errorf("%+v has become %+v", young, grown)
	}
}

func TestADeadEarthStaysDeadUntilCometsBringItAirAndSeeds(t *testing.T) {
	s := newStillWorld("earth")
	whole := s.Surface()
	s.Cover.StripAir(0.55)
	tickCoverAlone(s, 1)
	s.AddedMass += s.Cover.AddAir(s.Cover.AirMass)
	tickCoverAlone(s, 30)
	if s.Air() != 1 || s.Surface().Living > 0 {
		t.Fatalf("with no seeds and air of %.2f it has %+v", s.Air(), s.Surface())
	}
	s.Cover.StripAir(0.7)
	throwComets(t, s, 1)
	if !s.Cover.Barren {
		t.Fatalf("seeds have woken in air of %.2f", s.Air())
	}
	throwComets(t, s, 2)
	tickCoverAlone(s, 70)
	expectInvariants(t, s)
	if s.Air() < 0.7 || s.Surface().Living < whole.Living/2 {
		t.Errorf("it has air of %.2f, and %+v", s.Air(), s.Surface())
	}
}

func TestAirIsTakenByTheExactMassUntilItIsWhole(t *testing.T) {
	c := newStillWorld("rocky").Cover
	c.StripAir(1)
	c.CollectLosses()
	airless := c.Mass()
	// The offers go on until they add up to twice an atmosphere, which weighs more at a greater detail.
	for offered := int64(0); offered*offered < 4*c.AirMass; offered++ {
		before := c.Mass()
		if taken := c.AddAir(offered); taken != min(offered, c.AirMass+airless-before) || c.Mass() != before+taken {
			t.Fatalf("%d of %d was taken, and %d became %d", taken, offered, before, c.Mass())
		}
	}
	if c.Air != 1 {
		t.Errorf("the air is %v", c.Air)
	}
}

func TestAnEruptionBringsAir(t *testing.T) {
	s := newStillWorld("rocky")
	s.Cover.StripAir(1)
	fireAndHold(s, Laser, headOn, 2*games.TickRate)
	watch(t, s, 15)
	if s.Air() < 0.02 || s.Air() > 0.45 {
		t.Errorf("the air is %.3f", s.Air())
	}
}

func TestTheSeaAtTheLimbIsATargetAndTheSpaceOverItIsNot(t *testing.T) {
	for _, kind := range []string{"earth", "gas"} {
		s := newStillWorld(kind)
		top := placeOf(s, bestColumn(s, warmOpenSea))
		along := unit(top.Cross(mgl64.Vec3{0, 1, 0}))
		skimming := func(radii float64) *Aim { return &Aim{Eye: top.Mul(radii).Sub(along.Mul(900)), Direction: along} }
		under, over := skimming(0.995), skimming(1.01)
		if s.Raycast(under.Eye, along, edgeOfSpace).Piece != nil {
			t.Fatalf("on %s the ray meets rock", kind)
		}
		if s.Target(under).Piece == nil || s.Target(over).Piece != nil {
			t.Errorf("on %s the targets are %+v and %+v", kind, s.Target(under).At, s.Target(over).At)
		}
	}
}
