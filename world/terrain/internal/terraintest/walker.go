package terraintest

import "voxelcade/world"

// The tests walk through buildings with this model of a player, which shares nothing with the game's physics.

// stance is where the feet are. Its height is in half blocks, since a slab is half a block high.
type stance struct{ x, halfY, z int64 }

func stanceAt(p world.Pos) stance { return stance{x: p.X, halfY: 2 * p.Y, z: p.Z} }

func (s stance) block() world.Pos { return world.Pos{X: s.x, Y: s.halfY >> 1, Z: s.z} }

// These heights are in half blocks.
const (
	stepHeight = 1
	jumpHeight = 2
	bodyHeight = 4
)

var sideways = []world.Pos{{X: 1}, {X: -1}, {Z: 1}, {Z: -1}}

// isFilled reports whether half a block stops a body. What crumbles is taken to be gone.
func (r Reader) isFilled(s stance) bool {
	block := r.At(s.block())
	crumbles := block.Name == "cracked bricks" || block.Name == "loose rock"
	overSlab := block.Shape == world.Slab && s.halfY&1 == 1
	return block.Solid && !crumbles && !overSlab
}

// canRise reports whether a body fits, and stays dry, at every height from a stance up to another height.
func (r Reader) canRise(from stance, toHalfY int64) bool {
	for s := from; s.halfY < toHalfY+bodyHeight; s.halfY++ {
		if r.isFilled(s) || r.At(s.block()).Liquid {
			return false
		}
	}
	return true
}

// canMove reports whether a body can go between two stances that are side by side, or one above the other.
func (r Reader) canMove(from, to stance) bool {
	underfoot := to
	underfoot.halfY--
	supported := r.isFilled(underfoot) || r.At(underfoot.block()).Name == "ladder"
	highest := max(from.halfY, to.halfY)
	return supported && r.canRise(to, highest) && r.canRise(from, highest)
}

// walk returns the stances within some bounds that can be reached from a start, by floors and ladders.
// No move rises or drops by more than maxClimb, so each of them also has a way back.
func (r Reader) walk(start stance, maxClimb int64, inBounds func(world.Pos) bool) map[stance]bool {
	moves := append([]world.Pos{{}}, sideways...)
	reached := map[stance]bool{start: true}
	for queue := []stance{start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, move := range moves {
			for climb := -maxClimb; climb <= maxClimb; climb++ {
				to := stance{x: from.x + move.X, halfY: from.halfY + climb, z: from.z + move.Z}
				if !reached[to] && inBounds(to.block()) && r.canMove(from, to) {
					reached[to] = true
					queue = append(queue, to)
				}
			}
		}
	}
	return reached
}

// withinRadius returns bounds for a walk.
func withinRadius(centre world.Pos, radius float64) func(world.Pos) bool {
	return func(p world.Pos) bool { return MapDistance(p, centre) < radius }
}

// isAtHand reports whether a block can be touched from any of some stances.
func isAtHand(p world.Pos, stances map[stance]bool) bool {
	for _, side := range sideways {
		for halfY := 2*p.Y - 2; halfY <= 2*p.Y+1; halfY++ {
			if stances[stance{x: p.X + side.X, halfY: halfY, z: p.Z + side.Z}] {
				return true
			}
		}
	}
	return false
}

// CanWalk reports whether a walker who never jumps can get from some feet to beside a block, and keep within some bounds.
func (r Reader) CanWalk(feet, goal world.Pos, inBounds func(feet world.Pos) bool) bool {
	return isAtHand(goal, r.walk(stanceAt(feet), stepHeight, inBounds))
}
