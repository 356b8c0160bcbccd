package hosting

import (
	"cmp"
	"errors"
	"slices"

	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/link"
	"voxelcade/games/sandbox/internal/sim"
)

var (
	errNotOpen = errors.New("the game is not open to guests")
	errOwnKey  = errors.New("that player is the host")
)

// Guests returns those who are in the game, in the order in which they came, and then the rest of the guest book.
func (p *Party) Guests() []friends.Guest {
	if p.host == nil {
		return nil
	}
	var guests []friends.Guest
	for _, g := range p.connected {
		known := link.KnownGuest{Key: g.Key, Name: g.Name}
		guests = append(guests, friends.Guest{KnownGuest: known, Present: true, Ping: g.Peer.RoundTrip()})
	}
	present := len(guests)
	for _, known := range p.host.GuestBook() {
		i := slices.IndexFunc(guests[:present], func(g friends.Guest) bool { return g.Key == known.Key })
		if i < 0 {
			known.Name = cmp.Or(p.lastNames[known.Key], known.Name)
			guests = append(guests, friends.Guest{KnownGuest: known})
			continue
		}
		guests[i].LastSeen = known.LastSeen
		guests[i].Banned = known.Banned
	}
	for i := range guests {
		guests[i].Visitor = p.isVisitor(guests[i].Key)
	}
	return guests
}

func (p *Party) isVisitor(key link.Key) bool {
	visitor, known := p.visitors[key]
	if !known {
		id, enrolled := p.world.GuestID(p.fingerprint(key))
		visitor = enrolled && p.world.IsVisitor(id)
		p.visitors[key] = visitor
	}
	return visitor
}

// Kick sends a guest away, if they are in the game. Their invite still works.
func (p *Party) Kick(key link.Key) {
	if g := p.find(key); g != nil {
		g.Peer.Close(link.Kicked)
	}
}

// Ban sends a guest away and keeps them out.
func (p *Party) Ban(key link.Key) error {
	if p.host == nil {
		return errNotOpen
	}
	if p.isOwnKey(key) {
		return errOwnKey
	}
	return p.host.Ban(key)
}

func (p *Party) isOwnKey(key link.Key) bool { return p.ownKey != nil && *p.ownKey == key }

// guestID returns the player that a key stands for, unless that is the owner.
func (p *Party) guestID(key link.Key) (sim.PlayerID, error) {
	if p.isOwnKey(key) {
		return sim.Nobody, errOwnKey
	}
	return p.world.Enrol(p.fingerprint(key)), nil
}

// SetVisitor says whether a guest, in the game or not, is one who changes nothing.
func (p *Party) SetVisitor(key link.Key, visitor bool) error {
	id, err := p.guestID(key)
	if err != nil {
		return err
	}
	if err := p.world.SetVisitor(id, visitor); err != nil {
		return err
	}
	p.visitors[key] = visitor
	if visitor {
		p.logf("%s is now a visitor", p.describeKey(key))
	} else {
		p.logf("%s is now a member", p.describeKey(key))
	}
	return nil
}

// Undo starts to put back what a guest has built or broken in some hours of the world's play.
func (p *Party) Undo(key link.Key, hours float64) error {
	id, err := p.guestID(key)
	if err != nil {
		return err
	}
	if err := p.world.StartUndo(id, hours); err != nil {
		return err
	}
	p.undoing = p.describeKey(key)
	p.logf("undoing what %s built or broke in the last %g h of play", p.undoing, hours)
	p.logUndo()
	return nil
}

// Undone returns how many blocks the latest undo has put back so far, and whether it has finished.
func (p *Party) Undone() (blocks int, finished bool) {
	outcome, finished := p.world.Undone()
	return outcome.Blocks, finished
}
