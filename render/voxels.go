package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// swayReach is how far a shader may move a vertex, in metres.
const swayReach = 0.25

// residence is where a piece lives in the arena.
type residence struct {
	pages allocation
	uses  int // how many listings it has
}

// listing is one part of a frame.
type listing struct {
	piece *mesh.Piece
	home  *residence
	pages allocation
	kept  bool // the next frame has taken it over
}

// lookAhead is the longest run of dropped parts after which two frames' lists are matched up again.
const lookAhead = 512

// shown is a part that this frame may draw.
type shown struct {
	*mesh.Piece
	skirts uint8
	blind  bool
	bank   *bank
	first  int32 // the number of its first quad in that bank, as the shader counts them
	// lo and hi bound it, skirts included: from the eye, or in the grid's own space if that is moved.
	lo, hi   mgl32.Vec3
	start    mgl32.Vec3 // its chunk's first corner, likewise
	distance float32    // from the eye to that box
}

// grid is one volume as this frame sees it.
type grid struct {
	*draw.Volume
	moved    bool
	model    mgl32.Mat4 // to the eye's space
	inverse  mgl32.Mat4
	eye      mgl32.Vec3 // that it is culled for, in the space of its parts
	anchor   [3]int32
	fraction mgl32.Vec3
	floor    float32 // from the eye
	parts    []shown
}

// voxels keeps meshes on the GPU and knows which of them this frame holds.
type voxels struct {
	arena         arena
	resident      map[*mesh.Piece]*residence
	listed, spare []listing
	volumes       []*draw.Volume // of a frame and its pictures
	grids         []grid
	batches       batches
}

func (v *voxels) init(method UploadMethod) {
	v.resident = map[*mesh.Piece]*residence{}
	v.arena.init(method)
	v.batches.array, v.batches.buffer = generate(gl.GenVertexArrays), generate(gl.GenBuffers)
}

func (v *voxels) free() {
	v.arena.free()
	release(gl.DeleteVertexArrays, v.batches.array)
	release(gl.DeleteBuffers, v.batches.buffer)
}

// upload stores the pieces that are new in a frame, and lets go of those that it no longer lists.
func (v *voxels) upload(frames []*draw.Frame) (err error) {
	v.volumes = v.volumes[:0]
	for _, f := range frames {
		for i := range f.Volumes {
			v.volumes = append(v.volumes, &f.Volumes[i])
		}
	}
	// Lists differ little from one frame to the next, so a piece is first looked for where it was.
	before, next := v.listed, 0
	v.listed = v.spare[:0]
	v.spare = before
	for _, volume := range v.volumes {
		for _, part := range volume.Parts {
			if next < len(before) && before[next].piece == part.Piece {
				v.listed = append(v.listed, before[next])
				before[next].kept = true
				next++
				continue
			}
			r := v.resident[part.Piece]
			if r == nil {
				r = new(residence)
				r.pages, err = v.arena.store(part.Piece)
				if err != nil {
					return err
				}
				v.resident[part.Piece] = r
			} else if skipped := slices.IndexFunc(before[next:min(next+lookAhead, len(before))], func(l listing) bool { return l.piece == part.Piece }); skipped >= 0 {
				next += skipped + 1
			}
			r.uses++
			v.listed = append(v.listed, listing{piece: part.Piece, home: r, pages: r.pages})
		}
	}
	for _, l := range before {
		if l.kept {
			continue
		}
		l.home.uses--
		if l.home.uses == 0 {
			v.arena.letGo(l.home.pages)
			delete(v.resident, l.piece)
		}
	}
	clear(before)
	v.arena.turnOver()
	return nil
}

// arrange lays out a frame that was uploaded after some others, to be culled for an eye.
func (v *voxels) arrange(f *draw.Frame, earlier []*draw.Frame, eye mgl64.Vec3) {
	v.grids = slices.Grow(v.grids[:0], len(f.Volumes))[:len(f.Volumes)]
	listed := v.listed
	for _, other := range earlier {
		for i := range other.Volumes {
			listed = listed[len(other.Volumes[i].Parts):]
		}
	}
	for i := range f.Volumes {
		g := &v.grids[i]
		g.place(&f.Volumes[i], f.Camera.Eye)
		g.eye = g.inverse.Mul4x1(draw.Vec32(eye.Sub(f.Camera.Eye)).Vec4(1)).Vec3()
		for k, part := range g.Parts {
			if !part.Hidden {
				g.show(part, listed[k].pages)
			}
		}
		listed = listed[len(g.Parts):]
	}
}

// place starts a grid. One that lies in the world as it is gets whole-number
// coordinates from the eye's block, so that shared corners agree to the bit.
func (g *grid) place(v *draw.Volume, eye mgl64.Vec3) {
	*g = grid{Volume: v, moved: v.Transform != draw.Transform{}, model: mgl32.Ident4(), inverse: mgl32.Ident4(), parts: g.parts[:0]}
	g.floor = float32(v.Floor - eye[1])
	if g.moved {
		g.model = v.Transform.From(eye)
		g.inverse = invert(g.model)
		return
	}
	for a, e := range eye {
		g.anchor[a] = int32(int64(math.Floor(e)))
		g.fraction[a] = float32(e - math.Floor(e))
	}
}

// invert inverts a matrix of rotation, scale and translation, however small the scale.
func invert(m mgl32.Mat4) mgl32.Mat4 {
	inverse := mgl32.Ident4()
	for a := range 3 {
		axis := m.Col(a).Vec3()
		axis = axis.Mul(1 / axis.LenSqr())
		inverse.SetRow(a, axis.Vec4(-axis.Dot(m.Col(3).Vec3())))
	}
	return inverse
}

func (g *grid) show(part mesh.Part, pages allocation) {
	s := shown{Piece: part.Piece, skirts: part.Skirts, blind: part.Blind, bank: pages.bank, first: pages.first * pageWords}
	if part.Shaded {
		s.first /= 2
	}
	o := part.Key.Origin()
	width := float32(int64(1) << part.Key.Level)
	var gap mgl32.Vec3
	for a, origin := range [3]int64{o.X, o.Y, o.Z} {
		lo, hi := part.Min[a], part.Max[a]
		if part.Skirts != 0 {
			lo = part.SkirtedMin[a]
			hi = part.SkirtedMax[a]
		}
		start := float32(int32(origin)-g.anchor[a]) - g.fraction[a]
		s.start[a], s.lo[a], s.hi[a] = start, start+float32(lo)*width-swayReach, start+float32(hi)*width+swayReach
		if eye := g.eye[a]; eye < s.lo[a] {
			gap[a] = s.lo[a] - eye
		} else if eye > s.hi[a] {
			gap[a] = eye - s.hi[a]
		}
	}
	s.distance = gap.Len()
	g.parts = append(g.parts, s)
}

// facing returns the directions in which a part has faces that a pass can see, one bit each.
func (g *grid) facing(s *shown, toward mgl32.Vec3) (mask uint8) {
	for a := range 3 {
		positive, negative := toward[a] > 0, toward[a] < 0
		if eye := g.eye[a]; toward == (mgl32.Vec3{}) {
			positive = eye > s.lo[a]
			negative = eye < s.hi[a]
		}
		if positive {
			mask |= 1 << world.Face(2*a)
		}
		if negative {
			mask |= 1 << world.Face(2*a+1)
		}
	}
	return mask
}

// cull lists the parts of g that a pass can see. For the eye they come nearest first.
func (g *grid) cull(p *pass, bounds *frustum, visible []*shown) []*shown {
	for i := range g.parts {
		if s := &g.parts[i]; bounds.touches(&s.lo, &s.hi) {
			visible = append(visible, s)
		}
	}
	if !p.shadow {
		slices.SortStableFunc(visible, func(a, b *shown) int { return cmp.Compare(a.distance, b.distance) })
	}
	return visible
}
