package sound

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/world/weather"
)

const (
	// soundSpeed is in metres a second.
	soundSpeed = 343
	// Thunder is heard from thunderMetres away, and has a crack in it within crackMetres.
	thunderMetres = 5000
	crackMetres   = 1200
	// When the weather's clock jumps by more than this many seconds, as after a sleep, the strikes between are not heard.
	longestStepSeconds = 2
)

// rumble returns one roll of thunder. The cutoff is in hertz.
func rumble(cutoff, gain, attackSeconds, decaySeconds float64) *audio.Patch {
	return &audio.Patch{
		Wave: audio.Noise, Gain: gain, Attack: attackSeconds, Decay: decaySeconds, Tremolo: 0.45, TremoloRate: cutoff / 31,
		Filter: audio.LowPass, Cutoff: cutoff, Resonance: 0.3, Sweep: 1, SweepDecay: decaySeconds / 2, Reverb: 0.25,
	}
}

var (
	thunderCrack = &audio.Patch{
		Wave: audio.Noise, Gain: 0.6, Decay: 0.22, Filter: audio.LowPass, Cutoff: 1500, Sweep: 2.2, SweepDecay: 0.12, Reverb: 0.35,
	}
	// thunderRolls runs from the brightest to the dullest. Distance and walls both take the highs away.
	thunderRolls = [...]*audio.Patch{
		rumble(330, 1.9, 0.02, 1.3), rumble(200, 2.5, 0.08, 1.8), rumble(125, 3.2, 0.2, 2.2), rumble(80, 3.8, 0.35, 2.6),
	}
)

// peal is the thunder of a strike, on its way to the player.
type peal struct {
	strike weather.Strike
	// metres is how far it has come.
	metres float64
}

// thunder follows the lightning about the player.
type thunder struct {
	// heardUntil is the weather's time up to which strikes have been noted.
	heardUntil float64
	peals      []peal
}

// tick returns the peals that reach a listener in this tick.
func (t *thunder) tick(r *client.Replica, ear mgl64.Vec3) (arrived []peal) {
	now := r.Clock.WeatherSeconds(0)
	if step := now - t.heardUntil; step > longestStepSeconds || step < -longestStepSeconds {
		t.heardUntil = now
	}
	// A guest's clock may step back a little, and no strike must be heard twice.
	if now > t.heardUntil {
		for _, strike := range r.Sky.Strikes(ear, thunderMetres, t.heardUntil, now) {
			t.peals = append(t.peals, peal{strike: strike})
		}
		t.heardUntil = now
	}
	for i := range t.peals {
		t.peals[i].metres += soundSpeed * games.TickSeconds
	}
	t.peals = slices.DeleteFunc(t.peals, func(p peal) bool {
		hasArrived := p.metres >= p.strike.At.Sub(ear).Len()
		if hasArrived {
			arrived = append(arrived, p)
		}
		return hasArrived || p.metres > 2*thunderMetres
	})
	return arrived
}

// sound returns a crack and a short, bright roll from close by, and a long, dull one from afar or through a wall.
func (p peal) sound(direct float64) audio.Sound {
	const rolls, cracks = 7, 4
	d := dice.New(int64(p.strike.Seed), 0, 0)
	distance := ease.Clamp(p.metres / thunderMetres)
	var sound audio.Sound
	if sharpness := direct * ease.Smooth(crackMetres, 0, p.metres); sharpness > 0.05 {
		for i := range cracks {
			at := float64(i) * d.Between(0.03, 0.07)
			volume := sharpness / float64(i+1)
			sound = append(sound, audio.Note{Patch: thunderCrack, At: at, Attenuation: 1 - volume, Pan: d.Between(-0.2, 0.2)})
		}
	}
	at := 0.0
	for i := range rolls {
		lateness := float64(i) / rolls
		dullness := ease.Clamp(1.3*distance + 0.7*lateness + 0.5*(1-direct))
		sound = append(sound, audio.Note{
			Patch:       thunderRolls[int(dullness*float64(len(thunderRolls)-1)+0.5)],
			At:          at,
			Attenuation: 1 - (1-0.8*lateness)*d.Between(0.55, 1),
			Pan:         lateness * d.Between(-0.6, 0.6),
		})
		at += d.Between(0.2, 0.7) * (1 + distance)
	}
	return sound
}

// playThunder plays what reaches the player in this tick, from the side on which it struck.
func (l *Listener) playThunder(s *surroundings) {
	// At halfVolumeMetres thunder is half as loud as overhead.
	const halfVolumeMetres = 1300
	for _, p := range l.thunder.tick(l.replica, s.player.Body.Feet) {
		volume := halfVolumeMetres / (halfVolumeMetres + p.metres) * ease.Smooth(thunderMetres, 0.7*thunderMetres, p.metres)
		volume *= ease.Mix(0.55*s.muffled, 1, s.direct)
		if volume > inaudible {
			l.mixer.Play(p.sound(s.direct), audio.Placement{Ambient: true, Pan: 0.7 * l.panOf(p.strike.At), Attenuation: 1 - volume})
		}
	}
}
