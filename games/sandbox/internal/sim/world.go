// Package sim is the rules of Wilds: one world, and any number of players in it.
//
// It takes commands and never keys, and it draws, plays and words nothing. Each tick leaves a list of events.
// It reads no clock and no map order, so the same commands always give the same world.
package sim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/weather"
)

const dt = games.TickSeconds

// Rules is the settings that the host chooses for everybody. They may change between ticks.
type Rules struct {
	// These three are percentages of the usual.
	Damage, Appetite, Digging int
	DayMinutes                int
	// FriendlyFire lets the players' blows and arrows hurt each other.
	FriendlyFire bool
}

// Config is what opening a world takes.
type Config struct {
	Content  *content.Content
	Blocks   *live.World
	Seed     int64
	Creative bool
	Rules    Rules

	// Origin says where a new world begins, in the manner of Arrival.At.
	Origin []float64
	// Hour sets the time of day, unless it is nil.
	Hour *float64
	// Weather fixes the weather, unless it is Natural. That is not saved.
	Weather weather.Kind
}

// World is one world being played. One goroutine owns it.
type World struct {
	Content  *content.Content
	Blocks   *live.World
	Seed     int64
	Creative bool

	Clock Clock
	// Sky is the weather, whose time is Clock.WeatherSeconds. Every client follows its fixed kind.
	Sky *weather.Sky
	// Origin is where the world began, and where a player who has no bed wakes.
	Origin world.Pos
	// Players is in the order in which they joined.
	Players   []*Player
	Creatures *creatures.Population
	Drops     DroppedItems
	Traps     Traps

	// Events and Flows are what happened in the last tick. They are valid until the next.
	Events []Event
	Flows  []live.Event

	rules      Rules
	terrain    *movement.Terrain
	awake      *live.Awake
	flowRules  live.FlowRules
	openChests []*Chest
	ajarDoors  []ajarDoor
	undo       undoLog
	barren     barrenBlocks
	// savedOwner is what the main record holds of the owner, or nil if they have never been in the world.
	savedOwner *SavedPlayer
	// unvisited is true from the making of a world until its first player joins.
	unvisited bool

	// isForecast says that the world is a client's Forecast, and holds only what that knows.
	isForecast bool

	pending []Event
	// rolls counts how often chance has been asked in this tick.
	rolls int64
}

// Open begins a new world in some blocks, or goes on with the one that their records hold. Nobody is in it yet.
func Open(config Config) (*World, error) {
	w := &World{
		Content:  config.Content,
		Blocks:   config.Blocks,
		Seed:     config.Seed,
		Creative: config.Creative,
		Sky:      weather.New(config.Seed, config.Blocks.Terrain().Unedited(), config.Weather),
		terrain:  &movement.Terrain{Blocks: config.Blocks, Content: config.Content},
		awake:    live.NewAwake(),
	}
	w.flowRules = w.newFlowRules()
	w.Drops = newDroppedItems(w)
	w.Traps = Traps{world: w}
	w.SetRules(config.Rules)

	found, err := w.load()
	if err != nil {
		return nil, err
	}
	if !found {
		w.unvisited = true
		w.Clock.Hours = firstHour
		w.Origin = w.chooseOrigin(config.Origin)
	}
	if config.Hour != nil {
		w.Clock.Hours += *config.Hour - w.Clock.Hour(0)
	}
	if err := w.openCreatures(); err != nil {
		return nil, err
	}
	return w, nil
}

// SetRules applies the host's settings from the next tick on.
func (w *World) SetRules(rules Rules) {
	w.rules = rules
	w.Clock.HoursPerTick = 24 * dt / 60 / float64(rules.DayMinutes)
}

// Rules returns those that apply.
func (w *World) Rules() Rules { return w.rules }

// WeatherAt returns the present weather in the open at a place.
func (w *World) WeatherAt(place mgl64.Vec3) weather.Conditions {
	return w.Sky.At(place, w.Clock.WeatherSeconds(0))
}

// Player returns the player with an ID, or nil if they are not in the world.
func (w *World) Player(id PlayerID) *Player {
	for _, p := range w.Players {
		if p.ID == id {
			return p
		}
	}
	return nil
}

// Tick advances the world by one tick. A player for whom there is no command does nothing in it.
func (w *World) Tick(commands map[PlayerID]Command) {
	// What was done on a screen happened before this tick began.
	for _, p := range w.Players {
		p.applyCommand(commands[p.ID])
	}
	w.Clock.advance()
	w.rolls = 0

	for _, p := range w.Players {
		p.act()
		w.awake.Move(p.anchor, p.Body.Feet)
	}
	w.tickCreatures()
	for _, p := range w.Players {
		p.meetHazards()
	}
	w.Traps.tick()
	w.followCreatureEvents(w.Creatures.FlushEvents())
	for _, p := range w.Players {
		p.tickVitals()
	}
	w.tickDowned()
	w.tickSleep()
	w.tickAjarDoors()
	w.tickUndo()
	w.tickFlows()
	w.Drops.tick()
	for turn, p := range w.Players {
		p.finishTick(turn)
	}

	finished := w.pending
	w.pending = w.Events[:0]
	w.Events = finished
}

// dice returns a new run of chance.
func (w *World) dice() dice.Dice {
	w.rolls++
	return dice.New(w.Seed, w.Clock.Ticks, w.rolls)
}

// occupied reports whether a player or a creature is in a box.
func (w *World) occupied(box physics.Box) bool {
	hasPlayer := slices.ContainsFunc(w.Players, func(p *Player) bool { return box.Overlaps(p.Body.Box()) })
	if w.isForecast {
		return hasPlayer || w.Creatures.Crowd.Occupies(box)
	}
	return hasPlayer || w.Creatures.Occupies(box)
}
