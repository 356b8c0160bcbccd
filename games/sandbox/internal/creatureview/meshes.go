package creatureview

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/rigging"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// boneMesh is one bone at one level of detail. A model that would be empty is nil.
type boneMesh struct{ lit, glowing *draw.Model }

// rigMeshes is the models of a rig.
type rigMeshes struct {
	bones [maxBones][rigging.LODCount]boneMesh
	// diagonals holds the length of each bone from corner to corner, in voxels.
	diagonals [maxBones]float32
	// bodyColor is the mean colour of the body bone.
	bodyColor draw.Color
}

func (r *rig) newMeshes() *rigMeshes {
	litColors, glowingColors := r.splitColors()
	meshes := new(rigMeshes)
	for i := bodyBone; i < len(r.bones); i++ {
		figure := r.bones[i].Figure
		lo, hi := figure.Bounds()
		meshes.diagonals[i] = rigging.VecOf(hi).Sub(rigging.VecOf(lo)).Len()
		for lod := 0; lod < rigging.LODCount && len(figure.Boxes) > 0; lod++ {
			if lod > 0 {
				figure = figure.Halved(r.halvingWeight)
			}
			meshes.bones[i][lod] = boneMesh{
				lit:     r.shadeLit(r.fitModel(figure.Model(litColors), i, lod), i),
				glowing: shadeGlowing(r.fitModel(figure.Model(glowingColors), i, lod)),
			}
		}
	}
	if body := meshes.bones[bodyBone][0].lit; body != nil {
		for i, vertex := range body.Vertices {
			meshes.bodyColor = meshes.bodyColor.Mix(vertex.Color, 1/float32(i+1))
		}
	}
	return meshes
}

// splitColors returns the rig's colours twice. Those that glow are clear in the first list, and the rest in the second.
func (r *rig) splitColors() (lit, glowing []draw.Color) {
	lit = r.figures.Colors(nil)
	glowing = r.figures.Colors(nil)
	for m := range lit {
		if r.figures.Glows(world.Material(m)) {
			lit[m].A = 0
		} else {
			glowing[m].A = 0
		}
	}
	return lit, glowing
}

// halvingWeight favours what glows, so that eyes outlast the halving of a figure.
func (r *rig) halvingWeight(m world.Material) int {
	if r.figures.Glows(m) {
		return 3
	}
	return 1
}

// fitModel brings a bone's model at some level of detail to the rig's scale. It returns nil for an empty one.
func (r *rig) fitModel(model *draw.Model, boneIndex, lod int) *draw.Model {
	// Each bone is nudged by this share of a voxel, so that its faces do not lie in the planes of its parent's.
	const apart = 0.025
	if len(model.Indices) == 0 {
		return nil
	}
	var nudge mgl32.Vec3
	for i := boneIndex; i > bodyBone; i = r.bones[i].Parent {
		nudge = nudge.Add(mgl32.Vec3{apart, apart, apart})
	}
	voxelSize := float32(int(1) << lod)
	for i := range model.Vertices {
		vertex := &model.Vertices[i]
		vertex.Position = vertex.Position.Mul(voxelSize).Add(nudge)
	}
	return model
}

// shadeLit darkens the foot of a bone, and of the whole creature, since less light reaches there.
func (r *rig) shadeLit(model *draw.Model, boneIndex int) *draw.Model {
	if model == nil {
		return nil
	}
	brightness := func(height float32) float32 { return ease.Mix(0.8, 1.05, ease.Clamp(height)) }
	lo, hi := r.bones[boneIndex].Figure.Bounds()
	for i := range model.Vertices {
		vertex := &model.Vertices[i]
		heightInBone := (vertex.Position[1] - float32(lo[1])) / float32(hi[1]-lo[1])
		heightInCreature := vertex.Position[1] * r.voxelMetres / float32(r.Size[1])
		vertex.Color = vertex.Color.Scale(brightness(heightInBone) * brightness(heightInCreature))
	}
	return model
}

// shadeGlowing shades each face by its direction, since what glows takes no light and would look flat.
func shadeGlowing(model *draw.Model) *draw.Model {
	if model == nil {
		return nil
	}
	for i := range model.Vertices {
		vertex := &model.Vertices[i]
		normal := vertex.Normal
		vertex.Color = vertex.Color.Scale(0.85 + 0.15*normal[1] - 0.15*normal[0]*normal[0])
	}
	return model
}
