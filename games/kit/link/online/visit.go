package online

import (
	"context"
	"crypto/ed25519"
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/quic-go/quic-go"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/invite"
)

const (
	// resumeTime is how long a guest keeps trying to get back in. The pause between tries doubles up to the longest.
	resumeTime   = 5 * time.Minute
	firstPause   = 50 * time.Millisecond
	longestPause = 4 * time.Second
	// firstTries is how often a first handshake is begun, if the connection drops in the middle of it.
	firstTries = 3

	heartbeatPeriod = time.Second
	heartbeatBytes  = 24
)

// visit is a link.Visit.
type visit struct {
	network *Network
	config  link.JoinConfig
	key     ed25519.PrivateKey
	// staying ends at Close, and done is closed once the last connection has ended.
	staying context.Context
	leave   context.CancelFunc
	done    chan struct{}

	mu      sync.Mutex
	to      destination
	status  link.VisitStatus
	current *peer
	untaken []link.Peer
}

// Join starts to look for a host by an invite or a friend code.
func (n *Network) Join(text string, config link.JoinConfig) (link.Visit, error) {
	code, err := invite.Parse(text)
	if err != nil {
		return nil, failureOf(err)
	}
	key, err := n.privateKey()
	if err != nil {
		return nil, keyFailure(n.files, err)
	}
	v := &visit{network: n, config: config, key: key, done: make(chan struct{})}
	v.staying, v.leave = context.WithCancel(context.Background())
	v.to = destination{Code: code, relay: tidyRelay(config.Relay)}
	if code.Invite != nil {
		v.to.relay = code.Invite.Relay
	}

	n.mu.Lock()
	defer n.mu.Unlock()
	n.visits[v] = true
	go func() {
		v.end(v.run())
		n.mu.Lock()
		defer n.mu.Unlock()
		delete(n.visits, v)
		close(v.done)
	}()
	return v, nil
}

func (v *visit) Status() link.VisitStatus {
	v.mu.Lock()
	defer v.mu.Unlock()
	status := v.status
	if status.Stage != link.Connected {
		return status
	}
	// Whoever has seen the peer close must see the visit move on too.
	if err := v.current.Err(); err != nil && reasonOf(err).Resumable() {
		status.Stage = link.Resuming
	} else if err != nil {
		status.Stage = link.Ended
		status.Failure = failureOf(err)
	}
	return status
}

func (v *visit) TakePeer() (link.Peer, bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if len(v.untaken) == 0 {
		return nil, false
	}
	next := v.untaken[0]
	v.untaken = slices.Delete(v.untaken, 0, 1)
	return next, true
}

func (v *visit) Close() {
	if status := v.Status(); status.Stage == link.Ended {
		v.end(status.Failure)
	}
	v.end(failureOf(link.Left))
}

func (v *visit) end(failure *link.Failure) {
	v.leave()
	v.change(func() {
		v.status.Stage = link.Ended
		v.status.Failure = failure
		if v.current != nil {
			v.current.Close(link.Left)
		}
	})
}

// change runs a function under the lock, unless the visit has ended.
func (v *visit) change(apply func()) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.status.Stage != link.Ended {
		apply()
	}
}

// run gets the guest in, and back in, until that is no use. It returns why.
func (v *visit) run() *link.Failure {
	wasIn, failure := v.connect()
	for try := 1; !wasIn && try < firstTries && errors.Is(failure, link.Lost) && v.Status().Stage == link.Searching; try++ {
		wasIn, failure = v.connect()
	}
	for wasIn && reasonOf(failure).Resumable() {
		v.change(func() { v.status.Stage = link.Resuming })
		wasIn, failure = v.resume()
	}
	return failure
}

// resume connects again and again, until the guest has been in once more, is refused for good, or time is up.
func (v *visit) resume() (wasIn bool, failure *link.Failure) {
	deadline := time.Now().Add(resumeTime)
	for pause := firstPause; ; pause = min(2*pause, v.network.config.LongestPause) {
		// The pauses vary, so that a restarted server does not meet all of its guests in the same instant.
		if !sleep(v.staying, pause/2+rand.N(pause/2+1)) {
			return false, failureOf(link.Left)
		}
		wasIn, failure = v.connect()
		why := reasonOf(failure)
		if wasIn || !why.Resumable() && why != link.Busy && why != link.Full {
			return wasIn, failure
		}
		if time.Now().After(deadline) {
			return false, gaveUp(failure)
		}
	}
}

// connect finds the host, and returns when that connection is over or could not be made.
func (v *visit) connect() (wasIn bool, failure *link.Failure) {
	v.mu.Lock()
	to := v.to
	v.mu.Unlock()
	check := anyKey
	if to.Invite != nil {
		check = onlyHost(to.Invite.Host)
	}
	s, err := v.network.newSearch(to, tlsConfig(v.key, check), func(routes []link.RouteStatus) {
		v.change(func() { v.status.Routes = routes })
	})
	if err != nil {
		return false, socketFailure(err)
	}
	defer s.close()
	conn := s.run(v.staying)
	if conn == nil {
		return false, s.failure()
	}
	p, err := v.enter(conn, to, s.winningRoute)
	if err != nil {
		closeWith(conn, reasonOf(err))
		return false, failureOf(reasonOf(err))
	}
	v.stay(p)
	return true, failureOf(p.Err())
}

// stay hands a peer to the game, and returns once its connection has ended.
func (v *visit) stay(p *peer) {
	isWanted := false
	v.change(func() {
		isWanted = true
		v.current = p
		v.untaken = append(v.untaken, p)
		v.status.Stage = link.Connected
	})
	if !isWanted {
		p.Close(link.Left)
	}
	for sleep(p.closed, heartbeatPeriod) {
		p.control.send(note{Kind: heartbeat, Padding: make([]byte, heartbeatBytes)})
	}
	<-p.gone()
}

// enter takes the guest's part in the handshake.
func (v *visit) enter(conn *quic.Conn, to destination, way link.Route) (*peer, error) {
	deadline := time.AfterFunc(handshakeTime, func() { closeWith(conn, link.Stalled) })
	defer deadline.Stop()
	stopWatching := context.AfterFunc(v.staying, func() { closeWith(conn, link.Left) })
	defer stopWatching()

	stream, err := conn.OpenStream()
	if err != nil {
		return nil, err
	}
	control := &control{Stream: stream}
	nonce := newNonce()
	if _, err := stream.Write(appendNote(binary.BigEndian.AppendUint16(nil, handshakeVersion), v.hello(to, nonce))); err != nil {
		return nil, err
	}
	if to.Invite == nil {
		if err := v.ask(conn, control, nonce); err != nil {
			return nil, err
		}
		deadline.Reset(requestTime + handshakeTime)
	}
	answer, err := expectNote(stream, welcome)
	if err != nil {
		return nil, err
	}
	protocol, err := v.learnGame(answer)
	if err != nil {
		return nil, err
	}
	if !v.keepInvite(conn, way, answer.Invite) {
		return nil, link.Nonsense
	}
	return startPeer(conn, control, protocol.FromHost, func(text string) { v.keepInvite(conn, way, text) })
}

func (v *visit) hello(to destination, nonce []byte) note {
	greeting := note{Kind: hello, Name: link.CleanName(v.config.Name)}
	for _, protocol := range v.config.Protocols {
		greeting.Games = append(greeting.Games, game{Name: protocol.Game, Version: protocol.Version})
	}
	if to.Invite != nil {
		greeting.Secret = to.Invite.Secret[:]
	} else {
		greeting.FriendCode = string(to.Friend)
		greeting.Commitment = commitmentTo(nonce)
	}
	return greeting
}

// ask agrees the words with the host, after which the guest awaits its yes.
func (v *visit) ask(conn *quic.Conn, control *control, nonce []byte) error {
	answer, err := expectNote(control, challenge)
	if err != nil {
		return err
	}
	if _, err := v.learnGame(answer); err != nil {
		return err
	}
	words, err := confirmationWords(conn, nonce, answer.Nonce)
	if err != nil {
		return err
	}
	// From here on a dropped connection is not tried again, so a false host cannot hang up until the words suit it.
	v.change(func() {
		v.status.Stage = link.AwaitingYes
		v.status.Words = words
	})
	control.send(note{Kind: reveal, Nonce: nonce})
	return nil
}

// learnGame takes note of what the host plays. It must be a game that the guest offered, and stay the same for the visit.
func (v *visit) learnGame(answer note) (link.Protocol, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	i := slices.IndexFunc(v.config.Protocols, func(p link.Protocol) bool { return p.Game == answer.Game })
	if i < 0 || v.status.Game != "" && v.status.Game != answer.Game {
		return link.Protocol{}, link.Nonsense
	}
	v.status.Game = answer.Game
	v.status.Title = answer.Title
	return v.config.Protocols[i], nil
}

// keepInvite takes an invite that the host has sent for resuming and remembering. It reports false if it is not that host's.
func (v *visit) keepInvite(conn *quic.Conn, way link.Route, text string) bool {
	code, _ := invite.Parse(text)
	given := code.Invite
	if given == nil || given.Host != invite.FingerprintOf(keyOfOtherEnd(conn.ConnectionState().TLS)) {
		return false
	}
	// The address that has just worked may be one that the host does not know of.
	worked := invite.Address{AddrPort: addrPortOf(conn.RemoteAddr()), Mapped: way == link.MappedPort}
	isListed := slices.ContainsFunc(given.Addresses, func(a invite.Address) bool { return a.AddrPort == worked.AddrPort })
	if !isListed && way != link.Punched && way != link.Relayed && given.Name == "" && worked.Addr().Zone() == "" {
		given.Addresses = slices.Insert(given.Addresses, 0, worked)
	}

	v.mu.Lock()
	if v.to.onLoopback() {
		*given = invite.Invite{Host: given.Host, Secret: given.Secret, Addresses: v.to.Invite.Addresses}
	}
	v.to = destination{Code: code, relay: given.Relay}
	server := link.Server{Game: v.status.Game, Title: v.status.Title, Code: given.String(), LastPlayed: time.Now().UTC()}
	v.mu.Unlock()
	// Playing does not depend on the list, and Servers reports a damaged one.
	_ = v.network.remember(server)
	return true
}
