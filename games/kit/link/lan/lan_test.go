package lan

import (
	"fmt"
	"net/netip"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/miekg/dns"

	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/link/route"
)

// These tests open no socket. Those of link/routetest announce and browse on real, private networks.

var (
	home      = []network{{prefixes: []netip.Prefix{netip.MustParsePrefix("192.168.1.2/24"), netip.MustParsePrefix("fe80::2/64")}}}
	neighbour = netip.MustParseAddr("192.168.1.7")
	start     = time.Unix(0, 0)
)

func announced(instance, title string, addresses ...string) announcement {
	a := announcement{instance: instance, port: 4000}
	a.game = route.Game{Game: "sandbox", Title: title, FriendCode: "K7M-2QX-9TD", Host: invite.Fingerprint{1, 2}}
	for _, address := range addresses {
		a.addresses = append(a.addresses, netip.MustParseAddr(address))
	}
	return a
}

func packed(t testing.TB, a announcement) []byte {
	t.Helper()
	data, err := a.pack()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAGameIsListedUntilItSaysGoodbyeOrFallsSilent(t *testing.T) {
	list := gameList{}
	polite, killed := announced("a", `Zoë's "\世界"`, "192.168.1.7"), announced("b", "Other", "192.168.1.7")
	list.hear(packet{packed(t, polite), neighbour}, home, start)
	list.hear(packet{packed(t, killed), neighbour}, home, start)
	at := []netip.AddrPort{netip.AddrPortFrom(neighbour, 4000)}
	want := []route.Found{{Game: killed.game, Addresses: at}, {Game: polite.game, Addresses: at}}
	if got := list.games(start); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}

	polite.goodbye = true
	list.hear(packet{packed(t, polite), neighbour}, home, start)
	if got := list.games(start.Add(forgetAfter)); !reflect.DeepEqual(got, want[:1]) {
		t.Errorf("after a goodbye the list is %v", got)
	}
	if got := list.games(start.Add(2 * forgetAfter)); len(got) > 0 {
		t.Errorf("after a silence the list is %v", got)
	}
}

func TestNothingFromOrAboutAnotherNetworkIsBelieved(t *testing.T) {
	list := gameList{}
	list.hear(packet{packed(t, announced("far", "Far", "192.168.1.7")), netip.MustParseAddr("203.0.113.7")}, home, start)
	list.hear(packet{packed(t, announced("aim", "Aim", "203.0.113.7", "127.0.0.1", "224.0.0.1")), neighbour}, home, start)
	mixed := packed(t, announced("mixed", "Mixed", "203.0.113.7", "192.168.1.7", "fe80::7"))
	list.hear(packet{mixed, netip.MustParseAddr("fe80::7%wifi")}, home, start)
	list.hear(packet{mixed, neighbour}, home, start)

	got := list.games(start)
	if len(got) != 1 || fmt.Sprint(got[0].Addresses) != "[192.168.1.7:4000 [fe80::7%wifi]:4000]" {
		t.Errorf("the list is %v", got)
	}
}

func TestTheListIsBoundedAndOneMachineCannotFillIt(t *testing.T) {
	list := gameList{}
	sender := neighbour
	for senders := 1; senders <= 10; senders++ {
		for game := range 2 * maxGamesPerSender {
			list.hear(packet{packed(t, announced(fmt.Sprint(senders, "-", game), "Spam", "192.168.1.7")), sender}, home, start)
		}
		if got, want := len(list), min(senders*maxGamesPerSender, maxGames); got != want {
			t.Errorf("%d senders have %d games listed, not %d", senders, got, want)
		}
		sender = sender.Next()
	}
}

func TestTheLargestAnnouncementFitsOnePacket(t *testing.T) {
	largest := announced("voxelcade-"+strings.Repeat("x", 26), strings.Repeat("🌍", 500))
	largest.game = cleaned(largest.game)
	for i := range 3 * maxAddresses {
		largest.addresses = append(largest.addresses, netip.MustParseAddr(fmt.Sprint("fe80::", i)))
	}
	data := packed(t, largest)
	if heard, ok := parseAnnouncement(data); !ok || heard.game != largest.game || len(data) > maxPacketBytes/2 {
		t.Errorf("%d bytes were read as %+v", len(data), heard)
	}
}

func TestOnlyAQuestionForGamesIsAnswered(t *testing.T) {
	forPrinters, err := new(dns.Msg).SetQuestion("_ipp._tcp.local.", dns.TypePTR).Pack()
	if err != nil {
		t.Fatal(err)
	}
	if !asksForGames(packQuestion()) || asksForGames(forPrinters) || asksForGames(packed(t, announced("a", "A", "192.168.1.7"))) {
		t.Error("a packet was taken for another kind")
	}
}

func FuzzWhatIsHeardStaysPlainText(f *testing.F) {
	f.Add(packQuestion())
	f.Add(packed(f, announced("a", "\x1b[2Jline\nbreak\u202e\xff", "192.168.1.7", "fe80::7")))
	f.Fuzz(func(t *testing.T, data []byte) {
		asksForGames(data)
		list := gameList{}
		list.hear(packet{data, neighbour}, home, start)
		for _, found := range list.games(start) {
			texts := found.Game.Game + found.Title + string(found.FriendCode)
			if strings.ContainsAny(texts, "\x1b\n\u202e") || len(found.Title) > maxTitleBytes || len(found.Addresses) > maxAddresses {
				t.Errorf("%q is listed", fmt.Sprint(found))
			}
		}
	})
}
