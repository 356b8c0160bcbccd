package sim

import (
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/world/live"
	"voxelcade/world/weather"
)

// Forecast runs the rules for one player on their own machine, ahead of the server, so that what they do shows at once.
//
// It is the same code that the server runs, in a world that holds only what a client knows. Whatever needs more, such as
// a wound, a drop or what a chest holds, is left out where the rules check isForecast, and comes later from the server.
type Forecast struct{ world World }

// Situation is what a client knows of the world about its player, apart from the blocks.
type Situation struct {
	Clock Clock
	Rules Rules
	Sky   *weather.Sky
	// Crowd is the creatures within TouchMetres, as they are shown, and Others is the bodies of the other players.
	Crowd    creatures.Crowd
	Others   []movement.Body
	Invasion creatures.Invasion
}

// NewForecast returns one for a world of some content.
func NewForecast(c *content.Content, creative bool) *Forecast {
	f := &Forecast{world: World{Content: c, Creative: creative, Creatures: new(creatures.Population), isForecast: true}}
	f.world.Drops = DroppedItems{world: &f.world}
	return f
}

// Outcome is what a player's commands are expected to come to.
type Outcome struct {
	Player PlayerState
	Blocks live.Guesses
}

// Play carries out one more command. It leaves the replica as it was, and the events are valid until the next call.
func (f *Forecast) Play(soFar *Outcome, command Command, replica *live.Replica, around *Situation) []Event {
	soFar.Blocks = replica.Try(soFar.Blocks, func(blocks *live.World) { f.play(&soFar.Player, command, blocks, around) })
	return f.world.pending
}

func (f *Forecast) play(state *PlayerState, command Command, blocks *live.World, around *Situation) {
	w := &f.world
	w.Blocks = blocks
	w.terrain = &movement.Terrain{Blocks: blocks, Content: w.Content}
	w.Clock = around.Clock
	w.rules = around.Rules
	w.Sky = around.Sky
	w.Creatures.Crowd = around.Crowd
	w.Creatures.Invasion = around.Invasion
	w.pending = w.pending[:0]

	p := &Player{PlayerState: *state, world: w}
	p.modifiers = p.Inventory.Modifiers()
	w.Players = append(w.Players[:0], p)
	for _, body := range around.Others {
		other := &Player{world: w}
		other.Body = body
		other.Creative = w.Creative
		w.Players = append(w.Players, other)
	}

	command.Actions = foreseeable(command.Actions)
	p.playBetweenTicks(command)
	*state = p.PlayerState
}

// foreseeable returns the actions whose outcome a client can know.
func foreseeable(actions []Action) (known []Action) {
	for _, action := range actions {
		switch action.(type) {
		case ClickSlot, EndDrag, SplitSlot, QuickMove, SwapSlots, DropItems, SortSlots, TakeAll, TopUpChest,
			TogglePickup, TakeFromCatalogue, Craft, Assemble, CloseScreen:
			known = append(known, action)
		}
	}
	return known
}
