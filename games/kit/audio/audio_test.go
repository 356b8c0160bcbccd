package audio

import (
	"math"
	"math/cmplx"
	"testing"
)

func started() *Mixer {
	m := NewMixer()
	m.Stream(nil)
	return m
}

func record(m *Mixer, seconds float64) [][2]float64 {
	samples := make([][2]float64, int(seconds*Rate))
	for rest := samples; len(rest) > 0; rest = rest[min(777, len(rest)):] { // in pieces that split blocks
		m.Stream(rest[:min(777, len(rest))])
	}
	return samples
}

// strength returns the amplitude of one frequency in a channel.
func strength(samples [][2]float64, channel int, hz float64) float64 {
	var sum complex128
	for i, s := range samples {
		sum += cmplx.Rect(s[channel], 2*math.Pi*hz*float64(i)/Rate)
	}
	return 2 * cmplx.Abs(sum) / float64(len(samples))
}

func peak(samples [][2]float64) (most float64) {
	for _, s := range samples {
		most = max(most, math.Abs(s[0]), math.Abs(s[1]))
	}
	return most
}

func TestWavesHaveTheirPitchAndTheirHarmonics(t *testing.T) {
	for wave, want := range map[Wave][3]float64{
		Sine: {1, 0, 0}, Triangle: {8 / math.Pi / math.Pi, 0, 8 / math.Pi / math.Pi / 9}, Saw: {2 / math.Pi, 1 / math.Pi, 2 / math.Pi / 3}, Square: {4 / math.Pi, 0, 4 / math.Pi / 3},
	} {
		m := started()
		m.Play(Sound{{Patch: &Patch{Wave: wave, Gain: 0.5, Sustain: 1}, Pitch: Pitch("A4"), Length: 2}}, Where{})
		samples := record(m, 1.1)[Rate/10:]
		for n, amplitude := range want {
			if got := 2 * strength(samples, 0, 440*float64(n+1)); math.Abs(got-amplitude) > 0.01 {
				t.Errorf("wave %d: harmonic %d is %.3f, want %.3f", wave, n+1, got, amplitude)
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
	m.Loop(Music, Compose(30, 0, Section{1, []Part{{Patch: tone, PerBeat: 1, Steps: "A3 - - -"}}}))
	m.Play(Sound{{Patch: tone, Pitch: 69, Length: 9}}, Where{Pan: -1})
	m.Play(Sound{{Patch: tone, Pitch: 81, Length: 9}}, Where{Behind: true})
	samples := record(m, 1.1)[Rate/10:]
	for hz, want := range map[float64][2]float64{220: {0.05, 0.05}, 440: {0.2 * math.Sqrt2, 0}, 880: {}} {
		if l, r := strength(samples, 0, hz), strength(samples, 1, hz); math.Abs(l-want[0])+math.Abs(r-want[1]) > 0.003 {
			t.Errorf("%v Hz is %.3f and %.3f, want %v", hz, l, r, want)
		}
	}
}

func TestTheLimiterHoldsAnyDinAndRecovers(t *testing.T) {
	m := started()
	for i := range 3 * maxVoices {
		m.Play(Sound{{Patch: Kick, Pitch: 36, At: float64(i%3) * 0.013}}, Where{})
	}
	if most := peak(record(m, 3)); most > Ceiling+1e-9 || most < 0.8 {
		t.Errorf("the peak is %v", most)
	}
	m.Play(Sound{{Patch: &Patch{Gain: 0.5, Sustain: 1}, Pitch: 69, Length: 1}}, Where{})
	if most := peak(record(m, 0.5)); math.Abs(most-0.5) > 0.005 {
		t.Errorf("afterwards a tone of 0.5 is %v", most)
	}
}

func TestNotesFallOnTheBeatClockRoundAfterRound(t *testing.T) {
	const bpm, tick = 137, 1.0 / 60
	m := started()
	m.Loop(Music, Compose(bpm, 0, Section{1, []Part{{Patch: &Patch{Wave: Square, Gain: 0.5, Decay: 0.05}, PerBeat: 1, Steps: "A5"}}}))
	beats, quiet := 0, Rate
	for range 60 * 60 {
		before := m.Beat(0)
		for i, s := range record(m, tick*1.001) { // the device's clock runs a little fast
			quiet++
			if math.Abs(s[0]) < 0.01 {
				continue
			}
			if at := before + float64(i)/Rate*bpm/60; quiet > Rate/10 {
				if math.Abs(at-float64(beats))*60/bpm > 0.004 {
					t.Fatalf("beat %d is heard at %.3f", beats, at)
				}
				beats++
			}
			quiet = 0
		}
		m.Tick(tick)
	}
	if beats != bpm && beats != bpm+1 {
		t.Errorf("%d beats in a minute", beats)
	}
}

func TestWithNoDeviceTheBeatRunsAndNothingPilesUp(t *testing.T) {
	m := NewMixer()
	m.Loop(Music, Compose(120, 0, Section{1, []Part{{Patch: Kick, PerBeat: 1, Steps: "x"}}}))
	for range 600 {
		m.Play(Sound{{Patch: Kick}}, Where{})
		m.Hum(&Note{Patch: Pad}, Where{})
		m.Tick(1.0 / 60)
	}
	if math.Abs(m.Beat(0.25)-20.5) > 1e-6 || len(m.voices)+len(m.hums) > 0 {
		t.Errorf("beat %v, with %d voices", m.Beat(0), len(m.voices))
	}
}

func TestAfterAnOutageTheMusicRejoinsTheBeatAndOldEffectsAreGone(t *testing.T) {
	tone := &Patch{Gain: 0.2, Sustain: 1}
	m := started()
	m.Loop(Music, Compose(60, 0, Section{1, []Part{{Patch: tone, PerBeat: 1, Steps: "A3 A3 A4 A3"}}}))
	m.Play(Sound{{Patch: tone, Pitch: 81, Length: 9}}, Where{})
	m.Detach()
	for range 114 { // This ends a tenth of a second before the third beat.
		m.Play(Sound{{Patch: tone, Pitch: 81, Length: 9}}, Where{})
		m.Tick(1.0 / 60)
	}
	samples := record(m, 0.7)[Rate/5:]
	for hz, want := range map[float64]float64{220: 0, 440: 0.2, 880: 0} {
		if got := strength(samples, 0, hz); math.Abs(got-want) > 0.005 {
			t.Errorf("%v Hz is %.3f, want %v", hz, got, want)
		}
	}
}

func TestAHumLastsForAsLongAsItIsAskedFor(t *testing.T) {
	m := started()
	n := &Note{Patch: &Patch{Gain: 0.5, Sustain: 1}, Pitch: 60}
	for _, asked := range []bool{true, false} {
		var last [][2]float64
		for range 120 {
			if asked {
				m.Hum(n, Where{})
			}
			m.Tick(1.0 / 60)
			last = record(m, 1.0/60)
		}
		if peak(last) > 0.45 != asked || len(m.hums) == 1 != asked {
			t.Errorf("asked=%v: a peak of %v", asked, peak(last))
		}
	}
}

func TestStepsBecomeNotes(t *testing.T) {
	s := Compose(60, 0.5, Section{1, []Part{{Patch: Bass, PerBeat: 2, Steps: "C4 Bb3+F#4' - . | . . . o"}}})
	want := []Note{{Bass, 0, 0.675, 60, 0, 0}, {Bass, 0.75, 0.925, 58, 0.55, 0}, {Bass, 0.75, 0.925, 66, 0.55, 0}, {Bass, 3.75, 0.225, hitPitch, 0.55, 0}}
	for i, n := range s.notes {
		n.Length = math.Round(n.Length*1000) / 1000
		if len(s.notes) != len(want) || n != want[i] {
			t.Errorf("note %d is %+v", i, n)
		}
	}
}
