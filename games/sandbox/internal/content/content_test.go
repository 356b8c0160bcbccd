package content

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"voxelcade/assets"
)

func TestAMistakeInATableIsNamed(t *testing.T) {
	item := func(t *tables, name string) *Item {
		return &t.items.Items[slices.IndexFunc(t.items.Items, func(it Item) bool { return it.Name == name })]
	}
	for want, spoil := range map[string]func(*tables){
		`recipes.toml: stick: no item is named "plonks"`:       func(t *tables) { t.recipes.Recipes[1].Needs[0].Name = "plonks" },
		"recipes.toml: planks: there is no such age":           func(t *tables) { t.recipes.Recipes[0].Age = 4 },
		"gathering.toml: grass: it has no row":                 func(t *tables) { t.gathering.Ground = t.gathering.Ground[1:] },
		"gathering.toml: dirt: no head has that much power":    func(t *tables) { t.gathering.Ground[1].Power = 9 },
		"parts.toml: iron head: star has its name, or is as":   func(t *tables) { t.parts.Heads[len(t.parts.Heads)-1].Weight = 1.4 },
		"items.toml: ember ring: what is worn must give":       func(t *tables) { delete(item(t, "ember ring").Traits, "healing") },
		`items.toml: ember ring: "luck" is not a trait`:        func(t *tables) { item(t, "ember ring").Traits["luck"] = 2 },
		"items.toml: iron mail: no piece may guard more":       func(t *tables) { item(t, "iron mail").Guard[Sharp] = 0.9 },
		"items.toml: cord: each item needs a name of its own":  func(t *tables) { item(t, "stick").Name = "cord" },
		"loot.toml: ruin chest: it needs a row with no `below": func(t *tables) { t.loot.Loot = t.loot.Loot[1:] },
	} {
		tables := readTables()
		spoil(tables)
		if _, err := compile(tables, assets.Endless()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %s, got %v", want, err)
		}
	}
	for _, bad := range []string{"", "3", "0 coal", "4-2 coal", "0% coal", "100 coal"} {
		if new(Amount).UnmarshalText([]byte(bad)) == nil {
			t.Errorf("%q was read as an amount", bad)
		}
	}
}

func TestEveryToolBreaksAndItsPartsMatter(t *testing.T) {
	c, seen := All(), map[Tool]string{}
	for _, form := range c.Forms {
		for n := range len(c.Parts[Head]) * len(c.Parts[Handle]) * len(c.Parts[Binding]) {
			s := Stack{Item: form.Item, Count: 1}
			for p := range Places {
				s.Parts[p], n = uint8(n%len(c.Parts[p])), n/len(c.Parts[p])
			}
			if twin, taken := seen[s.Tool()]; taken {
				t.Fatalf("%v is the same as a %s", s, twin)
			}
			seen[s.Tool()] = s.Name()
			if uses := s.Uses(); s.Wear(uses-1) || !s.Wear(1) || !s.Empty() {
				t.Fatalf("%v did not break at its last use", s)
			}
		}
	}
}

var anyStack = rapid.Custom(func(t *rapid.T) Stack {
	s := Stack{Item: ID(rapid.IntRange(1, 12).Draw(t, "item"))}
	if s.Limit() == 1 {
		s.Parts[Head], s.Worn = rapid.Uint8Max(2).Draw(t, "head"), float64(rapid.IntRange(0, 2).Draw(t, "worn"))/4
	}
	return s.Of(rapid.IntRange(0, s.Limit()).Draw(t, "count"))
})

func tally(rows ...Slots) map[Stack]int {
	counts := map[Stack]int{}
	for _, s := range slices.Concat(rows...) {
		if !s.Empty() {
			counts[s.Of(1)] += s.Count
		}
	}
	return counts
}

func TestAddingSortingAndSavingLoseNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		row := Slots(rapid.SliceOfN(anyStack, 9, 9).Draw(t, "row"))
		extra := anyStack.Draw(t, "extra")
		want := tally(row, Slots{extra})
		row.Add(&extra)
		if !extra.Empty() && row.Fits(extra) {
			t.Errorf("%v was left out of %v", extra, row)
		}
		row.Sort()
		var loaded Slots
		data, err := json.Marshal(row)
		if err == nil {
			err = json.Unmarshal(data, &loaded)
		}
		if err != nil || !slices.Equal(loaded, row) || !maps.Equal(tally(row, Slots{extra}), want) || !slices.IsSortedFunc(row, Stack.compare) {
			t.Errorf("%v became %s: %v", want, data, err)
		}
	})
}

func TestAStackThatCannotBeIsRefused(t *testing.T) {
	for _, bad := range []string{
		`{"item":"cheese","count":1}`, `{"item":"coal","count":100}`, `{"item":"coal"}`, `{"count":1}`, `{"item":"pick","count":1}`,
		`{"item":"pick","count":1,"parts":["cheese","wood","cord"]}`, `7`,
	} {
		if json.Unmarshal([]byte(bad), new(Stack)) == nil {
			t.Errorf("%s was read", bad)
		}
	}
}
