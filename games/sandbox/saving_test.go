package sandbox

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
)

// highInTheSky is far above any terrain.
var highInTheSky = world.Pos{Y: 3200}

func (g *savedGame) expectBlock(t *testing.T, when string, p world.Pos, want string) {
	t.Helper()
	if got := g.nameAt(p); got != want {
		t.Errorf("%s the block at %+v is %s, want %s", when, p, got, want)
	}
}

func TestBuildingAndDiggingAtChunkBordersOutliveQuitting(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, coordinate := range []int64{-33, -32, -1, 0, 31, 32} {
		buildAndDigWithQuits(t, dir, highInTheSky.Add(world.Pos{X: coordinate, Y: coordinate, Z: coordinate}))
	}
}

func buildAndDigWithQuits(t *testing.T, dir string, spot world.Pos) {
	feet := spot.Add(world.Pos{Z: 2})
	g := must(openGame(dir, standingIn(feet)...))
	g.layFloor(spot, 3)
	g.Inventory = sim.Inventory{contenttest.Stack(1, "snow")}
	g.useFloorOf(spot)
	g.quit(t)

	g = must(openGame(dir))
	g.expectBlock(t, "after building", spot, "snow")
	for p := range around(spot, 1, 0, 1) {
		if p != spot && g.nameAt(p) == "snow" {
			t.Errorf("after building at %+v, there is snow at %+v too", spot, p)
		}
	}
	for tick := 0; g.nameAt(spot) != "air" && tick < 5*games.TickRate; tick++ {
		g.tap("mouse-left")
	}
	// The block is still in the air, as a drop.
	g.quit(t)

	g = must(openGame(dir))
	defer g.quit(t)
	g.expectBlock(t, "after digging", spot, "air")
	g.expectBlock(t, "after digging", spot.Raised(-1), "stone")
	if got := physics.BlockAt(g.Body.Feet); got != feet {
		t.Errorf("the player is in %+v, want %+v", got, feet)
	}
	g.wait(90)
	g.expectHoldings(t, fmt.Sprintf("after digging at %+v", spot), map[string]int{"snow": 1})
	if g.Inventory.Carried().Empty() {
		t.Errorf("the snow from %+v was not picked up", spot)
	}
}

// Crafting needs no such test, since it has no slots: it takes from the inventory and gives to it within one tick.
func TestTheCursorAndAnOpenChestAreSavedEvenWithAFullPack(t *testing.T) {
	t.Parallel()
	const ironSlot = 3
	dir := t.TempDir()
	chest := highInTheSky.Add(world.Pos{Z: -2})
	g := must(openGame(dir, standingIn(highInTheSky)...))
	g.layFloor(highInTheSky, 9)
	g.set(chest, "chest")
	for slot := range g.Inventory.Carried() {
		g.Inventory[slot] = contenttest.Stack(content.MaxStack, "dirt")
	}
	g.useFloorOf(chest)
	g.Chest.Slots[ironSlot] = contenttest.Stack(9, "iron")
	g.do(sim.SplitSlot{Slot: sim.FirstChestSlot + ironSlot})
	if g.Screen != sim.ChestScreen {
		t.Fatal("the chest is not open")
	}
	if cursor := g.Inventory[sim.CursorSlot]; cursor != contenttest.Stack(5, "iron") {
		t.Fatalf("the cursor holds %+v, want 5 iron", cursor)
	}
	holdingsBefore := g.holdings()
	g.quit(t)

	g = must(openGame(dir))
	defer g.quit(t)
	g.useFloorOf(chest)
	g.expectHoldings(t, "after quitting", holdingsBefore)
	if stored := g.Chest.Slots[ironSlot]; stored != contenttest.Stack(4, "iron") {
		t.Errorf("the chest holds %+v, want 4 iron", stored)
	}
}

// rewritePlayerRecord changes the text of a saved world's record of its player.
func rewritePlayerRecord(t *testing.T, dir string, change func(string) string) {
	t.Helper()
	file := must(worldsIn(dir).Open(worldName))
	key := live.RecordKey{Name: "player"}
	changed := change(string(file.Record(key)))
	err := file.Commit(&live.Changes{Records: map[live.RecordKey][]byte{key: []byte(changed)}})
	if err := errors.Join(err, file.Close()); err != nil {
		t.Fatal(err)
	}
}

// filesOfWorld returns the content of each of a saved world's files, by its path.
func filesOfWorld(dir string) map[string]string {
	contents := map[string]string{}
	for _, path := range must(filepath.Glob(filepath.Join(dir, "worlds", worldName, "*"))) {
		contents[path] = string(must(os.ReadFile(path)))
	}
	return contents
}

func TestAPlayerThatCannotBeReadRefusesTheWorldAndLeavesItUntouched(t *testing.T) {
	t.Parallel()
	for wantWords, damage := range map[string]func(record string) string{
		"newer release":        func(string) string { return `{"version":1000,"data":{}}` },
		"not a possible stack": func(record string) string { return strings.Replace(record, `"count":1`, `"count":1000`, 1) },
		"out of range":         func(record string) string { return strings.Replace(record, `"selected":0`, `"selected":99`, 1) },
	} {
		dir := t.TempDir()
		g := must(openGame(dir, standingIn(highInTheSky)...))
		g.Inventory[0] = contenttest.Stack(1, "dirt")
		g.quit(t)
		rewritePlayerRecord(t, dir, damage)
		filesBefore := filesOfWorld(dir)

		g, err := openGame(dir)
		g.quit(t)
		if err == nil || !strings.Contains(err.Error(), wantWords) {
			t.Errorf("the refusal is %v, want one that says %q", err, wantWords)
		}
		if !maps.Equal(filesOfWorld(dir), filesBefore) {
			t.Errorf("refusing with %q changed the world's files", wantWords)
		}
	}
}
