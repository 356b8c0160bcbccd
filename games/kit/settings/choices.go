package settings

import (
	"cmp"
	"fmt"
	"maps"
	"strings"
)

// Choices is the settings that have been chosen, as checked text by key.
type Choices map[string]string

// Set checks a value and records it. Letter case and surrounding space do not matter.
func (c Choices) Set(key, text string) error {
	f := find(normal(key))
	if f == nil {
		return unknownKeyError(normal(key))
	}
	checked, allowed := f.check(strings.ToLower(strings.TrimSpace(text)))
	if allowed != "" {
		return fmt.Errorf("%s cannot be %.60q; use %s", f.Key, text, allowed)
	}
	c[f.Key] = checked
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
func (c Choices) With(others Choices) Choices {
	all, _ := c.merge(others)
	return all
}

// Conflict returns an error if the choices cannot all hold.
func (c Choices) Conflict() error {
	_, err := Choices{}.merge(c)
	return err
}

func (c Choices) merge(others Choices) (all Choices, conflict error) {
	all = Choices{}
	maps.Copy(all, c)
	maps.Copy(all, others)
	asked, fitted := all.apply(false), all.apply(false)
	for _, section := range sections {
		r, ok := fitted.sections[section.index].Interface().(Reconciler)
		if !ok {
			continue
		}
		conflict = cmp.Or(conflict, r.Reconcile(func(name string) bool { return others[section.Name+"."+name] != "" }))
		for _, f := range section.Fields {
			if text := f.Text(&fitted); text != f.Text(&asked) {
				all[f.Key] = text
			}
		}
	}
	return all, conflict
}

func (c Choices) apply(software bool) Settings {
	s := defaults(c[QualityKey], software)
	for key, text := range c {
		if key != QualityKey {
			find(key).store(&s, text)
		}
	}
	return s
}

// Resolve returns the defaults with the choices applied. Unless one is chosen,
// the preset is medium, or low when the driver draws in software.
func (c Choices) Resolve(software bool) Settings {
	s := Choices{}.With(c).apply(software)
	s.gather()
	return s
}
