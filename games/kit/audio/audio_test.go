package audio

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"
)

const tickSeconds = 1.0 / 60

func streamingMixer() *Mixer {
	m := NewMixer()
	m.Stream(nil)
	return m
}

// record streams in pieces that split blocks.
func record(m *Mixer, seconds float64) [][2]float64 {
	samples := make([][2]float64, int(seconds*SampleRate))
	for piece := range slices.Chunk(samples, 777) {
		m.Stream(piece)
	}
	return samples
}

// amplitude returns that of one frequency in a channel.
func amplitude(samples [][2]float64, channel int, hertz float64) float64 {
	var sum complex128
	for i, sample := range samples {
		sum += cmplx.Rect(sample[channel], 2*math.Pi*hertz*float64(i)/SampleRate)
	}
	return 2 * cmplx.Abs(sum) / float64(len(samples))
}

func peak(samples [][2]float64) float64 {
	var most float64
	for _, sample := range samples {
		most = max(most, math.Abs(sample[left]), math.Abs(sample[right]))
	}
	return most
}

// oneBar returns a song with one step to a beat.
func oneBar(beatsPerMinute float64, patch *Patch, steps string) *Song {
	return Compose(beatsPerMinute, 0, Section{Bars: 1, Parts: []Part{{Patch: patch, PerBeat: 1, Steps: steps}}})
}

func TestWavesHaveTheirPitchAndTheirHarmonics(t *testing.T) {
	const gain = 0.5
	for wave, harmonics := range map[Wave][3]float64{
		Sine:     {1, 0, 0},
		Triangle: {8 / math.Pi / math.Pi, 0, 8 / math.Pi / math.Pi / 9},
		Saw:      {2 / math.Pi, 1 / math.Pi, 2 / math.Pi / 3},
		Square:   {4 / math.Pi, 0, 4 / math.Pi / 3},
	} {
		m := streamingMixer()
		m.Play(Sound{{Patch: &Patch{Wave: wave, Gain: gain, Sustain: 1}, Pitch: Pitch("A4"), Length: 2}}, Placement{})
		samples := record(m, 1.1)[SampleRate/10:]
		for i, want := range harmonics {
			if got := amplitude(samples, left, 440*float64(i+1)) / gain; math.Abs(got-want) > 0.01 {
				t.Errorf("wave %d: harmonic %d is %.3f, want %.3f", wave, i+1, got, want)
			}
		}
		record(m, 1.2)
		if len(m.voices) > 0 {
			t.Errorf("wave %d never ends", wave)
		}
	}
}

func TestBusesAndPanning(t *testing.T) {
	tone := &Patch{Gain: 0.2, Sustain: 1}
	m := NewMixer()
	m.SetVolumes(0.5, 1, 0)
	m.Stream(nil)
	m.Loop(Music, oneBar(30, tone, "A3 - - -"))
	m.Play(Sound{{Patch: tone, Pitch: 69, Length: 9}}, Placement{Pan: -1})
	m.Play(Sound{{Patch: tone, Pitch: 81, Length: 9}}, Placement{Ambient: true})
	samples := record(m, 1.1)[SampleRate/10:]
	for hertz, want := range map[float64][2]float64{220: {0.05, 0.05}, 440: {0.2 * math.Sqrt2, 0}, 880: {}} {
		got := [2]float64{amplitude(samples, left, hertz), amplitude(samples, right, hertz)}
		if math.Abs(got[left]-want[left])+math.Abs(got[right]-want[right]) > 0.003 {
			t.Errorf("%v Hz is %.3f, want %v", hertz, got, want)
		}
	}
}

func TestTheLimiterHoldsAnyDinAndRecovers(t *testing.T) {
	m := streamingMixer()
	for i := range 3 * maxVoices {
		m.Play(Sound{{Patch: Kick, Pitch: 36, At: float64(i%3) * 0.013}}, Placement{})
	}
	if most := peak(record(m, 3)); most > Ceiling+1e-9 || most < 0.8 {
		t.Errorf("the peak is %v", most)
	}
	m.Play(Sound{{Patch: &Patch{Gain: 0.5, Sustain: 1}, Pitch: 69, Length: 1}}, Placement{})
	if most := peak(record(m, 0.5)); math.Abs(most-0.5) > 0.005 {
		t.Errorf("afterwards a tone of 0.5 is %v", most)
	}
}

func TestNotesFallOnTheBeatClockRoundAfterRound(t *testing.T) {
	const beatsPerMinute = 137
	// The device's clock runs a little fast.
	const deviceSpeed = 1.001
	m := streamingMixer()
	m.Loop(Music, oneBar(beatsPerMinute, &Patch{Wave: Square, Gain: 0.5, Decay: 0.05}, "A5"))
	beatsHeard := 0
	quietSamples := SampleRate
	for range 60 * 60 {
		beatAtTick := m.Beat(0)
		for i, sample := range record(m, tickSeconds*deviceSpeed) {
			quietSamples++
			if math.Abs(sample[left]) < 0.01 {
				continue
			}
			if isOnset := quietSamples > SampleRate/10; isOnset {
				beat := beatAtTick + float64(i)/SampleRate*beatsPerMinute/60
				if math.Abs(beat-float64(beatsHeard))*60/beatsPerMinute > 0.004 {
					t.Fatalf("beat %d is heard at %.3f", beatsHeard, beat)
				}
				beatsHeard++
			}
			quietSamples = 0
		}
		m.Tick(tickSeconds)
	}
	if beatsHeard != beatsPerMinute && beatsHeard != beatsPerMinute+1 {
		t.Errorf("%d beats in a minute", beatsHeard)
	}
}

func TestWithNoDeviceTheBeatRunsAndNothingPilesUp(t *testing.T) {
	m := NewMixer()
	m.Loop(Music, oneBar(120, Kick, "x"))
	for range 600 {
		m.Play(Sound{{Patch: Kick}}, Placement{})
		m.Hum(&Note{Patch: Pad}, Placement{})
		m.Tick(tickSeconds)
	}
	if math.Abs(m.Beat(0.25)-20.5) > 1e-6 || len(m.voices)+len(m.hums) > 0 {
		t.Errorf("beat %v, with %d voices", m.Beat(0), len(m.voices))
	}
}

func TestAfterAnOutageTheMusicRejoinsTheBeatAndOldEffectsAreGone(t *testing.T) {
	// The outage ends a tenth of a second before the third beat.
	const outageTicks = 114
	tone := &Patch{Gain: 0.2, Sustain: 1}
	effect := Sound{{Patch: tone, Pitch: 81, Length: 9}}
	m := streamingMixer()
	m.Loop(Music, oneBar(60, tone, "A3 A3 A4 A3"))
	m.Play(effect, Placement{})
	m.Detach()
	for range outageTicks {
		m.Play(effect, Placement{})
		m.Tick(tickSeconds)
	}
	samples := record(m, 0.7)[SampleRate/5:]
	for hertz, want := range map[float64]float64{220: 0, 440: 0.2, 880: 0} {
		if got := amplitude(samples, left, hertz); math.Abs(got-want) > 0.005 {
			t.Errorf("%v Hz is %.3f, want %v", hertz, got, want)
		}
	}
}

func TestAHumLastsForAsLongAsItIsAskedFor(t *testing.T) {
	m := streamingMixer()
	note := &Note{Patch: &Patch{Gain: 0.5, Sustain: 1}, Pitch: 60}
	for _, asked := range []bool{true, false} {
		var lastTick [][2]float64
		for range 120 {
			if asked {
				m.Hum(note, Placement{})
			}
			m.Tick(tickSeconds)
			lastTick = record(m, tickSeconds)
		}
		heard := peak(lastTick) > 0.45
		kept := len(m.hums) == 1
		if heard != asked || kept != asked {
			t.Errorf("asked=%v: a peak of %v, from %d hums", asked, peak(lastTick), len(m.hums))
		}
	}
}

func TestStepsBecomeNotes(t *testing.T) {
	song := Compose(60, 0.5, Section{Bars: 1, Parts: []Part{{Patch: Bass, PerBeat: 2, Steps: "C4 Bb3+F#4' - . | . . . o"}}})
	for i := range song.notes {
		song.notes[i].Length = math.Round(song.notes[i].Length*1000) / 1000
	}
	want := []Note{
		{Patch: Bass, At: 0, Length: 0.675, Pitch: 60},
		{Patch: Bass, At: 0.75, Length: 0.925, Pitch: 58, Attenuation: 0.55},
		{Patch: Bass, At: 0.75, Length: 0.925, Pitch: 66, Attenuation: 0.55},
		{Patch: Bass, At: 3.75, Length: 0.225, Pitch: hitPitch, Attenuation: 0.55},
	}
	if !slices.Equal(song.notes, want) {
		t.Errorf("the notes are %+v", song.notes)
	}
}
