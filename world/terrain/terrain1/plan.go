package terrain1

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"voxelcade/world/terrain"
)

// Plan is how one structure is built. places.toml explains its drawing.
type Plan struct {
	Name     string   `toml:"name"`
	Use      string   `toml:"use"`      // one of uses; without it, the plan is only a part of others
	Style    string   `toml:"style"`    // without it, that of the biome
	Suits    []string `toml:"suits"`    // the styles of the biomes that have this ruin; without it, all
	Clearing int64    `toml:"clearing"` // the radius of the level ground around it, in metres
	Stretch  int      `toml:"stretch"`  // the most that dice add to the heights that are marked ^
	Below    int64    `toml:"below"`    // in caves, the y under which it is found
	Draw     string   `toml:"draw"`

	style   *Style
	strokes []stroke
	notes   []stroke // those that lay nothing
	bounds  box      // at its full stretch
}

// Style is what the structures of one kind of land are built of. Each list is a mix,
// from the block that is commonest near the ground to the one that is commonest high up.
type Style struct {
	Name  string    `toml:"name"`
	Wall  []Scatter `toml:"wall"`
	Trim  []Scatter `toml:"trim"`
	Floor []Scatter `toml:"floor"`
	Crest []Scatter `toml:"crest"` // what may lie on the top of a worn wall

	ruins []*Plan
}

// box is the blocks from lo to hi, both included.
type box struct{ lo, hi [3]int }

// turned returns the box after quarter turns from +X towards +Z.
func (b box) turned(turn int) box {
	for range turn & 3 {
		b.lo[0], b.hi[0], b.lo[2], b.hi[2] = -b.hi[2], -b.lo[2], b.lo[0], b.hi[0]
	}
	return b
}

// act is what a stroke does with its blocks.
type act uint8

const (
	layBlock act = iota
	layWall
	layTrim
	layFloor
	layRock
	needOpen
	needSolid
	markPlace
)

var acts = map[string]act{"wall": layWall, "trim": layTrim, "floor": layFloor, "rock": layRock, "needs open": needOpen, "needs solid": needSolid}

// stroke is one box of a plan.
type stroke struct {
	box
	act          act
	material     block
	kind         terrain.PlaceKind
	rises        [2]bool // whether the stretch lifts its bottom, and its top
	round        [3]bool
	against      box // one step towards the wall that a panel stands against
	worn         int
	gaps         float32 // the share of its blocks that is left out
	heads, tails uint32  // the coins that it depends on
	far          bool
}

func (s stroke) turned(turn int) stroke {
	s.box, s.against = s.box.turned(turn), s.against.turned(turn)
	if turn&1 != 0 {
		s.round[0], s.round[2] = s.round[2], s.round[0]
	}
	return s
}

func (s stroke) mirrored(axis int) stroke {
	for _, b := range []*box{&s.box, &s.against} {
		b.lo[axis], b.hi[axis] = -b.hi[axis], -b.lo[axis]
	}
	return s
}

func (s stroke) moved(by [3]int) stroke {
	for a, n := range by {
		s.lo[a] = s.lo[a] + n
		s.hi[a] = s.hi[a] + n
	}
	return s
}

// planLimit is the furthest that a plan may draw from its origin, in metres.
const planLimit = 64

// compile reads the drawing. It may include the plans in parts.
func (p *Plan) compile(blocks *blockTable, parts map[string]*Plan) error {
	p.strokes = nil
	p.notes = nil
	p.bounds = box{}
	for line := range strings.Lines(p.Draw) {
		line, _, _ = strings.Cut(line, "#")
		words := strings.Fields(line)
		if len(words) == 0 {
			continue
		}
		strokes, err := parseLine(words, blocks, parts)
		if err != nil {
			return fmt.Errorf("%q: %w", strings.Join(words, " "), err)
		}
		p.strokes = append(p.strokes, strokes...)
	}
	for _, s := range p.strokes {
		if s.act >= needOpen {
			p.notes = append(p.notes, s)
		}
		if s.rises[1] {
			s.hi[1] += p.Stretch
		}
		for a := range 3 {
			p.bounds.lo[a] = min(p.bounds.lo[a], s.lo[a])
			p.bounds.hi[a] = max(p.bounds.hi[a], s.hi[a])
		}
	}
	if slices.Min(p.bounds.lo[:]) < -planLimit || slices.Max(p.bounds.hi[:]) > planLimit {
		return fmt.Errorf("it may reach %d m from its origin", planLimit)
	}
	return nil
}

func parseLine(words []string, blocks *blockTable, parts map[string]*Plan) ([]stroke, error) {
	n := slices.IndexFunc(words, func(w string) bool { return w[0] < 'a' })
	if n < 1 || len(words) < n+3 {
		return nil, errors.New("a line is a name, then x, y and z")
	}
	var s stroke
	for a, word := range words[n : n+3] {
		if err := s.parseRange(a, word); err != nil {
			return nil, err
		}
	}
	name := strings.Join(words[:n], " ")
	rest := strings.Join(words[1:n], " ")
	var strokes []stroke
	var known bool
	switch words[0] {
	case "with":
		known = parts[rest] != nil
		if known {
			for _, part := range parts[rest].strokes {
				strokes = append(strokes, part.moved(s.lo))
			}
		}
	case "mark":
		s.act, s.kind = markPlace, terrain.PlaceKind(rest)
		strokes, known = []stroke{s}, slices.Contains(kinds, s.kind)
	default:
		s.act, known = acts[name]
		if !known {
			s.material, known = blocks.byName[name]
		}
		strokes = []stroke{s}
	}
	if !known {
		return nil, fmt.Errorf("nothing is named %q", name)
	}
	for _, word := range words[n+3:] {
		strokes = applyOption(strokes, word)
		if strokes == nil {
			return nil, fmt.Errorf("cannot read %q", word)
		}
	}
	return strokes, nil
}

func (s *stroke) parseRange(axis int, word string) error {
	from, to, two := strings.Cut(word, ":")
	if !two {
		to = from
	}
	if axis == 1 {
		from, s.rises[0] = strings.CutSuffix(from, "^")
		to, s.rises[1] = strings.CutSuffix(to, "^")
	}
	ends := numbers(from+","+to, 2)
	if ends == nil || ends[0] > ends[1] || s.rises[0] && !s.rises[1] {
		return fmt.Errorf("%q is no range from low to high", word)
	}
	s.lo[axis] = ends[0]
	s.hi[axis] = ends[1]
	return nil
}

// numbers reads a list of so many whole numbers, or returns nil.
func numbers(list string, count int) (found []int) {
	for word := range strings.SplitSeq(list, ",") {
		n, err := strconv.Atoi(word)
		if err != nil || n < -100 || n > 100 {
			return nil
		}
		found = append(found, n)
	}
	if len(found) != count {
		return nil
	}
	return found
}

var walls = map[string][3]int{"east": {1, 0, 0}, "west": {-1, 0, 0}, "south": {0, 0, 1}, "north": {0, 0, -1}}

// applyOption returns what one option makes of the strokes of its line, or nil if it is no option.
func applyOption(strokes []stroke, word string) (made []stroke) {
	key, value, _ := strings.Cut(word, "=")
	percent := numbers(strings.TrimSuffix(word, "%"), 1)
	one := numbers(value, 1)
	series := numbers(value, 4)
	for _, s := range strokes {
		switch {
		case word == "mx":
			made = append(made, s.mirrored(0))
		case word == "mz":
			made = append(made, s.mirrored(2))
		case word == "four":
			made = append(made, s.turned(1), s.turned(2), s.turned(3))
		case word == "far":
			s.far = true
		case walls[word] != [3]int{}:
			s.against = box{walls[word], walls[word]}
		case percent != nil && strings.HasSuffix(word, "%"):
			s.gaps = 1 - float32(float32(percent[0])/100)
		case key == "worn" && one != nil:
			s.worn = one[0]
		case key == "round" && len(value) > 1 && strings.Trim(value, "xyz") == "":
			s.round = [3]bool{strings.Contains(value, "x"), strings.Contains(value, "y"), strings.Contains(value, "z")}
		case key == "if" && coins(value) != 0:
			s.heads |= coins(value)
		case key == "unless" && coins(value) != 0:
			s.tails |= coins(value)
		case (key == "row" || key == "tiers") && series != nil && series[0] > 0:
			for range series[0] - 1 {
				made = append(made, s)
				if key == "row" {
					s = s.moved([3]int(series[1:]))
				} else {
					s = s.moved([3]int{0, series[2], 0})
					s.lo[0], s.hi[0], s.lo[2], s.hi[2] = s.lo[0]+series[1], s.hi[0]-series[1], s.lo[2]+series[3], s.hi[2]-series[3]
				}
			}
		default:
			return nil
		}
		made = append(made, s)
	}
	return made
}

// coins returns a bit for each letter, or 0 if any is not from a to x.
func coins(letters string) (set uint32) {
	for _, c := range letters {
		if c < 'a' || c > 'x' {
			return 0
		}
		set |= 1 << (c - 'a')
	}
	return set
}
