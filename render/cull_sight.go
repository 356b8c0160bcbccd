package render

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/occlusion"
	"voxelcade/world"
)

// sightFinder works out, once a frame, which chunks the eye may see.
type sightFinder struct {
	culler occlusion.Culler
	// order has a chunk's distance above its index, so that sorting the numbers sorts the chunks.
	order []uint64
}

// find fills a volume's inSight. Only the sides of the view count, so it may be that of any slice.
func (s *sightFinder) find(v *placedVolume, view *viewpoint) {
	whole := newFrustum(view.cullingMatrix.Mul4(v.toEye), false)
	sides := whole.sides()
	occludes := v.Occludes && !v.isMoved && view.parallelDirection == mgl32.Vec3{}
	if occludes {
		s.culler.Reset([4]mgl32.Vec3{sides[0].Vec3(), sides[1].Vec3(), sides[2].Vec3(), sides[3].Vec3()})
	}
	s.order = s.order[:0]
	for i := range v.chunks {
		chunk := &v.chunks[i]
		var cube box
		cube.setToChunk(chunk)
		if !sides.touches(&cube) {
			continue
		}
		if occludes {
			s.culler.Add(&chunk.Solid, chunk.origin.Sub(v.eye), chunk.voxelWidth, cube.distanceTo(&v.eye))
		}
		if !chunk.isEmpty() && sides.touches(&chunk.bounds) {
			s.order = append(s.order, uint64(math.Float32bits(chunk.distance))<<32|uint64(i))
		}
	}
	slices.Sort(s.order)
	for _, entry := range s.order {
		chunk := &v.chunks[uint32(entry)]
		if !occludes || !s.hides(chunk, v.eye) {
			v.inSight = append(v.inSight, chunk)
		}
	}
}

func (s *sightFinder) hides(chunk *placedChunk, eye mgl32.Vec3) bool {
	least := chunk.bounds.min.Sub(eye)
	most := chunk.bounds.max.Sub(eye)
	return s.culler.Hides(&least, &most, chunk.distance)
}

// setToChunk makes the box hold all of a chunk's voxels, however they sway.
func (b *box) setToChunk(chunk *placedChunk) {
	width := world.ChunkSize * chunk.voxelWidth
	for axis := range 3 {
		b.min[axis] = chunk.origin[axis] - maxSwayMetres
		b.max[axis] = chunk.origin[axis] + width + maxSwayMetres
	}
}

// isEmpty reports whether the chunk has nothing to draw, as when it is all rock and needs no skirt.
func (c *placedChunk) isEmpty() bool { return c.bounds.min[0] > c.bounds.max[0] }
