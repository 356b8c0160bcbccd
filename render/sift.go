package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/world/mesh"
)

// A driver that draws in software spends about a microsecond on every quad,
// seen or not. So the quick pipeline tests each quad first, for a small part of that.

// sieve is a view in the voxel units of one part.
type sieve struct {
	eye     mgl32.Vec3
	planes  [len(frustum{})]mgl32.Vec4
	count   int           // of the planes, which are only those that cut the part
	clip    [3]mgl32.Vec4 // they give x, y and w
	curtain *curtain      // nil until it is drawn
	sway    float32
}

func (v *sieve) fit(s *shown, bs *batches) {
	width := float32(int64(1) << s.Key.Level)
	local := func(p mgl32.Vec4) mgl32.Vec4 { return p.Vec3().Mul(width).Vec4(p[3] + p.Vec3().Dot(s.start)) }
	*v = sieve{eye: bs.eye.Sub(s.start).Mul(1 / width), sway: swayReach / width}
	for _, p := range &bs.bounds {
		if reach(&p, &s.hi, &s.lo) < 0 {
			v.planes[v.count] = local(p)
			v.count++
		}
	}
	if bs.curtain.drawn {
		v.curtain, v.clip = &bs.curtain, [3]mgl32.Vec4{local(bs.matrix.Row(0)), local(bs.matrix.Row(1)), local(bs.matrix.Row(3))}
	}
}

// sift appends the indices of the quads of one group that may be seen. Solid
// faces must look at the eye, and plants must be within a distance of it. Of a
// plant's two quads only one is kept, which the quick shader turns to the eye.
func (v *sieve) sift(indices []uint32, s *shown, g mesh.Group, plants float32) []uint32 {
	first, count := s.Range(g)
	for i := first; i < first+count; i++ {
		if s.blind && s.Unlit(i) {
			continue
		}
		q := s.Quad(i)
		least, most := q.Box()
		lo := mgl32.Vec3{float32(least[0]), float32(least[1]), float32(least[2])}
		hi := mgl32.Vec3{float32(most[0]), float32(most[1]), float32(most[2])}
		var seen bool
		switch f, a := q.Face(), q.Face().Axis(); {
		case g >= mesh.Translucent: // these may be seen from behind, and the shader moves them
			seen = g != mesh.Plants || a == 0 && lo.Sub(v.eye).LenSqr() < plants*plants
			for a := range lo {
				lo[a] = lo[a] - v.sway
				hi[a] = hi[a] + v.sway
			}
		case f.Positive():
			seen = v.eye[a] > hi[a]
			lo[a] = hi[a]
		default:
			seen = v.eye[a] < lo[a]
			hi[a] = lo[a]
		}
		if seen && v.shows(&lo, &hi) {
			indices = appendQuad(indices, uint32(s.first)+uint32(i))
		}
	}
	return indices
}

func (v *sieve) shows(lo, hi *mgl32.Vec3) bool {
	for p := range v.count {
		if reach(&v.planes[p], lo, hi) < 0 {
			return false
		}
	}
	if v.curtain == nil {
		return true
	}
	var clip [3]span
	for i := range clip {
		clip[i] = span{reach(&v.clip[i], hi, lo), reach(&v.clip[i], lo, hi)}
	}
	return !v.curtain.hides(clip[0], clip[1], clip[2])
}
