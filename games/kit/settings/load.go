package settings

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"voxelcade/games/kit/text"
)

const (
	versionKey   = "version"
	fileVersion  = 1
	maxFileBytes = 1 << 20
	// maxComplaints keeps a file of some other kind from filling the terminal.
	maxComplaints = 20
)

// readFile returns a file's bytes and what they say. A file that is not there is empty.
func readFile(path string) ([]byte, *document, error) {
	file, err := text.ReadBytes(path, maxFileBytes)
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
	choices, valueProblems := d.choices()
	complaints := d.complaints(path, append(d.syntaxProblems(), valueProblems...))
	if err := choices.Conflict(); err != nil {
		complaints = append(complaints, fmt.Errorf("%s: %w; the nearest values that fit are used", path, err))
	}
	return choices.reconciled(), complaints
}

// problem is something to tell the player about a place in the file.
type problem struct {
	offset  int
	message string
}

// choices returns the values that can be used, and what is wrong with the others.
func (d *document) choices() (Choices, []problem) {
	choices := Choices{}
	var problems []problem
	for _, e := range d.entries {
		if err := d.readEntry(e, choices); err != nil {
			problems = append(problems, problem{offset: e.pair.start, message: err.Error()})
		}
	}
	return choices, problems
}

func (d *document) readEntry(e entry, into Choices) error {
	if e.key == versionKey {
		return checkVersion(e.value)
	}
	field := findField(e.key)
	if field == nil {
		return fmt.Errorf("there is no setting %.60q, so it is ignored", e.key)
	}
	if e.kind == unstable.String && !utf8.Valid(e.pair.of(d.source)) {
		return fmt.Errorf("the value of %s is not UTF-8, so it is ignored", e.key)
	}
	return into.Set(e.key, e.asArgument(field))
}

func checkVersion(written string) error {
	if version, err := strconv.Atoi(written); err != nil || version > fileVersion {
		return fmt.Errorf("version %.20q is not one that this release wrote; the settings that it knows are used", written)
	}
	return nil
}

// asArgument returns an entry's value as --set would be given it.
func (e entry) asArgument(field *Field) string {
	if e.kind != unstable.Integer && e.kind != unstable.Float {
		return collapseSpaces(e.value)
	}
	digits := strings.ReplaceAll(e.value, "_", "")
	// The digits of a colour or a name stand for themselves.
	if field.Kind == ColorKind || field.Kind == FolderName || field.Kind == Line {
		return digits
	}
	// TOML also has whole numbers in hexadecimal, octal and binary.
	if whole, err := strconv.ParseInt(digits, 0, 64); err == nil {
		return strconv.FormatInt(whole, 10)
	}
	return digits
}

// syntaxProblems words what keeps the file from being valid TOML.
func (d *document) syntaxProblems() []problem {
	var problems []problem
	if d.firstNonUTF8 >= 0 {
		message := fmt.Sprintf("the byte 0x%02X is not UTF-8; save the file as UTF-8", d.source[d.firstNonUTF8])
		problems = append(problems, problem{offset: d.firstNonUTF8, message: message})
	}
	for _, bad := range d.badLines {
		problems = append(problems, problem{offset: bad.lines.start, message: d.describeBadLines(bad)})
	}
	if offset, cause := d.conflict(); cause != "" {
		message := fmt.Sprintf("not valid TOML (%.100s); it is read all the same, and of two values the later counts", cause)
		problems = append(problems, problem{offset: offset, message: message})
	}
	return problems
}

func (d *document) describeBadLines(bad badLines) string {
	lineCount := 1 + bytes.Count(bytes.TrimRight(bad.lines.of(d.cleaned), "\n"), []byte("\n"))
	outcome := "this line is ignored"
	if lineCount > 1 {
		outcome = fmt.Sprintf("%d lines from here are ignored", lineCount)
	}
	message := fmt.Sprintf("not valid TOML (%.100s), so %s", bad.cause, outcome)
	if bad.intendedKey != "" {
		message += `; write KEY = VALUE, with words in "quotes"`
	}
	return message
}

// complaints puts problems in the order of the file, each with its line.
func (d *document) complaints(path string, problems []problem) []error {
	slices.SortStableFunc(problems, func(a, b problem) int { return cmp.Compare(a.offset, b.offset) })
	var complaints []error
	for i, p := range problems {
		line := d.lineNumber(p.offset)
		if i == maxComplaints {
			return append(complaints, fmt.Errorf("%s:%d: from here on there are %d more faults", path, line, len(problems)-i))
		}
		complaints = append(complaints, fmt.Errorf("%s:%d: %s", path, line, printable(p.message)))
	}
	return complaints
}

// printable makes safe a message in which the library has quoted the file.
func printable(message string) string {
	return strings.Map(func(r rune) rune {
		if !strconv.IsPrint(r) {
			return utf8.RuneError
		}
		return r
	}, message)
}
