package creatureview

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
)

// Voices is the sound of the creatures of one game, and of fighting them.
type Voices struct {
	mixer   *audio.Mixer
	dice    dice.Dice
	cues    []cue  // of this tick
	walkers troupe // those whose steps are heard, which keep time with those that are seen

	ear mgl64.Vec3
	yaw float64
}

// cue is a cry that is about to be played.
type cue struct {
	first *audio.Note // which tells it from other cries
	sound audio.Sound
	where audio.Where
}

// NewVoices returns voices that play on a mixer.
func NewVoices(mixer *audio.Mixer) *Voices { return &Voices{mixer: mixer} }

// Tick plays the events of the creatures' last tick, as they sound to an ear that faces a camera's yaw.
func (v *Voices) Tick(land *creatures.Snapshot, ear mgl64.Vec3, yaw float64) {
	v.ear = ear
	v.yaw = yaw
	v.cues = v.cues[:0]
	for i := range land.Events {
		v.hear(&land.Events[i])
	}
	v.walkers.cast(land, treads, (*actor).follow)
	for i := range v.walkers.actors {
		if a := &v.walkers.actors[i]; a.stepped() {
			where := v.where(a.Feet, 8+6*a.height())
			where.Higher = v.dice.Between(-1.5, 1.5)
			v.cue(theScore().kinds[a.Species.Index].Step, where)
		}
	}
	for _, c := range v.cues {
		v.mixer.Play(c.sound, c.where)
	}
}

func treads(k *content.Species) bool { return theScore().kinds[k.Index].Step.sound != nil }

func (v *Voices) hear(e *creatures.Event) {
	fight := &theScore().Fight
	// The events of missiles and of the invasion are about no creature.
	own := new(voice)
	if e.Species != nil {
		own = theScore().kinds[e.Species.Index]
	}
	switch e.Kind {
	case creatures.Called:
		v.utter(own.Call, e)
	case creatures.Alarmed, creatures.Roared:
		v.utter(own.Alarm, e)
	case creatures.WoundUp:
		v.utter(own.Tell, e)
	case creatures.Struck:
		if strike, has := own.Strikes[attackOf(e).Name]; has {
			v.utter(strike, e)
		} else {
			v.place(fight.Swish, e.At)
		}
	case creatures.Wounded:
		if !smoulders(e) || v.dice.Pick(3) == 0 {
			v.utter(own.Hurt, e)
		}
		if !smoulders(e) {
			v.place([...]cry{creatures.Normal: fight.Normal, creatures.Weak: fight.Weak, creatures.Resisted: fight.Resisted}[e.Effectiveness], e.At)
		}
	case creatures.Died:
		v.hush(own.Hurt)
		v.utter(own.Death, e)
		if e.Species.Role == content.Boss {
			v.mixer.Play(fight.Victory.sound, audio.Where{Softer: 0.2})
		}
	case creatures.Crashed:
		v.place(fight.Crash, e.At)
	case creatures.Vanished:
		v.place(fight.Vanish, e.At)
	case creatures.BaitEaten:
		v.place(fight.Nibble, e.At)
	case creatures.BlockHit:
		v.place(fight.Batter, e.At)
	case creatures.BlockBroken:
		v.place(fight.Break, e.At)
	case creatures.MissileLanded:
		v.place([...]cry{content.Arrow: fight.Arrow, content.Shard: fight.Shard, content.Fireball: fight.Fireball}[e.Missile], e.At)
	case creatures.WaveArrived: // it is heard from any distance
		v.mixer.Play(fight.Horn.sound, audio.Where{Pan: v.where(e.At, 1).Pan})
	case creatures.InvasionWon:
		v.mixer.Play(fight.Victory.sound, audio.Where{})
	case creatures.InvasionLost:
		v.mixer.Play(fight.Defeat.sound, audio.Where{})
	}
}

// earshot is how far a sound carries, in metres.
const earshot = 40

// utter plays a creature's own cry. Each keeps its pitch for life, and the large carry further.
func (v *Voices) utter(c cry, e *creatures.Event) {
	const youth = 6 // semitones
	where := v.where(e.At, earshot*(0.6+0.4*e.Species.Size[1]))
	where.Higher = 2.4*(chance(e.Creature, 0, 3)-0.5) + v.dice.Between(-0.4, 0.4) + youth*ease.If[float64](e.Young)
	v.cue(c, where)
}

func (v *Voices) place(c cry, at mgl64.Vec3) {
	where := v.where(at, earshot)
	where.Higher = v.dice.Between(-1, 1)
	v.cue(c, where)
}

// where places a sound that carries some metres.
func (v *Voices) where(at mgl64.Vec3, carries float64) audio.Where {
	const whole = 4 // metres within which it loses nothing
	off := at.Sub(v.ear)
	sin, cos := math.Sincos(v.yaw)
	return audio.Where{Pan: 0.85 * (off[0]*cos + off[2]*sin) / (off.Len() + 1), Softer: math.Sqrt(ease.Clamp((off.Len() - whole) / carries))}
}

// cue keeps the nearest of each cry in a tick, so that a herd is no louder than one of it.
func (v *Voices) cue(c cry, where audio.Where) {
	const most = 6
	for i := range v.cues {
		if other := &v.cues[i]; other.first == &c.sound[0] {
			if where.Softer < other.where.Softer {
				other.where = where
			}
			return
		}
	}
	if where.Softer < 1 && len(v.cues) < most {
		v.cues = append(v.cues, cue{&c.sound[0], c.sound, where})
	}
}

// hush takes back a cry of this tick.
func (v *Voices) hush(c cry) {
	for i := range v.cues {
		if v.cues[i].first == &c.sound[0] {
			v.cues[i].sound = nil
		}
	}
}

func (v *Voices) play(c cry) {
	v.mixer.Play(c.sound, audio.Where{Higher: v.dice.Between(-0.6, 0.6)})
}

// Block sounds a blow that the player has blocked.
func (v *Voices) Block() { v.play(theScore().Fight.Block) }

// Parry sounds one that they have turned aside at the last moment.
func (v *Voices) Parry() { v.play(theScore().Fight.Parry) }

// DrawBow sounds them starting to draw a bow.
func (v *Voices) DrawBow() { v.play(theScore().Fight.Draw) }

// ReleaseBow sounds them letting it go.
func (v *Voices) ReleaseBow() { v.play(theScore().Fight.Release) }

// Dodge sounds them leaping aside.
func (v *Voices) Dodge() { v.play(theScore().Fight.Dodge) }
