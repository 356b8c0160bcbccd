package online

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"io"
	"sync"
	"time"

	"github.com/fxamacker/cbor/v2"
	"github.com/quic-go/quic-go"

	"voxelcade/games/kit/link"
)

// The guest opens the control stream, and writes handshakeVersion in two bytes. Then the two ends exchange notes:
//
//	guest: hello, with the invite's secret, or with the friend code and the hash of a nonce
//	host:  challenge, with its own nonce    (only for a friend code)
//	guest: reveal, with its nonce           (both now show the words, until the host answers)
//	host:  welcome, or goodbye with a reason
//
// Three things hold for every version, so that any two can say who must update: applicationProtocol, those two bytes,
// and that a host closes the connection with a link.Reason as its error code.
const (
	handshakeVersion = 1
	// handshakeTime is how long each end waits for the other, from the end of TLS until the guest is in or has asked.
	handshakeTime = 10 * time.Second
	maxNoteBytes  = 2048
	nonceBytes    = 32
	maxGames      = 32
	// These two bound a title as another machine gives it.
	maxTitleLength = 60
	maxTitleBytes  = 240
)

type noteKind uint8

const (
	hello noteKind = iota + 1
	challenge
	reveal
	welcome
	// newInvite tells a guest who is in that the secret or the addresses have changed.
	newInvite
	// heartbeat is large enough for a restarted host to answer with a stateless reset, which QUIC's own ping is not.
	heartbeat
	goodbye
)

// note is one message of the control stream. Its kind says which other fields it uses.
type note struct {
	Kind       noteKind    `cbor:"1,keyasint"`
	Name       string      `cbor:"2,keyasint,omitempty"`
	Games      []game      `cbor:"3,keyasint,omitempty"`
	Secret     []byte      `cbor:"4,keyasint,omitempty"`
	FriendCode string      `cbor:"5,keyasint,omitempty"`
	Commitment []byte      `cbor:"6,keyasint,omitempty"`
	Nonce      []byte      `cbor:"7,keyasint,omitempty"`
	Game       string      `cbor:"8,keyasint,omitempty"`
	Title      string      `cbor:"9,keyasint,omitempty"`
	Invite     string      `cbor:"10,keyasint,omitempty"`
	Reason     link.Reason `cbor:"11,keyasint,omitempty"`
	Padding    []byte      `cbor:"12,keyasint,omitempty"`
}

// game is one that a guest can play.
type game struct {
	Name    string `cbor:"1,keyasint"`
	Version int    `cbor:"2,keyasint"`
}

var noteDecoder = must(cbor.DecOptions{
	MaxNestedLevels:  4,
	MaxArrayElements: maxGames,
	MaxMapPairs:      16,
	DupMapKey:        cbor.DupMapKeyEnforcedAPF,
	IndefLength:      cbor.IndefLengthForbidden,
	TagsMd:           cbor.TagsForbidden,
}.DecMode())

// appendNote writes a note after its length in two bytes.
func appendNote(data []byte, n note) []byte {
	encoded := must(cbor.Marshal(n))
	return append(binary.BigEndian.AppendUint16(data, uint16(len(encoded))), encoded...)
}

func readUint16(from io.Reader) (uint16, error) {
	var data [2]byte
	_, err := io.ReadFull(from, data[:])
	return binary.BigEndian.Uint16(data[:]), err
}

// readNote returns a note whose texts can be shown and whose reason exists.
func readNote(from io.Reader) (note, error) {
	size, err := readUint16(from)
	if err != nil {
		return note{}, err
	}
	if size > maxNoteBytes {
		return note{}, link.TooLarge
	}
	encoded := make([]byte, size)
	if _, err := io.ReadFull(from, encoded); err != nil {
		return note{}, err
	}
	var n note
	if noteDecoder.Unmarshal(encoded, &n) != nil || n.Reason >= link.Reasons {
		return note{}, link.Nonsense
	}
	n.Name = link.CleanName(n.Name)
	n.Title = cleanTitle(n.Title)
	return n, nil
}

func cleanTitle(title string) string { return link.CleanLine(title, maxTitleLength, maxTitleBytes) }

// expectNote reads a note of one kind. A goodbye comes back as its reason.
func expectNote(from io.Reader, kind noteKind) (note, error) {
	n, err := readNote(from)
	switch {
	case err != nil:
		return note{}, err
	case n.Kind == goodbye:
		return note{}, n.Reason
	case n.Kind != kind, (kind == challenge || kind == reveal) && len(n.Nonce) != nonceBytes:
		return note{}, link.Nonsense
	default:
		return n, nil
	}
}

// readHello reads all that a guest sends before the host has said anything.
func readHello(from io.Reader) (note, error) {
	version, err := readUint16(from)
	if err != nil {
		return note{}, err
	}
	if err := compareVersions(int(version), handshakeVersion); err != nil {
		return note{}, err
	}
	return expectNote(from, hello)
}

func compareVersions(guest, host int) error {
	switch {
	case guest < host:
		return link.GuestMustUpdate
	case guest > host:
		return link.HostMustUpdate
	default:
		return nil
	}
}

func newNonce() []byte {
	nonce := make([]byte, nonceBytes)
	rand.Read(nonce)
	return nonce
}

func commitmentTo(nonce []byte) []byte {
	sum := sha256.Sum256(nonce)
	return sum[:]
}

// control is a connection's control stream.
type control struct {
	*quic.Stream
	mu sync.Mutex
}

// send never waits. It loses the note only if the connection has closed, or the other end has long stopped reading.
func (c *control) send(n note) {
	c.mu.Lock()
	defer c.mu.Unlock()
	_ = c.TryWriteAll(appendNote(nil, n))
}

func closeWith(conn *quic.Conn, why link.Reason) {
	_ = conn.CloseWithError(quic.ApplicationErrorCode(why), "")
}

// reasonOf says what an error of a connection or of one of its streams means for the game.
func reasonOf(err error) link.Reason {
	if reason, ok := errors.AsType[link.Reason](err); ok {
		return reason
	}
	if closed, ok := errors.AsType[*quic.ApplicationError](err); ok {
		if closed.ErrorCode >= quic.ApplicationErrorCode(link.Reasons) {
			return link.Nonsense
		}
		return link.Reason(closed.ErrorCode)
	}
	if broken, ok := errors.AsType[*quic.TransportError](err); ok {
		switch broken.ErrorCode {
		case quic.ConnectionRefused:
			return link.Busy
		case quic.StreamLimitError, quic.StreamStateError, quic.FlowControlError, quic.FrameEncodingError, quic.ProtocolViolation:
			return link.Nonsense
		}
	}
	_, wasReset := errors.AsType[*quic.StreamError](err)
	if wasReset || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return link.Nonsense
	}
	return link.Lost
}
