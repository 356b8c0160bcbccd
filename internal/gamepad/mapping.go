package gamepad

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Mapping says where one kind of joystick has each control.
type Mapping struct {
	guid string
	name string
	// platform is as SDL names it, or empty for any.
	platform string
	bindings []binding
}

// binding gives a control, or half of a stick's axis, its source.
type binding struct {
	control Control
	half    half
	source  source
}

// half is the part of an axis that is used, and the sign of its values there.
type half int8

const (
	negative half = -1
	whole    half = 0
	positive half = 1
)

func (h half) String() string {
	switch h {
	case negative:
		return "-"
	case positive:
		return "+"
	default:
		return ""
	}
}

func cutHalf(word string) (half, string) {
	if rest, found := strings.CutPrefix(word, "+"); found {
		return positive, rest
	}
	if rest, found := strings.CutPrefix(word, "-"); found {
		return negative, rest
	}
	return whole, word
}

// sourceKind is the letter that starts a source in a mapping.
type sourceKind byte

const (
	axis   sourceKind = 'a'
	button sourceKind = 'b'
	hat    sourceKind = 'h'
)

// source is an axis, a button or one direction of a hat.
type source struct {
	kind  sourceKind
	index int
	// Only an axis has a half or is inverted.
	half     half
	inverted bool
	// Only a hat has a direction.
	direction uint8
}

func (s source) String() string {
	word := fmt.Sprintf("%v%c%d", s.half, s.kind, s.index)
	if s.kind == hat {
		return fmt.Sprintf("%s.%d", word, s.direction)
	}
	if s.inverted {
		return word + "~"
	}
	return word
}

var sourcePattern = regexp.MustCompile(`^([+-]?a\d{1,3}~?|b\d{1,3}|h\d\.\d{1,2})$`)

func parseSource(word string) (s source, ok bool) {
	if !sourcePattern.MatchString(word) {
		return s, false
	}
	s.half, word = cutHalf(word)
	word, s.inverted = strings.CutSuffix(word, "~")
	s.kind = sourceKind(word[0])
	index, direction, _ := strings.Cut(word[1:], ".")
	s.index, _ = strconv.Atoi(index)   // The pattern allows only digits.
	bits, _ := strconv.Atoi(direction) // It is 0 where there is none.
	s.direction = uint8(bits)
	return s, true
}

var guidPattern = regexp.MustCompile(`^[0-9a-f]{32}$`)

// parseMapping reads a line such as "GUID,Name,a:b0,leftx:a0,platform:Linux,". It ignores controls that the games do not have.
func parseMapping(line string) (*Mapping, error) {
	fields := strings.Split(line, ",")
	m := &Mapping{guid: strings.ToLower(strings.TrimSpace(fields[0]))}
	if !guidPattern.MatchString(m.guid) || len(fields) < 2 {
		return nil, errors.New("it does not start with a GUID of 32 digits and a comma")
	}
	m.name = strings.TrimSpace(fields[1])
	for _, field := range fields[2:] {
		key, value, _ := strings.Cut(field, ":")
		key = strings.ToLower(strings.TrimSpace(key))
		value = strings.TrimSpace(value)
		if key == "platform" {
			m.platform = value
			continue
		}
		part, name := cutHalf(key)
		control := slices.Index(controlNames[:], name)
		if control < 0 || value == "" {
			continue
		}
		from, ok := parseSource(strings.ToLower(value))
		if !ok {
			return nil, fmt.Errorf("%s is given %.20q, which is not like b0, a1 or h0.4", key, value)
		}
		m.bindings = append(m.bindings, binding{control: Control(control), half: part, source: from})
	}
	if len(m.bindings) == 0 {
		return nil, errors.New("it names no button or axis")
	}
	return m, nil
}

// String returns the mapping as a line of gamecontrollerdb.txt.
func (m *Mapping) String() string {
	var line strings.Builder
	fmt.Fprintf(&line, "%s,%s,", m.guid, m.name)
	for _, b := range m.bindings {
		fmt.Fprintf(&line, "%v%s:%v,", b.half, controlNames[b.control], b.source)
	}
	if m.platform != "" {
		fmt.Fprintf(&line, "platform:%s,", m.platform)
	}
	return line.String()
}
