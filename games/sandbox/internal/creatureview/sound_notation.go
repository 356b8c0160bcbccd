package creatureview

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"voxelcade/games/kit/audio"
)

// soundEffect is one sound of voices.toml, which explains how it is written.
type soundEffect struct{ notes audio.Sound }

// seconds returns when its last note is let go.
func (s *soundEffect) seconds() (end float64) {
	for _, note := range s.notes {
		end = max(end, note.At+note.Length)
	}
	return end
}

// UnmarshalText reads a gain and some notes.
func (s *soundEffect) UnmarshalText(text []byte) error {
	gainText, notes, _ := strings.Cut(string(text), "dB")
	decibels, err := strconv.ParseFloat(strings.TrimSpace(gainText), 64)
	if err != nil {
		return errors.New("a sound starts with its gain, such as -3dB")
	}
	for note := range strings.SplitSeq(notes, ";") {
		written, err := parseNote(note, math.Pow(10, decibels/20))
		if err != nil {
			return fmt.Errorf("%q: %w", strings.TrimSpace(note), err)
		}
		s.notes = append(s.notes, written.expand()...)
	}
	return nil
}

// writtenNote is one note as voices.toml has it. Its times are in seconds.
type writtenNote struct {
	instrument    instrument
	start, length float64
	gain          float64
	// It leaps from its first pitch to the one that it holds, and slides on to its last.
	firstPitch, heldPitch, lastPitch float64
	// It sounds count times, each an interval after the one before and some semitones higher.
	count               int
	interval, semitones float64
}

func parseNote(text string, gain float64) (writtenNote, error) {
	const wordsBeforeOptions = 4
	note := writtenNote{gain: gain, count: 1}
	var instrumentName, pitches string
	_, err := fmt.Sscan(text, &instrumentName, &note.start, &note.length, &pitches)
	note.instrument = instruments[instrumentName]
	words := strings.Fields(text)
	if err != nil || note.instrument == nil || note.length <= 0 || len(words) < wordsBeforeOptions {
		return note, errors.New("a note is a known instrument, a start, a length and its pitches")
	}
	if err := note.parsePitches(pitches); err != nil {
		return note, err
	}
	for _, option := range words[wordsBeforeOptions:] {
		if err := note.parseOption(option); err != nil {
			return note, err
		}
	}
	return note, nil
}

func (n *writtenNote) parsePitches(text string) error {
	var pitches []float64
	for word := range strings.SplitSeq(text, "/") {
		pitch, err := strconv.ParseFloat(word, 64)
		pitches = append(pitches, pitch)
		if err != nil || len(pitches) > 3 {
			return errors.New("it has from one to three pitches, with / between them")
		}
	}
	last := len(pitches) - 1
	n.firstPitch = pitches[0]
	n.heldPitch = pitches[min(1, last)]
	n.lastPitch = pitches[last]
	return nil
}

func (n *writtenNote) parseOption(option string) error {
	var percent float64
	if _, err := fmt.Sscanf(option, "%g%%", &percent); err == nil {
		n.gain *= percent / 100
		return nil
	}
	if _, err := fmt.Sscanf(option, "x%d:%g:%g", &n.count, &n.interval, &n.semitones); err != nil {
		return fmt.Errorf("%q is neither PERCENT%% nor xCOUNT:SECONDS:SEMITONES", option)
	}
	return nil
}

// expand returns a note for each patch of the instrument, each time that it sounds.
func (n *writtenNote) expand() (notes audio.Sound) {
	for repeat := range n.count {
		transposition := float64(repeat) * n.semitones
		for _, patch := range n.instrument {
			notes = append(notes, audio.Note{
				Patch:  n.shape(patch, transposition),
				At:     n.start + float64(repeat)*n.interval,
				Length: n.length,
				Pitch:  n.heldPitch + transposition,
			})
		}
	}
	return notes
}

// shape fits a patch to the note's gain, length and pitches.
func (n *writtenNote) shape(patch audio.Patch, transposition float64) *audio.Patch {
	const concertPitch, concertHertz = 69, 440
	patch.Gain *= n.gain
	patch.Bend = n.firstPitch - n.heldPitch
	patch.BendDecay = 0.6 * n.length
	patch.Glide = (n.lastPitch - n.heldPitch) / n.length
	patch.Attack = min(patch.Attack, n.length/2)
	if patch.Sustain == 0 && patch.Decay == 0 {
		patch.Decay = n.length
	}
	if patch.Filter != audio.Unfiltered && patch.Cutoff == 0 {
		patch.Cutoff = concertHertz * math.Exp2((n.lastPitch+transposition-concertPitch)/12)
		patch.Sweep = (n.firstPitch - n.lastPitch) / 12
		patch.SweepDecay = 1.5 * n.length
	}
	return &patch
}
