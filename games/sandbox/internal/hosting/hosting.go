// Package hosting lets guests into a world of Wilds. It joins a link.Host, which decides who may come in,
// to a server.Server, which plays with them. A game in the window and a dedicated server use it alike.
//
// It reads no clock and starts no goroutine, so a journal of what the link delivered replays it.
package hosting

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/link"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/server"
	"voxelcade/games/sandbox/internal/sim"
)

// Config is what hosting a world takes.
type Config struct {
	Network link.Network
	Server  *server.Server
	// Host is how guests are let in. Its Protocol is filled in.
	Host link.HostConfig
	// Log, unless it is nil, is told what happens, in plain lines. They hold names, chat and addresses, but no invite.
	Log func(line string)
	// KeysAreFingerprints is for replaying a journal that has each guest's Fingerprint in the place of their key.
	KeysAreFingerprints bool
}

// Party is the guests of one world. The goroutine that ticks the server owns it, and calls it between ticks.
type Party struct {
	config Config
	world  *sim.World
	host   link.Host

	// connected is in the order in which they came.
	connected []*guest
	// ownKey is the host's, once it has come in as a guest. The owner is then not a player of this process.
	ownKey *link.Key
	// visitors spares reading the records of those who are away each time that they are listed.
	visitors map[link.Key]bool
	// lastNames is those of the guests who were last seen under another name than they came with.
	lastNames map[link.Key]string
	// undoing describes the guest whose deeds are being undone, until the outcome has been logged.
	undoing string
}

var (
	_ friends.Party     = (*Party)(nil)
	_ friends.Moderator = (*Party)(nil)
)

// guest is one who has been brought into the world.
type guest struct {
	link.Guest
	id      sim.PlayerID
	renames int
}

// New returns a party that is not open yet.
func New(config Config) *Party {
	config.Host.Protocol = protocol.Link
	return &Party{config: config, world: config.Server.World, visitors: map[link.Key]bool{}, lastNames: map[link.Key]string{}}
}

// Fingerprint returns all that a world keeps of a guest's key.
func Fingerprint(key link.Key) link.Key { return sha256.Sum256(key[:]) }

func (p *Party) fingerprint(key link.Key) sim.Fingerprint {
	if p.config.KeysAreFingerprints {
		return sim.Fingerprint(key)
	}
	return sim.Fingerprint(Fingerprint(key))
}

// Host returns nil while the party is not open.
func (p *Party) Host() link.Host { return p.host }

// Open starts to let guests in, unless they are being let in already.
func (p *Party) Open() error {
	if p.host != nil {
		return nil
	}
	host, err := p.config.Network.Host(p.config.Host)
	if err != nil {
		return err
	}
	p.host = host
	return nil
}

// Shut ends the game for every guest, and closes the socket. Their players leave the world in its next tick.
func (p *Party) Shut() { p.Close(link.HostLeft) }

// Close is Shut, with the reason that the guests are given.
func (p *Party) Close(why link.Reason) {
	if p.host == nil {
		return
	}
	p.host.Close(why)
	// The world's file may be closed next, with no further tick.
	p.config.Server.AwaitAnswers()
	p.logNotices()
	p.host = nil
	for _, g := range p.connected {
		p.logf("%s left: %v", g, why)
	}
	p.connected = nil
}

// Admit brings those whom the host has let in into the world. It is called before each tick, and as often during a pause.
func (p *Party) Admit() {
	if p.host == nil {
		return
	}
	p.logNotices()
	for {
		arrived, ok := p.host.Accept()
		if !ok {
			return
		}
		p.admit(arrived)
	}
}

func (p *Party) admit(arrived link.Guest) {
	who := Describe(arrived.Name, arrived.Key)
	g := &guest{Guest: arrived, id: sim.Owner}
	switch {
	case !arrived.IsHost:
		g.id = p.world.Enrol(p.fingerprint(arrived.Key))
	case p.ownKey == nil && p.world.Player(sim.Owner) != nil:
		arrived.Peer.Close(link.SamePlayer)
		p.logf("%s was refused: %v", who, link.SamePlayer)
		return
	default:
		p.ownKey = &arrived.Key
	}

	wasConnected := p.find(arrived.Key) != nil
	if err := p.config.Server.AcceptPeer(arrived.Peer, g.id, arrived.Name); err != nil {
		arrived.Peer.Close(link.Unplayable)
		p.logf("%s could not be brought into the world: %v", who, err)
		return
	}
	p.connected = slices.DeleteFunc(p.connected, func(other *guest) bool { return other.id == g.id })
	p.connected = append(p.connected, g)
	delete(p.lastNames, g.Key)
	if wasConnected {
		p.logf("%s connected again", who)
	} else {
		p.logf("%s joined", who)
	}
}

// Busy reports whether the world must go on ticking even in a pause: a guest is in it, or an undo is under way.
func (p *Party) Busy() bool {
	_, undoFinished := p.world.Undone()
	isGuest := func(player *sim.Player) bool { return player.ID != sim.Owner || p.ownKey != nil }
	return !undoFinished || len(p.connected) > 0 || slices.ContainsFunc(p.world.Players, isGuest)
}

// find returns the guest who is connected with a key, or nil.
func (p *Party) find(key link.Key) *guest {
	for _, g := range p.connected {
		if g.Key == key {
			return g
		}
	}
	return nil
}

func (p *Party) logf(format string, args ...any) {
	if p.config.Log != nil {
		p.config.Log(fmt.Sprintf(format, args...))
	}
}
