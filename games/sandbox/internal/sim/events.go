package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world"
)

// Event is something that happened. Each kind fills in the fields that it has a use for.
type Event struct {
	Kind     Kind
	At       mgl64.Vec3
	Material world.Material
	Stack    content.Stack
	Strength float64 // metres a second of a landing or a splash; points of damage
	Text     string  // for the player to read
	Timber   *Timber
}

// Kind is what an event reports.
type Kind uint8

// The kinds of event.
const (
	Swung     Kind = iota // at nothing
	Struck                // a block, which has not broken yet
	Glanced               // off a block that is too hard
	Dug                   // a block has broken
	Built                 // a block has been placed
	Refused               // the player asked for what cannot be done
	Felled                // a tree has begun to fall
	Landed                // the player has
	Splashed              // the player has
	Mantled               // the player has begun to pull up on to a ledge
	Spread                // the glider
	Furled                // the glider
	Gathered              // a drop has been picked up
	Thrown                // a stack has been dropped
	Handled               // a stack has been moved between slots
	Rummaged              // a screen has opened
	Made                  // something has been crafted
	Upgraded              // a station has
	Broke                 // a tool, a glider or armour has worn out
	Chewed                // one bite
	Ate                   // the last bite
	Opened                // a door or a chest
	Shut                  // a door or a chest
	Found                 // a hoard has been opened, a rune read or a pack recovered
	Hurt                  // the player has been
	Died                  // the player has
	Woke                  // after a death or a night
	Triggered             // a trap has been stepped on
	Flamed                // a fire trap has gone off
	Smote                 // the player's blow has landed
	Assailed              // a creature's has, from At
	Blocked               // on the player's guard
	Parried               // on a guard that had just gone up
	Dodged                // the player has
	Nocked                // an arrow
	Loosed                // an arrow
	Summoned              // an invasion has been
	Told                  // only the text
	Kinds                 // how many there are
)

func (g *Game) emit(e Event) { g.pending = append(g.pending, e) }

func (g *Game) refuse(why string) { g.emit(Event{Kind: Refused, Text: why}) }
