package sim

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world"
)

func TestNoHandlingOrSaveMakesOrLosesAnItem(t *testing.T) {
	g, chest := newTrial(t), at(0, 0, -2)
	g.set(chest, "chest")
	kinds := []content.Stack{{}, some(99, "coal"), some(40, "coal"), some(7, "stick"), some(1, "iron helm"), some(1, "ember ring"), tool("iron", "axe")}
	rapid.Check(t, func(t *rapid.T) {
		g.Pack = Pack{}
		g.Litter.Drops = nil
		copy(g.Pack[:], rapid.SliceOfN(rapid.SampledFrom(kinds), Carried, Carried).Draw(t, "pack"))
		g.openChest(g.origin.Add(chest))
		want := g.Holdings()
		slot := rapid.IntRange(0, FirstChest+content.ChestSlots-1).Filter(func(n int) bool { return n != Cursor })
		t.Repeat(map[string]func(*rapid.T){
			"click": func(t *rapid.T) { g.Click(slot.Draw(t, "slot")) },
			"split": func(t *rapid.T) { g.Split(slot.Draw(t, "slot")) },
			"shift": func(t *rapid.T) { g.Shift(slot.Draw(t, "slot")) },
			"swap":  func(t *rapid.T) { g.Swap(slot.Draw(t, "a"), slot.Draw(t, "b")) },
			"throw": func(t *rapid.T) { g.Throw(slot.Draw(t, "slot"), 3) },
			"sort":  func(*rapid.T) { g.Sort() },
			"take":  func(*rapid.T) { g.TakeAll() },
			"store": func(*rapid.T) { g.StoreLike() },
			"reload": func(*rapid.T) { // with the chest open, and whatever is on the cursor
				g = g.reload()
				g.openChest(g.origin.Add(chest))
			},
			"": func(t *rapid.T) {
				if got := g.Holdings(); !maps.Equal(got, want) || g.check() != nil {
					t.Fatalf("there are %v, want %v: %v", got, want, g.check())
				}
			},
		})
		g.Chest.Slots = Chest{}.Slots
		g.Close()
	})
}

func recipeFor(name string) *Order {
	all := content.All().Recipes
	o := OrderOf(&all[slices.IndexFunc(all, func(r content.Recipe) bool { return r.Makes.Name == name })])
	return &o
}

func TestCraftingTakesWhatItNeedsFromAnyOfAGroupAndLosesNothingToAFullPack(t *testing.T) {
	g := newTrial(t)
	g.Pack = Pack{some(1, "oak log"), some(2, "pine log")}
	g.Make(recipeFor("chest"), 1)
	g.Make(recipeFor("planks"), 99)
	g.Make(recipeFor("chest"), 1) // there is no workbench
	g.expectHoldings(map[string]int{"planks": 12})
	for i := 1; i < Carried; i++ {
		g.Pack[i] = some(1, "flint")
	}
	g.Pack[0] = some(12, "planks")
	g.Make(recipeFor("stick"), 99)
	g.expectHoldings(map[string]int{"planks": 11, "stick": 4, "flint": Carried - 1})
}

func TestTheStationIsUpgradedWhereItStandsAndOnlyWithWhatExploringBrings(t *testing.T) {
	g, bench := newTrial(t), at(0, 0, -2)
	g.set(bench, "workbench")
	for age, name := range []string{"forge", "star forge"} {
		o := recipeFor(name)
		for i, need := range o.Needs() {
			g.Pack[i] = need.Stack()
		}
		relic := &g.Pack[len(o.Needs())-1]
		for _, r := range content.All().Recipes {
			if r.Makes.Items[0] == relic.Item {
				t.Errorf("%s can be made", relic.Name())
			}
		}
		g.run(surveyTicks)
		g.Make(o, 1)
		if g.nameAt(bench) != name || g.Near.Age != age+2 || len(g.Holdings()) != 0 || g.CanMake(o) {
			t.Errorf("the station is a %s, and %v is left", g.nameAt(bench), g.Holdings())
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
	opened.run(1, "mouse-right")
	opened.TakeAll()
	opened = opened.reload()
	opened.digOut(p)
	opened.expectHoldings(broken.Holdings())
	if opened.carries("coal") < 3 || opened.carries("old gear") != 1 {
		t.Errorf("it held %v", opened.Holdings())
	}
}

func TestTheMapHoldsWhatWasSeenAndSeesFurtherFromAbove(t *testing.T) {
	g := newTrial(t)
	g.moveTo(-5000.5, float64(g.World.Stand(-5000, 0).Y-sky.Y), 0)
	g.run(surveyTicks)
	g = g.reload()
	if !g.Seen(-400, -100) || g.Seen(-600, 0) || !g.Seen(-5080, 0) || g.Seen(-5200, 0) {
		t.Error("the wrong land is on the map")
	}
}

func TestARecordThatCannotBeReadIsNeverWrittenOver(t *testing.T) {
	g, chest := newTrial(t), at(0, 0, -2)
	g.Pack[0] = some(3, "coal")
	g.Save()
	good := g.World.Record(playerRecord, world.Pos{})
	for old, spoilt := range map[string]string{`"version":1`: `"version":2`, `"coal"`: `"cheese"`, `"selected":0`: `"selected":9`, `}}`: ``} {
		g.World.SetRecord(playerRecord, world.Pos{}, bytes.Replace(good, []byte(old), []byte(spoilt), 1))
		if _, err := Open(games.Start{Settings: settings.NewLive(nil, true)}, g.World); err == nil {
			t.Errorf("%s was opened", spoilt)
		}
	}
	g.set(chest, "chest")
	g.World.SetRecord(chestRecord, g.origin.Add(chest), []byte("{"))
	g.openChest(g.origin.Add(chest))
	g.Close()
	g.run(1)
	if string(g.World.Record("unread chest", g.origin.Add(chest))) != "{" || !strings.Contains(g.seen[len(g.seen)-3].Text, "set aside") {
		t.Errorf("saw %+v", g.seen)
	}
}

func TestARuneStoneMarksTheNearestMonumentAltarAndWindStone(t *testing.T) {
	g := newTrial(t)
	g.set(at(0, 1, -2), "rune stone")
	g.face(at(0, 1, -2), 0, 0)
	g.run(1, "mouse-right")
	again, stone := g.reload(), g.origin.Add(at(0, 1, -2))
	if len(again.Leads) != len(runeKinds) {
		t.Fatalf("it told of %v", again.Leads)
	}
	for i, lead := range again.Leads {
		var exists bool
		for _, p := range g.World.Land().Places(stone.X, stone.Z, int64(levelDistance(lead.At, stone))+2) {
			if away := levelDistance(p.At, stone); p.Kind == lead.Kind && away >= nearestLead && away < levelDistance(lead.At, stone) {
				t.Errorf("%v is nearer than %v", p, lead)
			}
			exists = exists || Mark(p) == lead
		}
		if !exists || lead.Kind != runeKinds[i] || !again.Seen(lead.At.X, lead.At.Z) || !slices.Contains(again.Sheet(lead.At.X, lead.At.Z).Marks, lead) {
			t.Errorf("%v is not a real place on the map", lead)
		}
	}
	if got := describe(Mark{"altar", at(-300, 9, -404)}, at(0, 0, 0)); got != "Altar: 500 m north-west" {
		t.Error(got)
	}
}
