package input

import (
	"slices"
	"strconv"
	"strings"
)

// Key is a key, a mouse button or a gamepad button. Keys are named by their
// place on a US keyboard, so W, A, S and D lie together on every layout.
type Key uint8

// names holds every key. The zero Key is none.
var names = func() []string {
	all := strings.Fields(`none space enter escape tab backspace insert delete home end page-up page-down
		left right up down left-shift right-shift left-control right-control left-alt right-alt left-super right-super caps-lock
		minus equal left-bracket right-bracket backslash semicolon apostrophe comma period slash grave keypad-enter
		mouse-left mouse-right mouse-middle mouse-back mouse-forward
		pad-a pad-b pad-x pad-y pad-left-bumper pad-right-bumper pad-back pad-start pad-guide
		pad-left-stick pad-right-stick pad-up pad-right pad-down pad-left pad-left-trigger pad-right-trigger
		pad-stick-left pad-stick-right pad-stick-up pad-stick-down`)
	all = append(all, strings.Split("abcdefghijklmnopqrstuvwxyz0123456789", "")...)
	for n := range 12 {
		all = append(all, "f"+strconv.Itoa(n+1))
	}
	for n := range 10 {
		all = append(all, "keypad-"+strconv.Itoa(n))
	}
	return all
}()

// ParseKey returns the key with a name, in any letter case.
func ParseKey(name string) (Key, bool) {
	i := slices.Index(names, strings.ToLower(name))
	return Key(max(i, 0)), i > 0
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
func (k Key) String() string { return names[k] }

var labels = func() (all []string) {
	short := strings.NewReplacer("mouse-left", "left click", "mouse-right", "right click", "mouse-middle", "middle click", "escape", "esc", "control", "ctrl",
		"pad-left-stick", "left stick click", "pad-right-stick", "right stick click", "keypad-", "keypad ", "pad-", "", "-", " ")
	for _, name := range names {
		label := short.Replace(name)
		if strings.HasPrefix(name, "pad-") && slices.Contains([]string{"left", "right", "up", "down"}, label) {
			label = "d-pad " + label
		}
		all = append(all, strings.ToUpper(label[:1])+label[1:])
	}
	return all
}()

// Label returns the key's name as a player would say it.
func (k Key) Label() string { return labels[k] }

// OnPad reports whether the key is on a gamepad.
func (k Key) OnPad() bool { return strings.HasPrefix(names[k], "pad-") }

// OnMouse reports whether the key is a button of the mouse.
func (k Key) OnMouse() bool { return strings.HasPrefix(names[k], "mouse-") }

// Axis is one direction of a gamepad's stick, from -1 to 1, with right and down positive.
type Axis uint8

// The axes.
const (
	LeftX Axis = iota
	LeftY
	RightX
	RightY
	Axes // how many there are
)

var axisNames = []string{"left-x", "left-y", "right-x", "right-y"}

// ParseAxis returns the axis with a name, in any letter case.
func ParseAxis(name string) (Axis, bool) {
	i := slices.Index(axisNames, strings.ToLower(name))
	return Axis(max(i, 0)), i >= 0
}

// String returns the axis's name.
func (a Axis) String() string { return axisNames[a] }

// Spells reports whether the key types a character.
func (k Key) Spells() bool {
	name := k.String()
	isLetterOrDigit := len(strings.TrimPrefix(name, "keypad-")) == 1
	return isLetterOrDigit || slices.Contains(punctuation, name)
}

var punctuation = strings.Fields("space minus equal left-bracket right-bracket backslash semicolon apostrophe comma period slash grave")
