package assets

import (
	"embed"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/world"
)

//go:embed figures
var figureFiles embed.FS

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
// After a box or a rod, mirror-x and mirror-z add its reflection, and x:N:STEP repeats it along x, y or z.
// round:R takes its edges off, over colours only what is solid already, and
// fleck:PERCENT:WIDE:TALL does that to a share of it, in patches of a size.
type Figures struct {
	// Bones lists the jointed models in the order of the file.
	Bones []Bone

	names   []string // of the colours, by material
	colors  []draw.Color
	glows   [256]bool
	figures map[string]*Figure
}

// Bone is one part of a jointed model. All the parts are drawn in place, in one space.
type Bone struct {
	*Figure
	Name, Parent string
	Pivot        mgl32.Vec3
	Pair         bool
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
	set := &Figures{names: []string{"air"}, colors: []draw.Color{{}}, figures: map[string]*Figure{}}
	figure := new(Figure)
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(line, "#")
		var err error
		switch words := strings.Fields(line); {
		case len(words) == 0:
		case words[0] == "color" && (len(words) == 3 || len(words) == 4 && words[3] == "glow") && len(set.names) < 256:
			var rgb uint64
			set.glows[len(set.names)] = len(words) == 4
			rgb, err = strconv.ParseUint(words[2], 16, 24)
			set.names, set.colors = append(set.names, words[1]), append(set.colors, draw.Hex(uint32(rgb)))
		case words[0] == "figure" && len(words) == 2:
			figure = new(Figure)
			set.figures[words[1]] = figure
		case words[0] == "bone" && (len(words) == 6 || len(words) == 7 && words[6] == "pair"):
			figure = new(Figure)
			b := Bone{Figure: figure, Name: words[1], Parent: words[2], Pair: len(words) == 7}
			_, err = fmt.Sscan(strings.Join(words[3:], " "), &b.Pivot[0], &b.Pivot[1], &b.Pivot[2])
			set.figures[b.Name] = figure
			set.Bones = append(set.Bones, b)
		case words[0] == "rod":
			var boxes []Box
			boxes, err = set.parseRod(words[1:])
			figure.Boxes = append(figure.Boxes, boxes...)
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
	b.Material = world.Material(m)
	if m < 0 || err != nil || b.Lo[0] >= b.Hi[0] || b.Lo[1] >= b.Hi[1] || b.Lo[2] >= b.Hi[2] {
		return nil, fmt.Errorf("%q is not a known colour and three rising pairs of numbers", words)
	}
	return vary([]Box{b}, words[7:])
}

func (set *Figures) parseRod(words []string) ([]Box, error) {
	var name string
	var from, to mgl32.Vec4 // a point and a thickness
	_, err := fmt.Sscan(strings.Join(words, " "), &name, &from[0], &from[1], &from[2], &to[0], &to[1], &to[2], &from[3], &to[3])
	m := slices.Index(set.names, name)
	if m < 0 || err != nil || min(from[3], to[3]) < 1 {
		return nil, fmt.Errorf("%q is not a known colour, two points and two thicknesses", words)
	}
	var boxes []Box
	steps := int(2*to.Sub(from).Len()) + 1
	for i := range steps + 1 {
		at := from.Add(to.Sub(from).Mul(float32(i) / float32(steps)))
		b := Box{Material: world.Material(m)}
		thick := math.Round(float64(at[3]))
		for a := range 3 {
			b.Lo[a] = int(math.Floor(float64(at[a]) - thick/2 + 0.5))
			b.Hi[a] = b.Lo[a] + int(thick)
		}
		boxes = append(boxes, b)
	}
	return vary(slices.Compact(boxes), words[9:])
}

// take reports whether a word is one that sets the brush.
func (b *brush) take(word string) bool {
	if _, err := fmt.Sscanf(word, "round:%d", &b.round); err == nil {
		return b.round > 0
	}
	if _, err := fmt.Sscanf(word, "fleck:%d:%d:%d", &b.percent, &b.wide, &b.tall); err != nil && word != "over" {
		return false
	}
	b.over = true
	return word == "over" || min(b.percent, b.wide, b.tall) > 0
}

// vary applies the words that follow a box or a rod.
func vary(boxes []Box, words []string) ([]Box, error) {
	for _, word := range words {
		if style := boxes[0].brush; style.take(word) {
			for i := range boxes {
				boxes[i].brush = style
			}
			continue
		}
		var axis rune
		var count, step int
		if _, err := fmt.Sscanf(word, "mirror-%c", &axis); err != nil {
			_, err = fmt.Sscanf(word, "%c:%d:%d", &axis, &count, &step)
			if err != nil {
				axis = 0
			}
		}
		a := strings.IndexRune("xyz", axis)
		if a < 0 {
			return nil, fmt.Errorf("%q is not mirror-AXIS, AXIS:N:STEP, round:R, over or fleck:PERCENT:WIDE:TALL", word)
		}
		for _, b := range boxes {
			if count == 0 {
				boxes = append(boxes, b.mirrored(a))
			}
			for range count - 1 {
				b.Lo[a] = b.Lo[a] + step
				b.Hi[a] = b.Hi[a] + step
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

// Glows reports whether a colour shines in the dark.
func (set *Figures) Glows(m world.Material) bool { return set.glows[m] }

// Colors returns the colours by material, with some of them replaced by name.
func (set *Figures) Colors(replace map[string]draw.Color) []draw.Color {
	colors := slices.Clone(set.colors)
	for name, c := range replace {
		colors[set.Material(name)] = c
	}
	return colors
}
