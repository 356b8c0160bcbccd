package sim

import (
	"bytes"
	"testing"

	"voxelcade/world"
)

func TestAMainRecordThatCannotBeReadRefusesTheWorld(t *testing.T) {
	g := newGame(t)
	g.Inventory[0] = stackOf(3, "coal")
	g.world.WriteRecords()
	blocks := g.world.Blocks
	sound := blocks.Record(mainRecord, world.Pos{})

	for _, damage := range []struct{ name, from, to string }{
		{"a later version", `"version":2`, `"version":3`},
		{"too large a stack", `"count":3`, `"count":300`},
		{"a slot past the hotbar", `"selected":0`, `"selected":9`},
		{"broken JSON", `}}`, ``},
	} {
		damaged := bytes.Replace(sound, []byte(damage.from), []byte(damage.to), 1)
		blocks.SetRecord(mainRecord, world.Pos{}, damaged)
		w, err := Open(Config{Content: g.world.Content, Blocks: blocks, Rules: usualRules})
		if err == nil {
			_, err = w.Join(Owner, Arrival{})
		}
		if err == nil {
			t.Errorf("a record with %s was opened", damage.name)
		}
	}
}

func TestAChestThatCannotBeReadIsSetAsideAndNotWrittenOver(t *testing.T) {
	const damaged = "{"
	g := newGame(t)
	g.set(ahead, "chest")
	chest := g.inWorld(ahead)
	g.world.Blocks.SetRecord(chestRecord, chest, []byte(damaged))

	g.openChest(chest)
	g.do(CloseScreen{})
	g.run(1)
	expectEqual(t, "the record that was set aside", string(g.world.Blocks.Record("unread chest", chest)), damaged)
	g.expectTold("record-set-aside")
}

func TestWhatCanNoLongerBeWornLocksNoWorldAndIsNotLost(t *testing.T) {
	g := newGame(t)
	// A mod that has since gone might have made coal a hat.
	g.Inventory[HeadSlot] = stackOf(1, "coal")
	g = g.reload()
	expectEqual(t, "that it is a placeholder", g.Inventory[HeadSlot].Item.Placeholder, true)
	g.do(QuickMove{Slot: HeadSlot})
	g.reload().expectCarries(1, "coal")
}
