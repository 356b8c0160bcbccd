package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
)

// Hole is the black hole.
type Hole struct {
	Position mgl64.Vec3
	// Axis is what its disc turns about.
	Axis mgl64.Vec3
	// AgeTicks is 0 while there is no hole.
	AgeTicks int
	// Horizon is its radius now.
	Horizon float64

	budget      massBudget
	well        gravityWell
	lifeTicks   int
	fullHorizon float64
	pull        float64
}

// Active reports whether there is a hole.
func (h *Hole) Active() bool { return h.AgeTicks > 0 }

// Progress returns the share of its life that has passed.
func (h *Hole) Progress() float64 { return float64(h.AgeTicks) / float64(h.lifeTicks) }

// HorizonAt returns its radius at an age. It opens quickly, and evaporates ever faster.
func (h *Hole) HorizonAt(ageTicks float64) float64 {
	const openingTicks, evaporatingShare = 40, 0.3
	lifeLeft := 1 - ageTicks/float64(h.lifeTicks)
	return h.fullHorizon * ease.Overshoot(ageTicks/openingTicks) * math.Cbrt(ease.Clamp(lifeLeft/evaporatingShare))
}

// newHole opens a hole just above the ground, or at the target if that is in empty space.
func newHole(s *Space, aim *Aim, target Hit) Hole {
	const largestShareOfPlanet, heightHorizons = 0.16, 3.4
	horizon := min(s.Arsenal.HoleRadius, largestShareOfPlanet*s.Radius())
	position := target.At
	if target.Piece != nil {
		position = position.Add(target.Piece.upAt(position).Mul(heightHorizons * horizon))
	}
	// The disc is seen nearly edge on, and leans a little.
	axis := unit(aim.Right.Cross(aim.Direction).Sub(aim.Direction.Mul(0.24)).Add(aim.Right.Mul(0.2)))
	return Hole{
		Position:    position,
		Axis:        axis,
		AgeTicks:    1,
		budget:      s.newShotBudget(),
		lifeTicks:   int(s.Arsenal.HoleDuration * games.TickRate),
		fullHorizon: horizon,
		pull:        s.Arsenal.HolePull,
	}
}

func (h *Hole) tick(s *Space) {
	const gmPerUnitOfHorizon = 3e5
	h.AgeTicks++
	if h.AgeTicks >= h.lifeTicks {
		h.AgeTicks = 0
		s.startCooldown(BlackHole)
		s.emit(Event{Kind: WeaponEnded, Weapon: BlackHole, At: h.Position, Normal: h.Axis, Size: h.fullHorizon})
		return
	}
	h.Horizon = h.HorizonAt(float64(h.AgeTicks))
	h.well = gravityWell{centre: h.Position, gm: gmPerUnitOfHorizon * h.Horizon * h.pull, radius: 1.5 * h.fullHorizon}
	// Its reach grows as the ground near it is eaten away.
	reach := min(h.fullHorizon*(4+5.5*math.Sqrt(h.pull*h.Progress())), 1.15*s.Radius())
	h.pullPieces(s, reach)
	s.vaporise(&h.budget, h.Position, 1.2*h.Horizon)
	h.stripPieces(s, reach)
}

// pullPieces draws in every piece but the planet, and that too once little of it is left.
func (h *Hole) pullPieces(s *Space, reach float64) {
	// A piece that is larger than fullPullRadius is pulled less.
	const looseMassRatio, fullPullRadius = 10, 25
	for rank, p := range s.Pieces {
		if rank == 0 && p.Mass*looseMassRatio >= s.InitialMass {
			continue
		}
		h.accrete(&p.Position, &p.Velocity, min(fullPullRadius/p.EffectiveRadius(), 1))
		if p.Position.Sub(h.Position).Len() <= reach {
			p.awaitsOrbitBoost = false
		}
	}
}

// stripPieces takes two bites of the planet in a tick, and in every other tick one of another piece.
func (h *Hole) stripPieces(s *Space, reach float64) {
	const fragmentReachHorizons = 3.5
	if len(s.Pieces) > 0 {
		h.strip(s, s.Pieces[0], reach)
		h.strip(s, s.Pieces[0], reach)
	}
	if len(s.Pieces) > 1 && h.AgeTicks%2 == 0 {
		fragment := s.Pieces[1+s.dice.Pick(len(s.Pieces)-1)]
		h.strip(s, fragment, fragmentReachHorizons*h.Horizon)
	}
}

// nearestGround returns the nearest hit of a few rays that are cast roughly towards a piece.
func (h *Hole) nearestGround(s *Space, p *Piece, reach float64) Hit {
	const rays = 5
	nearest := Hit{Distance: reach}
	toPiece := p.Position.Sub(h.Position)
	for range rays {
		scatter := s.dice.Direction().Mul(1.15 * p.EffectiveRadius())
		if hit := s.Raycast(h.Position, unit(toPiece.Add(scatter)), nearest.Distance); hit.Piece != nil {
			nearest = hit
		}
	}
	return nearest
}

// strip tears dust, or now and then a lump, from a piece where it is nearest to the hole.
func (h *Hole) strip(s *Space, p *Piece, reach float64) {
	const heat, wear, lumpChance, lumpSpeed, dustSpeed, scatterSpeed = 0.3, 0.1, 0.018, 25, 40, 22
	spot := h.nearestGround(s, p, reach)
	if spot.Piece == nil {
		return
	}
	inward := unit(h.Position.Sub(spot.At))
	radius := 0.62 * h.Horizon * math.Cbrt(h.pull)
	spot.Piece.heatSphere(spot.At, 2.1*radius, heat, wear)
	if s.dice.Roll() < lumpChance {
		s.tearLump(&h.budget, spot.Piece, spot.At, 1.6*radius, inward.Mul(lumpSpeed))
		return
	}
	dust := excavator{
		space:       s,
		budget:      &h.budget,
		grain:       s.grainFor(0.9e6, 0.6),
		vapourShare: 0.7,
		addedHeat:   0.5,
		launch:      func(mgl64.Vec3) mgl64.Vec3 { return inward.Mul(dustSpeed).Add(s.dice.Direction().Mul(scatterSpeed)) },
	}
	dust.digCrater(spot.Piece, spot.At, radius)
	dust.flush()
}

// accrete pulls a thing in, and drags it round with the disc, by a share of the full force.
// It returns the thing's distance in full horizons.
func (h *Hole) accrete(at, velocity *mgl64.Vec3, share float64) (horizons float64) {
	// The disc turns more slowly than an orbit, so whatever it drags spirals in.
	const orbitSpeedShare, dragPerSecond, discHorizons, flatteningPerSecond = 0.8, 2.6, 15, 4.5
	x, y, z := offsetBetween(&h.Position, at)
	squared := x*x + y*y + z*z
	pull := h.well.pullPerDistance(squared)
	horizons = math.Sqrt(squared) / h.fullHorizon

	// The disc's velocity goes round the axis, and sinks towards the plane across it.
	axis := &h.Axis
	angularSpeed := orbitSpeedShare * math.Sqrt(pull)
	sinking := flatteningPerSecond * (x*axis[0] + y*axis[1] + z*axis[2])
	discX := angularSpeed*(axis[1]*z-axis[2]*y) - sinking*axis[0]
	discY := angularSpeed*(axis[2]*x-axis[0]*z) - sinking*axis[1]
	discZ := angularSpeed*(axis[0]*y-axis[1]*x) - sinking*axis[2]

	drag := dragPerSecond * dt * share * max(1-horizons/discHorizons, 0)
	velocity[0] += (discX-velocity[0])*drag - x*pull*dt*share
	velocity[1] += (discY-velocity[1])*drag - y*pull*dt*share
	velocity[2] += (discZ-velocity[2])*drag - z*pull*dt*share
	return horizons
}

// pullDebris draws debris in for one of its turns, and makes it glow, and reports whether it has been swallowed.
func (h *Hole) pullDebris(d *Debris) (swallowed bool) {
	const capturedHorizons, glowingHorizons, hottest = 12, 6, 2.6
	horizons := h.accrete(&d.Position, &d.Velocity, ticksPerTurn)
	if horizons < capturedHorizons {
		d.holdClear()
		d.boostTicksLeft = 0
		d.Heat = max(d.Heat, float32(hottest*(1-horizons/glowingHorizons)))
	}
	return horizons*h.fullHorizon < max(2*h.Horizon, h.fullHorizon)
}
