package settings

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Section is the settings of one struct.
type Section struct {
	Name   string
	Fields []*Field

	// index is its place in sections.
	index    int
	defaults reflect.Value
}

// sections is filled as the program starts, and never changes after that.
var sections []*Section

// Group is a section that knows its type.
type Group[T any] struct{ *Section }

// Register adds a section. Call it to initialise a package's variable.
func Register[T any](name string, defaults T) Group[T] {
	section := &Section{Name: name, index: len(sections), defaults: reflect.ValueOf(defaults)}
	section.addFields(section.defaults.Type(), name, nil)
	sections = append(sections, section)
	return Group[T]{section}
}

// Of returns the group's values. They never change: a change makes new ones.
func (g Group[T]) Of(s *Settings) *T { return s.structs[g.index].Interface().(*T) }

// addFields adds the members of a struct, and of the structs in it. One with no key adds nothing to its members' keys.
func (s *Section) addFields(structType reflect.Type, keyPrefix string, indexPrefix []int) {
	for member := range structType.Fields() {
		key := keyPrefix
		if name := member.Tag.Get("key"); name != "" {
			key += "." + name
		}
		index := slices.Concat(indexPrefix, member.Index)
		if member.Type.Kind() == reflect.Struct {
			s.addFields(member.Type, key, index)
			continue
		}
		field := newField(key, member)
		field.Section = s
		field.index = index
		if field.Tab == "" && len(s.Fields) > 0 {
			field.Tab = s.Fields[len(s.Fields)-1].Tab
		}
		s.Fields = append(s.Fields, field)
	}
}

// LineChecker is a section with fields of the kind Line.
type LineChecker interface {
	// CheckLine returns a field's value in its plain spelling, or an error in words that can follow "use".
	CheckLine(text string) (string, error)
}

// Reconciler is a section with limits that span its fields.
type Reconciler interface {
	// Reconcile moves the fields that were not chosen until they fit those that
	// were. If it has to move a chosen one, it also says why.
	Reconcile(chosen func(name string) bool) error
}

// KeepOrdered is for a Reconcile that keeps one setting of a section at or below another.
func KeepOrdered[N int | float64](chosen func(string) bool, section, leastName, mostName string, least, most *N) error {
	if *least <= *most {
		return nil
	}
	if !chosen(leastName) {
		*least = *most
		return nil
	}
	*most = *least
	if chosen(mostName) {
		return fmt.Errorf("%s.%s cannot be more than %s.%s", section, leastName, section, mostName)
	}
	return nil
}

// Keys lists every setting.
func Keys() []string {
	var keys []string
	for _, section := range sections {
		for _, field := range section.Fields {
			keys = append(keys, field.Key)
		}
	}
	return keys
}

// findField returns the field of a normalised key, or nil.
func findField(key string) *Field {
	for _, section := range sections {
		for _, field := range section.Fields {
			if field.Key == key {
				return field
			}
		}
	}
	return uncheckedPackOption(key)
}

// unknownKeyError suggests the keys of the same section, or else the sections.
func unknownKeyError(key string) error {
	if IsPackOption(key) {
		return fmt.Errorf("there is no setting %.60q; the option of a shader pack is %sPACK.OPTION", key, packOptionsPrefix)
	}
	sectionName, _, _ := strings.Cut(key, ".")
	suggestions := slices.DeleteFunc(Keys(), func(known string) bool { return !strings.HasPrefix(known, sectionName+".") })
	if len(suggestions) == 0 {
		for _, section := range sections {
			suggestions = append(suggestions, section.Name+".*")
		}
	}
	return fmt.Errorf("there is no setting %.60q; use one of %s", key, strings.Join(suggestions, ", "))
}
