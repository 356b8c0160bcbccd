package invite

import (
	"errors"
	"strings"
	"testing"
)

var typedRelays = map[string]string{
	"relay.example.org":               "relay.example.org",
	"  Relay.Example.ORG.\n":          "relay.example.org",
	"relay.example.org:24817":         "relay.example.org",
	"relay.example.org: 4000":         "relay.example.org:4000",
	`"udp://relay.example.org:4000/"`: "relay.example.org:4000",
	"https://relay.example.org/":      "relay.example.org",
	"bücher.example":                  "xn--bcher-kva.example",
	"localhost":                       "localhost",
	"203.0.113.7":                     "203.0.113.7",
	"203.0.113.7:04000":               "203.0.113.7:4000",
	"2001:DB8::7":                     "2001:db8::7",
	"[2001:db8::7]":                   "2001:db8::7",
	"[2001:db8::7]:4000":              "[2001:db8::7]:4000",
	"[::ffff:203.0.113.7]:4000":       "203.0.113.7:4000",

	"":                        "",
	"24817":                   "",
	":24817":                  "",
	"0.0.0.0":                 "",
	"[::]:24817":              "",
	"224.0.0.251":             "",
	"203.0.113":               "",
	"203.0.113.256":           "",
	"fe80::1%eth0":            "",
	"\xff":                    "",
	"my relay":                "",
	"root@relay.example.org":  "",
	"relay.example.org:":      "",
	"relay.example.org:0":     "",
	"relay.example.org:65536": "",
	"relay\x1b[2J":            "",
	strings.Repeat("ab.", 40): "",
}

func TestARelaysAddressIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, want := range typedRelays {
		got, err := ParseRelay(typed)
		if want == "" && !errors.Is(err, ErrRelayAddress) {
			t.Errorf("%q was taken for %v", typed, got)
		}
		if want != "" && (err != nil || got.String() != want) {
			t.Errorf("%q gave %v and %v, not %s", typed, got, err, want)
		}
	}
}

func FuzzARelaysAddressMeansTheSameInAnInvite(f *testing.F) {
	for typed := range typedRelays {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		address, err := ParseRelay(typed)
		if err != nil {
			return
		}
		if again, err := ParseRelay(address.String()); again != address || err != nil {
			t.Errorf("%+v became %+v: %v", address, again, err)
		}
	})
}
