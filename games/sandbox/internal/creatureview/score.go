package creatureview

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"

	"voxelcade/assets"
	"voxelcade/games/kit/audio"
)

// cry is one sound of voices.toml, which explains how it is written.
type cry struct{ sound audio.Sound }

// seconds returns when its last note is let go.
func (c cry) seconds() (end float64) {
	for _, n := range c.sound {
		end = max(end, n.At+n.Length)
	}
	return end
}

// voice is the cries of one species.
type voice struct {
	Call, Alarm, Tell, Hurt, Death cry
	Step                           cry            // it may have none
	Strikes                        map[string]cry // by attack, where a swish will not do
}

// score is all of voices.toml.
type score struct {
	Voices map[string]*voice
	Fight  struct {
		Normal, Weak, Resisted, Swish, Crash, Vanish, Nibble, Batter, Break cry
		Arrow, Shard, Fireball                                              cry
		Block, Parry, Draw, Release, Dodge                                  cry
		Horn, Victory, Defeat                                               cry
	}

	kinds []*voice
}

// theScore returns it. The table is compiled in and tested, so a fault panics.
var theScore = sync.OnceValue(func() *score {
	s := assets.Table[score]("wilds/voices")
	for _, species := range baseSpecies() {
		name := species.ID
		if s.Voices[name] == nil {
			panic("tables/wilds/voices.toml: there is no row for " + name)
		}
		s.kinds = append(s.kinds, s.Voices[name])
	}
	return &s
})

// UnmarshalText reads a gain and some notes.
func (c *cry) UnmarshalText(text []byte) error {
	head, notes, _ := strings.Cut(string(text), "dB")
	decibels, err := strconv.ParseFloat(strings.TrimSpace(head), 64)
	if err != nil {
		return errors.New("a sound starts with its gain, such as -3dB")
	}
	for note := range strings.SplitSeq(notes, ";") {
		if err := c.add(note, math.Pow(10, decibels/20)); err != nil {
			return fmt.Errorf("%q: %w", strings.TrimSpace(note), err)
		}
	}
	return nil
}

func (c *cry) add(note string, gain float64) error {
	var name, contour string
	var at, length, every, climb float64
	_, err := fmt.Sscan(note, &name, &at, &length, &contour)
	if err != nil || throats[name] == nil || length <= 0 {
		return errors.New("a note is a known throat, a start, a length and its pitches")
	}
	var pitches []float64
	for word := range strings.SplitSeq(contour, "/") {
		p, err := strconv.ParseFloat(word, 64)
		pitches = append(pitches, p)
		if err != nil || len(pitches) > 3 {
			return errors.New("it has from one to three pitches, with / between them")
		}
	}
	count := 1
	for _, word := range strings.Fields(note)[4:] {
		var share float64
		if _, err := fmt.Sscanf(word, "%g%%", &share); err == nil {
			gain *= share / 100
		} else if _, err := fmt.Sscanf(word, "x%d:%g:%g", &count, &every, &climb); err != nil {
			return fmt.Errorf("%q is neither PERCENT%% nor xCOUNT:SECONDS:SEMITONES", word)
		}
	}
	for i := range count {
		for _, patch := range throats[name] {
			patch.Gain *= gain
			c.sound = append(c.sound, inflect(patch, at+float64(i)*every, length, pitches, float64(i)*climb))
		}
	}
	return nil
}

// inflect returns a note that leaps from its first pitch to its second, and slides on to its third.
func inflect(p audio.Patch, at, length float64, pitches []float64, higher float64) audio.Note {
	first := pitches[0]
	held := pitches[min(1, len(pitches)-1)]
	last := pitches[len(pitches)-1]
	p.Bend = first - held
	p.BendDecay = 0.6 * length
	p.Glide = (last - held) / length
	p.Attack = min(p.Attack, length/2)
	if p.Sustain == 0 && p.Decay == 0 {
		p.Decay = length
	}
	if p.Filter != audio.Unfiltered && p.Cutoff == 0 {
		p.Cutoff = 440 * math.Exp2((last+higher-69)/12)
		p.Sweep = (first - last) / 12
		p.SweepDecay = 1.5 * length
	}
	return audio.Note{Patch: &p, At: at, Length: length, Pitch: held + higher}
}
