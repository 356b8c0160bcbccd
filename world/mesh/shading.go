package mesh

import "voxelcade/world"

const paddedSize = world.PaddedSize

// paddedLayer is one horizontal layer of a world.Padded.
type paddedLayer = [paddedSize]uint64

// shading adds ambient occlusion and light to a mesh. Both come from a face's patch, which is the
// nine voxels that it looks into. So two faces may merge where those voxels do not change in the direction of the merge.
type shading struct {
	// These mark each patch that is the same as the one before it along u or v, by its middle voxel.
	// Each is sliced across one axis.
	sameAlongU, sameAlongV [3]paddedMask
	// These are steps on the way to those.
	steady           [paddedSize]steadyLayer
	threeRows        [paddedSize]world.Plane
	acrossY, acrossZ world.Mask

	// The assembly reads a little past each end of opaque, so that must lie inside this struct.
	opaque      world.Padded
	lightLayers [paddedSize]lightLayer
	light       *world.Lighting
	lightVaries bool

	// These are kept here so that they are not allocated.
	planes   [1 + world.Channels*world.LightBits]*world.Padded
	channels [world.Channels]*paddedLayer
}

// prepare readies the shading of the faces in a set of the centre's layers.
func (s *shading) prepare(k *kernels, chunks *world.Neighbourhood, light *world.Lighting, layerSet uint32) {
	s.light = light
	s.lightVaries = light.Varies != [world.Channels]bool{}
	if layerSet == 0 {
		return
	}
	layers := spanOf(layerSet)
	s.padOpaque(k, chunks, layers.padded())
	s.findSameShading(k, layers)
	if s.lightVaries {
		s.interleaveLight(k, layers.padded())
	}
}

// padOpaque fills some layers of s.opaque.
func (s *shading) padOpaque(k *kernels, chunks *world.Neighbourhood, layers span) {
	for level := range chunks {
		// The chunks of this level have their layer 0 at this padded layer.
		base := (level-1)*size + 1
		lo, hi := max(layers.lo, base), min(layers.hi, base+size)
		if lo >= hi {
			continue
		}
		out := s.opaque[lo:hi]
		back, middle, front := &chunks[level][0], &chunks[level][1], &chunks[level][2]
		k.padLayers(out, middle[0].Mask(world.IsOpaque), middle[1].Mask(world.IsOpaque), middle[2].Mask(world.IsOpaque), lo-base)
		padOneRow(out, beforeFirst, back, lo-base, size-1)
		padOneRow(out, afterLast, front, lo-base, 0)
	}
}

// padOneRow fills a row of some padded layers from row z of three chunks that lie along x, from their layer y upwards.
func padOneRow(dst []paddedLayer, row uint, chunks *[3]*world.Chunk, y int, z uint) {
	left := chunks[0].Mask(world.IsOpaque)[y:][:len(dst)]
	middle := chunks[1].Mask(world.IsOpaque)[y:][:len(dst)]
	right := chunks[2].Mask(world.IsOpaque)[y:][:len(dst)]
	for i := range dst {
		dst[i][row] = padRow(left[i][z], middle[i][z], right[i][z])
	}
}

func padRow(left, middle, right uint32) uint64 {
	return uint64(left>>(size-1)) | uint64(middle)<<1 | uint64(right&1)<<(size+1)
}

func padLayersGo(dst []paddedLayer, left, middle, right *world.Mask, y int) {
	for i := range dst {
		out, l, m, r := &dst[i], &left[y+i], &middle[y+i], &right[y+i]
		for z := range size {
			out[z+1] = padRow(l[z], m[z], r[z])
		}
	}
}

// apply writes the mesh's plain quads into shaded with their corners.
func (s *shading) apply(k *kernels, m *Mesh, shaded []shadedQuad) {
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
			k.occlude(&s.opaque, face, quads, out, packEqualCorners(constant))
			if s.lightVaries {
				k.lightCubes(&s.lightLayers, face, out)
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
