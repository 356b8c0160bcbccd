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

	index    int
	defaults reflect.Value
}

// sections is filled as the program starts, and never changes after that.
var sections []*Section

// Group is a section that knows its type.
type Group[T any] struct{ *Section }

// Register adds a section. Call it to initialise a package's variable.
func Register[T any](name string, defaults T) Group[T] {
	s := &Section{Name: name, index: len(sections), defaults: reflect.ValueOf(defaults)}
	s.describe(s.defaults.Type(), name, nil)
	sections = append(sections, s)
	return Group[T]{s}
}

// Of returns the group's values. They never change: a change makes new ones.
func (g Group[T]) Of(s *Settings) *T { return s.sections[g.index].Interface().(*T) }

// Reconciler is a section with limits that span its fields.
type Reconciler interface {
	// Reconcile moves the fields that were not chosen until they fit those that
	// were. If it has to move a chosen one, it also says why.
	Reconcile(chosen func(name string) bool) error
}

// Order is for a Reconcile that keeps one setting of a section at or below another.
func Order[N int | float64](chosen func(string) bool, section, leastName, mostName string, least, most *N) error {
	switch {
	case *least <= *most:
	case !chosen(leastName):
		*least = *most
	default:
		*most = *least
		if chosen(mostName) {
			return fmt.Errorf("%s.%s cannot be more than %[1]s.%[3]s", section, leastName, mostName)
		}
	}
	return nil
}

func (s *Section) describe(t reflect.Type, prefix string, path []int) {
	for member := range t.Fields() {
		key := strings.TrimSuffix(prefix+"."+member.Tag.Get("key"), ".")
		at := slices.Concat(path, member.Index)
		if member.Type.Kind() == reflect.Struct {
			s.describe(member.Type, key, at)
			continue
		}
		f := newField(key, member)
		f.Section, f.path = s, at
		if f.Tab == "" && len(s.Fields) > 0 {
			f.Tab = s.Fields[len(s.Fields)-1].Tab
		}
		s.Fields = append(s.Fields, f)
	}
}

// Keys lists every setting.
func Keys() (keys []string) {
	for _, s := range sections {
		for _, f := range s.Fields {
			keys = append(keys, f.Key)
		}
	}
	return keys
}

func normal(key string) string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(key)), "-", "_")
}

// find returns the field of a normal key, or nil.
func find(key string) *Field {
	for _, s := range sections {
		for _, f := range s.Fields {
			if f.Key == key {
				return f
			}
		}
	}
	return nil
}

// unknownKeyError is the error for a key that no setting has.
type unknownKeyError string

func (e unknownKeyError) Error() string {
	section, _, _ := strings.Cut(string(e), ".")
	near := slices.DeleteFunc(Keys(), func(key string) bool { return !strings.HasPrefix(key, section+".") })
	if len(near) == 0 {
		for _, s := range sections {
			near = append(near, s.Name+".*")
		}
	}
	return fmt.Sprintf("there is no setting %.60q; use one of %s", string(e), strings.Join(near, ", "))
}
