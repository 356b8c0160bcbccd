package settings

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"voxelcade/games/kit/input"
)

// Choices is the settings that have been chosen, by key, each checked and in its plain spelling.
type Choices map[string]string

// Set checks a value and records it. Surrounding space does not matter, nor does letter case except in a Line.
func (c Choices) Set(key, text string) error {
	key = normalise(key)
	field := findField(key)
	if field == nil {
		return unknownKeyError(key)
	}
	plain, err := field.respell(strings.TrimSpace(text))
	if err != nil {
		return fmt.Errorf("%s cannot be %.60q; use %w", key, text, err)
	}
	c[key] = plain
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

// With returns these choices overridden by others, and moved to fit them where a limit spans several.
func (c Choices) With(overrides Choices) Choices {
	merged, _ := c.merge(overrides)
	return merged
}

// WithoutLines returns the choices without those of the kind Line, and the texts that it has left out.
func (c Choices) WithoutLines() (public Choices, lines []string) {
	public = Choices{}
	for _, key := range slices.Sorted(maps.Keys(c)) {
		if findField(key).Kind == Line {
			lines = append(lines, c[key])
		} else {
			public[key] = c[key]
		}
	}
	return public, lines
}

// Conflict returns an error if the choices cannot all hold.
func (c Choices) Conflict() error {
	_, conflict := Choices{}.merge(c)
	return conflict
}

// reconciled returns a copy in which the limits that span several settings hold.
func (c Choices) reconciled() Choices { return Choices{}.With(c) }

// merge is With, and also returns the first reason why an override itself had to move.
func (c Choices) merge(overrides Choices) (merged Choices, conflict error) {
	merged = Choices{}
	maps.Copy(merged, c)
	maps.Copy(merged, overrides)

	// Each Reconcile changes one copy of the settings, and the other shows what it has moved.
	asked := merged.overDefaults(false)
	fitted := merged.overDefaults(false)
	for _, section := range sections {
		reconciler, ok := fitted.structs[section.index].Interface().(Reconciler)
		if !ok {
			continue
		}
		overridden := func(name string) bool { return overrides[section.Name+"."+name] != "" }
		conflict = cmp.Or(conflict, reconciler.Reconcile(overridden))
		for _, field := range section.Fields {
			if plain := field.Text(&fitted); plain != field.Text(&asked) {
				merged[field.Key] = plain
			}
		}
	}
	return merged, conflict
}

func (c Choices) overDefaults(softwareDriver bool) Settings {
	s := defaultSettings(presetFor(c[QualityKey], softwareDriver))
	for key, plain := range c {
		// The quality stays the preset in use, even where "auto" was chosen.
		if key != QualityKey && !IsPackOption(key) {
			findField(key).store(&s, plain)
		}
	}
	c.withdrawTakenDefaults(&s)
	return s
}

// withdrawTakenDefaults takes out of each added binding's default the keys that the player has given to something else.
func (c Choices) withdrawTakenDefaults(s *Settings) {
	for _, section := range sections {
		for _, field := range section.Fields {
			if !field.Added || c[field.Key] != "" {
				continue
			}
			taken := slices.Concat(c.chosenKeys(section, s), c.chosenKeys(controlsGroup.Section, s))
			free := slices.DeleteFunc(slices.Clone(field.Binding(s)), taken.Has)
			field.store(s, free.String())
		}
	}
}

// chosenKeys returns the keys that have been given to a section's bindings, beyond their defaults.
func (c Choices) chosenKeys(section *Section, s *Settings) (keys input.Binding) {
	for _, field := range section.Fields {
		if field.Kind != Keybinding || c[field.Key] == "" {
			continue
		}
		usual, _ := reflect.TypeAssert[input.Binding](section.defaults.FieldByIndex(field.index))
		keys = append(keys, slices.DeleteFunc(slices.Clone(field.Binding(s)), usual.Has)...)
	}
	return keys
}

// Resolve returns the defaults with the choices applied. Unless one is chosen,
// the preset is medium, or low when the driver draws in software.
func (c Choices) Resolve(softwareDriver bool) Settings {
	s := c.reconciled().overDefaults(softwareDriver)
	s.copyShared()
	return s
}
