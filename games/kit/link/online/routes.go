package online

import (
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/link/route"
)

const (
	// These two are how often the routes are looked at while some are being set up, and afterwards.
	settlingPeriod = 100 * time.Millisecond
	settledPeriod  = 2 * time.Second
)

// routes keeps open the ways to a host that its reach calls for, and no others.
type routes struct {
	host      *host
	machine   *route.Machine
	listening netip.AddrPort
	// public is the part of the invite that HostConfig.PublicAddress gives.
	public invite.Invite
	// interfaces and answersAll are read for each packet.
	interfaces atomic.Pointer[[]netip.Prefix]
	answersAll atomic.Bool
	wake       chan struct{}
	// done is closed once the host has closed, and every route with it.
	done chan struct{}

	mu     sync.Mutex
	wanted wish
	found  survey

	// Only update and close use the rest, and never both at once.
	announcement route.Announcement
	announced    route.Game
	mapping      route.Mapping
	room         *room
}

// wish is what a host has been asked for.
type wish struct {
	reach link.Reach
	relay string
}

// survey is how the routes stood when they were last brought in line with a wish.
type survey struct {
	wish   wish
	states [link.Routes]link.RouteState
	// ways is an invite without its fingerprint and secret.
	ways invite.Invite
}

// room is a host's place at a relay.
type room struct {
	route.Room
	relay    string
	code     invite.FriendCode
	entrance *entrance
}

func newRoutes(h *host, machine *route.Machine) (*routes, error) {
	r := &routes{
		host:      h,
		machine:   machine,
		listening: addrPortOf(h.socket.LocalAddr()),
		wake:      make(chan struct{}, 1),
		done:      make(chan struct{}),
	}
	r.interfaces.Store(new([]netip.Prefix))
	r.setReach(h.config.Reach, h.config.Relay)
	var err error
	r.public, err = parsePublic(h.config.PublicAddress, r.listening.Port())
	return r, err
}

func (r *routes) onLoopback() bool { return r.listening.Addr().IsLoopback() }

func (r *routes) guard(socket net.PacketConn) net.PacketConn {
	if r.onLoopback() {
		return socket
	}
	return guardSocket(socket, r.answers)
}

// answers reports whether an address is within the host's reach.
func (r *routes) answers(address net.Addr) bool {
	return r.answersAll.Load() || isLocal(addrPortOf(address).Addr(), *r.interfaces.Load())
}

func (r *routes) setReach(reach link.Reach, typedRelay string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.wanted = wish{reach: reach}
	if reach == link.Internet {
		r.wanted.relay = tidyRelay(typedRelay)
	}
	hasPublicAddress := isPublic(r.listening.Addr()) || r.host.config.PublicAddress != ""
	r.answersAll.Store(reach == link.Internet || hasPublicAddress)
	signal(r.wake)
}

// status returns all of a host's status but its codes, and the ways that its invite holds.
func (r *routes) status() (link.HostStatus, invite.Invite) {
	r.mu.Lock()
	defer r.mu.Unlock()
	status := link.HostStatus{
		Address:  r.listening.String(),
		Reach:    r.wanted.reach,
		Settled:  r.onLoopback() || r.found.wish == r.wanted && !slices.Contains(r.found.states[:], link.Trying),
		Routes:   routeStatuses(r.found.states),
		Public:   r.found.ways.Name != "" || slices.ContainsFunc(r.found.ways.Addresses, isOwnPublicIPv4),
		Loopback: r.found.ways.LoopbackOnly(),
	}
	return status, r.found.ways
}

func isOwnPublicIPv4(a invite.Address) bool { return !a.Mapped && a.Addr().Is4() && isPublic(a.Addr()) }

func routeStatuses(states [link.Routes]link.RouteState) []link.RouteStatus {
	statuses := make([]link.RouteStatus, len(states))
	for each, state := range states {
		statuses[each] = link.RouteStatus{Route: link.Route(each), State: state}
	}
	return statuses
}

// start sets up the routes, and looks after them until the host closes.
func (r *routes) start() {
	r.update()
	if r.onLoopback() {
		close(r.done)
		return
	}
	go func() {
		defer close(r.done)
		defer r.close()
		for {
			period := settlingPeriod
			if status, _ := r.status(); status.Settled {
				period = settledPeriod
			}
			select {
			case <-time.After(period):
			case <-r.wake:
			case <-r.host.closed.Done():
				return
			}
			r.update()
		}
	}()
}

func (r *routes) update() {
	r.mu.Lock()
	found := survey{wish: r.wanted}
	r.mu.Unlock()
	found.states[link.Direct] = link.Working
	if r.onLoopback() {
		found.ways.Addresses = []invite.Address{{AddrPort: r.listening}}
	} else {
		interfaces := r.machine.Addresses()
		r.interfaces.Store(&interfaces)
		found.ways.Name = r.public.Name
		found.ways.Addresses = slices.Concat(r.public.Addresses, ownAddresses(r.listening, interfaces, r.answersAll.Load()))
		if slices.ContainsFunc(found.ways.Addresses, func(a invite.Address) bool { return a.Route() == link.IPv6 }) {
			found.states[link.IPv6] = link.Working
		}
		code := r.host.friendCode()
		r.updateAnnouncement(&found, code)
		r.updateMapping(&found)
		r.updateRoom(&found, code)
	}
	r.mu.Lock()
	r.found = found
	r.mu.Unlock()
	r.host.shareInvite()
}

func (r *routes) updateAnnouncement(found *survey, code invite.FriendCode) {
	if r.machine.Discovery == nil {
		return
	}
	current := route.Game{
		Game:       r.host.config.Protocol.Game,
		Title:      r.host.config.Title,
		FriendCode: code,
		Host:       invite.FingerprintOf(publicOf(r.host.key)),
	}
	if r.announcement == nil {
		r.announcement = r.machine.Discovery.Announce(current, r.listening)
	} else if r.announced != current {
		r.announcement.Update(current)
	}
	r.announced = current
	found.states[link.Discovered] = r.announcement.State()
}

func (r *routes) updateMapping(found *survey) {
	config := r.host.config
	isNeedless := config.NoPortMapping || config.PublicAddress != "" || slices.ContainsFunc(found.ways.Addresses, isOwnPublicIPv4)
	if found.wish.reach != link.Internet || r.machine.Router == nil || isNeedless {
		r.closeMapping()
		return
	}
	if r.mapping == nil {
		r.mapping = r.machine.Router.Map(r.listening)
	}
	outer, state := r.mapping.Status()
	found.states[link.MappedPort] = state
	if state == link.Working {
		found.ways.Addresses = slices.Insert(found.ways.Addresses, 0, invite.Address{AddrPort: outer, Mapped: true})
	}
}

func (r *routes) updateRoom(found *survey, code invite.FriendCode) {
	relay := found.wish.relay
	if r.room != nil && r.room.relay != relay {
		r.closeRoom(link.HostLeft)
	}
	if relay == "" || r.machine.Relays == nil {
		return
	}
	if r.room == nil && invite.IsAddressText(relay) {
		r.openRoom(relay, code)
	}
	state := link.Failed
	if r.room != nil {
		if r.room.code != code {
			r.room.code = code
			r.room.SetFriendCode(code)
		}
		state = r.room.State()
		// The invite holds a relay that is down, since it may be back by the time that the invite is used.
		found.ways.Relay = relay
	}
	found.states[link.Punched] = state
	found.states[link.Relayed] = state
}

func (r *routes) openRoom(relay string, code invite.FriendCode) {
	registered := r.machine.Relays.Register(r.host.entrance.transport, relay, r.host.key, code)
	entrance, err := r.host.openEntrance(registered.Carried(), "relay "+relay)
	if err != nil {
		registered.Close()
		return
	}
	r.room = &room{Room: registered, relay: relay, code: code, entrance: entrance}
}

func (r *routes) closeMapping() {
	if r.mapping != nil {
		r.mapping.Close()
		r.mapping = nil
	}
}

func (r *routes) closeRoom(why link.Reason) {
	if r.room != nil {
		r.room.entrance.shut(why)
		r.room.entrance.transport.Close()
		r.room.Close()
		r.room = nil
	}
}

// close removes the port mapping last, since the goodbyes go through it.
func (r *routes) close() {
	if r.announcement != nil {
		r.announcement.Close()
	}
	r.closeRoom(link.HostLeft)
	r.host.entrance.shut(link.HostLeft)
	r.closeMapping()
}
