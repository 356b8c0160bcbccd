package sim

import (
	"bytes"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/world"
)

func TestNoHandlingOrSaveMakesOrLosesAnItem(t *testing.T) {
	g, chest := newTrial(t), at(0, 0, -2)
	g.set(chest, "chest")
	kinds := []content.Stack{{}, some(99, "coal"), some(40, "coal"), some(7, "stick"), some(1, "iron helm"), some(1, "ember ring"), tool("iron", "axe")}
	rapid.Check(t, func(t *rapid.T) {
		g.Inventory = Inventory{}
		g.world.Drops.Awake = nil
		copy(g.Inventory[:], rapid.SliceOfN(rapid.SampledFrom(kinds), CarriedSlots, CarriedSlots).Draw(t, "pack"))
		g.openChest(g.origin.Add(chest))
		want := g.holdings()
		// A client may name any number at all, so these go past both ends.
		slot := rapid.IntRange(-1, FirstChestSlot+content.ChestSlots)
		t.Repeat(map[string]func(*rapid.T){
			"click": func(t *rapid.T) { g.do(ClickSlot{slot.Draw(t, "slot")}) },
			"drag":  func(t *rapid.T) { g.do(EndDrag{slot.Draw(t, "from"), slot.Draw(t, "to")}) },
			"split": func(t *rapid.T) { g.do(SplitSlot{slot.Draw(t, "slot")}) },
			"shift": func(t *rapid.T) { g.do(QuickMove{slot.Draw(t, "slot")}) },
			"swap":  func(t *rapid.T) { g.do(SwapSlots{slot.Draw(t, "a"), slot.Draw(t, "b")}) },
			"throw": func(t *rapid.T) { g.do(DropItems{Slot: slot.Draw(t, "slot"), Count: 3}) },
			"sort":  func(*rapid.T) { g.do(SortSlots{}) },
			"take":  func(*rapid.T) { g.do(TakeAll{}) },
			"store": func(*rapid.T) { g.do(TopUpChest{}) },
			"reload": func(*rapid.T) { // with the chest open, and whatever is on the cursor
				g = g.reload()
				g.openChest(g.origin.Add(chest))
			},
			"": func(t *rapid.T) {
				if got := g.holdings(); !maps.Equal(got, want) || g.check() != nil {
					t.Fatalf("there are %v, want %v: %v", got, want, g.check())
				}
			},
		})
		g.Chest.Slots = Chest{}.Slots
		g.do(CloseScreen{})
	})
}

func recipeFor(name string) *content.Order {
	all := contenttest.Base().Recipes
	i := slices.IndexFunc(all, func(r content.Recipe) bool { return r.Makes.ID == name })
	return new(all[i].Order())
}

func TestCraftingTakesWhatItNeedsFromAnyOfAGroupAndLosesNothingToAFullPack(t *testing.T) {
	g := newTrial(t)
	g.Inventory = Inventory{some(1, "oak log"), some(2, "pine log")}
	g.craft(recipeFor("chest"), 1)
	g.craft(recipeFor("planks"), 99)
	g.craft(recipeFor("chest"), 1) // there is no workbench
	g.expectHoldings(map[string]int{"planks": 12})
	for i := 1; i < CarriedSlots; i++ {
		g.Inventory[i] = some(1, "flint")
	}
	g.Inventory[0] = some(12, "planks")
	g.craft(recipeFor("stick"), 99)
	g.expectHoldings(map[string]int{"planks": 11, "stick": 4, "flint": CarriedSlots - 1})
}

func TestTheStationIsUpgradedWhereItStandsAndOnlyWithWhatExploringBrings(t *testing.T) {
	g, bench := newTrial(t), at(0, 0, -2)
	g.set(bench, "workbench")
	for age, name := range []string{"forge", "star forge"} {
		o := recipeFor(name)
		for i, need := range o.Needs {
			g.Inventory[i] = need.Stack()
		}
		relic := &g.Inventory[len(o.Needs)-1]
		for _, r := range contenttest.Base().Recipes {
			if r.Makes.Items[0] == relic.Item {
				t.Errorf("%s can be made", relic.Name())
			}
		}
		g.run(surveyTicks)
		g.craft(o, 1)
		if g.nameAt(bench) != name || g.Near.Age != age+2 || len(g.holdings()) != 0 || g.CanCraft(o) {
			t.Errorf("the station is a %s, and %v is left", g.nameAt(bench), g.holdings())
		}
	}
}

func TestAHoardIsRolledOnceFromItsPlace(t *testing.T) {
	opened, broken, p := newTrial(t), newTrial(t), at(0, 0, -2)
	opened.set(p, "ruin chest")
	broken.set(p, "ruin chest")
	broken.run(77)
	broken.digOut(p)
	opened.face(p, 0, 0)
	opened.run(1, use)
	opened.do(TakeAll{})
	opened = opened.reload()
	opened.digOut(p)
	opened.expectHoldings(broken.holdings())
	if opened.carries("coal") < 3 || opened.carries("old gear") != 1 {
		t.Errorf("it held %v", opened.holdings())
	}
}

func (g *trial) hasSeen(x, z int64) bool { return g.Map.Sheet(x, z).Shows(x, z) }

func TestTheMapHoldsWhatWasSeenAndSeesFurtherFromAbove(t *testing.T) {
	g := newTrial(t)
	g.moveTo(-5000.5, float64(g.world.Blocks.Stand(-5000, 0).Y-sky.Y), 0)
	g.run(surveyTicks)
	g = g.reload()
	if !g.hasSeen(-400, -100) || g.hasSeen(-600, 0) || !g.hasSeen(-5080, 0) || g.hasSeen(-5200, 0) {
		t.Error("the wrong land is on the map")
	}
}

func TestARecordThatCannotBeReadIsNeverWrittenOver(t *testing.T) {
	g, chest := newTrial(t), at(0, 0, -2)
	g.Inventory[0] = some(3, "coal")
	g.world.Save()
	good := g.world.Blocks.Record(mainRecord, world.Pos{})
	for old, spoilt := range map[string]string{`"version":2`: `"version":3`, `"count":3`: `"count":300`, `"selected":0`: `"selected":9`, `}}`: ``} {
		g.world.Blocks.SetRecord(mainRecord, world.Pos{}, bytes.Replace(good, []byte(old), []byte(spoilt), 1))
		w, err := Open(Config{Content: g.world.Content, Blocks: g.world.Blocks, Rules: usualRules})
		if err == nil {
			_, err = w.Join(Owner, Arrival{})
		}
		if err == nil {
			t.Errorf("%s was opened", spoilt)
		}
	}
	g.set(chest, "chest")
	g.world.Blocks.SetRecord(chestRecord, g.origin.Add(chest), []byte("{"))
	g.openChest(g.origin.Add(chest))
	g.do(CloseScreen{})
	g.run(1)
	if string(g.world.Blocks.Record("unread chest", g.origin.Add(chest))) != "{" || !g.wasTold("record-set-aside") {
		t.Errorf("saw %+v", g.seen)
	}
}

func TestARuneStoneMarksTheNearestMonumentAltarAndWindStone(t *testing.T) {
	g := newTrial(t)
	g.set(at(0, 1, -2), "rune stone")
	g.face(at(0, 1, -2), 0, 0)
	g.run(1, use)
	again, stone := g.reload(), g.origin.Add(at(0, 1, -2))
	if len(again.Leads) != len(runeKinds) {
		t.Fatalf("it told of %v", again.Leads)
	}
	for i, lead := range again.Leads {
		var exists bool
		for _, p := range g.world.Blocks.Land().Places(stone.X, stone.Z, int64(levelDistance(lead.At, stone))+2) {
			if away := levelDistance(p.At, stone); p.Kind == lead.Kind && away >= nearestLead && away < levelDistance(lead.At, stone) {
				t.Errorf("%v is nearer than %v", p, lead)
			}
			exists = exists || Landmark(p) == lead
		}
		if !exists || lead.Kind != runeKinds[i] || !again.hasSeen(lead.At.X, lead.At.Z) || !slices.Contains(again.Map.Sheet(lead.At.X, lead.At.Z).Landmarks, lead) {
			t.Errorf("%v is not a real place on the map", lead)
		}
	}
	if got := g.world.Content.Messages.Word(Landmark{"altar", at(-300, 9, -404)}.describeFrom(at(0, 0, 0))); got != "Altar: 500 m north-west" {
		t.Error(got)
	}
}
