package relay

import (
	"context"
	"crypto/ed25519"
	"crypto/tls"
	"errors"
	"math/rand/v2"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/link/route"
)

// A host that has lost the relay waits for the first time before it tries again, and then twice as long each time.
const (
	firstRetry   = 500 * time.Millisecond
	longestRetry = 15 * time.Second
)

// These bound how many guests a relay can have a host punch towards.
const (
	introductionsPerSecond = 4
	introductionBurst      = 64
)

// registration is a host's side of its room.
type registration struct {
	client      Client
	socket      route.Socket
	relay       string
	key         ed25519.PrivateKey
	carried     *carriedConn
	punches     *rate.Limiter
	codeChanged chan struct{}
	stop        context.CancelFunc
	stopped     chan struct{}

	mu    sync.Mutex
	code  invite.FriendCode
	state link.RouteState
	// conn is nil while the host is not registered.
	conn *connection
}

// Register opens a room, and opens it again whenever the relay has been away.
func (c Client) Register(socket route.Socket, relay string, key ed25519.PrivateKey, code invite.FriendCode) route.Room {
	ctx, stop := context.WithCancel(context.Background())
	r := &registration{
		client:      c,
		socket:      socket,
		relay:       relay,
		key:         key,
		punches:     rate.NewLimiter(introductionsPerSecond, introductionBurst),
		codeChanged: make(chan struct{}, 1),
		stop:        stop,
		stopped:     make(chan struct{}),
		code:        code,
		state:       link.Trying,
	}
	r.carried = newCarriedConn(r.sendToGuest)
	go r.run(ctx)
	return r
}

func (r *registration) SetFriendCode(code invite.FriendCode) {
	r.mu.Lock()
	r.code = code
	r.mu.Unlock()
	select {
	case r.codeChanged <- struct{}{}:
	default:
	}
}

func (r *registration) State() link.RouteState {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.state
}

func (r *registration) Carried() net.PacketConn { return r.carried }

func (r *registration) Close() {
	r.stop()
	<-r.stopped
	r.carried.Close()
}

func (r *registration) run(ctx context.Context) {
	defer close(r.stopped)
	wait := firstRetry
	for {
		began := time.Now()
		err := r.stayRegistered(ctx)
		r.set(link.Failed, nil)
		if err == nil && time.Since(began) > wait {
			wait = firstRetry
		}
		if errors.Is(err, errReplaced) {
			wait = longestRetry
		}
		// The random part keeps the hosts of a relay that has restarted from all coming back at once.
		select {
		case <-time.After(wait/2 + rand.N(wait/2)):
		case <-ctx.Done():
			return
		}
		wait = min(2*wait, longestRetry)
	}
}

var errReplaced = errors.New("another host has the same key")

// stayRegistered returns nil if the room was open and the relay has gone, or the context has ended.
func (r *registration) stayRegistered(ctx context.Context) error {
	certificate, err := selfSigned(r.key)
	if err != nil {
		return err
	}
	conn, _, err := r.client.ask(ctx, r.socket, r.relay, []tls.Certificate{certificate}, r.registerMessage(), registered)
	if err != nil {
		return err
	}
	r.set(link.Working, conn)
	go conn.receiveDatagrams(r.receiveFromGuest)
	go r.answerIntroductions(conn)

	for {
		select {
		case <-r.codeChanged:
			if err := conn.send(r.registerMessage()); err != nil {
				conn.close(closedNormally)
			}
		case <-ctx.Done():
			conn.hangUp()
			return nil
		case <-conn.Context().Done():
			closed, ok := errors.AsType[*quic.ApplicationError](context.Cause(conn.Context()))
			if ok && closed.ErrorCode == closedReplaced {
				return errReplaced
			}
			return nil
		}
	}
}

func (r *registration) registerMessage() message {
	r.mu.Lock()
	defer r.mu.Unlock()
	return message{Kind: register, FriendCode: r.code}
}

func (r *registration) set(state link.RouteState, conn *connection) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.state = state
	r.conn = conn
}

func (r *registration) answerIntroductions(conn *connection) {
	defer conn.close(closedNonsense)
	for {
		m, err := readMessage(conn.stream)
		if err != nil {
			return
		}
		guest := unpackAddress(m.Address)
		if m.Kind == introduce && mayBeIntroduced(guest, conn) && r.punches.Allow() {
			go punch(conn.Context(), r.socket, guest, m.Token)
		}
	}
}

func (r *registration) receiveFromGuest(datagram []byte) {
	if guest, packet, ok := cutAddress(datagram); ok {
		r.carried.deliver(packet, guest)
	}
}

func (r *registration) sendToGuest(packet []byte, guest netip.AddrPort) {
	r.mu.Lock()
	conn := r.conn
	r.mu.Unlock()
	if conn != nil {
		conn.queueDatagram(addressed(guest, packet))
	}
}
