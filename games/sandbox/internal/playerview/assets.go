// Package playerview is the look of Wilds' players: their body in their own colours, what they wear and hold,
// and how all of it moves. Nothing in it feeds back into the rules.
//
// The body is figures/wilds/player.txt. Its poses, and the outfit that stands for each item, are in tables/wilds/player.toml.
package playerview

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/rigging"
	"voxelcade/world/table"
)

const (
	tablePath = "tables/wilds/player.toml"
	modelPath = "figures/wilds/player.txt"
)

const (
	voxelMetres = 0.035
	// heightMetres is that of the body as it stands.
	heightMetres = 1.85
	maxBones     = 40
	rootBone     = 0
)

// These index what a player has two of.
const (
	left = iota
	right
	sides
)

// playerFile is player.toml, which explains the keys.
type playerFile struct {
	Outfits map[string]outfitRow
	Poses   map[string]string
}

// Assets is the body, the poses and the outfits for some content. Any goroutine may use it.
type Assets struct {
	content *content.Content
	bones   rigging.Bones
	hips    int
	arms    [sides]arm
	legs    [sides]leg
	poses   [poseCount]pose

	wardrobe wardrobe
	// body meshes the bones when it is first called.
	body func() *boneModels
}

// arm is the bones from a shoulder to what the hand holds.
type arm struct{ upper, forearm, hand, grip int }

type leg struct{ thigh, shin, foot int }

// pose is one of player.toml's.
type pose struct {
	rigging.Pose
	// usesArm says which arms it names.
	usesArm [sides]bool
}

// Load reads and checks what the layers of some content have for its players. It meshes nothing.
// An error names the file and the line of each fault.
func Load(c *content.Content) (*Assets, error) {
	files, tableErr := table.Read[playerFile](c.Layers, tablePath)
	figures, modelErr := assets.ReadFigures(c.Layers, modelPath)
	if err := errors.Join(tableErr, modelErr); err != nil {
		return nil, err
	}

	var check table.Checker
	a := &Assets{content: c}
	a.loadBones(&check, figures)
	if err := check.Err(); err != nil {
		return nil, err
	}
	a.loadPoses(&check, files)
	a.wardrobe = loadWardrobe(&check, c, a.bones, files)
	if err := check.Err(); err != nil {
		return nil, err
	}
	a.body = sync.OnceValue(func() *boneModels { return meshBody(figures, a.bones) })
	return a, nil
}

// MeshAll meshes every model, which would otherwise hold up the frame that first shows each.
func (a *Assets) MeshAll() {
	a.body()
	for _, o := range a.wardrobe.outfits {
		o.models()
	}
}

func (a *Assets) loadBones(check *table.Checker, figures *assets.Figures) {
	check.At(table.Source{Path: modelPath}, "the player")
	a.bones = rigging.NewBones()
	for _, modelled := range figures.Bones {
		if !a.bones.Add(modelled) {
			check.Fail(fmt.Sprintf("the bone %s is empty, or does not come after %s", modelled.Name, modelled.Parent))
		}
	}
	check.Require(len(a.bones) <= maxBones, fmt.Sprintf("it may have at most %d bones", maxBones-1))

	find := func(name string) int {
		index := a.bones.Find(name)
		check.RequireKnown(index >= 0, "bone", name)
		return index
	}
	a.hips = find("hips")
	for side, suffix := range rigging.PairSuffixes {
		half := func(name string) int { return find(name + suffix) }
		a.arms[side] = arm{upper: half("arm"), forearm: half("forearm"), hand: half("hand"), grip: half("grip")}
		a.legs[side] = leg{thigh: half("leg"), shin: half("shin"), foot: half("foot")}
	}
}

func (a *Assets) loadPoses(check *table.Checker, files []table.File[playerFile]) {
	for i := range files {
		file := &files[i]
		for _, name := range slices.Sorted(maps.Keys(file.Value.Poses)) {
			check.At(file.SourceOf("poses."+name, 0), name)
			index := slices.Index(poseNames[:], name)
			if !check.RequireKnown(index >= 0, "pose", name) {
				continue
			}
			parsed, err := rigging.ParsePose(file.Value.Poses[name], a.bones, false)
			if err != nil {
				check.Fail(err.Error())
				continue
			}
			a.poses[index] = pose{Pose: parsed, usesArm: [sides]bool{parsed.Moves(a.arms[left].upper), parsed.Moves(a.arms[right].upper)}}
		}
	}
}
