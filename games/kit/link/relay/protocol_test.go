package relay

import (
	"bytes"
	"errors"
	"net/netip"
	"strings"
	"testing"

	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/link/route"
)

func FuzzWhatARelayOrItsClientReads(f *testing.F) {
	for _, m := range []message{
		{Kind: register, FriendCode: invite.FriendCode(strings.Repeat("K", maxCodeBytes))},
		{Kind: call, Host: invite.Fingerprint{1, 2, 3}},
		{Kind: introduce, Address: packAddress(netip.MustParseAddrPort("203.0.113.7:24816")), Token: punchToken{9}},
	} {
		var seed bytes.Buffer
		if err := writeMessage(&seed, m); err != nil {
			f.Fatal(err)
		}
		f.Add(seed.Bytes())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if guest, packet, ok := cutAddress(data); ok && !bytes.Equal(addressed(guest, packet), data) {
			t.Errorf("the datagram became %x", addressed(guest, packet))
		}
		m, err := readMessage(bytes.NewReader(data))
		if err != nil {
			return
		}
		var written bytes.Buffer
		must(t, writeMessage(&written, m))
		if again, err := readMessage(&written); again != m || err != nil {
			t.Errorf("%+v became %+v: %v", m, again, err)
		}
	})
}

var typedAddresses = map[string]string{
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
	"my relay":                "",
	"root@relay.example.org":  "",
	"relay.example.org:":      "",
	"relay.example.org:0":     "",
	"relay.example.org:65536": "",
	"relay\x1b[2J":            "",
	strings.Repeat("ab.", 40): "",
}

func TestAnAddressIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, want := range typedAddresses {
		got, err := ParseAddress(typed)
		if want == "" && !errors.Is(err, route.ErrRelayAddress) {
			t.Errorf("%q was taken for %v", typed, got)
		}
		if want != "" && (err != nil || got.String() != want) {
			t.Errorf("%q gave %v and %v, not %s", typed, got, err, want)
		}
	}
}

func FuzzAnAddressMeansTheSameInAnInvite(f *testing.F) {
	for typed := range typedAddresses {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		address, err := ParseAddress(typed)
		if err != nil {
			return
		}
		if again, err := ParseAddress(address.String()); again != address || err != nil {
			t.Errorf("%+v became %+v: %v", address, again, err)
		}
	})
}
