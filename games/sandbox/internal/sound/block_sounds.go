package sound

import (
	"voxelcade/games/kit/audio"
	"voxelcade/games/sandbox/internal/content"
)

// timbre is what touching a substance sounds like: some quick bursts of a noise, and perhaps a tone at some pitch.
type timbre struct {
	noise  *audio.Patch
	grains int
	tone   *audio.Patch
	pitch  float64
}

var timbres = [content.Substances]timbre{
	content.Grass:   {noise: noiseBurst(audio.BandPass, 1500, 0.2, 0.012, 0.1), grains: 2, tone: thud, pitch: 40},
	content.Soil:    {noise: noiseBurst(audio.LowPass, 650, 0.42, 0.004, 0.1), grains: 1, tone: thud, pitch: 38},
	content.Sand:    {noise: noiseBurst(audio.BandPass, 3400, 0.14, 0.03, 0.15), grains: 1, tone: thud, pitch: 33},
	content.Gravel:  {noise: noiseBurst(audio.BandPass, 1900, 0.26, 0, 0.04), grains: 4, tone: clack, pitch: 60},
	content.Snow:    {noise: noiseBurst(audio.BandPass, 950, 0.26, 0.01, 0.05), grains: 4, tone: thud, pitch: 35},
	content.Rock:    {noise: noiseBurst(audio.BandPass, 1300, 0.32, 0, 0.05), grains: 1, tone: clack, pitch: 69},
	content.Metal:   {noise: noiseBurst(audio.BandPass, 2400, 0.22, 0, 0.04), grains: 1, tone: clink, pitch: 84},
	content.Wood:    {noise: noiseBurst(audio.BandPass, 700, 0.2, 0, 0.04), grains: 1, tone: knock, pitch: 54},
	content.Leaves:  {noise: noiseBurst(audio.HighPass, 2800, 0.1, 0.015, 0.1), grains: 3},
	content.Glass:   {noise: noiseBurst(audio.HighPass, 5200, 0.09, 0, 0.05), grains: 1, tone: clink, pitch: 98},
	content.Crystal: {noise: noiseBurst(audio.HighPass, 4000, 0.07, 0, 0.03), grains: 1, tone: chime, pitch: 88},
	content.Cloth:   {noise: noiseBurst(audio.LowPass, 420, 0.4, 0.025, 0.13), grains: 1, tone: thud, pitch: 34},
}

// contact is one touch of a substance.
type contact struct {
	startSeconds    float64
	higherSemitones float64
	// These are the shares of its volume that each of the two loses.
	noiseSofter, toneSofter float64
}

func (t *timbre) soundOf(c contact) (sound audio.Sound) {
	const secondsBetweenGrains, fadePerGrain = 0.024, 0.2
	for grain := range t.grains {
		sound = append(sound, audio.Note{
			Patch:       t.noise,
			At:          c.startSeconds + secondsBetweenGrains*float64(grain),
			Attenuation: c.noiseSofter + (1-c.noiseSofter)*fadePerGrain*float64(grain),
		})
	}
	if t.tone != nil {
		sound = append(sound, audio.Note{Patch: t.tone, At: c.startSeconds, Pitch: t.pitch + c.higherSemitones, Attenuation: c.toneSofter})
	}
	return sound
}

// shatterSound is four contacts in a row, each softer than the last.
func (t *timbre) shatterSound() (sound audio.Sound) {
	const secondsBetweenContacts, fadePerContact = 0.045, 0.22
	for i, semitones := range [...]float64{-3, 2, -6, 4} {
		softer := fadePerContact * float64(i)
		sound = append(sound, t.soundOf(contact{
			startSeconds:    secondsBetweenContacts * float64(i),
			higherSemitones: semitones,
			noiseSofter:     softer,
			toneSofter:      softer,
		})...)
	}
	return sound
}

// blockSounds is those of the blocks of one substance.
type blockSounds struct{ step, strike, place, shatter audio.Sound }

var substanceSounds = func() (all [content.Substances]blockSounds) {
	weight := audio.Note{Patch: thud, Pitch: 45, Attenuation: 0.4}
	for substance := range timbres {
		t := &timbres[substance]
		all[substance] = blockSounds{
			step:    t.soundOf(contact{higherSemitones: -5, noiseSofter: 0.55, toneSofter: 0.8}),
			strike:  t.soundOf(contact{noiseSofter: 0.2, toneSofter: 0.2}),
			place:   append(t.soundOf(contact{higherSemitones: -2, noiseSofter: 0.3, toneSofter: 0.25}), weight),
			shatter: t.shatterSound(),
		}
	}
	return all
}()
