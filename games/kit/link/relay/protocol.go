// Package relay is the go-between of hosts and guests who cannot find or reach each other: the server, and both of its clients.
//
// Each client keeps a QUIC connection to the relay from the game's own socket. So the relay knows that socket's public address,
// QUIC has proved that the client is really there, and TLS has proved that a host holds its key. One stream takes the messages
// below. The game's own QUIC packets, which the relay cannot decrypt, travel in that connection's datagrams.
package relay

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"time"

	"github.com/fxamacker/cbor/v2"
	"github.com/quic-go/quic-go"

	"voxelcade/games/kit/link/invite"
)

// protocolName changes with any change to what follows.
const protocolName = "voxelcade-relay/1"

type kind uint8

const (
	// register opens a room, or changes its FriendCode. The room's name is the fingerprint of the connection's key.
	register kind = iota + 1
	registered
	// call asks for the room of a Host or a FriendCode.
	call
	// introduce tells a host and a guest each other's Address, and one Token.
	introduce
	kinds
)

type message struct {
	_          struct{} `cbor:",toarray"`
	Kind       kind
	Host       invite.Fingerprint
	FriendCode invite.FriendCode
	Address    [addressBytes]byte
	Token      punchToken
}

// maxCodeBytes is the length of the longest friend code. The relay asks nothing else of its form.
const maxCodeBytes = 32

var errNonsense = errors.New("a message made no sense")

// writeMessage writes a byte of length and then the message, which therefore never takes more than 255 bytes.
func writeMessage(w io.Writer, m message) error {
	if len(m.FriendCode) > maxCodeBytes {
		return errNonsense
	}
	body, err := cbor.Marshal(m)
	if err != nil {
		return err
	}
	_, err = w.Write(append([]byte{byte(len(body))}, body...))
	return err
}

func readMessage(r io.Reader) (message, error) {
	var length [1]byte
	if _, err := io.ReadFull(r, length[:]); err != nil {
		return message{}, err
	}
	body := make([]byte, length[0])
	if _, err := io.ReadFull(r, body); err != nil {
		return message{}, err
	}
	var m message
	if err := cbor.Unmarshal(body, &m); err != nil {
		return message{}, fmt.Errorf("%w: %w", errNonsense, err)
	}
	if m.Kind < register || m.Kind >= kinds || len(m.FriendCode) > maxCodeBytes {
		return message{}, errNonsense
	}
	return m, nil
}

// addressBytes is the size of an address of either kind with its port. Between a host and the relay, each datagram starts
// with the guest's. It only picks one of the room's guests: the relay never sends to an address that a client names.
const addressBytes = 18

func packAddress(address netip.AddrPort) (packed [addressBytes]byte) {
	ip := address.Addr().As16()
	copy(packed[:], ip[:])
	binary.BigEndian.PutUint16(packed[len(ip):], address.Port())
	return packed
}

func unpackAddress(packed [addressBytes]byte) netip.AddrPort {
	ip := netip.AddrFrom16([16]byte(packed[:]))
	return netip.AddrPortFrom(ip.Unmap(), binary.BigEndian.Uint16(packed[16:]))
}

func addressed(guest netip.AddrPort, packet []byte) []byte {
	header := packAddress(guest)
	return append(header[:], packet...)
}

func cutAddress(datagram []byte) (guest netip.AddrPort, packet []byte, ok bool) {
	if len(datagram) <= addressBytes {
		return netip.AddrPort{}, nil, false
	}
	return unpackAddress([addressBytes]byte(datagram)), datagram[addressBytes:], true
}

// addrPortOf returns an address as it would be after packing, or the zero one if it is not of UDP.
func addrPortOf(address net.Addr) netip.AddrPort {
	udp, ok := address.(*net.UDPAddr)
	if !ok {
		return netip.AddrPort{}
	}
	return unpackAddress(packAddress(udp.AddrPort()))
}

// A connection closes with one of these.
const (
	closedNormally quic.ApplicationErrorCode = iota
	closedNotFound
	closedBusy
	closedNonsense
	closedReplaced
)

const (
	// keepAlive is well within the 30 seconds for which the least patient routers keep a UDP mapping.
	keepAlive = 5 * time.Second
	// idleTimeout is how long it takes to notice that the other end has been killed.
	idleTimeout = 15 * time.Second
	// answerTimeout is how long the other end has for a handshake, or to send or take a message.
	answerTimeout = 5 * time.Second
	// packetBytes leaves room in a datagram for an address and the 1,200 bytes that a QUIC packet needs.
	packetBytes = 1280
	// streamWindowBytes is the most that is buffered of messages that have not been read.
	streamWindowBytes = 16 << 10
)

// quicConfig lets the other end open some streams, or none if the number is negative.
func quicConfig(incomingStreams int64) *quic.Config {
	return &quic.Config{
		HandshakeIdleTimeout:           answerTimeout,
		MaxIdleTimeout:                 idleTimeout,
		KeepAlivePeriod:                keepAlive,
		InitialPacketSize:              packetBytes,
		DisablePathMTUDiscovery:        true,
		EnableDatagrams:                true,
		MaxIncomingStreams:             incomingStreams,
		MaxIncomingUniStreams:          -1,
		InitialStreamReceiveWindow:     streamWindowBytes,
		MaxStreamReceiveWindow:         streamWindowBytes,
		InitialConnectionReceiveWindow: streamWindowBytes,
		MaxConnectionReceiveWindow:     streamWindowBytes,
	}
}
