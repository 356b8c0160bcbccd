package assets

import (
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"voxelcade/render/draw"
	"voxelcade/world"
)

//go:embed figures/*.txt
var figureFiles embed.FS

// Figures is the voxel models of one file in figures/, and the colours that they share.
//
// A file has one statement to a line, and # starts a remark:
//
//	color NAME RRGGBB
//	figure NAME                   starts a model
//	with NAME                     adds the boxes of an earlier one
//	COLOR X0 X1  Y0 Y1  Z0 Z1     fills a box, which ends before the second of each pair; air empties it
//
// After a box, mirror-x and mirror-z add its reflection, and x:N:STEP repeats it along x, y or z.
type Figures struct {
	names   []string // of the colours, by material
	colors  []draw.Color
	figures map[string]*Figure
}

// LoadFigures reads a file by its name without the extension. The files are
// compiled in and tested, so a fault in one panics.
func LoadFigures(name string) *Figures {
	data, err := figureFiles.ReadFile("figures/" + name + ".txt")
	if err != nil {
		panic(err)
	}
	set, err := parseFigures(string(data))
	if err != nil {
		panic(fmt.Errorf("figures/%s.txt:%w", name, err))
	}
	return set
}

func parseFigures(text string) (*Figures, error) {
	set, figure := &Figures{names: []string{"air"}, colors: []draw.Color{{}}, figures: map[string]*Figure{}}, new(Figure)
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(line, "#")
		var err error
		switch words := strings.Fields(line); {
		case len(words) == 0:
		case words[0] == "color" && len(words) == 3 && len(set.names) < 256:
			var rgb uint64
			rgb, err = strconv.ParseUint(words[2], 16, 24)
			set.names, set.colors = append(set.names, words[1]), append(set.colors, draw.Hex(uint32(rgb)))
		case words[0] == "figure" && len(words) == 2:
			figure = new(Figure)
			set.figures[words[1]] = figure
		case words[0] == "with" && len(words) == 2 && set.figures[words[1]] != nil:
			figure.Boxes = append(figure.Boxes, set.figures[words[1]].Boxes...)
		default:
			var boxes []Box
			boxes, err = set.parseBox(words)
			figure.Boxes = append(figure.Boxes, boxes...)
		}
		if err != nil {
			return nil, fmt.Errorf("%d: %w", i+1, err)
		}
	}
	return set, nil
}

func (set *Figures) parseBox(words []string) ([]Box, error) {
	var b Box
	m := slices.Index(set.names, words[0])
	_, err := fmt.Sscan(strings.Join(words[1:], " "), &b.Lo[0], &b.Hi[0], &b.Lo[1], &b.Hi[1], &b.Lo[2], &b.Hi[2])
	if b.Material = world.Material(m); m < 0 || err != nil || b.Lo[0] >= b.Hi[0] || b.Lo[1] >= b.Hi[1] || b.Lo[2] >= b.Hi[2] {
		return nil, fmt.Errorf("%q is not a known colour and three rising pairs of numbers", words)
	}
	boxes := []Box{b}
	for _, word := range words[7:] {
		var axis rune
		var count, step int
		if _, err := fmt.Sscanf(word, "mirror-%c", &axis); err != nil {
			if _, err = fmt.Sscanf(word, "%c:%d:%d", &axis, &count, &step); err != nil {
				axis = 0
			}
		}
		a := strings.IndexRune("xyz", axis)
		if a < 0 {
			return nil, fmt.Errorf("%q is neither mirror-AXIS nor AXIS:N:STEP", word)
		}
		for _, b := range boxes {
			if count == 0 {
				b.Lo[a], b.Hi[a] = -b.Hi[a], -b.Lo[a]
				boxes = append(boxes, b)
			}
			for range count - 1 {
				b.Lo[a], b.Hi[a] = b.Lo[a]+step, b.Hi[a]+step
				boxes = append(boxes, b)
			}
		}
	}
	return boxes, nil
}

// Figure returns a model by name, or nil.
func (set *Figures) Figure(name string) *Figure { return set.figures[name] }

// Material returns the material of a colour that the program itself names, and panics if there is none.
func (set *Figures) Material(name string) world.Material {
	m := slices.Index(set.names, name)
	if m < 0 {
		panic("assets: no colour is named " + name)
	}
	return world.Material(m)
}

// Colors returns the colours by material, with some of them replaced by name.
func (set *Figures) Colors(replace map[string]draw.Color) []draw.Color {
	colors := slices.Clone(set.colors)
	for name, c := range replace {
		colors[set.Material(name)] = c
	}
	return colors
}
