package sim

import (
	"errors"
	"slices"

	"voxelcade/games"
	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

// A visitor walks, looks and talks, and changes nothing. Creatures take no notice of them, since they cannot fight.
// The land harms them as it does anybody, and a pack that they have lost waits until they are a member again.

// doorAjarTicks is how long a door that a visitor has opened stays open once its doorway is clear.
const doorAjarTicks = 3 * games.TickRate

var errOwnerIsNoGuest = errors.New("that player owns the world")

// SetVisitor says whether a guest is one who changes nothing. They need not be in the world. It is called between ticks.
func (w *World) SetVisitor(id PlayerID, visitor bool) error {
	if id == Owner {
		return errOwnerIsNoGuest
	}
	p := w.Player(id)
	if p == nil {
		return w.changeAbsent(id, func(absent *Player) { absent.Visitor = visitor })
	}
	if p.Visitor == visitor {
		return nil
	}
	if !visitor {
		p.Visitor = false
		p.emit(Event{Kind: MessageShown, Messages: say("visitor.ended")})
		return nil
	}
	// Nothing that they have begun may be finished: a blow, a shot, a night's sleep or a visit to a chest.
	p.closeScreen()
	p.Hands = Hands{}
	p.TicksAsleep = 0
	p.Visitor = true
	p.emit(Event{Kind: MessageShown, Messages: say("visitor.begun")})
	return nil
}

// IsVisitor reports whether a player is a visitor. They need not be in the world.
func (w *World) IsVisitor(id PlayerID) bool {
	if p := w.Player(id); p != nil {
		return p.Visitor
	}
	absent := &Player{PlayerState: PlayerState{ID: id}, world: w}
	saved, err := absent.readSaved()
	return err == nil && saved != nil && saved.Visitor
}

// changeAbsent changes the record of a player who is not in the world. One who has none is given a newcomer's.
func (w *World) changeAbsent(id PlayerID, change func(*Player)) error {
	p := &Player{PlayerState: PlayerState{ID: id, Creative: w.Creative}, world: w}
	found, err := p.load()
	if err != nil {
		return err
	}
	if !found {
		p.begin(Arrival{})
	}
	change(p)
	p.save()
	return nil
}

// barredAsVisitor reports whether the player may change nothing. If they have just asked to, it tells them why not.
func (p *Player) barredAsVisitor(justAsked bool) bool {
	if p.Visitor && justAsked {
		p.refuse(message.New("refusal.visitor"))
	}
	return p.Visitor
}

// ajarDoor is a door that a visitor has opened, and that will shut by itself. Its keys must stay.
type ajarDoor struct {
	// At is its lower half.
	At    world.Pos `json:"at"`
	Ticks int       `json:"ticks"`
}

// visitorMayUse reports whether using a block leaves no lasting change. A door that they open shuts by itself.
func (w *World) visitorMayUse(at world.Pos) bool {
	switch w.terrain.RoleAt(at) {
	case content.Rune:
		return true
	case content.Door:
		return !w.isOpenDoor(at)
	}
	return false
}

// noteSwung has a door that a visitor has just opened shut by itself. After a member's swing it stays as it is.
func (p *Player) noteSwung(at world.Pos) {
	w := p.world
	lower := w.lowerHalf(at)
	w.ajarDoors = slices.DeleteFunc(w.ajarDoors, func(door ajarDoor) bool { return door.At == lower })
	if p.Visitor && !w.isForecast {
		w.ajarDoors = append(w.ajarDoors, ajarDoor{At: lower, Ticks: doorAjarTicks})
	}
}

func (w *World) lowerHalf(door world.Pos) world.Pos {
	if other, whole := w.otherHalf(door); whole && other.Y < door.Y {
		return other
	}
	return door
}

// tickAjarDoors shuts the doors that visitors have gone through.
func (w *World) tickAjarDoors() {
	stillAjar := w.ajarDoors[:0]
	for _, door := range w.ajarDoors {
		if !w.isOpenDoor(door.At) {
			continue
		}
		door.Ticks--
		if w.occupied(physics.BoxOf(door.At, world.Cube)) {
			door.Ticks = doorAjarTicks
		}
		if door.Ticks > 0 {
			stillAjar = append(stillAjar, door)
			continue
		}
		w.turnDoor(door.At)
		w.emit(Event{Kind: Shut, At: physics.CentreOf(door.At)})
	}
	w.ajarDoors = stillAjar
}
