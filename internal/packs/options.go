package packs

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"voxelcade/games/kit/settings"
	"voxelcade/shaders"
	"voxelcade/shaders/manifest"
)

// Options returns the settings that the pack adds, as its manifest has them now.
func (s Source) Options() []*settings.Field {
	opened, _ := s.open() // A pack that cannot be opened has none.
	defer opened.close()
	return fieldsOf(s.Name(), shaders.ReadManifest(slices.Concat(opened.folders, s.shipped)...))
}

// OptionsOf returns the settings of the pack that a name chooses, or of another that stands in for it, if that has a folder.
func (l Library) OptionsOf(name string, given Source) []*settings.Field {
	if given.Dir == "" {
		given, _ = l.Find(name) // A pack that is missing has none.
	}
	return given.Options()
}

func fieldsOf(packName string, declared *manifest.Manifest) (fields []*settings.Field) {
	for _, o := range declared.Options {
		field := settings.Field{Key: settings.PackOptionKey(packName, o.Name), Label: o.Label, Hint: o.Hint}
		byDefault := settings.FormatNumber(o.Default)
		switch o.Kind {
		case manifest.Toggle:
			field.Kind = settings.Toggle
		case manifest.Color:
			field.Kind = settings.ColorKind
			byDefault = settings.Color(o.Default).String()
		case manifest.Choice:
			field.Kind = settings.Option
			field.Labels = o.Choices
			byDefault = o.Choices[int(o.Default)]
		default:
			field.Kind = settings.Number
			field.Min, field.Max, field.Step = o.Min, o.Max, o.Step
			field.Unit = spacedUnit(o.Unit)
		}
		fields = append(fields, settings.NewPackOption(field, byDefault, o.Kind == manifest.WholeNumber))
	}
	return fields
}

// spacedUnit puts a space before a unit that is a word.
func spacedUnit(unit string) string {
	if unit == "" || strings.ContainsAny(unit, "%°×") {
		return unit
	}
	return " " + unit
}

// OptionValues returns the values of a pack's options as the renderer takes them.
// An option whose choice does not suit it has its default, and the error says so.
func OptionValues(pack *shaders.Pack, choices settings.Choices) (values []float64, err error) {
	for _, field := range fieldsOf(pack.Name, pack.Manifest) {
		plain, unfit := field.PackValue(choices)
		err = errors.Join(err, unfit)
		values = append(values, numberOf(field, plain))
	}
	return values, err
}

func numberOf(field *settings.Field, plain string) float64 {
	switch field.Kind {
	case settings.Toggle:
		if plain == "true" {
			return 1
		}
		return 0
	case settings.ColorKind:
		color, _ := settings.ParseColor(plain)
		return float64(color)
	case settings.Option:
		return float64(max(slices.Index(field.Options, plain), 0))
	}
	number, _ := strconv.ParseFloat(plain, 64) // The field has spelt it.
	return number
}

// CheckOptions refuses a choice of an option that no pack has, or of a value that does not suit it.
// It looks in the library, and in a pack that is given, if that has a folder.
func (l Library) CheckOptions(choices settings.Choices, given Source) error {
	for _, key := range slices.Sorted(maps.Keys(choices)) {
		if !settings.IsPackOption(key) {
			continue
		}
		if err := l.checkOption(key, choices, given); err != nil {
			return err
		}
	}
	return nil
}

func (l Library) checkOption(key string, choices settings.Choices, given Source) error {
	installed := l.sources()
	sources := []Source{given}
	for _, name := range slices.Sorted(maps.Keys(installed)) {
		sources = append(sources, installed[name])
	}
	var suggestions []string
	for _, source := range sources {
		prefix := settings.PackOptionKey(source.Name(), "")
		fields := source.Options()
		if !strings.HasPrefix(key, prefix) {
			if len(fields) > 0 {
				suggestions = append(suggestions, prefix+"*")
			}
			continue
		}
		// The pack's own mistake is the one to report, when it is loaded.
		if len(source.Load().Problems()) > 0 {
			return nil
		}
		suggestions = nil
		for _, field := range fields {
			if field.Key == key {
				_, err := field.PackValue(choices)
				return err
			}
			suggestions = append(suggestions, field.Key)
		}
		break
	}
	if len(suggestions) == 0 {
		return fmt.Errorf("there is no setting %.60q, since that pack has no options", key)
	}
	return fmt.Errorf("there is no setting %.60q; use one of %s", key, strings.Join(suggestions, ", "))
}
