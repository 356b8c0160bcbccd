package protocol

import (
	"voxelcade/games/kit/link"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world"
	"voxelcade/world/live"
)

// Link is how Wilds is played over a network. Its Version rises with every change to package wire, and with every change
// to the rules that a client's forecast would get wrong.
var Link = link.Protocol{
	Game:      "sandbox",
	Version:   2,
	FromGuest: link.Limits{FrameBytes: 32 << 10, BytesPerSecond: 64 << 10, FramesPerSecond: 200},
	FromHost:  link.Limits{FrameBytes: 1 << 20, BytesPerSecond: 4 << 20, FramesPerSecond: 1000},
}

const (
	// MaxPlayers is how many can be in one world.
	MaxPlayers = 256
	// UpdateTicks is the time between one update to a client on another machine and the next.
	UpdateTicks = 3
	// MaxUnacknowledged is how many inputs such a client may be ahead of what it knows to have been carried out.
	MaxUnacknowledged = 120
	// MaxChanges is the most Edits, Flowed, Flows or ChangedChunks in one update to it.
	MaxChanges = 8192
	// MaxOpenSheets is how many sheets of the map it may have asked for, without an answer yet.
	MaxOpenSheets = 32
)

// Sightings is how some of the bodies near a player stood at one tick. A client on another machine gets these in the
// place of an Update's lists, more often for what is close, and some never arrive.
type Sightings struct {
	Tick      int64
	Others    Sighted[OtherPlayer]
	Creatures Sighted[creatures.Creature]
	Drops     Sighted[sim.Drop]
	Missiles  Sighted[creatures.Missile]
}

// Sighted is the bodies of one kind in some Sightings.
type Sighted[T any] struct {
	Bodies []T
	// Gone is the IDs of those that are no longer near. These always arrive.
	Gone []uint64
}

// Questions is what a client on another machine asks of the server's Archive.
type Questions struct {
	Chunks []world.Key
	// Sheets holds the corners of sheets of the player's map.
	Sheets []world.Pos
}

// Answers is the reply to some Questions. They may come in any order and grouping.
type Answers struct {
	Chunks []live.Answer
	Sheets []Sheet
}

// Sheet is one sheet of a player's map.
type Sheet struct {
	Corner world.Pos
	sim.MapSheet
}
