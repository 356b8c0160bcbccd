package sandbox

import (
	"fmt"
	"slices"
	"testing"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world"
	"voxelcade/world/terrain"
)

var (
	logs   = []string{"oak log", "birch log", "pine log", "palm log"}
	stones = []string{"stone", "granite", "limestone", "sandstone"}
)

func coal(test func(world.Pos) bool) source {
	return source{[]string{"coal"}, []string{"coal ore"}, test}
}

// firstPick goes from nothing to a wooden pick, with the makings of two more, and takes the workbench along.
func (b *bot) firstPick() {
	b.gather(6, source{logs, logs, func(at world.Pos) bool { // the foot of a small tree
		isLog := func(side world.Pos) bool { return slices.Contains(logs, b.nameAt(at.Add(side))) }
		return b.solid(over(at, -1)) && !isLog(world.Pos{Y: -1}) && isLog(world.Pos{Y: 1}) && !slices.ContainsFunc(sides[:], isLog)
	}})
	b.gather(6, source{items: []string{"fibre"}, blocks: []string{"tall grass", "dry tuft", "fern", "reeds"}})
	b.craft(12, "planks")
	b.craft(16, "stick")
	b.craft(1, "workbench")
	b.craft(3, "planks")
	b.atBench(func() { b.assemble("wood", "pick") })
}

func (b *bot) atBench(work func()) {
	at := b.place("workbench")
	work()
	b.dig(at)
	b.collect("workbench")
}

// lightTorch makes one from coal, and stands it on the ground.
func (b *bot) lightTorch() {
	b.t.Helper()
	b.craft(1, "torch")
	if block, _ := b.game.world.Blocks.Block(b.place("torch")); slices.Max(block.Glow[:]) != world.MaxLight || b.game.Lamp(b.game.world.Content) != block.Glow {
		b.fail("the torches give no light")
	}
}

func TestABotGoesFromNothingToALitTorchAndAMetalTool(t *testing.T) {
	for _, seed := range seeds(2, 40) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			b := newBot(t, games.Start{Seed: seed})
			if len(b.game.holdings()) > 0 {
				b.fail("it began with something")
			}
			b.firstPick()
			b.gather(6, source{items: stones, blocks: stones})
			b.atBench(func() { b.assemble("stone", "pick") })
			b.gather(3, coal(nil))
			b.lightTorch()
			b.gather(4, source{items: []string{"raw copper"}, blocks: []string{"copper ore"}})
			b.craft(1, "campfire")
			b.place("campfire")
			b.craft(3, "copper")
			b.atBench(func() { b.assemble("copper", "pick") })
			if !slices.ContainsFunc(b.game.Inventory.Carried(), func(s content.Stack) bool { return s.Name() == "copper pick" }) {
				b.fail("it has no copper pick")
			}
			t.Logf("%d s of play", b.game.world.Clock.Ticks/games.TickRate)
		})
	}
}

// daylit reports whether air leads from above a block to the open sky in so few steps that daylight is left.
func (b *bot) daylit(at world.Pos) bool {
	const steps = 10
	front := []world.Pos{over(at, 1)}
	seen := map[world.Pos]bool{}
	for range steps {
		var next []world.Pos
		for _, p := range front {
			if seen[p] || b.solid(p) || b.wet(p) {
				continue
			}
			seen[p] = true
			if p.Y > b.game.world.Blocks.Land().Ground(p.X, p.Z) {
				return true
			}
			for face := range world.Faces {
				next = append(next, p.Add(face.Normal()))
			}
		}
		front = next
	}
	return false
}

// nearestPlace returns the nearest of a kind.
func (b *bot) nearestPlace(kind terrain.PlaceKind, within int64) world.Pos {
	b.t.Helper()
	feet := b.feet()
	places := slices.DeleteFunc(b.game.world.Blocks.Land().Places(feet.X, feet.Z, within), func(p terrain.Place) bool { return p.Kind != kind })
	if len(places) == 0 {
		b.fail("there is no %s within %d m", kind, within)
	}
	return slices.MinFunc(places, func(p, q terrain.Place) int { return int(apart(p.At, feet) - apart(q.At, feet)) }).At
}

func TestEachOfFiveWaysLeadsToAFirstLight(t *testing.T) {
	for way, follow := range map[string]func(*bot){
		"a flower that glows": func(b *bot) {
			b.gather(1, source{items: []string{"moonflower"}, blocks: []string{"moonflower"}})
			b.hold("moonflower")
			if b.game.Lamp(b.game.world.Content) == [3]uint8{} {
				b.fail("it gives no light")
			}
		},
		"a cave's mouth": func(b *bot) {
			b.firstPick()
			b.gather(1, coal(b.daylit))
			b.lightTorch()
		},
		"a cave with its own light": func(b *bot) {
			b.firstPick()
			b.gather(1, coal(func(at world.Pos) bool { return b.nameAt(over(at, 1)) == "ember cap" }))
			b.lightTorch()
		},
		"a ruin": func(b *bot) {
			b.firstPick()
			chest := b.nearestPlace(terrain.Ruin, 600)
			b.travel(chest, 1.5)
			b.aimAt(chest)
			b.tap("mouse-right")
			if b.game.Screen != sim.ChestScreen {
				b.fail("the chest at %v does not open", chest)
			}
			b.click("Take all", 0)
			b.tap("e")
			if b.count("coal") == 0 {
				b.fail("it held no coal")
			}
			b.lightTorch()
		},
		"straight down": func(b *bot) {
			b.firstPick()
			b.digShaft()
			b.lightTorch()
		},
	} {
		for _, seed := range seeds(1, 12) {
			t.Run(fmt.Sprint(way, " on seed ", seed), func(t *testing.T) {
				t.Parallel()
				follow(newBot(t, games.Start{Seed: seed}))
			})
		}
	}
}

// deepestShaft is how far down a first coal may lie, in metres.
const deepestShaft = 36

// strikesCoal reports whether a shaft from a block has coal in its floor or walls before it meets a cave or a harder ore.
func (b *bot) strikesCoal(top world.Pos) bool {
	for at := top; top.Y-at.Y < deepestShaft && b.solid(at) && b.solid(over(at, -1)); at.Y-- {
		if contenttest.Base().Rules(b.game.world.Blocks.At(at)).Power > 1 {
			return false
		}
		if b.nameAt(at) == "coal ore" || slices.ContainsFunc(sides[:], func(side world.Pos) bool { return b.nameAt(at.Add(side)) == "coal ore" }) {
			return true
		}
	}
	return false
}

// digShaft checks that a shaft hereabouts has a fair chance of coal before a cave, and digs one.
func (b *bot) digShaft() {
	const across, step = 10, 16
	struck, feet := 0, b.feet()
	for i := range int64(across * across) {
		if b.strikesCoal(over(b.game.world.Blocks.Stand(feet.X+(i%across-across/2)*step, feet.Z+(i/across-across/2)*step), -1)) {
			struck++
		}
	}
	if struck < across*across*4/10 {
		b.fail("only %d shafts of %d strike coal", struck, across*across)
	}
	for tried := map[world.Pos]bool{}; !b.strikesCoal(over(b.feet(), -1)); {
		turf := b.nearest(2, func(at world.Pos) bool { return !tried[at] && !b.solid(over(at, 1)) && b.strikesCoal(at) }, "grass", "forest grass")
		tried[turf] = true
		b.travel(over(turf, 1), 0)
	}
	b.stepTo(b.feet()) // to the middle of the block, where no neighbour holds it up
	for dug := 0; dug < deepestShaft && b.count("coal") == 0; dug++ {
		b.stepTo(over(b.feet(), -1))
		for _, side := range sides {
			if wall := b.feet().Add(side); b.nameAt(wall) == "coal ore" {
				b.dig(wall)
			}
		}
		b.collect("coal")
	}
}
