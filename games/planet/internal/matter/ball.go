package matter

import (
	"math"
	"math/bits"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

// Sphere is a ball in the grid.
type Sphere struct {
	Centre mgl64.Vec3
	Radius float64
}

// rowBits returns the voxels of a row of the chunk at an origin whose middles lie within the sphere.
func (s *Sphere) rowBits(origin *mgl64.Vec3, y, z int) uint32 {
	dy := origin[1] + float64(y) + 0.5 - s.Centre[1]
	dz := origin[2] + float64(z) + 0.5 - s.Centre[2]
	halfChordSquared := s.Radius*s.Radius - dy*dy - dz*dz
	if halfChordSquared <= 0 || s.Radius <= 0 {
		return 0
	}
	return bitsWithin(s.Centre[0]-origin[0], math.Sqrt(halfChordSquared))
}

// distancesToChunk returns how near to the centre and how far from it the chunk at an origin reaches.
func (s *Sphere) distancesToChunk(origin mgl64.Vec3) (nearest, furthest float64) {
	var near, far mgl64.Vec3
	for axis, low := range origin.Sub(s.Centre) {
		high := low + world.ChunkSize
		near[axis] = max(low, -high, 0)
		far[axis] = max(-low, high)
	}
	return near.Len(), far.Len()
}

// GridPlaces returns how many chunks the grid has room for.
func (b *Body) GridPlaces() int { return len(b.grid) }

// GridRadius returns the radius of the largest sphere that fits in the grid.
func (b *Body) GridRadius() float64 { return float64(b.voxelsAcross()) / 2 }

// placeAt is the inverse of gridIndex.
func (b *Body) placeAt(index int) (at [3]int, origin mgl64.Vec3) {
	n := b.chunksAcross
	at = [3]int{index % n, index / n / n, index / n % n}
	return at, mgl64.Vec3{float64(at[0]), float64(at[1]), float64(at[2])}.Mul(world.ChunkSize)
}

// NewBall returns a sphere of one material under a skin of another, in a grid of some chunks a side.
func NewBall(substances *Substances, chunksAcross int, ball Sphere, inside, skin Material, skinVoxels float64) *Body {
	b := New(substances, chunksAcross)
	underSkin := Sphere{Centre: ball.Centre, Radius: ball.Radius - skinVoxels}
	for index := range b.grid {
		at, origin := b.placeAt(index)
		if nearest, _ := ball.distancesToChunk(origin); nearest >= ball.Radius {
			continue
		}
		voxels := new(world.ByteVoxels)
		for row := range rowsPerChunk {
			y, z := rowPosition(row)
			fillRun(voxels, y, z, ball.rowBits(&origin, y, z), skin)
			fillRun(voxels, y, z, underSkin.rowBits(&origin, y, z), inside)
		}
		b.AddChunk(at, voxels)
	}
	return b
}

func fillRun(voxels *world.ByteVoxels, y, z int, run uint32, material Material) {
	if run == 0 {
		return
	}
	first := world.Index(bits.TrailingZeros32(run), y, z)
	for i := range bits.OnesCount32(run) {
		voxels[first+i] = byte(material)
	}
}
