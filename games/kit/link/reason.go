package link

import "voxelcade/games/kit/message"

// Reason is why a connection ended or was refused. Its number goes over the network, so new ones are added at the end.
type Reason uint8

// The reasons.
const (
	// Lost says that the network stopped carrying packets.
	Lost Reason = iota
	// Left says that the guest chose to go, and HostLeft that the host ended the game.
	Left
	HostLeft
	// Stopping says that a dedicated server is shutting down, and may be back.
	Stopping
	Kicked
	Banned
	// Declined says that the host did not answer yes.
	Declined
	Full
	// OldInvite says that the invite is not the host's current one.
	OldInvite
	// Replaced says that the same player has connected again, and SamePlayer that the host is that player.
	Replaced
	SamePlayer
	GuestMustUpdate
	HostMustUpdate
	// These four say what the peer that was dropped did wrong.
	TooFast
	TooLarge
	Stalled
	Nonsense
	// Unplayable says that the host could not bring the guest into the game.
	Unplayable
	// Busy says that too many are at the host's door, or are connected from one address.
	Busy
	Reasons
)

var reasons = [Reasons]struct{ key, english string }{
	Lost:            {"lost", "the connection was lost"},
	Left:            {"left", "the guest left"},
	HostLeft:        {"host-left", "the host ended the game"},
	Stopping:        {"stopping", "the server is stopping"},
	Kicked:          {"kicked", "removed by the host"},
	Banned:          {"banned", "banned by the host"},
	Declined:        {"declined", "the host did not say yes"},
	Full:            {"full", "the game is full"},
	OldInvite:       {"old-invite", "the invite has been renewed; ask the host for the new one"},
	Replaced:        {"replaced", "the same player joined from elsewhere"},
	SamePlayer:      {"same-player", "the host is the same player; each player needs a data folder of their own"},
	GuestMustUpdate: {"guest-must-update", "the host has a newer Voxelcade, so the guest must update"},
	HostMustUpdate:  {"host-must-update", "the host has an older Voxelcade, so the host must update"},
	TooFast:         {"too-fast", "too much was sent too fast"},
	TooLarge:        {"too-large", "a message was too large"},
	Stalled:         {"stalled", "one side stopped answering"},
	Nonsense:        {"nonsense", "a message made no sense"},
	Unplayable:      {"unplayable", "the host could not bring the guest into the game"},
	Busy:            {"busy", "too many are trying to join; try again in a minute"},
}

// Error words the reason for a log or a terminal.
func (r Reason) Error() string { return reasons[r].english }

// Message words the reason for a player.
func (r Reason) Message() message.Message { return message.New("link.reason." + reasons[r].key) }

// Resumable reports whether a guest who was in the game tries to get back in.
func (r Reason) Resumable() bool { return r == Lost || r == Stopping || r == Stalled }
