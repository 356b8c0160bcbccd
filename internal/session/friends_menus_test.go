package session_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/linktest"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox"
	"voxelcade/internal/journal"
	"voxelcade/internal/session"
	"voxelcade/internal/session/sessiontest"
	"voxelcade/render/draw"
)

// sharedScene is a game with nothing in it but a party, and a status that the test sets.
type sharedScene struct {
	status games.Status
	host   link.Host
}

func (*sharedScene) Tick(*input.State)                {}
func (*sharedScene) TickPaused()                      {}
func (*sharedScene) Menu(*ui.Context)                 {}
func (*sharedScene) Demo(*input.Queue)                {}
func (*sharedScene) Draw(*draw.Frame, games.Moment)   {}
func (*sharedScene) State() (uint64, json.RawMessage) { return 0, []byte(`{"score":0}`) }
func (*sharedScene) Guests() []friends.Guest          { return nil }
func (*sharedScene) Kick(link.Key)                    {}
func (*sharedScene) Ban(link.Key) error               { return nil }
func (s *sharedScene) Status() games.Status           { return s.status }
func (s *sharedScene) Host() link.Host                { return s.host }
func (s *sharedScene) Close()                         { s.Shut() }

func (s *sharedScene) Party() friends.Party {
	if s.status.Guest {
		return nil
	}
	return s
}

func (s *sharedScene) Open() (err error) {
	s.host, err = linktest.NewNetwork().Player("host").Host(link.HostConfig{MaxGuests: 1})
	return err
}

func (s *sharedScene) Shut() {
	if s.host != nil {
		s.host.Close(link.HostLeft)
		s.host = nil
	}
}

// beginShared opens such a scene with the settings of Wilds.
func beginShared(t *testing.T, status games.Status) (sessiontest.Player, *sharedScene) {
	scene := &sharedScene{status: status}
	game := &games.Game{
		Name:         "shared",
		Settings:     sandbox.Game.Settings,
		HostSettings: []string{sandbox.Game.Settings.Fields[0].Key},
		Open:         func(games.Start) games.Scene { return scene },
	}
	setup := &journal.Setup{Size: journal.DefaultSize, Choices: settings.Choices{friends.NameKey: "Ada"}}
	opened, err := session.New(setup, session.Options{First: game})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(scene.Close)
	return sessiontest.Player{Session: opened}, scene
}

// focusAfter returns the widget that has the focus after each of some keys.
func focusAfter(player sessiontest.Player, keys string) (names []string) {
	for key := range strings.FieldsSeq(keys) {
		player.Tap(key)
		_, focused := player.UI.Focused()
		names = append(names, focused.Name)
	}
	return names
}

func TestJoinLiesAboveTheHubsCardsAndTakesNoOtherArrow(t *testing.T) {
	player := sessiontest.Begin(t, "hub", 1, nil)
	reached := focusAfter(player, "left right right right right right right down right down left left")
	if slices.Contains(reached, "Join") {
		t.Errorf("the arrows led to %q", reached)
	}
	player.Tap("up up enter")
	if status := player.Scene.Status(); !status.Private || !status.Secret {
		t.Errorf("on the Join screen the status is %+v", status)
	}
	player.Tap("pad-left pad-b")
	if facts := player.Wait(2); player.Scene.Status().Private || facts.Scene != "hub" || player.WantsQuit {
		t.Errorf("going back led to %+v", facts)
	}
}

func TestOnlyRightLeadsFromThePauseMenuToInviteFriends(t *testing.T) {
	player, scene := beginShared(t, games.Status{})
	got := focusAfter(player, "escape up left down down down down down right left")
	want := []string{"Resume", "Resume", "Resume", "Controls", "Edit mode", "Settings", "Back to the hub", "Back to the hub"}
	want = append(want, "invite", "Resume")
	if !slices.Equal(got[1:], want[1:]) || scene.host != nil {
		t.Errorf("the arrows led to %q", got)
	}

	player.Tap("pad-right pad-a pad-right-bumper pad-up pad-up pad-up pad-down pad-a")
	if saved := player.Settings.TakeUnsaved(); scene.host == nil || !maps.Equal(saved, settings.Changes{"sandbox.friendly_fire": "true"}) {
		t.Errorf("the party is open: %t, and the rules are %v", scene.host != nil, saved)
	}
	if facts := player.Tap("pad-b pad-b"); facts.Paused || scene.host == nil {
		t.Errorf("going back twice led to %+v", facts)
	}
}

func TestAHostWithGuestsIsAskedBeforeLeavingAndAGuestIsNot(t *testing.T) {
	const leave = "escape down down down down enter"
	host, _ := beginShared(t, games.Status{Shared: true, Others: 2})
	host.Tap(leave + " tab enter")
	if host.Leaving() || host.Menus.Editing() {
		t.Error("the host left by default, or edit mode opened under the question")
	}
	host.Wait(2)
	host.Tap("down down down down enter left enter")
	if !host.Leaving() {
		t.Error("the host cannot leave")
	}

	guest, _ := beginShared(t, games.Status{Shared: true, Guest: true, Others: 2})
	guest.Tap("tab")
	guest.Wait(2)
	if _, offered := guest.UI.Locate(ui.ID{Name: guest.Game.HostSettings[0]}); offered {
		t.Error("a guest is offered a setting of the host's")
	}
	guest.Tap("tab escape right down down down down enter")
	if !guest.Leaving() {
		t.Error("the guest cannot leave")
	}
}

func TestTheFriendsTabSavesAndCancelsWithTheOtherSettings(t *testing.T) {
	for ending, want := range map[string]settings.Changes{"enter": {friends.NameKey: "Ada"}, "right enter": nil} {
		player := sessiontest.Begin(t, "hub", 1, nil)
		player.Tap("down enter page-up page-down f down enter")
		player.Queue.Add(input.Event{Kind: input.Text, Text: "Ada "})
		player.Wait(1)
		if !player.Menus.Private() {
			t.Error("a crash report would hold the name")
		}
		player.Tap("enter page-down escape " + ending)
		if saved := player.Settings.TakeUnsaved(); !maps.Equal(saved, want) || player.Menus.Open() {
			t.Errorf("after %s it saved %v", ending, saved)
		}
	}
}
