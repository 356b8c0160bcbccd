package sound

import (
	"slices"

	"voxelcade/games/kit/audio"
	"voxelcade/games/sandbox/internal/fishing"
	"voxelcade/games/sandbox/internal/sim"
)

var (
	plop    = &audio.Patch{Gain: 0.2, Decay: 0.13, Bend: -14, BendDecay: 0.06, Reverb: 0.25}
	ratchet = &audio.Patch{Gain: 0.05, Decay: 0.018, FM: 0.7, Ratio: 2.3, Reverb: 0.05}
	twang   = &audio.Patch{
		Wave: audio.Saw, Gain: 0.2, Decay: 0.3, Glide: -40, Vibrato: 0.8, VibratoRate: 31,
		Filter: audio.LowPass, Cutoff: 1400, Sweep: 2, SweepDecay: 0.08, Reverb: 0.15,
	}
	// strainLoop is a taut line, which sings higher as it nears breaking.
	strainLoop = &audio.Note{Pitch: 62, Patch: &audio.Patch{
		Wave: audio.Saw, Gain: 0.05, Sustain: 1, Vibrato: 0.3, VibratoRate: 13,
		Filter: audio.BandPass, Cutoff: 1300, Resonance: 0.6,
	}}
	ratchetSound = audio.Sound{{Patch: ratchet, Pitch: 91}}
)

// fishingSounds holds that of each event of the float.
var fishingSounds = map[sim.EventKind]audio.Sound{
	sim.LineCast:     slices.Concat(audio.Sound{{Patch: whoosh}}, audio.Arpeggio(ratchet, 0.08, 0.035, 98, 98, 97, 96, 95, 94, 92, 90)),
	sim.FloatLanded:  {{Patch: plop, Pitch: 69, Attenuation: 0.3}, {Patch: splash, Attenuation: 0.85}},
	sim.FishNibbled:  {{Patch: plop, Pitch: 84, Attenuation: 0.65}},
	sim.FishBit:      {{Patch: plop, Pitch: 55}, {Patch: splash, Attenuation: 0.3}, {Patch: chime, At: 0.02, Pitch: 88}},
	sim.FishHooked:   {{Patch: whoosh}, {Patch: thud, At: 0.04, Pitch: 48, Attenuation: 0.3}},
	sim.FishTurned:   {{Patch: splash, Attenuation: 0.35}, {Patch: plop, Pitch: 52, Attenuation: 0.4}},
	sim.FishLanded:   slices.Concat(audio.Sound{{Patch: splash}}, audio.Arpeggio(audio.Marimba, 0.15, 0.08, 74, 78, 81, 86)),
	sim.FishLost:     slices.Concat(audio.Sound{{Patch: splash, Attenuation: 0.6}}, audio.Arpeggio(audio.Marimba, 0.1, 0.13, 66, 62)),
	sim.LineSnapped:  {{Patch: crunch}, {Patch: twang, Pitch: 76}, {Patch: splash, At: 0.1, Attenuation: 0.6}},
	sim.LineReeledIn: audio.Arpeggio(ratchet, 0, 0.04, 88, 90, 91, 93, 94, 95),
}

// playReel plays the player's own contest for one tick, so that it can be won by ear.
func (l *Listener) playReel() {
	const ticksPerReelingClick, ticksPerRunningClick, audibleTension = 5, 2, 0.3
	line := &l.replica.Player.Hands.Line
	if line.Phase != fishing.Fighting {
		return
	}
	contest := &line.Contest
	if contest.Mood == fishing.Running && line.Ticks%ticksPerRunningClick == 0 {
		l.mixer.Play(ratchetSound, audio.Placement{Semitones: 9, Attenuation: 0.2})
	} else if contest.ReelTicks%ticksPerReelingClick == 1 {
		l.mixer.Play(ratchetSound, l.atPlayer())
	}
	if contest.Tension > audibleTension {
		l.mixer.Hum(strainLoop, audio.Placement{Semitones: 19 * contest.Tension, Attenuation: (1 - contest.Tension) / (1 - audibleTension)})
	}
}
