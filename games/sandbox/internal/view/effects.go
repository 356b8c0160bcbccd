package view

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
)

const maxChips, maxWisps = 600, 400

// burst is how some chips or wisps start out.
type burst struct {
	count               int
	spread, speed, size float64 // in metres
}

// chip is a crumb of a block, or a drop of water.
type chip struct {
	before, at, velocity mgl64.Vec3
	color                draw.Color
	size, life           float64 // metres, and seconds left
	spin                 mgl32.Vec3
}

// vapour is a kind of wisp.
type vapour struct {
	form       draw.Form
	from, to   draw.Color
	life, lift float64 // seconds, and metres a second squared
	growth     float64 // how many times larger it ends
	additive   bool
}

var (
	spark   = &vapour{draw.Spot, lit(0xffe8a0, 6), lit(0xff6020, 2), 0.35, -14, 0.5, true}
	ember   = &vapour{draw.Spot, lit(0xffb040, 5), lit(0xff4010, 2), 1.3, 1.4, 0.4, true}
	seal    = &vapour{draw.Spot, lit(0xff7018, 1.6), lit(0xff2004, 1), 0.7, 0.5, 0.6, true}
	glitter = &vapour{draw.Glare, lit(0xfff0b0, 3), lit(0xffc050, 2), 1.3, 0.6, 0.3, true}
	flame   = &vapour{draw.Puff, lit(0xffc050, 3), lit(0xe03008, 1.2), 0.55, 17, 2.2, true}
	smoke   = &vapour{draw.Puff, lit(0x706860, 1).Fade(0.3), lit(0x909098, 1).Fade(0.16), 3, 0.9, 4.5, false}
	steam   = &vapour{draw.Puff, lit(0xe8f0f8, 0.8).Fade(0.5), lit(0xe8f0f8, 0.8).Fade(0.2), 1.2, 2.5, 3, false}
	bubble  = &vapour{draw.Bubble, lit(0xc0f0ff, 0.8).Fade(0.7), lit(0xc0f0ff, 0.8).Fade(0.5), 0.9, 2.5, 1.5, false}
)

// wisp is a spark or a puff, which meets nothing.
type wisp struct {
	*vapour
	at, velocity    mgl64.Vec3
	size, age, luck float64
}

// effects is the debris that events leave behind.
type effects struct {
	chips []chip
	wisps []wisp
	dice  dice.Dice
	art   *art.Art
}

func (fx *effects) signed() float64 { return fx.dice.Between(-1, 1) }

func (fx *effects) chip(b burst, from mgl64.Vec3, color draw.Color) {
	for range min(b.count, maxChips-len(fx.chips)) {
		out := mgl64.Vec3{fx.signed(), fx.signed(), fx.signed()}
		at := from.Add(out.Mul(b.spread))
		fx.chips = append(fx.chips, chip{
			before: at, at: at, velocity: out.Add(mgl64.Vec3{0, 1.2, 0}).Mul(b.speed), color: color.Scale(float32(1 + 0.35*fx.signed())),
			size: b.size * (1 + 0.45*fx.signed()), life: 0.75 + 0.3*fx.signed(), spin: draw.Vec32(out.Mul(7)),
		})
	}
}

func (fx *effects) puff(b burst, from mgl64.Vec3, of *vapour) {
	for range min(b.count, maxWisps-len(fx.wisps)) {
		out := fx.dice.Direction().Mul(fx.dice.Between(0.4, 1))
		fx.wisps = append(fx.wisps, wisp{of, from.Add(out.Mul(b.spread)), out.Mul(b.speed), b.size * (1 + 0.4*fx.signed()), 0, fx.dice.Roll()})
	}
}

func (fx *effects) crumbs(b burst, from mgl64.Vec3, m world.Material) {
	look := fx.art.Materials().Look(m)
	b.count = (b.count + 1) / 2
	for _, color := range look.Colors[:2] {
		if look.Surface == draw.Water {
			color = color.Mix(draw.White, 0.55)
		}
		fx.chip(b, from, color)
	}
}

func (fx *effects) start(e *sim.Event, g *client.Replica) {
	eye, forward := g.Player.Body.Eye()
	before := eye.Add(forward.Mul(0.7)).Sub(mgl64.Vec3{0, 0.25, 0})
	outside := e.At.Sub(forward.Mul(0.12))
	switch e.Kind {
	case sim.BlockStruck:
		fx.crumbs(burst{6, 0.08, 1.6, 0.06}, outside, e.Material)
		if g.Content.Rules(e.Material).Substance == content.Metal {
			fx.puff(burst{4, 0.03, 4, 0.015}, outside, spark)
		}
	case sim.BlockTooHard:
		fx.puff(burst{12, 0.03, 5, 0.015}, outside, spark)
	case sim.BlockBroken:
		if g.Content.Block(e.Material).Solid {
			fx.crumbs(burst{22, 0.38, 2.2, 0.13}, e.At, e.Material)
		} else {
			fx.crumbs(burst{10, 0.25, 1.5, 0.06}, e.At, e.Material)
		}
	case sim.BlockPlaced:
		fx.crumbs(burst{10, 0.62, 1.2, 0.05}, e.At, e.Material)
	case sim.Splashed:
		fx.crumbs(burst{40, 0.5, min(e.Strength*0.4, 5), 0.07}, e.At, e.Material)
	case sim.Landed:
		if e.Strength > movement.JumpSpeed*1.2 {
			fx.crumbs(burst{14, 0.3, 2, 0.07}, e.At.Add(mgl64.Vec3{0, 0.3, 0}), e.Material)
		}
	case sim.TrapTriggered:
		fx.crumbs(burst{10, 0.2, 1.4, 0.05}, e.At.Add(mgl64.Vec3{0, 0.25, 0}), e.Material)
	case sim.Chewed:
		fx.chip(burst{5, 0.06, 0.8, 0.025}, before, fx.art.MainColor(e.Stack))
	case sim.ItemBroke:
		fx.chip(burst{16, 0.12, 1.8, 0.045}, before, fx.art.MainColor(e.Stack))
	case sim.Found, sim.StationUpgraded:
		fx.puff(burst{36, 0.8, 1.6, 0.12}, e.At.Add(mgl64.Vec3{0, 0.4, 0}), glitter)
	}
}

func (fx *effects) flow(e live.Event) {
	switch e.Kind {
	case live.Hardened:
		fx.puff(burst{5, 0.4, 0.6, 0.25}, physics.CentreOf(e.At).Add(mgl64.Vec3{0, 0.6, 0}), steam)
	case live.Landed, live.Swept:
		fx.crumbs(burst{6, 0.6, 1.3, 0.07}, physics.CentreOf(e.At), e.Material)
	}
}

// ringOfFire adds a tick's embers to the ring that turns about a sealed hoard.
func (fx *effects) ringOfFire(middle mgl64.Vec3, tick int64) {
	const radius, radiansATick = 0.8, 0.11
	sin, cos := math.Sincos(radiansATick * float64(tick))
	out := mgl64.Vec3{radius * cos, 0, radius * sin}
	fx.puff(burst{1, 0.02, 0.05, 0.035}, middle.Add(out), seal)
	fx.puff(burst{1, 0.02, 0.05, 0.035}, middle.Sub(out), seal)
}

// smoulder keeps up what goes on: fires, traps, and the player's breath and burning.
func (fx *effects) smoulder(g *client.Replica) {
	for i, at := range g.Player.Near.Sources {
		role := g.Content.Rules(g.Blocks.At(at)).Role
		beat := g.Clock.Ticks + int64(7*i)
		if role == content.Campfire && beat%9 == 0 {
			fx.puff(burst{1, 0.2, 0.6, 0.02}, physics.CentreOf(at), ember)
		}
		if (role == content.Campfire || role == content.Station) && beat%26 == 0 {
			fx.puff(burst{1, 0.1, 0.2, 0.14}, physics.CentreOf(at).Add(mgl64.Vec3{0, 0.6, 0}), smoke)
		}
	}
	for _, at := range g.Player.Near.SealedHoards {
		fx.ringOfFire(physics.CentreOf(at), g.Clock.Ticks)
	}
	for _, fuse := range g.Fuses {
		if fuse.Flaming() {
			fx.puff(burst{2, 0.25, 1.4, 0.22}, physics.CentreOf(fuse.At).Add(mgl64.Vec3{0, 0.7, 0}), flame)
		}
	}
	eye, forward := g.Player.Body.Eye()
	if g.Player.Vitals.BurningTicks > 0 && g.Clock.Ticks%3 == 0 {
		fx.puff(burst{1, 0.45, 0.3, 0.07}, eye.Add(forward.Mul(0.7)).Sub(mgl64.Vec3{0, 0.9, 0}), flame)
	}
	if g.Player.Vitals.Breath < 1 && g.Clock.Ticks%80 == 0 && g.Terrain.LiquidAt(g.Player.Body.Above(2.4)) != world.Air {
		fx.puff(burst{5, 0.15, 0.4, 0.025}, eye.Add(forward.Mul(0.6)).Sub(mgl64.Vec3{0, 0.3, 0}), bubble)
	}
}

func (fx *effects) tick(blocks physics.Blocks) {
	const bounce, friction = 0.3, 0.6
	for i := range fx.chips {
		c := &fx.chips[i]
		c.velocity[1] -= 0.7 * movement.Gravity * dt
		by := c.velocity.Mul(dt)
		half := mgl64.Vec3{1, 1, 1}.Mul(c.size / 2)
		moved := physics.Box{Min: c.at.Sub(half), Max: c.at.Add(half)}.Slide(blocks, by)
		for a := range by {
			if moved[a] != by[a] {
				c.velocity = c.velocity.Mul(friction)
				c.velocity[a] *= -bounce / friction
			}
		}
		c.before, c.at, c.life = c.at, c.at.Add(moved), c.life-dt
	}
	fx.chips = slices.DeleteFunc(fx.chips, func(c chip) bool { return c.life <= 0 })
	for i := range fx.wisps {
		w := &fx.wisps[i]
		w.velocity = w.velocity.Mul(1 - dt).Add(mgl64.Vec3{0, w.lift * dt, 0})
		w.at = w.at.Add(w.velocity.Mul(dt))
		w.age = w.age + dt/w.life
	}
	fx.wisps = slices.DeleteFunc(fx.wisps, func(w wisp) bool { return w.age >= 1 })
}

func (fx *effects) draw(f *draw.Frame, blend float64, light draw.Exposure) {
	for _, c := range fx.chips {
		life := c.life + (1-blend)*dt
		turn := c.spin.Mul(float32(life * life))
		f.Instances = append(f.Instances, draw.Instance{Model: draw.Cube, Tint: c.color, Exposure: light, Transform: draw.Transform{
			Position: c.before.Add(c.at.Sub(c.before).Mul(blend)), Scale: even(c.size * min(life*4, 1)),
			Rotation: mgl32.AnglesToQuat(turn[0], turn[1], turn[2], mgl32.XYZ),
		}})
	}
	ambient := 0.06 + (1-light.Shade)*min(2.5*f.Light.Above.G, 1) + 0.15*light.Lamps[0]
	for _, form := range [...]draw.Form{draw.Puff, draw.Bubble, draw.Spot, draw.Glare} {
		for _, w := range fx.wisps {
			if w.form != form {
				continue
			}
			color := w.from.Mix(w.to, float32(w.age)).Fade(float32(ease.Smooth(0, 0.1, w.age) * ease.Smooth(1, 0.5, w.age)))
			if !w.additive {
				color = color.Scale(ambient)
			}
			f.Particles = append(f.Particles, draw.Particle{
				Form: form, Position: w.at.Sub(w.velocity.Mul((1 - blend) * dt)), Radius: float32(w.size * ease.Mix(1, w.growth, w.age)),
				Color: color, Soft: 0.5 * ease.If[float32](form == draw.Puff), Additive: w.additive, Luck: float32(w.luck), Turn: float32(6 * w.luck),
			})
		}
	}
}
