package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// rockVapour is the glowing gas of a great blow. It lingers far longer than a fireball.
var rockVapour = &particleStyle{form: draw.Puff, growth: 3, drag: 0.55, softness: 1, additive: true, ramp: []draw.Color{
	rgba(3, 2.2, 1.2, 0), rgba(1.5, 0.6, 0.14, 1), rgba(0.8, 0.2, 0.035, 0.7), rgba(0.4, 0.06, 0.012, 0.4), rgba(0.2, 0.02, 0.005, 0),
}}

// showCataclysm shows the events of gravity and of the core.
func (fx *effects) showCataclysm(e *sim.Event) {
	switch e.Kind {
	case sim.BodiesMerged:
		fx.giantImpact(e)
	case sim.CoreErupted:
		fx.impact(e, 0.55)
	case sim.PlanetQuaked:
		fx.jolt(0.2+0.5*fx.space.Rumbling(), 0)
		fx.emitSparks(e, sparks{count: 30, speed: 6 * e.Size, steepness: 2.5, tint: flameColor})
	case sim.PlanetBurst:
		fx.planetBurst(e)
	case sim.PlanetCollapsed:
		fx.jolt(1.3, 0.3)
		fx.addLight(e.At.Add(e.Normal.Mul(0.6*e.Size)), flameColor.Scale(6), e.Size, 3)
	case sim.MoonFormed:
		fx.emit(ember, emission{at: e.At, size: 5 * e.Size, life: 0.9, tint: flameColor.Scale(0.4)})
	}
}

// giantImpact has a force of 1 for the usual moon, and is a mere impact for a much smaller body.
func (fx *effects) giantImpact(e *sim.Event) {
	const usualRadii, leastGiantForce = 0.42, 0.5
	radius := e.Size
	force := min(radius/(usualRadii*fx.space.Radius()), 1.2)
	if force < leastGiantForce {
		fx.impact(e, 1.5*force)
		return
	}
	fx.jolt(1.8*force, 0.7*force)
	fx.addLight(e.At.Add(e.Normal.Mul(1.6*radius)), rgba(12, 6, 2.2, 1), 1.3*radius, 4.5)
	fx.emit(flash, emission{at: e.At, size: 4 * radius, life: 1.1, tint: rgba(1, 0.85, 0.65, 1)})
	// A jet of vapour is squeezed out all round from between the two bodies.
	jet := flameColor.Fade(0.4)
	fx.emitRing(plasma, e, ring{count: 240 * force, radius: 0.6 * radius, speed: 3 * radius, size: 0.17 * radius, life: 2, tint: jet})
	fx.emitSparks(e, sparks{count: 200 * force, speed: 8 * radius, steepness: 0.8, tint: flameColor})
}

func (fx *effects) planetBurst(e *sim.Event) {
	radius := e.Size
	fx.jolt(2, 1.2)
	fx.addLight(e.At, rgba(12, 8, 3.5, 1), 1.3*radius, 7)
	fx.emit(flash, emission{at: e.At, size: 4 * radius, life: 1.6, tint: rgba(1, 0.85, 0.6, 1)})
	level := *e
	level.Normal = mgl64.Vec3{0.15, 1, 0.1}.Normalize()
	fire := flameColor.Mix(draw.White, 0.15).Fade(0.3)
	fx.emitRing(plasma, &level, ring{count: 380, radius: radius, speed: 2.2 * radius, size: 0.09 * radius, life: 4, tint: fire})
	for range fx.rollCount(110) {
		up := fx.dice.Direction()
		fx.emit(rockVapour, emission{
			at:       e.At.Add(up.Mul(0.9 * radius)),
			velocity: up.Mul(radius * fx.dice.Between(0.3, 0.9)),
			size:     radius * fx.dice.Between(0.08, 0.16),
			life:     fx.dice.Between(3, 6),
			tint:     draw.White.Fade(0.25),
		})
	}
}

// showUpheavals adds a step's particles for what is going on: curtains of melt, fronts of magma, and eruptions.
func (fx *effects) showUpheavals() {
	fx.showFreshMelt()
	for _, p := range fx.space.Pieces {
		fx.showMagmaFront(p)
	}
	for i := range fx.space.Vents {
		fx.showVent(&fx.space.Vents[i])
	}
}

// showFreshMelt sends vapour up with a few of the drops that have just been thrown, so that a spray of them has a body.
func (fx *effects) showFreshMelt() {
	const puffsPerCap, mostPuffs = 700, 7
	debris := fx.space.Debris
	fresh := 0
	for fresh < len(debris) && int(debris[len(debris)-1-fresh].BornTick) == fx.space.Ticks {
		fresh++
	}
	if fresh == 0 || fx.lowDetail {
		return
	}
	for range fx.rollCount(min(puffsPerCap*float64(fresh)/float64(fx.space.DebrisCap()), mostPuffs)) {
		if d := &debris[len(debris)-1-fx.dice.Pick(fresh)]; d.IsMelt {
			fx.emit(rockVapour, emission{
				at:       d.Position,
				velocity: d.Velocity.Mul(1.15),
				size:     fx.space.Radius() * fx.dice.Between(0.04, 0.09),
				life:     fx.dice.Between(2.5, 5.5),
				tint:     draw.White.Fade(0.33),
			})
		}
	}
}

// showMagmaFront raises a wall of fire where a large piece's magma is spreading over its ground.
func (fx *effects) showMagmaFront(p *sim.Piece) {
	const leastRadii, firesPerStep = 0.5, 3.5
	centre, reach, spreading := p.MagmaFront()
	if !spreading || p.RoundRadius() < leastRadii*fx.space.Radius() {
		return
	}
	radius := p.RoundRadius()
	axis := centre.Sub(p.Position)
	if axis.Len() < 0.5*radius {
		return
	}
	// The front is where the two spheres meet.
	cosine := (radius*radius + axis.LenSqr() - reach*reach) / (2 * radius * axis.Len())
	if math.Abs(cosine) >= 1 {
		return
	}
	sine := math.Sqrt(1 - cosine*cosine)
	axis = axis.Normalize()
	for range fx.rollCount(firesPerStep * sine) {
		aside := fx.rollTangent(axis)
		up := axis.Mul(cosine).Add(aside.Mul(sine))
		ground := fx.space.Raycast(p.Position.Add(up.Mul(1.15*radius)), up.Mul(-1), 0.3*radius)
		if ground.Piece != p {
			continue
		}
		onward := aside.Mul(cosine).Sub(axis.Mul(sine))
		fx.emit(fireball, emission{
			at:       ground.At,
			velocity: p.Velocity.Add(up.Mul(radius * fx.dice.Between(0.05, 0.25))).Add(onward.Mul(0.4 * radius)),
			size:     radius * fx.dice.Between(0.025, 0.05),
			life:     fx.dice.Between(0.7, 1.3),
			tint:     draw.White.Fade(0.7),
		})
	}
}

func (fx *effects) showVent(vent *sim.Vent) {
	at, direction := vent.Mouth()
	force := vent.Force()
	radius := fx.space.Radius()
	fx.jolt(0.12*force, 0)
	for range fx.rollCount(0.9 * force) {
		fx.emit(fireball, emission{
			at:       at,
			velocity: direction.Add(fx.dice.Direction().Mul(0.3)).Mul(radius * force * fx.dice.Between(0.4, 1.5)),
			size:     radius * fx.dice.Between(0.025, 0.055),
			life:     fx.dice.Between(0.9, 1.9),
			tint:     draw.White.Fade(0.8),
		})
	}
	mouth := sim.Event{At: at, Normal: direction}
	fx.emitSparks(&mouth, sparks{count: 1.2 * force, speed: 2 * radius * force, steepness: 3, tint: flameColor})
}

// drawMoltenLight lets vents, and a planet that is an ocean of magma, light what is round them.
func (v *view) drawMoltenLight(f *draw.Frame) {
	if v.lowDetail() {
		return
	}
	space := v.space
	for i := range space.Vents {
		at, direction := space.Vents[i].Mouth()
		f.Flashes = append(f.Flashes, draw.Flash{
			Position: at.Add(direction.Mul(0.2 * space.Radius())),
			Color:    flameColor.Scale(float32(3 * space.Vents[i].Force())),
			Reach:    float32(0.25 * space.Radius()),
		})
	}
	if len(space.Pieces) == 0 {
		return
	}
	planet := space.Pieces[0]
	if glow := planet.MagmaGlow(); glow > 0 {
		color := rgba(1.8, 0.5, 0.1, 1).Scale(float32(glow * glow))
		f.Flashes = append(f.Flashes, draw.Flash{Position: planet.Position, Color: color, Reach: float32(2 * planet.RoundRadius())})
	}
}
