package playerview

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/rigging"
	"voxelcade/world/table"
)

const (
	outfitsFolder = "figures/wilds/outfits/"
	// wingFigure is the one figure of an outfit that covers no bone: a glider as it is in flight.
	wingFigure = "wing"
)

type outfitRow struct {
	Items []string
	Slot  content.BodySlot
	Hides []string
}

// outfit is how something that is worn looks.
type outfit struct {
	name  string
	hides [maxBones]bool
	// models meshes it when it is first called.
	models func() *outfitModels
}

// wardrobe knows the outfit of everything that can be worn.
type wardrobe struct {
	outfits []*outfit
	byItem  map[*content.Item]*outfit
	bySlot  [content.AsCharm + 1]*outfit
}

// outfitOf returns how a stack looks when it is worn, or nil if it does not show.
func (w *wardrobe) outfitOf(stack content.Stack) *outfit {
	if own := w.byItem[stack.Item]; own != nil {
		return own
	}
	return w.bySlot[stack.WornOn()]
}

func loadWardrobe(check *table.Checker, c *content.Content, bones rigging.Bones, files []table.File[playerFile]) wardrobe {
	w := wardrobe{byItem: map[*content.Item]*outfit{}}
	for i := range files {
		file := &files[i]
		for _, name := range slices.Sorted(maps.Keys(file.Value.Outfits)) {
			check.At(file.SourceOf("outfits."+name, 0), name)
			row := file.Value.Outfits[name]
			w.add(check, c, loadOutfit(check, c, bones, name, row), row)
		}
	}
	return w
}

// add gives an outfit to the items and the slot of its row, whatever they had before.
func (w *wardrobe) add(check *table.Checker, c *content.Content, added *outfit, row outfitRow) {
	w.outfits = append(w.outfits, added)
	if row.Slot != content.Unworn {
		w.bySlot[row.Slot] = added
	}
	for _, id := range row.Items {
		item, known := c.FindItem(id)
		if check.RequireKnown(known, "item", id) {
			w.byItem[item] = added
		}
	}
}

func loadOutfit(check *table.Checker, c *content.Content, bones rigging.Bones, name string, row outfitRow) *outfit {
	loaded := &outfit{name: name}
	for _, hidden := range row.Hides {
		for _, i := range bonesNamed(check, bones, hidden) {
			loaded.hides[i] = true
		}
	}
	figures, err := assets.ReadFigures(c.Layers, outfitsFolder+strings.Replace(name, ":", "/", 1)+".txt")
	if err != nil {
		check.Fail("its model cannot be read: " + err.Error())
		return loaded
	}

	var pieces [maxBones]*assets.Figure
	for _, figureName := range figures.Names() {
		if figureName == wingFigure {
			continue
		}
		for _, i := range bonesNamed(check, bones, figureName) {
			pieces[i] = figures.Figure(figureName)
			if bones[i].Mirrored {
				pieces[i] = pieces[i].Mirrored()
			}
		}
	}
	loaded.models = sync.OnceValue(func() *outfitModels { return meshOutfit(figures, &pieces) })
	return loaded
}

// bonesNamed returns a bone or both halves of a pair, and notes a fault if there is neither.
func bonesNamed(check *table.Checker, bones rigging.Bones, name string) (found []int) {
	for i := range bones {
		if bones[i].AnswersTo(name) {
			found = append(found, i)
		}
	}
	check.RequireKnown(len(found) > 0, "bone", name)
	return found
}
