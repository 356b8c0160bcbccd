// Package sound turns what happens in Wilds into effects, ambience and music.
package sound

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/creatureview"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
)

const (
	strideLength = 2.3 // metres from one footfall to the next
	earshot      = 32  // metres
)

// Ears listens to one game.
type Ears struct {
	*client.Replica
	mixer  *audio.Mixer
	dice   dice.Dice
	voices *creatureview.Voices

	walked float64 // metres since the last footfall
	// streak is how many drops have been gathered in quick succession, the last of them in a tick.
	streak   int
	gathered int64
	band     band
}

// New returns ears that play on a mixer.
func New(g *client.Replica, creatureAssets *creatureview.Assets, mixer *audio.Mixer) *Ears {
	return &Ears{Replica: g, mixer: mixer, voices: creatureview.NewVoices(creatureAssets, mixer)}
}

// from places a sound at a point, or at the player for the zero one.
func (e *Ears) from(at mgl64.Vec3) audio.Where {
	where := audio.Where{Higher: e.dice.Between(-1.2, 1.2)}
	if at != (mgl64.Vec3{}) {
		off := at.Sub(e.Player.Body.Feet)
		sin, cos := math.Sincos(e.Player.Body.Yaw)
		where.Pan, where.Softer = 0.8*(off[0]*cos+off[2]*sin)/(off.Len()+1), math.Sqrt(ease.Clamp((off.Len()-4)/earshot))
	}
	return where
}

// Tick follows the game by one tick.
func (e *Ears) Tick() {
	var heard [sim.EventKinds]bool // many of a kind at once sound like one
	for i := range e.Events {
		if event := &e.Events[i]; !heard[event.Kind] {
			heard[event.Kind] = true
			e.hear(event)
		}
	}
	var hardened, landed bool
	for _, flow := range e.Flows {
		if flow.Kind == live.Hardened && !hardened {
			e.mixer.Play(quench, e.from(physics.CentreOf(flow.At)))
		} else if flow.Kind == live.Landed && !landed {
			e.mixer.Play(stuffs[e.Content.Rules(flow.Material).Substance].build, e.from(physics.CentreOf(flow.At)))
		}
		hardened = hardened || flow.Kind == live.Hardened
		landed = landed || flow.Kind == live.Landed
	}
	e.footsteps()
	ear, _ := e.Player.Body.Eye()
	e.voices.Tick(&e.Creatures, ear, e.Player.Body.Yaw)
	if v := &e.Player.Vitals; v.Health < 25 && !v.Dead() && e.Clock.Ticks%45 == 0 {
		e.mixer.Play(pulse, audio.Where{Softer: v.Health / 40})
	}
	e.ambience()
	e.band.tick(e.mixer, moodOf(e.Replica))
}

func (e *Ears) hear(event *sim.Event) {
	s := effects[event.Kind]
	stuff := &stuffs[e.Content.Rules(event.Material).Substance]
	where := e.from(event.At)
	switch event.Kind {
	case sim.BlockStruck:
		s = stuff.strike
	case sim.BlockBroken:
		s = stuff.shatter
	case sim.BlockPlaced:
		s = stuff.build
	case sim.Landed:
		s = stuff.build
		where.Softer = 0.9 * ease.Smooth(2*movement.JumpSpeed, 2, event.Strength)
	case sim.Blocked:
		e.voices.Block()
	case sim.Parried:
		e.voices.Parry()
	case sim.Dodged:
		e.voices.Dodge()
	case sim.BowDrawn:
		e.voices.DrawBow()
	case sim.ArrowShot:
		e.voices.ReleaseBow()
	case sim.ItemPickedUp: // they climb a pentatonic scale
		e.streak++
		if e.Clock.Ticks-e.gathered > games.TickRate {
			e.streak = 0
		}
		e.gathered = e.Clock.Ticks
		where.Higher = [...]float64{0, 2, 4, 7, 9, 12}[min(e.streak, 5)]
	case sim.Crafted, sim.StationUpgraded, sim.Found, sim.Died, sim.Woke, sim.Told, sim.Ate: // they keep in tune
		where = audio.Where{}
	}
	e.mixer.Play(s, where)
}

func (e *Ears) footsteps() {
	p, speed := &e.Player.Body, 0.0
	switch {
	case p.Gait == movement.OnLadder || p.Gait == movement.Scaling:
		speed = 2 * p.Velocity.Len()
	case p.Grounded || p.Gait == movement.Swimming:
		speed = math.Hypot(p.Velocity[0], p.Velocity[2])
	}
	e.walked += speed * games.Tick
	if e.walked < strideLength {
		return
	}
	e.walked = 0
	where := e.from(mgl64.Vec3{})
	where.Softer = 0.6 * ease.If[float64](p.Crouching)
	if e.Terrain.LiquidAt(e.Player.Body.Above(0.1)) != world.Air {
		e.mixer.Play(paddle, where)
	} else {
		e.mixer.Play(stuffs[e.Content.Rules(e.Terrain.Underfoot(&e.Player.Body)).Substance].step, where)
	}
}
