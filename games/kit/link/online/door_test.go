package online

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quic-go/quic-go"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/link/route"
)

func TestAnInviteLetsItsHolderInUnderACleanName(t *testing.T) {
	inTown(t, func(town *town) {
		ada, bob := town.player("Ada"), town.player("\x1b[2JBob\n")
		h := ada.host()
		visitor := bob.enter(h)
		visitor.checkPlaying()
		if visitor.Name != "[2JBob" || visitor.Key != bob.publicKey() || visitor.IsHost || len(h.Requests()) > 0 {
			town.Errorf("the host met %+v", visitor.Guest)
		}
		status := visitor.visit.Status()
		if status.Stage != link.Connected || status.Game != "wilds" || status.Title != "Ada's world" {
			town.Errorf("the guest sees %+v", status)
		}
		if !ada.enter(h).IsHost {
			town.Error("the host's own key is not known as such")
		}
		visitor.visit.Close()
		checkClosed(town.T, visitor.Peer, link.Left)
	})
}

func TestAWrongSecretIsRefusedAndLoggedWithoutASecret(t *testing.T) {
	inTown(t, func(town *town) {
		h := town.player("Ada").host()
		forged := inviteOf(h)
		forged.Secret[7] ^= 1
		eve := town.player("Eve")
		checkEnds(town.T, eve.join(forged.String()), link.OldInvite)
		_, stream := eve.rogue(h).say(helloBytes(note{Name: "Eve"}))
		if _, err := expectNote(stream, welcome); !errors.Is(err, link.OldInvite) {
			town.Errorf("no secret at all gave %v", err)
		}

		want := fmt.Sprintf("Eve (%s) did not get in: %v", eve.publicKey(), link.OldInvite)
		_, gotIn := h.Accept()
		if notices := h.TakeNotices(); gotIn || len(h.GuestBook()) > 0 || !slices.Equal(notices, []string{want, want}) {
			town.Errorf("Eve got in: %t, and the notices are %q", gotIn, notices)
		}
	})
}

func TestAHostWithAnotherKeyLearnsNothingOfTheGuest(t *testing.T) {
	inTown(t, func(town *town) {
		h := town.player("Ada").host()
		misleading := inviteOf(h)
		h.Close(link.HostLeft)
		eve := town.player("Eve")
		misleading.Addresses[0].AddrPort = netip.MustParseAddrPort("192.168.1.2:5000")
		socket := must(eve.listenPacket(misleading.Addresses[0].AddrPort))
		defer socket.Close()
		transport := route.NewTransport(socket)
		defer transport.Close()
		listener := must(transport.Listen(tlsConfig(must(eve.privateKey()), anyKey), quicConfig(true)))

		failure := reachStage(town.T, town.player("Bob").join(misleading.String()), link.Ended).Failure
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		defer cancel()
		if _, err := listener.Accept(ctx); err == nil || failure.Lines[0].Key != wrongHost.key {
			town.Errorf("Eve's listener gave %v, and Bob was told %q", err, failure)
		}
	})
}

func TestAFriendCodeOnlyAsks(t *testing.T) {
	inTown(t, func(town *town) {
		h := town.player("Ada").host()
		ask := func(p *player) link.Visit {
			v := p.join(strings.ToLower(h.Status().FriendCode))
			status := reachStage(town.T, v, link.AwaitingYes)
			waitUntil(town.T, "the request", func() bool { return len(h.Requests()) == 1 })
			want := link.Request{Key: p.publicKey(), Name: p.name, Words: status.Words}
			if h.Requests()[0] != want || len(strings.Fields(want.Words)) != wordCount || status.Title != "Ada's world" {
				town.Errorf("the host sees %+v and the guest %+v", h.Requests(), status)
			}
			return v
		}
		bob, eve := town.player("Bob"), town.player("Eve")

		declined := ask(eve)
		check(town.T, h.Answer(eve.publicKey(), false))
		checkEnds(town.T, declined, link.Declined)

		ignored := ask(eve)
		time.Sleep(requestTime)
		checkEnds(town.T, ignored, link.Declined)

		ask(eve).Close()
		waitUntil(town.T, "the request to go", func() bool { return len(h.Requests()) == 0 })
		if _, gotIn := h.Accept(); gotIn || h.Answer(eve.publicKey(), true) == nil || len(must(eve.Servers())) > 0 {
			town.Error("Eve got somewhere without a yes")
		}

		v := ask(bob)
		time.Sleep(time.Minute)
		check(town.T, h.Answer(bob.publicKey(), true))
		connected(town.T, h, v).checkPlaying()
		bob.CloseSockets()
		connected(town.T, h, v).checkPlaying()
		if servers := must(bob.Servers()); len(servers) != 1 || servers[0].Code != h.Status().Invite {
			town.Errorf("Bob remembers %+v", servers)
		}
	})
}

// Eve announces the host's friend code, and passes every byte on. That is all that a false relay could do, too.
func TestSomebodyInTheMiddleMakesTheWordsDiffer(t *testing.T) {
	inTown(t, func(town *town) {
		h := town.playerAt("Ada", "10.0.0.1/24").host()
		eve := town.player("Eve")
		decoy := eve.host()
		decoy.Close(link.HostLeft)
		address := inviteOf(decoy).Addresses[0].AddrPort
		socket := must(eve.listenPacket(address))
		defer socket.Close()
		transport := route.NewTransport(socket)
		defer transport.Close()
		listener := must(transport.Listen(tlsConfig(must(eve.privateKey()), anyKey), quicConfig(true)))
		announced := decoy.(*host).routes.announced
		announced.FriendCode = invite.FriendCode(h.Status().FriendCode)
		eve.Machine().Discovery.Announce(announced, address)

		v := town.player("Bob").join(h.Status().FriendCode)
		fromBob := must(must(listener.Accept(context.Background())).AcceptStream(context.Background()))
		_, toAda := eve.rogue(h).say(nil)
		go func() { _, _ = io.Copy(toAda, fromBob) }()
		go func() { _, _ = io.Copy(fromBob, toAda) }()

		words := reachStage(town.T, v, link.AwaitingYes).Words
		waitUntil(town.T, "the request", func() bool { return len(h.Requests()) == 1 })
		if request := h.Requests()[0]; request.Name != "Bob" || request.Words == words {
			town.Errorf("Bob sees %q and Ada %+v", words, request)
		}
	})
}

func TestNobodyCanChooseTheWordsOrTryManyOfThem(t *testing.T) {
	inTown(t, func(town *town) {
		h := town.player("Ada").host()
		nonce := newNonce()
		asking := helloBytes(note{FriendCode: h.Status().FriendCode, Commitment: commitmentTo(nonce)})

		_, stream := town.player("Eve").rogue(h).say(asking)
		must(expectNote(stream, challenge))
		must(stream.Write(appendNote(nil, note{Kind: reveal, Nonce: newNonce()})))
		if _, err := expectNote(stream, welcome); !errors.Is(err, link.Nonsense) {
			town.Errorf("a nonce that was chosen late gave %v", err)
		}

		seen := 1
		for range 3 {
			eve := town.player("Eve").rogue(h)
			for try := range requestBurstPerAddress + 1 {
				conn, stream := eve.say(asking)
				if _, err := expectNote(stream, challenge); err == nil && try == requestBurstPerAddress {
					town.Error("one address was not held to its share")
				} else if err == nil {
					seen++
				}
				closeWith(conn, link.Left)
			}
		}
		if seen != requestBurst || len(h.Requests()) > 0 {
			town.Errorf("Eve saw %d of the host's nonces, and the host %+v", seen, h.Requests())
		}
	})
}

func TestOnlyAFewRequestsWaitAndRenewingEndsThem(t *testing.T) {
	inTown(t, func(town *town) {
		h := town.player("Ada").host()
		code := h.Status().FriendCode
		var last link.Visit
		for i := range maxRequests {
			last = town.player("Eve").join(code)
			waitUntil(town.T, "the request", func() bool { return len(h.Requests()) == i+1 })
		}
		checkEnds(town.T, town.player("Eve").join(code), link.Busy)
		check(town.T, h.Renew())
		checkEnds(town.T, last, link.OldInvite)
		failure := reachStage(town.T, town.player("Eve").join(code), link.Ended).Failure
		if len(h.Requests()) > 0 || !errors.Is(failure, link.OldInvite) && failure.Lines[0].Key != unknownCode.key {
			town.Errorf("the old code gave %q and %+v", failure, h.Requests())
		}
	})
}

func TestARenewedInviteGoesOnlyToThoseWhoAreThere(t *testing.T) {
	inTown(t, func(town *town) {
		h := town.player("Ada").host()
		bob, carol := town.player("Bob"), town.player("Carol")
		old := h.Status()
		staying, leaving := bob.enter(h), carol.enter(h)
		leaving.Peer.Close(link.Kicked)
		check(town.T, h.Renew())
		checkEnds(town.T, leaving.visit, link.Kicked)

		if now := h.Status(); now.Invite == old.Invite || now.FriendCode == old.FriendCode {
			town.Error("something was not renewed")
		}
		checkEnds(town.T, carol.join(must(carol.Servers())[0].Code), link.OldInvite)
		waitUntil(town.T, "the new invite", func() bool { return must(bob.Servers())[0].Code == h.Status().Invite })
		bob.CloseSockets()
		connected(town.T, h, staying.visit).checkPlaying()
		carol.enter(h).checkPlaying()
	})
}

func TestABanKeepsOutTheKeyAndItsInviteButNobodyElseEvenAfterARestart(t *testing.T) {
	inTown(t, func(town *town) {
		ada, bob, eve := town.player("Ada"), town.player("Bob"), town.player("Eve")
		h := ada.host()
		old := h.Status().Invite
		bob.enter(h).visit.Close()
		banned := eve.enter(h)
		check(town.T, h.Ban(eve.publicKey()))
		checkEnds(town.T, banned.visit, link.Banned)
		current := h.Status()
		h.Close(link.Stopping)

		h = ada.host()
		if h.Status().Invite != current.Invite || h.Status().FriendCode != current.FriendCode || must(eve.Servers())[0].Code != old {
			town.Error("the restart changed the invite, or Eve was given the new one")
		}
		checkEnds(town.T, eve.join(current.Invite), link.Banned)
		checkEnds(town.T, eve.join(current.FriendCode), link.Banned)
		checkEnds(town.T, town.player("Eve again").join(old), link.OldInvite)
		connected(town.T, h, bob.join(old)).checkPlaying()
		if book := h.GuestBook(); len(book) != 2 || book[0].Name != "Bob" || book[0].Banned || book[1].Name != "Eve" || !book[1].Banned {
			town.Errorf("the guest book is %+v", book)
		}
		check(town.T, h.Unban(eve.publicKey()))
		connected(town.T, h, eve.join(old)).checkPlaying()
	})
}

func TestAFullGameStillLetsAGuestReplaceThemselves(t *testing.T) {
	inTown(t, func(town *town) {
		h := town.player("Ada").host(func(c *link.HostConfig) { c.MaxGuests = 1 })
		bob, carol := town.player("Bob"), town.player("Carol")
		first := bob.enter(h)
		checkEnds(town.T, carol.join(h.Status().Invite), link.Full)
		second := bob.enter(h)
		checkEnds(town.T, first.visit, link.Replaced)
		second.checkPlaying()
		second.Peer.Close(link.Kicked)
		carol.enter(h).checkPlaying()
	})
}

func TestAVersionMismatchSaysWhoMustUpdate(t *testing.T) {
	inTown(t, func(town *town) {
		ada, bob := town.player("Ada"), town.player("Bob")
		for protocol, want := range map[link.Protocol]link.Reason{
			{Game: "wilds", Version: 2}: link.HostMustUpdate,
			{Game: "wilds", Version: 4}: link.GuestMustUpdate,
			{Game: "chess", Version: 1}: link.GuestMustUpdate,
		} {
			h := ada.host(func(c *link.HostConfig) { c.Protocol = protocol })
			checkEnds(town.T, bob.join(h.Status().Invite), want)
			checkEnds(town.T, bob.join(h.Status().FriendCode), want)
			h.Close(link.HostLeft)
		}
		other := bob.rogue(ada.host())
		for version, want := range map[byte]link.Reason{
			handshakeVersion - 1: link.GuestMustUpdate,
			handshakeVersion + 1: link.HostMustUpdate,
		} {
			conn, _ := other.say([]byte{0, version, '?'})
			checkConnEnds(town.T, conn, want)
		}
	})
}

func TestABadOrSlowHelloIsDroppedWithItsReason(t *testing.T) {
	inTown(t, func(town *town) {
		h := town.player("Ada").host()
		playing := town.player("Bob").enter(h)
		eve := town.player("Eve").rogue(h)
		for said, want := range map[string]link.Reason{
			"":                             link.Stalled,
			"\x00\x01\x00\x20half":         link.Stalled,
			"\x00\x01\xff\xff":             link.TooLarge,
			"\x00\x01\x00\x02??":           link.Nonsense,
			"\x00\x01\x00\x03\xa1\x01\x04": link.Nonsense,
		} {
			conn, _ := eve.say([]byte(said))
			checkConnEnds(town.T, conn, want)
		}
		playing.checkPlaying()
	})
}

func TestOneAddressCannotTakeTheDoorOrTheGameFromOthers(t *testing.T) {
	inTown(t, func(town *town) {
		h := town.player("Ada").host()
		eve := town.player("Eve").rogue(h)
		for range maxHandshakesPerAddress {
			must(eve.dial())
		}
		if _, err := eve.dial(); reasonOf(err) != link.Busy {
			town.Errorf("one handshake too many gave %v", err)
		}
		town.player("Bob").enter(h).checkPlaying()

		time.Sleep(handshakeTime + time.Second)
		for i := range maxConnectionsPerAddress {
			eve.key = hostKeyOf(eve.key, fmt.Sprint(i))
			eve.enter()
		}
		checkEnds(town.T, town.playerAt("Eve", "192.168.1.2/24").join(h.Status().Invite), link.Busy)
		town.player("Carol").enter(h).checkPlaying()
	})
}

func TestHandshakesAreBoundedInAllAndGiveBackTheirPlaces(t *testing.T) {
	inTown(t, func(town *town) {
		c := newCrowd()
		ctx, endAll := context.WithCancel(context.Background())
		defer endAll()
		admitted, undoubted := 0, 0
		for i := range 2 * maxHandshakes {
			from := udpAddress(fmt.Sprintf("[2001:db8:%x::1]:1", i))
			if !c.doubts(from) {
				undoubted++
			}
			if _, err := c.enter(ctx, &quic.ClientInfo{RemoteAddr: from}); err == nil {
				admitted++
			}
		}
		endAll()
		time.Sleep(time.Second)
		if admitted != maxHandshakes || undoubted != doubtfulHandshakes || c.doubts(udpAddress("[2001:db8::1]:1")) {
			town.Errorf("%d got a place, %d of them unverified, and %d are left", admitted, undoubted, c.handshakes)
		}
		if sourceName(udpAddress("[2001:db8::1]:1")) != sourceName(udpAddress("[2001:db8::2]:2")) {
			town.Error("one household counts as two")
		}
	})
}

func TestEveryByteHasAWordOfItsOwn(t *testing.T) {
	if distinct := slices.Compact(slices.Sorted(slices.Values(wordList))); len(wordList) != 256 || len(distinct) != 256 {
		t.Errorf("there are %d words, and %d different ones", len(wordList), len(distinct))
	}
}

func FuzzHandshake(f *testing.F) {
	f.Add(helloBytes(note{Name: "Bob", Secret: []byte("12345678")}))
	f.Add(helloBytes(note{Name: "\x1b\u202e", FriendCode: "K7M-2QX-9TD", Commitment: newNonce()}))
	for kind := range goodbye + 2 {
		f.Add(appendNote(nil, note{Kind: kind, Title: "a\nb", Nonce: newNonce(), Invite: "vox3", Reason: link.Reason(3 * kind)}))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, read := range []func(io.Reader) (note, error){readHello, readNote} {
			n, err := read(bytes.NewReader(data))
			switch {
			case err != nil && reasonOf(err).Resumable():
				t.Errorf("%v would be tried again", err)
			case err == nil && (n.Name != link.CleanName(n.Name) || n.Title != cleanTitle(n.Title)):
				t.Errorf("%q or %q is not clean", n.Name, n.Title)
			case len(n.Games) > maxGames || n.Reason >= link.Reasons:
				t.Errorf("%+v passes a limit", n)
			}
		}
	})
}
