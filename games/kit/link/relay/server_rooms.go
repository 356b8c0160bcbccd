package relay

import (
	"crypto/ed25519"
	"crypto/rand"
	"net/netip"
	"sync/atomic"
	"time"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"

	"voxelcade/games/kit/link/invite"
)

const (
	// unansweredTimeout is how long a guest keeps a place in a room while the host sends them nothing through the relay.
	// So nobody whom the host has turned away can hold one, and nor does a guest who has found a direct route.
	unansweredTimeout = 30 * time.Second
	// renewalBurst is how many times in a row a host may change its friend code. After that each change waits its turn.
	renewalBurst = 4
)

// room is a registered host and those who have called it.
type room struct {
	// number is all that the log calls it.
	number  int
	name    invite.Fingerprint
	host    *connection
	from    netip.Addr
	carried atomic.Int64

	code   invite.FriendCode
	guests map[netip.AddrPort]*guest
}

type guest struct {
	*connection
	// address is the one that the call came from. It goes on naming the guest if their router changes it.
	address    netip.AddrPort
	up, down   throttle
	unanswered *time.Timer
}

func (s *Server) serveHost(host *connection, code invite.FriendCode) quic.ApplicationErrorCode {
	name, ok := fingerprintOfPeer(host)
	if !ok {
		return closedNonsense
	}
	r := &room{name: name, host: host, from: addrPortOf(host.RemoteAddr()).Addr(), guests: map[netip.AddrPort]*guest{}}
	if limitMet := s.openRoom(r); limitMet != "" {
		s.logRefusal(r.from, limitMet)
		return closedBusy
	}
	s.logf("room %d opened by %s", r.number, r.from)
	defer s.closeRoom(r)
	go host.receiveDatagrams(func(datagram []byte) { s.carryToGuest(r, datagram) })

	renewals := rate.NewLimiter(rate.Limit(s.limits.LookupsPerSecond), renewalBurst)
	for {
		s.setCode(r, code)
		if err := host.send(message{Kind: registered}); err != nil {
			return closedNormally
		}
		next, err := readMessage(host.stream)
		if err != nil || next.Kind != register {
			return closedNonsense
		}
		if err := renewals.Wait(host.Context()); err != nil {
			return closedNormally
		}
		code = next.FriendCode
	}
}

// fingerprintOfPeer names the key that TLS has seen the client sign with.
func fingerprintOfPeer(c *connection) (invite.Fingerprint, bool) {
	certificates := c.ConnectionState().TLS.PeerCertificates
	if len(certificates) == 0 {
		return invite.Fingerprint{}, false
	}
	key, ok := certificates[0].PublicKey.(ed25519.PublicKey)
	return invite.FingerprintOf(key), ok
}

// openRoom replaces any room of the same key, whose host has probably been killed and started again.
func (s *Server) openRoom(r *room) (limitMet string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	others, neighbours := 0, 0
	for name, other := range s.rooms {
		if name == r.name {
			continue
		}
		others++
		if subscriberOf(other.from) == subscriberOf(r.from) {
			neighbours++
		}
	}
	if others >= s.limits.Rooms {
		return "rooms"
	}
	if neighbours >= s.limits.RoomsPerAddress {
		return "rooms of one address"
	}
	if old := s.rooms[r.name]; old != nil {
		s.releaseCode(old)
		go old.host.close(closedReplaced)
	}
	s.roomsOpened++
	r.number = s.roomsOpened
	s.rooms[r.name] = r
	return ""
}

// setCode leaves a code with the room that has it. The one that asked can still be found by its invite.
func (s *Server) setCode(r *room, code invite.FriendCode) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.releaseCode(r)
	if code != "" && s.rooms[r.name] == r && s.byCode[code] == nil {
		r.code = code
		s.byCode[code] = r
	}
}

func (s *Server) releaseCode(r *room) {
	delete(s.byCode, r.code)
	r.code = ""
}

func (s *Server) closeRoom(r *room) {
	s.mu.Lock()
	s.releaseCode(r)
	if s.rooms[r.name] == r {
		delete(s.rooms, r.name)
	}
	s.mu.Unlock()
	s.logf("room %d closed, having carried %d bytes", r.number, r.carried.Load())
}

func (s *Server) serveGuest(conn *connection, asked message) quic.ApplicationErrorCode {
	g := &guest{
		connection: conn,
		address:    addrPortOf(conn.RemoteAddr()),
		up:         newThrottle(s.limits),
		down:       newThrottle(s.limits),
		unanswered: time.AfterFunc(unansweredTimeout, func() { conn.close(closedNormally) }),
	}
	defer g.unanswered.Stop()
	r := s.findRoom(asked)
	if r == nil {
		return closedNotFound
	}
	if !s.seat(r, g) {
		s.logRefusal(g.address.Addr(), "guests in a room")
		return closedBusy
	}
	defer s.unseat(r, g)

	// The host is told first, so that its router is more likely to be open when the guest's first packet comes.
	var token punchToken
	rand.Read(token[:])
	if err := r.host.send(message{Kind: introduce, Address: packAddress(g.address), Token: token}); err != nil {
		r.host.close(closedNonsense)
		return closedNotFound
	}
	if err := g.send(message{Kind: introduce, Address: packAddress(addrPortOf(r.host.RemoteAddr())), Token: token}); err != nil {
		return closedNormally
	}
	go g.receiveDatagrams(func(packet []byte) { s.carryToHost(r, g, packet) })

	select {
	case <-g.Context().Done():
	case <-r.host.Context().Done():
		g.waitForLastPackets()
	}
	return closedNormally
}

// lastPacketsTime is how long a guest's connection outlives the host's, whose last packets say why the game has ended.
const lastPacketsTime = 500 * time.Millisecond

func (c *connection) waitForLastPackets() {
	select {
	case <-time.After(lastPacketsTime):
	case <-c.Context().Done():
	}
}

func (s *Server) findRoom(asked message) *room {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if asked.FriendCode != "" {
		return s.byCode[asked.FriendCode]
	}
	return s.rooms[asked.Host]
}

// seat replaces any earlier call from the same socket.
func (s *Server) seat(r *room, g *guest) (hasRoom bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if earlier := r.guests[g.address]; earlier != nil {
		go earlier.close(closedReplaced)
	} else if len(r.guests) >= s.limits.GuestsPerRoom {
		return false
	}
	r.guests[g.address] = g
	return true
}

func (s *Server) unseat(r *room, g *guest) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if r.guests[g.address] == g {
		delete(r.guests, g.address)
	}
}

func (s *Server) carryToHost(r *room, g *guest, packet []byte) {
	if s.mayCarry(r, g.up, len(packet)) {
		r.host.queueDatagram(addressed(g.address, packet))
	}
}

func (s *Server) carryToGuest(r *room, datagram []byte) {
	address, packet, ok := cutAddress(datagram)
	if !ok {
		return
	}
	s.mu.RLock()
	g := r.guests[address]
	s.mu.RUnlock()
	if g != nil && s.mayCarry(r, g.down, len(packet)) {
		g.unanswered.Reset(unansweredTimeout)
		g.queueDatagram(packet)
	}
}
