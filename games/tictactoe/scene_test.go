package tictactoe

import (
	"fmt"
	"hash/fnv"
	"math"
	"strings"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
)

// editing is a shell whose edit panel is open, or not.
type editing struct {
	games.Shell
	open bool
}

func (e editing) Editing() bool { return e.open }

func newScene(choices settings.Choices, edited bool) *scene {
	return open(games.Start{Seed: 1, Settings: settings.NewLive(choices, true), Scores: new(scores.Book), Sound: audio.NewMixer(), Shell: editing{open: edited}}).(*scene)
}

// listen runs a scene for some seconds as a device would, and returns the left channel and the beat clock at each tick.
func (s *scene) listen(seconds float64) (samples, beats []float64) {
	burst := make([][2]float64, audio.Rate/games.TickRate)
	for range int(seconds * games.TickRate) {
		beats = append(beats, s.Sound.Beat(0))
		s.Sound.Stream(burst)
		for _, sample := range burst {
			samples = append(samples, sample[0])
		}
		s.Tick(nil)
		s.Sound.Tick(games.Tick)
	}
	return samples, beats
}

func loneKick() (samples []float64) {
	m := audio.NewMixer()
	burst := make([][2]float64, audio.Rate/20)
	m.Stream(nil)
	m.Play(audio.Sound{{Patch: audio.Kick, Pitch: audio.Pitch("x")}}, audio.Where{})
	m.Stream(burst)
	for _, sample := range burst {
		samples = append(samples, sample[0])
	}
	return samples
}

// bestMatch returns the sample, near one, from which a recording is most like a shape.
func bestMatch(samples, shape []float64, near int) (at int) {
	most := math.Inf(-1)
	for from := max(near-audio.Rate/10, 0); from < near+audio.Rate/10; from += 8 {
		var sum float64
		for i := 0; i+12 < len(shape); i += 4 { // by slopes, which leave the bass out
			sum += (shape[i+12] - shape[i]) * (samples[from+i+12] - samples[from+i])
		}
		if sum > most {
			most, at = sum, from
		}
	}
	return at
}

func TestEveryTrackKeepsToTheBeatClockAndLoopsCleanly(t *testing.T) {
	shape := loneKick()
	for name, track := range tracks {
		s := newScene(settings.Choices{"tictactoe.track": name, "tictactoe.animation_speed": "2"}, false)
		round := track.song().Seconds()
		samples, beats := s.listen(round + 3)
		for tick := 1; tick < len(beats)-games.TickRate; tick++ {
			if beat := math.Floor(beats[tick]); beat > beats[tick-1] {
				said := int((float64(tick) - (beats[tick]-beat)/(beats[tick]-beats[tick-1])) * audio.Rate / games.TickRate)
				if heard := bestMatch(samples, shape, said); math.Abs(float64(heard-said)) > 0.006*audio.Rate {
					t.Fatalf("%s: beat %v is heard at sample %d, and the clock has it at %d", name, beat, heard, said)
				}
			}
		}
		// The seam must be no rougher than the other bar lines, and no quieter.
		around := func(seconds float64) (step, power float64) {
			for at := int(seconds*audio.Rate) - 600; at < int(seconds*audio.Rate)+100; at++ {
				step = max(step, math.Abs(samples[at]-samples[at-1]))
				power = power + samples[at]*samples[at]
			}
			return step, power
		}
		roughest, quietest, peak := 0.0, math.Inf(1), 0.0
		for bar := 240 / track.bpm; bar < round-1; bar += 240 / track.bpm {
			step, power := around(bar)
			roughest = max(roughest, step)
			quietest = min(quietest, power)
		}
		for _, sample := range samples {
			peak = max(peak, math.Abs(sample))
		}
		if step, power := around(round); step > roughest*1.1 || power < quietest/2 || peak > audio.Ceiling || peak < 0.3 || len(track.sections) < 4 {
			t.Errorf("%s: the seam steps by %.3f of %.3f with a power of %.2f of %.2f, and the peak is %.2f", name, step, roughest, power, quietest, peak)
		}
	}
}

func TestTheBeatRunsWhileTheMusicIsOff(t *testing.T) {
	samples, beats := newScene(settings.Choices{"tictactoe.music": "false"}, false).listen(5)
	for _, sample := range samples {
		if math.Abs(sample) > 1e-6 {
			t.Fatal("it is not silent")
		}
	}
	if last := beats[len(beats)-1]; math.Abs(last-5*tracks["groove"].bpm/60) > 0.05 {
		t.Errorf("after five seconds it is at beat %v", last)
	}
}

func TestPlacementsAreInEachTracksKey(t *testing.T) {
	for name, track := range tracks {
		used := map[int]int{}
		for _, section := range track.sections {
			for _, p := range section.Parts {
				for _, note := range strings.FieldsFunc(p.Steps, func(r rune) bool { return strings.ContainsRune(" \n\t|+'.-xo", r) }) {
					used[int(audio.Pitch(note))%12]++
				}
			}
		}
		pitches := map[float64]bool{}
		for cell := range cells {
			pitch := placement(crosses, cell)[0].Pitch + audio.Pitch(track.key)
			pitches[pitch] = true
			if used[int(pitch)%12] < 20 {
				t.Errorf("%s: cell %d sounds %v, which the track hardly has: %v", name, cell, pitch, used)
			}
		}
		if len(pitches) != cells {
			t.Errorf("%s: the cells have %d pitches", name, len(pitches))
		}
	}
}

func (s *scene) picture() *draw.Frame {
	f := new(draw.Frame)
	f.Reset(1280, 720)
	s.Draw(f, games.Moment{Still: true})
	return f
}

func TestEveryVisualChoiceShowsInThePreview(t *testing.T) {
	seen := map[uint64]string{}
	for _, field := range group.Fields[:5] {
		values := append([]string{}, field.Options...)
		if field.Kind == settings.Paint {
			values = []string{"", "#ffee00"}
		}
		for _, value := range values[1:] {
			s := newScene(settings.Choices{field.Key: value}, true)
			digest := fnv.New64()
			s.Rest()
			for _, in := range s.picture().Instances {
				fmt.Fprint(digest, len(in.Model.Vertices), in.Model.Vertices[:min(12, len(in.Model.Vertices))])
			}
			if other, same := seen[digest.Sum64()]; same {
				t.Errorf("%s=%s looks like %s", field.Key, value, other)
			}
			seen[digest.Sum64()] = field.Key + "=" + value
		}
	}
}

func TestTheHueShiftsEveryTenSecondsAndBetweenRounds(t *testing.T) {
	s := newScene(nil, false)
	first := s.picture().Sky.Zenith
	s.listen(9.9)
	early := s.picture().Sky.Zenith
	s.listen(0.2)
	later := s.picture().Sky.Zenith
	s.play(friend)
	s.pass(false)
	if next := s.picture().Sky.Zenith; first != draw.Hex(0x2d1b69) || early != first || later == first || next == later {
		t.Errorf("%v, %v, %v, %v", first, early, later, next)
	}
}

func TestASymbolGathersItselfAndOvershoots(t *testing.T) {
	first, _ := landing(0)
	least, most, last := first, first, first
	for age := float32(0); age < 1; age += 0.01 {
		last, _ = landing(age)
		least = min(least, last)
		most = max(most, last)
	}
	if least > first*0.6 || most < 1.08 || last != 1 {
		t.Errorf("from %v, by %v and %v, to %v", first, least, most, last)
	}
}
