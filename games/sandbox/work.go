package sandbox

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/input"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	reach       = 6 // metres
	repeatTicks = 14
)

var up = world.Pos{Y: 1}

func centre(p world.Pos) mgl64.Vec3 { return physics.Corner(p).Add(mgl64.Vec3{0.5, 0.5, 0.5}) }

// work digs, builds or picks at the block that the player aims at.
func (r *rules) work(in *input.State, keys *keys) {
	r.wait = max(r.wait-1, 0)
	due := func(b input.Binding) bool { return in.Pressed(b) || r.wait == 0 && in.Held(b) }
	dig, build, pick := due(keys.Dig), due(keys.Build), in.Pressed(keys.Pick)
	if !dig && !build && !pick {
		return
	}
	r.wait = repeatTicks
	from, direction := r.player.eye()
	hit, ok := physics.Cast(r.world, from, direction, reach)
	switch {
	case !ok:
		r.emit(event{kind: refused})
	case dig:
		r.dig(hit.Block)
	case build:
		if !r.build(hit) {
			r.emit(event{kind: refused})
		}
	default:
		if i := r.pack.find(r.world.At(hit.Block)); i >= 0 {
			r.pack.selected = i
		}
	}
}

// dig takes a block into the pack, along with any plant or torch that stood on it.
func (r *rules) dig(at world.Pos) {
	m := r.world.At(at)
	r.pack.add(m, 1)
	r.emit(event{kind: dug, at: centre(at), material: m})
	r.world.Set(at, r.inflow(at), 0)
	if above, _ := r.world.Block(at.Add(up)); above.Class == world.Shaped && !above.Solid && r.content.Palette.Block(m).Solid {
		r.dig(at.Add(up))
	}
}

// inflow returns the liquid that fills a hole at once from above or beside, or air.
func (r *rules) inflow(at world.Pos) world.Material {
	for f := range world.Faces {
		if m := r.world.At(at.Add(f.Normal())); f != world.NegY && r.content.Palette.Block(m).Liquid {
			return m
		}
	}
	return world.Air
}

// build places the held block against the aimed one, and reports whether it could.
func (r *rules) build(hit physics.Hit) bool {
	m := r.pack.held()
	block, at := r.content.Palette.Block(m), hit.Block
	if aimed, _ := r.world.Block(at); aimed.Shape != world.Cross { // a plant makes way
		at = at.Add(hit.Face.Normal())
	}
	var state world.State
	if block.Shape == world.Slab && at != hit.Block && hit.Point[1]-float64(at.Y) > 0.5 {
		state = world.Upper
	}
	old := r.world.At(at)
	there := r.content.Palette.Block(old)
	switch {
	case m == world.Air || m == old:
		return false
	case old != world.Air && !there.Liquid && there.Shape != world.Cross:
		return false
	case block.Solid && physics.BoxOf(at, block.ShapeIn(state)).Overlaps(r.player.box()):
		return false
	case block.Class == world.Shaped && !block.Solid && (there.Liquid || !r.supported(at)):
		return false
	}
	if there.Shape == world.Cross {
		r.pack.add(old, 1)
	}
	r.pack.useOne()
	r.world.Set(at, m, state)
	r.emit(event{kind: built, at: centre(at), material: m})
	return true
}

// supported reports whether a block touches something to stand on or hang from.
func (r *rules) supported(at world.Pos) bool {
	for f := range world.Faces {
		if b, _ := r.world.Block(at.Add(f.Normal())); b.Solid || f == world.NegY && b.Liquid {
			return true
		}
	}
	return false
}
