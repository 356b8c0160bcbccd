package sim

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

// makeFiercest sets the strongest weapons against the weakest planet.
func makeFiercest(d *Design) {
	d.Shape.Type = "gas"
	d.Shape.Size = 0.5
	d.Physics.CrustStrength = 0.5
	d.Physics.MantleStrength = 0.5
	d.Physics.CoreStrength = 0.5
	d.Arsenal = Arsenal{
		LaserWidth: 48, LaserHeat: 3, LaserDuration: 60,
		NukeRadius: 120, NukeShock: 2, NukeHeat: 3,
		AsteroidSize: 40, AsteroidSpeed: 2.5, AsteroidDensity: 3,
		HoleRadius: 40, HolePull: 2, HoleDuration: 15,
		BeamPull: 2, AntimatterRadius: 150, FlareHeat: 2,
		MoonSize: 0.55, FreezeWidth: 240, FreezeCold: 3, CometWater: 40,
	}
}

func TestNoDefaultShotTakesAQuarterAndNoSettingTakesAll(t *testing.T) {
	const leastShare = 0.0005
	// The tools from the moon on are for adding to a planet.
	for w := range Moon {
		ticks := 1000
		if w == Laser {
			ticks = 3700
		}
		for mostShare, edit := range map[float64]func(*Design){0.25: nil, 0.99: makeFiercest} {
			s := newTestSpace(edit)
			// What follows from a shot may go further, once the planet has given warning.
			for tick := 0; tick < ticks && s.Rumbling() == 0; tick++ {
				s.Tick(&Trigger{Aim: headOn, Weapon: w, Pulled: tick == 0, Held: true})
			}
			expectInvariants(t, s)
			if taken := s.DestroyedShare(); taken > mostShare || taken < leastShare {
				t.Errorf("weapon %d took %.4f, and may take %v", w, taken, mostShare)
			}
		}
	}
}

type asteroid struct{ size, density, speed float64 }

// crater returns the share of a still planet that the asteroid takes, and the depth that it digs to.
func (a asteroid) crater() (share, depth float64) {
	s := newTestSpace(func(d *Design) {
		d.Arsenal.AsteroidSize = a.size
		d.Arsenal.AsteroidDensity = a.density
		d.Arsenal.AsteroidSpeed = a.speed
		d.Physics.Rotation = 0
	})
	fireAndHold(s, Asteroid, headOn, 1)
	direction := unit(s.Missiles[0].Velocity)
	for len(s.Blasts) == 0 || s.Blasts[0].AgeTicks < s.Blasts[0].digTicks {
		wait(s, 1)
	}
	// The lumps that it has thrown must not stop the ray.
	s.Pieces = s.Pieces[:1]
	return s.DestroyedShare(), s.Raycast(s.Blasts[0].Position, direction, 500).Distance
}

func TestACraterFollowsTheAsteroidsMassAndSpeed(t *testing.T) {
	usualShare, usualDepth := asteroid{size: 20, density: 1, speed: 1}.crater()
	for _, stronger := range []asteroid{
		{size: 28, density: 1, speed: 1},
		{size: 20, density: 2.5, speed: 1},
		{size: 20, density: 1, speed: 1.7},
	} {
		share, depth := stronger.crater()
		if share < 1.4*usualShare || depth < 1.15*usualDepth {
			t.Errorf("%+v: took %v to a depth of %v, against %v and %v", stronger, share, depth, usualShare, usualDepth)
		}
	}
}

func TestAShockWaveSetsOffWeakenedGround(t *testing.T) {
	sound, weak := newTestSpace(nil), newTestSpace(nil)
	weak.heatSphere(mgl64.Vec3{120, 0, 220}, 130, 0.9, 1)
	soundCracks := fireAndHold(sound, Nuke, headOn, 300)[GroundCracked]
	weakCracks := fireAndHold(weak, Nuke, headOn, 300)[GroundCracked]
	if weakCracks < soundCracks+8 {
		t.Errorf("sound ground cracked %d times, and weak ground %d", soundCracks, weakCracks)
	}
}

func TestEachWeaponWaitsForItsCooldown(t *testing.T) {
	const holeLifeSeconds = 12
	for w, wantSeconds := range map[Weapon]float64{Laser: 1, Nuke: 3, Asteroid: 2, BlackHole: holeLifeSeconds + 5} {
		s := newTestSpace(nil)
		fireAndHold(s, w, headOn, 1)
		ticks := 0
		for !s.Ready(w) {
			s.Tick(&Trigger{Weapon: w, Aim: headOn, Pulled: s.CooldownTicks[w] > 1})
			if slices.ContainsFunc(s.Events, func(e Event) bool { return e.Kind == WeaponFired }) {
				t.Fatalf("weapon %d fired again after %d ticks", w, ticks)
			}
			ticks++
		}
		if math.Abs(float64(ticks)*dt-wantSeconds) > 0.05 {
			t.Errorf("weapon %d was ready after %d ticks", w, ticks)
		}
	}
}
