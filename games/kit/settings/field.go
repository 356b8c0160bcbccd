package settings

import (
	"cmp"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"voxelcade/games/kit/input"
)

// Kind is what sort of value a setting holds.
type Kind uint8

const (
	// Toggle is a bool.
	Toggle Kind = iota
	// Number is an int or a float64 within a range.
	Number
	// Option is one of a list of strings or numbers.
	Option
	// ColorKind is a Color.
	ColorKind
	// Keybinding is an input.Binding.
	Keybinding
	// FolderName is that of a folder, so its options are not known beforehand.
	FolderName
	// Line is text of the player's own, such as a name. It keeps its letter case, may be empty, and stays out of crash reports.
	Line
)

// Field describes one setting.
type Field struct {
	Key, Label, Hint, Tab, Unit string

	Kind    Kind
	Section *Section
	// Min, Max and Step are a Number's.
	Min, Max, Step float64
	// Options is the values of an Option, and Labels is what a panel calls them.
	Options, Labels []string
	// Rare keeps a Keybinding out of the pause menu's list.
	Rare bool
	// Added marks a Keybinding that came after the first release. The menus list it last, and its default gives way to a chosen key.
	Added bool
	// WithFriends keeps a setting out of the edit panel while the player is alone.
	WithFriends bool
	// ByKey keeps a setting out of the panels altogether, since a key changes it in play.
	ByKey bool

	// fromPreset says that the quality gives its default.
	fromPreset bool
	goKind     reflect.Kind
	// index leads to it from the struct of its section.
	index []int
	// packDefault is that of a shader pack's option, which has no section.
	packDefault string
}

// newField reads the tags of a struct's member. A mistake in them is a programmer's, and panics.
func newField(key string, member reflect.StructField) *Field {
	tags := member.Tag
	f := &Field{
		Key:     key,
		Label:   tags.Get("label"),
		Hint:    cmp.Or(tags.Get("hint"), sharedHints[key]),
		Tab:     tags.Get("tab"),
		Unit:    tags.Get("unit"),
		Kind:    kindOf(member),
		Options: strings.Fields(tags.Get("oneof")),
		goKind:  member.Type.Kind(),
	}
	_, f.fromPreset = tags.Lookup("preset")
	_, f.Rare = tags.Lookup("rare")
	_, f.Added = tags.Lookup("added")
	_, f.ByKey = tags.Lookup("bykey")
	_, f.WithFriends = tags.Lookup("friends")
	for _, option := range f.Options {
		label := strings.ToUpper(option[:1]) + strings.ReplaceAll(option[1:], "_", " ")
		f.Labels = append(f.Labels, label+f.Unit)
	}
	if f.Kind == Number {
		if _, err := fmt.Sscan(tags.Get("range"), &f.Min, &f.Max, &f.Step); err != nil {
			panic("settings: " + key + " needs a range and a step")
		}
	}
	return f
}

func kindOf(member reflect.StructField) Kind {
	_, isLine := member.Tag.Lookup("line")
	switch {
	case isLine:
		return Line
	case member.Type == reflect.TypeFor[Color]():
		return ColorKind
	case member.Type == reflect.TypeFor[input.Binding]():
		return Keybinding
	case member.Tag.Get("oneof") != "":
		return Option
	case member.Type.Kind() == reflect.String:
		return FolderName
	case member.Type.Kind() == reflect.Bool:
		return Toggle
	default:
		return Number
	}
}

// isQuoted reports whether a file writes the value as a string.
func (f *Field) isQuoted() bool {
	return f.Kind == ColorKind || f.Kind == Keybinding || f.goKind == reflect.String
}

func (f *Field) valueIn(s *Settings) reflect.Value {
	return s.structs[f.Section.index].Elem().FieldByIndex(f.index)
}

// store sets the field from its plain spelling, which must have come from respell.
func (f *Field) store(s *Settings, plain string) {
	value := f.valueIn(s)
	number, _ := strconv.ParseFloat(plain, 64)
	switch {
	case f.Kind == Toggle:
		value.SetBool(plain == "true")
	case f.Kind == ColorKind:
		color, _ := ParseColor(plain)
		value.SetUint(uint64(color))
	case f.Kind == Keybinding:
		binding, _ := input.ParseBinding(plain)
		value.Set(reflect.ValueOf(binding))
	case value.CanInt():
		value.SetInt(int64(number))
	case value.CanFloat():
		value.SetFloat(number)
	default:
		value.SetString(plain)
	}
}

// Text returns the field's value in its plain spelling.
func (f *Field) Text(s *Settings) string {
	value := f.valueIn(s)
	if value.CanFloat() {
		return FormatNumber(value.Float())
	}
	return fmt.Sprint(value)
}

// Binding returns the value of a Keybinding, which the caller must not change.
func (f *Field) Binding(s *Settings) input.Binding {
	return *f.valueIn(s).Addr().Interface().(*input.Binding)
}
