package world

// Shape is the form of a Shaped block. The voxel shaders hold the same list.
type Shape uint8

// A table lists only Cube, Cross, Slab, Pad, Post and Panel. A voxel's State picks the others.
const (
	Cube Shape = iota
	Cross
	Slab
	// UpperSlab is a Slab whose State is Upper.
	UpperSlab
	Pad
	Post
	// Panel is a door or a ladder. It is the first of four shapes, one for each wall, in the order that Against gives.
	Panel
	// Tilted is a translucent liquid with a Drop, whose surface slopes.
	Tilted Shape = Panel + wallCount
	// Sconce is a Post whose State is Hung. It too is the first of four shapes.
	Sconce Shape = Tilted + 1
	// Contained is a Cube, on a side where something holds it in: glass or ice round a liquid, or the next chunk at a skirt.
	// The other sides of a liquid are drawn as falling.
	Contained Shape = Sconce + wallCount
)

const wallCount = 4

// These are in blocks.
const (
	panelThickness = 0.125
	sconceHeight   = 0.25
)

// Bounds returns the corners of the box that the shape takes up in its voxel.
func (s Shape) Bounds() (lo, hi [3]float64) {
	switch s {
	case Cross:
		return [3]float64{0.1875, 0, 0.1875}, [3]float64{0.8125, 0.8125, 0.8125}
	case Slab:
		return lo, [3]float64{1, 0.5, 1}
	case UpperSlab:
		return [3]float64{0, 0.5, 0}, [3]float64{1, 1, 1}
	case Pad:
		return lo, [3]float64{1, 0.0625, 1}
	case Post:
		return [3]float64{0.4375, 0, 0.4375}, [3]float64{0.5625, 0.6875, 0.5625}
	case Panel, Panel + 1, Panel + 2, Panel + 3:
		return panelBounds(State(s - Panel).Wall())
	case Sconce, Sconce + 1, Sconce + 2, Sconce + 3:
		return sconceBounds(State(s - Sconce).Wall())
	default:
		return lo, [3]float64{1, 1, 1}
	}
}

func panelBounds(wall Face) (lo, hi [3]float64) {
	hi = [3]float64{1, 1, 1}
	if wall.Positive() {
		lo[wall.Axis()] = 1 - panelThickness
	} else {
		hi[wall.Axis()] = panelThickness
	}
	return lo, hi
}

// sconceBounds moves a post up, and sideways until it touches a wall.
func sconceBounds(wall Face) (lo, hi [3]float64) {
	lo, hi = Post.Bounds()
	toWall := lo[0]
	if !wall.Positive() {
		toWall = -toWall
	}
	lo[wall.Axis()] += toWall
	hi[wall.Axis()] += toWall
	lo[1] += sconceHeight
	hi[1] += sconceHeight
	return lo, hi
}

// State is what a voxel holds besides its material. Nearly all voxels have none.
// The low three bits shape a slab, a panel or a liquid, and the rest are the game's.
type State uint8

const (
	// Upper puts a slab in the top half of its voxel.
	Upper State = 1
	// Hung puts a post on a wall, together with a state from Against.
	Hung State = 4

	// These two bits pick a wall.
	negativeWall State = 1
	wallAcrossZ  State = 2
	wallBits           = negativeWall | wallAcrossZ
)

// MaxDrop is the Drop of the shallowest liquid.
const MaxDrop = 7

// Drop returns how far a liquid's surface lies below a full voxel's, from 0 to MaxDrop.
func (s State) Drop() int { return int(s & MaxDrop) }

// Against returns the state of a panel that stands against an upright face of its voxel.
func Against(wall Face) State {
	var state State
	if !wall.Positive() {
		state |= negativeWall
	}
	if wall.Axis() == PosZ.Axis() {
		state |= wallAcrossZ
	}
	return state
}

// Wall returns the face of its voxel that a panel stands against.
func (s State) Wall() Face {
	return [wallCount]Face{PosX, NegX, PosZ, NegZ}[s&wallBits]
}

// ShapeIn returns the block's shape in the given state.
func (b *Block) ShapeIn(state State) Shape {
	switch {
	case b.Shape == Slab && state&Upper != 0:
		return UpperSlab
	case b.Shape == Panel:
		return Panel + Shape(state&wallBits)
	case b.Shape == Post && state&Hung != 0:
		return Sconce + Shape(state&wallBits)
	default:
		return b.Shape
	}
}
