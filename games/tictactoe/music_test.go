package tictactoe

import (
	"math"
	"strings"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/settings"
)

// recording is the left channel of some sound, and the beat clock at each tick of it.
type recording struct{ samples, beats []float64 }

// streamLeft takes some samples from a mixer, as a device would.
func streamLeft(mixer *audio.Mixer, count int) []float64 {
	stereo := make([][2]float64, count)
	mixer.Stream(stereo)
	left := make([]float64, count)
	for i, sample := range stereo {
		left[i] = sample[0]
	}
	return left
}

// listen runs a scene for some seconds.
func (s *scene) listen(seconds float64) recording {
	var r recording
	for range int(seconds * games.TickRate) {
		r.beats = append(r.beats, s.Sound.Beat(0))
		r.samples = append(r.samples, streamLeft(s.Sound, audio.SampleRate/games.TickRate)...)
		s.Tick(nil)
		s.Sound.Tick(games.TickSeconds)
	}
	return r
}

func (r recording) peak() float64 {
	peak := 0.0
	for _, sample := range r.samples {
		peak = max(peak, math.Abs(sample))
	}
	return peak
}

// find returns the sample, within a tenth of a second of one, from which the recording is most like a shape.
// It compares slopes, which leave the bass out.
func (r recording) find(shape []float64, near int) int {
	const reach, slopeSpan = audio.SampleRate / 10, 12
	bestStart := 0
	bestLikeness := math.Inf(-1)
	for start := max(near-reach, 0); start < near+reach; start += 8 {
		heard := r.samples[start:]
		likeness := 0.0
		for i := 0; i+slopeSpan < len(shape); i += 4 {
			likeness += (shape[i+slopeSpan] - shape[i]) * (heard[i+slopeSpan] - heard[i])
		}
		if likeness > bestLikeness {
			bestStart = start
			bestLikeness = likeness
		}
	}
	return bestStart
}

// around returns the largest step between two samples, and their power, just before and after a time.
func (r recording) around(seconds float64) (step, power float64) {
	middle := int(seconds * audio.SampleRate)
	for i := middle - 600; i < middle+100; i++ {
		step = max(step, math.Abs(r.samples[i]-r.samples[i-1]))
		power += r.samples[i] * r.samples[i]
	}
	return step, power
}

func loneKick() []float64 {
	mixer := audio.NewMixer()
	mixer.Stream(nil)
	mixer.Play(audio.Sound{{Patch: audio.Kick, Pitch: audio.Pitch("x")}}, audio.Placement{})
	return streamLeft(mixer, audio.SampleRate/20)
}

func expectAKickOnEveryBeat(t *testing.T, r recording) {
	t.Helper()
	const toleranceSeconds = 0.006
	kickShape := loneKick()
	for tick := 1; tick < len(r.beats)-games.TickRate; tick++ {
		before, now := r.beats[tick-1], r.beats[tick]
		beat := math.Floor(now)
		if beat <= before {
			continue
		}
		ticksAgo := (now - beat) / (now - before)
		byClock := int((float64(tick) - ticksAgo) * audio.SampleRate / games.TickRate)
		heard := r.find(kickShape, byClock)
		if math.Abs(float64(heard-byClock)) > toleranceSeconds*audio.SampleRate {
			t.Fatalf("beat %v is heard at sample %d, and the clock has it at %d", beat, heard, byClock)
		}
	}
}

// expectACleanSeam wants the place where a track loops to be no rougher than its other bar lines, and no quieter.
func expectACleanSeam(t *testing.T, r recording, played track) {
	t.Helper()
	loopSeconds := played.song().Seconds()
	barSeconds := 240 / played.bpm
	roughest, quietest := 0.0, math.Inf(1)
	for barLine := barSeconds; barLine < loopSeconds-1; barLine += barSeconds {
		step, power := r.around(barLine)
		roughest = max(roughest, step)
		quietest = min(quietest, power)
	}
	if step, power := r.around(loopSeconds); step > roughest*1.1 || power < quietest/2 {
		t.Errorf("the seam steps by %.3f of %.3f, with a power of %.2f of %.2f", step, roughest, power, quietest)
	}
}

func TestEveryTrackKeepsToTheBeatClockAndLoopsCleanly(t *testing.T) {
	for name, played := range tracks {
		t.Run(name, func(t *testing.T) {
			s := newScene(settings.Choices{"tictactoe.track": name, "tictactoe.animation_speed": "2"})
			r := s.listen(played.song().Seconds() + 3)
			expectAKickOnEveryBeat(t, r)
			expectACleanSeam(t, r, played)
			if peak := r.peak(); peak > audio.Ceiling || peak < 0.3 {
				t.Errorf("the peak is %.2f", peak)
			}
			if len(played.sections) < 4 {
				t.Errorf("it has only %d sections", len(played.sections))
			}
		})
	}
}

func TestTheBeatRunsWhileTheMusicIsOff(t *testing.T) {
	const seconds = 5
	r := newScene(settings.Choices{"tictactoe.music": "false"}).listen(seconds)
	if r.peak() > 1e-6 {
		t.Fatal("it is not silent")
	}
	if last := r.beats[len(r.beats)-1]; math.Abs(last-seconds*tracks["groove"].bpm/60) > 0.05 {
		t.Errorf("after five seconds it is at beat %v", last)
	}
}

// countPitchClasses returns how often each of the twelve notes of the octave is written in a track.
func countPitchClasses(played track) [12]int {
	separatesNotes := func(char rune) bool { return strings.ContainsRune(" \n\t|+'.-xo", char) }
	var counts [12]int
	for _, section := range played.sections {
		for _, part := range section.Parts {
			for _, note := range strings.FieldsFunc(part.Steps, separatesNotes) {
				counts[int(audio.Pitch(note))%12]++
			}
		}
	}
	return counts
}

func TestPlacementsAreInEachTracksKey(t *testing.T) {
	for name, played := range tracks {
		counts := countPitchClasses(played)
		pitches := map[float64]bool{}
		for cell := range cellCount {
			pitch := placingSound(crosses, cell)[0].Pitch + audio.Pitch(played.key)
			pitches[pitch] = true
			if counts[int(pitch)%12] < 20 {
				t.Errorf("%s: cell %d sounds %v, which the track hardly has: %v", name, cell, pitch, counts)
			}
		}
		if len(pitches) != cellCount {
			t.Errorf("%s: the cells have %d pitches", name, len(pitches))
		}
	}
}
