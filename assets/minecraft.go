package assets

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"

	"github.com/lucasb-eyer/go-colorful"

	"voxelcade/assets/internal/paint"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/vox"
)

// minecraftTable is tables/minecraft.toml, which explains the keys.
type minecraftTable struct {
	Looks []minecraftLook
	Forms []minecraftForm
	Dyes  map[string]string
}

type minecraftRow struct {
	Names namePatterns
	When  string
}

type minecraftLook struct {
	minecraftRow
	Look, Top, As, Base string
	Dyed                *float64
	Opacity, Emission   float64
	Metal, Dims         bool
}

type minecraftForm struct {
	minecraftRow
	Shape, Wall, Pattern string
}

var minecraft = sync.OnceValue(func() minecraftTable { return Table[minecraftTable]("minecraft") })

// namePatterns is some names, of which each may start or end with a * for anything.
type namePatterns struct{ patterns []string }

// UnmarshalText reads names with spaces between them.
func (n *namePatterns) UnmarshalText(text []byte) error {
	n.patterns = strings.Fields(string(text))
	return nil
}

func matchesName(pattern, name string) bool {
	pattern, anyStart := strings.CutPrefix(pattern, "*")
	pattern, anyEnd := strings.CutSuffix(pattern, "*")
	switch {
	case anyStart && anyEnd:
		return strings.Contains(name, pattern)
	case anyStart:
		return strings.HasSuffix(name, pattern)
	case anyEnd:
		return strings.HasPrefix(name, pattern)
	}
	return name == pattern
}

func (r *minecraftRow) matches(name string, properties map[string]string) bool {
	if key, value, conditional := strings.Cut(r.When, "="); conditional && properties[key] != value {
		return false
	}
	return slices.ContainsFunc(r.Names.patterns, func(pattern string) bool { return matchesName(pattern, name) })
}

// MinecraftMaterial says how a block of Minecraft looks, if the table knows it. It suits vox.Options.Blocks.
func MinecraftMaterial(state vox.BlockState) (material vox.Material, known bool) {
	table := minecraft()
	name := state.Name[strings.IndexByte(state.Name, ':')+1:]
	look, known := table.lookOf(name, state.Properties)
	if !known {
		return vox.Material{}, false
	}
	side := mustParseRecipe(look.Look)
	material = vox.Matte(side.MainColor())
	setFinish(&material, cmp.Or(look.Opacity, 1), look.Emission)
	if look.Metal {
		material.Metal = 1
		material.Roughness = metalRoughness
	}
	material.Block = vox.BlockLook{Name: cmp.Or(look.As, state.Name), Side: look.Look, Top: look.Top, Dims: look.Dims}
	form := slices.IndexFunc(table.Forms, func(form minecraftForm) bool { return form.matches(name, state.Properties) })
	if form >= 0 {
		table.Forms[form].apply(&material.Block, state.Properties["facing"])
	} else if side.IsSprite() {
		material.Block.Shape = world.Cross
	}
	return material, true
}

// lookOf returns the first row that matches, with the colour of any dye filled in.
func (t *minecraftTable) lookOf(name string, properties map[string]string) (look minecraftLook, known bool) {
	// At most one dye starts a name, so the order of the map does not matter.
	var dye, undyedName string
	for dyeName, color := range t.Dyes {
		if rest, isDyed := strings.CutPrefix(name, dyeName+"_"); isDyed {
			dye, undyedName = color, rest
		}
	}
	for _, row := range t.Looks {
		if row.Dyed == nil && row.matches(name, properties) {
			return row, true
		}
		if row.Dyed != nil && dye != "" && row.matches(undyedName, properties) {
			color := mustParseColor(dye).BlendRgb(mustParseColor(cmp.Or(row.Base, dye)), *row.Dyed).Hex()
			row.Look = strings.ReplaceAll(row.Look, "DYE", color)
			row.Top = strings.ReplaceAll(row.Top, "DYE", color)
			return row, true
		}
	}
	return minecraftLook{}, false
}

var compassFaces = map[string]world.Face{"east": world.PosX, "west": world.NegX, "south": world.PosZ, "north": world.NegZ}

func (f *minecraftForm) apply(block *vox.BlockLook, facing string) {
	switch f.Shape {
	case "cutout":
		block.Cutout = true
	case "upper slab":
		block.Shape = world.Slab
		block.State = world.Upper
	default:
		block.Shape = shapeNames[f.Shape]
	}

	if f.Wall == "behind" {
		// A file may leave out the usual direction.
		block.State = world.Against(compassFaces[cmp.Or(facing, "north")].Opposite())
	} else if f.Wall != "" {
		block.State = world.Against(compassFaces[f.Wall])
	}
	if f.Wall != "" && block.Shape == world.Post {
		block.State |= world.Hung
	}

	if f.Pattern != "" {
		_, colors, _ := strings.Cut(block.Side, " ")
		block.Side = f.Pattern + " " + colors
		block.Top = ""
	}
}

// PaintLook paints the Side or the Top of a material that MinecraftMaterial gave.
func PaintLook(look string) (*image.NRGBA, *draw.Relief) { return mustParseRecipe(look).Paint() }

// The table is compiled in and tested, so a fault in it is a programmer's mistake.
func mustParseRecipe(text string) paint.Recipe {
	var recipe paint.Recipe
	if err := recipe.UnmarshalText([]byte(text)); err != nil {
		panic(fmt.Errorf("minecraft.toml: %w", err))
	}
	return recipe
}

func mustParseColor(text string) colorful.Color {
	color, err := colorful.Hex(text)
	if err != nil {
		panic(fmt.Errorf("minecraft.toml: %w", err))
	}
	return color
}
