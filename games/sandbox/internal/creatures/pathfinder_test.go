package creatures

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/physics"
	"voxelcade/world"
)

// walk sends a creature to a place, and reports whether it gets there in some seconds. It calls a function on every tick.
func (tr *trial) walk(id uint64, to world.Pos, seconds float64, onTick func(*Creature)) bool {
	tr.player().Absent = true
	goal := physics.FloorOf(tr.middle.Add(to))
	return tr.runUntil(seconds, func() bool {
		a := tr.agent(id)
		onTick(a.Creature)
		if a.isDue(thinkTicks) {
			a.goTo(goal, 0.8, 4)
		}
		a.setIntent(wandering, 9)
		return hasArrived(a.Feet, goal, 0.9)
	})
}

func (tr *trial) requireUnhurt(c *Creature) {
	if c.Health < c.FullHealth() {
		tr.t.Fatalf("it came to harm at %v", c.Feet)
	}
}

// placeOf returns where a creature is, measured from the middle.
func (tr *trial) placeOf(id uint64) mgl64.Vec3 { return tr.agent(id).Feet.Sub(tr.point(0, 0, 0)) }

func TestPathsCopeWithTheGround(t *testing.T) {
	for name, build := range map[string]func(*trial){
		"a blind alley": func(tr *trial) {
			tr.fill(at(-4, 0, -5), at(4, 2, 1), "stone")
			tr.fill(at(-3, 0, -5), at(3, 2, 0), "air")
		},
		"a river": func(tr *trial) {
			tr.fill(at(-12, -4, -3), at(12, -2, 3), "stone")
			tr.fill(at(-12, -3, -2), at(12, -1, 2), "water")
		},
		"ledges up and a drop down": func(tr *trial) {
			for y := range int64(3) {
				tr.fill(at(-12, y, y-1), at(12, y, 3), "stone")
			}
		},
		"a narrow bridge": func(tr *trial) {
			tr.fill(at(-12, -1, -3), at(12, -1, 3), "air")
			tr.fill(at(7, -1, -3), at(7, -1, 3), "stone")
		},
		"lava with a way by": func(tr *trial) { tr.fill(at(-12, -1, -1), at(8, -1, 1), "lava") },
		"a doorway": func(tr *trial) {
			tr.fill(at(-12, 0, 0), at(12, 3, 0), "stone")
			tr.fill(at(-6, 0, 0), at(-6, 1, 0), "air")
		},
		"slabs": func(tr *trial) { tr.fill(at(-12, 0, -1), at(12, 0, 1), "slab") },
	} {
		for _, species := range []string{"yak", "hare"} {
			tr := newArena(t, 12)
			build(tr)
			id := tr.spawn(species, at(0, 0, -9))
			if !tr.walk(id, at(0, 0, 9), 20, tr.requireUnhurt) {
				t.Errorf("%s stopped a %s at %v", name, species, tr.placeOf(id))
			}
		}
	}
}

func TestAPathIsFoundAgainWhenItIsBuiltOver(t *testing.T) {
	tr := newArena(t, 12)
	tr.fill(at(-12, 0, 0), at(12, 2, 0), "stone")
	tr.fill(at(5, 0, 0), at(5, 2, 0), "air")
	id := tr.spawn("wolf", at(0, 0, -9))
	gapMoved := false
	moveGapWhenNear := func(c *Creature) {
		if !gapMoved && c.trip.route.hasNext() && tr.placeOf(id)[0] > 3 {
			tr.fill(at(5, 0, 0), at(5, 2, 0), "stone")
			tr.fill(at(-9, 0, 0), at(-9, 2, 0), "air")
			gapMoved = true
		}
	}
	if !tr.walk(id, at(0, 0, 9), 20, moveGapWhenNear) || !gapMoved {
		t.Errorf("it did not get through; the gap moved: %v", gapMoved)
	}
}

const rubbleRadius = 8

// strewRubble builds pillars of random heights on all but the first and the last row of an arena, and returns the heights.
func (tr *trial) strewRubble(seed int64) map[offset]int64 {
	d := dice.New(seed, 0, 0)
	choices := []int64{0, 0, 0, 0, 1, 1, 2, 3}
	heights := map[offset]int64{}
	for z := int64(1 - rubbleRadius); z < rubbleRadius; z++ {
		for x := int64(-rubbleRadius); x <= rubbleRadius; x++ {
			height := choices[d.Pick(len(choices))]
			heights[offset{x, z}] = height
			tr.fill(at(x, 0, z), at(x, height-1, z), "stone")
		}
	}
	return heights
}

// canCrossRubble floods it from the first row to the last, climbing a block at most.
func canCrossRubble(heights map[offset]int64) bool {
	reached := map[offset]bool{}
	for queue := []offset{{z: -rubbleRadius}}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, side := range sides {
			to := offset{from.x + side.x, from.z + side.z}
			onFloor := max(abs(to.x), abs(to.z)) <= rubbleRadius
			if onFloor && !reached[to] && heights[to] <= heights[from]+1 {
				reached[to] = true
				queue = append(queue, to)
			}
		}
	}
	return reached[offset{z: rubbleRadius}]
}

func TestAWayThroughRubbleIsWalkedIfThereIsOne(t *testing.T) {
	crossable := 0
	for _, seed := range seeds(8, 300) {
		tr := newArena(t, rubbleRadius)
		if !canCrossRubble(tr.strewRubble(seed)) {
			continue
		}
		crossable++
		id := tr.spawn("deer", at(0, 0, -rubbleRadius))
		if !tr.walk(id, at(0, 0, rubbleRadius), 40, tr.requireUnhurt) {
			t.Errorf("seed %d: stopped at %v", seed, tr.placeOf(id))
		}
	}
	if crossable < 4 {
		t.Errorf("only %d had a way", crossable)
	}
}
