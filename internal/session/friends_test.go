package session_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/linktest"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/session"
	"voxelcade/internal/session/sessiontest"
)

// friend is a session on a made-up network, which is being recorded.
type friend struct {
	sessiontest.Player
	network     *linktest.Player
	journalPath string
}

// table is some friends, whose ticks take turns.
type table struct {
	t       *testing.T
	network *linktest.Network
	friends []*friend
}

func newTable(t *testing.T) *table { return &table{t: t, network: linktest.NewNetwork()} }

func (tb *table) seat(name string, setup journal.Setup, code string) *friend {
	tb.t.Helper()
	setup.Seed = 1
	setup.Size = journal.DefaultSize
	setup.Choices = settings.Choices{friends.NameKey: name}
	f := &friend{network: tb.network.Player(name), journalPath: filepath.Join(tb.t.TempDir(), "journal")}
	s, err := session.New(&setup, session.Options{Network: f.network, JoinCode: code})
	if err != nil {
		tb.t.Fatal(err)
	}
	tb.t.Cleanup(s.CloseScene)
	f.Session = s
	endJournal, err := s.Record(f.journalPath, &setup)
	if err != nil {
		tb.t.Fatal(err)
	}
	tb.t.Cleanup(func() { _ = endJournal(s.Ticks) })
	tb.friends = append(tb.friends, f)
	return f
}

func (tb *table) seatHost(name string) (host *friend, invite string) {
	tb.t.Helper()
	host = tb.seat(name, journal.Setup{Scene: "sandbox", Hosts: true}, "")
	tb.playUntil("the invite", func() bool { return host.Party().Host().Status().Settled })
	return host, host.Party().Host().Status().Invite
}

// playUntil gives the network's goroutines a moment after each tick.
func (tb *table) playUntil(what string, done func() bool) {
	tb.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			last := tb.friends[len(tb.friends)-1]
			tb.t.Fatalf("gave up waiting for %s, at %s after\n%.5000s", what, last.State(), last.journal(tb.t))
		}
		for _, f := range tb.friends {
			f.Step()
		}
	}
}

func (tb *table) play(ticks int64) {
	end := tb.friends[0].Ticks + ticks
	tb.playUntil("some ticks", func() bool { return tb.friends[0].Ticks >= end })
}

func (f *friend) isInGame() bool {
	status := f.Scene.Status()
	return status.Guest && !status.Joining && status.Others > 0
}

func (f *friend) players() []string {
	var facts struct{ Players []string }
	if err := json.Unmarshal([]byte(f.State()), &facts); err != nil {
		panic(err)
	}
	return facts.Players
}

func (f *friend) hold(key string) { f.Queue.Add(input.Event{Kind: input.Press, Key: input.Named(key)}) }

func (f *friend) letGo(key string) {
	f.Queue.Add(input.Event{Kind: input.Release, Key: input.Named(key)})
}

// journal returns what has been recorded so far.
func (f *friend) journal(t *testing.T) string {
	t.Helper()
	if err := f.Recorder.Flush(); err != nil {
		t.Fatal(err)
	}
	content, err := os.ReadFile(f.journalPath)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// expectExactReplay checks that the journal so far leads to the session's state with no network.
func (f *friend) expectExactReplay(t *testing.T) {
	t.Helper()
	recorded, err := journal.Parse("journal", f.journal(t))
	if err != nil {
		t.Fatal(err)
	}
	recorded.End = f.Ticks
	if replayed, err := session.ReplayHeadless(*recorded); err != nil || replayed != f.State() {
		t.Errorf("the replay gave %v and\n%s\nnot\n%s", err, replayed, f.State())
	}
}

func TestAVisitFromTheHubReplaysOnBothSidesAndLeavesTheGuestsOwnWorldAlone(t *testing.T) {
	tb := newTable(t)
	_, invite := tb.seatHost("Ada")
	guest := tb.seat("Bob", journal.Setup{Scene: "sandbox"}, "")
	ownGame := guest.Scene
	guest.Tap("escape")
	guest.Wait(1)
	clickButton(guest.Player, "Back to the hub")
	tb.play(2 * session.WipeTicks)
	if guest.network.Opened() != 0 {
		t.Error("playing alone has opened a socket")
	}

	clickButton(guest.Player, "Join")
	tb.play(5)
	// The first half is typed, and the rest is pasted.
	for _, r := range invite[:len(invite)/2] {
		guest.hold(string(r))
		guest.Queue.Add(input.Event{Kind: input.Text, Text: string(r)})
		guest.letGo(string(r))
		guest.Step()
	}
	guest.Queue.Add(input.Event{Kind: input.Text, Text: invite[len(invite)/2:]})
	guest.Tap("enter")
	tb.playUntil("the guest to be in the game", guest.isInGame)
	if guest.Kept[guest.Game] != ownGame || guest.Scene == ownGame || guest.Party() != nil {
		t.Error("the visit has taken the place of the guest's own game")
	}

	start := guest.Facts().Position
	guest.hold("w")
	tb.playUntil("the guest to walk", func() bool { return start[2]-guest.Facts().Position[2] > 1 })
	guest.network.Cut()
	tb.play(10)
	guest.letGo("w")
	tb.playUntil("the visit to resume", guest.Scene.(games.Guest).Receipt())
	for _, f := range tb.friends {
		if got := f.players(); !slices.Equal(got, []string{"Ada", "Bob"}) {
			t.Errorf("the players are %q", got)
		}
		f.expectExactReplay(t)
		text := f.journal(t)
		if strings.Contains(text, invite[len(invite)-12:]) || strings.Count(text, " press ") > 10 {
			t.Errorf("a journal gives the invite away:\n%.3000s", text)
		}
	}
}

func TestASharedGameGoesOnBehindMenusUntilItsHostLeaves(t *testing.T) {
	tb := newTable(t)
	host, invite := tb.seatHost("Ada")
	guest := tb.seat("Bob", journal.Setup{Scene: games.HubName, Joins: true}, invite)
	tb.playUntil("the guest to be in the game", guest.isInGame)
	tb.play(2 * session.WipeTicks)

	for _, f := range tb.friends {
		f.Tap("escape")
		f.hold("w")
		before := f.Facts()
		tb.play(30)
		if after := f.Facts(); !after.Paused || after.Hash == before.Hash || after.Position[2] != before.Position[2] {
			t.Errorf("behind the pause menu it went from %+v to %+v", before, after)
		}
	}
	guest.Settings.Set(friends.NameKey, "Robert")
	tb.playUntil("the host to hear of a new name", func() bool { return slices.Contains(host.players(), "Robert") })

	host.LeaveFor(session.Scenes[0])
	visit := guest.Scene.(games.Guest)
	tb.playUntil("the visit to end", func() bool { return visit.Failure() != nil })
	if !errors.Is(visit.Failure(), link.HostLeft) {
		t.Errorf("the guest was told: %v", visit.Failure())
	}
	guest.Wait(games.TickRate)
	if !clickButton(guest.Player, "hub") || guest.Wait(2*session.WipeTicks).Scene != games.HubName {
		t.Errorf("there is no way back to the hub from %s", guest.State())
	}
}

func TestARunWithNoNetworkCannotHost(t *testing.T) {
	player := sessiontest.Begin(t, "sandbox", 1, nil)
	if err := player.Party().Open(); err == nil || player.Shared() {
		t.Errorf("opening the party gave %v", err)
	}
}

func TestALetterThatStartsALineOfChatIsNoShortcut(t *testing.T) {
	tb := newTable(t)
	host, invite := tb.seatHost("Ada")
	guest := tb.seat("Bob", journal.Setup{Scene: games.HubName, Joins: true}, invite)
	tb.playUntil("the guest to be in the game", func() bool { return guest.isInGame() && host.Scene.Status().AwaitsText })

	for _, keysOfTick := range [][]string{{"t", "p"}, {"o"}} {
		for _, key := range keysOfTick {
			host.hold(key)
			host.Queue.Add(input.Event{Kind: input.Text, Text: key})
			host.letGo(key)
		}
		tb.play(1)
	}
	if host.WantsScreenshot || host.Settings.Interface.Statistics {
		t.Errorf("typing took a screenshot: %t, or showed the statistics: %t", host.WantsScreenshot, host.Settings.Interface.Statistics)
	}
	host.Tap("escape")
	host.Tap("p")
	if !host.WantsScreenshot {
		t.Error("with the chat closed, the key takes no screenshot")
	}
}
