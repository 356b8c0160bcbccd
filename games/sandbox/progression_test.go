package sandbox

import (
	"fmt"
	"slices"
	"testing"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world"
	"voxelcade/world/terrain"
)

var (
	logNames   = []string{"oak log", "birch log", "pine log", "palm log"}
	stoneNames = []string{"stone", "granite", "limestone", "sandstone"}

	wood        = resource{items: logNames, blocks: logNames}
	stone       = resource{items: stoneNames, blocks: stoneNames}
	fibre       = resource{items: []string{"fibre"}, blocks: []string{"tall grass", "dry tuft", "fern", "reeds"}}
	coal        = resource{items: []string{"coal"}, blocks: []string{"coal ore"}}
	copper      = resource{items: []string{"raw copper"}, blocks: []string{"copper ore"}}
	moonflowers = resource{items: []string{"moonflower"}, blocks: []string{"moonflower"}}
)

func (b *bot) isLog(p world.Pos) bool     { return slices.Contains(logNames, b.nameAt(p)) }
func (b *bot) isCoalOre(p world.Pos) bool { return b.nameAt(p) == "coal ore" }

func (b *bot) isFootOfSmallTree(p world.Pos) bool {
	standsOnGround := b.isSolid(p.Raised(-1)) && !b.isLog(p.Raised(-1))
	return standsOnGround && b.isLog(p.Raised(1)) && !anyBeside(p, b.isLog)
}

// makeFirstPick goes from nothing to a wooden pick, with the makings of two more, and takes the workbench along.
func (b *bot) makeFirstPick() {
	b.gatherWhere(6, wood, b.isFootOfSmallTree)
	b.gather(6, fibre)
	b.craft(12, "planks")
	b.craft(16, "stick")
	b.craft(1, "workbench")
	b.craft(3, "planks")
	b.makePick("wood")
}

// makePick sets the workbench down, assembles a pick with some head, and picks the workbench up again.
func (b *bot) makePick(head string) {
	workbench := b.place("workbench")
	b.assemble(head, "pick")
	b.dig(workbench)
	b.collect("workbench")
}

// lightTorch makes torches from coal, and stands one on the ground.
func (b *bot) lightTorch() {
	b.t.Helper()
	b.craft(1, "torch")
	glow := b.blockAt(b.place("torch")).Glow
	if slices.Max(glow[:]) != world.MaxLight {
		b.fatalf("the torch on the ground glows only with %v", glow)
	}
	if lamp := b.Lamp(b.world.Content); lamp != glow {
		b.fatalf("the torches in the hand glow with %v, want %v", lamp, glow)
	}
}

func TestABotGoesFromNothingToALitTorchAndAMetalTool(t *testing.T) {
	for _, seed := range seeds(2, 40) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			b := newBot(t, seed)
			if len(b.holdings()) > 0 {
				b.fatalf("it began with something")
			}
			b.makeFirstPick()
			b.gather(6, stone)
			b.makePick("stone")
			b.gather(3, coal)
			b.lightTorch()
			b.gather(4, copper)
			b.craft(1, "campfire")
			b.place("campfire")
			b.craft(3, "copper")
			b.makePick("copper")
			isCopperPick := func(stack content.Stack) bool { return stack.Name() == "copper pick" }
			if !slices.ContainsFunc(b.Inventory.Carried(), isCopperPick) {
				b.fatalf("it has no copper pick")
			}
			t.Logf("%d s of play", b.secondsPlayed())
		})
	}
}

func TestEachOfFiveWaysLeadsToAFirstLight(t *testing.T) {
	for way, findLight := range map[string]func(*bot){
		"a flower that glows":       (*bot).findLightInAFlower,
		"a cave's mouth":            (*bot).findLightInACavesMouth,
		"a cave with its own light": (*bot).findLightInAGlowingCave,
		"a ruin":                    (*bot).findLightInARuin,
		"straight down":             (*bot).findLightDownAShaft,
	} {
		for _, seed := range seeds(1, 12) {
			t.Run(fmt.Sprint(way, " on seed ", seed), func(t *testing.T) {
				t.Parallel()
				findLight(newBot(t, seed))
			})
		}
	}
}

func (b *bot) findLightInAFlower() {
	b.gather(1, moonflowers)
	b.hold("moonflower")
	if b.Lamp(b.world.Content) == [3]uint8{} {
		b.fatalf("the flower gives no light")
	}
}

func (b *bot) findLightInACavesMouth() {
	b.makeFirstPick()
	b.gatherWhere(1, coal, b.isDaylit)
	b.lightTorch()
}

// isDaylit reports whether air leads from above a block to the open sky in so few steps that daylight is left.
func (b *bot) isDaylit(block world.Pos) bool {
	const maxSteps = 10
	front := []world.Pos{block.Raised(1)}
	visited := map[world.Pos]bool{}
	for range maxSteps {
		var nextFront []world.Pos
		for _, p := range front {
			if visited[p] || b.isSolid(p) || b.isLiquid(p) {
				continue
			}
			visited[p] = true
			if p.Y > b.world.Blocks.Terrain().Ground(p.X, p.Z) {
				return true
			}
			for face := range world.Faces {
				nextFront = append(nextFront, p.Add(face.Normal()))
			}
		}
		front = nextFront
	}
	return false
}

func (b *bot) findLightInAGlowingCave() {
	b.makeFirstPick()
	b.gatherWhere(1, coal, func(p world.Pos) bool { return b.nameAt(p.Raised(1)) == "ember cap" })
	b.lightTorch()
}

func (b *bot) findLightInARuin() {
	b.makeFirstPick()
	chest := b.nearestPlace(terrain.Ruin, 600)
	b.travel(chest, 1.5)
	b.aimAt(chest)
	b.tap("mouse-right")
	if b.Screen != sim.ChestScreen {
		b.fatalf("the chest at %v does not open", chest)
	}
	b.click("Take all", 0)
	b.closeScreen()
	if b.carries("coal") == 0 {
		b.fatalf("the chest held no coal")
	}
	b.lightTorch()
}

// nearestPlace returns where the nearest place of a kind is, to within a metre.
func (b *bot) nearestPlace(kind terrain.PlaceKind, withinMetres int64) world.Pos {
	b.t.Helper()
	feet := b.feet()
	places := b.world.Blocks.Terrain().Places(feet.X, feet.Z, withinMetres)
	places = slices.DeleteFunc(places, func(p terrain.Place) bool { return p.Kind != kind })
	if len(places) == 0 {
		b.fatalf("there is no %s within %d m", kind, withinMetres)
	}
	byDistance := func(p, q terrain.Place) int { return int(distance(p.At, feet) - distance(q.At, feet)) }
	return slices.MinFunc(places, byDistance).At
}

// maxShaftMetres is how far down a first coal may lie.
const maxShaftMetres = 36

func (b *bot) findLightDownAShaft() {
	b.makeFirstPick()
	b.expectFairChanceOfCoal()
	b.standOverCoal()
	b.digDownToCoal()
	b.lightTorch()
}

// shaftStrikesCoal reports whether a shaft from a block has coal in its floor or walls before it meets a cave or a harder ore.
func (b *bot) shaftStrikesCoal(top world.Pos) bool {
	const woodenPickPower = 1
	for depth := range int64(maxShaftMetres) {
		p := top.Raised(-depth)
		meetsCave := !b.isSolid(p) || !b.isSolid(p.Raised(-1))
		tooHard := b.world.Content.Rules(b.world.Blocks.At(p)).Power > woodenPickPower
		if meetsCave || tooHard {
			return false
		}
		if b.isCoalOre(p) || anyBeside(p, b.isCoalOre) {
			return true
		}
	}
	return false
}

// expectFairChanceOfCoal tries a square of a hundred shafts about the bot, without digging them.
func (b *bot) expectFairChanceOfCoal() {
	b.t.Helper()
	const spacingMetres, leastStrikes = 16, 40
	feet := b.feet()
	strikes := 0
	for cell := range world.Between(world.Pos{X: -5, Z: -5}, world.Pos{X: 4, Z: 4}) {
		surface := b.world.Blocks.StandingPlace(feet.X+cell.X*spacingMetres, feet.Z+cell.Z*spacingMetres)
		if b.shaftStrikesCoal(surface.Raised(-1)) {
			strikes++
		}
	}
	if strikes < leastStrikes {
		b.fatalf("only %d shafts of 100 strike coal", strikes)
	}
}

func (b *bot) standOverCoal() {
	tried := map[world.Pos]bool{}
	isPromising := func(p world.Pos) bool { return !tried[p] && !b.isSolid(p.Raised(1)) && b.shaftStrikesCoal(p) }
	for !b.shaftStrikesCoal(b.feet().Raised(-1)) {
		turf := b.nearestBlock(2, []string{"grass", "forest grass"}, isPromising)
		tried[turf] = true
		b.travel(turf.Raised(1), 0)
	}
	// In the middle of the block, no neighbour holds the bot up once it digs.
	b.stepTo(b.feet())
}

func (b *bot) digDownToCoal() {
	for depth := 0; depth < maxShaftMetres && b.carries("coal") == 0; depth++ {
		b.stepTo(b.feet().Raised(-1))
		for _, side := range sides {
			wall := b.feet().Add(side)
			if b.isCoalOre(wall) {
				b.dig(wall)
			}
		}
		b.collect("coal")
	}
}
