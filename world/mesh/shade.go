package mesh

import (
	"math/bits"

	"voxelcade/world"
)

// shader adds ambient occlusion and light to a mesh. Both come from the nine
// voxels that a face looks into, so two faces may merge where those voxels do
// not change in the direction of the merge.
type shader struct {
	light  *world.Lighting
	varies bool
	opaque world.Padded
	// steps[a] marks each voxel that differs from the one before it along axis a.
	steps [3]world.Padded
	// evenU and evenV are across each axis, by the slice that a face looks into.
	evenU, evenV [3]stack
	cells        [padded]cells

	rows, slices world.Mask
	planes       [1 + world.Channels*world.LightBits]*world.Padded
	channels     [world.Channels]*sheet
}

// prepare readies the shading of the faces in some layers of h's centre.
func (s *shader) prepare(k *kernels, h *world.Hood, light *world.Lighting, layers uint32) {
	s.light, s.varies = light, light.Varies != [world.Channels]bool{}
	if layers == 0 {
		return
	}
	lo, hi := bits.TrailingZeros32(layers), bits.Len32(layers)
	s.padOpaque(k, h, lo, hi+2)
	s.findEven(k, lo, hi)
	if s.varies {
		s.weaveLight(k, lo, hi+2)
	}
}

// occlusions gives the top half of a quad's first word for each patch: the nine
// voxels that a face looks into, one bit for each that is opaque, u fastest.
var occlusions = func() (t [1 << 9]uint32) {
	for patch := range t {
		var corners [4]Corner
		for c := range corners {
			u, v := c&1*2, c>>1*2
			sides, diagonal := 1<<(3+u)|1<<(3*v+1), 1<<(3*v+u)
			closed := bits.OnesCount(uint(patch & (sides | diagonal)))
			if patch&sides == sides { // light does not squeeze between two edges
				closed = 3
			}
			corners[c] = Corner(closed) << occlusionShift
		}
		first, _ := packCorners(&corners)
		t[patch] = uint32(first >> 32)
	}
	return t
}()

// flat returns the words of a quad that has one light at all its corners, and no occlusion.
func flat(c Corner) [2]uint64 {
	const high = (1 | 1<<cornerHighBits | 1<<(2*cornerHighBits) | 1<<(3*cornerHighBits)) << cornerShift
	return [2]uint64{uint64(c>>cornerLowBits) * high, uint64(uint16(c)) * lanes}
}

// apply writes the mesh's plain quads into out with their corners.
func (s *shader) apply(m *Mesh, out [][2]uint64) {
	var even Corner
	for c, varies := range s.light.Varies {
		if !varies {
			even |= Corner(2*s.light.Even[c]) << (levelBits * c)
		}
	}
	skirt := even & skyBits // it is lit from above, if any sky reaches the chunk
	if s.light.Varies[world.Sky] {
		skirt = 2 * world.MaxLight << (levelBits * world.Sky)
	}
	for g := range Group(groupCount) {
		from, to := m.starts[g], m.starts[g+1]
		quads, out := m.Words[from:to], out[from:to]
		switch f := world.Face(g % 6); {
		case from == to:
		case g >= Shaped:
			s.lightShapes(quads, out, even)
		case g >= Skirt && g < Cutout:
			words := flat(skirt)
			for i, q := range quads {
				out[i] = [2]uint64{q | words[0], words[1]}
			}
		default:
			// A quad has the corners of its first face, because shading is constant in each direction in which it has grown.
			occluders[f.Axis()](&s.opaque, quads, out, ahead(f), flat(even))
			if s.varies {
				s.lightCubes(out, f)
			}
		}
	}
}

// ahead returns what to add to a face's slice for the slice of the padded grid that it looks into.
func ahead(f world.Face) uint { return 2 - 2*uint(f&1) }

// fields returns the u, v and slice of a quad.
func fields(q uint64) (u, v, slice uint) {
	return uint(q & fieldMask), uint(q >> vShift & fieldMask), uint(q >> sliceShift & fieldMask)
}

var occluders = [3]func(opaque *world.Padded, quads []uint64, out [][2]uint64, ahead uint, base [2]uint64){occludeX, occludeY, occludeZ}

func occludeX(opaque *world.Padded, quads []uint64, out [][2]uint64, ahead uint, base [2]uint64) {
	for i, q := range quads[:len(out)] {
		z, y, x := fields(q)
		x = (x + ahead) % 64
		r, bit := (*[3]sheet)(opaque[y:]), uint64(1)<<x
		row := func(r *sheet) uint64 { return r[z]&bit + 2*(r[z+1]&bit) + 4*(r[z+2]&bit) }
		patch := (row(&r[0]) + 8*(row(&r[1])+8*row(&r[2]))) >> x
		out[i][0], out[i][1] = q|base[0]|uint64(occlusions[patch%512])<<32, base[1]
	}
}

func occludeY(opaque *world.Padded, quads []uint64, out [][2]uint64, ahead uint, base [2]uint64) {
	front := (*[size]sheet)(opaque[ahead:])
	for i, q := range quads[:len(out)] {
		x, z, y := fields(q)
		r, three := &front[y], uint64(7)<<x
		patch := (r[z]&three + 8*(r[z+1]&three+8*(r[z+2]&three))) >> x
		out[i][0], out[i][1] = q|base[0]|uint64(occlusions[patch%512])<<32, base[1]
	}
}

func occludeZ(opaque *world.Padded, quads []uint64, out [][2]uint64, ahead uint, base [2]uint64) {
	for i, q := range quads[:len(out)] {
		x, y, z := fields(q)
		z += ahead & 2
		r, three := (*[3]sheet)(opaque[y:]), uint64(7)<<x
		patch := (r[0][z]&three + 8*(r[1][z]&three+8*(r[2][z]&three))) >> x
		out[i][0], out[i][1] = q|base[0]|uint64(occlusions[patch%512])<<32, base[1]
	}
}

// means says, for each occlusion, how to average the light of the open voxels at a corner:
// whether the diagonal one counts, and the factor in 256ths that gives half levels.
var means = [4]struct{ diagonal, factor uint64 }{{^uint64(0), 128}, {^uint64(0), 171}, {^uint64(0), 256}, {0, 512}}

// mean returns the light of a corner from that of the voxel ahead with the two beside it, and the diagonal one.
func mean(three, diagonal, occlusion uint64) uint64 {
	m := &means[occlusion&3]
	return narrow(((three+diagonal&m.diagonal)*m.factor + 128*lanes) >> 8 & (31 * lanes))
}

// lightCubes adds smooth light to quads that have their occlusion.
func (s *shader) lightCubes(quads [][2]uint64, f world.Face) {
	for i := range quads {
		q := &quads[i]
		u, v, slice := fields(q[0])
		slice += ahead(f)
		var p [3][3]uint64 // the patch, by u and then v
		switch f.Axis() {
		case 0:
			at, shift := cellAt(slice)
			r := (*[3]cells)(s.cells[v:])
			for d := range uint(3) {
				p[d] = [3]uint64{cell(r[0][at][u+d], shift), cell(r[1][at][u+d], shift), cell(r[2][at][u+d], shift)}
			}
		case 1:
			for d := range uint(3) {
				at, shift := cellAt(u + d)
				r := &s.cells[slice][at]
				p[d] = [3]uint64{cell(r[v], shift), cell(r[v+1], shift), cell(r[v+2], shift)}
			}
		default:
			r := (*[3]cells)(s.cells[v:])
			for d := range uint(3) {
				at, shift := cellAt(u + d)
				p[d] = [3]uint64{cell(r[0][at][slice], shift), cell(r[1][at][slice], shift), cell(r[2][at][slice], shift)}
			}
		}
		const first = cornerShift + occlusionShift - cornerLowBits
		before := p[1][1] + p[1][0]
		after := p[1][1] + p[1][2]
		closed := q[0] >> first
		c0 := mean(before+p[0][1], p[0][0], closed)
		c1 := mean(before+p[2][1], p[2][0], closed>>cornerHighBits)
		c2 := mean(after+p[0][1], p[0][2], closed>>(2*cornerHighBits))
		c3 := mean(after+p[2][1], p[2][2], closed>>(3*cornerHighBits))
		q[0] |= (c0>>16 | c1>>16<<cornerHighBits | c2>>16<<(2*cornerHighBits) | c3>>16<<(3*cornerHighBits)) << cornerShift
		q[1] |= uint64(uint16(c0)) | uint64(uint16(c1))<<16 | uint64(uint16(c2))<<32 | c3<<48
	}
}

// lightShapes gives each quad the light of its own voxel.
func (s *shader) lightShapes(quads []uint64, out [][2]uint64, even Corner) {
	for i, q := range quads {
		c := even
		if s.varies {
			p := Quad(q).Voxel(0, 0)
			at, shift := cellAt(uint(p[0] + 1))
			c |= Corner(narrow(2 * cell(s.cells[p[1]+1][at][p[2]+1], shift)))
		}
		out[i] = flat(c)
		out[i][0] |= q
	}
}
