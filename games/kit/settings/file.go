package settings

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"voxelcade/games/kit/text"
)

const (
	versionKey  = "version"
	fileVersion = 1
	maxFileSize = 1 << 20
	// maxComplaints keeps a file of some other kind from filling the terminal.
	maxComplaints = 20
)

// readFile returns a file's bytes and what they say. A file that is not there is empty.
func readFile(path string) ([]byte, *document, error) {
	file, err := text.ReadBytes(path, maxFileSize)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	source, err := charsetOf(file).decode(file)
	return file, parse(source), err
}

// Load reads a settings file. It keeps every good value, and returns a complaint
// with the line and the cause for whatever it cannot use. No file means no choices.
func Load(path string) (Choices, []error) {
	_, d, err := readFile(path)
	if err != nil {
		return Choices{}, []error{fmt.Errorf("%w; using the default settings", err)}
	}
	choices := Choices{}
	problems := d.syntaxProblems()
	for _, e := range d.entries {
		if err := choices.read(d, e); err != nil {
			problems = append(problems, problem{e.pair.start, err.Error()})
		}
	}
	complaints := d.complaints(path, problems)
	choices, err = Choices{}.merge(choices)
	if err != nil {
		complaints = append(complaints, fmt.Errorf("%s: %w; the nearest values that fit are used", path, err))
	}
	return choices, complaints
}

func (c Choices) read(d *document, e entry) error {
	if e.key == versionKey {
		if version, err := strconv.Atoi(e.text); err != nil || version > fileVersion {
			return fmt.Errorf("version %.20q is not one that this release wrote; the settings that it knows are used", e.text)
		}
		return nil
	}
	f := find(e.key)
	if f == nil {
		return fmt.Errorf("there is no setting %.60q, so it is ignored", e.key)
	}
	if e.kind == unstable.String && !utf8.Valid(e.pair.of(d.source)) {
		return fmt.Errorf("the value of %s is not UTF-8, so it is ignored", e.key)
	}
	return c.Set(e.key, e.plain(f))
}

// plain returns an entry's value as --set would be given it.
func (e entry) plain(f *Field) string {
	if e.kind != unstable.Integer && e.kind != unstable.Float {
		return strings.Join(strings.Fields(e.text), " ")
	}
	digits := strings.ReplaceAll(e.text, "_", "")
	whole, err := strconv.ParseInt(digits, 0, 64)
	// The digits of a colour or a name stand for themselves.
	if err != nil || f.Kind == Paint || f.Kind == Name {
		return digits
	}
	return strconv.FormatInt(whole, 10)
}

// problem is something to tell the player about a place in the file.
type problem struct {
	offset  int
	message string
}

// syntaxProblems words what keeps the file from being valid TOML.
func (d *document) syntaxProblems() (problems []problem) {
	if d.foreign >= 0 {
		message := fmt.Sprintf("the byte 0x%02X is not UTF-8; save the file as UTF-8", d.source[d.foreign])
		problems = append(problems, problem{d.foreign, message})
	}
	for _, f := range d.faults {
		outcome := "this line is ignored"
		if more := bytes.Count(bytes.TrimRight(f.lines.of(d.view), "\n"), []byte("\n")); more > 0 {
			outcome = fmt.Sprintf("%d lines from here are ignored", more+1)
		}
		cure := ""
		if f.key != "" {
			cure = `; write KEY = VALUE, with words in "quotes"`
		}
		problems = append(problems, problem{f.lines.start, fmt.Sprintf("not valid TOML (%.100s), so %s%s", f.cause, outcome, cure)})
	}
	if offset, cause := d.conflict(); cause != "" {
		problems = append(problems, problem{offset, fmt.Sprintf("not valid TOML (%.100s); it is read all the same, and of two values the later counts", cause)})
	}
	return problems
}

// complaints puts problems in the order of the file, each with its line.
func (d *document) complaints(path string, problems []problem) (all []error) {
	slices.SortStableFunc(problems, func(a, b problem) int { return cmp.Compare(a.offset, b.offset) })
	for i, p := range problems {
		line := lineNumber(d.view, p.offset)
		if i == maxComplaints {
			return append(all, fmt.Errorf("%s:%d: from here on there are %d more faults", path, line, len(problems)-i))
		}
		all = append(all, fmt.Errorf("%s:%d: %s", path, line, oneLine(p.message)))
	}
	return all
}

// oneLine makes safe a message in which the library has quoted the file.
func oneLine(message string) string {
	return strings.Map(func(r rune) rune {
		if !strconv.IsPrint(r) {
			return utf8.RuneError
		}
		return r
	}, message)
}

// Obstructed is the error of a save that has written all that it can, and has no place
// for the rest until the player edits the file. Trying again is of no use.
type Obstructed string

func (o Obstructed) Error() string { return string(o) }

// Save writes changes into a settings file as it is now, whole or not at all, while other copies of the program wait.
// Only the values that change are touched. Lines that are not TOML stay where they are, and are still passed over.
func (c Changes) Save(path string) error {
	unlock, err := text.Lock(path)
	if err != nil {
		return err
	}
	defer unlock()
	file, d, err := readFile(path)
	if unfit, ok := errors.AsType[text.Unfit](err); ok {
		return Obstructed(unfit + "; until it is moved away, changes to the settings last only for this run")
	}
	if err != nil {
		return err
	}
	if len(bytes.Trim(d.source, "\x00")) == 0 {
		// A power cut can leave a file of zeros, in which there is nothing to keep.
		d = parse(nil)
	}
	edited, refused := c.applyTo(d)
	if err := replace(path, file, edited); err != nil {
		return err
	}
	if len(refused) == 0 {
		return nil
	}
	line := lineNumber(edited.view, edited.obstacle(refused[0]))
	const message = "%s:%d: this line leaves no place for %s; until it is mended, that change lasts only for this run"
	return Obstructed(fmt.Sprintf(message, path, line, strings.Join(refused, ", ")))
}

// applyTo returns the document with the changes made, and the keys for which it has no place.
func (c Changes) applyTo(d *document) (_ *document, refused []string) {
	if d.last(versionKey) == nil {
		d = cmp.Or(d.with(versionKey, strconv.Itoa(fileVersion)), d)
	}
	for _, key := range slices.Sorted(maps.Keys(c)) {
		var edited *document
		if c[key] == "" {
			edited = d.without(key)
		} else {
			edited = d.with(key, c[key])
		}
		if edited == nil {
			refused = append(refused, key)
			continue
		}
		d = edited
	}
	return d, refused
}

// obstacle returns the offset of a value where a key needs a table, or of a table where it needs a value.
// Failing those, it is a fault that would swallow whatever was written after it.
func (d *document) obstacle(key string) int {
	for _, e := range d.entries {
		if strings.HasPrefix(key+".", e.key+".") || strings.HasPrefix(e.key, key+".") {
			return e.pair.start
		}
	}
	for _, t := range d.tables {
		if strings.HasPrefix(t.name+".", key+".") {
			return t.start
		}
	}
	if len(d.faults) > 0 {
		return d.faults[len(d.faults)-1].lines.start
	}
	return 0
}

// replace writes a document over a file, in the file's own encoding.
func replace(path string, old []byte, d *document) error {
	charset := charsetOf(old)
	file, err := charset.encode(d.source)
	if err != nil || bytes.Equal(file, old) {
		return err
	}
	if len(file) > maxFileSize {
		return Obstructed(path + " has no room within its limit; until it is shortened, changes to the settings last only for this run")
	}
	if !charset.spells(old) {
		if _, err := text.SetAside(path, maxFileSize); err != nil {
			return err
		}
	}
	return text.WriteFile(path, file)
}
