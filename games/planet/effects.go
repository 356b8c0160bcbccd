package planet

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/internal/particles"
	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

// style is a kind of mote.
type style struct {
	form     draw.Form
	ramp     []draw.Color // over its life
	grows    float64      // its last size, as a multiple of its first
	drag     float64      // the share of its speed that it loses in a second
	soft     float32
	additive bool
	blinding bool
}

func rgba(r, g, b, a float32) draw.Color { return draw.Color{R: r, G: g, B: b, A: a} }

var (
	fireball = &style{form: draw.Puff, grows: 2.3, drag: 1.9, soft: 0.15, ramp: []draw.Color{
		rgba(9, 7, 4, 1), rgba(4, 1.8, 0.35, 1), rgba(1.9, 0.45, 0.05, 1), rgba(0.5, 0.08, 0.015, 0.95), rgba(0.08, 0.035, 0.025, 0.8), rgba(0.04, 0.035, 0.035, 0.45), rgba(0.04, 0.04, 0.04, 0),
	}}
	dust   = &style{form: draw.Puff, grows: 2.8, drag: 1.3, soft: 0.6, ramp: []draw.Color{rgba(2, 1.3, 0.8, 0), rgba(1.2, 1, 0.9, 0.7), rgba(1, 1, 1, 0.5), rgba(1, 1, 1, 0.28), rgba(1, 1, 1, 0.1), rgba(1, 1, 1, 0)}}
	plasma = &style{form: draw.Puff, grows: 2.2, drag: 0.9, soft: 1, additive: true, ramp: []draw.Color{rgba(3, 3, 3, 0), rgba(2.2, 2, 2, 1), rgba(1.2, 0.8, 0.9, 0.7), rgba(0.7, 0.3, 0.5, 0.35), rgba(0.4, 0.1, 0.3, 0)}}
	stream = &style{form: draw.Puff, grows: 1.25, soft: 1, additive: true, ramp: []draw.Color{rgba(1.4, 1.4, 1.4, 0), rgba(1.3, 1.2, 1.1, 1), rgba(1.1, 0.9, 0.7, 1), rgba(1, 0.7, 0.5, 1), rgba(0.9, 0.4, 0.3, 0)}}
	spark  = &style{form: draw.Streak, grows: 0.5, drag: 1.4, soft: 1, additive: true, ramp: []draw.Color{rgba(7, 7, 7, 1), rgba(3.5, 2.8, 2.4, 1), rgba(1.6, 0.9, 0.7, 0.8), rgba(0.8, 0.3, 0.2, 0)}}
	wisp   = &style{form: draw.Streak, grows: 1, soft: 1, additive: true, ramp: []draw.Color{rgba(1, 1, 1, 0), rgba(1.5, 1.5, 1.5, 1), rgba(2.5, 2.5, 2.5, 1), rgba(3, 3, 3, 0)}}
	flash  = &style{form: draw.Glare, grows: 1.25, additive: true, blinding: true, ramp: []draw.Color{rgba(60, 60, 60, 1), rgba(12, 11, 9, 1), rgba(4, 3, 2, 1), rgba(1.8, 1.1, 0.6, 1), rgba(0.9, 0.4, 0.2, 1), rgba(0.5, 0.2, 0.1, 0)}}
	ember  = &style{form: draw.Glare, grows: 1.4, soft: 1, additive: true, ramp: []draw.Color{rgba(16, 14, 12, 1), rgba(6, 3.5, 2, 1), rgba(2, 0.7, 0.3, 0)}}
	bubble = &style{form: draw.Bubble, grows: 14, soft: 0.55, additive: true, ramp: []draw.Color{rgba(5, 5, 5, 1), rgba(1.5, 1.5, 1.5, 0.8), rgba(0.6, 0.6, 0.6, 0.5), rgba(0.3, 0.3, 0.3, 0)}}
)

// mote is the look of a puff, a spark or a glare.
type mote struct {
	*style
	size float64 // units
	tint draw.Color
}

// effects is what events leave behind.
type effects struct {
	motes        particles.List[mote]
	glows        particles.List[draw.Flash] // lights that fade
	shake, glare float64
	sparing      bool // each pixel is dear, so there are fewer motes
	dice         dice.Dice
	byForm       [draw.Streak + 1][]draw.Particle
}

// many returns how many of something to make, of the number that looks best.
func (fx *effects) many(n float64) int {
	if fx.sparing {
		n *= 0.2
	}
	return int(n + fx.dice.Roll())
}

func (fx *effects) emit(s *style, at, velocity mgl64.Vec3, size, life float64, tint draw.Color) {
	fx.motes.Add(particles.Particle[mote]{Look: mote{s, size, tint}, At: at, Velocity: velocity, Life: life, Luck: fx.dice.Roll()})
}

func (fx *effects) light(at mgl64.Vec3, color draw.Color, reach, life float64) {
	fx.glows.Add(particles.Particle[draw.Flash]{Look: draw.Flash{Position: at, Color: color, Reach: float32(reach)}, Life: life})
}

func (fx *effects) jolt(shake, glare float64) {
	fx.shake = max(fx.shake, shake)
	fx.glare = max(fx.glare, glare)
}

func (fx *effects) tick() {
	fx.motes.Tick(games.Tick, func(m *particles.Particle[mote]) { m.Velocity = m.Velocity.Mul(1 - m.Look.drag*games.Tick) })
	fx.glows.Tick(games.Tick, nil)
}

// add draws a particle in this frame alone.
func (fx *effects) add(p draw.Particle) { fx.byForm[p.Form] = append(fx.byForm[p.Form], p) }

func (fx *effects) draw(f *draw.Frame, blend float64, gentle bool) {
	ago := (1 - blend) * games.Tick
	for i := range fx.motes {
		flying := &fx.motes[i]
		m := &flying.Look
		luck := float32(flying.Luck)
		t := ease.Clamp((flying.Age - ago) / flying.Life)
		along := t * float64(len(m.ramp)-1)
		step := min(int(along), len(m.ramp)-2)
		size := float32(m.size * ease.Mix(1, m.grows, ease.Out(t)))
		p := draw.Particle{
			Form: m.form, Position: flying.Place(blend), Radius: size, Color: m.ramp[step].Mix(m.ramp[step+1], float32(along)-float32(step)).Times(m.tint),
			Soft: m.soft, Additive: m.additive, Luck: luck, Forward: 0.6 * size,
		}
		switch m.form {
		case draw.Puff:
			p.Turn = 2*math.Pi*luck + float32(t)*(luck-0.5)*2
		case draw.Streak:
			p.Tail = draw.Vec32(flying.Velocity.Mul(-min(flying.Age+0.01, 0.14)))
		case draw.Glare:
			p.Forward = min(size, 140)
			if m.blinding && gentle {
				p.Color = p.Color.Fade(0.1 * float32(ease.Smooth(0, 0.3, t)))
				p.Radius = size * 0.6
			}
			if fx.sparing {
				p.Radius = min(p.Radius, 330)
			}
		default:
		}
		fx.add(p)
	}
	for form := range fx.byForm {
		f.Particles = append(f.Particles, fx.byForm[form]...)
		fx.byForm[form] = fx.byForm[form][:0]
	}
	for _, glow := range fx.glows {
		g := glow.Look
		left := float32(1 - ease.Clamp((glow.Age-ago)/glow.Life))
		g.Color = g.Color.Scale(left * left * left)
		if gentle {
			g.Color = g.Color.Scale(0.4 * ease.Smooth(1, 0.8, left))
		}
		f.Flashes = append(f.Flashes, g)
	}
	weight := func(l *draw.Flash) float32 { return (l.Color.R + l.Color.G + l.Color.B) * (l.Reach + 4*l.Radius) }
	slices.SortFunc(f.Flashes, func(a, b draw.Flash) int { return cmp.Compare(weight(&b), weight(&a)) })
	if fx.sparing {
		f.Flashes = f.Flashes[:min(len(f.Flashes), 2)]
	}
}
