package assets

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/world"
)

// figureParser reads the format that the comment on Figures describes.
type figureParser struct {
	set *Figures
	// current is the figure that boxes and rods are added to.
	current *Figure
}

// parseFigures reads a file. An error starts with the number of its line.
func parseFigures(text string) (*Figures, error) {
	set := &Figures{colors: []figureColor{{name: "air"}}, figures: map[string]*Figure{}}
	parser := figureParser{set: set, current: new(Figure)}
	for i, line := range strings.Split(text, "\n") {
		statement, _, _ := strings.Cut(line, "#")
		words := strings.Fields(statement)
		if len(words) == 0 {
			continue
		}
		if err := parser.parseStatement(words); err != nil {
			return nil, fmt.Errorf("%d: %w", i+1, err)
		}
	}
	return set, nil
}

func (p *figureParser) parseStatement(words []string) error {
	arguments := words[1:]
	switch words[0] {
	case "color":
		return p.parseColor(arguments)
	case "figure":
		return p.parseFigure(arguments)
	case "bone":
		return p.parseBone(arguments)
	case "with":
		return p.parseWith(arguments)
	case "rod":
		return p.parseRod(arguments)
	default:
		return p.parseBox(words)
	}
}

// cutLastWord removes a word from the end of a list, and reports whether it was there.
func cutLastWord(words []string, last string) ([]string, bool) {
	if len(words) == 0 || words[len(words)-1] != last {
		return words, false
	}
	return words[:len(words)-1], true
}

func (p *figureParser) parseColor(arguments []string) error {
	words, glows := cutLastWord(arguments, "glow")
	if len(words) != 2 {
		return fmt.Errorf("%q is not NAME RRGGBB [glow]", arguments)
	}
	rgb, err := strconv.ParseUint(words[1], 16, 24)
	if err != nil {
		return err
	}
	if len(p.set.colors) == maxFigureColors {
		return fmt.Errorf("a file may have %d colours at most", maxFigureColors-1)
	}
	p.set.colors = append(p.set.colors, figureColor{name: words[0], color: draw.Hex(uint32(rgb)), glows: glows})
	return nil
}

func (p *figureParser) parseFigure(arguments []string) error {
	if len(arguments) != 1 {
		return fmt.Errorf("%q is not one name", arguments)
	}
	p.startFigure(arguments[0])
	return nil
}

func (p *figureParser) startFigure(name string) {
	p.current = new(Figure)
	p.set.figures[name] = p.current
}

func (p *figureParser) parseBone(arguments []string) error {
	words, pair := cutLastWord(arguments, "pair")
	bone := Bone{Pair: pair}
	_, err := fmt.Sscan(strings.Join(words, " "), &bone.Name, &bone.Parent, &bone.Pivot[0], &bone.Pivot[1], &bone.Pivot[2])
	if err != nil || len(words) != 5 {
		return fmt.Errorf("%q is not NAME PARENT X Y Z [pair]", arguments)
	}
	p.startFigure(bone.Name)
	bone.Figure = p.current
	p.set.Bones = append(p.set.Bones, bone)
	return nil
}

func (p *figureParser) parseWith(arguments []string) error {
	if len(arguments) != 1 || p.set.figures[arguments[0]] == nil {
		return fmt.Errorf("%q is not the name of an earlier figure", arguments)
	}
	p.current.Boxes = append(p.current.Boxes, p.set.figures[arguments[0]].Boxes...)
	return nil
}

func (p *figureParser) parseBox(words []string) error {
	const wordsBeforeOptions = 7
	var colorName string
	var lo, hi [3]int
	read, _ := fmt.Sscan(strings.Join(words, " "), &colorName, &lo[0], &hi[0], &lo[1], &hi[1], &lo[2], &hi[2])
	material, known := p.set.findMaterial(colorName)
	rising := lo[0] < hi[0] && lo[1] < hi[1] && lo[2] < hi[2]
	if read < wordsBeforeOptions || len(words) < wordsBeforeOptions || !known || !rising {
		return fmt.Errorf("%q is not a known colour and three rising pairs of numbers", words)
	}
	return p.addBoxes([]Box{{Lo: lo, Hi: hi, Material: material}}, words[wordsBeforeOptions:])
}

func (p *figureParser) parseRod(words []string) error {
	const wordsBeforeOptions = 9
	var colorName string
	// The fourth number of each end is its thickness.
	var from, to mgl32.Vec4
	read, _ := fmt.Sscan(strings.Join(words, " "), &colorName, &from[0], &from[1], &from[2], &to[0], &to[1], &to[2], &from[3], &to[3])
	material, known := p.set.findMaterial(colorName)
	if read < wordsBeforeOptions || len(words) < wordsBeforeOptions || !known || min(from[3], to[3]) < 1 {
		return fmt.Errorf("%q is not a known colour, two points and two thicknesses", words)
	}
	return p.addBoxes(rodBoxes(from, to, material), words[wordsBeforeOptions:])
}

// rodBoxes returns cubes about half a voxel apart along a line. Each end is a point and a thickness.
func rodBoxes(from, to mgl32.Vec4, material world.Material) []Box {
	var cubes []Box
	along := to.Sub(from)
	steps := int(2*along.Len()) + 1
	for step := range steps + 1 {
		at := from.Add(along.Mul(float32(step) / float32(steps)))
		thickness := math.Round(float64(at[3]))
		cube := Box{Material: material}
		for axis := range 3 {
			cube.Lo[axis] = int(math.Floor(float64(at[axis]) - thickness/2 + 0.5))
			cube.Hi[axis] = cube.Lo[axis] + int(thickness)
		}
		cubes = append(cubes, cube)
	}
	return slices.Compact(cubes)
}

// addBoxes adds some boxes to the current figure. Each option acts on all that the options before it made.
func (p *figureParser) addBoxes(boxes []Box, options []string) error {
	var brush brush
	for _, option := range options {
		if changed, ok := brush.withOption(option); ok {
			brush = changed
			continue
		}
		copies, ok := copiesForOption(boxes, option)
		if !ok {
			return fmt.Errorf("%q is not mirror-AXIS, AXIS:N:STEP, round:R, over or fleck:PERCENT:WIDE:TALL", option)
		}
		boxes = append(boxes, copies...)
	}
	for _, box := range boxes {
		box.brush = brush
		p.current.Boxes = append(p.current.Boxes, box)
	}
	return nil
}

// withOption returns the brush as an option changes it, and whether that is a valid option of a brush.
func (b brush) withOption(option string) (brush, bool) {
	if option == "over" {
		b.onlySolid = true
		return b, true
	}
	if _, err := fmt.Sscanf(option, "round:%d", &b.edgeRadius); err == nil {
		return b, b.edgeRadius > 0
	}
	if _, err := fmt.Sscanf(option, "fleck:%d:%d:%d", &b.fleckPercent, &b.fleckWidth, &b.fleckHeight); err == nil {
		b.onlySolid = true
		return b, min(b.fleckPercent, b.fleckWidth, b.fleckHeight) > 0
	}
	return b, false
}

var axisNumbers = map[string]int{"x": 0, "y": 1, "z": 2}

// copiesForOption returns the boxes that an option adds, and whether that is a valid option to mirror or repeat.
func copiesForOption(boxes []Box, option string) (copies []Box, ok bool) {
	if axisName, isMirror := strings.CutPrefix(option, "mirror-"); isMirror {
		axis, known := axisNumbers[axisName]
		for _, box := range boxes {
			copies = append(copies, box.mirrored(axis))
		}
		return copies, known
	}
	axisName, numbers, _ := strings.Cut(option, ":")
	axis, known := axisNumbers[axisName]
	var count, step int
	if _, err := fmt.Sscanf(numbers, "%d:%d", &count, &step); err != nil || !known || count < 1 {
		return nil, false
	}
	for _, box := range boxes {
		for n := 1; n < count; n++ {
			copies = append(copies, box.moved(axis, n*step))
		}
	}
	return copies, true
}
