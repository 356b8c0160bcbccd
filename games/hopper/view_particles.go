package hopper

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/internal/particles"
	"voxelcade/render/draw"
)

// burst is a kind of particle effect. Its lengths are in cells and its times in seconds.
type burst struct {
	count int
	// outSpeed and upSpeed are the fastest that its particles leave, sideways and upwards.
	outSpeed, upSpeed float64
	gravity, drag     float64
	size, life        float64
	// flutters makes the particles flat flakes that sway and spin.
	flutters bool
	glow     float32
}

var (
	dust     = burst{count: 7, outSpeed: 2.8, upSpeed: 0.9, drag: 7, size: 0.12, life: 0.35, glow: 0.4}
	droplets = burst{count: 8, outSpeed: 1.6, upSpeed: 2.2, gravity: 14, size: 0.07, life: 0.4}
	splash   = burst{count: 40, outSpeed: 1.7, upSpeed: 6.5, gravity: 15, size: 0.15, life: 0.9, glow: 0.6}
	ripple   = burst{count: 22, outSpeed: 2.4, drag: 3, size: 0.13, life: 0.9, glow: 0.6}
	bubble   = burst{count: 1, outSpeed: 0.8, upSpeed: 1.2, drag: 3, size: 0.11, life: 0.5, glow: 0.6}
	feathers = burst{count: 26, outSpeed: 4.5, upSpeed: 7, gravity: 3, drag: 3.6, size: 0.17, life: 2.2, flutters: true}
	sparkle  = burst{count: 14, outSpeed: 3, upSpeed: 4, gravity: 4, drag: 4, size: 0.1, life: 0.55, glow: 0.8}
	confetti = burst{count: 16, outSpeed: 4.5, upSpeed: 10, gravity: 4, drag: 3, size: 0.14, life: 1.9, flutters: true, glow: 0.5}
)

// slowestOutShare returns the least share of outSpeed that a particle has. A burst that stays low spreads as an even ring.
func (b *burst) slowestOutShare() float64 {
	if b.upSpeed < 1 {
		return 0.9
	}
	return 0.4
}

type particleLook struct {
	*burst
	color       draw.Color
	startHeight float64
}

// A particle's place is a column, a height and a row.
type particle = particles.Particle[particleLook]

type particleSystem struct {
	list particles.List[particleLook]
	dice dice.Dice
}

// emit starts a burst's particles evenly round a small circle.
func (ps *particleSystem) emit(b *burst, at mgl64.Vec3, color draw.Color) {
	const startRadius = 0.18
	d := &ps.dice
	for n := range b.count {
		sin, cos := math.Sincos(2 * math.Pi * (float64(n) + d.Roll()) / float64(b.count))
		outSpeed := b.outSpeed * d.Between(b.slowestOutShare(), 1)
		upSpeed := b.upSpeed * d.Between(0.35, 1)
		brightness := float32(d.Between(0.85, 1.1))
		life := b.life * d.Between(0.7, 1)
		ps.list.Add(particle{
			At:       at.Add(mgl64.Vec3{cos, 0, sin}.Mul(startRadius)),
			Velocity: mgl64.Vec3{cos * outSpeed, upSpeed, sin * outSpeed},
			Look:     particleLook{burst: b, color: color.Scale(brightness), startHeight: at[1]},
			Life:     life,
			Random:   d.Roll(),
		})
	}
}

func (ps *particleSystem) tick() {
	// A particle ends once it has fallen this many cells below where it started.
	const deepestFall = 0.2
	ps.list.Tick(dt, func(p *particle) {
		p.Velocity[1] -= p.Look.gravity * dt
		p.Velocity = p.Velocity.Mul(math.Exp(-p.Look.drag * dt))
		if p.Look.flutters {
			p.At[0] += 0.01 * math.Sin(7*p.SecondsLeft()+20*p.Random)
		}
		if p.At[1] < p.Look.startHeight-deepestFall {
			p.Life = 0
		}
	})
}

func (ps *particleSystem) draw(f *draw.Frame, blend float64) {
	for i := range ps.list {
		p := &ps.list[i]
		at := p.Place(blend)
		// A particle shrinks away in the last third of its life.
		shrink := min(p.SecondsLeft()/p.Look.life*3, 1)
		size := p.Look.size * (0.7 + 0.6*p.Random) * shrink
		cube := addShape(f, draw.Cube, worldPoint(at[0], at[1], at[2]), vec32(size, size, size), p.Look.color)
		cube.Glow = p.Look.glow
		if p.Look.flutters {
			cube.Transform.Scale[1] *= 0.2
			cube.Transform.Scale[2] *= 0.6
			yaw := float32(5 * p.SecondsLeft() * p.Random)
			pitch := float32(20*p.Random + 3*p.SecondsLeft())
			cube.Transform.Rotation = mgl32.AnglesToQuat(yaw, pitch, 0, mgl32.YXZ)
		}
	}
}
