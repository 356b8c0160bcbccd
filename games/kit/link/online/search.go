package online

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/quic-go/quic-go"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/link/route"
)

const (
	// searchTime is how long the routes are tried before a host counts as unreachable.
	searchTime         = 10 * time.Second
	loopbackSearchTime = 5 * time.Second
	// headStart is how long the direct routes have before the relay is asked to carry the game.
	headStart = 1500 * time.Millisecond
	// firstRelayPause is how long a guest waits before asking a relay again. It doubles, since a relay limits look-ups.
	firstRelayPause = time.Second
	// firstDialTime is how long an address is dialled before starting afresh. QUIC's own retries grow far apart.
	firstDialTime = 2 * time.Second
	busyPause     = 500 * time.Millisecond
	lookupPeriod  = 100 * time.Millisecond
	// maxDialsPerRoute bounds the addresses that a stranger's announcement, a name or a relay can have a guest dial.
	maxDialsPerRoute = invite.MaxAddresses + 4
)

// destination is a host as a guest knows it: by an invite, or else by a friend code and perhaps a relay to ask.
type destination struct {
	invite.Code
	relay string
}

func (d destination) onLoopback() bool { return d.Invite != nil && d.Invite.LoopbackOnly() }

// search races every route to a host from one socket. The first to finish TLS wins, and only it goes on to the hello.
type search struct {
	config *Config
	to     destination
	tls    *tls.Config
	// report is told how the routes stand whenever that changes.
	report func([]link.RouteStatus)

	socket    net.PacketConn
	transport *quic.Transport
	// racing ends when a route has won or time is up.
	racing context.Context
	stop   context.CancelFunc
	tasks  sync.WaitGroup

	mu      sync.Mutex
	states  [link.Routes]link.RouteState
	pending [link.Routes]int
	dials   [link.Routes]int
	dialled map[netip.AddrPort]bool
	// These say what was met on the way.
	metWrongHost, metBusyHost bool
	relayErr                  error

	meeting      route.Meeting
	carrier      *quic.Transport
	winner       *quic.Conn
	winningRoute link.Route
}

func (n *Network) newSearch(to destination, tlsConfig *tls.Config, report func([]link.RouteStatus)) (*search, error) {
	local := netip.IPv6Unspecified()
	if to.onLoopback() {
		local = ipv4Loopback
		if to.Invite.Addresses[0].Addr().Is6() {
			local = netip.IPv6Loopback()
		}
	}
	socket, err := n.listenPacket(netip.AddrPortFrom(local, 0))
	if err != nil {
		return nil, err
	}
	return &search{
		config:    &n.config,
		to:        to,
		tls:       tlsConfig,
		report:    report,
		socket:    socket,
		transport: route.NewTransport(socket),
		dialled:   map[netip.AddrPort]bool{},
	}, nil
}

func (s *search) onLoopback() bool { return addrPortOf(s.socket.LocalAddr()).Addr().IsLoopback() }

// run returns the winning connection, or nil.
func (s *search) run(ctx context.Context) *quic.Conn {
	limit := searchTime
	if s.onLoopback() {
		limit = loopbackSearchTime
	}
	s.racing, s.stop = context.WithTimeout(ctx, limit)
	defer s.stop()
	s.startRoutes()
	s.tasks.Wait()
	if s.winningRoute != link.Relayed {
		s.closeMeeting()
	}
	return s.winner
}

func (s *search) startRoutes() {
	if known := s.to.Invite; known != nil {
		for _, address := range known.Addresses {
			s.dialAddress(address.Route(), address.AddrPort)
		}
	}
	if s.to.onLoopback() {
		return
	}
	if s.to.Invite != nil && s.to.Invite.Name != "" {
		s.start(link.Direct, s.resolve)
	}
	if s.config.Machine.Discovery != nil {
		s.start(link.Discovered, s.lookUp)
	}
	if s.config.Machine.Relays != nil && s.to.relay != "" {
		s.start(link.Relayed, s.callRelay)
	}
}

// start runs one task of a route. The route is being tried for as long as it has any.
func (s *search) start(way link.Route, task func()) {
	s.countTasks(way, 1)
	s.tasks.Go(func() {
		task()
		s.countTasks(way, -1)
	})
}

func (s *search) countTasks(way link.Route, change int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pending[way] += change
	switch {
	case s.winner != nil && s.winningRoute == way:
		s.states[way] = link.Working
	case s.pending[way] > 0:
		s.states[way] = link.Trying
	case s.winner != nil && s.winningRoute != link.Relayed:
		s.states[way] = link.Unavailable
	default:
		s.states[way] = link.Failed
	}
	s.report(routeStatuses(s.states))
}

// dialAddress starts to dial an address, unless it leads to no single machine or is being dialled already.
func (s *search) dialAddress(way link.Route, address netip.AddrPort) {
	ip := address.Addr().Unmap()
	address = netip.AddrPortFrom(ip, address.Port())
	isOneMachine := ip.IsGlobalUnicast() || ip.IsLinkLocalUnicast() || ip.IsLoopback()
	if !isOneMachine || address.Port() == 0 || s.onLoopback() && !ip.IsLoopback() {
		return
	}
	s.mu.Lock()
	isNew := !s.dialled[address] && s.dials[way] < maxDialsPerRoute
	if isNew {
		s.dialled[address] = true
		s.dials[way]++
	}
	s.mu.Unlock()
	if isNew {
		s.start(way, func() { s.dial(way, s.transport, net.UDPAddrFromAddrPort(address)) })
	}
}

// dial tries one address until it answers, fails for good, or the race is over.
func (s *search) dial(way link.Route, transport *quic.Transport, address net.Addr) {
	for patience := firstDialTime; s.racing.Err() == nil; patience = min(2*patience, searchTime) {
		ctx, cancel := context.WithTimeout(s.racing, patience)
		conn, err := transport.Dial(ctx, address, s.tls, quicConfig(false))
		cancel()
		if err == nil {
			s.finish(way, conn)
			return
		}
		isBusy := reasonOf(err) == link.Busy
		s.mu.Lock()
		s.metBusyHost = s.metBusyHost || isBusy
		s.metWrongHost = s.metWrongHost || errors.Is(err, errWrongHost)
		s.mu.Unlock()
		if isBusy {
			sleep(s.racing, busyPause)
		} else if !isTimeout(err) {
			return
		}
	}
}

func isTimeout(err error) bool {
	failure, ok := errors.AsType[net.Error](err)
	return ok && failure.Timeout()
}

func (s *search) finish(way link.Route, conn *quic.Conn) {
	s.mu.Lock()
	isFirst := s.winner == nil
	if isFirst {
		s.winner = conn
		s.winningRoute = way
	}
	s.mu.Unlock()
	s.stop()
	if !isFirst {
		closeWith(conn, link.Left)
	}
}

func (s *search) resolve() {
	name, port, ok := splitAddress(s.to.Invite.Name)
	if !ok {
		return
	}
	addresses, _ := s.config.Machine.Resolve(s.racing, name)
	for _, ip := range addresses {
		s.dialAddress(link.Direct, netip.AddrPortFrom(ip, port))
	}
}

// lookUp dials wherever the local network announces the host. That also finds one whose address has changed.
func (s *search) lookUp() {
	listing := s.config.Machine.Discovery.Browse()
	defer listing.Close()
	ctx, cancel := context.WithTimeout(s.racing, s.config.LookupTime)
	defer cancel()
	for more := true; more; more = sleep(ctx, lookupPeriod) {
		for _, found := range listing.Games() {
			if s.to.Invite != nil && found.Host == s.to.Invite.Host || s.to.Invite == nil && found.FriendCode == s.to.Friend {
				for _, address := range found.Addresses {
					s.dialAddress(link.Discovered, address)
				}
			}
		}
	}
}

// callRelay punches towards the addresses that the relay gives, and falls back on having it carry the packets.
func (s *search) callRelay() {
	meeting := s.awaitMeeting()
	if meeting == nil {
		return
	}
	s.meeting = meeting
	s.start(link.Punched, func() { s.punch(meeting.HostAddresses()) })
	if sleep(s.racing, s.config.HeadStart) {
		s.carrier = route.NewTransport(meeting.Carried())
		s.dial(link.Relayed, s.carrier, meeting.Carried().LocalAddr())
	}
}

// awaitMeeting returns nil if the relay has not found the host in time. It asks more than once, since a guest may be
// quicker than the host to come back to a relay that has restarted.
func (s *search) awaitMeeting() route.Meeting {
	target := route.Target{FriendCode: s.to.Friend}
	if s.to.Invite != nil {
		target.Host = s.to.Invite.Host
	}
	asking, cancel := context.WithTimeout(s.racing, s.config.LookupTime)
	defer cancel()
	for pause := firstRelayPause; ; pause *= 2 {
		meeting, err := s.config.Machine.Relays.Call(s.racing, s.transport, s.to.relay, target)
		if err == nil {
			s.relayErr = nil
			return meeting
		}
		// A call that the end of the race cut short says less than an earlier answer.
		if s.relayErr == nil || s.racing.Err() == nil {
			s.relayErr = err
		}
		if !sleep(asking, pause) {
			return nil
		}
	}
}

func (s *search) punch(addresses <-chan netip.AddrPort) {
	for {
		select {
		case address, more := <-addresses:
			if !more {
				return
			}
			s.dialAddress(link.Punched, address)
		case <-s.racing.Done():
			return
		}
	}
}

func (s *search) closeMeeting() {
	if s.carrier != nil {
		s.carrier.Close()
		s.carrier = nil
	}
	if s.meeting != nil {
		s.meeting.Close()
		s.meeting = nil
	}
}

// close ends the winning connection too, without a word.
func (s *search) close() {
	s.closeMeeting()
	s.transport.Close()
	s.socket.Close()
}
