package friends_test

import (
	"maps"
	"strings"
	"testing"

	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/linktest"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
)

// joining is a player on the Join screen, and a host on their network.
type joining struct {
	*screens
	player *linktest.Player
	host   link.Host
}

func startJoining(t *testing.T, d device, name string) joining {
	network := linktest.NewNetwork()
	host, err := network.Player("host").Host(link.HostConfig{Protocol: testProtocol, Title: "Green \x1b Valley", MaxGuests: 4})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { host.Close(link.HostLeft) })
	player := network.Player("guest")
	j := joining{screens: newScreens(t, d, player, name), player: player, host: host}
	j.until("the host is ready", func() bool { return host.Status().Settled })
	if player.Opened() > 0 {
		t.Error("the network was used before the screen opened")
	}
	j.join.Open()
	j.wait(2)
	return j
}

func (j joining) expectEntry(name string) {
	j.Helper()
	j.until("the guest is in", func() bool { return j.entered != nil })
	var guest link.Guest
	j.until("the host has the guest", func() (ok bool) {
		guest, ok = j.host.Accept()
		return ok
	})
	if guest.Name != name || j.join.IsOpen() || j.entered.Status().Stage != link.Connected {
		j.Errorf("%q is in at stage %d, and the screen is open: %t", guest.Name, j.entered.Status().Stage, j.join.IsOpen())
	}
}

func (j joining) awaitRequest() link.Request {
	j.Helper()
	j.until("the host is asked", func() bool { return len(j.host.Requests()) > 0 })
	request := j.host.Requests()[0]
	j.until("the words show", func() bool { return j.shows(request.Words) })
	j.expectLegible()
	return request
}

func (j joining) answer(letIn bool) {
	j.Helper()
	if err := j.host.Answer(j.awaitRequest().Key, letIn); err != nil {
		j.Fatal(err)
	}
}

func TestAPastedInviteJoinsAndIsRememberedUntilItIsForgotten(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		j := startJoining(t, d, "Ada")
		invite := j.host.Status().Invite
		j.clipboard = strings.Repeat("Come and play! ", 40) + strings.ToUpper(invite[:30]) + " " + invite[30:]
		j.press("join.paste")
		if j.shows(invite[30:42]) || !j.join.TakesSecrets() {
			t.Error("the invite is on show")
		}
		j.tap(d.accept)
		j.expectEntry("Ada")
		j.entered.Close()

		j.entered = nil
		j.join.Open()
		j.reach(ui.ID{Name: "remembered"})
		j.expectText("Green Valley", "just now")
		j.press("remembered")
		j.expectEntry("Ada")

		j.join.Open()
		j.press("join.forget")
		j.confirm("Forget")
		if servers, err := j.player.Servers(); len(servers) > 0 || err != nil || j.has("remembered") {
			t.Errorf("it remembers %v: %v", servers, err)
		}
	})
}

func TestPastingReplacesAnInviteThatIsHidden(t *testing.T) {
	j := startJoining(t, keyboard, "Ada")
	j.tick(input.Event{Kind: input.Text, Text: j.host.Status().Invite})
	if err := j.host.Renew(); err != nil {
		t.Fatal(err)
	}
	j.tick(input.Event{Kind: input.Text, Text: j.host.Status().Invite})
	j.tap("enter")
	j.expectEntry("Ada")
}

func TestANewPlayerGivesANameAndJoinsByAFriendCode(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		j := startJoining(t, d, "")
		j.write("code", strings.ToLower(j.host.Status().FriendCode), codeRows)
		j.press("join.go")
		j.press("done")
		if j.top() != "friends.you" || j.join.TakesSecrets() {
			t.Fatalf("with no name it went on to %s", j.top())
		}
		j.write("name", "Mae b", nameRows)
		j.pressID(ui.ID{Name: "player.shirt_color", N: 7})
		j.press("done")
		j.answer(true)
		j.expectEntry("Mae b")
		want := settings.Changes{friends.NameKey: "Mae b", "player.shirt_color": "#ece6d8"}
		if saved := j.live.TakeUnsaved(); !maps.Equal(saved, want) {
			t.Errorf("it saved %v", saved)
		}
	})
}

func TestAGameOnTheLocalNetworkCanBeCancelledRefusedAndTriedAgain(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		j := startJoining(t, d, "Ada")
		j.until("the game is listed", func() bool { return j.has("nearby") })
		j.press("nearby")
		j.awaitRequest()
		j.tap(d.back)
		j.until("the host is asked no more", func() bool { return len(j.host.Requests()) == 0 })

		j.press("nearby")
		j.answer(false)
		j.until("it has failed", func() bool { return j.has("attempt.again") })
		j.expectText("The host did not let you in.")
		j.press("back")
		if j.top() != "friends.join" || j.entered != nil {
			t.Errorf("it went to %s", j.top())
		}
	})
}

func TestAFailureSaysWhyWhatWasTriedAndWhatToDo(t *testing.T) {
	j := startJoining(t, keyboard, "Ada")
	code := j.host.Status().FriendCode
	j.host.Close(link.HostLeft)

	j.tick(input.Event{Kind: input.Text, Text: "hello"})
	j.tap("enter")
	j.wait(2)
	j.expectText("That is neither an invite nor a friend code.")
	j.tap(strings.Repeat("backspace ", len("hello")))
	j.tick(input.Event{Kind: input.Text, Text: code})
	j.tap("enter")
	j.until("it has failed", func() bool { return j.has("attempt.again") })
	j.expectText("No game answers to that friend code.", "Local network", "failed", "ask for the invite")
	j.expectLegible()
	j.press("attempt.again")
	j.until("it has failed again", func() bool { return j.has("attempt.again") })
}

// countingNetwork counts the listings that are open.
type countingNetwork struct {
	link.Network
	browsing int
	offline  bool
}

func (n *countingNetwork) Browse() link.Browser { n.browsing++; return n }

func (n *countingNetwork) Games() []link.Server {
	if n.offline {
		return nil
	}
	return []link.Server{{Game: "unknown", Title: "Chess"}, {Game: "test", Title: strings.Repeat("W", 500)}}
}

func (n *countingNetwork) Offline() bool { return n.offline }

func (n *countingNetwork) Close() { n.browsing-- }

func TestTheLocalNetworkIsSearchedOnlyWhileTheScreenIsOpen(t *testing.T) {
	network := &countingNetwork{Network: linktest.NewNetwork().Player("guest")}
	s := newScreens(t, gamepad, network, "Ada")
	s.join.Open()
	s.reach(ui.ID{Name: "nearby"})
	if network.browsing != 1 || s.shows("Chess") {
		t.Errorf("%d listings are open, and a game that cannot be joined shows: %t", network.browsing, s.shows("Chess"))
	}
	s.tap("pad-b")
	if network.browsing != 0 || s.join.IsOpen() {
		t.Errorf("%d listings are still open", network.browsing)
	}
}

func TestAComputerWithNoCableOrWiFiIsToldSo(t *testing.T) {
	s := newScreens(t, keyboard, &countingNetwork{Network: linktest.NewNetwork().Player("guest"), offline: true}, "Ada")
	s.join.Open()
	s.wait(30)
	s.expectText("This computer is on no network.")
}

func TestAPlayerWithNoNameCanTypeOneAtOnce(t *testing.T) {
	s := newScreens(t, keyboard, nil, "")
	s.join.Open()
	s.press("you.title")
	s.wait(30)
	s.tick(input.Event{Kind: input.Text, Text: "Bob"})
	if name := friends.PlayerSettings.Of(&s.live.Settings).Name; name != "Bob" {
		t.Errorf("the name is %q", name)
	}
}

func TestWithNoNetworkTheScreenSaysSo(t *testing.T) {
	s := newScreens(t, keyboard, nil, "Ada")
	s.join.Open()
	s.press("join.paste")
	s.wait(60)
	s.expectText("The clipboard holds no text.")
	s.write("code", "K7M-2QX-9TD", nil)
	s.press("join.go")
	s.expectText("No network is in use")
}

func TestARelayIsKeptOnlyOnceItIsAnAddress(t *testing.T) {
	s := newScreens(t, keyboard, nil, "Ada")
	s.join.Open()
	s.press("relay.title")
	s.write("relay", "Relay.Example:", nil)
	s.press("done")
	s.expectText("That is no address.")
	s.write("relay", "4000", nil)
	s.press("done")
	if saved := s.live.TakeUnsaved(); saved[friends.RelayKey] != "relay.example:4000" {
		t.Errorf("it saved %v", saved)
	}
	s.press("relay.title")
	s.press("relay.use-none")
	if saved := s.live.TakeUnsaved(); !maps.Equal(saved, settings.Changes{friends.RelayKey: ""}) {
		t.Errorf("it saved %v", saved)
	}
}

func TestCancellingTheEditorChangesNothing(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		s := newScreens(t, d, nil, "Ada")
		before := s.live.Choices()
		s.join.Open()
		s.press("you.title")
		s.write("name", "m", nameRows)
		s.press("player.hair_color.picker")
		s.pressID(ui.ID{Name: "swatch", N: 5})
		s.tap(d.back)
		s.wait(2)
		if player := friends.PlayerSettings.Of(&s.live.Settings); player.Name != "Adam" || player.Hair != 0x2196f3 {
			t.Errorf("the figure is %+v", player)
		}
		s.tap(d.back)
		if !maps.Equal(s.live.Choices(), before) || s.live.TakeUnsaved() != nil {
			t.Errorf("it kept %v", s.live.Choices())
		}
	})
}
