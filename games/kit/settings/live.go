package settings

import (
	"cmp"
	"maps"
	"strconv"
)

// Live is the settings of a running game, which its menus change.
type Live struct {
	Settings
	choices        Choices
	softwareDriver bool
	unsaved        Changes
}

// Changes is new values by key. An empty one goes back to its default.
type Changes map[string]string

// NewLive starts from some choices.
func NewLive(choices Choices, softwareDriver bool) *Live {
	l := &Live{softwareDriver: softwareDriver, unsaved: Changes{}}
	l.Restore(choices.reconciled())
	return l
}

// Choices returns what has been chosen. Later changes leave the result alone.
func (l *Live) Choices() Choices { return l.choices }

// Restore goes back to what Choices returned.
func (l *Live) Restore(choices Choices) {
	l.choices = choices
	l.Settings = choices.Resolve(l.softwareDriver)
}

// Get returns a setting in its plain spelling.
func (l *Live) Get(field *Field) string {
	if field.Key == QualityKey {
		return cmp.Or(l.choices[QualityKey], "auto")
	}
	if IsPackOption(field.Key) {
		plain, _ := field.PackValue(l.choices) // Whoever draws with the pack says what is wrong.
		return plain
	}
	return field.Text(&l.Settings)
}

// Set changes a setting for this run. The program gives the value, so a bad one
// panics. A new quality also forgets the settings that it is a preset for.
func (l *Live) Set(key, text string) {
	override := Choices{}
	if err := override.Set(key, text); err != nil {
		panic(err)
	}
	choices := l.choices.With(override)
	if key == QualityKey {
		maps.DeleteFunc(choices, func(key, _ string) bool { return findField(key).fromPreset })
	}
	l.Restore(choices)
}

// Flip turns a Toggle on or off for this run.
func (l *Live) Flip(key string) {
	on := l.Get(findField(key)) == "true"
	l.Set(key, strconv.FormatBool(!on))
}

// Reset puts settings back to their defaults.
func (l *Live) Reset(fields []*Field) {
	choices := maps.Clone(l.choices)
	for _, field := range fields {
		delete(choices, field.Key)
	}
	l.Restore(choices.reconciled())
}

// Since returns what has changed since Choices returned some.
func (l *Live) Since(before Choices) Changes {
	changes := Changes{}
	for key, plain := range before {
		if plain != "" && l.choices[key] == "" {
			changes[key] = ""
		}
	}
	for key, plain := range l.choices {
		if plain != before[key] {
			changes[key] = plain
		}
	}
	return changes
}

// MarkForSaving marks what has changed since Choices returned some as worth saving.
func (l *Live) MarkForSaving(before Choices) { maps.Copy(l.unsaved, l.Since(before)) }

// Choose sets one setting and keeps it.
func (l *Live) Choose(key, text string) {
	before := l.choices
	l.Set(key, text)
	l.MarkForSaving(before)
}

// TakeUnsaved hands over what has been kept since the last call, or nil.
func (l *Live) TakeUnsaved() Changes {
	if len(l.unsaved) == 0 {
		return nil
	}
	changes := l.unsaved
	l.unsaved = Changes{}
	return changes
}
