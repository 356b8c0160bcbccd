package texels

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// LineError is a fault on one line of a .cube file.
type LineError struct {
	// Line counts from 1.
	Line        int
	Text, Cause string
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

const (
	maxCurveEntries = 65536
	// curveTableEdge is that of the table into which curves are worked.
	curveTableEdge = 65
)

// cubeFile is the format of Adobe and of DaVinci Resolve. It has a curve for each channel, a table, or curves and then a table.
type cubeFile struct {
	curveEntries, edge int
	curves, table      inputRange
	rows               []Color
}

type inputRange struct{ least, most Color }

func readCube(data []byte) (*Table, error) {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	whole := inputRange{most: Color{1, 1, 1}}
	f := cubeFile{curves: whole, table: whole}
	number := 0
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))) {
		number++
		if err := f.readLine(line); err != nil {
			return nil, &LineError{Line: number, Text: line, Cause: err.Error()}
		}
	}
	if f.rowsWanted() == 0 {
		return nil, errNoEntries
	}
	if len(f.rows) < f.rowsWanted() {
		return nil, fmt.Errorf("it ends after %d of its %d colours; export it again", len(f.rows), f.rowsWanted())
	}
	for axis := range 3 {
		if f.curves.least[axis] >= f.curves.most[axis] || f.table.least[axis] >= f.table.most[axis] {
			return nil, errors.New("its least input is not below its greatest")
		}
	}
	return f.asTable(), nil
}

func (f *cubeFile) rowsWanted() int { return f.curveEntries + f.edge*f.edge*f.edge }

func (f *cubeFile) readLine(line string) (err error) {
	line, _, _ = strings.Cut(line, "#")
	words := strings.Fields(line)
	if len(words) == 0 {
		return nil
	}
	if strings.ContainsAny(words[0][:1], "0123456789+-.") {
		return f.readRow(words)
	}
	switch strings.ToUpper(words[0]) {
	case "LUT_3D_SIZE":
		f.edge, err = readSize(words[1:], MaxTableEdge)
	case "LUT_1D_SIZE":
		f.curveEntries, err = readSize(words[1:], maxCurveEntries)
	case "DOMAIN_MIN":
		f.table.least, err = readColor(words[1:])
		f.curves.least = f.table.least
	case "DOMAIN_MAX":
		f.table.most, err = readColor(words[1:])
		f.curves.most = f.table.most
	case "LUT_3D_INPUT_RANGE":
		f.table, err = readRange(words[1:])
	case "LUT_1D_INPUT_RANGE":
		f.curves, err = readRange(words[1:])
	default:
		// Before the colours, programs put a title and keywords of their own.
		if len(f.rows) > 0 && len(f.rows) < f.rowsWanted() {
			return errNotAColor
		}
	}
	return err
}

var errNotAColor = errors.New("a colour is three numbers, as in: 0.5 0.25 1.0")

func (f *cubeFile) readRow(words []string) error {
	if f.rowsWanted() == 0 {
		return errors.New("LUT_3D_SIZE must come before the colours")
	}
	if len(f.rows) >= f.rowsWanted() {
		return fmt.Errorf("there are more than the %d colours that its size allows", f.rowsWanted())
	}
	row, err := readColor(words)
	f.rows = append(f.rows, row)
	return err
}

func readSize(words []string, limit int) (int, error) {
	size, err := strconv.Atoi(strings.Join(words, " "))
	if err != nil || size < 2 || size > limit {
		return 0, fmt.Errorf("the size must be from 2 to the limit of %d", limit)
	}
	return size, nil
}

func readColor(words []string) (c Color, err error) {
	// This is the most that a half float holds.
	const largest = 65504
	if len(words) != len(c) {
		return c, errNotAColor
	}
	for i, word := range words {
		// Some programs write numbers as their country does.
		value, err := strconv.ParseFloat(strings.Replace(word, ",", ".", 1), 32)
		if inRange := math.Abs(value) <= largest; err != nil || !inRange {
			return c, errNotAColor
		}
		c[i] = float32(value)
	}
	return c, nil
}

func readRange(words []string) (inputRange, error) {
	ends, err := readColor(append(words, "0"))
	if err != nil {
		return inputRange{}, errors.New("a range is two numbers, as in: 0.0 1.0")
	}
	return inputRange{least: Color{ends[0], ends[0], ends[0]}, most: Color{ends[1], ends[1], ends[1]}}, nil
}

// asTable works any curves into the table.
func (f *cubeFile) asTable() *Table {
	table := &Table{Edge: f.edge, Colors: f.rows[f.curveEntries:], Min: f.table.least, Max: f.table.most}
	if f.curveEntries == 0 {
		return table
	}
	both := newTable(curveTableEdge)
	both.Min, both.Max = f.curves.least, f.curves.most
	for i := range both.Colors {
		for channel, steps := range both.placeOf(i) {
			entry, share := locate(float32(steps), 0, curveTableEdge-1, f.curveEntries)
			both.Colors[i][channel] = f.rows[entry][channel]*(1-share) + f.rows[entry+1][channel]*share
		}
		if f.edge > 0 {
			both.Colors[i] = table.At(both.Colors[i])
		}
	}
	return both
}
