// Package sound turns what happens in Wilds into effects, ambience and music.
package sound

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatureview"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world"
	"voxelcade/world/live"
)

const (
	strideLength = 2.3 // metres from one footfall to the next
	earshot      = 32  // metres
)

// Ears listens to one game.
type Ears struct {
	*sim.Game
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
func New(g *sim.Game, mixer *audio.Mixer) *Ears {
	return &Ears{Game: g, mixer: mixer, voices: creatureview.NewVoices(mixer)}
}

// from places a sound at a point, or at the player for the zero one.
func (e *Ears) from(at mgl64.Vec3) audio.Where {
	where := audio.Where{Higher: e.dice.Between(-1.2, 1.2)}
	if at != (mgl64.Vec3{}) {
		off := at.Sub(e.Player.Feet)
		sin, cos := math.Sincos(e.Player.Yaw)
		where.Pan, where.Softer = 0.8*(off[0]*cos+off[2]*sin)/(off.Len()+1), math.Sqrt(ease.Clamp((off.Len()-4)/earshot))
	}
	return where
}

// Tick follows the game by one tick.
func (e *Ears) Tick() {
	var heard [sim.Kinds]bool // many of a kind at once sound like one
	for i := range e.Events {
		if event := &e.Events[i]; !heard[event.Kind] {
			heard[event.Kind] = true
			e.hear(event)
		}
	}
	var hardened, landed bool
	for _, flow := range e.Flows {
		if flow.Kind == live.Hardened && !hardened {
			e.mixer.Play(quench, e.from(sim.Centre(flow.At)))
		} else if flow.Kind == live.Landed && !landed {
			e.mixer.Play(stuffs[content.Of(flow.Material).Stuff].build, e.from(sim.Centre(flow.At)))
		}
		hardened = hardened || flow.Kind == live.Hardened
		landed = landed || flow.Kind == live.Landed
	}
	e.footsteps()
	ear, _ := e.Player.Eye()
	e.voices.Tick(e.Fauna, ear, e.Player.Yaw)
	if v := &e.Vitals; v.Health < 25 && !v.Dead() && e.Ticks%45 == 0 {
		e.mixer.Play(pulse, audio.Where{Softer: v.Health / 40})
	}
	e.ambience()
	e.band.tick(e.mixer, moodOf(e.Game))
}

func (e *Ears) hear(event *sim.Event) {
	s := effects[event.Kind]
	stuff := &stuffs[content.Of(event.Material).Stuff]
	where := e.from(event.At)
	switch event.Kind {
	case sim.Struck:
		s = stuff.strike
	case sim.Dug:
		s = stuff.shatter
	case sim.Built:
		s = stuff.build
	case sim.Landed:
		s = stuff.build
		where.Softer = 0.9 * ease.Smooth(2*sim.JumpSpeed, 2, event.Strength)
	case sim.Blocked:
		e.voices.Block()
	case sim.Parried:
		e.voices.Parry()
	case sim.Dodged:
		e.voices.Dodge()
	case sim.Nocked:
		e.voices.DrawBow()
	case sim.Loosed:
		e.voices.ReleaseBow()
	case sim.Gathered: // they climb a pentatonic scale
		e.streak++
		if e.Ticks-e.gathered > games.TickRate {
			e.streak = 0
		}
		e.gathered = e.Ticks
		where.Higher = [...]float64{0, 2, 4, 7, 9, 12}[min(e.streak, 5)]
	case sim.Made, sim.Upgraded, sim.Found, sim.Died, sim.Woke, sim.Told, sim.Ate: // they keep in tune
		where = audio.Where{}
	}
	e.mixer.Play(s, where)
}

func (e *Ears) footsteps() {
	p, speed := &e.Player, 0.0
	switch {
	case p.Gait == sim.OnLadder || p.Gait == sim.Scaling:
		speed = 2 * p.Velocity.Len()
	case p.Grounded || p.Gait == sim.Swimming:
		speed = math.Hypot(p.Velocity[0], p.Velocity[2])
	}
	e.walked += speed * games.Tick
	if e.walked < strideLength {
		return
	}
	e.walked = 0
	where := e.from(mgl64.Vec3{})
	where.Softer = 0.6 * ease.If[float64](p.Crouching)
	if e.LiquidAt(0.1) != world.Air {
		e.mixer.Play(paddle, where)
	} else {
		e.mixer.Play(stuffs[content.Of(e.Underfoot()).Stuff].step, where)
	}
}
