package sandbox

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"voxelcade/assets"
	"voxelcade/games/internal/dice"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/versions"
)

// deposit is a kind of block that a world really has.
type deposit struct {
	block world.Material
	// hoardY is the height of a hoard, whose loot follows its depth. It is 0 for any other block.
	hoardY int64
}

type deposits map[deposit]bool

func roleOf(block world.Material) content.BlockRole { return contenttest.Base().Rules(block).Role }

// addChunkAt generates the chunk that holds a position, and adds the first block of each kind in it.
func (found deposits) addChunkAt(land terrain.Generator, p world.Pos) {
	key := p.Key(0)
	chunk := land.Chunk(key)
	seen := make([]bool, land.Blocks(0).Len())
	for index := range world.ChunkVolume {
		block := chunk.At(index)
		if seen[block] {
			continue
		}
		seen[block] = true
		d := deposit{block: block}
		if roleOf(block) == content.Hoard {
			d.hoardY = positionIn(key, index).Y
		}
		found[d] = true
	}
}

// stratumTops returns the height under which each stratum starts, with 0 for the first.
func stratumTops(land terrain.Generator) []int64 {
	const deepest = -4096
	tops := []int64{0}
	for y := int64(0); y > deepest; y-- {
		if land.Stratum(y-1) != land.Stratum(y) {
			tops = append(tops, y)
		}
	}
	return tops
}

// sampleWorld generates chunks all over a world, at the surface, in each stratum and at its places, and returns what is in them.
func sampleWorld(version int, seed int64) deposits {
	const surfaceSamples, samplesPerStratum, spreadMetres = 500, 150, 12000
	const placesWithinMetres, samplesPerPlace = 4000, 20
	land := contenttest.Base().Blocks.NewTerrainOf(version, seed)
	random := dice.New(seed, 0, 0)
	randomCoordinate := func() int64 { return int64(random.Between(-spreadMetres, spreadMetres)) }
	found := deposits{}

	for range surfaceSamples {
		x := randomCoordinate()
		z := randomCoordinate()
		y := max(land.Ground(x, z), land.WaterLevel(x, z)-8)
		found.addChunkAt(land, world.Pos{X: x, Y: y, Z: z})
	}
	for _, top := range stratumTops(land) {
		for range samplesPerStratum {
			x := randomCoordinate()
			z := randomCoordinate()
			y := int64(float64(top) - random.Between(30, 200))
			found.addChunkAt(land, world.Pos{X: x, Y: y, Z: z})
		}
	}
	x, z := land.Start()
	sampled := map[terrain.PlaceKind]int{}
	for _, place := range land.Places(x, z, placesWithinMetres) {
		sampled[place.Kind]++
		if sampled[place.Kind] > samplesPerPlace {
			continue
		}
		found.addChunkAt(land, place.At)
		if place.Kind == terrain.Altar || place.Kind == terrain.Monument {
			found.addChunkAt(land, place.At.Raised(-world.ChunkSize/2))
		}
	}
	return found
}

// addRarities adds what only wonders and wrecks are made of. It takes many continents to find them all, as terrain 2's own tests do.
func (found deposits) addRarities() {
	named := func(name string) world.Material {
		block, _ := contenttest.Base().Blocks.Table.Find(name)
		return block
	}
	for _, name := range []string{
		"bone", "white marble", "titan steel", "titan bronze", "runelight", "rose quartz", "violet quartz", "golden thicket", "sun amber",
		"toadstool flesh", "toadstool skin", "glowing gills", "sodden planks", "sailcloth", "pearl", "wonder chest",
	} {
		found[deposit{block: named(name)}] = true
	}
	for _, y := range []int64{-10, -100, -300} {
		found[deposit{block: named("sunken chest"), hoardY: y}] = true
	}
}

// obtainable is all that a player can come by, each in any amount.
type obtainable struct {
	items map[*content.Item]bool
	parts map[*content.Part]bool
	tools map[content.Tool]bool
}

// obtainableFrom returns all that follows from some deposits and from hunting and fishing.
func obtainableFrom(found deposits) *obtainable {
	base := contenttest.Base()
	o := &obtainable{
		items: map[*content.Item]bool{},
		parts: map[*content.Part]bool{},
		tools: map[content.Tool]bool{content.BareHand(): true},
	}
	for _, species := range base.Species {
		o.add(species.Gives...)
	}
	for _, fish := range base.Fish {
		o.items[fish.Item] = true
	}
	if found[deposit{block: contenttest.Block("idol")}] {
		o.add(base.Invasion.Spoils...)
	}
	for {
		before := len(o.items) + len(o.tools)
		o.digAndLoot(found)
		o.craft()
		o.assembleTools()
		if len(o.items)+len(o.tools) == before {
			return o
		}
	}
}

func (o *obtainable) add(amounts ...content.Amount) {
	for _, amount := range amounts {
		o.items[amount.Items[0]] = true
	}
}

// meets reports whether, for each of some needs, one of the items that would do is obtainable.
func (o *obtainable) meets(needs []content.Amount) bool {
	for _, need := range needs {
		if !slices.ContainsFunc(need.Items, func(item *content.Item) bool { return o.items[item] }) {
			return false
		}
	}
	return true
}

func (o *obtainable) reachesAge(age int) bool {
	return age == 0 || o.items[contenttest.Base().Ages[age].Station]
}

func (o *obtainable) digAndLoot(found deposits) {
	const maxSecondsPerBlock = 30
	for d := range found {
		rules := contenttest.Base().Rules(d.block)
		for tool := range o.tools {
			if rules.DigSeconds(tool) < maxSecondsPerBlock {
				o.add(rules.Yield(tool)...)
			}
		}
		o.add(rules.LootAt(d.hoardY)...)
	}
}

func (o *obtainable) craft() {
	for _, recipe := range contenttest.Base().Recipes {
		lacksFire := recipe.NeedsFire && !o.items[contenttest.Item("campfire")]
		if o.meets(recipe.Needs) && o.reachesAge(recipe.Age) && !lacksFire {
			o.add(recipe.Makes)
		}
	}
}

// assembleTools tries each part in each form of tool, with the simplest parts for the rest.
func (o *obtainable) assembleTools() {
	base := contenttest.Base()
	for _, form := range base.Forms {
		for kind, parts := range base.Parts {
			for _, part := range parts {
				tool := base.One(form.Item)
				tool.Parts[kind] = part
				order := tool.AssemblyOrder()
				if o.meets(order.Needs) && o.reachesAge(order.Age) {
					o.items[form.Item] = true
					o.parts[part] = true
					o.tools[tool.Tool()] = true
				}
			}
		}
	}
}

func allParts() []*content.Part { return slices.Concat(contenttest.Base().Parts[:]...) }

func TestEveryItemCanBeHadFromAFreshStart(t *testing.T) {
	for _, seed := range seeds(1, 5) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			found := sampleWorld(versions.Latest, seed)
			found.addRarities()
			expectEverything(t, obtainableFrom(found))
			expectOnlyTheForgeToTakeExploring(t, found)
			expectNoDeepHeartOutsideCaves(t, found)
		})
	}
}

func expectEverything(t *testing.T, o *obtainable) {
	for _, item := range contenttest.Base().Items {
		if !item.CreativeOnly && !o.items[item] {
			t.Errorf("there is no way to %s", item.Name)
		}
	}
	for _, recipe := range contenttest.Base().Recipes {
		if !o.meets(recipe.Needs) {
			t.Errorf("a recipe for %s cannot be followed", recipe.Makes.ID)
		}
	}
	for _, part := range allParts() {
		if !o.parts[part] {
			t.Errorf("the part %s cannot be worked", part.Name)
		}
	}
}

func expectOnlyTheForgeToTakeExploring(t *testing.T, found deposits) {
	const workbenchAge, forgeAge = 1, 2
	withoutExploring := maps.Clone(found)
	maps.DeleteFunc(withoutExploring, func(d deposit, _ bool) bool {
		return roleOf(d.block) == content.Hoard || roleOf(d.block) == content.Idol
	})
	o := obtainableFrom(withoutExploring)
	if !o.reachesAge(workbenchAge) {
		t.Error("the workbench takes a hoard or an idol")
	}
	if o.reachesAge(forgeAge) {
		t.Error("the forge can be had without a hoard or an idol")
	}
}

// ingredients returns the items that some recipe or part of a tool takes.
func ingredients() map[*content.Item]bool {
	var needs []content.Amount
	for _, recipe := range contenttest.Base().Recipes {
		needs = append(needs, recipe.Needs...)
	}
	for _, part := range allParts() {
		needs = append(needs, part.Needs)
	}
	items := map[*content.Item]bool{}
	for _, need := range needs {
		for _, item := range need.Items {
			items[item] = true
		}
	}
	return items
}

// isWorthBuilding reports whether a block does more than a plant that only stands there.
func isWorthBuilding(material world.Material) bool {
	block := assets.BaseBlocks().Table.Block(material)
	glows := block.Glow != [3]uint8{}
	return block.Solid || glows || roleOf(material) > content.Weed
}

func TestEveryItemHasAUse(t *testing.T) {
	isIngredient := ingredients()
	for _, item := range contenttest.Base().Items {
		if item.CreativeOnly {
			continue
		}
		isEquipment := item.WornOn != content.Unworn || item.Form != nil || item.Rod || item == contenttest.Item("arrow")
		hasUse := isEquipment || isIngredient[item] || item.Edible() || isWorthBuilding(item.Block)
		if !hasUse {
			t.Errorf("%s has no use", item.Name)
		}
	}
}

// expectNoDeepHeartOutsideCaves makes sure that no wonder or wreck, however deep, holds the key to the last age.
func expectNoDeepHeartOutsideCaves(t *testing.T, found deposits) {
	base := contenttest.Base()
	for d := range found {
		o := obtainable{items: map[*content.Item]bool{}}
		o.add(base.Rules(d.block).LootAt(d.hoardY)...)
		if name := base.Blocks.Table.Block(d.block).Name; o.items[base.Item("deep heart")] && name != "cave chest" {
			t.Errorf("a %s at y = %d holds a deep heart", name, d.hoardY)
		}
	}
}
