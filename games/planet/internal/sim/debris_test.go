package sim

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/planet/internal/globe"
)

// timeOneOrbit returns the seconds until the only debris, which starts level with a centre in z and moving up it, does so again.
func timeOneOrbit(s *Space, centre mgl64.Vec3) float64 {
	for ticks := 1; ; ticks++ {
		wasBelow := s.Debris[0].Position[2] < centre[2]
		wait(s, 1)
		if wasBelow && s.Debris[0].Position[2] >= centre[2] {
			return float64(ticks) * dt
		}
	}
}

func TestOrbitalPeriodsAreKeplers(t *testing.T) {
	// The speed is a share of a circular orbit's, and a bite out of the top moves the planet's centre of mass.
	for _, c := range []struct{ periapsis, speed, gravity, biteRadius float64 }{
		{periapsis: 320, speed: 1, gravity: 1},
		{periapsis: 300, speed: 1.2, gravity: 2},
		{periapsis: 400, speed: 1.05, gravity: 0.5},
		{periapsis: 350, speed: 1.1, gravity: 1, biteRadius: 165},
	} {
		s := newTestSpace(func(d *Design) {
			d.Physics.Gravity = c.gravity
			d.Physics.Rotation = 0
			// This keeps the bite from running with lava, which would move the mass.
			d.Physics.Cooling = 0
		})
		s.vaporise(&massBudget{remaining: s.InitialMass}, mgl64.Vec3{0, 200, 0}, c.biteRadius)
		// An eruption would go on changing the mass.
		s.Pieces[0].wounds = wounds{}
		wait(s, 2)
		centre := s.Pieces[0].Position
		if c.biteRadius > 0 && centre[1] > -15 {
			t.Errorf("%+v: the centre of mass is at %v", c, centre)
		}

		// G M follows from the speed of a skimming orbit, and from the mass that is left.
		gm := s.gravitationalParameter(s.Pieces[0].Mass)
		wantGM := usualOrbitSpeed * usualOrbitSpeed * UsualRadius * c.gravity * (1 - s.DestroyedShare())
		if math.Abs(gm/wantGM-1) > 0.02 {
			t.Errorf("%+v: G M is %v, want %v", c, gm, wantGM)
		}

		speed := c.speed * math.Sqrt(gm/c.periapsis)
		semiMajorAxis := 1 / (2/c.periapsis - speed*speed/gm)
		wantPeriod := 2 * math.Pi * math.Sqrt(semiMajorAxis*semiMajorAxis*semiMajorAxis/gm)
		s.Debris = []Debris{{
			Position: centre.Add(mgl64.Vec3{c.periapsis, 0, 0}),
			Velocity: mgl64.Vec3{0, 0, speed},
			Voxels:   1,
			Material: globe.Crust,
		}}
		if period := timeOneOrbit(s, centre); math.Abs(period/wantPeriod-1) > 0.01 {
			t.Errorf("%+v: a period of %.2f s, want %.2f", c, period, wantPeriod)
		}
	}
}

// countCinders looks down on many random spots of a planet, and returns how many are cinder.
func countCinders(s *Space, planet *Piece) (cinders int) {
	d := dice.New(1, 0, 0)
	for range 20_000 {
		up := d.Direction()
		hit := s.Raycast(up.Mul(270), up.Mul(-1), 60)
		if hit.Piece == planet && planet.Body.VoxelAt(planet.ToGrid(hit.At)).Material == globe.Cinder {
			cinders++
		}
	}
	return cinders
}

func TestDebrisOrbitsEscapesStrikesAndSettles(t *testing.T) {
	s := newTestSpace(nil)
	strikes := fireAndHold(s, Nuke, headOn, 80)[DebrisStruck]
	planet := s.Pieces[0]
	// The nuke is still cooling down, so this only waits.
	strikes += fireAndHold(s, Nuke, Aim{}, 2400)[DebrisStruck]

	well := &s.wells[0]
	var orbiting, escaping int
	for _, d := range s.Debris {
		if d.Velocity.LenSqr()/2 > well.escapeEnergy(d.Position.Sub(well.centre).Len()) {
			escaping++
		} else {
			orbiting++
		}
	}
	cinders := countCinders(s, planet)
	if orbiting < 20 || escaping == 0 || strikes < 10 || cinders == 0 {
		t.Errorf("%d orbit, %d escape, %d struck, and %d cinders were found", orbiting, escaping, strikes, cinders)
	}
}

func TestTheCapLosesTheFarAndSmallFirst(t *testing.T) {
	const ofEach, usualVoxels, usualDistance, crustDensity = 300, 50, 400, 27
	s := newTestSpace(nil)
	for range s.DebrisCap() - s.DebrisCap()/roomRatio + 2*ofEach {
		s.Debris = append(s.Debris, Debris{Position: mgl64.Vec3{usualDistance, 0, 0}, Voxels: usualVoxels, Material: globe.Crust})
	}
	for i := range ofEach {
		s.Debris[5*i].Position[0] = 3000
		s.Debris[5*i+1].Voxels = 1
	}
	s.cullDebris()
	if len(s.Debris) != s.DebrisCap()-s.DebrisCap()/roomRatio || s.LostMass != ofEach*(usualVoxels+1)*crustDensity {
		t.Errorf("%d are left, and %d was lost", len(s.Debris), s.LostMass)
	}
	if slices.ContainsFunc(s.Debris, func(d Debris) bool { return d.Voxels == 1 || d.Position[0] > usualDistance }) {
		t.Error("some that is far or small is left")
	}
}
