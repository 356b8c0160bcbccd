package audio

import (
	"math"
	"sync"
)

// Bus is a group of sounds with one volume.
type Bus uint8

// The buses.
const (
	Music Bus = iota
	Effects
	Ambience
	busCount
)

const (
	// maxVoices is how many notes may sound or wait at once. Past it, new ones are dropped.
	maxVoices = 160

	// Volumes and hums glide to a new value, so that it does not click.
	glideSeconds  = 0.06
	glidePerBlock = blockSize / (glideSeconds * SampleRate)
)

// busState is the volume of a bus, and the song that loops on it.
type busState struct {
	playerGain, sceneGain float64
	// gain glides to the product of the two.
	gain      float64
	sequencer sequencer
}

func (b *busState) targetGain() float64 { return b.playerGain * b.sceneGain }

// glide moves the gain on by one block.
func (b *busState) glide() {
	const closeEnough = 1e-5
	target := b.targetGain()
	b.gain += (target - b.gain) * glidePerBlock
	if math.Abs(target-b.gain) < closeEnough {
		b.gain = target
	}
}

// Mixer makes all the sound. One goroutine may stream it while another plays
// on it. Until it is streamed it makes nothing, and only its beat clock runs.
type Mixer struct {
	mu        sync.Mutex
	streaming bool
	suspended bool

	buses  [busCount]busState
	voices []voice
	hums   []hum
	// notesStarted gives each note noise of its own.
	notesStarted uint32
	clock        beatClock

	reverb  reverb
	limiter limiter
	// block is the last that was mixed. Its last unreadSamples have yet to be streamed.
	block         stereoBlock
	unreadSamples int
}

// NewMixer returns a mixer at full volume.
func NewMixer() *Mixer {
	m := &Mixer{reverb: newReverb(), limiter: newLimiter()}
	m.SetVolumes(1, 1, 1)
	m.SetSceneVolumes(1, 1, 1)
	return m
}

// gainOf puts a volume from 0 to 1 on a scale that sounds even.
func gainOf(volume float64) float64 { return volume * volume }

// SetVolumes gives each bus the player's volume, from 0 to 1.
func (m *Mixer) SetVolumes(music, effects, ambience float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.buses[Music].playerGain = gainOf(music)
	m.buses[Effects].playerGain = gainOf(effects)
	m.buses[Ambience].playerGain = gainOf(ambience)
}

// SetSceneVolumes gives the buses a game's own volumes, on top of the player's.
func (m *Mixer) SetSceneVolumes(music, effects, ambience float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.buses[Music].sceneGain = gainOf(music)
	m.buses[Effects].sceneGain = gainOf(effects)
	m.buses[Ambience].sceneGain = gainOf(ambience)
}

// Suspend holds the sound where it is, at no cost, or lets it go on.
func (m *Mixer) Suspend(on bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.suspended = on
}

// Placement places a sound. The zero value plays it as it is written.
type Placement struct {
	// Pan runs from -1 at the left to 1 at the right.
	Pan float64
	// Attenuation is the share of the gain that the sound goes without.
	Attenuation float64
	// Semitones is in semitones.
	Semitones float64
	// Ambient puts the sound on the Ambience bus.
	Ambient bool
}

func (w Placement) bus() Bus {
	if w.Ambient {
		return Ambience
	}
	return Effects
}

func (w Placement) gain() float64 { return 1 - min(max(w.Attenuation, 0), 1) }

// Play starts an effect.
func (m *Mixer) Play(sound Sound, where Placement) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, note := range sound {
		note.Pan += where.Pan
		note.Pitch += where.Semitones
		m.startVoice(note, where.bus(), int(note.At*SampleRate), where.gain())
	}
}

func (m *Mixer) startVoice(note Note, bus Bus, delaySamples int, gain float64) {
	// Knuth's multiplicative hash spreads the seeds of notes that follow each other.
	const seedMultiplier = 2654435761
	m.notesStarted++
	if !m.streaming || m.suspended || len(m.voices) >= maxVoices {
		return
	}
	m.voices = append(m.voices, voice{
		note:       note,
		bus:        bus,
		ageSamples: -delaySamples,
		gain:       gain,
		noise:      whiteNoise(m.notesStarted * seedMultiplier),
	})
}

// Loop plays a song round and round on a bus, or none for nil. Asking for the one that is playing changes nothing.
func (m *Mixer) Loop(bus Bus, song *Song) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.buses[bus].sequencer.song == song {
		return
	}
	m.buses[bus].sequencer = sequencer{song: song}
	if bus == Music {
		m.clock.restart()
	}
	m.releaseVoices(bus)
}

// releaseVoices lets go of every note on a bus, so that each dies away as its patch does.
func (m *Mixer) releaseVoices(bus Bus) {
	for i := range m.voices {
		if v := &m.voices[i]; v.bus == bus {
			soundedSeconds := max(float64(v.ageSamples)/SampleRate, 0)
			v.note.Length = min(v.note.Length, soundedSeconds)
		}
	}
}

// Tick tells the mixer that some seconds of the game have passed.
func (m *Mixer) Tick(seconds float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.ageHums()
	m.clock.advance(seconds, m.buses[Music].sequencer.playedSamples)
}
