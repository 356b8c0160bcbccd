package audio

import (
	"math"
	"slices"
	"sync"
)

// Bus is a group of sounds with one volume.
type Bus uint8

// The buses.
const (
	Music Bus = iota
	Effects
	Ambience
	buses
)

// maxVoices is how many notes may sound or wait at once. Past it, new ones are dropped.
const maxVoices = 160

// Mixer makes all the sound. One goroutine may stream it while another plays
// on it. Until it is streamed it makes nothing, and only its beat clock runs.
type Mixer struct {
	mu        sync.Mutex
	heard     bool // something streams it
	suspended bool
	voices    []voice
	hums      []hum
	loops     [buses]sequencer
	volumes   [buses]float64 // what has been asked for
	trims     [buses]float64 // and by the scene
	levels    [buses]float64 // on their way there
	room      room
	limiter   limiter
	out       block
	unread    int // samples at the end of out
	notes     uint32
	clock     beatClock
}

// hum is a note that lasts for as long as it is asked for.
type hum struct {
	voice
	want Where
	idle int // ticks since it was last asked for
}

// NewMixer returns a mixer at full volume.
func NewMixer() *Mixer {
	return &Mixer{volumes: [buses]float64{1, 1, 1}, trims: [buses]float64{1, 1, 1}, room: newRoom(), limiter: limiter{gain: 1, fit: 1}}
}

// SetVolumes sets each bus from 0 to 1, on a scale that sounds even.
func (m *Mixer) SetVolumes(music, effects, ambience float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.volumes = [buses]float64{Music: music * music, Effects: effects * effects, Ambience: ambience * ambience}
}

// Trim gives the buses a game's own volumes, on top of the player's.
func (m *Mixer) Trim(music, effects, ambience float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.trims = [buses]float64{Music: music * music, Effects: effects * effects, Ambience: ambience * ambience}
}

// Suspend holds the sound where it is, at no cost, or lets it go on.
func (m *Mixer) Suspend(on bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.suspended = on
}

// Where places a sound. The zero value plays it as it is written.
type Where struct {
	Pan    float64 // -1 is left and 1 is right
	Softer float64 // 0 to 1
	Higher float64 // semitones
	Behind bool    // it is part of the ambience
}

func (w Where) bus() Bus {
	if w.Behind {
		return Ambience
	}
	return Effects
}

// Play starts an effect.
func (m *Mixer) Play(s Sound, w Where) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, n := range s {
		n.Pan = n.Pan + w.Pan
		n.Pitch = n.Pitch + w.Higher
		m.start(n, w.bus(), int(n.At*Rate), 1-min(max(w.Softer, 0), 1))
	}
}

func (m *Mixer) start(n Note, bus Bus, wait int, gain float64) {
	m.notes++
	if m.heard && !m.suspended && len(m.voices) < maxVoices {
		m.voices = append(m.voices, voice{Note: n, bus: bus, age: -wait, gain: gain, noise: m.notes * 2654435761})
	}
}

// Hum keeps a note sounding, and moves it smoothly. Call it every tick; the note fades when the calls stop.
func (m *Mixer) Hum(n *Note, w Where) {
	m.mu.Lock()
	defer m.mu.Unlock()
	i := slices.IndexFunc(m.hums, func(h hum) bool { return h.Patch == n.Patch })
	if i < 0 && m.heard {
		i, m.hums = len(m.hums), append(m.hums, hum{voice: voice{Note: *n, bus: w.bus(), noise: uint32(len(m.hums))}})
		m.hums[i].Length = math.Inf(1)
		m.hums[i].Pitch = n.Pitch + w.Higher
	}
	if i >= 0 {
		w.Higher += n.Pitch
		m.hums[i].want, m.hums[i].idle = w, 0
	}
}

// Loop plays a song round and round on a bus, or none for nil. Asking for the one that is playing changes nothing.
func (m *Mixer) Loop(bus Bus, s *Song) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.loops[bus].song == s {
		return
	}
	m.loops[bus] = (sequencer{song: s})
	if bus == Music {
		m.clock = beatClock{latency: m.clock.latency}
	}
	for i := range m.voices {
		if v := &m.voices[i]; v.bus == bus {
			v.Length = min(v.Length, max(float64(v.age)/Rate, 0))
		}
	}
}

// Stream fills samples with the mix. It never ends.
func (m *Mixer) Stream(samples [][2]float64) (n int, ok bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.heard { // the music joins in where the beat clock has got to
		m.heard = true
		for bus := range buses {
			m.levels[bus] = m.volumes[bus] * m.trims[bus]
		}
		for q := &m.loops[Music]; q.song != nil && float64(q.played) < m.clock.seconds*Rate; {
			q.advance(func(Note, int) {})
		}
	}
	if m.suspended {
		clear(samples)
		return len(samples), true
	}
	for n < len(samples) {
		if m.unread == 0 {
			m.mix()
		}
		copied := copy(samples[n:], m.out[blockSize-m.unread:])
		n = n + copied
		m.unread = m.unread - copied
	}
	return n, true
}

// Detach says that nothing streams the mixer any more. What is sounding is dropped, so that it does not all
// come at once when streaming resumes. The music then joins in where the beat clock has got to.
func (m *Mixer) Detach() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.heard = false
	m.voices = nil
	m.hums = nil
}

// Err returns nil: a mixer cannot fail.
func (m *Mixer) Err() error { return nil }

func (m *Mixer) mix() {
	const follow = blockSize / (0.06 * Rate) // of the way to a new volume, in a block
	var wet [blockSize]float64
	m.out = block{}
	m.unread = blockSize
	for bus := range buses {
		want := m.volumes[bus] * m.trims[bus]
		m.levels[bus] += (want - m.levels[bus]) * follow
		if math.Abs(want-m.levels[bus]) < 1e-5 {
			m.levels[bus] = want
		}
		m.loops[bus].advance(func(n Note, wait int) { m.start(n, bus, wait, 1) })
	}
	for i := len(m.voices) - 1; i >= 0; i-- {
		if v, last := &m.voices[i], len(m.voices)-1; !v.play(&m.out, &wet, m.levels[v.bus]) {
			*v, m.voices = m.voices[last], m.voices[:last]
		}
	}
	for i := range m.hums {
		h := &m.hums[i]
		h.gain += (1 - min(max(h.want.Softer, 0), 1) - h.gain) * follow / 2
		h.Pan = h.Pan + (h.want.Pan-h.Pan)*follow
		h.Pitch = h.Pitch + (h.want.Higher-h.Pitch)*follow
		h.play(&m.out, &wet, m.levels[h.bus])
	}
	m.room.add(&m.out, &wet)
	m.limiter.pass(&m.out)
}

// Tick tells the mixer that some seconds of the game have passed.
func (m *Mixer) Tick(seconds float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for i := range m.hums {
		m.hums[i].idle++
		if m.hums[i].idle > 2 {
			m.hums[i].want.Softer = 1
		}
	}
	m.hums = slices.DeleteFunc(m.hums, func(h hum) bool { return h.idle > 2 && h.gain < silence })
	m.clock.advance(seconds, m.loops[Music].played)
}
