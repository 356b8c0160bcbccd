package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// A piece that breaks off with a radius over greatBreakSize is a great event, to be seen and heard as one.
const greatBreakSize = 60

// effects turns what happens in a space into particles, lights, a shake of the camera and a glare over the picture.
type effects struct {
	particleSystem
	space        *sim.Space
	dustColor    draw.Color
	shake, glare float64
}

// step follows one step of the space.
func (fx *effects) step() {
	fx.advance()
	for i := range fx.space.Events {
		fx.showEvent(&fx.space.Events[i])
	}
	fx.showUpheavals()
	fx.showActiveWeapons()
	fx.showCover()
}

func (fx *effects) showEvent(e *sim.Event) {
	switch e.Kind {
	case sim.WeaponStruck:
		fx.showStrike(e)
	case sim.WeaponFired:
		switch e.Weapon {
		case sim.BlackHole:
			fx.blackHoleOpening(e)
		case sim.Moon:
			fx.moonArrival(e)
		}
	case sim.WeaponEnded:
		if e.Weapon == sim.BlackHole {
			fx.blackHoleEvaporation(e)
		}
	case sim.PiecesCollided:
		fx.impact(e, min(e.Size/90, 0.5))
	case sim.GroundCracked:
		fx.groundCrack(e)
	case sim.DebrisStruck:
		fx.debrisStrike(e)
	case sim.PieceBrokeOff:
		if e.Size > greatBreakSize {
			fx.greatBreak(e)
		}
	default:
		fx.showCataclysm(e)
	}
}

func (fx *effects) showStrike(e *sim.Event) {
	switch e.Weapon {
	case sim.Nuke:
		fx.mushroomCloud(e)
	case sim.Asteroid:
		fx.impact(e, 1)
	case sim.Antimatter:
		fx.annihilation(e)
	case sim.Comet:
		fx.cometSplash(e)
	default:
		fx.jolt(0.6, 0.4)
	}
}

// jolt raises the shake and the glare to at least these levels, of which a nuke's are 1.
func (fx *effects) jolt(shake, glare float64) {
	fx.shake = max(fx.shake, shake)
	fx.glare = max(fx.glare, glare)
}

// dustColorAt darkens dust in the planet's shadow.
func (fx *effects) dustColorAt(at mgl64.Vec3) draw.Color {
	shadow := shadowOf(fx.space)
	shadow.radius *= 1.15
	return fx.dustColor.Scale(0.12 + 1.15*shadow.sunlightAt(&at))
}

// rollTangent returns a random direction at right angles to another.
func (fx *effects) rollTangent(normal mgl64.Vec3) mgl64.Vec3 {
	// The nudge keeps the two from being parallel.
	nudge := mgl64.Vec3{1e-9, 2e-9, 3e-9}
	return normal.Cross(fx.dice.Direction().Add(nudge)).Normalize()
}

// ring is particles that spread from a circle in the plane of the ground. Each varies a little from these values.
type ring struct {
	count         float64
	radius, speed float64
	size, life    float64
	tint          draw.Color
}

func (fx *effects) emitRing(style *particleStyle, e *sim.Event, r ring) {
	count := fx.rollCount(r.count)
	first := fx.rollTangent(e.Normal)
	for i := range count {
		outward := mgl64.QuatRotate(2*math.Pi*float64(i)/float64(count), e.Normal).Rotate(first)
		fx.emit(style, emission{
			at:       e.At.Add(outward.Mul(r.radius)),
			velocity: outward.Mul(r.speed * fx.dice.Between(0.96, 1.04)),
			size:     r.size * fx.dice.Between(0.7, 1.3),
			life:     r.life * fx.dice.Between(0.8, 1.1),
			tint:     r.tint,
		})
	}
}

// sparks fly from the ground. They go every way at a steepness of 0, and more nearly straight up at a higher one.
type sparks struct {
	count, speed, steepness float64
	tint                    draw.Color
}

func (fx *effects) emitSparks(e *sim.Event, s sparks) {
	for range fx.rollCount(s.count) {
		direction := fx.dice.Direction().Add(e.Normal.Mul(s.steepness)).Normalize()
		fx.emit(spark, emission{
			at:       e.At.Add(direction.Mul(0.2 * e.Size)),
			velocity: direction.Mul(s.speed * fx.dice.Between(0.35, 1)),
			size:     fx.dice.Between(0.8, 2),
			life:     fx.dice.Between(0.6, 1.7),
			tint:     s.tint,
		})
	}
}

// emitBaseSurge rolls dust out from a crater, over the curve of the ground.
func (fx *effects) emitBaseSurge(e *sim.Event, count, lifeSeconds float64) {
	dip := e.Normal.Mul(e.Size / fx.space.Radius())
	for range fx.rollCount(count) {
		outward := fx.rollTangent(e.Normal)
		at := e.At.Add(outward.Mul(0.75 * e.Size))
		fx.emit(dust, emission{
			at:       at,
			velocity: outward.Sub(dip).Mul(e.Size * fx.dice.Between(1.1, 2)),
			size:     e.Size * fx.dice.Between(0.14, 0.26),
			life:     lifeSeconds * fx.dice.Between(0.7, 1),
			tint:     fx.dustColorAt(at).Fade(0.75),
		})
	}
}
