package friends_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/linktest"
	"voxelcade/games/kit/ui"
)

// party hosts on a fake network, and notes what is asked of its world.
type party struct {
	network link.Network
	host    link.Host
	refusal error

	peers    map[link.Key]link.Peer
	visitors map[link.Key]bool
	undos    []string
}

func (p *party) Host() link.Host { return p.host }

func (p *party) Open() (err error) {
	if p.refusal != nil {
		return p.refusal
	}
	p.host, err = p.network.Host(link.HostConfig{Protocol: testProtocol, Title: "Valley", MaxGuests: 4})
	return err
}

func (p *party) Shut() {
	if p.host != nil {
		p.host.Close(link.HostLeft)
		p.host = nil
	}
}

func (p *party) Guests() (guests []friends.Guest) {
	if guest, ok := p.host.Accept(); ok {
		p.peers[guest.Key] = guest.Peer
	}
	for _, known := range p.host.GuestBook() {
		present := p.peers[known.Key] != nil && p.peers[known.Key].Err() == nil
		guest := friends.Guest{KnownGuest: known, Present: present, Visitor: p.visitors[known.Key], Ping: 42 * time.Millisecond}
		guests = append(guests, guest)
	}
	return guests
}

func (p *party) Kick(key link.Key) { p.peers[key].Close(link.Kicked) }

func (p *party) Ban(key link.Key) error { return p.host.Ban(key) }

func (p *party) SetVisitor(key link.Key, visitor bool) error {
	p.visitors[key] = visitor
	return nil
}

func (p *party) Undo(key link.Key, hours float64) error {
	p.undos = append(p.undos, fmt.Sprint(key, " ", hours))
	return p.refusal
}

func (p *party) Undone() (blocks int, finished bool) { return 312, true }

// hosting is a host with the screens, and a friend on their network.
type hosting struct {
	*screens
	party  *party
	friend *linktest.Player
}

func newHosting(t *testing.T, d device, name string) hosting {
	network := linktest.NewNetwork()
	p := &party{network: network.Player("host"), peers: map[link.Key]link.Peer{}, visitors: map[link.Key]bool{}}
	t.Cleanup(p.Shut)
	h := hosting{screens: newScreens(t, d, nil, name), party: p, friend: network.Player("friend")}
	h.screens.party = p
	return h
}

func startHosting(t *testing.T, d device) hosting {
	h := newHosting(t, d, "Ada")
	h.invite.Open(h.party, friends.HouseRules{})
	h.until("the routes have settled", func() bool { return h.party.host.Status().Settled })
	h.wait(2)
	return h
}

func (h hosting) friendJoins(code string) link.Visit {
	h.Helper()
	visit, err := h.friend.Join(code, link.JoinConfig{Name: strings.Repeat("W", 20), Protocols: []link.Protocol{testProtocol}})
	if err != nil {
		h.Fatal(err)
	}
	h.Cleanup(visit.Close)
	return visit
}

func (h hosting) awaitStage(visit link.Visit, stage link.Stage) {
	h.Helper()
	h.until(fmt.Sprint("the visit is at stage ", stage), func() bool { return visit.Status().Stage == stage })
	h.wait(2)
}

func TestAHostCopiesAnInviteThatIsNeverOnShow(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		h := startHosting(t, d)
		status := h.party.host.Status()
		h.expectText(status.FriendCode, "Asks your router to open a port")
		h.tap(d.accept)
		h.wait(1)
		if h.clipboard != status.Invite || h.shows(status.Invite[8:16]) || status.Reach != link.LocalNetwork {
			t.Errorf("%q was copied from %+v", h.clipboard, status)
		}

		h.press("invite.renew")
		h.confirm("Renew")
		h.reach(ui.ID{Name: "friend-code"})
		h.expectText("The invite has changed", h.party.host.Status().FriendCode)

		h.reach(ui.ID{Name: "reach.internet"})
		if h.party.host.Status().Reach != link.LocalNetwork {
			t.Error("an arrow opened the game to the internet")
		}
		h.tap(d.accept)
		h.until("the routes have settled", func() bool { return h.party.host.Status().Settled })
		h.reach(ui.ID{Name: "relay.set"})
		h.expectText("No route from the internet works.")

		h.press("invite.stop")
		if h.party.host != nil || h.invite.IsOpen() {
			t.Error("friends are still invited")
		}
	})
}

func TestNobodyIsInvitedBeforeTheHostHasAName(t *testing.T) {
	h := newHosting(t, keyboard, "")
	h.invite.Open(h.party, friends.HouseRules{})
	h.press("cancel")
	if h.party.host != nil || h.invite.IsOpen() {
		t.Fatal("the party opened")
	}

	h.party.refusal = errors.New("the port is \x1b[2Jtaken")
	h.invite.Open(h.party, friends.HouseRules{})
	h.wait(2)
	h.tick(input.Event{Kind: input.Text, Text: "Ada"})
	h.tap("enter")
	h.expectText("the port is [2Jtaken")
	h.party.refusal = nil
	h.press("attempt.again")
	h.expectText("You: Ada", h.party.host.Status().FriendCode)
}

func TestAHostKeepsOrder(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		h := startHosting(t, d)
		key := h.friend.Key()
		visit := h.friendJoins(h.party.host.Status().Invite)
		h.until("the guest is here", func() bool { return h.shows("Guests (1)") })
		h.press("invite.stop")
		h.tap(d.accept)
		h.press("tabs")
		h.expectText("Here, 42 ms", key.String())

		h.press(string(key[:]))
		h.press("visitor")
		h.pressID(ui.ID{Name: "undo", N: 1})
		h.tap(d.accept)
		h.pressID(ui.ID{Name: "undo", N: 6})
		h.confirm("Undo")
		h.expectText("312 blocks were put back.", "Visitor, 42 ms")
		if !slices.Equal(h.party.undos, []string{key.String() + " 6"}) {
			t.Errorf("it undid %q", h.party.undos)
		}

		h.press("guest.kick")
		h.confirm("Kick")
		h.awaitStage(visit, link.Ended)
		h.expectText("Visitor, last here just now")
		h.press("guest.ban")
		h.confirm("Ban")
		banned := h.party.host.GuestBook()[0].Banned
		h.tap(d.accept)
		if stillBanned := h.party.host.GuestBook()[0].Banned; !banned || stillBanned || h.has("guest.kick") {
			t.Errorf("banned: %t, and then %t", banned, stillBanned)
		}
	})
}

func TestSomebodyAtTheDoorTakesNoKeysAndNeedsADeliberateYes(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		h := startHosting(t, d)
		h.invite.Close()
		visit := h.friendJoins(h.party.host.Status().FriendCode)
		h.awaitStage(visit, link.AwaitingYes)
		h.until("the notice shows", func() bool { return h.shows("W asks to join") })
		h.expectLegible()
		h.tap(d.accept)
		if !h.input.Pressed(input.Bind(d.accept)) || h.top() != "" {
			t.Errorf("%s took a key from the game", h.top())
		}

		// A player who presses on regardless lets nobody in, and refuses nobody.
		h.inMenu = true
		h.wait(2)
		h.expectText(visit.Status().Words)
		h.tap(strings.Repeat(d.accept+" ", 60))
		if h.door.Asking() || len(h.party.host.Requests()) != 1 {
			t.Fatalf("the requests are %v", h.party.host.Requests())
		}

		h.door.AskAgain()
		h.wait(40)
		h.press("door.let-in")
		h.awaitStage(visit, link.Connected)
	})
}

func TestAQuestionGoesWithTheGuestWhoGivesUpAndARefusalReachesOne(t *testing.T) {
	h := startHosting(t, keyboard)
	h.inMenu = true
	visit := h.friendJoins(h.party.host.Status().FriendCode)
	h.until("the host is asked", h.door.Asking)
	h.reach(ui.ID{Name: "door.let-in"})
	visit.Close()
	h.until("the question has gone", func() bool { return !h.door.Asking() })

	visit = h.friendJoins(h.party.host.Status().FriendCode)
	h.until("the host is asked again", h.door.Asking)
	h.wait(40)
	if _, focused := h.ui.Focused(); focused.Name != "door.later" {
		t.Errorf("the focus is on %v", focused)
	}
	h.press("door.refuse")
	h.awaitStage(visit, link.Ended)
	if failure := visit.Status().Failure; !errors.Is(failure, link.Declined) {
		t.Errorf("the guest was told %v", failure)
	}
}
