package settings

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// field is one setting of one Settings.
type field struct {
	key   string
	value reflect.Value
	tag   reflect.StructTag
}

func fieldsOf(s *Settings) (fields []field) {
	for section, values := range reflect.ValueOf(s).Elem().Fields() {
		for f, value := range values.Fields() {
			fields = append(fields, field{section.Tag.Get("key") + "." + f.Tag.Get("key"), value, f.Tag})
		}
	}
	return fields
}

// Keys lists every setting.
func Keys() (keys []string) {
	for _, f := range fieldsOf(new(Settings)) {
		keys = append(keys, f.key)
	}
	return keys
}

// UnknownKeyError is the error for a key that no setting has.
type UnknownKeyError string

func (e UnknownKeyError) Error() string {
	return fmt.Sprintf("there is no setting %q; the settings are %s", string(e), strings.Join(Keys(), ", "))
}

// Set checks a value and records it. Letter case and surrounding space do not matter.
func (c Choices) Set(key, text string) error {
	key = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(key)), "-", "_")
	fields := fieldsOf(new(Settings))
	i := slices.IndexFunc(fields, func(f field) bool { return f.key == key })
	if i < 0 {
		return UnknownKeyError(key)
	}
	checked, allowed := fields[i].check(strings.ToLower(strings.TrimSpace(text)))
	if allowed != "" {
		return fmt.Errorf("%s cannot be %q; use %s", key, text, allowed)
	}
	c[key] = checked
	return nil
}

// Assign is Set for KEY=VALUE.
func (c Choices) Assign(assignment string) error {
	key, text, ok := strings.Cut(assignment, "=")
	if !ok {
		return fmt.Errorf("%q is not KEY=VALUE, as in graphics.fov=80", assignment)
	}
	return c.Set(key, text)
}

var truths = map[string]string{"true": "true", "on": "true", "yes": "true", "1": "true", "false": "false", "off": "false", "no": "false", "0": "false"}

// check returns a value in its plain spelling, or else what is allowed.
func (f field) check(text string) (checked, allowed string) {
	if f.value.Kind() == reflect.Bool {
		if truth, ok := truths[text]; ok {
			return truth, ""
		}
		return "", "true or false"
	}
	number, err := strconv.ParseFloat(text, 64)
	if err == nil {
		text = strconv.FormatFloat(number, 'f', -1, 64)
	}
	if options := strings.Fields(f.tag.Get("oneof")); len(options) > 0 {
		if slices.Contains(options, text) {
			return text, ""
		}
		return "", "one of " + strings.Join(options, ", ")
	}
	var lo, hi float64
	if _, tagErr := fmt.Sscan(f.tag.Get("range"), &lo, &hi); tagErr != nil {
		panic("settings: " + f.key + " has no range")
	}
	kind := "a number"
	if f.value.Kind() == reflect.Int {
		kind = "a whole number"
	}
	if err == nil && number >= lo && number <= hi && (f.value.Kind() != reflect.Int || number == math.Trunc(number)) {
		return text, ""
	}
	return "", fmt.Sprintf("%s from %v to %v", kind, lo, hi)
}

// store sets the field from text that has passed check.
func (f field) store(text string) {
	number, _ := strconv.ParseFloat(text, 64)
	switch f.value.Kind() {
	case reflect.Bool:
		f.value.SetBool(text == "true")
	case reflect.Int:
		f.value.SetInt(int64(number))
	case reflect.Float64:
		f.value.SetFloat(number)
	default:
		f.value.SetString(text)
	}
}
