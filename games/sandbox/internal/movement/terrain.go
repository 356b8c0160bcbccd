package movement

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/terrain"
)

// Blocks is a world's blocks, to be read. The server has the real ones and a client has a replica.
type Blocks interface {
	physics.Blocks
	At(p world.Pos) world.Material
	State(p world.Pos) world.State
	CurrentAt(p world.Pos) terrain.Current
}

// Terrain is blocks together with the content that says what they are.
type Terrain struct {
	Blocks
	Content *content.Content
}

// RulesAt returns how the block at a place is dug, what it gives and what it does.
func (t *Terrain) RulesAt(p world.Pos) *content.BlockRules { return t.Content.Rules(t.At(p)) }

// RoleAt returns what the rules do with the block at a place.
func (t *Terrain) RoleAt(p world.Pos) content.BlockRole { return t.RulesAt(p).Role }

// IsSolid reports whether bodies collide with the block at a place.
func (t *Terrain) IsSolid(p world.Pos) bool { return t.Content.Block(t.At(p)).Solid }

// IsLiquid reports whether bodies swim in the block at a place.
func (t *Terrain) IsLiquid(p world.Pos) bool { return t.Content.Block(t.At(p)).Liquid }

// LiquidAt returns the liquid that a point is in, or air.
func (t *Terrain) LiquidAt(point mgl64.Vec3) world.Material {
	at := physics.BlockAt(point)
	if !t.IsLiquid(at) {
		return world.Air
	}
	surface := 1 - float64(t.State(at).Drop())/(world.MaxDrop+1)
	aboveSurface := point[1]-float64(at.Y) > surface
	if aboveSurface && !t.IsLiquid(at.Raised(1)) {
		return world.Air
	}
	return t.LiquidIn(at)
}

// LiquidIn returns the block at a place, or the liquid that it stands within if it is a water plant.
func (t *Terrain) LiquidIn(p world.Pos) world.Material {
	return t.Content.Blocks.Table.LiquidIn(t.At(p))
}

// Underfoot returns what a body stands on, or climbs.
func (t *Terrain) Underfoot(b *Body) world.Material {
	switch b.Gait {
	case Scaling, Mantling:
		return t.At(physics.BlockAt(b.Above(0.5).Add(b.Wall.Mul(0.6))))
	case OnLadder:
		return t.At(physics.BlockAt(b.Above(0.1)))
	}
	for at := range b.Box().Moved(mgl64.Vec3{0, -0.1, 0}).Touched() {
		if t.IsSolid(at) {
			return t.At(at)
		}
	}
	return world.Air
}

// Fits reports whether a player can stand somewhere without being inside a block.
func (t *Terrain) Fits(feet mgl64.Vec3) bool { return !BoxAt(feet).Blocked(t.Blocks) }

// HasFloorWithin reports whether something would stop a box before it had sunk by some metres.
func (t *Terrain) HasFloorWithin(box physics.Box, metres float64) bool {
	return box.Sweep(t.Blocks, 1, -metres) != -metres
}
