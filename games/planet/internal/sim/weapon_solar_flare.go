package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
)

const (
	// FlareArrivalTicks is how long a solar flare takes to get there.
	FlareArrivalTicks = 45
	flareTicks        = 300
	flareRadius       = 210
)

// Flare is a wide stream of plasma.
type Flare struct {
	Target, Direction mgl64.Vec3
	Radius            float64
	// AgeTicks is 0 while there is no flare.
	AgeTicks int
	budget   massBudget
}

// Active reports whether there is a flare.
func (f *Flare) Active() bool { return f.AgeTicks > 0 }

// Intensity returns how strongly it blows on the target at an age, from 0 to 1.
func (f *Flare) Intensity(ageTicks float64) float64 {
	rising := ease.Smooth(FlareArrivalTicks-10, FlareArrivalTicks+25, ageTicks)
	fading := ease.Smooth(flareTicks, flareTicks-70, ageTicks)
	return rising * fading
}

func newFlare(s *Space, aim *Aim, target Hit) Flare {
	source := aim.pointBeside(target.At, 0.45, -0.75, 0.4)
	if target.Piece != nil {
		source = source.Add(target.Piece.upAt(target.At).Mul(0.4 * target.Distance))
	}
	return Flare{
		Target:    target.At,
		Direction: unit(target.At.Sub(source)),
		Radius:    flareRadius,
		AgeTicks:  1,
		budget:    s.newShotBudget(),
	}
}

func (f *Flare) tick(s *Space) {
	f.AgeTicks++
	if f.AgeTicks >= flareTicks {
		f.AgeTicks = 0
		s.startCooldown(SolarFlare)
		s.emit(Event{Kind: WeaponEnded, Weapon: SolarFlare, At: f.Target})
		return
	}
	if f.AgeTicks == FlareArrivalTicks {
		s.emit(Event{Kind: WeaponStruck, Weapon: SolarFlare, At: f.Target, Normal: f.Direction.Mul(-1), Size: f.Radius})
	}
	force := f.Intensity(float64(f.AgeTicks)) * s.Arsenal.FlareHeat
	if force > 0 {
		f.blowDebris(s, force)
		f.scorchGround(s, force)
	}
}

func (f *Flare) blowDebris(s *Space, force float64) {
	// The wind covers a greater area than the heat.
	const acceleration, windAreaShare = 210, 2.5
	heat := float32(min(force, 1))
	for i := range s.Debris {
		d := &s.Debris[i]
		x, y, z := offsetBetween(&f.Target, &d.Position)
		along := x*f.Direction[0] + y*f.Direction[1] + z*f.Direction[2]
		if x*x+y*y+z*z-along*along < windAreaShare*f.Radius*f.Radius {
			d.accelerate(f.Direction[0], f.Direction[1], f.Direction[2], acceleration*force*dt)
			d.Heat = max(d.Heat, heat)
		}
	}
}

// scorchGround heats random spots of whatever faces the flare, and boils off a few that are hot enough.
func (f *Flare) scorchGround(s *Space, force float64) {
	const rays, mostBoiled, rayHalfLength, spotRadius = 36, 3, 3 * UsualRadius, 30
	boiled := 0
	for range rays {
		sideways := perpendicularPart(s.dice.Direction(), f.Direction)
		offAxis := sideways.Mul(f.Radius * math.Sqrt(s.dice.Roll()))
		from := f.Target.Add(offAxis).Sub(f.Direction.Mul(rayHalfLength))
		spot := s.Raycast(from, f.Direction, 2*rayHalfLength)
		if spot.Piece == nil {
			continue
		}
		spot.Piece.heatSphere(spot.At, spotRadius, float32(0.085*force), float32(0.05*force))
		if boiled < mostBoiled && s.isBoiling(spot) {
			f.boilOff(s, spot, unit(offAxis))
			boiled++
		}
	}
}

// isBoiling reports whether the ground at a hit is hot enough for a flare to take it. Stronger rock must be hotter.
func (s *Space) isBoiling(spot Hit) bool {
	const heatPerIntegrity, greatestIntegrity = 0.95, 1.6
	v := spot.Piece.Body.VoxelAt(spot.Piece.ToGrid(spot.At))
	integrity := min(float64(s.substances[v.Material].Integrity), greatestIntegrity)
	return float64(v.Heat) > heatPerIntegrity*integrity
}

// boilOff digs a shallow pit, and sprays its rock away from the flare's axis.
func (f *Flare) boilOff(s *Space, spot Hit, awayFromAxis mgl64.Vec3) {
	const pitRadius, centreHeight = 8.5, 4
	normal := spot.Piece.normalAt(spot.At)
	spray := excavator{
		space:       s,
		budget:      &f.budget,
		grain:       s.grainFor(3e5, 0.3),
		vapourShare: 0.7,
		addedHeat:   0.5,
		launch: func(mgl64.Vec3) mgl64.Vec3 {
			direction := normal.Add(awayFromAxis.Mul(1.2)).Add(s.dice.Direction().Mul(0.5))
			return direction.Mul(usualOrbitSpeed * s.dice.Between(0.6, 1.3))
		},
	}
	spray.digCrater(spot.Piece, spot.At.Add(normal.Mul(centreHeight)), pitRadius)
	spray.flush()
}
