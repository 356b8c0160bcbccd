package creatures

import (
	"testing"

	"voxelcade/games/internal/dice"
	"voxelcade/physics"
	"voxelcade/world"
)

// walk sends a creature to a place, and reports whether it gets there in some seconds. each is called every tick.
func (g *trial) walk(id uint64, to world.Pos, seconds float64, each func(*Creature)) bool {
	g.player().Absent = true
	goal := physics.FloorOf(g.origin.Add(to))
	return g.until(seconds, func() bool {
		c := g.Crowd.Find(id)
		each(c)
		if g.due(c, thinkTicks) {
			c.goTo(goal, 0.8, 4)
		}
		g.adopt(c, roaming, 9)
		return arrived(c.Feet, goal, 0.9)
	})
}

func unhurt(t *testing.T) func(*Creature) {
	return func(c *Creature) {
		if c.Health < c.FullHealth() {
			t.Fatalf("it came to harm at %v", c.Feet)
		}
	}
}

func TestPathsCopeWithTheGround(t *testing.T) {
	for name, build := range map[string]func(*trial){
		"a blind alley": func(g *trial) {
			g.fill(at(-4, 0, -5), at(4, 2, 1), "stone")
			g.fill(at(-3, 0, -5), at(3, 2, 0), "air")
		},
		"a river": func(g *trial) {
			g.fill(at(-12, -4, -3), at(12, -2, 3), "stone")
			g.fill(at(-12, -3, -2), at(12, -1, 2), "water")
		},
		"ledges up and a drop down": func(g *trial) {
			for y := range int64(3) {
				g.fill(at(-12, y, y-1), at(12, y, 3), "stone")
			}
		},
		"a narrow bridge": func(g *trial) {
			g.fill(at(-12, -1, -3), at(12, -1, 3), "air")
			g.fill(at(7, -1, -3), at(7, -1, 3), "stone")
		},
		"lava with a way by": func(g *trial) { g.fill(at(-12, -1, -1), at(8, -1, 1), "lava") },
		"a doorway": func(g *trial) {
			g.fill(at(-12, 0, 0), at(12, 3, 0), "stone")
			g.fill(at(-6, 0, 0), at(-6, 1, 0), "air")
		},
		"slabs": func(g *trial) { g.fill(at(-12, 0, -1), at(12, 0, 1), "slab") },
	} {
		for _, kind := range []string{"yak", "hare"} {
			g := arena(t, 12)
			build(g)
			if id := g.add(kind, at(0, 0, -9)); !g.walk(id, at(0, 0, 9), 20, unhurt(t)) {
				t.Errorf("%s stopped a %s at %v", name, kind, g.Crowd.Find(id).Feet.Sub(g.point(0, 0, 0)))
			}
		}
	}
}

func TestAPathIsFoundAgainWhenItIsBuiltOver(t *testing.T) {
	g := arena(t, 12)
	g.fill(at(-12, 0, 0), at(12, 2, 0), "stone")
	g.fill(at(5, 0, 0), at(5, 2, 0), "air")
	moved := false
	if !g.walk(g.add("wolf", at(0, 0, -9)), at(0, 0, 9), 20, func(c *Creature) {
		if !moved && c.route.left() && c.Feet[0] > g.point(3, 0, 0)[0] {
			g.fill(at(5, 0, 0), at(5, 2, 0), "stone")
			g.fill(at(-9, 0, 0), at(-9, 2, 0), "air")
			moved = true
		}
	}) || !moved {
		t.Errorf("it did not get through; the gap moved: %v", moved)
	}
}

// A flood over the same rubble says whether there is a way.
func TestAWayThroughRubbleIsWalkedIfThereIsOne(t *testing.T) {
	const radius = 8
	ways := 0
	for _, seed := range seeds(8, 300) {
		g, d := arena(t, radius), dice.New(seed, 0, 0)
		height := map[[2]int64]int64{}
		for z := int64(1 - radius); z < radius; z++ {
			for x := int64(-radius); x <= radius; x++ {
				if h := [...]int64{0, 0, 0, 0, 1, 1, 2, 3}[d.Pick(8)]; h > 0 {
					height[[2]int64{x, z}] = h
					g.fill(at(x, 0, z), at(x, h-1, z), "stone")
				}
			}
		}
		reached := map[[2]int64]bool{}
		queue := [][2]int64{{0, -radius}}
		for ; len(queue) > 0; queue = queue[1:] {
			for _, side := range sides {
				to := [2]int64{queue[0][0] + side[0], queue[0][1] + side[1]}
				if !reached[to] && max(to[0], -to[0], to[1], -to[1]) <= radius && height[to] <= height[queue[0]]+1 {
					reached[to] = true
					queue = append(queue, to)
				}
			}
		}
		if !reached[[2]int64{0, radius}] {
			continue
		}
		ways++
		if id := g.add("deer", at(0, 0, -radius)); !g.walk(id, at(0, 0, radius), 40, unhurt(t)) {
			t.Errorf("seed %d: stopped at %v", seed, g.Crowd.Find(id).Feet.Sub(g.point(0, 0, 0)))
		}
	}
	if ways < 4 {
		t.Errorf("only %d had a way", ways)
	}
}
