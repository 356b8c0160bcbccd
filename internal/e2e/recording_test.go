package e2e

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/cmplx"
	"os"
	"path/filepath"
	"testing"

	"voxelcade/games/kit/audio"
)

const (
	// levelsPerSecond is how often a recording is measured.
	levelsPerSecond = 100
	samplesPerLevel = audio.SampleRate / levelsPerSecond
	// windowSamples is how much of it one measurement covers, which is 40 ms.
	windowSamples = audio.SampleRate / 25

	// notHeard is what firstHeard returns for a frequency that never comes.
	notHeard = -1
)

// redirectSound makes the default sound device a file, whose path it returns.
func redirectSound(t *testing.T) string {
	dir := t.TempDir()
	config := filepath.Join(dir, "alsa.conf")
	path := filepath.Join(dir, "recording")
	save(t, config, fmt.Sprintf("pcm.default { type file; slave.pcm { type null }; file %q; format raw }\n", path))
	t.Setenv("ALSA_CONFIG_PATH", config)
	return path
}

// recording is what the game has played.
type recording struct {
	// samples has the two channels mixed, and peak is the most that either reached.
	samples []float64
	peak    float64
}

// readRecording reads frames of two 16-bit samples.
func readRecording(t *testing.T, path string) (heard recording) {
	raw, err := os.ReadFile(path)
	must(t, err)
	sampleAt := func(offset int) float64 {
		return float64(int16(binary.LittleEndian.Uint16(raw[offset:]))) / math.MaxInt16
	}
	for frame := 0; frame+4 <= len(raw); frame += 4 {
		left, right := sampleAt(frame), sampleAt(frame+2)
		heard.samples = append(heard.samples, (left+right)/2)
		heard.peak = max(heard.peak, math.Abs(left), math.Abs(right))
	}
	return heard
}

func midiToHz(note float64) float64 { return 440 * math.Exp2((note-69)/12) }

// tooLoud reports whether the sound got louder than the mixer should allow.
func (r recording) tooLoud() bool { return r.peak > audio.Ceiling+0.001 }

// amplitude returns how strong a frequency is in the window that starts at a sample.
func (r recording) amplitude(start int, hz float64) float64 {
	window := r.samples[min(start, len(r.samples)):min(start+windowSamples, len(r.samples))]
	var sum complex128
	for i, sample := range window {
		hann := 1 - math.Cos(2*math.Pi*float64(i)/windowSamples)
		sum += cmplx.Rect(sample*hann, 2*math.Pi*hz*float64(i)/audio.SampleRate)
	}
	return 2 * cmplx.Abs(sum) / windowSamples
}

// firstHeard returns the first sample from one on at which a frequency reaches an amplitude. The start may be notHeard too.
func (r recording) firstHeard(start int, hz, amplitude float64) int {
	if start == notHeard {
		return notHeard
	}
	for sample := start; sample < len(r.samples); sample += samplesPerLevel {
		if r.amplitude(sample, hz) >= amplitude {
			return sample
		}
	}
	return notHeard
}

// levels is how the amplitude of one frequency goes over a recording.
type levels []float64

func (r recording) levelsOf(hz float64) (measured levels) {
	for sample := 0; sample < len(r.samples); sample += samplesPerLevel {
		measured = append(measured, r.amplitude(sample, hz))
	}
	return measured
}

// rhythm returns how strongly the levels swing at a tempo.
func (l levels) rhythm(beatsPerMinute float64) float64 {
	var sum complex128
	for i, level := range l {
		sum += cmplx.Rect(level, 2*math.Pi*beatsPerMinute/60*float64(i)/levelsPerSecond)
	}
	return cmplx.Abs(sum) / float64(len(l))
}
