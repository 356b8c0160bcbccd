package penalty

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/internal/particles"
	"voxelcade/games/kit/ease"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/games/penalty/internal/stadium"
	"voxelcade/render/draw"
)

// particleLook describes a bit of turf, a piece of confetti or a spark.
type particleLook struct {
	color         draw.Color
	sizeMetres    float64
	dragPerSecond float64
	isSpark       bool
}

type particle = particles.Particle[particleLook]

// restingHeight is where particles lie on the grass.
const restingHeight = 0.02

// effects is the particles that events leave behind.
type effects struct {
	particles particles.List[particleLook]
	dice      dice.Dice
	// previous is what was shown in the tick before, so that a replay throws up turf as the kick did.
	previous snapshot
	// density is the share of a full burst that is thrown.
	density float64
}

func (e *effects) tick(v *view, seconds float64) {
	const quickPipelineDensity = 0.28
	m := v.match
	e.particles.Tick(seconds, func(p *particle) { blowAndDrop(p, m.kick.Air.Wind, seconds) })
	matchBegins := m.justSetUp && m.kicksTaken() == 0
	replayBegins := m.phase == replaying && m.phaseTicks == 0
	if matchBegins || replayBegins {
		e.particles.Clear()
	}

	e.density = 1
	if v.quickPipeline() {
		e.density = quickPipelineDensity
	}
	if !v.resting {
		e.throwTurf(&v.current)
		e.throwImpactSparks(m, v.current.ball.Position)
		if m.phase == reacting && m.scored() && m.isGoodNews() {
			e.fireConfettiCannons(m.phaseTicks, &v.appearance.teams[m.kickingSide].colors)
		}
		if m.phase == ended && m.personWon() {
			e.rainConfetti(v.director.current.target, &v.appearance.teams[m.winner()].colors)
			e.launchFireworks(m.phaseTicks, v.director.current)
		}
	}
	e.previous = v.current
}

// blowAndDrop pulls a particle towards the speed of the air, and down until it lies on the grass.
func blowAndDrop(p *particle, wind mgl64.Vec3, seconds float64) {
	// What has much drag flutters, and falls as if gravity were weaker.
	const gravity, flutteringGravity, flutteringDrag = 9.81, 4, 2
	eddy := mgl64.Vec3{math.Sin(4*p.SecondsLeft() + 30*p.Random), 0, math.Cos(3*p.SecondsLeft() + 50*p.Random)}
	air := wind.Mul(0.3).Add(eddy)
	throughAir := p.Velocity.Sub(air).Mul(math.Exp(-p.Look.dragPerSecond * seconds))
	p.Velocity = air.Add(throughAir)
	p.Velocity[1] -= ease.Mix(gravity, flutteringGravity, min(p.Look.dragPerSecond/flutteringDrag, 1)) * seconds
	if p.At.Y()+p.Velocity.Y()*seconds <= restingHeight {
		p.At[1] = restingHeight
		p.Velocity = mgl64.Vec3{}
	}
}

// burst is some particles that are thrown from one place.
type burst struct {
	count        int
	at, velocity mgl64.Vec3
	// Each particle adds up to this speed, in any direction.
	spreadSpeed float64
	lifeSeconds float64
	look        particleLook
	colors      []draw.Color
}

func (e *effects) throw(b burst) {
	for range b.count {
		// The cube root spreads them evenly through a sphere.
		spread := e.dice.Direction().Mul(b.spreadSpeed * math.Cbrt(e.dice.Roll()))
		p := particle{Look: b.look, At: b.at, Velocity: b.velocity.Add(spread), Random: e.dice.Roll()}
		p.Look.color = b.colors[e.dice.Pick(len(b.colors))]
		p.Life = b.lifeSeconds * e.dice.Between(0.7, 1)
		e.particles.Add(p)
	}
}

func (e *effects) thinned(count float64) int { return int(count * e.density) }

var turfColors = []draw.Color{draw.Hex(stadium.DarkGrass), draw.Hex(stadium.LightGrass).Scale(1.4), draw.Hex(0x5c4a2c)}

// throwTurf marks the moments at which the ball is struck and the keeper lands.
func (e *effects) throwTurf(shown *snapshot) {
	const justStruckSeconds, landedHipHeight = 0.1, 0.27
	if e.previous.time < 0 && shown.time >= 0 && shown.time < justStruckSeconds {
		e.throw(burst{
			count:       e.thinned(40),
			at:          kick.Spot.Add(mgl64.Vec3{0, -0.08, 0.1}),
			velocity:    mgl64.Vec3{0, 2, -2.2},
			spreadSpeed: 1.6,
			lifeSeconds: 1,
			look:        particleLook{sizeMetres: 0.022, dragPerSecond: 0.6},
			colors:      turfColors,
		})
	}
	hips := shown.keeper.Hips
	if e.previous.keeper.Hips.Y() >= landedHipHeight && hips.Y() < landedHipHeight {
		e.throw(burst{
			count:       e.thinned(36),
			at:          mgl64.Vec3{hips.X(), 0.05, hips.Z()},
			velocity:    mgl64.Vec3{0.6 * hips.X(), 1.6, 0},
			spreadSpeed: 1.7,
			lifeSeconds: 0.9,
			look:        particleLook{sizeMetres: 0.035, dragPerSecond: 0.6},
			colors:      turfColors,
		})
	}
}

// throwImpactSparks marks a ball that hits the woodwork or the keeper hard.
func (e *effects) throwImpactSparks(m *match, ball mgl64.Vec3) {
	const leastSpeed = 5
	speed := m.kick.ContactSpeeds[kick.WoodworkContact] + m.kick.ContactSpeeds[kick.KeeperContact]
	if speed <= leastSpeed || m.phase == replaying {
		return
	}
	e.throw(burst{
		count:       14,
		at:          ball,
		spreadSpeed: 7,
		lifeSeconds: 0.3,
		look:        particleLook{sizeMetres: 0.02, dragPerSecond: 5, isSpark: true},
		colors:      []draw.Color{draw.White.Scale(2)},
	})
}

// fireConfettiCannons fires a few volleys from either side of the goal.
func (e *effects) fireConfettiCannons(ticksSinceGoal int, scorers *stadium.Team) {
	const firingTicks, ticksPerVolley, cannonX = 24, 4, 6.5
	if ticksSinceGoal >= firingTicks || ticksSinceGoal%ticksPerVolley != 0 {
		return
	}
	for _, x := range [2]float64{-cannonX, cannonX} {
		e.throw(burst{
			count:       e.thinned(55),
			at:          mgl64.Vec3{x, 0.8, -3.5},
			velocity:    mgl64.Vec3{-1.1 * x, 17, 11},
			spreadSpeed: 10,
			lifeSeconds: 4.5,
			look:        particleLook{sizeMetres: 0.11, dragPerSecond: 2.4},
			colors:      []draw.Color{scorers.Shirt, scorers.Trim, gold, scorers.Shirt},
		})
	}
}

// rainConfetti lets a few pieces fall around what the camera looks at.
func (e *effects) rainConfetti(around mgl64.Vec3, winners *stadium.Team) {
	if e.dice.Roll() >= 0.9*e.density+0.1 {
		return
	}
	e.throw(burst{
		count:       3,
		at:          around.Add(mgl64.Vec3{e.dice.Between(-5, 5), 3.5, e.dice.Between(-5, 5)}),
		spreadSpeed: 2,
		lifeSeconds: 5,
		look:        particleLook{sizeMetres: 0.06, dragPerSecond: 3.2},
		colors:      []draw.Color{winners.Shirt, winners.Trim, gold, gold},
	})
}

// launchFireworks bursts them over the roof that the camera faces.
func (e *effects) launchFireworks(ticksSinceEnd int, camera cameraPose) {
	const ticksPerFirework, distanceMetres = 32, 60
	if ticksSinceEnd%ticksPerFirework != 0 {
		return
	}
	ahead := camera.target.Sub(camera.eye).Normalize().Mul(distanceMetres)
	x := ahead.X() + e.dice.Between(-25, 25)
	y := e.dice.Between(21, 30)
	z := ahead.Z() + e.dice.Between(-15, 15)
	color := draw.Rainbow(e.dice.Roll()).Mix(draw.White, 0.15).Scale(7)
	e.throw(burst{
		count:       e.thinned(90) + 10,
		at:          camera.eye.Add(mgl64.Vec3{x, y, z}),
		spreadSpeed: 15,
		lifeSeconds: 1.5,
		look:        particleLook{sizeMetres: 0.16, dragPerSecond: 2.2, isSpark: true},
		colors:      []draw.Color{color},
	})
}

func (e *effects) draw(f *draw.Frame, blend float64) {
	for i := range e.particles {
		p := &e.particles[i]
		shrinking := min(3*p.SecondsLeft(), 1)
		size := float32(p.Look.sizeMetres * (0.7 + 0.6*p.Random) * shrinking)
		if p.Look.isSpark {
			drawSpark(f, p, p.Place(blend), size)
		} else {
			drawFlake(f, p, p.Place(blend), size)
		}
	}
}

func drawSpark(f *draw.Frame, p *particle, at mgl64.Vec3, size float32) {
	const trailSeconds = 0.16
	f.Particles = append(f.Particles, draw.Particle{
		Shape:    draw.Streak,
		Position: at,
		Tail:     draw.Vec32(p.Velocity.Mul(-trailSeconds)),
		Radius:   2 * size,
		Color:    p.Look.color,
		Soft:     1,
		Additive: true,
	})
}

// drawFlake shows turf or confetti, which tumbles in the air and lies flat on the grass.
func drawFlake(f *draw.Frame, p *particle, at mgl64.Vec3, size float32) {
	aloft := ease.Smooth(restingHeight, 0.1, at.Y())
	tumble := (5 + 6*p.Random) * p.SecondsLeft() * aloft
	transform := draw.Transform{
		Position: at,
		Rotation: mgl32.AnglesToQuat(float32(40*p.Random), float32(math.Pi/2+tumble), 0, mgl32.YXZ),
		Scale:    mgl32.Vec3{size, 0.62 * size, 0.002},
	}
	flake := draw.Instance{Model: stadium.TwoSidedQuad, Transform: transform, Tint: p.Look.color, Glow: 0.3, NoShadow: true}
	f.Instances = append(f.Instances, flake)
}
