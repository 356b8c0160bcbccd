package wildlife

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/rigging"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/table"
)

// part is what a bone is, which says how it moves.
type part uint8

const (
	trunk part = iota
	head
	tail
	wing
	wingTip
	// folded is the closed wings and the legs, which show while a bird sits.
	folded
)

var partNames = []string{"body", "head", "tail", "wing", "tip", "folded"}

// maxBones is the root, and each part with both of its halves.
const maxBones = 9

// body is the model of a kind. Its origin is the point that moves, and it faces +z.
type body struct {
	// The first bone is the root, which has no part and no model.
	bones rigging.Bones
	parts [maxBones]part
	// models meshes the bones when it is first called.
	models func() []*draw.Model

	voxelMetres float64
	// room is the box about its origin that no block may enter. A bird's feet are on its floor.
	room physics.Box
}

// loadBody returns nil after noting a fault.
func loadBody(check *table.Checker, c *content.Content, kind *Kind) *body {
	figures, err := assets.ReadFigures(c.Layers, "figures/wilds/small/"+strings.Replace(kind.Model, ":", "/", 1)+".txt")
	if err != nil {
		check.Fail(err.Error())
		return nil
	}
	b := &body{bones: rigging.NewBones()}
	for _, bone := range figures.Bones {
		known := slices.Index(partNames, bone.Name)
		first := len(b.bones)
		fits := known >= 0 && b.bones.Add(bone) && len(b.bones) <= maxBones
		if !check.Require(fits, "its model's bones are a body, and on that a head, a tail, a wing, its tip and folded") {
			return nil
		}
		for i := first; i < len(b.bones); i++ {
			b.parts[i] = part(known)
		}
	}
	if !check.Require(b.bones.Find(partNames[trunk]) > 0, "its model needs a body") {
		return nil
	}

	colors := recolor(check, figures, kind.Colors)
	b.models = sync.OnceValue(func() []*draw.Model {
		models := make([]*draw.Model, len(b.bones))
		for i := 1; i < len(b.bones); i++ {
			models[i] = b.bones[i].Figure.Model(colors)
		}
		return models
	})
	b.measure(kind)
	return b
}

func recolor(check *table.Checker, figures *assets.Figures, replacements map[string]content.Tint) []draw.Color {
	colors := figures.Colors(nil)
	for _, name := range slices.Sorted(maps.Keys(replacements)) {
		found := false
		for material := range colors {
			if figures.ColorName(world.Material(material)) == name {
				colors[material] = replacements[name].Color
				found = true
			}
		}
		check.RequireKnown(found, "colour of its model", name)
	}
	return colors
}

// measure scales it to its kind's length, and finds the room that it needs whichever way it faces.
func (b *body) measure(kind *Kind) {
	// It must fit on one block, and a fish must stay under a surface that is drawn lower than its block's top.
	const widestMetres, fishHeadroomMetres = 0.45, 0.16
	var lo, hi [3]int
	for i := 1; i < len(b.bones); i++ {
		// Only an insect's wings are always out.
		if kind.IsBird() && (b.parts[i] == wing || b.parts[i] == wingTip) {
			continue
		}
		boneLo, boneHi := b.bones[i].Figure.Bounds()
		for axis := range lo {
			lo[axis] = min(lo[axis], boneLo[axis])
			hi[axis] = max(hi[axis], boneHi[axis])
		}
	}
	b.voxelMetres = kind.Length / float64(max(hi[2]-lo[2], 1))
	metres := func(voxels int) float64 { return min(max(float64(voxels), 1)*b.voxelMetres, widestMetres) }
	radius := metres(max(hi[0], -lo[0], hi[2], -lo[2]))
	b.room = physics.Box{Min: mgl64.Vec3{-radius, -metres(-lo[1]), -radius}, Max: mgl64.Vec3{radius, metres(hi[1]), radius}}
	if kind.Habit == shoaling {
		b.room.Max[1] = min(b.room.Max[1]+fishHeadroomMetres, widestMetres)
	}
}

// MeshAll meshes the models of some kinds, which would otherwise hold up the frame that first shows each.
func MeshAll(kinds []*Kind) {
	for _, kind := range kinds {
		kind.body.models()
	}
}
