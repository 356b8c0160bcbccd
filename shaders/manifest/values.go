package manifest

import (
	"fmt"
	"io/fs"
	"math"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2/unstable"
)

// mistakes collects what is wrong, so that one reading finds it all. Its methods return a harmless value for a bad one.
type mistakes []Mistake

func (m *mistakes) add(line int, format string, args ...any) {
	*m = append(*m, Mistake{Line: line, Message: fmt.Sprintf(format, args...)})
}

// fields is the values of a table, by their normalised keys. A key that it lacks has nil.
type fields map[string]*node

// fieldsOf refuses any key but some. A plain value stands for a table that has only the first of them.
func (m *mistakes) fieldsOf(table *node, what string, keys ...string) fields {
	if !table.isTable() {
		return fields{keys[0]: table}
	}
	found := fields{}
	for _, child := range table.children {
		key := Normalise(child.key)
		if !slices.Contains(keys, key) {
			m.add(child.line, "%s has no key %.40q; use %s", what, child.key, listed(keys))
		} else if found[key] != nil {
			m.add(child.line, "%s is given twice", key)
		}
		found[key] = child
	}
	return found
}

// listed returns a phrase such as "a, b or c".
func listed(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}

func (m *mistakes) text(n *node) string {
	if n == nil {
		return ""
	}
	if n.isTable() || n.isArray() {
		m.add(n.line, `%s needs one value, in "quotes"`, n.key)
		return ""
	}
	return strings.TrimSpace(n.text)
}

// caption returns text that a player is to see, on one line.
func (m *mistakes) caption(n *node, maxRunes int) string {
	words := strings.FieldsFunc(m.text(n), func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsPrint(r) })
	caption := strings.Join(words, " ")
	if len([]rune(caption)) > maxRunes {
		m.add(n.line, "%s is longer than the limit of %d characters", n.key, maxRunes)
	}
	return caption
}

// items returns those of an array. Any other value is a list of one.
func items(n *node) []*node {
	if n == nil {
		return nil
	}
	if n.isArray() {
		return n.children
	}
	return []*node{n}
}

// oneOf returns the index of a value among some words, or a default if there is no value.
func oneOf[T ~uint8](m *mistakes, n *node, words []string, byDefault T) T {
	if n == nil {
		return byDefault
	}
	i := slices.Index(words, Normalise(m.text(n)))
	if i < 0 {
		m.add(n.line, "%s cannot be %.40q; use %s", n.key, n.text, listed(words))
		return byDefault
	}
	return T(i)
}

func (m *mistakes) flag(n *node) bool {
	if n == nil {
		return false
	}
	word := Normalise(m.text(n))
	isOn := slices.Contains([]string{"true", "yes", "on", "1"}, word)
	if !isOn && !slices.Contains([]string{"false", "no", "off", "0"}, word) {
		m.add(n.line, "%s needs true or false", n.key)
	}
	return isOn
}

// parseNumber allows for quotes around one.
func parseNumber(n *node) (number float64, ok bool) {
	const largest = 1e9
	digits := strings.ReplaceAll(strings.TrimSpace(n.text), "_", "")
	if whole, err := strconv.ParseInt(digits, 0, 32); err == nil && n.kind == unstable.Integer {
		return float64(whole), true
	}
	number, err := strconv.ParseFloat(digits, 64)
	return number, err == nil && math.Abs(number) <= largest
}

func (m *mistakes) number(n *node, byDefault float64) float64 {
	if n == nil {
		return byDefault
	}
	number, ok := parseNumber(n)
	if !ok {
		m.add(n.line, "%s needs a number, such as 0.5", n.key)
		return byDefault
	}
	return number
}

// filePath returns the name of a file in the pack. The line is that of the table that should give one.
func (m *mistakes) filePath(n *node, line int, example string) string {
	written := m.text(n)
	if written == "" {
		m.add(line, "this needs a file, as in: %s", example)
		return ""
	}
	// In double quotes, the \f of "luts\film.cube" is a form feed.
	if strings.ContainsFunc(n.text, unicode.IsControl) {
		m.add(n.line, "write paths with /")
		return ""
	}
	name := path.Clean(strings.ReplaceAll(written, `\`, "/"))
	if !fs.ValidPath(name) || strings.Contains(name, ":") {
		m.add(n.line, "%.100s is outside the pack; copy it in", written)
		return ""
	}
	return name
}

var namePattern = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_-]{0,31}$`)

// checkName reports whether a name can be part of one in GLSL, and of the key of a setting.
func (m *mistakes) checkName(e Entry) bool {
	fits := namePattern.MatchString(e.Name)
	if !fits {
		m.add(e.Line, "%.40q cannot be a name; use up to 32 letters from a to z, digits and _, and start with a letter", e.Name)
	}
	return fits
}
