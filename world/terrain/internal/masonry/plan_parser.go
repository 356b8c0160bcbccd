package masonry

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/geometry"
)

var actionsByName = map[string]action{
	"wall":        layWall,
	"trim":        layTrim,
	"floor":       layFloor,
	"rock":        layRock,
	"needs open":  NeedOpen,
	"needs solid": needSolid,
}

var wallsByName = map[string]geometry.Offset{
	"east":  {1, 0, 0},
	"west":  {-1, 0, 0},
	"south": {0, 0, 1},
	"north": {0, 0, -1},
}

var placeKinds = []terrain.PlaceKind{
	terrain.Ruin, terrain.Altar, terrain.GiantTree, terrain.SkyIsland, terrain.WindStone, terrain.Monument, terrain.Lair,
}

// parseDrawing reads the notation that places.toml explains. The drawing may include any of the earlier plans.
func parseDrawing(drawing string, blocks *canvas.Blocks, earlier map[string]*plan) ([]Stroke, error) {
	var strokes []Stroke
	for line := range strings.Lines(drawing) {
		statement, _, _ := strings.Cut(line, "#")
		words := strings.Fields(statement)
		if len(words) == 0 {
			continue
		}
		drawn, err := parseLine(words, blocks, earlier)
		if err != nil {
			return nil, fmt.Errorf("%q: %w", strings.Join(words, " "), err)
		}
		strokes = append(strokes, drawn...)
	}
	return strokes, nil
}

// parseLine reads a name of one or more words, three ranges, and any options.
func parseLine(words []string, blocks *canvas.Blocks, earlier map[string]*plan) ([]Stroke, error) {
	startsWithNoLetter := func(word string) bool { return word[0] < 'a' }
	nameLength := slices.IndexFunc(words, startsWithNoLetter)
	if nameLength < 1 || len(words) < nameLength+3 {
		return nil, errors.New("a line is a name, then x, y and z")
	}
	name := strings.Join(words[:nameLength], " ")
	ranges := words[nameLength : nameLength+3]
	options := words[nameLength+3:]

	var shape Stroke
	for axis, word := range ranges {
		if !shape.parseRange(axis, word) {
			return nil, fmt.Errorf("%q is no range from low to high", word)
		}
	}
	strokes, known := strokesNamed(name, shape, blocks, earlier)
	if !known {
		return nil, fmt.Errorf("nothing is named %q", name)
	}
	for _, option := range options {
		var changed []Stroke
		for _, s := range strokes {
			made, valid := applyOption(s, option)
			if !valid {
				return nil, fmt.Errorf("cannot read %q", option)
			}
			changed = append(changed, made...)
		}
		strokes = changed
	}
	return strokes, nil
}

// parseRange reads N or LOW:HIGH into one axis of the stroke's box, and reports whether the word was valid.
func (s *Stroke) parseRange(axis int, word string) bool {
	lowText, highText, isRange := strings.Cut(word, ":")
	if !isRange {
		highText = lowText
	}
	if axis == geometry.AxisY {
		lowText, s.bottomRises = strings.CutSuffix(lowText, "^")
		highText, s.topRises = strings.CutSuffix(highText, "^")
	}
	low, lowIsValid := parseNumber(lowText)
	high, highIsValid := parseNumber(highText)
	s.Lo[axis], s.Hi[axis] = low, high
	couldTurnInsideOut := s.bottomRises && !s.topRises
	return lowIsValid && highIsValid && low <= high && !couldTurnInsideOut
}

func parseNumber(text string) (int, bool) {
	const largest = 100
	number, err := strconv.Atoi(text)
	return number, err == nil && number >= -largest && number <= largest
}

// strokesNamed returns what a line draws, given its name and a stroke that has only its ranges.
func strokesNamed(name string, shape Stroke, blocks *canvas.Blocks, earlier map[string]*plan) (strokes []Stroke, known bool) {
	if partName, isPart := strings.CutPrefix(name, "with "); isPart {
		part := earlier[partName]
		if part == nil {
			return nil, false
		}
		for _, s := range part.strokes {
			strokes = append(strokes, s.moved(shape.Lo))
		}
		return strokes, true
	}
	if kind, isMark := strings.CutPrefix(name, "mark "); isMark {
		shape.Action = markPlace
		shape.PlaceKind = terrain.PlaceKind(kind)
		return []Stroke{shape}, slices.Contains(placeKinds, shape.PlaceKind)
	}
	if named, isAction := actionsByName[name]; isAction {
		shape.Action = named
		return []Stroke{shape}, true
	}
	shape.Action = layBlock
	shape.block, known = blocks.ByName[name]
	return []Stroke{shape}, known
}

// applyOption returns what an option makes of a stroke, in the order of drawing, and whether the option is valid.
func applyOption(s Stroke, option string) (made []Stroke, valid bool) {
	key, value, _ := strings.Cut(option, "=")
	switch {
	case option == "mx":
		return []Stroke{s.mirrored(geometry.AxisX), s}, true
	case option == "mz":
		return []Stroke{s.mirrored(geometry.AxisZ), s}, true
	case option == "four":
		return []Stroke{s.turned(1), s.turned(2), s.turned(3), s}, true
	case key == "row":
		return repeat(s, value, Stroke.moved)
	case key == "tiers":
		return repeat(s, value, Stroke.nextTier)
	default:
		valid = s.setOption(option)
		return []Stroke{s}, valid
	}
}

// setOption applies an option that changes a stroke without copying it, and reports whether the option is valid.
func (s *Stroke) setOption(option string) bool {
	if toWall, isWall := wallsByName[option]; isWall {
		s.toWall = toWall
		return true
	}
	if number, isPercentage := strings.CutSuffix(option, "%"); isPercentage {
		percent, valid := parseNumber(number)
		s.gapChance = 1 - float32(float32(percent)/100)
		return valid
	}
	key, value, hasValue := strings.Cut(option, "=")
	switch key {
	case "far":
		s.alwaysShows = true
		return !hasValue
	case "worn":
		wear, valid := parseNumber(value)
		s.maxWear = wear
		return valid
	case "round":
		s.round = [3]bool{strings.Contains(value, "x"), strings.Contains(value, "y"), strings.Contains(value, "z")}
		return len(value) > 1 && strings.Trim(value, "xyz") == ""
	case "if":
		coins, valid := parseCoins(value)
		s.ifHeads |= coins
		return valid
	case "unless":
		coins, valid := parseCoins(value)
		s.ifTails |= coins
		return valid
	default:
		return false
	}
}

// repeat reads N,X,Y,Z. It returns N strokes, of which each is made from the one before and the step (X, Y, Z).
func repeat(first Stroke, numbers string, next func(Stroke, geometry.Offset) Stroke) (series []Stroke, valid bool) {
	var values []int
	for text := range strings.SplitSeq(numbers, ",") {
		value, valid := parseNumber(text)
		if !valid {
			return nil, false
		}
		values = append(values, value)
	}
	if len(values) != 4 || values[0] < 1 {
		return nil, false
	}
	count := values[0]
	step := geometry.Offset(values[1:])
	series = []Stroke{first}
	for len(series) < count {
		series = append(series, next(series[len(series)-1], step))
	}
	return series, true
}

// nextTier returns the stroke raised by the step's y, and narrowed on both sides by its x and z.
func (s Stroke) nextTier(step geometry.Offset) Stroke {
	s.Lo = s.Lo.Add(step)
	s.Hi = s.Hi.Add(geometry.Offset{-step[geometry.AxisX], step[geometry.AxisY], -step[geometry.AxisZ]})
	return s
}

func parseCoins(letters string) (coins coinSet, valid bool) {
	for _, letter := range letters {
		if letter < 'a' || letter >= 'a'+coinCount {
			return 0, false
		}
		coins |= 1 << (letter - 'a')
	}
	return coins, coins != 0
}
