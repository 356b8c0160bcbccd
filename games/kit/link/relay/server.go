package relay

import (
	"context"
	"crypto/ed25519"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"

	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/link/route"
)

// Server is a relay. It keeps nothing on disk.
type Server struct {
	limits    Limits
	log       func(line string)
	door      doorkeeper
	allowance allowance
	carried   atomic.Int64
	// refusalLines keeps a flood of refusals from filling the log.
	refusalLines *rate.Limiter

	// mu guards what follows, and each room's code and guests.
	mu          sync.RWMutex
	rooms       map[invite.Fingerprint]*room
	byCode      map[invite.FriendCode]*room
	roomsOpened int
}

const (
	refusalLinesPerSecond = 0.1
	refusalLinesBurst     = 10
)

// NewServer returns a relay that logs rooms and refusals, with addresses but with no code or key.
// Any goroutine may call log, which must not wait.
func NewServer(limits Limits, log func(line string)) *Server {
	return &Server{
		limits:       limits,
		log:          log,
		door:         doorkeeper{limits: limits, subscribers: map[netip.Prefix]*subscriber{}},
		allowance:    allowance{perDay: limits.BytesPerDay, dayBegan: time.Now()},
		refusalLines: rate.NewLimiter(refusalLinesPerSecond, refusalLinesBurst),
		rooms:        map[invite.Fingerprint]*room{},
		byCode:       map[invite.FriendCode]*room{},
	}
}

// Carried returns how many bytes of games' packets the relay has passed on.
func (s *Server) Carried() int64 { return s.carried.Load() }

// Serve answers on a socket until the context ends. It then tells every client, so that hosts are quick to register again.
func (s *Server) Serve(ctx context.Context, socket net.PacketConn) error {
	transport := route.NewTransport(socket)
	// Until a sender has shown that it receives at its address, it is sent one packet that is far smaller than its own.
	transport.VerifySourceAddress = func(net.Addr) bool { return true }
	transport.DisableVersionNegotiationPackets = true
	transport.ConnContext = s.admit
	defer transport.Close()
	listener, err := listen(transport)
	if err != nil {
		return err
	}

	var clients sync.WaitGroup
	defer clients.Wait()
	defer listener.Close()
	for {
		conn, err := listener.Accept(ctx)
		if ctx.Err() != nil {
			return nil
		}
		if err != nil {
			return err
		}
		clients.Go(func() {
			stop := context.AfterFunc(ctx, func() { _ = conn.CloseWithError(closedNormally, "") })
			defer stop()
			_ = conn.CloseWithError(s.serveClient(conn), "")
		})
	}
}

func listen(transport *quic.Transport) (*quic.Listener, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	certificate, err := selfSigned(key)
	if err != nil {
		return nil, err
	}
	return transport.Listen(&tls.Config{
		Certificates:           []tls.Certificate{certificate},
		NextProtos:             []string{protocolName},
		ClientAuth:             tls.RequestClientCert,
		SessionTicketsDisabled: true,
	}, quicConfig(1))
}

// admit runs before the handshake, which is the costly part, and after the address has been proved.
func (s *Server) admit(ctx context.Context, client *quic.ClientInfo) (context.Context, error) {
	from := addrPortOf(client.RemoteAddr).Addr()
	if limitMet := s.door.enter(from, time.Now()); limitMet != "" {
		s.logRefusal(from, limitMet)
		return nil, errors.New("the relay is busy")
	}
	context.AfterFunc(ctx, func() { s.door.leave(from) })
	return ctx, nil
}

func (s *Server) logf(format string, args ...any) { s.log(fmt.Sprintf(format, args...)) }

func (s *Server) logRefusal(from netip.Addr, limitMet string) {
	if s.refusalLines.Allow() {
		s.logf("refused %s: at the limit on %s", from, limitMet)
	}
}

// serveClient returns, once a host or a guest is done, what to close its connection with.
func (s *Server) serveClient(conn *quic.Conn) quic.ApplicationErrorCode {
	tooSlow := time.AfterFunc(answerTimeout, func() { _ = conn.CloseWithError(closedNonsense, "") })
	defer tooSlow.Stop()
	stream, err := conn.AcceptStream(conn.Context())
	if err != nil {
		return closedNonsense
	}
	first, err := readMessage(stream)
	if err != nil {
		return closedNonsense
	}
	tooSlow.Stop()

	switch first.Kind {
	case register:
		return s.serveHost(newConnection(conn, stream, hostQueueLength), first.FriendCode)
	case call:
		return s.serveGuest(newConnection(conn, stream, guestQueueLength), first)
	default:
		return closedNonsense
	}
}

// mayCarry counts a packet against every limit on traffic.
func (s *Server) mayCarry(r *room, direction throttle, bytes int) bool {
	now := time.Now()
	if !direction.allow(bytes, now) {
		return false
	}
	allowed, justUsedUp := s.allowance.spend(bytes, now)
	if justUsedUp {
		s.log("the day's bytes are spent; until the day ends, the relay only introduces")
	}
	if allowed {
		s.carried.Add(int64(bytes))
		r.carried.Add(int64(bytes))
	}
	return allowed
}
