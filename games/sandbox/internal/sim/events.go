package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world"
)

// Event is something that happened. Each kind fills in the fields that it has a use for.
type Event struct {
	Kind EventKind
	// Player is who did it or suffered it, or Nobody for what the world does by itself.
	Player   PlayerID
	At       mgl64.Vec3
	Material world.Material
	Stack    content.Stack
	// Strength is the metres a second of a landing or a splash, the points of some damage, a bow's draw or a weapon's weight.
	Strength float64
	// Messages are for that player to read, one to a line. Those of an event of Nobody's are for everybody.
	Messages []message.Message
	Tree     *FallingTree
	// Name is the player's, in an event that the whole party is told of. Text is what they said, or who helped them up.
	Name, Text string
	// Fate is what they died of.
	Fate Fate
}

// EventKind is what an event reports.
type EventKind uint8

// The kinds of event. EventKinds is how many there are.
const (
	Swung           EventKind = iota // A player has begun a blow.
	BlockStruck                      // A block has been hit, and has not broken yet.
	BlockTooHard                     // A tool has glanced off a block.
	BlockBroken                      // A block has been dug, or has given way.
	BlockPlaced                      // A player has built.
	Refused                          // A player has asked for what cannot be done.
	TreeFelled                       // A tree has begun to fall.
	Landed                           // A player has come down on the ground.
	Splashed                         // A player has fallen into a liquid.
	Mantled                          // A player has begun to pull up on to a ledge.
	GliderOpened                     // A player has begun to glide.
	GliderClosed                     // A player has stopped gliding.
	ItemPickedUp                     // A player has taken a dropped item.
	ItemDropped                      // A player has thrown a stack.
	ItemMoved                        // A stack has gone from one slot to another.
	ScreenOpened                     // A player has opened a screen or lain down.
	ItemsRearranged                  // Many stacks have moved at once.
	Crafted                          // A player has made something.
	StationUpgraded                  // A crafting station has entered the next age.
	ItemBroke                        // A tool, a glider or armour has worn out.
	Chewed                           // A player has taken one bite.
	Ate                              // A player has taken the last bite.
	Opened                           // A door or a chest has opened.
	Shut                             // A door or a chest has shut.
	Rewarded                         // A hoard, a rune stone, a lost pack, a boss or an idol has given its reward.
	Hurt                             // A player has lost health.
	Died                             // A player has lost the last of it.
	Woke                             // A player is up again, after a death or a night.
	TrapTriggered                    // A trap has been stepped on.
	TrapFired                        // A fire trap has gone off.
	PlayerHit                        // A player's blow has landed on a creature.
	CreatureHit                      // A creature's blow, from At, has landed on a player.
	Blocked                          // A blow has landed on a player's guard.
	Parried                          // A blow has landed on a guard that had just gone up.
	Dodged                           // A player has leapt aside.
	BowDrawn                         // A player has begun to draw a bow.
	ArrowShot                        // A player has shot an arrow.
	InvasionBegan                    // An idol has been woken.
	MessageShown                     // There is nothing to it but its messages.
	Said                             // A player has sent a line of chat.
	Pointed                          // A player has pointed at a place.
	Joined                           // A player has come into a world that others are in.
	Left                             // A player has gone from it.
	Downed                           // A player has fallen, and a friend may yet help them up.
	HelpedUp                         // A friend has done so.
	LineCast                         // A player has sent a float flying.
	FloatLanded                      // It has come down on water.
	FishNibbled                      // A fish has touched the bait.
	FishBit                          // It has taken the bait, and can be hooked.
	FishHooked                       // The contest has begun.
	FishTurned                       // The fish is about to run.
	FishLanded                       // The player has won it.
	FishLost                         // It has got away.
	LineSnapped                      // It has broken the line or the rod.
	LineReeledIn                     // The float has come back with nothing.
	EventKinds
)

// ForParty reports whether every player is told of the event, however far away they are.
func (e *Event) ForParty() bool {
	switch e.Kind {
	case Said, Pointed, Joined, Left, Downed, HelpedUp, Died:
		return true
	}
	return false
}

// Public reports whether others who are near see or hear the event, as well as its own player.
func (e *Event) Public() bool {
	switch e.Kind {
	case BlockStruck, BlockTooHard, BlockBroken, BlockPlaced, TreeFelled, StationUpgraded, Opened, Shut, TrapTriggered:
		return true
	}
	return e.Player == Nobody || e.OfBody() || e.OfFloat()
}

// OfFloat reports whether the event is one of fishing, which happens where the player's float is.
func (e *Event) OfFloat() bool { return e.Kind >= LineCast && e.Kind <= LineReeledIn }

// OfBody reports whether the event is something that a player's body does or suffers, which shows and sounds where they are.
func (e *Event) OfBody() bool {
	switch e.Kind {
	case Swung, Landed, Splashed, Mantled, GliderOpened, GliderClosed, ItemDropped, ItemBroke, Chewed,
		Hurt, Blocked, Parried, Dodged, BowDrawn, ArrowShot:
		return true
	}
	return false
}

// IsOthers reports whether the event is that of some player other than one.
func (e *Event) IsOthers(own PlayerID) bool { return e.Player != Nobody && e.Player != own }

// say returns one message as the list that an event holds.
func say(key string, args ...message.Arg) []message.Message {
	return []message.Message{message.New(key, args...)}
}

func (w *World) emit(e Event) { w.pending = append(w.pending, e) }

// emit reports an event as the player's. One of their body is at their feet, unless it has a place of its own.
func (p *Player) emit(e Event) {
	e.Player = p.ID
	if e.OfBody() && e.At == (mgl64.Vec3{}) {
		e.At = p.Body.Feet
	}
	p.world.emit(e)
}

// refuse tells the player that what they asked for cannot be done, with the reason if it is not plain to see.
func (p *Player) refuse(why ...message.Message) { p.emit(Event{Kind: Refused, Messages: why}) }
