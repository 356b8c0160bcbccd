package audio

// Stream fills samples with the mix. It never ends.
func (m *Mixer) Stream(samples [][2]float64) (filled int, ok bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.streaming {
		m.beginStreaming()
	}
	if m.suspended {
		clear(samples)
		return len(samples), true
	}
	for filled < len(samples) {
		if m.unreadSamples == 0 {
			m.mixBlock()
			m.unreadSamples = blockSize
		}
		copied := copy(samples[filled:], m.block[blockSize-m.unreadSamples:])
		filled += copied
		m.unreadSamples -= copied
	}
	return filled, true
}

// Err returns nil: a mixer cannot fail.
func (m *Mixer) Err() error { return nil }

// beginStreaming has the music join in where the beat clock has got to.
func (m *Mixer) beginStreaming() {
	m.streaming = true
	for i := range m.buses {
		m.buses[i].gain = m.buses[i].targetGain()
	}
	m.buses[Music].sequencer.skipTo(m.clock.seconds)
}

// Detach says that nothing streams the mixer any more. What is sounding is dropped, so that it does not all
// come at once when streaming resumes. The music then joins in where the beat clock has got to.
func (m *Mixer) Detach() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.streaming = false
	m.voices = nil
	m.hums = nil
}

func (m *Mixer) mixBlock() {
	for bus := range busCount {
		m.buses[bus].glide()
		m.buses[bus].sequencer.advance(func(note Note, delaySamples int) { m.startVoice(note, bus, delaySamples, 1) })
	}

	m.block = stereoBlock{}
	var reverbSend monoBlock
	m.renderVoices(&reverbSend)
	for i := range m.hums {
		h := &m.hums[i]
		h.glide()
		h.voice.render(&m.block, &reverbSend, m.buses[h.voice.bus].gain)
	}
	m.reverb.addEchoes(&m.block, &reverbSend)
	m.limiter.process(&m.block)
}

// renderVoices goes backwards, so that the last voice can take the place of one that has ended.
func (m *Mixer) renderVoices(reverbSend *monoBlock) {
	for i := len(m.voices) - 1; i >= 0; i-- {
		v := &m.voices[i]
		goesOn := v.render(&m.block, reverbSend, m.buses[v.bus].gain)
		if !goesOn {
			last := len(m.voices) - 1
			*v = m.voices[last]
			m.voices = m.voices[:last]
		}
	}
}
