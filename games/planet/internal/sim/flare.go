package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
)

const flareTicks = 300

// FlareArrives is the ticks that a solar flare takes to get there.
const FlareArrives = 45

// Flare is a torrent of plasma.
type Flare struct {
	Target, Direction mgl64.Vec3
	Radius            float64
	Age               int // ticks; 0 while there is none
	shot
}

// On reports whether there is one.
func (f *Flare) On() bool { return f.Age > 0 }

// Force returns how strongly it blows at an age, from 0 to 1.
func (f *Flare) Force(ticks float64) float64 {
	return ease.Smooth(FlareArrives-10, FlareArrives+25, ticks) * ease.Smooth(flareTicks, flareTicks-70, ticks)
}

func (s *Space) kindle(a *Aim, target Hit) {
	from := a.beside(target.At, 0.45, -0.75, 0.4)
	if target.Piece != nil {
		from = from.Add(unit(target.At.Sub(target.Piece.Position)).Mul(0.4 * target.Distance))
	}
	s.Flare = Flare{Target: target.At, Direction: unit(target.At.Sub(from)), Radius: 210, Age: 1, shot: s.newShot()}
}

// scorch heats whatever faces the flare, boils off what is hottest, and blows debris away.
func (s *Space) scorch() {
	const rays, boilings, wind, molten = 36, 3, 210, 0.95
	f := &s.Flare
	f.Age++
	if f.Age >= flareTicks {
		s.rest(SolarFlare)
		s.Events = append(s.Events, Event{Happening: Ended, Weapon: SolarFlare, At: f.Target})
		f.Age = 0
		return
	}
	if f.Age == FlareArrives {
		s.Events = append(s.Events, Event{Happening: Burst, Weapon: SolarFlare, At: f.Target, Out: f.Direction.Mul(-1), Size: f.Radius})
	}
	force := f.Force(float64(f.Age)) * s.Arsenal.FlareHeat
	across := func(v mgl64.Vec3) mgl64.Vec3 { return v.Sub(f.Direction.Mul(v.Dot(f.Direction))) }
	if force == 0 {
		return
	}
	for i := range s.Debris {
		if d := &s.Debris[i]; across(d.Position.Sub(f.Target)).LenSqr() < 2.5*f.Radius*f.Radius {
			d.Velocity = d.Velocity.Add(f.Direction.Mul(wind * force * dt))
			d.Heat = max(d.Heat, float32(min(force, 1)))
		}
	}
	left := boilings
	for range rays {
		aside := across(s.dice.Direction()).Mul(f.Radius * math.Sqrt(s.dice.Roll()))
		hit := s.Ray(f.Target.Add(aside).Sub(f.Direction.Mul(3*UsualRadius)), f.Direction, 6*UsualRadius)
		if hit.Piece == nil {
			continue
		}
		at := hit.Piece.Grid(hit.At)
		hit.Piece.Body.Warm(at, 30/s.Voxel, float32(0.085*force), float32(0.05*force))
		if v := hit.Piece.Body.At(at); left > 0 && float64(v.Heat) > molten*min(float64(s.stuff[v.Material].Integrity), 1.6) {
			left--
			out := hit.Piece.outwards(hit.At)
			y := spray{Space: s, shot: &f.shot, grain: s.grainFor(3e5, 0.3), vapour: 0.7, heat: 0.5, launch: func(mgl64.Vec3) mgl64.Vec3 {
				return out.Add(unit(aside).Mul(1.2)).Add(s.dice.Direction().Mul(0.5)).Mul(usualSpeed * s.dice.Between(0.6, 1.3))
			}}
			y.blow(hit.Piece, hit.At.Add(out.Mul(4)), 8.5)
			y.flush()
		}
	}
}
