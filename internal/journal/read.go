// Package journal reads and writes the record of a run: its setup, then every
// input event with its tick. docs/command-line.md gives the format.
package journal

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/text"
)

const (
	magic   = "voxelcade-journal"
	version = 1

	maxFileSize = 256 << 20
	// MaxTick is the length of the longest journal: a day.
	MaxTick = 24 * 60 * 60 * games.TickRate
	// maxMotion bounds the numbers of an event, in pixels or steps.
	maxMotion = 1e9
)

// verbs names each kind of event.
var verbs = []string{
	input.Press: "press", input.Release: "release", input.Move: "move", input.Look: "look", input.Scroll: "scroll",
	input.Resize: "resize", input.Focus: "focus", input.Text: "text", input.Pad: "pad",
}

// Entry is an event and the tick that sees it. The first tick is 0.
type Entry struct {
	Tick int64
	input.Event
}

// Journal is one run.
type Journal struct {
	Setup
	Entries []Entry
	End     int64 // how many ticks are played
}

// Load reads a journal file.
func Load(path string) (*Journal, error) {
	content, err := text.ReadFileOrPipe(path, maxFileSize)
	if err != nil {
		return nil, err
	}
	j, err := Parse(path, content)
	if err == nil {
		j.Saves.Journal = path
	}
	return j, err
}

// Parse reads a journal. Errors start with the name and the line.
func Parse(name, content string) (*Journal, error) {
	p := parser{Journal: Journal{Setup: Setup{Seed: 1, Size: DefaultSize, Choices: settings.Choices{}}}}
	for number, line := range text.Lines(content) {
		if err := p.line(line); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, number, err)
		}
	}
	switch {
	case !p.begun:
		return nil, fmt.Errorf("%s is empty; a journal starts with \"%s %d\"", name, magic, version)
	case p.Scene == "":
		return nil, fmt.Errorf("%s names no scene; add a line such as \"scene sandbox\"", name)
	}
	if err := p.Choices.Conflict(); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &p.Journal, nil
}

type parser struct {
	Journal
	begun, ended bool
	last         int64
}

// cut returns the first word of s in lower case, and the rest.
func cut(s string) (word, rest string) {
	s = strings.TrimSpace(s)
	if i := strings.IndexAny(s, " \t"); i >= 0 {
		return strings.ToLower(s[:i]), strings.TrimSpace(s[i:])
	}
	return strings.ToLower(s), ""
}

// uncommented cuts a line at a #, unless that starts a value, as a colour does.
func uncommented(s string) string {
	for i, r := range s {
		if r == '#' && !strings.HasSuffix(strings.TrimSpace(s[:i]), "=") {
			return strings.TrimSpace(s[:i])
		}
	}
	return strings.TrimSpace(s)
}

func (p *parser) scores(line string) error {
	game, rest := cut(line)
	var page json.RawMessage
	if err := json.NewDecoder(strings.NewReader(rest)).Decode(&page); err != nil {
		return fmt.Errorf("scores needs a game and its page of scores.json, not %.40q", line)
	}
	if p.Scores == nil {
		p.Scores = scores.Pages{}
	}
	p.Scores[game] = page
	return nil
}

// disk reads what a scene noted.
func (p *parser) disk(value string) error {
	var answer json.RawMessage
	if err := json.NewDecoder(strings.NewReader(value)).Decode(&answer); err != nil {
		return fmt.Errorf("disk needs the JSON that --record wrote, not %.40q", value)
	}
	p.Saves.Noted = append(p.Saves.Noted, answer)
	return nil
}

// world reads a name, which needs quotes if it holds a #.
func (p *parser) world(value string) error {
	if quoted, err := strconv.QuotedPrefix(value); err == nil {
		p.Saves.World, _ = strconv.Unquote(quoted)
	} else {
		p.Saves.World = uncommented(value)
	}
	if p.Saves.World == "" {
		return errors.New("world needs the name of a saved world")
	}
	return nil
}

func (p *parser) line(line string) error {
	first, rest := cut(uncommented(line))
	switch {
	case first == "":
		return nil
	case !p.begun:
		p.begun = true
		if n, err := strconv.Atoi(rest); first != magic || err != nil || n < 1 {
			return fmt.Errorf("this is not a journal, which starts with \"%s %d\"", magic, version)
		} else if n > version {
			return fmt.Errorf("this journal is version %d and this release reads up to %d; update Voxelcade", n, version)
		}
		return nil
	case p.ended:
		return errors.New("nothing may follow the end; move or remove this line")
	case first == "scores": // a name in it may hold a #
		_, rest = cut(line)
		return p.scores(rest)
	case first == "disk":
		_, rest = cut(line)
		return p.disk(rest)
	case first == "world":
		_, rest = cut(line)
		return p.world(rest)
	case strings.IndexAny(first, "0123456789+-") != 0:
		return p.header(first, rest)
	}
	tick, err := strconv.ParseInt(first, 10, 64)
	if err != nil || tick < 0 || tick > MaxTick {
		return fmt.Errorf("%.40q is not a tick from 0 to %d", first, MaxTick)
	}
	if tick < p.last {
		return fmt.Errorf("tick %d comes after tick %d; put the events in order", tick, p.last)
	}
	_, rest = cut(line) // text may hold a #
	verb, rest := cut(rest)
	p.last = tick
	if uncommented(verb) == "end" {
		p.End, p.ended = tick, true
		return nil
	}
	event, err := parseEvent(verb, rest)
	p.Entries = append(p.Entries, Entry{tick, event})
	p.End = tick + 1
	return err
}

func (p *parser) header(key, value string) (err error) {
	switch key {
	case "scene":
		p.Scene = strings.ToLower(value)
	case "seed":
		p.Seed, err = strconv.ParseInt(value, 10, 64)
		if err != nil {
			err = fmt.Errorf("the seed %.40q is not a whole number", value)
		}
	case "size":
		err = p.Size.UnmarshalText([]byte(value))
	case "at":
		err = p.At.UnmarshalText([]byte(value))
	case "look":
		err = p.Look.UnmarshalText([]byte(value))
	case "time":
		p.Time = new(Hour)
		err = p.Time.UnmarshalText([]byte(value))
	case "creative":
		p.Creative = value == ""
		if value != "" {
			p.Creative, err = strconv.ParseBool(value)
			if err != nil {
				err = fmt.Errorf("creative takes true, false or nothing, not %.40q", value)
			}
		}
	case "quality":
		err = p.Choices.Set(settings.QualityKey, value)
	case "set":
		err = p.Choices.Assign(value)
	default:
		err = fmt.Errorf("%.40q is neither a tick nor one of scene, seed, size, at, look, time, creative, world, quality, set, scores, disk", key)
	}
	return err
}

func parseEvent(verb, rest string) (e input.Event, err error) {
	kind := slices.Index(verbs, verb)
	if kind < 0 {
		return e, fmt.Errorf("%.40q is not an event; use one of %s, end", verb, strings.Join(verbs, ", "))
	}
	e.Kind = input.Kind(kind)
	words, ok := strings.Fields(uncommented(rest)), false
	values := numbers(words, maxMotion)
	var wanted string
	switch e.Kind {
	case input.Press, input.Release:
		wanted = "a key such as w, space, left-shift or mouse-left"
		e.Key, ok = input.ParseKey(strings.Join(words, " "))
	case input.Move, input.Look, input.Scroll:
		wanted = "two numbers"
		if e.Kind == input.Scroll && len(values) == 1 {
			values = []float64{0, values[0]}
		}
		ok = len(values) == 2
		if ok {
			e.X, e.Y = values[0], values[1]
		}
	case input.Resize:
		wanted, values = "a width and a height", numbers(strings.Fields(strings.ReplaceAll(uncommented(rest), "x", " ")), MaxSize)
		ok = len(values) == 2 && min(values[0], values[1]) >= 0
		if ok {
			e.X, e.Y = values[0], values[1]
		}
	case input.Focus:
		focused, bad := strconv.ParseBool(strings.Join(words, " "))
		wanted = "1 or 0"
		ok = bad == nil
		if focused {
			e.X = 1
		}
	case input.Text:
		e.Text, ok = rest, true
		if quoted, err := strconv.QuotedPrefix(rest); err == nil {
			e.Text, _ = strconv.Unquote(quoted)
		}
	case input.Pad:
		wanted = "an axis such as left-x and a number from -1 to 1"
		if len(words) == 2 && numbers(words[1:], 1) != nil {
			e.X = numbers(words[1:], 1)[0]
			e.Axis, ok = input.ParseAxis(words[0])
		}
	}
	if !ok {
		err = fmt.Errorf("%s needs %s, not %.40q", verb, wanted, rest)
	}
	return e, err
}
