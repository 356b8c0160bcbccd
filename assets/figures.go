package assets

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/table"
)

// maxFigureColors is how many colours one file may have, counting air.
const maxFigureColors = 256

// Figures is the voxel models of one file in figures/, and the colours that they share.
//
// A file has one statement to a line, and # starts a remark:
//
//	color NAME RRGGBB [glow]
//	figure NAME                       starts a model
//	bone NAME PARENT X Y Z [pair]     starts one that turns about a point; a pair has a reflection in x = 0
//	with NAME                         adds the boxes of an earlier one
//	COLOR X0 X1  Y0 Y1  Z0 Z1         fills a box, which ends before the second of each pair; air empties it
//	rod COLOR X Y Z  X Y Z  W0 W1     fills a line between two points, from one thickness to another
//
// Options may follow a box or a rod:
//
//	mirror-x, mirror-y, mirror-z      adds its reflection
//	x:N:STEP, y:N:STEP, z:N:STEP      makes N of it along an axis
//	round:R                           takes its edges off
//	over                              colours only what is solid already
//	fleck:PERCENT:WIDE:TALL           does that to a share of it, in patches of a size
type Figures struct {
	// Bones lists the jointed models in the order of the file.
	Bones []Bone

	// A colour's index in this list is its material.
	colors  []figureColor
	figures map[string]*Figure
}

type figureColor struct {
	name  string
	color draw.Color
	glows bool
}

// Bone is one part of a jointed model. All the parts are drawn in place, in one space.
type Bone struct {
	*Figure
	Name, Parent string
	Pivot        mgl32.Vec3
	// Pair says that the model also has the bone's reflection in x = 0.
	Pair bool
}

// ReadFigures reads a file from the last of some layers that has it. An error names the file and the line.
func ReadFigures(layers []fs.FS, path string) (*Figures, error) {
	texts, err := table.ReadTexts(layers, path)
	if err != nil {
		return nil, err
	}
	last := texts[len(texts)-1]
	set, err := parseFigures(string(last.Data))
	if err != nil {
		return nil, fmt.Errorf("%v:%w", last.Source, err)
	}
	return set, nil
}

// LoadFigures reads an arcade game's file by its name without the extension.
// The files are compiled in and tested, so a fault in one panics.
func LoadFigures(name string) *Figures {
	set, err := ReadFigures([]fs.FS{Base}, "figures/"+name+".txt")
	if err != nil {
		panic(err)
	}
	return set
}

// Figure returns a model by name, or nil.
func (set *Figures) Figure(name string) *Figure { return set.figures[name] }

// Material returns the material of a colour that the program itself names, and panics if there is none.
func (set *Figures) Material(name string) world.Material {
	material, found := set.findMaterial(name)
	if !found {
		panic("assets: no colour is named " + name)
	}
	return material
}

func (set *Figures) findMaterial(name string) (world.Material, bool) {
	i := slices.IndexFunc(set.colors, func(c figureColor) bool { return c.name == name })
	if i < 0 {
		return world.Air, false
	}
	return world.Material(i), true
}

// Glows reports whether a colour shines in the dark.
func (set *Figures) Glows(m world.Material) bool {
	return int(m) < len(set.colors) && set.colors[m].glows
}

// Colors returns the colours by material, with some of them replaced by name.
func (set *Figures) Colors(replacements map[string]draw.Color) []draw.Color {
	colors := make([]draw.Color, len(set.colors))
	for material, c := range set.colors {
		colors[material] = c.color
	}
	for name, replacement := range replacements {
		colors[set.Material(name)] = replacement
	}
	return colors
}

// ColorName returns what the file calls a colour.
func (set *Figures) ColorName(m world.Material) string { return set.colors[m].name }

// Names returns those of all its models, in alphabetical order.
func (set *Figures) Names() []string { return slices.Sorted(maps.Keys(set.figures)) }
