package playerview

import (
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/assets"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/rigging"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// A figure is meshed as one model for each dye, whose colour is then the tint of an instance.
// So all players share the same models, and a change of colour costs nothing.
const dyeCount = 5

// dyes is the colour of each dye. The first is white, for the colours that take none.
type dyes [dyeCount]draw.Color

// A colour takes the dye that its name starts with.
var (
	bodyDyeNames   = []string{"", "skin", "hair", "shirt", "trousers"}
	outfitDyeNames = []string{"", "first", "second", "third"}
)

// dyedModel is a figure at each level of detail, split by dye. A model that would be empty is nil.
type dyedModel struct {
	levels [rigging.LODCount][dyeCount]*draw.Model
	// diagonal is its length from corner to corner, in voxels.
	diagonal float32
}

// boneModels is indexed by bone, and is nil where there is nothing to draw.
type boneModels [maxBones]*dyedModel

type outfitModels struct {
	pieces boneModels
	wing   *dyedModel
}

// Each figure is swollen by a share of a voxel, so that its faces do not lie in the planes of what it overlaps.
const (
	swellingPerJoint = 0.02
	outfitSwelling   = 0.2
)

func meshBody(figures *assets.Figures, bones rigging.Bones) *boneModels {
	models := new(boneModels)
	var swelling [maxBones]float32
	for i := rootBone + 1; i < len(bones); i++ {
		swelling[i] = swelling[bones[i].Parent] + swellingPerJoint
		models[i] = meshDyed(figures, bones[i].Figure, bodyDyeNames, swelling[i])
	}
	return models
}

func meshOutfit(figures *assets.Figures, pieces *[maxBones]*assets.Figure) *outfitModels {
	models := &outfitModels{wing: meshDyed(figures, figures.Figure(wingFigure), outfitDyeNames, 0)}
	for i, piece := range pieces {
		// Pieces on neighbouring bones overlap too, so they swell by different amounts.
		models.pieces[i] = meshDyed(figures, piece, outfitDyeNames, outfitSwelling+swellingPerJoint*float32(i%4))
	}
	return models
}

// meshDyed returns nil for a figure that is nil or empty.
func meshDyed(figures *assets.Figures, figure *assets.Figure, dyeNames []string, swelling float32) *dyedModel {
	if figure == nil || len(figure.Boxes) == 0 {
		return nil
	}
	lo, hi := figure.Bounds()
	least := rigging.VecOf(lo)
	most := rigging.VecOf(hi)
	dyed := &dyedModel{diagonal: most.Sub(least).Len()}
	for lod := 0; lod < rigging.LODCount && len(figure.Boxes) > 0; lod++ {
		if lod > 0 {
			figure = figure.Halved(func(world.Material) int { return 1 })
		}
		for dye := range dyeNames {
			model := figure.Model(colorsWithDye(figures, dyeNames, dye))
			if len(model.Indices) > 0 {
				finish(model, float32(int(1)<<lod), least, most, swelling)
				dyed.levels[lod][dye] = model
			}
		}
	}
	return dyed
}

// colorsWithDye returns the colours of a file, of which those that take another dye are clear.
func colorsWithDye(figures *assets.Figures, dyeNames []string, dye int) []draw.Color {
	colors := figures.Colors(nil)
	for m := range colors {
		firstWord, _, _ := strings.Cut(figures.ColorName(world.Material(m)), "-")
		if max(slices.Index(dyeNames, firstWord), 0) != dye {
			colors[m].A = 0
		}
	}
	return colors
}

// finish brings a model to the body's scale, swells it about the middle of its bounds, and darkens its foot, where less light reaches.
func finish(model *draw.Model, voxelSize float32, least, most mgl32.Vec3, swelling float32) {
	for i := range model.Vertices {
		vertex := &model.Vertices[i]
		var share mgl32.Vec3
		for axis := range share {
			at := vertex.Position[axis] * voxelSize
			share[axis] = (at - least[axis]) / (most[axis] - least[axis])
			vertex.Position[axis] = at + swelling*(2*share[axis]-1)
		}
		vertex.Color = vertex.Color.Scale(ease.Mix(0.76, 1, ease.Clamp(share[1])))
	}
}
