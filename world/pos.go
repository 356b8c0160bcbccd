// Package world holds the vocabulary that every voxel package shares: positions,
// blocks, chunks and the light around them. Y is up and a block is one metre.
package world

// A chunk is a cube of ChunkSize voxels a side.
const (
	ChunkShift  = 5
	ChunkSize   = 1 << ChunkShift
	ChunkVolume = ChunkSize * ChunkSize * ChunkSize
	chunkMask   = ChunkSize - 1
)

// Limit is the furthest that a position may be from the origin on any axis, in blocks.
const Limit = 2_000_000_000

// Pos is the position of one block: its corner with the lowest coordinates.
type Pos struct{ X, Y, Z int64 }

// Add returns p moved by q.
func (p Pos) Add(q Pos) Pos { return Pos{p.X + q.X, p.Y + q.Y, p.Z + q.Z} }

// Sub returns p less q.
func (p Pos) Sub(q Pos) Pos { return Pos{p.X - q.X, p.Y - q.Y, p.Z - q.Z} }

// Key returns the chunk of the given level that holds p.
func (p Pos) Key(level int) Key {
	shift := ChunkShift + level
	return Key{X: p.X >> shift, Y: p.Y >> shift, Z: p.Z >> shift, Level: level}
}

// Index returns where p lies in the voxels of its level-0 chunk.
func (p Pos) Index() int {
	return Index(int(p.X&chunkMask), int(p.Y&chunkMask), int(p.Z&chunkMask))
}

// Index returns the place of a voxel in its chunk: x runs fastest, then z, then y.
func Index(x, y, z int) int { return y<<(2*ChunkShift) | z<<ChunkShift | x }

// Coordinates is the reverse of Index.
func Coordinates(index int) (x, y, z int) {
	return index & chunkMask, index >> (2 * ChunkShift) & chunkMask, index >> ChunkShift & chunkMask
}

// Key names a chunk. A voxel of level n is 2^n blocks wide, so a chunk covers
// eight chunks of the level below.
type Key struct {
	X, Y, Z int64
	Level   int
}

// Span returns the length of the chunk's edge in blocks.
func (k Key) Span() int64 { return ChunkSize << k.Level }

// Origin returns the chunk's first block.
func (k Key) Origin() Pos {
	shift := ChunkShift + k.Level
	return Pos{k.X << shift, k.Y << shift, k.Z << shift}
}

// Offset returns the chunk of the same level that many chunks away.
func (k Key) Offset(x, y, z int64) Key {
	return Key{X: k.X + x, Y: k.Y + y, Z: k.Z + z, Level: k.Level}
}

// Beside returns the chunk that touches face f of k.
func (k Key) Beside(f Face) Key {
	step := f.Normal()
	return k.Offset(step.X, step.Y, step.Z)
}

// Face is one of the six sides of a voxel or chunk.
type Face uint8

// The faces come in pairs by axis, with the positive one first.
const (
	PosX Face = iota
	NegX
	PosY
	NegY
	PosZ
	NegZ
	// Faces is how many there are.
	Faces
)

var normals = [Faces]Pos{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Z: 1}, {Z: -1}}

// Normal returns the step that leaves a voxel through f.
func (f Face) Normal() Pos { return normals[f] }

// Axis returns 0, 1 or 2 for a face across X, Y or Z.
func (f Face) Axis() int { return int(f >> 1) }

// Positive reports whether f looks towards larger coordinates.
func (f Face) Positive() bool { return f&1 == 0 }

// Opposite returns the face that looks the other way.
func (f Face) Opposite() Face { return f ^ 1 }
