package online

import (
	"context"
	"crypto/ed25519"
	"encoding/binary"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/quic-go/quic-go"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/link/route"
	"voxelcade/games/kit/link/simnet"
)

// Most tests here run in a synctest bubble on a made-up network. Their clock is made up too: it moves only while every
// goroutine waits, so minutes pass in no time, and a duration that they check does not depend on the machine.

var testProtocol = link.Protocol{
	Game:      "wilds",
	Version:   3,
	FromGuest: link.Limits{FrameBytes: 4 << 10, BytesPerSecond: 16 << 10, FramesPerSecond: 100},
	FromHost:  link.Limits{FrameBytes: 256 << 10, BytesPerSecond: 4 << 20, FramesPerSecond: 1000},
}

// town is a made-up network with players on it.
type town struct {
	*testing.T
	net     *simnet.Net
	players int
}

func inTown(t *testing.T, test func(town *town)) {
	synctest.Test(t, func(t *testing.T) { test(&town{T: t, net: &simnet.Net{Silent: true}}) })
}

type player struct {
	*Network
	*simnet.Computer
	t    *testing.T
	name string
}

// player returns one on the town's local network.
func (t *town) player(name string, changes ...func(*Config)) *player {
	t.players++
	return t.playerAt(name, fmt.Sprintf("192.168.1.%d/24", t.players), changes...)
}

func (t *town) playerAt(name, address string, changes ...func(*Config)) *player {
	computer := t.net.Add(address)
	config := Config{Machine: computer.Machine()}
	for _, change := range changes {
		change(&config)
	}
	p := newPlayer(t.T, name, config)
	p.Computer = computer
	return p
}

func newPlayer(t *testing.T, name string, config Config) *player {
	p := &player{Network: New(config), t: t, name: name}
	t.Cleanup(p.Close)
	return p
}

func over(path simnet.Path) func(*Config) { return func(c *Config) { c.Wrap = path.Wrap } }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func waitFor[T any](t *testing.T, what string, poll func() (T, bool)) T {
	t.Helper()
	deadline := time.Now().Add(time.Minute)
	for {
		if value, ok := poll(); ok {
			return value
		}
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
		time.Sleep(2 * time.Millisecond)
	}
}

func waitUntil(t *testing.T, what string, isSo func() bool) {
	t.Helper()
	waitFor(t, what, func() (struct{}, bool) { return struct{}{}, isSo() })
}

func (p *player) publicKey() link.Key { return must(p.Key()) }

func (p *player) host(changes ...func(*link.HostConfig)) link.Host {
	p.t.Helper()
	config := link.HostConfig{Protocol: testProtocol, Title: "Ada's world", GuestBook: "home"}
	for _, change := range changes {
		change(&config)
	}
	h, err := p.Host(config)
	check(p.t, err)
	p.t.Cleanup(func() { h.Close(link.HostLeft) })
	return h
}

func (p *player) join(code string) link.Visit {
	p.t.Helper()
	v, err := p.Join(code, link.JoinConfig{Name: p.name, Protocols: []link.Protocol{testProtocol}})
	check(p.t, err)
	return v
}

// pair is both ends of one connection.
type pair struct {
	t     *testing.T
	visit link.Visit
	link.Guest
	atGuest link.Peer
}

func (p *player) enter(h link.Host) pair {
	p.t.Helper()
	return connected(p.t, h, p.join(h.Status().Invite))
}

func connected(t *testing.T, h link.Host, v link.Visit) pair {
	t.Helper()
	atGuest := waitFor(t, "the guest's peer", func() (link.Peer, bool) {
		if status := v.Status(); status.Stage == link.Ended {
			t.Fatalf("the visit ended: %v", status.Failure)
		}
		return v.TakePeer()
	})
	return pair{t: t, visit: v, atGuest: atGuest, Guest: waitFor(t, "the guest", h.Accept)}
}

func receive(t *testing.T, peer link.Peer, lane link.Lane) string {
	t.Helper()
	return string(waitFor(t, "a frame", func() ([]byte, bool) { return peer.Receive(lane) }))
}

// checkPlaying sends a frame each way in each lane.
func (p pair) checkPlaying() {
	p.t.Helper()
	for lane := range link.Lanes {
		for from, to := range map[link.Peer]link.Peer{p.Peer: p.atGuest, p.atGuest: p.Peer} {
			text := fmt.Sprint("a secret plan in lane ", lane)
			check(p.t, from.Send(lane, []byte(text)))
			if got := receive(p.t, to, lane); got != text {
				p.t.Errorf("%q arrived as %q", text, got)
			}
		}
	}
}

func checkClosed(t *testing.T, peer link.Peer, want link.Reason) {
	t.Helper()
	waitUntil(t, "the peer to close", func() bool { return peer.Err() != nil })
	if !errors.Is(peer.Err(), want) {
		t.Errorf("the peer closed with %q, not %q", peer.Err(), want)
	}
}

func reachStage(t *testing.T, v link.Visit, stage link.Stage) link.VisitStatus {
	t.Helper()
	waitUntil(t, fmt.Sprint("stage ", stage), func() bool { return v.Status().Stage == stage })
	return v.Status()
}

func checkEnds(t *testing.T, v link.Visit, want link.Reason) {
	t.Helper()
	if failure := reachStage(t, v, link.Ended).Failure; !errors.Is(failure, want) || failure.Lines[0].Key != want.Message().Key {
		t.Errorf("the visit ended with %q, not %q", failure, want)
	}
}

func inviteOf(h link.Host) *invite.Invite { return must(invite.Parse(h.Status().Invite)).Invite }

// rogue is a guest who speaks QUIC by hand, and so can break the rules.
type rogue struct {
	t         *testing.T
	transport *quic.Transport
	key       ed25519.PrivateKey
	host      link.Host
}

func (p *player) rogue(h link.Host) rogue {
	socket := must(p.listenPacket(netip.AddrPortFrom(netip.IPv6Unspecified(), 0)))
	transport := route.NewTransport(socket)
	p.t.Cleanup(func() {
		transport.Close()
		socket.Close()
	})
	return rogue{t: p.t, transport: transport, key: must(p.privateKey()), host: h}
}

func (r rogue) dial() (*quic.Conn, error) {
	address := net.UDPAddrFromAddrPort(inviteOf(r.host).Addresses[0].AddrPort)
	return r.transport.Dial(context.Background(), address, tlsConfig(r.key, anyKey), quicConfig(false))
}

// say opens a connection, and writes some bytes to its control stream.
func (r rogue) say(data []byte) (*quic.Conn, *quic.Stream) {
	r.t.Helper()
	conn, err := r.dial()
	check(r.t, err)
	stream := must(conn.OpenStream())
	_, _ = stream.Write(data)
	return conn, stream
}

func helloBytes(greeting note) []byte {
	greeting.Kind = hello
	greeting.Games = []game{{Name: testProtocol.Game, Version: testProtocol.Version}}
	return appendNote(binary.BigEndian.AppendUint16(nil, handshakeVersion), greeting)
}

// enter gets in by the invite.
func (r rogue) enter() (*quic.Conn, *quic.Stream, link.Guest) {
	r.t.Helper()
	conn, stream := r.say(helloBytes(note{Name: "Mallory", Secret: inviteOf(r.host).Secret[:]}))
	_, err := expectNote(stream, welcome)
	check(r.t, err)
	return conn, stream, waitFor(r.t, "the rogue", r.host.Accept)
}

func checkConnEnds(t *testing.T, conn *quic.Conn, want link.Reason) {
	t.Helper()
	waitUntil(t, "the connection to end", func() bool { return conn.Context().Err() != nil })
	if cause := context.Cause(conn.Context()); reasonOf(cause) != want {
		t.Errorf("the connection ended with %v, not %q", cause, want)
	}
}

func udpAddress(text string) net.Addr { return net.UDPAddrFromAddrPort(netip.MustParseAddrPort(text)) }
