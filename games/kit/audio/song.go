package audio

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Song is notes that loop.
type Song struct {
	beatsPerMinute, beats float64
	// notes is in order of time.
	notes []Note
}

// Part is what one patch plays in a section. Its steps repeat until the section ends.
//
// Steps have spaces between them. A step is a note such as C4, F#3 or Bb5, or
// several joined by +; x for a hit and o for a soft one; - to hold the step
// before; or . for a rest. A ' after a note makes it soft, and | only marks a bar for the reader.
type Part struct {
	Patch *Patch
	// PerBeat is how many steps make a beat.
	PerBeat int
	Steps   string
	Pan     float64
	// Echo is the level of a repeat three quarters of a beat later, on the other side.
	Echo float64
}

// Section is some bars of four beats.
type Section struct {
	Bars  int
	Parts []Part
}

// The marks of a part's steps.
const (
	hitStep     = "x"
	softHitStep = "o"
	holdStep    = "-"
	restStep    = "."
	softMark    = "'"
	chordMark   = "+"
	barMark     = "|"
)

const (
	beatsPerBar = 4
	// hitPitch is the pitch of a step that names none.
	hitPitch = 36
	// softness is the share of its gain that a soft note goes without.
	softness = 0.55
	// gateShare is how much of its last step a note is held for.
	gateShare = 0.9

	echoDelayBeats = 0.75
	echoPan        = 0.7
)

// Compose lays sections end to end. Swing delays every second one of the song's shortest steps by that share of a step.
// A mistake in the steps is a programmer's, and panics.
func Compose(beatsPerMinute, swing float64, sections ...Section) *Song {
	song := &Song{beatsPerMinute: beatsPerMinute}
	swungPerBeat := shortestStepsPerBeat(sections)
	for _, section := range sections {
		beats := beatsPerBar * section.Bars
		for _, part := range section.Parts {
			if part.PerBeat == swungPerBeat {
				song.addPart(part, beats, swing)
			} else {
				song.addPart(part, beats, 0)
			}
		}
		song.beats += float64(beats)
	}
	// An echo of the last notes falls among the first.
	for i := range song.notes {
		song.notes[i].At = math.Mod(song.notes[i].At, song.Seconds())
	}
	slices.SortStableFunc(song.notes, func(a, b Note) int { return cmp.Compare(a.At, b.At) })
	return song
}

// shortestStepsPerBeat returns at least 2, so that whole beats never swing.
func shortestStepsPerBeat(sections []Section) int {
	most := 2
	for _, section := range sections {
		for _, part := range section.Parts {
			most = max(most, part.PerBeat)
		}
	}
	return most
}

// Seconds returns the length of one round.
func (s *Song) Seconds() float64 { return s.secondsOf(s.beats) }

func (s *Song) secondsOf(beats float64) float64 { return beats * 60 / s.beatsPerMinute }

// addPart plays a part for some beats, from where the song ends so far.
func (s *Song) addPart(part Part, beats int, swing float64) {
	steps := part.repeatedSteps(beats * part.PerBeat)
	startOf := func(step int) float64 {
		swung := float64(step) + swing*float64(step%2)
		return s.secondsOf(s.beats + swung/float64(part.PerBeat))
	}
	for first, step := range steps {
		if step == restStep || step == holdStep {
			continue
		}
		last := first
		for last+1 < len(steps) && steps[last+1] == holdStep {
			last++
		}
		end := startOf(last) + (startOf(last+1)-startOf(last))*gateShare
		s.addStep(part, step, startOf(first), end)
	}
}

func (p Part) repeatedSteps(count int) []string {
	steps := strings.Fields(strings.ReplaceAll(p.Steps, barMark, " "))
	if count%len(steps) != 0 {
		panic(fmt.Sprintf("audio: %d steps do not fill a section: %s", len(steps), p.Steps))
	}
	return slices.Repeat(steps, count/len(steps))
}

// addStep adds the notes of one step, and their echoes. The times are in seconds.
func (s *Song) addStep(part Part, step string, start, end float64) {
	note := Note{Patch: part.Patch, At: start, Length: end - start, Pan: part.Pan}
	chord, markedSoft := strings.CutSuffix(step, softMark)
	if markedSoft || step == softHitStep {
		note.Attenuation = softness
	}
	for name := range strings.SplitSeq(chord, chordMark) {
		note.Pitch = Pitch(name)
		s.notes = append(s.notes, note)
		if part.Echo > 0 {
			s.notes = append(s.notes, s.echoOf(note, part.Echo))
		}
	}
}

func (s *Song) echoOf(note Note, level float64) Note {
	note.At += s.secondsOf(echoDelayBeats)
	note.Attenuation = 1 - (1-note.Attenuation)*level
	note.Pan = -math.Copysign(echoPan, note.Pan)
	return note
}

// Pitch returns the pitch of a note's name, such as A4, and panics if it is none.
func Pitch(name string) float64 {
	// The place of each letter in this string is its semitones above C.
	const letters = "C D EF G A B"
	if name == hitStep || name == softHitStep {
		return hitPitch
	}
	semitone := strings.IndexByte(letters, name[0])
	afterLetter := name[1:]
	octave, err := strconv.Atoi(strings.TrimLeft(afterLetter, "#b"))
	if semitone < 0 || err != nil {
		panic("audio: " + name + " is not a note")
	}
	sharps := strings.Count(afterLetter, "#")
	flats := strings.Count(afterLetter, "b")
	return float64(12*(octave+1) + semitone + sharps - flats)
}
