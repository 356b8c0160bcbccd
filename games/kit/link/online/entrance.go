package online

import (
	"context"
	"net"
	"sync"

	"github.com/quic-go/quic-go"
	"golang.org/x/net/ipv4"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/route"
)

// entrance is a host's QUIC listener on its own socket, or on the packets that a relay carries.
type entrance struct {
	transport *quic.Transport
	listener  *quic.Listener
	// closed ends with the reason that those who came in here are given.
	closed    context.Context
	setClosed context.CancelCauseFunc
	// attendants counts the goroutine that accepts, and one for each connection until it has ended.
	attendants sync.WaitGroup
}

// openEntrance starts to attend to whoever knocks. Its name tells it from the host's others, and is the same in every run.
func (h *host) openEntrance(socket net.PacketConn, name string) (*entrance, error) {
	// With the same key after a restart, the host can tell its old guests at once that their connections are gone.
	resetKey := quic.StatelessResetKey(derive(h.key, "stateless reset at "+name))
	e := &entrance{transport: route.NewTransport(socket)}
	e.transport.StatelessResetKey = &resetKey
	e.transport.VerifySourceAddress = h.crowd.doubts
	e.transport.ConnContext = h.crowd.enter

	var err error
	e.listener, err = e.transport.Listen(tlsConfig(h.key, anyKey), quicConfig(true))
	if err != nil {
		e.transport.Close()
		return nil, err
	}
	e.closed, e.setClosed = context.WithCancelCause(h.closed)
	e.attendants.Go(func() {
		for {
			conn, err := e.listener.Accept(context.Background())
			if err != nil {
				return
			}
			e.attendants.Go(func() { h.attend(e.closed, conn) })
		}
	})
	return e, nil
}

// shut sends away all who came in here, and waits a moment for them to hear why. It leaves the transport open.
func (e *entrance) shut(why link.Reason) {
	e.setClosed(why)
	e.listener.Close()
	e.attendants.Wait()
}

// guardSocket returns a socket that never sees the packets of those who are not answered, so that QUIC cannot reply to them.
func guardSocket(socket net.PacketConn, answers func(net.Addr) bool) net.PacketConn {
	guarded := guardedSocket{PacketConn: socket, answers: answers}
	if udp, ok := socket.(*net.UDPConn); ok {
		return &guardedUDP{UDPConn: udp, guarded: guarded, batches: ipv4.NewPacketConn(udp)}
	}
	return guarded
}

type guardedSocket struct {
	net.PacketConn
	answers func(net.Addr) bool
}

func (g guardedSocket) ReadFrom(buffer []byte) (int, net.Addr, error) {
	for {
		size, from, err := g.PacketConn.ReadFrom(buffer)
		if err != nil || g.answers(from) {
			return size, from, err
		}
	}
}

// guardedUDP keeps what quic-go can do with a real socket: read in batches, and reply from the address that was dialled.
// These two methods are all that it reads with.
type guardedUDP struct {
	*net.UDPConn
	guarded guardedSocket
	batches *ipv4.PacketConn
}

func (g *guardedUDP) ReadFrom(buffer []byte) (int, net.Addr, error) {
	return g.guarded.ReadFrom(buffer)
}

func (g *guardedUDP) ReadBatch(packets []ipv4.Message, flags int) (int, error) {
	count, err := g.batches.ReadBatch(packets, flags)
	for i := range max(count, 0) {
		if !g.guarded.answers(packets[i].Addr) {
			packets[i].N = 0
		}
	}
	return count, err
}
