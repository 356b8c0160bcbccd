package lan

import (
	"cmp"
	"context"
	"net/netip"
	"slices"
	"sync"
	"time"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/route"
)

const (
	askEvery = time.Second
	// forgetAfter is how long a game stays listed after its last answer. Wi-Fi often loses a few multicasts in a row.
	forgetAfter = 5 * time.Second
	// maxGames bounds the list, and maxGamesPerSender keeps one machine from filling it.
	maxGames          = 64
	maxGamesPerSender = 8
)

// browser lists the games that are announced, until it is closed. Any goroutine may use it.
type browser struct {
	stop    context.CancelFunc
	stopped chan struct{}

	mu    sync.Mutex
	list  gameList
	state link.RouteState
}

// Browse starts to ask every local network for its games.
func (Discovery) Browse() route.Listing {
	ctx, stop := context.WithCancel(context.Background())
	b := &browser{stop: stop, stopped: make(chan struct{}), list: gameList{}, state: link.Trying}
	go b.run(ctx)
	return b
}

// Games returns the games in the order of their titles.
func (b *browser) Games() []route.Found {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.list.games(time.Now())
}

// State is Unavailable while the machine is on no network, and Failed while it is on one and cannot ask there.
func (b *browser) State() link.RouteState {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.state
}

func (b *browser) Close() {
	b.stop()
	<-b.stopped
}

func (b *browser) run(ctx context.Context) {
	defer close(b.stopped)
	group := openGroup()
	defer group.close()
	ask := time.NewTicker(askEvery)
	defer ask.Stop()

	b.ask(group)
	for {
		select {
		case heard := <-group.heard:
			b.mu.Lock()
			b.list.hear(heard, group.networks, time.Now())
			b.mu.Unlock()
		case <-ask.C:
			b.ask(group)
		case <-ctx.Done():
			return
		}
	}
}

func (b *browser) ask(group *group) {
	group.refresh()
	state := link.Unavailable
	for _, on := range group.networks {
		if group.send(on, packQuestion()) {
			state = link.Working
		} else if state != link.Working {
			state = link.Failed
		}
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.state = state
}

// gameList holds the games by their instances' names.
type gameList map[string]*listed

type listed struct {
	game route.Game
	// sender is the first that was heard from. A host has one for each network and kind of address.
	sender netip.Addr
	// addresses are the latest first.
	addresses []netip.AddrPort
	heard     time.Time
}

func (l gameList) hear(p packet, networks []network, now time.Time) {
	if !isNeighbour(networks, p.from) {
		return
	}
	heard, ok := parseAnnouncement(p.data)
	if !ok {
		return
	}
	if heard.goodbye {
		delete(l, heard.instance)
		return
	}
	addresses := neighbouringAddresses(heard, p.from, networks)
	if len(addresses) == 0 {
		return
	}

	l.forgetSilent(now)
	entry := l[heard.instance]
	if entry == nil {
		if len(l) >= maxGames || l.countFrom(p.from) >= maxGamesPerSender {
			return
		}
		entry = &listed{sender: p.from}
		l[heard.instance] = entry
	}
	for _, earlier := range entry.addresses {
		if len(addresses) < maxAddresses && !slices.Contains(addresses, earlier) {
			addresses = append(addresses, earlier)
		}
	}
	entry.game = heard.game
	entry.addresses = addresses
	entry.heard = now
}

// neighbouringAddresses leaves out any address beyond the local networks, so that no announcement can aim a guest at a third party.
func neighbouringAddresses(heard announcement, sender netip.Addr, networks []network) (addresses []netip.AddrPort) {
	for _, address := range heard.addresses {
		if address.Is6() && address.IsLinkLocalUnicast() {
			// Such an address means nothing without its interface, which only a sender of the same kind shows.
			if sender.Zone() == "" {
				continue
			}
			address = address.WithZone(sender.Zone())
		}
		if isNeighbour(networks, address) {
			addresses = append(addresses, netip.AddrPortFrom(address, heard.port))
		}
	}
	return addresses
}

func (l gameList) countFrom(sender netip.Addr) (count int) {
	for _, entry := range l {
		if entry.sender == sender {
			count++
		}
	}
	return count
}

func (l gameList) forgetSilent(now time.Time) {
	for instance, entry := range l {
		if now.Sub(entry.heard) > forgetAfter {
			delete(l, instance)
		}
	}
}

func (l gameList) games(now time.Time) (games []route.Found) {
	l.forgetSilent(now)
	for _, entry := range l {
		games = append(games, route.Found{Game: entry.game, Addresses: slices.Clone(entry.addresses)})
	}
	slices.SortFunc(games, func(a, b route.Found) int {
		return cmp.Or(cmp.Compare(a.Title, b.Title), cmp.Compare(a.FriendCode, b.FriendCode))
	})
	return games
}
