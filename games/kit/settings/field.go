package settings

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"voxelcade/games/kit/input"
)

// Kind is what sort of value a setting holds.
type Kind uint8

// The kinds.
const (
	Toggle Kind = iota
	Number
	Option
	Paint
	Keybinding
	Name // of a folder, so its options are not known beforehand
)

// Field describes one setting.
type Field struct {
	Key, Label, Hint, Tab, Unit string

	Kind            Kind
	Min, Max, Step  float64  // of a Number
	Options, Labels []string // of an Option: its values, and what a panel calls them
	Section         *Section
	Rare            bool

	preset, whole, quoted bool
	path                  []int
}

func newField(key string, member reflect.StructField) *Field {
	tag := member.Tag.Get
	f := &Field{Key: key, Label: tag("label"), Hint: tag("hint"), Tab: tag("tab"), Unit: tag("unit"), Options: strings.Fields(tag("oneof"))}
	_, f.preset = member.Tag.Lookup("preset")
	_, f.Rare = member.Tag.Lookup("rare")
	switch t := member.Type; {
	case t == reflect.TypeFor[Color]():
		f.Kind, f.quoted = Paint, true
	case t == reflect.TypeFor[input.Binding]():
		f.Kind, f.quoted = Keybinding, true
	case len(f.Options) > 0:
		f.Kind, f.quoted = Option, t.Kind() == reflect.String
		for _, option := range f.Options {
			f.Labels = append(f.Labels, strings.ToUpper(option[:1])+strings.ReplaceAll(option[1:], "_", " ")+f.Unit)
		}
	case t.Kind() == reflect.String:
		f.Kind, f.quoted = Name, true
	case t.Kind() != reflect.Bool:
		f.Kind, f.whole = Number, t.Kind() == reflect.Int
		if _, err := fmt.Sscan(tag("range"), &f.Min, &f.Max, &f.Step); err != nil {
			panic("settings: " + key + " needs a range and a step")
		}
	}
	return f
}

const maxName = 100

var truths = map[string]string{"true": "true", "on": "true", "yes": "true", "1": "true", "false": "false", "off": "false", "no": "false", "0": "false"}

// FormatNumber spells a number as a setting holds it, without the dust that arithmetic leaves.
func FormatNumber(v float64) string { return strconv.FormatFloat(math.Round(v*1e9)/1e9+0, 'f', -1, 64) }

// check returns a value in its plain spelling, or else what is allowed.
func (f *Field) check(text string) (checked, allowed string) {
	switch f.Kind {
	case Toggle:
		if truth, ok := truths[text]; ok {
			return truth, ""
		}
		return "", "true or false"
	case Paint:
		if c, ok := ParseColor(text); ok {
			return c.String(), ""
		}
		return "", `a colour such as "#4caf50"`
	case Name:
		odd := func(r rune) bool { return !unicode.IsPrint(r) || strings.ContainsRune(`/\"`+"\ufffd", r) }
		if text == "" || len(text) > maxName || strings.ContainsFunc(text, odd) {
			return "", fmt.Sprintf("a name of 1 to %d bytes, with no slashes or quotes", maxName)
		}
		return strings.Join(strings.Fields(text), " "), ""
	case Keybinding:
		b, err := input.ParseBinding(text)
		if err != nil {
			return "", err.Error()
		}
		return b.String(), ""
	}
	number, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(text, strings.TrimSpace(f.Unit))), 64)
	if err == nil {
		text = FormatNumber(number)
	}
	if f.Kind == Option {
		text = normal(strings.ReplaceAll(text, " ", "_"))
		if slices.Contains(f.Options, text) {
			return text, ""
		}
		return "", "one of " + strings.Join(f.Options, ", ")
	}
	if err == nil && number >= f.Min && number <= f.Max && (!f.whole || number == math.Trunc(number)) {
		return text, ""
	}
	if f.whole {
		return "", fmt.Sprintf("a whole number from %v to %v", f.Min, f.Max)
	}
	return "", fmt.Sprintf("a number from %v to %v", f.Min, f.Max)
}

func (f *Field) in(s *Settings) reflect.Value {
	return s.sections[f.Section.index].Elem().FieldByIndex(f.path)
}

// store sets the field from text that has passed check.
func (f *Field) store(s *Settings, text string) {
	number, _ := strconv.ParseFloat(text, 64)
	switch v := f.in(s); {
	case f.Kind == Toggle:
		v.SetBool(text == "true")
	case f.Kind == Paint:
		c, _ := ParseColor(text)
		v.SetUint(uint64(c))
	case f.Kind == Keybinding:
		b, _ := input.ParseBinding(text)
		v.Set(reflect.ValueOf(b))
	case v.CanInt():
		v.SetInt(int64(number))
	case v.CanFloat():
		v.SetFloat(number)
	default:
		v.SetString(text)
	}
}

// Text returns the field's value in its plain spelling.
func (f *Field) Text(s *Settings) string {
	if v := f.in(s); v.CanFloat() {
		return FormatNumber(v.Float())
	}
	return fmt.Sprint(f.in(s))
}

// Binding returns the value of a Keybinding, which the caller must not change.
func (f *Field) Binding(s *Settings) input.Binding {
	return *f.in(s).Addr().Interface().(*input.Binding)
}
