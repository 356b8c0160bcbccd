package content

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"voxelcade/assets"
)

var anyStack = rapid.Custom(func(t *rapid.T) Stack {
	stack := base().One(rapid.SampledFrom(base().Items[:12]).Draw(t, "item"))
	if stack.IsTool() {
		stack.Parts[Head] = rapid.SampledFrom(base().Parts[Head][:3]).Draw(t, "head")
		stack.Worn = float64(rapid.IntRange(0, 2).Draw(t, "worn")) / 4
	}
	return stack.WithCount(rapid.IntRange(0, stack.MaxCount()).Draw(t, "count"))
})

// tally counts items by all that tells one from another.
func tally(rows ...Slots) map[Stack]int {
	counts := map[Stack]int{}
	for _, stack := range slices.Concat(rows...) {
		if !stack.Empty() {
			counts[stack.WithCount(1)] += stack.Count
		}
	}
	return counts
}

// reloaded returns some slots as some content finds them after a save.
func reloaded(t rapid.TB, row Slots, c *Content) (loaded Slots) {
	data, err := json.Marshal(row)
	if err == nil {
		err = json.Unmarshal(data, &loaded)
	}
	if err != nil {
		t.Fatalf("%s: %v", data, err)
	}
	c.ResolveSlots(loaded)
	return loaded
}

func TestAddingSortingAndSavingLoseNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		row := Slots(rapid.SliceOfN(anyStack, 9, 9).Draw(t, "row"))
		extra := anyStack.Draw(t, "extra")
		want := tally(row, Slots{extra})
		row.Add(&extra)
		if !extra.Empty() && row.HasRoomFor(extra) {
			t.Errorf("%v was left out of %v", extra, row)
		}
		row.Sort()
		if !maps.Equal(tally(row, Slots{extra}), want) || !slices.IsSortedFunc(row, compareStacks) {
			t.Errorf("%v became %v", want, row)
		}
		if loaded := reloaded(t, row, base()); !slices.Equal(loaded, row) {
			t.Errorf("%v was loaded as %v", row, loaded)
		}
	})
}

func TestAnItemWhoseModIsMissingWaitsAsAPlaceholder(t *testing.T) {
	modded, err := Load(assets.Base, quarry())
	if err != nil {
		t.Fatal(err)
	}
	pick := modded.One(modded.Item("pick"))
	pick.Parts[Head], _ = modded.FindPart(Head, "quarry:marble")
	pick.Worn = 0.5
	row := Slots{modded.One(modded.Item("coal")), pick, {Item: modded.Item("quarry:chip"), Count: 7}}

	without := reloaded(t, row, base())
	for _, stack := range without[1:] {
		if !stack.Item.Placeholder || stack.IsTool() || base().Messages.Word(stack.Label()) != "unknown item" {
			t.Errorf("without its mod, the %s is %+v", stack.ID(), stack.Item)
		}
	}
	without.Sort()
	if back := reloaded(t, without, modded); !maps.Equal(tally(back), tally(row)) {
		t.Errorf("with its mod again, %v is %v", row, back)
	}
}

func TestAStackThatNoContentCouldHaveWrittenIsRefused(t *testing.T) {
	for _, bad := range []string{
		`{"item":"coal","count":100}`,
		`{"item":"coal"}`,
		`{"count":1}`,
		`{"item":"coal","count":1,"worn":-1}`,
		`{"item":"pick","count":1,"parts":["wood"]}`,
		`{"item":"pick","count":2,"parts":["wood","wood","cord"]}`,
		`7`,
	} {
		if json.Unmarshal([]byte(bad), new(Stack)) == nil {
			t.Errorf("%s was read", bad)
		}
	}
}
