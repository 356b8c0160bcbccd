package input

import (
	"slices"
	"strconv"
	"strings"
)

// Key is a key, a mouse button or a gamepad button. Keys are named by their
// place on a US keyboard, so W, A, S and D lie together on every layout.
type Key uint8

// noKeyName is the name of the zero Key, and of an empty Binding.
const noKeyName = "none"

var punctuationNames = strings.Fields("minus equal left-bracket right-bracket backslash semicolon apostrophe comma period slash grave")

// keyNames holds the name of each Key at its number.
var keyNames = slices.Concat(
	[]string{noKeyName},
	strings.Fields("space enter escape tab backspace insert delete home end page-up page-down left right up down"),
	strings.Fields("left-shift right-shift left-control right-control left-alt right-alt left-super right-super caps-lock"),
	punctuationNames,
	[]string{"keypad-enter"},
	strings.Fields("mouse-left mouse-right mouse-middle mouse-back mouse-forward"),
	strings.Fields("pad-a pad-b pad-x pad-y pad-left-bumper pad-right-bumper pad-back pad-start pad-guide"),
	strings.Fields("pad-left-stick pad-right-stick pad-up pad-right pad-down pad-left pad-left-trigger pad-right-trigger"),
	strings.Fields("pad-stick-left pad-stick-right pad-stick-up pad-stick-down"),
	strings.Split("abcdefghijklmnopqrstuvwxyz0123456789", ""),
	numberedNames("f", 1, 12),
	numberedNames("keypad-", 0, 9),
)

func numberedNames(prefix string, first, last int) []string {
	var names []string
	for number := first; number <= last; number++ {
		names = append(names, prefix+strconv.Itoa(number))
	}
	return names
}

// ParseKey returns the key with a name, in any letter case.
func ParseKey(name string) (Key, bool) {
	i := slices.Index(keyNames, strings.ToLower(name))
	if i <= 0 {
		return 0, false
	}
	return Key(i), true
}

// Named returns the key with a name that the program itself spells, and panics if there is none.
func Named(name string) Key {
	k, ok := ParseKey(name)
	if !ok {
		panic("input: no key is named " + name)
	}
	return k
}

// String returns the key's name.
func (k Key) String() string { return keyNames[k] }

// Label returns the key's name as a player would say it.
func (k Key) Label() string { return keyLabels[k] }

var keyLabels = func() []string {
	labels := make([]string, len(keyNames))
	for i, name := range keyNames {
		labels[i] = labelOf(name)
	}
	return labels
}()

var specialLabels = map[string]string{
	"escape":          "Esc",
	"left-control":    "Left ctrl",
	"right-control":   "Right ctrl",
	"mouse-left":      "Left click",
	"mouse-right":     "Right click",
	"mouse-middle":    "Middle click",
	"pad-left-stick":  "Left stick click",
	"pad-right-stick": "Right stick click",
	"pad-up":          "D-pad up",
	"pad-right":       "D-pad right",
	"pad-down":        "D-pad down",
	"pad-left":        "D-pad left",
}

func labelOf(name string) string {
	if label, special := specialLabels[name]; special {
		return label
	}
	words := strings.ReplaceAll(strings.TrimPrefix(name, "pad-"), "-", " ")
	return strings.ToUpper(words[:1]) + words[1:]
}

// OnPad reports whether the key is on a gamepad.
func (k Key) OnPad() bool { return strings.HasPrefix(k.String(), "pad-") }

// OnMouse reports whether the key is a button of the mouse.
func (k Key) OnMouse() bool { return strings.HasPrefix(k.String(), "mouse-") }

// TypesCharacter reports whether the key types a character.
func (k Key) TypesCharacter() bool {
	name := k.String()
	isLetterOrDigit := len(strings.TrimPrefix(name, "keypad-")) == 1
	return isLetterOrDigit || name == "space" || slices.Contains(punctuationNames, name)
}
