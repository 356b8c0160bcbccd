package crash

import (
	"slices"
	"testing"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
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

func TestWhatAGamepadSpellsIsLeftOutToo(t *testing.T) {
	accept := input.Event{Kind: input.Press, Key: input.Named("pad-a")}
	events := []input.Event{{Kind: input.Pad, X: 1}, {Kind: input.Press, Key: input.Named("pad-up")}, accept}
	if got := withoutLetters(events, true); !slices.Equal(got, []input.Event{{Kind: input.Pad}, accept}) {
		t.Errorf("in a text field: %v", got)
	}
	if got := withoutLetters(events, false); !slices.Equal(got, events) {
		t.Errorf("in a menu: %v", got)
	}
}

func TestThePlayersNameAndRelayAreHidden(t *testing.T) {
	setup := &journal.Setup{Choices: settings.Choices{"player.name": "Ada", "network.relay": "relay.example", "graphics.fov": "80"}}
	var hidden []string
	public := withoutNames(setup, func(name string) { hidden = append(hidden, name) })
	if len(public.Choices) != 1 || len(setup.Choices) != 3 || !slices.Equal(hidden, []string{"relay.example", "Ada"}) {
		t.Errorf("the report has %v, and hides %q", public.Choices, hidden)
	}
}
