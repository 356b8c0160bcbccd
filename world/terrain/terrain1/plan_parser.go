package terrain1

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"voxelcade/world/terrain"
)

var actionsByName = map[string]action{
	"wall":        layWall,
	"trim":        layTrim,
	"floor":       layFloor,
	"rock":        layRock,
	"needs open":  needOpen,
	"needs solid": needSolid,
}

var wallsByName = map[string]offset{
	"east":  {1, 0, 0},
	"west":  {-1, 0, 0},
	"south": {0, 0, 1},
	"north": {0, 0, -1},
}

var placeKinds = []terrain.PlaceKind{
	terrain.Ruin, terrain.Altar, terrain.GiantTree, terrain.SkyIsland, terrain.WindStone, terrain.Monument, terrain.Lair,
}

// parseDrawing reads the notation that places.toml explains. The drawing may include any of the earlier plans.
func parseDrawing(drawing string, blocks *ownBlocks, earlier map[string]*plan) ([]stroke, error) {
	var strokes []stroke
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
func parseLine(words []string, blocks *ownBlocks, earlier map[string]*plan) ([]stroke, error) {
	startsWithNoLetter := func(word string) bool { return word[0] < 'a' }
	nameLength := slices.IndexFunc(words, startsWithNoLetter)
	if nameLength < 1 || len(words) < nameLength+3 {
		return nil, errors.New("a line is a name, then x, y and z")
	}
	name := strings.Join(words[:nameLength], " ")
	ranges := words[nameLength : nameLength+3]
	options := words[nameLength+3:]

	var shape stroke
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
		var changed []stroke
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
func (s *stroke) parseRange(axis int, word string) bool {
	lowText, highText, isRange := strings.Cut(word, ":")
	if !isRange {
		highText = lowText
	}
	if axis == axisY {
		lowText, s.bottomRises = strings.CutSuffix(lowText, "^")
		highText, s.topRises = strings.CutSuffix(highText, "^")
	}
	low, lowIsValid := parseNumber(lowText)
	high, highIsValid := parseNumber(highText)
	s.lo[axis], s.hi[axis] = low, high
	couldTurnInsideOut := s.bottomRises && !s.topRises
	return lowIsValid && highIsValid && low <= high && !couldTurnInsideOut
}

func parseNumber(text string) (int, bool) {
	const largest = 100
	number, err := strconv.Atoi(text)
	return number, err == nil && number >= -largest && number <= largest
}

// strokesNamed returns what a line draws, given its name and a stroke that has only its ranges.
func strokesNamed(name string, shape stroke, blocks *ownBlocks, earlier map[string]*plan) (strokes []stroke, known bool) {
	if partName, isPart := strings.CutPrefix(name, "with "); isPart {
		part := earlier[partName]
		if part == nil {
			return nil, false
		}
		for _, s := range part.strokes {
			strokes = append(strokes, s.moved(shape.lo))
		}
		return strokes, true
	}
	if kind, isMark := strings.CutPrefix(name, "mark "); isMark {
		shape.action = markPlace
		shape.placeKind = terrain.PlaceKind(kind)
		return []stroke{shape}, slices.Contains(placeKinds, shape.placeKind)
	}
	if named, isAction := actionsByName[name]; isAction {
		shape.action = named
		return []stroke{shape}, true
	}
	shape.action = layBlock
	shape.block, known = blocks.byName[name]
	return []stroke{shape}, known
}

// applyOption returns what an option makes of a stroke, in the order of drawing, and whether the option is valid.
func applyOption(s stroke, option string) (made []stroke, valid bool) {
	key, value, _ := strings.Cut(option, "=")
	switch {
	case option == "mx":
		return []stroke{s.mirrored(axisX), s}, true
	case option == "mz":
		return []stroke{s.mirrored(axisZ), s}, true
	case option == "four":
		return []stroke{s.turned(1), s.turned(2), s.turned(3), s}, true
	case key == "row":
		return repeat(s, value, stroke.moved)
	case key == "tiers":
		return repeat(s, value, stroke.nextTier)
	default:
		valid = s.setOption(option)
		return []stroke{s}, valid
	}
}

// setOption applies an option that changes a stroke without copying it, and reports whether the option is valid.
func (s *stroke) setOption(option string) bool {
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
func repeat(first stroke, numbers string, next func(stroke, offset) stroke) (series []stroke, valid bool) {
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
	step := offset(values[1:])
	series = []stroke{first}
	for len(series) < count {
		series = append(series, next(series[len(series)-1], step))
	}
	return series, true
}

// nextTier returns the stroke raised by the step's y, and narrowed on both sides by its x and z.
func (s stroke) nextTier(step offset) stroke {
	s.lo = s.lo.add(step)
	s.hi = s.hi.add(offset{-step[axisX], step[axisY], -step[axisZ]})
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
