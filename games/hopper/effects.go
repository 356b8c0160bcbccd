package hopper

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/internal/particles"
	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

// burst is a kind of effect. Its lengths are in cells and its times in seconds.
type burst struct {
	count         int
	out, up       float64 // the fastest that its bits leave, sideways and upwards
	gravity, drag float64
	size, life    float64
	flat          bool // its bits are flakes that flutter
	glow          float32
}

var (
	dust     = burst{count: 7, out: 2.8, up: 0.9, drag: 7, size: 0.12, life: 0.35, glow: 0.4}
	droplets = burst{count: 8, out: 1.6, up: 2.2, gravity: 14, size: 0.07, life: 0.4}
	splash   = burst{count: 40, out: 1.7, up: 6.5, gravity: 15, size: 0.15, life: 0.9, glow: 0.6}
	ripple   = burst{count: 22, out: 2.4, drag: 3, size: 0.13, life: 0.9, glow: 0.6}
	bubble   = burst{count: 1, out: 0.8, up: 1.2, drag: 3, size: 0.11, life: 0.5, glow: 0.6}
	feathers = burst{count: 26, out: 4.5, up: 7, gravity: 3, drag: 3.6, size: 0.17, life: 2.2, flat: true}
	sparkle  = burst{count: 14, out: 3, up: 4, gravity: 4, drag: 4, size: 0.1, life: 0.55, glow: 0.8}
	confetti = burst{count: 16, out: 4.5, up: 10, gravity: 4, drag: 3, size: 0.14, life: 1.9, flat: true, glow: 0.5}
)

// speck is the look of a bit of dust, a drop or a feather.
type speck struct {
	*burst
	color draw.Color
	floor float64 // the height that it started from
}

// bit is one of those. Its place is a column, a height and a row.
type bit = particles.Particle[speck]

// effects is the bits that events leave behind.
type effects struct {
	bits particles.List[speck]
	dice dice.Dice
}

func (fx *effects) start(b *burst, at mgl64.Vec3, color draw.Color) {
	d := &fx.dice
	for n := range b.count {
		sin, cos := math.Sincos(2 * math.Pi * (float64(n) + d.Roll()) / float64(b.count))
		out := b.out * d.Between(0.4+0.5*ease.If[float64](b.up < 1), 1)
		fx.bits.Add(bit{
			At: at.Add(mgl64.Vec3{cos, 0, sin}.Mul(0.18)), Velocity: mgl64.Vec3{cos * out, b.up * d.Between(0.35, 1), sin * out},
			Look: speck{b, color.Scale(float32(d.Between(0.85, 1.1))), at[1]}, Life: b.life * d.Between(0.7, 1), Luck: d.Roll(),
		})
	}
}

func (fx *effects) tick() {
	fx.bits.Tick(games.Tick, func(b *bit) {
		b.Velocity[1] -= b.Look.gravity * games.Tick
		b.Velocity = b.Velocity.Mul(math.Exp(-b.Look.drag * games.Tick))
		if b.Look.flat {
			b.At[0] += 0.01 * math.Sin(7*b.Left()+20*b.Luck)
		}
		if b.At[1] < b.Look.floor-0.2 {
			b.Life = 0
		}
	})
}

func (fx *effects) draw(f *draw.Frame, blend float64) {
	for i := range fx.bits {
		b := &fx.bits[i]
		at := b.Place(blend)
		size := b.Look.size * (0.7 + 0.6*b.Luck) * min(b.Left()/b.Look.life*3, 1)
		in := block(f, draw.Cube, place(at[0], at[1], at[2]), sized(size, size, size), b.Look.color)
		in.Glow = b.Look.glow
		if b.Look.flat {
			in.Transform.Scale[1], in.Transform.Scale[2] = in.Transform.Scale[1]*0.2, in.Transform.Scale[2]*0.6
			in.Transform.Rotation = mgl32.AnglesToQuat(float32(5*b.Left()*b.Luck), float32(20*b.Luck+3*b.Left()), 0, mgl32.YXZ)
		}
	}
}

// react starts the effects of what has just happened.
func (v *view) react() {
	p := &v.now
	fx := &v.effects
	foam := v.looks.color("water").Mix(draw.White, 0.6)
	feet := mgl64.Vec3{p.x, p.y, p.z}
	afloat := mgl64.Vec3{p.x, 0, p.z}
	if r := v.at(v.hopper.row); v.events&landed != 0 && r.ground.wet() {
		fx.start(&droplets, feet, foam)
	} else if v.events&landed != 0 {
		fx.start(&dust, feet, v.looks.color("cream").Scale(0.8))
	}
	for slot, i := range v.emptied {
		if v.coinsSeen[slot] != i {
			fx.start(&sparkle, mgl64.Vec3{float64(v.at(i).prizeAt), 0.5, float64(i)}, v.looks.color("gold"))
		}
	}
	v.coinsSeen = v.emptied
	if v.events&empowered != 0 {
		fx.start(&confetti, feet, v.looks.color(powerColors[v.at(v.hopper.row).prize]))
	}
	if v.events&saved != 0 {
		fx.start(&splash, feet, v.looks.color("cyan"))
		p.shake = 0.1
	}
	if v.events&scored != 0 && v.toBeat > 0 && v.score == v.toBeat+1 {
		for _, paint := range v.looks.paints {
			fx.start(&confetti, feet, paint)
		}
	}
	switch coat := v.looks.color(characters[v.cast].name); {
	case v.fate == drowned && v.dead == 0 || v.fate == swept && v.dead == 36:
		fx.start(&splash, afloat, foam)
		fx.start(&ripple, afloat, foam)
		p.shake = 0.04
	case v.fate == drowned && v.dead%7 == 0 && v.dead < 150:
		fx.start(&bubble, afloat, foam)
	case v.events&died == 0 || v.fate == swept:
	case v.fate == railroaded:
		fx.start(&feathers, feet, coat)
		fx.start(&sparkle, feet, v.looks.color("yellow"))
		fallthrough
	default:
		fx.start(&feathers, feet, coat)
		p.shake = 0.16
		p.flash = 0.35 * ease.If[float64](v.fate != snatched)
	}
}
