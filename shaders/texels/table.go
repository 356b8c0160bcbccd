package texels

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math"
	"path"
	"strings"
)

// MaxTableEdge is the most entries along each axis of a lookup table. A Hald image of level 12 has that many.
const MaxTableEdge = 144

// Color is red, green and blue.
type Color [3]float32

// Table maps colours to others.
type Table struct {
	Edge int
	// Colors has red changing fastest, and blue slowest.
	Colors []Color
	// Min and Max are the inputs of the first and the last entry.
	Min, Max Color
}

// Bytes returns the memory that the table takes on a GPU, in half floats.
func (t *Table) Bytes() int { return 8 * len(t.Colors) }

func newTable(edge int) *Table {
	return &Table{Edge: edge, Colors: make([]Color, edge*edge*edge), Max: Color{1, 1, 1}}
}

// placeOf returns the steps of red, green and blue that lead to an entry.
func (t *Table) placeOf(index int) [3]int {
	return [3]int{index % t.Edge, index / t.Edge % t.Edge, index / (t.Edge * t.Edge)}
}

func (t *Table) strides() [3]int { return [3]int{1, t.Edge, t.Edge * t.Edge} }

// ReadTable decodes a .cube file or an image. The layout of an image is "tiles", "flipped", "hald", or empty to have it found out.
func ReadTable(name string, data []byte, layout string) (*Table, error) {
	if strings.EqualFold(path.Ext(name), ".cube") {
		return readCube(data)
	}
	h, err := readHeader(data)
	if err != nil {
		return nil, fmt.Errorf("%w, or as a .cube file", err)
	}
	pixels := float64(h.Size.X) * float64(h.Size.Y)
	edge := int(math.Round(math.Cbrt(pixels)))
	if edge > MaxTableEdge {
		return nil, tooLarge(edge)
	}
	if edge < 2 || float64(edge*edge*edge) != pixels || h.Size.X%edge != 0 || h.Size.Y%edge != 0 {
		return nil, fmt.Errorf("it is %dx%d, and a lookup table is a strip such as 256x16 or 1024x32, or a square such as 512x512",
			h.Size.X, h.Size.Y)
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	return tableOfImage(decoded, edge, layout), nil
}

func tooLarge(edge int) error {
	return fmt.Errorf("it has %d entries along each axis, and the limit is %d", edge, MaxTableEdge)
}

var errNoEntries = errors.New("it has no LUT_3D_SIZE or LUT_1D_SIZE, so it is not a .cube file")

func tableOfImage(from image.Image, edge int, layout string) *Table {
	size := from.Bounds().Size()
	t := newTable(edge)
	hald := newTable(edge)
	columns := size.X / edge
	for i := range hald.Colors {
		x, y := i%size.X, i/size.X
		c := unmultiplied(from.At(x, y))
		hald.Colors[i] = Color{float32(c.R) / math.MaxUint16, float32(c.G) / math.MaxUint16, float32(c.B) / math.MaxUint16}
		// Each tile has one blue, with red to the right and green downwards.
		blue := y/edge*columns + x/edge
		t.Colors[(blue*edge+y%edge)*edge+x%edge] = hald.Colors[i]
	}
	// A square may be either. Read in the wrong way, it jumps about.
	if layout == "hald" || layout == "" && size.X == size.Y && hald.roughness() < t.roughness() {
		return hald
	}
	// Unity's strips have green upwards. Brightness runs the same way along every axis of a real table, even a negative.
	if layout == "flipped" || layout == "" && t.rise(1)*(t.rise(0)+t.rise(2)) < 0 {
		t.flipGreen()
	}
	return t
}

// roughness sums the differences between neighbours.
func (t *Table) roughness() (sum float64) {
	for i, c := range t.Colors {
		place := t.placeOf(i)
		for axis, stride := range t.strides() {
			if place[axis] == 0 {
				continue
			}
			for channel, before := range t.Colors[i-stride] {
				sum += math.Abs(float64(c[channel] - before))
			}
		}
	}
	return sum
}

// rise sums how much brighter the table's last entries along an axis are than its first.
func (t *Table) rise(axis int) (sum float64) {
	for i, first := range t.Colors {
		if t.placeOf(i)[axis] == 0 {
			last := t.Colors[i+(t.Edge-1)*t.strides()[axis]]
			sum += float64(last[0] + last[1] + last[2] - first[0] - first[1] - first[2])
		}
	}
	return sum
}

func (t *Table) flipGreen() {
	for i := range t.Colors {
		green := t.placeOf(i)[1]
		if mirrored := i + (t.Edge-1-2*green)*t.Edge; mirrored > i {
			t.Colors[i], t.Colors[mirrored] = t.Colors[mirrored], t.Colors[i]
		}
	}
}

// At returns the colour for an input, blended from the eight entries around it.
func (t *Table) At(input Color) (output Color) {
	var first int
	var shares [3]float32
	for axis, stride := range t.strides() {
		var step int
		step, shares[axis] = locate(input[axis], t.Min[axis], t.Max[axis], t.Edge)
		first += step * stride
	}
	for corner := range 8 {
		index := first
		weight := float32(1)
		for axis, stride := range t.strides() {
			if corner>>axis&1 == 1 {
				index += stride
				weight *= shares[axis]
			} else {
				weight *= 1 - shares[axis]
			}
		}
		for channel, value := range t.Colors[index] {
			output[channel] += weight * value
		}
	}
	return output
}

// locate returns the one of some even steps that comes before a value, and how far the value is towards the next.
func locate(value, least, most float32, steps int) (step int, share float32) {
	position := min(max((value-least)/(most-least), 0), 1) * float32(steps-1)
	step = min(int(position), steps-2)
	return step, position - float32(step)
}
