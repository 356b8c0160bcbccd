package simnet

import (
	"net/netip"
	"slices"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/route"
)

// discovery tells a computer at once of the games that others within its prefix announce.
type discovery struct{ computer *Computer }

type announcement struct {
	computer *Computer
	game     route.Game
	port     uint16
}

func (d discovery) Announce(game route.Game, listening netip.AddrPort) route.Announcement {
	n := d.computer.net
	n.mu.Lock()
	defer n.mu.Unlock()
	a := &announcement{computer: d.computer, game: game, port: listening.Port()}
	n.announcements = append(n.announcements, a)
	d.computer.opened++
	return a
}

func (a *announcement) Update(game route.Game) {
	a.computer.net.mu.Lock()
	defer a.computer.net.mu.Unlock()
	a.game = game
}

func (a *announcement) State() link.RouteState { return link.Working }

func (a *announcement) Close() {
	n := a.computer.net
	n.mu.Lock()
	defer n.mu.Unlock()
	n.announcements = slices.DeleteFunc(n.announcements, func(other *announcement) bool { return other == a })
}

type listing struct{ computer *Computer }

func (d discovery) Browse() route.Listing {
	d.computer.net.mu.Lock()
	defer d.computer.net.mu.Unlock()
	d.computer.opened++
	return listing(d)
}

func (l listing) Games() []route.Found {
	n := l.computer.net
	n.mu.Lock()
	defer n.mu.Unlock()
	var games []route.Found
	for _, a := range n.announcements {
		ip := a.computer.address.Addr()
		if l.computer.address.Contains(ip) && !l.computer.offline && !a.computer.offline {
			games = append(games, route.Found{Game: a.game, Addresses: []netip.AddrPort{netip.AddrPortFrom(ip, a.port)}})
		}
	}
	return games
}

func (l listing) State() link.RouteState { return link.Working }

func (l listing) Close() {}
