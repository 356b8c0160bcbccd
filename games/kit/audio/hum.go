package audio

import (
	"math"
	"slices"
)

// humPatienceTicks is for how long a hum goes on once it is no longer asked for.
const humPatienceTicks = 2

// hum is a note that lasts for as long as it is asked for. Its gain, pan and pitch glide to their targets.
type hum struct {
	voice                              voice
	targetGain, targetPan, targetPitch float64
	ticksSinceAsked                    int
}

// Hum keeps a note sounding, and moves it smoothly. Call it every tick; the note fades when the calls stop.
// A patch has one hum at a time.
func (m *Mixer) Hum(n *Note, where Placement) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.streaming {
		return
	}
	pitch := n.Pitch + where.Semitones
	i := slices.IndexFunc(m.hums, func(h hum) bool { return h.voice.note.Patch == n.Patch })
	if i < 0 {
		i = len(m.hums)
		endless := *n
		endless.Length = math.Inf(1)
		endless.Pitch = pitch
		m.hums = append(m.hums, hum{voice: voice{note: endless, bus: where.bus(), noise: whiteNoise(i)}})
	}
	h := &m.hums[i]
	h.targetGain = where.gain()
	h.targetPan = where.Pan
	h.targetPitch = pitch
	h.ticksSinceAsked = 0
}

// glide moves the hum on by one block.
func (h *hum) glide() {
	v := &h.voice
	v.gain += (h.targetGain - v.gain) * glidePerBlock / 2
	v.note.Pan += (h.targetPan - v.note.Pan) * glidePerBlock
	v.note.Pitch += (h.targetPitch - v.note.Pitch) * glidePerBlock
}

func (h *hum) abandoned() bool { return h.ticksSinceAsked > humPatienceTicks }

// ageHums fades the hums that are no longer asked for, and drops them once they are silent.
func (m *Mixer) ageHums() {
	for i := range m.hums {
		h := &m.hums[i]
		h.ticksSinceAsked++
		if h.abandoned() {
			h.targetGain = 0
		}
	}
	m.hums = slices.DeleteFunc(m.hums, func(h hum) bool { return h.abandoned() && h.voice.gain < silentLevel })
}
