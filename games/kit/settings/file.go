package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"voxelcade/games/kit/text"
)

const (
	fileVersion = 1
	maxFileSize = 1 << 20
)

// line is one line of a settings file. No setting spans lines, so each is
// parsed alone and a broken one spoils no other.
type line struct {
	text          string
	table         string // that it lies in, or opens
	key           string // in full, if it holds a value
	value, remark string
	broken, blank bool
}

func parseLine(text, table string) line {
	l, p := line{text: text, table: table}, unstable.Parser{KeepComments: true}
	p.Reset([]byte(text))
	if !p.NextExpression() || p.Expression().Kind == unstable.Comment {
		l.broken, l.blank = p.Error() != nil || strings.ContainsRune(text, 0), true
		return l
	}
	node := p.Expression()
	var parts []string
	for key := node.Key(); key.Next(); {
		parts = append(parts, string(key.Node().Data))
	}
	name := normal(strings.Join(parts, "."))
	if node.Kind != unstable.KeyValue {
		l.table = name
		return l
	}
	l.key, l.value = strings.TrimPrefix(table+"."+name, "."), string(node.Value().Data)
	switch node.Value().Kind {
	case unstable.Integer:
		l.value = strings.ReplaceAll(l.value, "_", "")
	case unstable.Array:
		l.value = ""
		for items := node.Value().Children(); items.Next(); {
			l.value += " " + string(items.Node().Data)
		}
	}
	if remark := node.Next(); remark != nil {
		l.remark = " " + string(remark.Data)
	}
	return l
}

// readLines returns none for a file that is not there.
func readLines(path string) (lines []line, err error) {
	content, err := text.ReadFile(path, maxFileSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	table := ""
	for _, raw := range text.Lines(strings.TrimRight(content, "\r\n")) {
		l := parseLine(raw, table)
		lines, table = append(lines, l), l.table
	}
	return lines, err
}

// Load reads a settings file. It keeps every good value and returns one
// complaint for each line that it cannot use. No file means no choices.
func Load(path string) (Choices, []error) {
	choices := Choices{}
	lines, err := readLines(path)
	if err != nil {
		return choices, []error{fmt.Errorf("%w; using the default settings", err)}
	}
	var complaints []error
	for i, l := range lines {
		if err := choices.read(l); err != nil {
			complaints = append(complaints, fmt.Errorf("%s:%d: %w", path, i+1, err))
		}
	}
	if choices, err = (Choices{}).merge(choices); err != nil {
		complaints = append(complaints, fmt.Errorf("%s: %w; the nearest values that fit are used", path, err))
	}
	return choices, complaints
}

func (c Choices) read(l line) error {
	switch {
	case l.broken:
		return errors.New(`this line is ignored; write KEY = VALUE, with words in "quotes"`)
	case l.key == "":
		return nil
	case l.key == "version":
		if version, err := strconv.Atoi(l.value); err != nil || version > fileVersion {
			return fmt.Errorf("version %.20s is not one that this release wrote; the settings that it knows are used", l.value)
		}
		return nil
	case find(l.key) == nil:
		return fmt.Errorf("there is no setting %.60q, so it is ignored", l.key)
	}
	return c.Set(l.key, l.value)
}

// Save writes changes into a settings file, whole or not at all, and leaves its
// other lines as they are. Lines that are not TOML are dropped, once a copy of the file is safe.
func (c Changes) Save(path string) error {
	lines, err := readLines(path)
	if err != nil {
		return err
	}
	if broken := func(l line) bool { return l.broken }; slices.ContainsFunc(lines, broken) {
		if _, err := text.SetAside(path, maxFileSize); err != nil {
			return err
		}
		lines = slices.DeleteFunc(lines, broken)
	}
	if !slices.ContainsFunc(lines, func(l line) bool { return l.key == "version" }) {
		lines = slices.Insert(lines, 0, parseLine(fmt.Sprint("version = ", fileVersion), ""))
	}
	for _, key := range slices.Sorted(maps.Keys(c)) {
		lines = change(lines, key, c[key])
	}
	var out strings.Builder
	for _, l := range lines {
		out.WriteString(l.text + "\n")
	}
	return text.WriteFile(path, []byte(out.String()))
}

// change gives a key one line, where it had one or else at the end of its table, or none if the value is empty.
func change(lines []line, key, value string) []line {
	same := func(l line) bool { return l.key == key }
	at, old := slices.IndexFunc(lines, same), line{table: key[:strings.LastIndex(key, ".")]}
	if at >= 0 {
		old = lines[at]
	}
	if lines = slices.DeleteFunc(lines, same); value == "" {
		return lines
	}
	for i := len(lines); at < 0 && i > 0; i-- {
		if !lines[i-1].blank && lines[i-1].table == old.table {
			at = i
		}
	}
	if at < 0 {
		lines = append(lines, line{blank: true}, parseLine("["+old.table+"]", ""))
		at = len(lines)
	}
	if find(key).quoted {
		value = strconv.Quote(value)
	}
	return slices.Insert(lines, at, parseLine(strings.TrimPrefix(key, old.table+".")+" = "+value+old.remark, old.table))
}
