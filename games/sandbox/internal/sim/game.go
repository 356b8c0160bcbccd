// Package sim is the whole state of a game of Wilds, and advances it. It draws and plays nothing:
// each tick leaves a list of events, which the view and the sounds follow.
package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
)

const (
	dt        = games.Tick
	firstHour = 8.5
)

// State is what a game holds that is not kept by place. It is the record named player.
type State struct {
	Ticks    int64        `json:"ticks"` // played, so not counting pauses
	Hours    float64      `json:"hours"` // since the first midnight
	Player   Player       `json:"player"`
	Vitals   Vitals       `json:"vitals"`
	Pack     Pack         `json:"pack"`
	Selected int          `json:"selected"` // the slot of the hotbar that is in the hand
	Unwanted []content.ID `json:"unwanted"` // what is not picked up
	Origin   world.Pos    `json:"origin"`   // where the world began

	Beds   []world.Pos `json:"beds"`   // that have been used, and still stand; the player wakes by the last
	Fallen []world.Pos `json:"fallen"` // where packs lie
	Fuses  []Fuse      `json:"fuses"`
	Leads  []Mark      `json:"leads"` // what the last rune stone told of
}

// Screen is what the player is looking at in place of playing. The world goes on behind it.
type Screen uint8

// The screens.
const (
	Playing Screen = iota
	InPack
	InChest
	InMap
)

// Game is one world being played.
type Game struct {
	State
	Content  *assets.World
	Settings *settings.Settings
	World    *live.World
	Seed     int64
	Creative bool

	Screen Screen
	Chest  Chest // that is open
	Hands  Hands
	Near   Surroundings
	Asleep int // ticks for which the player has been
	Litter Litter
	Atlas  Atlas
	Fauna  *creatures.Land

	// Events and Flows are what happened in the last tick, with what the screens did before it.
	Events []Event
	Flows  []live.Event

	pending []Event
	effects content.Effects // of what is worn
	nature  live.Nature
	baits   []creatures.Bait
	rolls   int64 // how often chance has been asked in this tick
}

// Open begins a game in a world, or goes on with the one that the world has saved.
func Open(start games.Start, w *live.World) (*Game, error) {
	g := &Game{Content: assets.Endless(), Settings: &start.Settings.Settings, World: w, Seed: start.Seed, Creative: start.Creative}
	g.nature = g.natureOf()
	found, err := g.load()
	if err != nil {
		return nil, err
	}
	if !found {
		g.begin(start)
	}
	g.override(start)
	g.effects = g.Pack.Effects()
	g.wakeDrops()
	if err := g.wakeCreatures(); err != nil {
		return nil, err
	}
	if !found && len(start.At) < 3 {
		g.Fauna.Greet()
	}
	g.Close()
	g.survey()
	g.chart()
	return g, nil
}

// firstBlocks is the hotbar of a new creative world.
var firstBlocks = [Hotbar]string{"planks", "stone bricks", "slab", "glass", "torch", "door", "ladder", "amber lamp", "blue lamp"}

func (g *Game) begin(start games.Start) {
	g.Hours, g.Vitals = firstHour, fresh
	for i := 0; i < Hotbar && g.Creative; i++ {
		g.Pack[i] = content.Stack{Item: content.Named(firstBlocks[i]), Count: 1}
	}
	if len(start.At) == 0 {
		g.put(floorOf(g.World.Start()))
	} else {
		g.standAt(start.At)
	}
	g.Origin = physics.BlockAt(g.Player.Feet)
	if len(start.Look) == 0 {
		g.Player.Yaw = math.Remainder(float64(g.World.Land().Outlook(g.Origin.X, g.Origin.Z)+3)*math.Pi/6, 2*math.Pi)
	}
}

// override applies what the command line says of place, direction and time.
func (g *Game) override(start games.Start) {
	if len(start.At) > 0 {
		g.standAt(start.At)
	}
	if p := &g.Player; len(start.Look) == 2 {
		p.Yaw, p.Pitch = Turned(start.Look[0]*math.Pi/180, start.Look[1]*math.Pi/180, [2]float64{}, &g.Settings.Controls)
	}
	if start.Time != nil {
		g.Hours += *start.Time - g.Hour(0)
	}
}

func (g *Game) standAt(at []float64) {
	if len(at) == 3 {
		g.put(mgl64.Vec3(at))
		return
	}
	feet := mgl64.Vec3{at[0], 0, at[1]}
	feet[1] = float64(g.World.Stand(physics.BlockAt(feet).X, physics.BlockAt(feet).Z).Y)
	g.put(g.roomAbove(feet))
}

// roomAbove returns the lowest place at or above some feet where the player fits.
func (g *Game) roomAbove(feet mgl64.Vec3) mgl64.Vec3 {
	for body.Moved(feet).Blocked(g.World) {
		feet[1]++
	}
	return feet
}

// put sets the player down somewhere, at rest.
func (g *Game) put(feet mgl64.Vec3) {
	p := &g.Player
	*p = Player{Feet: feet, Yaw: p.Yaw, Pitch: p.Pitch, Grounded: body.Moved(feet).Sweep(g.World, 1, -0.1) == 0}
	if g.Creative && !p.Grounded {
		p.Gait = Flying
	}
}

// Options returns the game's own settings.
func (g *Game) Options() *options.Options { return options.Group.Of(g.Settings) }

func (g *Game) hoursATick() float64 { return 24 * dt / 60 / float64(g.Options().Rules.DayMinutes) }

// Hour returns the time of day some ticks from now.
func (g *Game) Hour(ticks float64) float64 { return math.Mod(g.Hours+24+ticks*g.hoursATick(), 24) }

// Depth returns how far the player is under the generated ground, in metres.
func (g *Game) Depth() float64 { return g.Near.Ground - g.Player.Feet[1] }

// Busy reports whether the player has left the controls to a screen, to sleep or to death.
func (g *Game) Busy() bool { return g.Screen != Playing || g.Asleep > 0 || g.Vitals.Dead() }

// dice returns a new run of chance.
func (g *Game) dice() dice.Dice {
	g.rolls++
	return dice.New(g.Seed, g.Ticks, g.rolls)
}

// Tick advances the game.
func (g *Game) Tick(in *input.State) {
	g.Ticks, g.Hours, g.rolls, g.effects = g.Ticks+1, g.Hours+g.hoursATick(), 0, g.Pack.Effects()
	if g.Busy() {
		in = &noInput
	}
	keys := &g.Options().Keys
	g.turn(in)
	g.move(readIntent(in, keys))
	g.choose(in, keys)
	g.work(in, keys)
	g.moveCreatures()
	g.meetHazards()
	g.burnFuses()
	g.live()
	g.sleep()
	g.flow()
	g.moveDrops()
	g.recoverPacks()
	if g.Ticks%surveyTicks == 0 {
		g.survey()
		g.chart()
	}
	g.openScreens(in, keys)
	g.Events, g.pending = g.pending, g.Events[:0]
}

var noInput input.State

func (g *Game) openScreens(in *input.State, keys *options.Keys) {
	switch {
	case g.Busy():
	case in.Pressed(keys.Pack):
		g.show(InPack)
	case in.Pressed(keys.Map):
		g.show(InMap)
	}
}

func (g *Game) show(s Screen) {
	g.Screen = s
	g.survey()
	g.emit(Event{Kind: Rummaged})
}

// Close leaves the screen that is open, and puts away what is on the cursor.
func (g *Game) Close() {
	if g.Screen == InChest {
		g.storeChest()
		g.emit(Event{Kind: Shut, At: Centre(g.Chest.At)})
	}
	g.Screen = Playing
	g.Chest = Chest{}
	g.Pack.Carried().Add(&g.Pack[Cursor])
	g.Throw(Cursor, content.MostStacked)
}

var up, down = world.Pos{Y: 1}, world.Pos{Y: -1}

// Centre returns the middle of a block.
func Centre(p world.Pos) mgl64.Vec3 { return physics.Corner(p).Add(mgl64.Vec3{0.5, 0.5, 0.5}) }

func floorOf(p world.Pos) mgl64.Vec3 { return physics.Corner(p).Add(mgl64.Vec3{0.5, 0, 0.5}) }

func (g *Game) block(p world.Pos) *world.Block { return g.Content.Palette.Block(g.World.At(p)) }

func (g *Game) role(p world.Pos) content.Role { return content.Of(g.World.At(p)).Role }

// material returns a block that the program itself names.
func material(name string) world.Material { return content.Named(name).Item().Block }
