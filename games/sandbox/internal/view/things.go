package view

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// exposureAt returns the light at a point near the player.
func (v *View) exposureAt(at mgl64.Vec3) draw.Exposure {
	if light, known := v.stream.Light(physics.BlockAt(at)); known {
		return exposureOf(light)
	}
	return v.exposure()
}

// drawDrops draws each turning and bobbing. A larger stack is two or three of its item.
func (v *View) drawDrops(f *draw.Frame, blend float64) {
	const sight, most = 28, 256 // metres, and drops
	drawn := 0
	for _, d := range slices.Backward(v.Drops) {
		at := d.At.Sub(d.Velocity.Mul((1 - blend) * dt))
		away := at.Sub(f.Camera.Eye).Len()
		if d.HiddenTicks > 0 || away > sight || drawn == most {
			continue
		}
		drawn++
		size, phase := 0.5, f.Time*1.5+float64(d.Stack.Item.Index+1)
		if it := d.Stack.Item; it.Icon.Sprite == "" && v.Content.Block(it.Block).Solid {
			size = 0.26
		}
		size *= ease.Smooth(0.5, 1.4, away) * ease.Smooth(sight, sight-4, away)
		p := art.Placement{Light: v.exposureAt(at), Transform: draw.Transform{Rotation: about(yAxis, phase), Scale: even(max(size, 0.01))}}
		for n := range min(d.Stack.Count, 2+d.Stack.Count/8, 3) {
			p.Position, p.Pivot = at.Add(mgl64.Vec3{0, 0.13 + 0.05*math.Sin(phase*1.7), 0}), mgl32.Vec3{0.2, -0.14, 0.2}.Mul(float32(n))
			v.models.DrawItem(f, d.Stack, p)
		}
	}
}

// drawBeacon draws a shaft of light that can be seen from any distance.
func drawBeacon(f *draw.Frame, foot mgl64.Vec3, color draw.Color) {
	away := foot.Sub(f.Camera.Eye).Len()
	f.Particles = append(f.Particles, draw.Particle{
		Form: draw.Streak, Position: foot, Tail: mgl32.Vec3{0, float32(30 + away/3), 0}, Radius: float32(0.1 + away/260),
		Color: color.Scale(2).Fade(0.75), Soft: 1, Additive: true,
	})
}

// drawPacks draws each fallen pack under a shaft of light.
func (v *View) drawPacks(f *draw.Frame) {
	for _, at := range v.Player.LostPacks {
		middle := physics.CentreOf(at).Add(mgl64.Vec3{0, 0.06 * math.Sin(f.Time*2), 0})
		drawBeacon(f, middle.Add(mgl64.Vec3{0, 0.5, 0}), draw.Hex(0xffb050))
		if middle.Sub(f.Camera.Eye).Len() < 64 {
			v.models.DrawSymbol(f, art.LostPackSymbol, art.Placement{
				Transform: draw.Transform{Position: middle, Rotation: about(yAxis, f.Time), Scale: mgl32.Vec3{1, 1, 3}}, Light: draw.Exposure{Lamps: even(0.8)},
			})
		}
	}
}

// drawUpdrafts draws the rising air over wind stones, and about a glider that rides it.
func (v *View) drawUpdrafts(f *draw.Frame) {
	lift := v.Player.Body.Updraft
	if lift.Height > 0 {
		drawUpdraft(f, lift)
	}
	for _, at := range v.Player.Near.Sources {
		if l := v.Terrain.UpdraftFrom(at); l.Height > 100 && l != lift {
			drawUpdraft(f, l)
		}
	}
}

func drawUpdraft(f *draw.Frame, l movement.Updraft) {
	const streaks, span = 48, 60.0 // metres about the eye's height
	base := physics.CentreOf(l.From)
	for i := range streaks {
		luck := float64(i) * 0.618034
		offset := math.Mod(luck*7*span+f.Time*l.Speed*(0.5+0.3*float64(i%4))-f.Camera.Eye[1]+base[1], span)
		offset -= span * (math.Floor(offset/span) + 0.5)
		height := f.Camera.Eye[1] - base[1] + offset
		sin, cos := math.Sincos(luck*2*math.Pi + f.Time*0.6)
		radius := l.Radius * (0.3 + 0.1*float64(i%7))
		if fade := ease.Smooth(0, 3, height) * ease.Smooth(l.Height, l.Height-8, height) * ease.Smooth(span/2, span/4, math.Abs(offset)); fade > 0 {
			f.Particles = append(f.Particles, draw.Particle{
				Form: draw.Streak, Position: base.Add(mgl64.Vec3{radius * cos, height, radius * sin}), Tail: mgl32.Vec3{0, -3, 0},
				Radius: 0.035, Color: lit(0xd8fff8, 1.2).Fade(float32(0.6 * fade)), Soft: 1,
			})
		}
	}
}

// timber is a falling tree, meshed.
type timber struct {
	*sim.FallingTree
	parts []mesh.Part
	pivot mgl32.Vec3
	age   int
}

func (v *View) newTimber(t *sim.FallingTree) timber {
	lo, hi := t.Stump, t.Stump
	for p := range t.Blocks {
		lo = world.Pos{X: min(lo.X, p.X), Y: min(lo.Y, p.Y), Z: min(lo.Z, p.Z)}
		hi = world.Pos{X: max(hi.X, p.X), Y: max(hi.Y, p.Y), Z: max(hi.Z, p.Z)}
	}
	parts := v.models.MeshBlocks(int(hi.X-lo.X+1), int(hi.Y-lo.Y+1), int(hi.Z-lo.Z+1), func(x, y, z int) world.Material {
		return t.Blocks[lo.Add(world.Pos{X: int64(x), Y: int64(y), Z: int64(z)})]
	})
	return timber{FallingTree: t, parts: parts, pivot: draw.Vec32(physics.CentreOf(t.Stump).Sub(physics.Corner(lo))).Add(mgl32.Vec3{0, 0.5, 0})}
}

// lie returns where the foot of the trunk is and how it leans, some ticks into the fall.
func (t *timber) lie(ticks float64) (foot mgl64.Vec3, lean mgl32.Quat) {
	share := ease.Clamp(ticks / sim.TreeFallTicks)
	foot = physics.CentreOf(t.Stump).Add(mgl64.Vec3{0, 0.5 - 0.6*ease.Smooth(0, 0.25, share), 0})
	return foot, about(yAxis.Cross(draw.Vec32(t.Towards)), 0.08*share+1.36*share*share*share)
}

func (v *View) tickTimbers() {
	for i := range v.timbers {
		t := &v.timbers[i]
		t.age++
		if t.age < sim.TreeFallTicks {
			continue
		}
		foot, lean := t.lie(sim.TreeFallTicks)
		share := min(260/float64(len(t.Blocks)), 1)
		for p, m := range t.Blocks {
			if v.effects.dice.Roll() < share {
				at := foot.Add(draw.Vec64(lean.Rotate(draw.Vec32(physics.Corner(p).Sub(physics.Corner(t.Stump))))))
				v.effects.chip(burst{count: 1, spread: 0.4, speed: 2.4, size: 0.42}, at, v.materials.Look(m).Colors[draw.Flank])
			}
		}
		v.now.of[tremor] = max(v.now.of[tremor], 1)
	}
	v.timbers = slices.DeleteFunc(v.timbers, func(t timber) bool { return t.age >= sim.TreeFallTicks })
}

func (v *View) drawTimbers(f *draw.Frame, blend float64) {
	for i := range v.timbers {
		t := &v.timbers[i]
		foot, lean := t.lie(float64(t.age) + blend)
		f.Volumes = append(f.Volumes, draw.Volume{Parts: t.parts, Materials: v.materials, Transform: draw.Transform{Position: foot, Pivot: t.pivot, Rotation: lean}})
	}
}
