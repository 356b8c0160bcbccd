package journal

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"

	"voxelcade/games"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/world"
	"voxelcade/world/terrain/versions"
	"voxelcade/world/weather"
)

// Setup is how a run begins: what the flags say, and what a journal's header repeats.
type Setup struct {
	Scene    string
	Seed     int64
	Size     Size
	At       Place
	Look     Look
	Time     *Hour
	Weather  weather.Kind
	Terrain  Terrain
	Creative bool
	Choices  settings.Choices
	Scores   scores.Pages
	Saves    games.Saves

	// Hosts says that the scene lets friends in from the start, and Joins that the run begins by looking for a host.
	Hosts, Joins bool
	// Net is all that the network said in a run that was recorded.
	Net []NetLine
}

// NetLine is one thing that the network said, and the tick that learns of it. Package netjournal writes and reads it.
type NetLine struct {
	Tick int64
	News json.RawMessage
}

// Start returns the part of the setup that a scene sees.
func (s *Setup) Start() games.Start {
	return games.Start{
		Seed:     s.Seed,
		At:       s.At,
		Look:     s.Look,
		Time:     (*float64)(s.Time),
		Weather:  s.Weather,
		Terrain:  int(s.Terrain),
		Creative: s.Creative,
		Saves:    s.Saves,
	}
}

// MaxSize is the longest side of a window or picture, in pixels.
const MaxSize = 16384

// Size is a window's, written WxH.
type Size struct{ W, H int }

// DefaultSize is the size of a window unless another is asked for.
var DefaultSize = Size{W: 1280, H: 720}

// UnmarshalText reads WxH.
func (s *Size) UnmarshalText(text []byte) error {
	tidied := strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(string(text))
	width, height, _ := strings.Cut(tidied, "x")
	// What is not a number reads as 0, which is out of range.
	s.W, _ = strconv.Atoi(width)
	s.H, _ = strconv.Atoi(height)
	if min(s.W, s.H) < 1 || max(s.W, s.H) > MaxSize {
		return fmt.Errorf("%q is not a size such as 1280x720, with sides from 1 to %d", text, MaxSize)
	}
	return nil
}

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.W, s.H) }

// parseNumbers returns nil unless every word is a number no further from zero than limit.
func parseNumbers(words []string, limit float64) (values []float64) {
	for _, word := range words {
		// Text that has been typeset may have a true minus sign.
		value, err := strconv.ParseFloat(strings.Replace(word, "−", "-", 1), 64)
		if err != nil || math.IsNaN(value) || math.Abs(value) > limit {
			return nil
		}
		values = append(values, value)
	}
	return values
}

// parseList is parseNumbers for a list with commas or spaces in it.
func parseList(text []byte, limit float64) []float64 {
	spaced := strings.ReplaceAll(string(text), ",", " ")
	return parseNumbers(strings.Fields(spaced), limit)
}

// formatNumber writes the fewest digits that read back as the same number.
func formatNumber(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

func formatList(values []float64) string {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = formatNumber(value)
	}
	return strings.Join(words, ",")
}

// Place is written X,Y,Z, or X,Z for the ground.
type Place []float64

// UnmarshalText reads a place.
func (p *Place) UnmarshalText(text []byte) error {
	*p = parseList(text, world.Limit)
	if len(*p) != 2 && len(*p) != 3 {
		return fmt.Errorf("%q is not X,Y,Z or X,Z with each from -%d to %[2]d", text, world.Limit)
	}
	return nil
}

// Look is written YAW,PITCH in degrees.
type Look []float64

// UnmarshalText reads a direction.
func (l *Look) UnmarshalText(text []byte) error {
	const maxYawDegrees = 1e6
	*l = parseList(text, maxYawDegrees)
	if len(*l) != 2 || math.Abs((*l)[1]) > 90 {
		return fmt.Errorf("%q is not YAW,PITCH in degrees, with the pitch from -90 to 90", text)
	}
	return nil
}

// Hour is a time of day, written HH:MM.
type Hour float64

// UnmarshalText reads HH:MM.
func (h *Hour) UnmarshalText(text []byte) error {
	hoursText, minutesText, _ := strings.Cut(string(text), ":")
	hours, hoursErr := strconv.ParseUint(hoursText, 10, 8)
	minutes, minutesErr := strconv.ParseUint(minutesText, 10, 8)
	minuteOfDay := hours*60 + minutes
	if hoursErr != nil || minutesErr != nil || minutes > 59 || minuteOfDay > 24*60 {
		return fmt.Errorf("%q is not a time of day such as 06:30", text)
	}
	*h = Hour(float64(minuteOfDay) / 60)
	return nil
}

func (h Hour) String() string {
	minutes := int(math.Round(float64(h) * 60))
	return fmt.Sprintf("%02d:%02d", minutes/60, minutes%60)
}

// Terrain is the version of the terrain that new worlds get. It is 0 if none was asked for.
type Terrain int

// UnmarshalText reads the number of a version that this release makes.
func (t *Terrain) UnmarshalText(text []byte) error {
	version, err := strconv.Atoi(string(text))
	if err != nil || version < 1 || version > versions.Latest {
		return fmt.Errorf("%.40q is not a version of the terrain; this release makes 1 to %d", text, versions.Latest)
	}
	*t = Terrain(version)
	return nil
}

// Version returns the one that was asked for, or else the latest.
func (t Terrain) Version() int { return cmp.Or(int(t), versions.Latest) }
