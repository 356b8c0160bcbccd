package journal

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"voxelcade/games"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/world"
)

// Setup is how a run begins: what the flags say, and what a journal's header repeats.
type Setup struct {
	Scene    string
	Seed     int64
	Size     Size
	At       Place
	Look     Look
	Time     *Hour
	Creative bool
	Choices  settings.Choices
	Scores   scores.Pages
	Saves    games.Saves
}

// Start returns the part of the setup that a scene sees.
func (s *Setup) Start() games.Start {
	return games.Start{Seed: s.Seed, At: s.At, Look: s.Look, Time: (*float64)(s.Time), Creative: s.Creative, Saves: s.Saves}
}

// MaxSize is the longest side of a window or picture, in pixels.
const MaxSize = 16384

// Size is a window's, written WxH.
type Size struct{ W, H int }

// DefaultSize is the size of a window unless another is asked for.
var DefaultSize = Size{1280, 720}

// UnmarshalText reads WxH.
func (s *Size) UnmarshalText(text []byte) error {
	w, h, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(string(text)), "x")
	s.W, _ = strconv.Atoi(w)
	s.H, _ = strconv.Atoi(h)
	if min(s.W, s.H) < 1 || max(s.W, s.H) > MaxSize {
		return fmt.Errorf("%q is not a size such as 1280x720, with sides from 1 to %d", text, MaxSize)
	}
	return nil
}

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.W, s.H) }

// numbers reads numbers that are no further from zero than limit, or returns nil.
func numbers(words []string, limit float64) (all []float64) {
	for _, word := range words {
		v, err := strconv.ParseFloat(strings.Replace(word, "−", "-", 1), 64)
		if err != nil || math.IsNaN(v) || math.Abs(v) > limit {
			return nil
		}
		all = append(all, v)
	}
	return all
}

func commaList(text []byte) []string {
	return strings.Fields(strings.ReplaceAll(string(text), ",", " "))
}

func format(separator string, values ...float64) string {
	words := make([]string, len(values))
	for i, v := range values {
		words[i] = strconv.FormatFloat(v, 'f', -1, 64)
	}
	return strings.Join(words, separator)
}

// Place is written X,Y,Z, or X,Z for the ground.
type Place []float64

// UnmarshalText reads a place.
func (p *Place) UnmarshalText(text []byte) error {
	*p = numbers(commaList(text), world.Limit)
	if len(*p) != 2 && len(*p) != 3 {
		return fmt.Errorf("%q is not X,Y,Z or X,Z with each from -%d to %[2]d", text, world.Limit)
	}
	return nil
}

// Look is written YAW,PITCH in degrees.
type Look []float64

// UnmarshalText reads a direction.
func (l *Look) UnmarshalText(text []byte) error {
	*l = numbers(commaList(text), 1e6)
	if len(*l) != 2 || math.Abs((*l)[1]) > 90 {
		return fmt.Errorf("%q is not YAW,PITCH in degrees, with the pitch from -90 to 90", text)
	}
	return nil
}

// Hour is a time of day, written HH:MM.
type Hour float64

// UnmarshalText reads HH:MM.
func (h *Hour) UnmarshalText(text []byte) error {
	hh, mm, _ := strings.Cut(string(text), ":")
	hours, badHours := strconv.ParseUint(hh, 10, 8)
	minutes, badMinutes := strconv.ParseUint(mm, 10, 8)
	if badHours != nil || badMinutes != nil || minutes > 59 || hours*60+minutes > 24*60 {
		return fmt.Errorf("%q is not a time of day such as 06:30", text)
	}
	*h = Hour(float64(hours*60+minutes) / 60)
	return nil
}

func (h Hour) String() string {
	minutes := int(math.Round(float64(h) * 60))
	return fmt.Sprintf("%02d:%02d", minutes/60, minutes%60)
}
