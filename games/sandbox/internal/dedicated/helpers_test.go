package dedicated

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/linktest"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/saves"
	"voxelcade/games/sandbox/internal/sim"
)

// patience is how long a test waits for anything, on a machine that may be very busy.
const patience = 2 * time.Minute

const worldName = "Home"

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

// transcript is lines that any goroutine may add to.
type transcript struct {
	mu    sync.Mutex
	lines []string
}

func (tr *transcript) add(line string) {
	tr.mu.Lock()
	defer tr.mu.Unlock()
	tr.lines = append(tr.lines, line)
}

func (tr *transcript) all() []string {
	tr.mu.Lock()
	defer tr.mu.Unlock()
	return slices.Clone(tr.lines)
}

// with returns the lines that hold some text.
func (tr *transcript) with(text string) []string {
	return slices.DeleteFunc(tr.all(), func(line string) bool { return !strings.Contains(line, text) })
}

func (tr *transcript) await(t *testing.T, text string) string {
	t.Helper()
	await(t, "a line with "+text, func() bool { return len(tr.with(text)) > 0 })
	return tr.with(text)[0]
}

// testServer is a server that is running in this process, on a made-up network.
type testServer struct {
	*Server
	t       *testing.T
	network *linktest.Network

	log, answers, invites transcript
	// ended stops the server, if it is still running, and returns what Run did.
	ended func() error
}

func baseConfig(folder string, network link.Network) Config {
	return Config{Content: contenttest.Base(), Folder: folder, World: saves.Request{Name: worldName, Seed: 1}, Network: network}
}

// startServer returns once guests can come.
func startServer(t *testing.T, adjust ...func(*Config)) *testServer {
	t.Helper()
	s := &testServer{t: t, network: linktest.NewNetwork()}
	config := baseConfig(t.TempDir(), s.network.Player("the server"))
	config.Log = s.log.add
	config.Answer = s.answers.add
	config.OnInvite = s.invites.add
	for _, change := range adjust {
		change(&config)
	}
	var err error
	s.Server, err = Open(config)
	check(t, err)

	ctx, cancel := context.WithCancel(context.Background())
	result := make(chan error, 1)
	go func() { result <- s.Run(ctx) }()
	s.ended = sync.OnceValue(func() error {
		cancel()
		return <-result
	})
	t.Cleanup(func() {
		_ = s.ended() // A test that cares has asked already.
		if t.Failed() {
			t.Log("the log:\n" + strings.Join(s.log.all(), "\n"))
		}
	})
	s.invites.await(t, "")
	return s
}

// command carries out a line that must work, and returns its answer.
func (s *testServer) command(line string) string {
	s.t.Helper()
	before := len(s.answers.all())
	check(s.t, s.Execute(line))
	return strings.Join(s.answers.all()[before:], "\n")
}

func (s *testServer) expectMistake(line, want string) {
	s.t.Helper()
	if err := s.Execute(line); err == nil || !strings.Contains(err.Error(), want) {
		s.t.Errorf("%q gave %v, want an error with %q", line, err, want)
	}
}

func (s *testServer) inWorld(code func(w *sim.World)) {
	s.t.Helper()
	check(s.t, s.Do(code))
}

func (s *testServer) ticks() (ticks int64) {
	s.inWorld(func(w *sim.World) { ticks = w.Clock.Ticks })
	return ticks
}

func (s *testServer) awaitPlayers(want int) {
	s.t.Helper()
	await(s.t, "the players to come or go", func() (done bool) {
		s.inWorld(func(w *sim.World) { done = len(w.Players) == want })
		return done
	})
}

// visitor follows a visit through each of its connections, as a game does.
type visitor struct {
	visit  link.Visit
	peer   link.Peer
	client *client.Client
}

func startVisit(network link.Network, code, name string) (*visitor, error) {
	visit, err := network.Join(code, link.JoinConfig{Name: name, Protocols: []link.Protocol{protocol.Link}})
	return &visitor{visit: visit}, err
}

// tick plays one tick, and reports whether the player is in the world.
func (v *visitor) tick(controls sim.Controls) bool {
	if peer, connected := v.visit.TakePeer(); connected {
		v.peer = peer
		if v.client == nil {
			v.client = client.ConnectBlind(peer, contenttest.Base())
		} else {
			v.client.Resume(peer)
		}
	}
	if v.client == nil {
		return false
	}
	_ = v.client.Send(controls) // The visit resumes or ends by itself.
	v.client.Receive()
	return v.client.Ready() && v.client.Err() == nil
}

// testGuest plays only while the test waits for something through it.
type testGuest struct {
	*visitor
	t      *testing.T
	key    link.Key
	events []sim.Event
	// controls is what they hold in each tick.
	controls sim.Controls
}

// knock starts a visit by the player who has some machine of the network.
func (s *testServer) knock(machine, name, code string) *testGuest {
	s.t.Helper()
	player := s.network.Player(machine)
	v, err := startVisit(player, code, name)
	check(s.t, err)
	s.t.Cleanup(v.visit.Close)
	return &testGuest{visitor: v, t: s.t, key: player.Key()}
}

// join returns a guest who has come in by the current invite.
func (s *testServer) join(machine, name string) *testGuest {
	s.t.Helper()
	g := s.knock(machine, name, s.host.Status().Invite)
	g.awaitWorld()
	return g
}

func (g *testGuest) playUntil(what string, done func() bool) {
	g.t.Helper()
	next := time.Now()
	await(g.t, what, func() bool {
		if time.Now().After(next) {
			next = time.Now().Add(tickInterval)
			if g.tick(g.controls) {
				g.events = append(g.events, g.client.Replica.Events...)
			}
		}
		return done()
	})
}

func (g *testGuest) awaitWorld() {
	g.t.Helper()
	g.playUntil("the world", func() bool { return g.client != nil && g.client.Ready() && g.client.Err() == nil })
}

func (g *testGuest) awaitChat(text string) sim.Event {
	g.t.Helper()
	isIt := func(e sim.Event) bool { return e.Kind == sim.Said && e.Text == text }
	g.playUntil("the line "+text, func() bool { return slices.ContainsFunc(g.events, isIt) })
	return g.events[slices.IndexFunc(g.events, isIt)]
}

func (g *testGuest) expectEnd(want link.Reason) {
	g.t.Helper()
	await(g.t, "the visit to end", func() bool { return g.visit.Status().Stage == link.Ended })
	if failure := g.visit.Status().Failure; !errors.Is(failure, want) {
		g.t.Errorf("the visit ended with %v, want %v", failure, want)
	}
}
