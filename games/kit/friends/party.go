package friends

import (
	"time"

	"voxelcade/games/kit/link"
)

// Party is a game of the player's own, to which they can invite friends. Its methods are called between ticks.
type Party interface {
	// Host returns nil until Open, and again after Shut.
	Host() link.Host
	// Open starts to let friends in from the local network. No socket is open before that.
	Open() error
	// Shut sends every guest away, and closes the socket.
	Shut()

	// Guests returns those who are in the game, and then those who have been.
	Guests() []Guest
	Kick(key link.Key)
	Ban(key link.Key) error
}

// Guest is one who is or has been in a party.
type Guest struct {
	link.KnownGuest
	Present, Visitor bool
	Ping             time.Duration
}

// Moderator is a party in a world that guests can change.
type Moderator interface {
	// SetVisitor says whether a guest is one who changes nothing.
	SetVisitor(key link.Key, visitor bool) error
	// Undo starts to put back what a guest has built or broken in some hours of the world's play.
	// The work is spread over ticks, and only one undo runs at a time.
	Undo(key link.Key, hours float64) error
	// Undone returns how many blocks the latest undo has put back so far, and whether it has finished.
	Undone() (blocks int, finished bool)
}
