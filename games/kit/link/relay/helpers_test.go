package relay

import (
	"context"
	"crypto/ed25519"
	"errors"
	"net"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/quic-go/quic-go"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/link/route"
)

// patience is far longer than anything takes, even on a machine that is overloaded.
const patience = time.Minute

// client knows one name, and asks no name server.
var client = Client{Resolve: func(_ context.Context, name string) ([]netip.Addr, error) {
	if name != "relay.test" {
		return nil, errors.New("no such name")
	}
	return []netip.Addr{netip.MustParseAddr("127.0.0.1")}, nil
}}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func waitFor(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func listenOnLoopback(t *testing.T) net.PacketConn {
	t.Helper()
	conn, err := net.ListenPacket("udp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { conn.Close() })
	return conn
}

func transportOver(t *testing.T, conn net.PacketConn) *quic.Transport {
	transport := route.NewTransport(conn)
	t.Cleanup(func() { transport.Close() })
	return transport
}

func newSocket(t *testing.T) *quic.Transport { return transportOver(t, listenOnLoopback(t)) }

type testRelay struct {
	*Server
	address string
	stop    func()

	logMu sync.Mutex
	lines strings.Builder
}

func (r *testRelay) addLine(line string) {
	r.logMu.Lock()
	defer r.logMu.Unlock()
	r.lines.WriteString(line + "\n")
}

func (r *testRelay) logged() string {
	r.logMu.Lock()
	defer r.logMu.Unlock()
	return r.lines.String()
}

func startRelay(t *testing.T, limits Limits) *testRelay {
	return startRelayOn(t, listenOnLoopback(t), limits)
}

func startRelayOn(t *testing.T, socket net.PacketConn, limits Limits) *testRelay {
	r := &testRelay{address: socket.LocalAddr().String()}
	r.Server = NewServer(limits, r.addLine)
	ctx, cancel := context.WithCancel(t.Context())
	served := make(chan error)
	go func() { served <- r.Serve(ctx, socket) }()
	r.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-served; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(r.stop)
	return r
}

type testHost struct {
	route.Room
	socket *quic.Transport
	key    ed25519.PrivateKey
	name   route.Target
}

func newKey() ed25519.PrivateKey {
	_, key, _ := ed25519.GenerateKey(nil)
	return key
}

// register returns once the host has got as far as a state.
func (r *testRelay) register(t *testing.T, key ed25519.PrivateKey, code invite.FriendCode, want link.RouteState) testHost {
	t.Helper()
	host := testHost{socket: newSocket(t), key: key, name: route.Target{Host: invite.FingerprintOf(key.Public().(ed25519.PublicKey))}}
	host.Room = client.Register(host.socket, r.address, key, code)
	t.Cleanup(host.Close)
	waitFor(t, "the registration", func() bool { return host.State() == want })
	return host
}

func (r *testRelay) host(t *testing.T, code invite.FriendCode) testHost {
	t.Helper()
	return r.register(t, newKey(), code, link.Working)
}

func (r *testRelay) tryCall(t *testing.T, target route.Target) (route.Meeting, error) {
	meeting, err := client.Call(t.Context(), newSocket(t), r.address, target)
	if err == nil {
		t.Cleanup(meeting.Close)
	}
	return meeting, err
}

func (r *testRelay) call(t *testing.T, target route.Target) route.Meeting {
	t.Helper()
	meeting, err := r.tryCall(t, target)
	must(t, err)
	return meeting
}

func (r *testRelay) expectRefusal(t *testing.T, target route.Target, want error) {
	t.Helper()
	if _, err := r.tryCall(t, target); !errors.Is(err, want) {
		t.Errorf("the call gave %q, not %q", err, want)
	}
}

// expectLeadsTo checks where the relay says that a target is.
func (r *testRelay) expectLeadsTo(t *testing.T, target route.Target, host testHost) {
	t.Helper()
	if got, want := <-r.call(t, target).HostAddresses(), addrPortOf(host.socket.Conn.LocalAddr()); got != want {
		t.Errorf("the host is said to be at %v, and is at %v", got, want)
	}
}

func write(t *testing.T, conn net.PacketConn, text string, to net.Addr) {
	t.Helper()
	_, err := conn.WriteTo([]byte(text), to)
	must(t, err)
}

// expectNext reads one packet, and returns its sender.
func expectNext(t *testing.T, conn net.PacketConn, want string) net.Addr {
	t.Helper()
	must(t, conn.SetReadDeadline(time.Now().Add(patience)))
	buffer := make([]byte, 1500)
	n, from, err := conn.ReadFrom(buffer)
	must(t, err)
	if got := string(buffer[:n]); got != want {
		t.Errorf("%.40q came, not %.40q", got, want)
	}
	return from
}
