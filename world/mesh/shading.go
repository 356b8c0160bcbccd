package mesh

import (
	"math/bits"

	"voxelcade/world"
)

const paddedSize = world.PaddedSize

// paddedLayer is one horizontal layer of a world.Padded.
type paddedLayer = [paddedSize]uint64

// shading adds ambient occlusion and light to a mesh. Both come from a face's patch, which is the
// nine voxels that it looks into. So two faces may merge where those voxels do not change in the direction of the merge.
type shading struct {
	// These mark each patch that is the same as the one before it along u or v, by its middle voxel.
	// Each is sliced across one axis.
	sameAlongU, sameAlongV [3]paddedMask
	acrossY, acrossZ       world.Mask
	opaque                 world.Padded
	// changes[axis] marks each voxel whose opacity or light differs from that of the one before it along that axis.
	changes     [3]world.Padded
	lightLayers [paddedSize]lightLayer

	// The rest is scratch, which is kept here so that it is not allocated.
	light       *world.Lighting
	lightVaries bool
	planes      [1 + world.Channels*world.LightBits]*world.Padded
	channels    [world.Channels]*paddedLayer
}

// prepare readies the shading of the faces in some layers of the centre.
func (s *shading) prepare(k *kernels, chunks *world.Neighbourhood, light *world.Lighting, layers uint32) {
	s.light = light
	s.lightVaries = light.Varies != [world.Channels]bool{}
	if layers == 0 {
		return
	}
	lo, hi := bits.TrailingZeros32(layers), bits.Len32(layers)
	// The patches reach one layer further each way, and a padded layer's number is greater by one.
	s.padOpaque(k, chunks, lo, hi+2)
	s.findSameShading(k, lo, hi)
	if s.lightVaries {
		s.interleaveLight(k, lo, hi+2)
	}
}

// padOpaque fills the layers of s.opaque from lo up to hi.
func (s *shading) padOpaque(k *kernels, chunks *world.Neighbourhood, lo, hi int) {
	const last = size - 1
	// These are the masks of the nine chunks that the layer in hand passes through, by z and then x.
	var masks [3][3]*world.Mask
	for paddedY := lo; paddedY < hi; paddedY++ {
		y := uint(paddedY+last) % size
		if paddedY == lo || y == 0 {
			for i := range 9 {
				masks[i/3][i%3] = chunks[(paddedY+last)/size][i/3][i%3].Mask(world.IsOpaque)
			}
		}
		out := &s.opaque[paddedY]
		out[0] = padRow(masks[0][0][y][last], masks[0][1][y][last], masks[0][2][y][last])
		k.padRows((*[size]uint64)(out[1:]), &masks[1][0][y], &masks[1][1][y], &masks[1][2][y])
		out[size+1] = padRow(masks[2][0][y][0], masks[2][1][y][0], masks[2][2][y][0])
	}
}

func padRow(left, middle, right uint32) uint64 {
	return uint64(left>>(size-1)) | uint64(middle)<<1 | uint64(right&1)<<(size+1)
}

func padRowsGo(dst *[size]uint64, left, middle, right *world.Plane) {
	for z := range dst {
		dst[z] = padRow(left[z], middle[z], right[z])
	}
}

// apply writes the mesh's plain quads into shaded with their corners.
func (s *shading) apply(m *Mesh, shaded []shadedQuad) {
	constant := s.constantLight()
	for group := range Group(groupCount) {
		from, to := m.groupStarts[group], m.groupStarts[group+1]
		if from == to {
			continue
		}
		quads, out := m.Words[from:to], shaded[from:to]
		switch {
		case group >= Shaped:
			s.lightShapes(quads, out, constant)
		case group.isSkirt():
			s.lightSkirts(quads, out, constant)
		default:
			// A quad has the corners of its first face, because shading is constant in each direction in which it has grown.
			face := group.face()
			occludeAcross[face.Axis()](&s.opaque, quads, out, patchOffset(face), packEqualCorners(constant))
			if s.lightVaries {
				s.lightCubes(out, face)
			}
		}
	}
}

// constantLight returns a corner with the channels that are the same throughout the chunk.
func (s *shading) constantLight() (corner Corner) {
	for channel, varies := range s.light.Varies {
		if !varies {
			corner |= litCorner(channel, s.light.Constant[channel])
		}
	}
	return corner
}

// patchOffset returns what to add to a face's slice for the padded slice that it looks into.
func patchOffset(face world.Face) uint {
	if face.Positive() {
		return 2
	}
	return 0
}

// lightSkirts lights quads as if from above, if any sky reaches the chunk.
func (s *shading) lightSkirts(quads []uint64, out []shadedQuad, constant Corner) {
	corner := constant & skyLevelBits
	if s.light.Varies[world.Sky] {
		corner = litCorner(world.Sky, world.MaxLight)
	}
	words := packEqualCorners(corner)
	for i, quad := range quads {
		out[i] = shadedQuad{quad | words[0], words[1]}
	}
}
