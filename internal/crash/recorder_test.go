package crash

import (
	"slices"
	"testing"

	"voxelcade/games/kit/input"
)

func TestANameCannotBeReadFromTheKeysInACrashReport(t *testing.T) {
	press := func(key string) input.Event { return input.Event{Kind: input.Press, Key: input.Named(key)} }
	text := func(typed string) input.Event { return input.Event{Kind: input.Text, Text: typed} }
	events := []input.Event{press("n"), text("n"), press("a"), text("Ä"), press("keypad-7"), press("minus"), press("enter")}

	got := withoutLetters(events, true)
	if !slices.Equal(got, []input.Event{text("x"), text("x"), press("enter")}) {
		t.Errorf("in a text field: %v", got)
	}
	got = withoutLetters(events, false)
	if !slices.Equal(got, []input.Event{press("n"), text("x"), text("x"), press("enter")}) {
		t.Errorf("from the key that opens one: %v", got)
	}
}
