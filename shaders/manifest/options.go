package manifest

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/lucasb-eyer/go-colorful"
	"github.com/pelletier/go-toml/v2/unstable"
)

// The limits of an option.
const (
	maxLabelRunes, maxHintRunes, maxUnitRunes = 40, 200, 8
	maxChoiceRunes, maxChoices                = 24, 16
)

func (r *reader) readOption(e Entry, table *node) {
	f := r.fieldsOf(table, "an option", "default", "label", "hint", "min", "max", "step", "unit", "choices")
	words := strings.ReplaceAll(Normalise(e.Name), "_", " ")
	o := Option{
		Entry: e,
		Label: cmp.Or(r.caption(f["label"], maxLabelRunes), strings.ToUpper(words[:1])+words[1:]),
		Hint:  r.caption(f["hint"], maxHintRunes),
		Unit:  r.caption(f["unit"], maxUnitRunes),
	}
	switch value := f["default"]; {
	case f["choices"] != nil:
		r.readChoices(&o, f["choices"], value)
	case value == nil:
		r.add(e.Line, `an option needs a default: a number, true or false, or a colour such as "#ff8800"`)
	case Normalise(value.text) == "true" || Normalise(value.text) == "false":
		o.Kind = Toggle
		if r.flag(value) {
			o.Default = 1
		}
	case strings.HasPrefix(r.text(value), "#"):
		r.readColor(&o, value)
	default:
		r.readRange(&o, f)
	}
	for _, key := range []string{"min", "max", "step", "unit"} {
		if f[key] != nil && o.Kind != Number && o.Kind != WholeNumber {
			r.add(f[key].line, "only an option that is a number has a %s", key)
		}
	}
	r.claim(e, o.Uniform())
	if r.hasRoom(e.Line, len(r.Options), MaxOptions, "options") {
		r.Options = append(r.Options, o)
	}
}

func (r *reader) readChoices(o *Option, list, value *node) {
	o.Kind = Choice
	for _, item := range items(list) {
		choice := r.caption(item, maxChoiceRunes)
		if choice == "" || strings.ContainsAny(choice, `/\"`) || spelling(choice, o.Choices) != "" {
			r.add(item.line, "each choice needs a name of its own, with no slashes or quotes")
		}
		o.Choices = append(o.Choices, choice)
	}
	if len(o.Choices) < 2 || len(o.Choices) > maxChoices {
		r.add(list.line, `an option has from 2 to %d choices, as in: choices = ["soft", "hard"]`, maxChoices)
		return
	}
	if value == nil {
		return
	}
	o.Default = float64(slices.Index(o.Choices, spelling(r.text(value), o.Choices)))
	if o.Default < 0 {
		r.add(value.line, "the default must be %s", listed(o.Choices))
	}
}

func (r *reader) readColor(o *Option, value *node) {
	o.Kind = Color
	hex := r.text(value)
	color, err := colorful.Hex(hex)
	if err != nil || len(hex) != len("#f80") && len(hex) != len("#ff8800") {
		r.add(value.line, `write a colour as "#ff8800"`)
	}
	red, green, blue := color.RGB255()
	o.Default = float64(int(red)<<16 | int(green)<<8 | int(blue))
}

func (r *reader) readRange(o *Option, f fields) {
	o.Kind = Number
	if isWhole(f["default"]) && isWhole(f["min"]) && isWhole(f["max"]) && isWhole(f["step"]) && f["max"] != nil {
		o.Kind = WholeNumber
	}
	line := f["default"].line
	if _, isNumber := parseNumber(f["default"]); !isNumber {
		r.add(line, `the default needs to be a number, true or false, a colour such as "#ff8800", or one of some choices`)
		return
	}
	o.Default = r.number(f["default"], 0)
	o.Min = r.number(f["min"], 0)
	o.Max = r.number(f["max"], 1)
	if o.Min >= o.Max || o.Default < o.Min || o.Default > o.Max {
		r.add(line, "the default must lie from min to max, which are %v and %v", o.Min, o.Max)
		return
	}
	// Unless one is given, the step is the power of ten that gives from 20 to 200 of them.
	step := math.Pow(10, math.Floor(math.Log10((o.Max-o.Min)/20)))
	if o.Kind == WholeNumber {
		step = 1
	}
	const finestStep = 1e-9
	o.Step = r.number(f["step"], max(step, finestStep))
	if o.Step < finestStep {
		r.add(f["step"].line, "the step must be above 0")
	}
}

// isWhole reports whether a value, if there is one, is written without a point.
func isWhole(n *node) bool {
	if n == nil || n.kind == unstable.Integer {
		return true
	}
	_, err := strconv.Atoi(strings.TrimSpace(n.text))
	return err == nil
}
