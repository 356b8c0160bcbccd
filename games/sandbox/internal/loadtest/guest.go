package loadtest

import (
	"slices"
	"sync/atomic"
	"time"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/online"
	"voxelcade/games/kit/link/simnet"
	"voxelcade/games/sandbox/internal/bot"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
)

// guest is a bot with a key, a socket and a client of its own. One goroutine ticks it.
type guest struct {
	swarm   *swarm
	name    string
	bot     *bot.Bot
	isBlind bool
	network *online.Network

	// invited is set when it is to join.
	invited atomic.Bool
	dialled time.Time
	visit   link.Visit
	peer    link.Peer
	client  *client.Client

	// Once joined is closed, any goroutine may read join.
	joined chan struct{}
	join   Join

	// start is how things stood when it began to play, or nil before that.
	start *reading
	// Once counted is closed, any goroutine may read outcome and corrections.
	counted     chan struct{}
	isCounted   bool
	outcome     GuestOutcome
	corrections []float64
}

// reading is a guest's counters at one moment.
type reading struct {
	at          time.Time
	traffic     link.Traffic
	commands    uint64
	corrections int
}

// newGuest returns a full client on some path, or with none a blind one.
func newGuest(s *swarm, number int, name string, path *simnet.Path) *guest {
	config := online.Config{Machine: online.Loopback()}
	if path != nil && (path.RoundTrip > 0 || path.Jitter > 0 || path.Loss > 0) {
		config.Wrap = path.Wrap
	}
	return &guest{
		swarm:   s,
		name:    name,
		bot:     bot.New(number),
		isBlind: path == nil,
		network: online.New(config),
		joined:  make(chan struct{}),
		counted: make(chan struct{}),
	}
}

// tick fails if the connection ends before the guest has been counted. One that resumed would hide that the server had dropped it.
func (g *guest) tick() error {
	if g.client == nil {
		return g.connect()
	}
	wasReady := g.client.Ready()
	isPlaying := wasReady && g.swarm.stage.Load() == playing
	var command sim.Command
	if isPlaying {
		command = g.bot.Decide(&g.client.Replica.Player, g.client.Replica.Creatures.Crowd)
	}
	for _, action := range command.Actions {
		g.client.Do(action)
	}
	if err := g.client.Send(command.Controls); err != nil && !g.isCounted {
		return err
	}
	g.client.Receive()

	switch {
	case !wasReady && g.client.Ready():
		traffic := g.peer.Traffic()
		g.join = Join{Took: time.Since(g.dialled), Bytes: traffic.Sent + traffic.Received}
		close(g.joined)
	case isPlaying:
		g.countDeeds()
	case wasReady && g.swarm.stage.Load() == finished && !g.isCounted:
		g.finishCounting()
	}
	return nil
}

// connect takes the next step towards having a client.
func (g *guest) connect() (err error) {
	if !g.invited.Load() {
		return nil
	}
	if g.visit == nil {
		g.dialled = time.Now()
		g.visit, err = g.network.Join(g.swarm.Invite, link.JoinConfig{Name: g.name, Protocols: []link.Protocol{protocol.Link}})
		return err
	}
	if failure := g.visit.Status().Failure; failure != nil {
		return failure
	}
	peer, connected := g.visit.TakePeer()
	if !connected {
		return nil
	}
	g.peer = peer
	if g.isBlind {
		g.client = client.ConnectBlind(peer, g.swarm.content)
	} else {
		g.client = client.Connect(peer, g.swarm.content)
	}
	return nil
}

func (g *guest) read() *reading {
	return &reading{
		at:          time.Now(),
		traffic:     g.peer.Traffic(),
		commands:    g.client.Replica.Acknowledged,
		corrections: len(g.client.Corrections()),
	}
}

func (g *guest) countDeeds() {
	if g.start == nil {
		g.start = g.read()
	}
	replica := g.client.Replica
	outcome := &g.outcome
	outcome.FurthestMetres = max(outcome.FurthestMetres, replica.Player.Body.Feet.Sub(physics.FloorOf(replica.Origin)).Len())
	for i := range replica.Events {
		event := &replica.Events[i]
		if event.Player != replica.Player.ID {
			continue
		}
		switch event.Kind {
		case sim.BlockBroken:
			outcome.Dug++
		case sim.BlockPlaced:
			outcome.Built++
		case sim.PlayerHit:
			outcome.Struck++
		case sim.CreatureHit:
			outcome.Hurt++
		case sim.Died:
			outcome.Deaths++
		}
	}
}

func (g *guest) finishCounting() {
	if g.start != nil {
		end := g.read()
		seconds := end.at.Sub(g.start.at).Seconds()
		g.outcome.ReceivedPerSecond = float64(end.traffic.Received-g.start.traffic.Received) / seconds
		g.outcome.SentPerSecond = float64(end.traffic.Sent-g.start.traffic.Sent) / seconds
		g.outcome.Commands = end.commands - g.start.commands
		g.corrections = slices.Clone(g.client.Corrections()[g.start.corrections:])
	}
	g.isCounted = true
	close(g.counted)
}
