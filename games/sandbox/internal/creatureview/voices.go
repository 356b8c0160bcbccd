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

const (
	// A sound loses nothing within fullVolumeMetres, and most fade away over earshotMetres more.
	fullVolumeMetres = 4
	earshotMetres    = 40
	maxCuesPerTick   = 6
)

// Voices plays the sounds of the creatures of one game, and of fighting them.
type Voices struct {
	assets *Assets
	mixer  *audio.Mixer
	dice   dice.Dice
	// walkers animates the creatures whose steps are heard, so that those keep time with the steps that are seen.
	walkers animatorSet

	// The rest lasts for one tick.
	ear    mgl64.Vec3
	earYaw float64
	cues   []cue
}

// cue is a sound that is played at the end of the tick, unless it is cancelled.
type cue struct {
	sound     *soundEffect
	where     audio.Placement
	cancelled bool
}

// NewVoices returns voices that play on a mixer.
func NewVoices(assets *Assets, mixer *audio.Mixer) *Voices {
	hasSteps := func(species *content.Species) bool { return assets.voiceOf(species).Step != nil }
	return &Voices{assets: assets, mixer: mixer, walkers: animatorSet{assets: assets, includes: hasSteps}}
}

// Tick plays the events of the creatures' last tick, as they sound to an ear that faces a camera's yaw.
func (v *Voices) Tick(snapshot *creatures.Snapshot, ear mgl64.Vec3, yaw float64) {
	v.ear = ear
	v.earYaw = yaw
	v.cues = v.cues[:0]
	for i := range snapshot.Events {
		v.hearEvent(&snapshot.Events[i])
	}
	v.walkers.tick(snapshot.Crowd)
	for i := range v.walkers.animators {
		if walker := &v.walkers.animators[i]; walker.stepped() {
			v.hearStep(walker)
		}
	}
	for _, c := range v.cues {
		if !c.cancelled {
			v.mixer.Play(c.sound.notes, c.where)
		}
	}
}

func (v *Voices) hearStep(walker *animator) {
	where := v.locate(walker.Feet, 8+6*walker.height())
	where.Semitones = v.dice.Between(-1.5, 1.5)
	v.addCue(v.assets.voiceOf(walker.Species).Step, where)
}

func (v *Voices) hearEvent(e *creatures.Event) {
	fight := &v.assets.fight
	switch e.Kind {
	case creatures.Called:
		v.cueVoice(v.assets.voiceOf(e.Species).Call, e)
	case creatures.Alarmed, creatures.Roared:
		v.cueVoice(v.assets.voiceOf(e.Species).Alarm, e)
	case creatures.WoundUp:
		v.cueVoice(v.assets.voiceOf(e.Species).Tell, e)
	case creatures.Struck:
		v.hearStrike(e)
	case creatures.Wounded:
		v.hearWound(e)
	case creatures.Died:
		v.hearDeath(e)
	case creatures.Crashed:
		v.cueAt(fight.crash, e.At)
	case creatures.Vanished:
		v.cueAt(fight.vanish, e.At)
	case creatures.BaitEaten:
		v.cueAt(fight.nibble, e.At)
	case creatures.BlockHit:
		v.cueAt(fight.batter, e.At)
	case creatures.BlockBroken:
		v.cueAt(fight.breakBlock, e.At)
	case creatures.MissileLanded:
		v.cueAt(fight.landings[e.Missile], e.At)
	case creatures.WaveArrived:
		// The horn is heard from any distance.
		v.mixer.Play(fight.horn.notes, audio.Placement{Pan: v.locate(e.At, earshotMetres).Pan})
	case creatures.InvasionWon:
		v.mixer.Play(fight.victory.notes, audio.Placement{})
	case creatures.InvasionLost:
		v.mixer.Play(fight.defeat.notes, audio.Placement{})
	}
}

func (v *Voices) hearStrike(e *creatures.Event) {
	if strike := v.assets.voiceOf(e.Species).Strikes[attackOf(e).Name]; strike != nil {
		v.cueVoice(strike, e)
	} else {
		v.cueAt(v.assets.fight.swish, e.At)
	}
}

func (v *Voices) hearWound(e *creatures.Event) {
	const burnsPerCry = 3
	hurt := v.assets.voiceOf(e.Species).Hurt
	if !isBurn(e) {
		v.cueVoice(hurt, e)
		v.cueAt(v.assets.fight.hits[e.Effectiveness], e.At)
	} else if v.dice.Pick(burnsPerCry) == 0 {
		v.cueVoice(hurt, e)
	}
}

func (v *Voices) hearDeath(e *creatures.Event) {
	own := v.assets.voiceOf(e.Species)
	if hurt := v.findCue(own.Hurt); hurt != nil {
		hurt.cancelled = true
	}
	v.cueVoice(own.Death, e)
	if e.Species.Role == content.Boss {
		v.mixer.Play(v.assets.fight.victory.notes, audio.Placement{Attenuation: 0.2})
	}
}

// cueVoice cues a sound that an event's creature makes. Each creature keeps its pitch for life, and the large carry further.
func (v *Voices) cueVoice(sound *soundEffect, e *creatures.Event) {
	const (
		individualSemitones = 2.4
		randomSemitones     = 0.4
		youngSemitones      = 6
	)
	where := v.locate(e.At, earshotMetres*(0.6+0.4*e.Species.Size[1]))
	where.Semitones = individualSemitones*(trait(e.Creature, traitPitch)-0.5) + v.dice.Between(-randomSemitones, randomSemitones)
	if e.Young {
		where.Semitones += youngSemitones
	}
	v.addCue(sound, where)
}

func (v *Voices) cueAt(sound *soundEffect, at mgl64.Vec3) {
	where := v.locate(at, earshotMetres)
	where.Semitones = v.dice.Between(-1, 1)
	v.addCue(sound, where)
}

// locate returns the pan and the softness of a sound that fades away over some metres.
func (v *Voices) locate(at mgl64.Vec3, fadeMetres float64) audio.Placement {
	const widestPan = 0.85
	offset := at.Sub(v.ear)
	distance := offset.Len()
	sin, cos := math.Sincos(v.earYaw)
	toTheRight := offset[0]*cos + offset[2]*sin
	return audio.Placement{
		Pan:         widestPan * toTheRight / (distance + 1),
		Attenuation: math.Sqrt(ease.Clamp((distance - fullVolumeMetres) / fadeMetres)),
	}
}

// addCue keeps only the nearest of each sound in a tick, so that a herd is no louder than one of its members.
func (v *Voices) addCue(sound *soundEffect, where audio.Placement) {
	if earlier := v.findCue(sound); earlier != nil {
		if where.Attenuation < earlier.where.Attenuation {
			earlier.where = where
		}
		return
	}
	if where.Attenuation < 1 && len(v.cues) < maxCuesPerTick {
		v.cues = append(v.cues, cue{sound: sound, where: where})
	}
}

func (v *Voices) findCue(sound *soundEffect) *cue {
	for i := range v.cues {
		if v.cues[i].sound == sound {
			return &v.cues[i]
		}
	}
	return nil
}

func (v *Voices) playDetuned(sound *soundEffect, where audio.Placement) {
	where.Semitones += v.dice.Between(-0.6, 0.6)
	v.mixer.Play(sound.notes, where)
}

// Block plays the sound of a player blocking a blow.
func (v *Voices) Block(where audio.Placement) { v.playDetuned(v.assets.fight.block, where) }

// Parry plays the sound of a player turning a blow aside at the last moment.
func (v *Voices) Parry(where audio.Placement) { v.playDetuned(v.assets.fight.parry, where) }

// DrawBow plays the sound of a player starting to draw a bow.
func (v *Voices) DrawBow(where audio.Placement) { v.playDetuned(v.assets.fight.drawBow, where) }

// ReleaseBow plays the sound of a player letting an arrow go.
func (v *Voices) ReleaseBow(where audio.Placement) { v.playDetuned(v.assets.fight.releaseBow, where) }

// Dodge plays the sound of a player leaping aside.
func (v *Voices) Dodge(where audio.Placement) { v.playDetuned(v.assets.fight.dodge, where) }
