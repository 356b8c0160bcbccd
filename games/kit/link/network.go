package link

import (
	"crypto/ed25519"
	"encoding/hex"
	"time"

	"voxelcade/games/kit/message"
)

// Network is how a game reaches other machines. It opens no socket until it is asked to host, join or browse.
// No method of it, or of what it returns, waits for the network.
type Network interface {
	// Host starts to let guests in.
	Host(config HostConfig) (Host, error)
	// Join starts to look for a host by an invite or a friend code, however it was pasted or typed.
	// It fails at once, with a *Failure, if the text is neither.
	Join(code string, config JoinConfig) (Visit, error)
	// Browse starts to list the games on the local network.
	Browse() Browser

	// Servers returns the games that this player has been in, the latest first.
	Servers() ([]Server, error)
	Forget(server Server) error
}

// Key is a player's public key, which is all that identifies them.
type Key [ed25519.PublicKeySize]byte

// String returns the start of the key, which is enough to tell two players of one name apart.
func (k Key) String() string { return hex.EncodeToString(k[:4]) }

// HostConfig is what hosting takes.
type HostConfig struct {
	Protocol Protocol
	// Title is what guests see the game as, such as a world's name.
	Title string
	// GuestBook names the record in the data folder of the invite, the guests and the bans, which lasts from one run to
	// the next. With none, they last until Close.
	GuestBook string
	// Listen is an address, or empty for the usual port on every interface.
	// On a loopback address nothing is announced, no port is mapped, and the invite holds only that address.
	Listen string
	// Relay is the address of a relay, or empty.
	Relay     string
	Reach     Reach
	MaxGuests int

	// PublicAddress is a host name or an address, with a port or without, that leads here from the internet. The invite holds it.
	PublicAddress string
	// NoPortMapping leaves the router alone even at Internet. So does a PublicAddress, or a public IPv4 address on an interface.
	NoPortMapping bool
}

// Reach is how far away guests may be.
type Reach uint8

// Only a host that chooses Internet has a router's port mapped, or registers with a relay.
const (
	LocalNetwork Reach = iota
	Internet
)

// Host lets guests in. Any goroutine may use it.
type Host interface {
	Status() HostStatus
	SetReach(reach Reach, relay string)

	// Accept returns the next guest who has been let in. If their key was connected already, that connection is closed.
	Accept() (Guest, bool)
	// Requests returns those who have come by the friend code, and wait for an Answer.
	Requests() []Request
	Answer(key Key, letIn bool) error

	// Renew makes a new invite and friend code. Only the guests who are connected now are given them.
	Renew() error
	// Ban drops a guest and keeps their key out. It also makes a new invite, since they hold the old one,
	// but every other guest who has been let in can still come back.
	Ban(key Key) error
	Unban(key Key) error
	// GuestBook returns everybody who has been let in or banned, the latest first.
	GuestBook() []KnownGuest

	// TakeNotices returns, for a log, what has happened at the door since the last call. None holds a secret.
	TakeNotices() []string
	// Close drops every guest, and removes any port mapping. It may wait a moment for that.
	Close(why Reason)
}

// HostStatus is how a host can be reached. It changes as routes are found.
type HostStatus struct {
	// Invite lets its holder in without asking. FriendCode is short enough to read aloud, and only asks.
	Invite, FriendCode string
	// Address is the one that is listened on.
	Address string
	Reach   Reach
	// Settled says that no route is still being set up, so the invite is complete.
	Settled bool
	// Public says that the Direct route leads here from the internet, and Loopback that nothing does but from this machine.
	Public, Loopback bool
	Routes           []RouteStatus
}

// Route is one way from a guest to a host.
type Route uint8

// The routes.
const (
	// Direct is an address of the host's own: loopback, the local network or a public one.
	Direct Route = iota
	// Discovered is an address at which the local network announces the host.
	Discovered
	IPv6
	MappedPort
	Punched
	Relayed
	Routes
)

// RouteStatus is how one route stands.
type RouteStatus struct {
	Route Route
	State RouteState
}

// RouteState is how far a route has got.
type RouteState uint8

// The states of a route. One that is Unavailable was not tried, as when no relay is set.
const (
	Unavailable RouteState = iota
	Trying
	Working
	Failed
)

// Guest is somebody who has been let in.
type Guest struct {
	Peer Peer
	Key  Key
	// IsHost says that the key is the host's own, as when one data folder both serves and joins.
	IsHost bool
	// Name is what they call themselves, after CleanName.
	Name string
}

// Request is somebody who asks to be let in. They see the same Words, unless somebody stands between the two.
type Request struct {
	Key         Key
	Name, Words string
}

// KnownGuest is one line of a guest book.
type KnownGuest struct {
	Key      Key
	Name     string
	LastSeen time.Time
	Banned   bool
}

// JoinConfig is what joining takes.
type JoinConfig struct {
	Name string
	// Protocols are the games that this program can be a guest in.
	Protocols []Protocol
	// Relay is where a friend code is looked up besides the local network, or empty.
	Relay string
}

// Visit is a guest's stay with one host. It connects, and connects again whenever the connection drops.
// Any goroutine may use it.
type Visit interface {
	Status() VisitStatus
	// TakePeer returns each connection once: the first, and one for each time that the visit has resumed.
	TakePeer() (Peer, bool)
	// Close leaves, or stops trying.
	Close()
}

// VisitStatus is how far a visit has got.
type VisitStatus struct {
	Stage Stage
	// Game and Title are what the host plays. They are known from AwaitingYes on.
	Game, Title string
	// Words are for comparing with the host's, while AwaitingYes.
	Words  string
	Routes []RouteStatus
	// Failure says why the visit has Ended.
	Failure *Failure
}

// Stage is one step of a visit.
type Stage uint8

// The stages.
const (
	Searching Stage = iota
	AwaitingYes
	Connected
	Resuming
	Ended
)

// Failure is why a guest is not in a game, and what they can do about it.
type Failure struct {
	// Cause is in English, for a terminal. It wraps a Reason if the host gave one.
	Cause error
	// Lines say the same for a player in the window.
	Lines []message.Message
}

func (f *Failure) Error() string { return f.Cause.Error() }

func (f *Failure) Unwrap() error { return f.Cause }

// Browser lists the games that are announced on the local network, until it is closed.
type Browser interface {
	Games() []Server
	// Offline reports whether the machine is known to be on no network.
	Offline() bool
	Close()
}

// Server is a game that can be joined.
type Server struct {
	Game, Title string
	// Code is what Join takes: the invite of a game that was played in, or the friend code of one that is announced.
	Code string
	// LastPlayed is zero for one that is only announced.
	LastPlayed time.Time
}
