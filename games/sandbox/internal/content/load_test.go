package content

import (
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"voxelcade/assets"
)

var base = sync.OnceValue(func() *Content {
	c, err := Load(assets.Base)
	if err != nil {
		panic(err)
	}
	return c
})

// layerOf returns a layer with some tables, by their file names.
func layerOf(tables map[string]string) fstest.MapFS {
	layer := fstest.MapFS{}
	for name, text := range tables {
		if name != "blocks.toml" {
			name = tablesFolder + name
		}
		layer[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return layer
}

const deerRow = `[[species]]
name = "deer"
temper = "shy"
size = [0.8, 1.6]
health = 99
speed = [1, 2]
sight = 5
weight = 1
group = [1, 2]
`

func quarry() fstest.MapFS {
	return layerOf(map[string]string{
		"blocks.toml": `blocks = [{ name = "quarry:marble", look = "rock #e8e4dc #b0a8c0" }]`,
		"gathering.toml": `ground = [
			{ blocks = ["quarry:marble"], stuff = "rock", tool = "pick", seconds = 4, gives = ["2 quarry:chip"] },
			{ blocks = ["dirt"], stuff = "soil", seconds = 9 },
		]`,
		"items.toml": `items = [
			{ name = "quarry:chip", icon = "stick #ffffff" },
			{ name = "dirt", about = "It is dirty." },
		]
		groups = { "any stone" = ["quarry:marble"] }`,
		"recipes.toml": `recipes = [{ makes = "quarry:marble", needs = ["2 quarry:chip"] }]`,
		"parts.toml": `heads = [
			{ name = "quarry:marble", needs = "quarry:chip", age = 1, speed = 1, damage = 1, uses = 1, color = "#ffffff" },
		]`,
		"loot.toml":      `loot = [{ block = "ruin chest", below = 0, holds = ["quarry:chip"] }]`,
		"creatures.toml": deerRow + `lives = ["tundra"]`,
	})
}

func TestALayerAddsToTheBaseGameAndChangesIt(t *testing.T) {
	c, err := Load(assets.Base, quarry())
	if err != nil {
		t.Fatal(err)
	}
	marble := c.Item("quarry:marble")
	chip := c.Item("quarry:chip")
	if marble.Title != "Marble" || c.Rules(marble.Block).Gives[0].Stack() != (Stack{Item: chip, Count: 2}) {
		t.Errorf("marble is %+v, with the rules %+v", marble, c.Rules(marble.Block))
	}
	if last := c.Recipes[len(c.Recipes)-1]; last.Makes.Items[0] != marble || len(c.Recipes) != len(base().Recipes)+1 {
		t.Errorf("the last recipe is %+v", last)
	}
	if dirt := c.Item("dirt"); dirt.About == "" || c.Rules(dirt.Block).Seconds != 9 || dirt.Block != base().Item("dirt").Block {
		t.Errorf("dirt is %+v", dirt)
	}
	if hoard := c.Rules(c.Item("ruin chest").Block); hoard.LootAt(-1)[0].ID != chip.ID || hoard.LootAt(1)[0].ID == chip.ID {
		t.Errorf("a ruin holds %v below the sea, and %v above", hoard.LootAt(-1), hoard.LootAt(1))
	}
	if deer := c.Basics.FirstHerds[0]; deer.Health != 99 || len(c.Species) != len(base().Species) {
		t.Errorf("a deer is %+v", deer)
	}

	pick := c.One(c.Item("pick"))
	pick.Parts[Head], _ = c.FindPart(Head, "quarry:marble")
	if got := c.Messages.Word(pick.Label()); got != "marble pick" || pick.ID() != "quarry:marble pick" {
		t.Errorf("a player reads %q for the %s", got, pick.ID())
	}
	if _, leaked := base().FindItem(chip.ID); leaked || base().Rules(base().Item("dirt").Block).Seconds == 9 {
		t.Error("the layer has changed other content")
	}
}

func TestAMistakeInALayerIsAnErrorWithItsFileAndLine(t *testing.T) {
	for _, c := range []struct{ file, text, want string }{
		{"recipes.toml", `recipes = [{ makes = "stick", needs = ["plonks"] }]`, `stick: no item is named "plonks"`},
		{"recipes.toml", `recipes = [{ makes = "stick", needs = ["coal"], age = 4 }]`, "there is no such age"},
		{"recipes.toml", `recipes = [{ makes = "pick", needs = ["coal"] }]`, "a tool must be assembled"},
		{"recipes.toml", `recipes = [{ needs = ["coal"] }]`, `no item is named ""`},
		{"recipes.toml", `recipes = [{ makes = "0 coal" }]`, "is not an amount"},
		{"recipes.toml", `stations = ["workbench"]`, "each age needs one"},
		{"gathering.toml", `ground = [{ blocks = ["dirt"], seconds = 1, tool = "pick", power = 9 }]`, "no head has that much power"},
		{"gathering.toml", `ground = [{ blocks = ["dirt"], seconds = 1, tool = "coal" }]`, `no form of tool is named "coal"`},
		{"gathering.toml", `ground = [{ blocks = ["dirt"], seconds = 1, role = "door" }]`, "a door or a bed is two blocks"},
		{"gathering.toml", `ground = [{ blocks = ["dort"], seconds = 1 }]`, `no block is named "dort"`},
		{"blocks.toml", `blocks = [{ name = "a:b", look = "rock #e8e4dc" }]`, "it has no row in gathering.toml"},
		{"blocks.toml", `blocks = [{ name = "marble", look = "rock #e8e4dc" }]`, `name it "MOD:marble"`},
		{"items.toml", `items = [{ name = "dirt", slot = "charm", traits = { luck = 2 } }]`, `"luck" is not a trait`},
		{"items.toml", `items = [{ name = "dirt", slot = "body", uses = 1, guard = [0, 0.9, 0] }]`, "from 0 to a third"},
		{"items.toml", `items = [{ name = "a:b" }]`, "needs an icon"},
		{"items.toml", `items = [{ name = "a:b", colour = 1 }]`, "there is no key"},
		{"parts.toml", `heads = [{ name = "a:b", needs = "coal", age = 1 }]`, "must be above 0"},
		{"loot.toml", `loot = [{ block = "dirt", holds = ["coal"] }]`, "its block must be a hoard"},
		{"creatures.toml", deerRow + `lives = ["moon"]`, `deer: no biome is named "moon"`},
		{"creatures.toml", deerRow + "lives = ['tundra']\nbait = ['oats']", `deer: no item is named "oats"`},
		{"creatures.toml", deerRow + "lives = ['tundra']\nhunts = ['hare']", "needs an attack"},
		{"creatures.toml", `wave = [{ seconds = 1, brings = { deer = 1 } }]`, `wave 1: no invader is named "deer"`},
	} {
		_, err := Load(assets.Base, layerOf(map[string]string{c.file: "# A mod.\n\n" + c.text}))
		if err == nil {
			t.Errorf("%s was loaded", c.text)
			continue
		}
		first, _, _ := strings.Cut(err.Error(), "\n")
		if !strings.HasPrefix(first, "layer 2: ") || !strings.Contains(first, c.file+":3: ") || !strings.Contains(first, c.want) {
			t.Errorf("%s gave %q, want line 3 and %q", c.text, first, c.want)
		}
	}
}

func TestALayerWithoutTheBaseGameIsAnError(t *testing.T) {
	if _, err := Load(quarry()); err == nil {
		t.Error("a mod was loaded by itself")
	}
	if _, err := Load(); err == nil {
		t.Error("nothing at all was loaded")
	}
}

func TestWhatIsNotAnAmountIsRefused(t *testing.T) {
	for _, bad := range []string{"", "3", "0 coal", "4-2 coal", "0% coal", "100 coal"} {
		if new(Amount).UnmarshalText([]byte(bad)) == nil {
			t.Errorf("%q was read as an amount", bad)
		}
	}
}
