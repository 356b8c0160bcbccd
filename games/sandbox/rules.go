package sandbox

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
)

const (
	dt          = 1.0 / games.TickRate
	dayTicks    = 24 * 60 * games.TickRate // an hour of the world is a minute
	defaultHour = 8.5
)

// rules is the whole state of the game, and advances it. It draws nothing.
type rules struct {
	content  *assets.World
	settings *settings.Settings
	world    *live.World
	player   player
	pack     pack
	creative bool

	ticks     int64 // played, so not counting pauses
	firstHour float64
	wait      int // ticks until a held button acts again

	events []event // of the last tick
}

// event is something that happened, for the view to show.
type event struct {
	kind     eventKind
	at       mgl64.Vec3
	material world.Material
	strength float64 // metres a second, for a landing or a splash
}

type eventKind uint8

const (
	dug eventKind = iota
	built
	refused
	landed
	splashed
)

func newRules(content *assets.World, start games.Start) *rules {
	r := &rules{
		content: content, settings: &start.Settings.Settings, creative: start.Creative, firstHour: defaultHour,
		world: live.New(terrain.New(start.Seed, content.Terrain, content.Palette)), pack: newPack(content, start.Creative),
	}
	if start.Time != nil {
		r.firstHour = *start.Time
	}
	p := &r.player
	p.Health = fullHealth
	switch at := start.At; len(at) {
	case 3:
		p.Feet = mgl64.Vec3(at)
	case 2:
		p.Feet = mgl64.Vec3{at[0], 0, at[1]}
		p.Feet[1] = float64(r.world.Stand(physics.BlockAt(p.Feet).X, physics.BlockAt(p.Feet).Z).Y)
		for p.box().Blocked(r.world) { // the player is wider than one column
			p.Feet[1]++
		}
	default:
		p.Feet = physics.Corner(r.world.Start()).Add(mgl64.Vec3{0.5, 0, 0.5})
	}
	if len(start.Look) == 2 {
		p.Yaw, p.Pitch = turned(start.Look[0]*math.Pi/180, start.Look[1]*math.Pi/180, [2]float64{}, &r.settings.Controls)
	} else {
		twelfths := r.world.Land().Outlook(physics.BlockAt(p.Feet).X, physics.BlockAt(p.Feet).Z)
		p.Yaw = math.Remainder(float64(twelfths+3)*math.Pi/6, 2*math.Pi)
	}
	p.Grounded = p.box().Sweep(r.world, 1, -0.1) == 0
	p.Flying = r.creative && !p.Grounded
	return r
}

// hour returns the time of day some fraction of a tick from now.
func (r *rules) hour(ticks float64) float64 {
	return math.Mod(r.firstHour+24+(float64(r.ticks)+ticks)*24/dayTicks, 24)
}

func (r *rules) emit(e event) { r.events = append(r.events, e) }

func (r *rules) tick(in *input.State) {
	r.events = r.events[:0]
	r.ticks++

	p, keys := &r.player, &group.Of(r.settings).Keys
	look := [2]float64{in.Look[0] + in.Sticks[input.RightX]*stickPixels, in.Look[1] + in.Sticks[input.RightY]*stickPixels}
	p.Yaw, p.Pitch = turned(p.Yaw, p.Pitch, look, &r.settings.Controls)
	if r.creative && in.Pressed(keys.Fly) {
		p.Flying = !p.Flying
	}
	r.move(readIntent(in, keys))
	r.pack.choose(in, keys)
	r.work(in, keys)
}
