package sim

import (
	"math"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

// The game's own bits of a block's state.
const (
	onWall    world.State = 1 << 2 // a torch
	ajar      world.State = 1 << 3 // a door
	leftHung  world.State = 1 << 4 // a door
	placed    world.State = 1 << 5 // a log, which is then part of no tree
	halfShift             = 6      // two bits that say where the other half of a bed is
)

// compass is the upright faces, clockwise from north.
var compass = [4]world.Face{world.NegZ, world.PosX, world.PosZ, world.NegX}

// facing returns the player's direction as a place in the compass.
func (p *Player) facing() int { return int(math.Round(p.Yaw/(math.Pi/2))) & 3 }

// piece is one block to be placed.
type piece struct {
	at    world.Pos
	m     world.Material
	state world.State
}

// build places a block against the aimed one, and reports whether it could.
func (g *Game) build(hit physics.Hit, m world.Material) bool {
	pieces, count := g.plan(hit, m)
	for i, p := range pieces[:count] {
		block, there := g.Content.Palette.Block(p.m), g.block(p.at)
		doubling := p.m != m && i == 0
		switch {
		case !doubling && g.World.At(p.at) != world.Air && !there.Liquid && g.role(p.at) != content.Weed:
			return false
		case g.World.At(p.at) == p.m, max(p.at.X, -p.at.X, p.at.Y, -p.at.Y, p.at.Z, -p.at.Z) > world.Limit:
			return false
		case block.Solid && g.inhabited(physics.BoxOf(p.at, block.ShapeIn(p.state))):
			return false
		case block.Class == world.Shaped && !block.Solid && there.Liquid:
			return false
		case i == 0 && !g.stands(p.m, p.at, p.state):
			return false
		}
	}
	for _, p := range pieces[:count] {
		g.World.Set(p.at, p.m, p.state)
	}
	g.useOne()
	g.swing(content.Hand)
	g.emit(Event{Kind: Built, At: Centre(pieces[0].at), Material: m})
	return true
}

// plan returns the one or two blocks that placing an item comes to.
func (g *Game) plan(hit physics.Hit, m world.Material) (pieces [2]piece, count int) {
	ground := content.Of(m)
	shape := g.Content.Palette.Block(m).Shape
	p, face := piece{at: hit.Block, m: m}, hit.Face
	_, aimed := g.World.Block(p.at)
	if ground.Doubled != "" && g.World.At(p.at) == m && (aimed == world.Slab && face == world.PosY || aimed == world.UpperSlab && face == world.NegY) {
		return [2]piece{{at: p.at, m: material(ground.Doubled)}}, 1
	}
	if g.role(p.at) == content.Weed {
		face = world.PosY
	} else {
		p.at = p.at.Add(face.Normal())
	}
	facing, upright := g.Player.facing(), face.Axis() != 1
	switch {
	case ground.Role == content.Door:
		p.state = world.Against(compass[(facing+2)&3])
		if g.role(p.at.Add(compass[(facing+1)&3].Normal())) == content.Door { // the two make a pair
			p.state |= leftHung
		}
		return [2]piece{{p.at, ground.Halves[0], p.state}, {p.at.Add(up), ground.Halves[1], p.state}}, 2
	case ground.Role == content.Bed:
		head := piece{p.at.Add(compass[facing].Normal()), ground.Halves[1], world.State((facing+2)&3) << halfShift}
		return [2]piece{{p.at, ground.Halves[0], world.State(facing) << halfShift}, head}, 2
	case ground.Role == content.Ladder && g.role(hit.Block) == content.Ladder: // it grows from the end that is looked towards
		step := up
		if g.Player.Pitch < 0 {
			step = down
		}
		for p.at = hit.Block; g.role(p.at) == content.Ladder; p.at = p.at.Add(step) {
			p.state = g.World.State(p.at)
		}
	case ground.Role == content.Ladder && upright:
		p.state = world.Against(face.Opposite())
	case ground.Role == content.Ladder:
		p.state = world.Against(compass[facing])
	case ground.Role == content.Log:
		p.state = placed
	case shape == world.Post && upright && g.block(hit.Block).Solid:
		p.state = world.Against(face.Opposite()) | onWall
	case shape == world.Slab && g.World.At(p.at) == m && ground.Doubled != "":
		p.m = material(ground.Doubled)
	case shape == world.Slab && (face == world.NegY || upright && hit.Point[1]-float64(p.at.Y) > 0.5):
		p.state = world.Upper
	case shape == world.Pad:
		for g.block(p.at).Liquid {
			p.at = p.at.Add(up)
		}
	}
	return [2]piece{p}, 1
}

// stands reports whether a block has what it needs to stay at a place.
func (g *Game) stands(m world.Material, at world.Pos, state world.State) bool {
	block, ground := g.Content.Palette.Block(m), content.Of(m)
	solid := func(step world.Pos) bool { return g.block(at.Add(step)).Solid }
	switch {
	case ground.Role == content.Ladder:
		return solid(state.Wall().Normal()) || solid(down) || g.World.At(at.Add(down)) == m || g.World.At(at.Add(up)) == m
	case ground.Role == content.Vine:
		return solid(up) || g.World.At(at.Add(up)) == m
	case block.Shape == world.Post && state&onWall != 0:
		return solid(state.Wall().Normal())
	case block.Shape == world.Pad:
		return solid(down) || g.block(at.Add(down)).Liquid
	case block.Shape == world.Cross, block.Shape == world.Post, m != world.Air && m == ground.Halves[0]:
		return solid(down)
	}
	return true
}

// otherHalf returns where the rest of a door or a bed belongs, and whether it is there.
func (g *Game) otherHalf(at world.Pos) (other world.Pos, whole bool) {
	m := g.World.At(at)
	ground := content.Of(m)
	want, step := ground.Halves[0], down
	if m == want {
		want, step = ground.Halves[1], up
	}
	if ground.Role == content.Bed {
		step = compass[g.World.State(at)>>halfShift].Normal()
	}
	return at.Add(step), g.World.At(at.Add(step)) == want
}

// swingDoor turns both halves a quarter about the hinge.
func (g *Game) swingDoor(at world.Pos) {
	state, turn, kind := g.World.State(at), 3, Opened
	if (state&ajar != 0) != (state&leftHung != 0) {
		turn = 1
	}
	if state&ajar != 0 {
		kind = Shut
	}
	for i, face := range compass {
		if face == g.World.State(at).Wall() {
			state = world.Against(compass[(i+turn)&3]) | (state^ajar)&(ajar|leftHung)
		}
	}
	if other, whole := g.otherHalf(at); whole {
		g.World.Set(other, g.World.At(other), state)
	}
	g.World.Set(at, g.World.At(at), state)
	g.swing(content.Hand)
	g.emit(Event{Kind: kind, At: Centre(at)})
}
