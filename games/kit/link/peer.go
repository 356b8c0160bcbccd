package link

import "time"

// Lane is one way of carrying bytes to a peer. What waits in one lane never holds up another.
type Lane uint8

// The lanes. Lanes is how many there are.
const (
	// Ordered carries frames whole, in order and once.
	Ordered Lane = iota
	// Bulk does the same for what is large and can wait.
	Bulk
	// Unreliable carries datagrams, which may be lost or may overtake each other.
	Unreliable
	Lanes
)

// MaxDatagram is the most bytes of one frame in the Unreliable lane. It fits a packet on any path.
const MaxDatagram = 1100

// Peer is one end of a connection between a host and a guest. No method waits, and any goroutine may call them.
type Peer interface {
	// Send queues a frame, which belongs to the peer from then on. It fails once the connection has closed.
	Send(lane Lane, frame []byte) error
	// Receive returns a lane's next frame, if one has come. Those that came before the connection closed can still be received.
	Receive(lane Lane) (frame []byte, ok bool)
	// Unsent returns how many bytes wait in a lane for the network to take them.
	Unsent(lane Lane) int

	// RoundTrip and Traffic are for showing to people. They depend on the clock, so no rule may read them.
	RoundTrip() time.Duration
	Traffic() Traffic

	// Err returns nil while the connection is open, and then an error that wraps a Reason.
	Err() error
	// Close ends the connection, and tells the other end why.
	Close(why Reason)
}

// Traffic counts the bytes of a connection's packets, its handshake included.
type Traffic struct{ Sent, Received uint64 }

// Limits is what one end accepts from the other. A peer that passes one is dropped.
type Limits struct {
	// FrameBytes is the size of the largest frame.
	FrameBytes int
	// These two count every lane together, and allow a burst of several seconds' worth.
	BytesPerSecond, FramesPerSecond int
}

// Protocol says which game is played over a link, and what each end of it may send.
type Protocol struct {
	// Game is the name of the scene.
	Game string
	// Version rises with every change to the game's messages. Only equal versions play together.
	Version             int
	FromGuest, FromHost Limits
}
