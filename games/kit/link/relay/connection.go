package relay

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"sync"
	"sync/atomic"
	"time"

	"github.com/quic-go/quic-go"
)

// These are how many datagrams may wait to be sent. A host's connection carries those of all its guests.
const (
	guestQueueLength = 64
	hostQueueLength  = 256
)

// connection is either end of a connection to a relay. One goroutine reads its messages, and any may send.
type connection struct {
	*quic.Conn
	stream    *quic.Stream
	writing   sync.Mutex
	datagrams chan []byte
	// lastQueued is when the last datagram was, in Unix nanoseconds.
	lastQueued atomic.Int64
}

func newConnection(conn *quic.Conn, stream *quic.Stream, queueLength int) *connection {
	c := &connection{Conn: conn, stream: stream, datagrams: make(chan []byte, queueLength)}
	go c.sendDatagrams()
	return c
}

func (c *connection) send(m message) error {
	c.writing.Lock()
	defer c.writing.Unlock()
	_ = c.stream.SetWriteDeadline(time.Now().Add(answerTimeout))
	return writeMessage(c.stream, m)
}

// queueDatagram never waits, so one slow receiver holds up nobody else. It drops what there is no room for, as a router does.
func (c *connection) queueDatagram(datagram []byte) {
	select {
	case c.datagrams <- datagram:
		c.lastQueued.Store(time.Now().UnixNano())
	default:
	}
}

func (c *connection) sendDatagrams() {
	for {
		select {
		case datagram := <-c.datagrams:
			// One that is too large is lost, as on any path.
			_ = c.SendDatagram(datagram)
		case <-c.Context().Done():
			return
		}
	}
}

// receiveDatagrams hands over each datagram until the connection closes.
func (c *connection) receiveDatagrams(take func(datagram []byte)) {
	for {
		datagram, err := c.ReceiveDatagram(c.Context())
		if err != nil {
			return
		}
		take(datagram)
	}
}

func (c *connection) close(why quic.ApplicationErrorCode) { _ = c.CloseWithError(why, "") }

// drainTime is how long a client's last datagrams have to leave. QUIC does not say when they have, and drops them on closing.
const drainTime = 50 * time.Millisecond

// hangUp closes a client's connection. If it has just carried anything, it first lets that out: it may be the game's goodbye.
func (c *connection) hangUp() {
	sinceLast := time.Since(time.Unix(0, c.lastQueued.Load()))
	if sinceLast < drainTime {
		time.Sleep(drainTime)
	}
	c.close(closedNormally)
}

// selfSigned wraps a key for TLS. Nobody reads anything of the certificate but the key.
func selfSigned(key ed25519.PrivateKey) (tls.Certificate, error) {
	var blank x509.Certificate
	der, err := x509.CreateCertificate(rand.Reader, &blank, &blank, key.Public(), key)
	return tls.Certificate{Certificate: [][]byte{der}, PrivateKey: key}, err
}
