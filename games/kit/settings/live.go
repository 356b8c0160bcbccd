package settings

import (
	"cmp"
	"maps"
	"strconv"
)

// Live is the settings of a running game, which its menus change.
type Live struct {
	Settings
	choices  Choices
	software bool
	unsaved  Changes
}

// Changes is new values by key. An empty one goes back to its default.
type Changes map[string]string

// NewLive starts from some choices.
func NewLive(c Choices, software bool) *Live {
	l := &Live{software: software, unsaved: Changes{}}
	l.Restore(Choices{}.With(c))
	return l
}

// Choices returns what has been chosen. Later changes leave the result alone.
func (l *Live) Choices() Choices { return l.choices }

// Restore goes back to what Choices returned.
func (l *Live) Restore(c Choices) { l.choices, l.Settings = c, c.Resolve(l.software) }

// Get returns a setting in its plain spelling.
func (l *Live) Get(f *Field) string {
	if f.Key == QualityKey {
		return cmp.Or(l.choices[QualityKey], "auto")
	}
	return f.Text(&l.Settings)
}

// Set changes a setting for this run. The program gives the value, so a bad one
// panics. A new quality also forgets the settings that it is a preset for.
func (l *Live) Set(key, text string) {
	one := Choices{}
	if err := one.Set(key, text); err != nil {
		panic(err)
	}
	all := l.choices.With(one)
	if key == QualityKey {
		maps.DeleteFunc(all, func(key, _ string) bool { return find(key).preset })
	}
	l.Restore(all)
}

// Flip turns a Toggle on or off for this run.
func (l *Live) Flip(key string) { l.Set(key, strconv.FormatBool(l.Get(find(key)) != "true")) }

// Reset puts settings back to their defaults.
func (l *Live) Reset(fields []*Field) {
	all := maps.Clone(l.choices)
	for _, f := range fields {
		delete(all, f.Key)
	}
	l.Restore(Choices{}.With(all))
}

// Since returns what has changed since Choices returned some.
func (l *Live) Since(before Choices) Changes {
	changes := Changes{}
	for _, c := range []Choices{before, l.choices} {
		for key := range c {
			if before[key] != l.choices[key] {
				changes[key] = l.choices[key]
			}
		}
	}
	return changes
}

// Keep marks what has changed since Choices returned some as worth saving.
func (l *Live) Keep(before Choices) { maps.Copy(l.unsaved, l.Since(before)) }

// Choose sets one setting and keeps it.
func (l *Live) Choose(key, text string) {
	before := l.choices
	l.Set(key, text)
	l.Keep(before)
}

// Unsaved hands over what has been kept since the last call, or nil.
func (l *Live) Unsaved() (changes Changes) {
	if len(l.unsaved) > 0 {
		changes = l.unsaved
		l.unsaved = Changes{}
	}
	return changes
}
