package creatureview

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
)

// rigRow is one row of rigs.toml, which explains the keys.
type rigRow struct {
	Like   string
	Voxel  float32
	Stride float64
	Sheen  uint32
	Legs   []legRow
	Fumes  []fumeRow
	Poses  map[string]string
}

type legRow struct {
	Bone      string
	Knee      float32
	Walk, Run [2]float64
}

type fumeRow struct {
	Bone, Kind string
	At         mgl32.Vec3
	Color      uint32
	Size       float64
}

// The poses of a rig. Those of the acts come first, by creatures.Act, and two for each attack come last.
const (
	walking = int(creatures.ActionCount) + iota
	running
	swimming
	flying
	calling
	idling
	resting
	young
	grown
	male
	female
	stage1
	stage2
	attacking
	poses = attacking + 2*mostAttacks

	mostAttacks, mostBones = 4, 32
)

var poseNames = [attacking]string{
	creatures.Stand: "stand", creatures.Graze: "graze", creatures.Drink: "drink", creatures.Sleep: "sleep", creatures.Play: "play", creatures.Alert: "alert",
	creatures.Stalk: "stalk", creatures.Flinch: "flinch", creatures.Stunned: "stunned", creatures.Roar: "roar", creatures.Dying: "dying",
	walking: "walk", running: "run", swimming: "swim", flying: "air", calling: "call", idling: "idle", resting: "rest",
	young: "young", grown: "grown", male: "male", female: "female", stage1: "stage1", stage2: "stage2",
}

// bone is one part of a creature. The first of a rig is its root, which has no figure, and the second its body.
type bone struct {
	name     string // with .l or .r on the halves of a pair
	mirrored bool
	parent   int // it comes earlier
	pivot    mgl32.Vec3
	figure   *assets.Figure
	leg      *leg // that it is the upper half of
}

const root, body = 0, 1

// is reports whether a name means the bone, or its pair.
func (b *bone) is(name string) bool {
	return b.name == name || b.name == name+".l" || b.name == name+".r"
}

// leg is two bones that reach for a point on the ground.
type leg struct {
	lower     int
	foot      int        // a bone that is kept level, or 0
	stands    float32    // how far above the ground its sole is
	sole      mgl32.Vec3 // where it ends
	knee      float32    // the way that it bends, as in rigs.toml
	walk, run float64    // when in a stride it lands
}

// fume is something that a point on a bone gives off.
type fume struct {
	fumeRow
	bone  int
	spray *spray
}

// rig is all that is needed to show one species. Lengths are in voxels.
type rig struct {
	*content.Species
	figures             *assets.Figures
	voxel               float32 // metres
	stride              float64
	sheen               mgl32.Vec3 // in levels of block light
	hip                 float32
	lo, hi              mgl32.Vec3 // about its body
	breadth, nose, tail float32    // how far all of it reaches to each side, ahead and, below 0, behind
	stance              float32    // half the way from its hind feet to its fore, or 0 on two legs
	bones               []bone
	neck, head          int // the bones that turn to look
	poses               [poses]pose
	fumes               []fume
	skin                func() *skin
}

// rigs returns those of all species, by kind. Their files are compiled in and tested, so a fault panics.
var rigs = sync.OnceValue(func() (all []*rig) {
	rows := assets.Table[map[string]rigRow]("wilds/rigs")
	for _, s := range baseSpecies() {
		r, err := newRig(s, assets.LoadFigures("wilds/"+s.Name), rows)
		if err != nil {
			panic(fmt.Errorf("tables/wilds/rigs.toml: %s: %w", s.Name, err))
		}
		all = append(all, r)
	}
	return all
})

func newRig(s *content.Species, figures *assets.Figures, rows map[string]rigRow) (*rig, error) {
	var line []rigRow // its own row comes last
	for name := s.Name; name != ""; name = line[0].Like {
		row, known := rows[name]
		if !known || len(line) > len(rows) {
			return nil, fmt.Errorf("the row %q is missing, or is like itself", name)
		}
		line = slices.Insert(line, 0, row)
	}
	own := line[len(line)-1]
	r := &rig{Species: s, figures: figures, voxel: own.Voxel, stride: 1, bones: []bone{{name: "root"}}}
	r.sheen = corner([3]int{int(own.Sheen >> 16), int(own.Sheen >> 8 & 255), int(own.Sheen & 255)}).Mul(1.0 / 255)
	r.skin = sync.OnceValue(r.newSkin)
	var legs []legRow
	for _, row := range line {
		if row.Legs != nil {
			legs = row.Legs
		}
		if row.Stride > 0 {
			r.stride = row.Stride
		}
	}
	if r.voxel <= 0 || len(legs) == 0 {
		return nil, errors.New("it needs a voxel and legs")
	}
	if err := r.addBones(); err != nil {
		return nil, err
	}
	err := errors.Join(r.addLegs(legs), r.addFumes(own.Fumes), r.addPoses(line))
	r.measure()
	return r, err
}

func (r *rig) find(name string) int {
	return slices.IndexFunc(r.bones, func(b bone) bool { return b.name == name })
}

func (r *rig) addBones() error {
	for _, from := range r.figures.Bones {
		sides := []string{""}
		if from.Pair || r.find(from.Parent+".l") >= 0 { // what hangs from a pair is one too
			sides = []string{".l", ".r"}
		}
		for _, side := range sides {
			b := bone{name: from.Name + side, mirrored: side == ".r", parent: max(r.find(from.Parent), r.find(from.Parent+side)), pivot: from.Pivot, figure: from.Figure}
			if b.parent < 0 || len(from.Boxes) == 0 {
				return fmt.Errorf("the bone %s is empty, or does not come after %s", from.Name, from.Parent)
			}
			if b.mirrored {
				b.pivot[0], b.figure = -b.pivot[0], from.Mirrored()
			}
			r.bones = append(r.bones, b)
		}
	}
	if len(r.bones) <= body || len(r.bones) > mostBones {
		return fmt.Errorf("it needs from 1 to %d bones", mostBones-1)
	}
	lo, hi := r.bones[body].figure.Bounds()
	r.lo, r.hi = corner(lo), corner(hi)
	r.head = max(r.find("head"), body)
	r.neck = r.find("neck")
	if r.neck < 0 {
		r.neck = r.head
	}
	return nil
}

func corner(at [3]int) mgl32.Vec3 { return mgl32.Vec3{float32(at[0]), float32(at[1]), float32(at[2])} }

func (r *rig) addLegs(rows []legRow) error {
	for _, row := range rows {
		for side, suffix := range [...]string{".l", ".r"} {
			upper := r.find(row.Bone + suffix)
			lower := slices.IndexFunc(r.bones, func(b bone) bool { return b.parent == upper })
			if lower < 0 {
				return fmt.Errorf("the leg %s is not a pair with a lower half", row.Bone)
			}
			foot := slices.MinFunc(r.bones[lower].figure.Boxes, func(a, b assets.Box) int { return a.Lo[1] - b.Lo[1] })
			l := &leg{lower: lower, sole: corner(foot.Lo).Add(corner(foot.Hi)).Mul(0.5), knee: row.Knee, walk: row.Walk[side], run: row.Run[side]}
			l.sole[1] = float32(foot.Lo[1])
			if at := r.find("foot" + suffix); at >= 0 && r.bones[at].parent == lower {
				l.foot = at
				l.sole = r.bones[at].pivot
				l.stands = r.bones[at].pivot[1]
			}
			r.bones[upper].leg = l
			if r.hip == 0 {
				r.hip = r.bones[upper].pivot[1]
			}
		}
	}
	return nil
}

func (r *rig) addFumes(rows []fumeRow) error {
	for _, row := range rows {
		f := fume{row, r.find(row.Bone), fumeSprays[row.Kind]}
		if f.bone < 0 || f.spray == nil {
			return fmt.Errorf("there is no bone %q, or no fume %q", row.Bone, row.Kind)
		}
		r.fumes = append(r.fumes, f)
	}
	return nil
}

func (r *rig) addPoses(line []rigRow) error {
	names := poseNames[:len(poseNames):len(poseNames)]
	if len(r.Attacks) > mostAttacks {
		return fmt.Errorf("it may have %d attacks at most", mostAttacks)
	}
	for _, a := range r.Attacks {
		names = append(names, a.Name+"-tell", a.Name)
	}
	for i, row := range line {
		borrowed := i < len(line)-1
		for _, name := range slices.Sorted(maps.Keys(row.Poses)) {
			text, adds := strings.CutPrefix(row.Poses[name], "+")
			p, err := parsePose(text, r.bones, borrowed)
			switch at := slices.Index(names, name); {
			case err != nil:
				return fmt.Errorf("%s: %w", name, err)
			case at < 0 && !borrowed:
				return fmt.Errorf("%s is neither a pose nor one of its attacks", name)
			case at >= 0 && adds:
				r.poses[at] = append(r.poses[at], p...)
			case at >= 0:
				r.poses[at] = p
			}
		}
	}
	for at := attacking; at < len(names); at++ {
		if len(r.poses[at]) == 0 {
			return fmt.Errorf("it needs the pose %s", names[at])
		}
	}
	return nil
}

var baseSpecies = sync.OnceValue(func() []*content.Species {
	base, err := content.Load(assets.Base)
	if err != nil {
		panic(err)
	}
	return base.Species
})
