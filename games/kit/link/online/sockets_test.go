package online

import (
	"bytes"
	"log"
	"net"
	"net/netip"
	"os"
	"sync"
	"testing"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/route"
)

// The tests here use real sockets, on loopback.

// tap keeps all that a socket sends and receives.
type tap struct {
	net.PacketConn
	mu      *sync.Mutex
	capture *[]byte
}

func (t tap) keep(packet []byte) {
	t.mu.Lock()
	defer t.mu.Unlock()
	*t.capture = append(*t.capture, packet...)
}

func (t tap) WriteTo(packet []byte, to net.Addr) (int, error) {
	t.keep(packet)
	return t.PacketConn.WriteTo(packet, to)
}

func (t tap) ReadFrom(buffer []byte) (int, net.Addr, error) {
	size, from, err := t.PacketConn.ReadFrom(buffer)
	t.keep(buffer[:size])
	return size, from, err
}

func onFreePort(c *link.HostConfig) { c.Listen = ":0" }

func TestACaptureShowsNothingOfThePlayersAndNothingIsPrinted(t *testing.T) {
	var printed bytes.Buffer
	log.SetOutput(&printed)
	defer log.SetOutput(os.Stderr)
	var capture []byte
	var mu sync.Mutex
	bob := newPlayer(t, "Bartholomew", Config{Wrap: func(socket net.PacketConn) net.PacketConn { return tap{socket, &mu, &capture} }})
	h := newPlayer(t, "Ada", Config{Folder: t.TempDir()}).host(onFreePort)
	bob.enter(h).checkPlaying()
	bob.Close()
	h.Close(link.HostLeft)

	key := bob.publicKey()
	for _, private := range []string{"Bartholomew", "Ada's world", "secret plan", "wilds", string(inviteOf(h).Secret[:]), string(key[:])} {
		if bytes.Contains(capture, []byte(private)) {
			t.Errorf("the capture shows %q", private)
		}
	}
	if len(capture) < 2*packetBytes || printed.Len() > 0 {
		t.Errorf("%d bytes were captured, and %q printed", len(capture), &printed)
	}
}

func TestATestCannotLeaveLoopback(t *testing.T) {
	ada := newPlayer(t, "Ada", Config{})
	h := ada.host(onFreePort, func(c *link.HostConfig) { c.Reach = link.Internet })
	machine := ada.config.Machine
	if !inviteOf(h).LoopbackOnly() || machine.Discovery != nil || machine.Router != nil || machine.Relays != nil {
		t.Errorf("the invite is %+v, and the machine %+v", inviteOf(h), machine)
	}
}

// quic-go reads a real socket in another way than a made-up one, so the guard is tried on one too.
func TestAGuardedSocketHidesPacketsFromQUIC(t *testing.T) {
	open := func() net.PacketConn {
		socket := must(listenUDP(netip.AddrPortFrom(ipv4Loopback, 0)))
		t.Cleanup(func() { socket.Close() })
		return socket
	}
	inner, stranger, friend := open(), open(), open()
	isFriend := func(from net.Addr) bool { return addrPortOf(from) == addrPortOf(friend.LocalAddr()) }
	transport := route.NewTransport(guardSocket(inner, isFriend))
	defer transport.Close()
	heard := make(chan net.Addr, 1)
	go func() {
		_, from, _ := transport.ReadNonQUICPacket(t.Context(), make([]byte, 10))
		heard <- from
	}()
	waitUntil(t, "a packet", func() bool {
		must(stranger.WriteTo([]byte{0}, inner.LocalAddr()))
		must(stranger.WriteTo([]byte{0}, inner.LocalAddr()))
		must(friend.WriteTo([]byte{0}, inner.LocalAddr()))
		return len(heard) > 0
	})
	if from := <-heard; addrPortOf(from) != addrPortOf(friend.LocalAddr()) {
		t.Errorf("a packet from %v got through", from)
	}
}
