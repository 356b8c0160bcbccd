package creatureview

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// A skin has models in several details, each with voxels twice as large as the last. Of each there is one that is lit and one that glows.
const (
	finest, details     = 0, 3
	lit, shining, coats = 0, 1, 2
)

// skin is the models of a rig, by bone. One that would be empty is nil.
type skin struct {
	models  [mostBones][details][coats]*draw.Model
	lengths [mostBones]float32 // from corner to corner, in voxels
	color   draw.Color         // the mean of its body
}

// Prepare meshes every species, which would otherwise hold up the frame that first shows each. Any goroutine may call it.
func Prepare() {
	props()
	for _, r := range rigs() {
		r.skin()
	}
}

func (r *rig) newSkin() *skin {
	const glowWeight = 3 // so that eyes outlast the halving
	s := new(skin)
	palettes := [coats][]draw.Color{r.figures.Colors(nil), r.figures.Colors(nil)}
	for m := range palettes[lit] {
		if r.figures.Glows(world.Material(m)) {
			palettes[lit][m].A = 0
		} else {
			palettes[shining][m].A = 0
		}
	}
	weight := func(m world.Material) int { return 1 + (glowWeight-1)*int(palettes[shining][m].A) }
	for i := body; i < len(r.bones); i++ {
		figure := r.bones[i].figure
		lo, hi := figure.Bounds()
		s.lengths[i] = corner(hi).Sub(corner(lo)).Len()
		for detail := 0; detail < details && len(figure.Boxes) > 0; detail++ {
			if detail > finest {
				figure = figure.Halved(weight)
			}
			for coat, palette := range palettes {
				if m := figure.Model(palette); len(m.Indices) > 0 {
					s.models[i][detail][coat] = r.finish(m, i, detail, coat)
				}
			}
		}
	}
	if m := s.models[body][finest][lit]; m != nil {
		for i, v := range m.Vertices {
			s.color = s.color.Mix(v.Color, 1/float32(i+1))
		}
	}
	return s
}

// finish brings a bone's model to the rig's scale, and shades it.
func (r *rig) finish(m *draw.Model, at, detail, coat int) *draw.Model {
	const apart = 0.025 // of a voxel, so that no bone's faces lie in the plane of its parent's
	var nudge mgl32.Vec3
	for b := at; b > body; b = r.bones[b].parent {
		nudge = nudge.Add(mgl32.Vec3{apart, apart, apart})
	}
	lo, hi := r.bones[at].figure.Bounds()
	for i := range m.Vertices {
		v := &m.Vertices[i]
		v.Position = v.Position.Mul(float32(int(1) << detail)).Add(nudge)
		if coat == lit { // less light reaches the foot of each part, and of the whole
			part := (v.Position[1] - float32(lo[1])) / float32(hi[1]-lo[1])
			whole := v.Position[1] * r.voxel / float32(r.Size[1])
			v.Color = v.Color.Scale(ease.Mix(0.8, 1.05, ease.Clamp(part)) * ease.Mix(0.8, 1.05, ease.Clamp(whole)))
		} else { // what glows takes no light, and would look flat
			v.Color = v.Color.Scale(0.85 + 0.15*v.Normal[1] - 0.15*v.Normal[0]*v.Normal[0])
		}
	}
	return m
}
