package audio

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Song is notes that loop.
type Song struct {
	bpm, beats float64
	notes      []Note // in order of time
}

// Part is what one patch plays in a section. Its steps repeat until the section ends.
//
// Steps have spaces between them. A step is a note such as C4, F#3 or Bb5, or
// several joined by +; x for a hit and o for a soft one; - to hold the step
// before; or . for a rest. A ' after a note makes it soft, and | only marks a bar for the reader.
type Part struct {
	Patch   *Patch
	PerBeat int // how many steps make a beat
	Steps   string
	Pan     float64
	Echo    float64 // the level of a repeat three quarters of a beat later, on the other side
}

// Section is some bars of four beats.
type Section struct {
	Bars  int
	Parts []Part
}

// hitPitch is the pitch of a step that names none.
const hitPitch = 36

// Compose lays sections end to end. Swing delays every second one of the song's shortest steps by that share of a step.
// A mistake in the steps is a programmer's, and panics.
func Compose(bpm, swing float64, sections ...Section) *Song {
	s, finest := &Song{bpm: bpm}, 2
	for _, section := range sections {
		for _, part := range section.Parts {
			finest = max(finest, part.PerBeat)
		}
	}
	for _, section := range sections {
		for _, part := range section.Parts {
			s.add(part, 4*section.Bars, swing*float64(part.PerBeat/finest))
		}
		s.beats += float64(4 * section.Bars)
	}
	for i := range s.notes { // an echo of the last notes falls among the first
		s.notes[i].At = math.Mod(s.notes[i].At, s.Seconds())
	}
	slices.SortStableFunc(s.notes, func(a, b Note) int { return cmp.Compare(a.At, b.At) })
	return s
}

// Seconds returns the length of one round.
func (s *Song) Seconds() float64 { return s.beats * 60 / s.bpm }

func (s *Song) add(p Part, beats int, swing float64) {
	const soft, gate = 0.55, 0.9
	steps := strings.Fields(strings.ReplaceAll(p.Steps, "|", " "))
	count := beats * p.PerBeat
	if count%len(steps) != 0 {
		panic("audio: " + strconv.Itoa(len(steps)) + " steps do not fill a section: " + p.Steps)
	}
	when := func(step int) float64 {
		return (s.beats + (float64(step)+swing*float64(step%2))/float64(p.PerBeat)) * 60 / s.bpm
	}
	for i := range count {
		step, end := steps[i%len(steps)], i+1
		if step == "." || step == "-" {
			continue
		}
		for end < count && steps[end%len(steps)] == "-" {
			end++
		}
		n := Note{Patch: p.Patch, At: when(i), Length: when(end-1) + (when(end)-when(end-1))*gate - when(i), Pan: p.Pan}
		if step == "o" || strings.HasSuffix(step, "'") {
			n.Softer = soft
		}
		for name := range strings.SplitSeq(strings.TrimSuffix(step, "'"), "+") {
			n.Pitch = Pitch(name)
			s.notes = append(s.notes, n)
			if p.Echo > 0 {
				echo := n
				echo.At = n.At + 0.75*60/s.bpm
				echo.Softer = 1 - (1-n.Softer)*p.Echo
				echo.Pan = -math.Copysign(0.7, p.Pan)
				s.notes = append(s.notes, echo)
			}
		}
	}
}

// Pitch returns the pitch of a note's name, such as A4, and panics if it is none.
func Pitch(name string) float64 {
	if name == "x" || name == "o" {
		return hitPitch
	}
	semitone := strings.IndexByte("C D EF G A B", name[0])
	rest := name[1:]
	octave, err := strconv.Atoi(strings.TrimLeft(rest, "#b"))
	if semitone < 0 || err != nil {
		panic("audio: " + name + " is not a note")
	}
	return float64(12*(octave+1) + semitone + strings.Count(rest, "#") - strings.Count(rest, "b"))
}

// sequencer plays one song round and round.
type sequencer struct {
	song        *Song
	played      int64 // samples
	round, next int
}

// advance starts the notes that fall in the next block.
func (q *sequencer) advance(start func(n Note, wait int)) {
	if q.song == nil {
		return
	}
	for notes := q.song.notes; len(notes) > 0; {
		wait := int64(math.Round((float64(q.round)*q.song.Seconds()+notes[q.next].At)*Rate)) - q.played
		if wait >= blockSize {
			break
		}
		start(notes[q.next], int(wait))
		q.next++
		if q.next == len(notes) {
			q.round, q.next = q.round+1, 0
		}
	}
	q.played += blockSize
}
