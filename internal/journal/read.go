package journal

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/text"
)

// Load reads a journal file.
func Load(path string) (*Journal, error) {
	content, err := text.ReadFileOrPipe(path, maxFileBytes)
	if err != nil {
		return nil, err
	}
	loaded, err := Parse(path, content)
	if err != nil {
		return nil, err
	}
	loaded.Saves.Journal = path
	return loaded, nil
}

// Parse reads a journal. Errors start with the name and the line.
func Parse(name, content string) (*Journal, error) {
	var p parser
	p.Setup = Setup{Seed: 1, Size: DefaultSize, Choices: settings.Choices{}}
	for number, line := range text.Lines(content) {
		if err := p.readLine(line); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, number, err)
		}
	}
	if !p.sawMagic {
		return nil, fmt.Errorf("%s is empty; a journal starts with \"%s %d\"", name, magic, version)
	}
	if p.Scene == "" {
		return nil, fmt.Errorf("%s names no scene; add a line such as \"scene sandbox\"", name)
	}
	if err := p.Choices.Conflict(); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &p.Journal, nil
}

// parser fills a journal in, line by line.
type parser struct {
	Journal
	sawMagic, sawEnd bool
	lastTick         int64
}

// cutWord returns the first word of a text in lower case, and the rest.
func cutWord(s string) (word, rest string) {
	s = strings.TrimSpace(s)
	if gap := strings.IndexAny(s, " \t"); gap >= 0 {
		return strings.ToLower(s[:gap]), strings.TrimSpace(s[gap:])
	}
	return strings.ToLower(s), ""
}

// withoutComment cuts a line at a #, unless that starts a value, as a colour does.
func withoutComment(line string) string {
	for i, r := range line {
		if r != '#' {
			continue
		}
		before := strings.TrimSpace(line[:i])
		if !strings.HasSuffix(before, "=") {
			return before
		}
	}
	return strings.TrimSpace(line)
}

// leadingQuoted returns the text of a quoted string that something starts with.
func leadingQuoted(s string) (unquoted string, found bool) {
	quoted, err := strconv.QuotedPrefix(s)
	if err != nil {
		return "", false
	}
	unquoted, _ = strconv.Unquote(quoted) // QuotedPrefix has checked it.
	return unquoted, true
}

// leadingJSON returns the JSON value that something starts with.
func leadingJSON(s string) (value json.RawMessage, found bool) {
	err := json.NewDecoder(strings.NewReader(s)).Decode(&value)
	return value, err == nil
}

func (p *parser) readLine(line string) error {
	first, value := cutWord(withoutComment(line))
	if first == "" {
		return nil
	}
	if !p.sawMagic {
		p.sawMagic = true
		return checkMagic(first, value)
	}
	if p.sawEnd {
		return errors.New("nothing may follow the end; move or remove this line")
	}
	// JSON and quoted text may hold a #, so those lines find their own comments.
	_, valueWithComment := cutWord(line)
	switch first {
	case "scores":
		return p.readScores(valueWithComment)
	case "disk":
		return p.readDiskAnswer(valueWithComment)
	case "world":
		return p.readWorld(valueWithComment)
	case "set":
		if assignment, quoted := leadingQuoted(valueWithComment); quoted {
			value = assignment
		}
	}
	if startsAsNumber := strings.IndexAny(first, "0123456789+-") == 0; startsAsNumber {
		return p.readEntry(first, valueWithComment)
	}
	return p.readHeader(first, value)
}

func checkMagic(first, versionText string) error {
	written, err := strconv.Atoi(versionText)
	if first != magic || err != nil || written < 1 {
		return fmt.Errorf("this is not a journal, which starts with \"%s %d\"", magic, version)
	}
	if written > version {
		return fmt.Errorf("this journal is version %d and this release reads up to %d; update Voxelcade", written, version)
	}
	return nil
}

func (p *parser) readScores(value string) error {
	game, rest := cutWord(value)
	page, found := leadingJSON(rest)
	if !found {
		return fmt.Errorf("scores needs a game and its page of scores.json, not %.40q", value)
	}
	if p.Scores == nil {
		p.Scores = scores.Pages{}
	}
	p.Scores[game] = page
	return nil
}

func (p *parser) readDiskAnswer(value string) error {
	answer, found := leadingJSON(value)
	if !found {
		return fmt.Errorf("disk needs the JSON that --record wrote, not %.40q", value)
	}
	p.Saves.Replay = append(p.Saves.Replay, answer)
	// A recording names its terrain before this, unless it is from the release that had only the first.
	p.Terrain = cmp.Or(p.Terrain, 1)
	return nil
}

// readWorld reads a name, which needs quotes if it holds a #.
func (p *parser) readWorld(value string) error {
	name, quoted := leadingQuoted(value)
	if !quoted {
		name = withoutComment(value)
	}
	if name == "" {
		return errors.New("world needs the name of a saved world")
	}
	p.Saves.World = name
	return nil
}

func (p *parser) readHeader(key, value string) error {
	switch key {
	case "scene":
		p.Scene = strings.ToLower(value)
		return nil
	case "seed":
		return p.readSeed(value)
	case "terrain":
		return p.Terrain.UnmarshalText([]byte(value))
	case "size":
		return p.Size.UnmarshalText([]byte(value))
	case "at":
		return p.At.UnmarshalText([]byte(value))
	case "look":
		return p.Look.UnmarshalText([]byte(value))
	case "time":
		p.Time = new(Hour)
		return p.Time.UnmarshalText([]byte(value))
	case "weather":
		return p.Weather.UnmarshalText([]byte(value))
	case "creative":
		return p.readCreative(value)
	case "host":
		p.Hosts = true
		return checkNoValue(key, value)
	case "join":
		p.Joins = true
		return checkNoValue(key, value)
	case "quality":
		return p.Choices.Set(settings.QualityKey, value)
	case "set":
		return p.Choices.Assign(value)
	}
	const keys = "scene, seed, terrain, size, at, look, time, weather, creative, world, quality, set, scores, disk, host, join"
	return fmt.Errorf("%.40q is neither a tick nor one of %s", key, keys)
}

// checkNoValue does not repeat the value, which might be an invite.
func checkNoValue(key, value string) error {
	if value != "" {
		return fmt.Errorf("%s stands alone on its line, and only --record writes it", key)
	}
	return nil
}

func (p *parser) readSeed(value string) error {
	seed, err := strconv.ParseInt(value, 10, 64)
	if err != nil {
		return fmt.Errorf("the seed %.40q is not a whole number", value)
	}
	p.Seed = seed
	return nil
}

func (p *parser) readCreative(value string) error {
	if value == "" {
		p.Creative = true
		return nil
	}
	creative, err := strconv.ParseBool(value)
	if err != nil {
		return fmt.Errorf("creative takes true, false or nothing, not %.40q", value)
	}
	p.Creative = creative
	return nil
}

func (p *parser) readNetLine(tick int64, value string) error {
	news, found := leadingJSON(value)
	if !found {
		return fmt.Errorf("net needs the JSON that --record wrote, not %.40q", value)
	}
	p.Net = append(p.Net, NetLine{Tick: tick, News: news})
	p.End = tick + 1
	return nil
}

// readEntry reads an event, what the network said, or the end.
func (p *parser) readEntry(tickText, rest string) error {
	tick, err := strconv.ParseInt(tickText, 10, 64)
	if err != nil || tick < 0 || tick > MaxTick {
		return fmt.Errorf("%.40q is not a tick from 0 to %d", tickText, MaxTick)
	}
	if tick < p.lastTick {
		return fmt.Errorf("tick %d comes after tick %d; put the events in order", tick, p.lastTick)
	}
	p.lastTick = tick
	verb, arguments := cutWord(rest)
	if withoutComment(verb) == "end" {
		p.End = tick
		p.sawEnd = true
		return nil
	}
	if verb == "net" {
		return p.readNetLine(tick, arguments)
	}
	event, err := parseEvent(verb, arguments)
	if err != nil {
		return err
	}
	p.Entries = append(p.Entries, Entry{Tick: tick, Event: event})
	p.End = tick + 1
	return nil
}
