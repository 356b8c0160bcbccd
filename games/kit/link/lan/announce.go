package lan

import (
	"context"
	"crypto/rand"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/route"
)

const (
	// answerGap is the least time between two answers, however many ask.
	answerGap = 250 * time.Millisecond
	// refreshEvery is how often a host looks for networks that have come or gone.
	refreshEvery = 2 * time.Second
)

// announcer answers those who look for games, until it is closed. Any goroutine may use it.
type announcer struct {
	instance  string
	listening netip.AddrPort
	stop      context.CancelFunc
	stopped   chan struct{}

	mu    sync.Mutex
	game  route.Game
	state link.RouteState
}

// Announce starts to announce a game that listens on an address. If that is not the unspecified one, no other is announced.
func (Discovery) Announce(game route.Game, listening netip.AddrPort) route.Announcement {
	ctx, stop := context.WithCancel(context.Background())
	a := &announcer{
		instance:  "voxelcade-" + strings.ToLower(rand.Text()),
		listening: listening,
		stop:      stop,
		stopped:   make(chan struct{}),
		game:      cleaned(game),
		state:     link.Trying,
	}
	go a.run(ctx)
	return a
}

func (a *announcer) Update(game route.Game) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.game = cleaned(game)
}

// State is Unavailable while the machine is on no network, and Failed while it is on one and cannot announce there.
func (a *announcer) State() link.RouteState {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.state
}

// Close tells the network that the game has ended.
func (a *announcer) Close() {
	a.stop()
	<-a.stopped
}

func (a *announcer) run(ctx context.Context) {
	defer close(a.stopped)
	group := openGroup()
	defer group.close()
	refresh := time.NewTicker(refreshEvery)
	defer refresh.Stop()

	group.refresh()
	a.announce(group, false)
	answered := time.Now()
	// answerDue is nil while nobody waits for an answer.
	var answerDue <-chan time.Time
	for {
		select {
		case heard := <-group.heard:
			if answerDue == nil && isNeighbour(group.networks, heard.from) && asksForGames(heard.data) {
				answerDue = time.After(answerGap - time.Since(answered))
			}
		case <-answerDue:
			a.announce(group, false)
			answered = time.Now()
			answerDue = nil
		case <-refresh.C:
			group.refresh()
			if a.State() != link.Working || len(group.networks) == 0 {
				a.announce(group, false)
			}
		case <-ctx.Done():
			a.announce(group, true)
			return
		}
	}
}

// announce tells each network the addresses that the game has there.
func (a *announcer) announce(group *group, goodbye bool) {
	a.mu.Lock()
	told := announcement{instance: a.instance, game: a.game, port: a.listening.Port(), goodbye: goodbye}
	a.mu.Unlock()

	state := link.Unavailable
	for _, on := range group.networks {
		told.addresses = a.addressesOn(on)
		if len(told.addresses) == 0 {
			continue
		}
		data, err := told.pack()
		if err == nil && group.send(on, data) {
			state = link.Working
		} else if state != link.Working {
			state = link.Failed
		}
	}

	a.mu.Lock()
	defer a.mu.Unlock()
	a.state = state
}

// addressesOn returns the addresses on a network at which the game listens, those of IPv4 first.
func (a *announcer) addressesOn(on network) (addresses []netip.Addr) {
	listening := a.listening.Addr().Unmap().WithZone("")
	for _, prefix := range on.prefixes {
		own := prefix.Addr()
		if listening == own || listening == netip.IPv6Unspecified() || (listening == netip.IPv4Unspecified() && own.Is4()) {
			addresses = append(addresses, own)
		}
	}
	slices.SortFunc(addresses, netip.Addr.Compare)
	return addresses
}
