package friends

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"voxelcade/games/kit/settings"
)

func TestANameAndARelayAreCheckedLikeAnyOtherSetting(t *testing.T) {
	const refused = "refused"
	cases := []struct{ key, given, want string }{
		{NameKey, "  Ada   Lovelace ", "Ada Lovelace"},
		{NameKey, `Zoe` + "\u0308" + ` "/#1"`, `Zoë "/#1"`},
		{NameKey, "\x1b[2JEve", "[2JEve"},
		{NameKey, "Wanderer", "Wanderer"},
		{NameKey, "", ""},
		{NameKey, strings.Repeat("名", 21), refused},
		{NameKey, "\u200b", refused},
		{RelayKey, "Relay.Example.org", "relay.example.org"},
		{RelayKey, "192.0.2.7:4000", "192.0.2.7:4000"},
		{RelayKey, "[2001:db8::1]:4000", "[2001:db8::1]:4000"},
		{RelayKey, "2001:db8::1", "2001:db8::1"},
		{RelayKey, "", ""},
		{RelayKey, "https://relay.example.org/", "relay.example.org"},
		{RelayKey, "relay.example.org:70000", refused},
		{RelayKey, "relay.example.org:", refused},
		{RelayKey, ":4000", refused},
		{RelayKey, "two words", refused},
		{RelayKey, strings.Repeat("a", 500), refused},
	}
	for _, c := range cases {
		choices := settings.Choices{}
		err := choices.Set(c.key, c.given)
		got := choices[c.key]
		if err != nil && strings.Contains(err.Error(), c.key+" cannot be") && strings.Contains(err.Error(), "; use a") {
			got = refused
		}
		if got != c.want {
			t.Errorf("%s=%q gave %q and %v, not %q", c.key, c.given, got, err, c.want)
		}
	}
}

func TestANameComesBackFromTheFileAsItWasTyped(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.toml")
	if err := os.WriteFile(path, []byte("[network]\nrelay = \"no such\"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{`Zoë "the" #1 \`, "007", "👩‍🚀 Mae", ""} {
		if err := (settings.Changes{NameKey: name}).Save(path); err != nil {
			t.Fatal(err)
		}
		choices, complaints := settings.Load(path)
		if choices[NameKey] != name || len(complaints) != 1 || !strings.Contains(complaints[0].Error(), RelayKey) {
			t.Errorf("%q came back as %q, with the complaints %q", name, choices[NameKey], complaints)
		}
	}
}
