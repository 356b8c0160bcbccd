package settings

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"strings"
)

// A shader pack adds settings of its own, whose keys are shaders.PACK.OPTION. The pack may not be installed when they are
// read, so any short value is kept, and it is checked once the pack is in use.

const packOptionsPrefix = "shaders."

var packOptionKey = regexp.MustCompile(`^shaders\.[a-z0-9_]+\.[a-z][a-z0-9_]*$`)

// PackOptionKey returns the key of an option of a pack. With no option, it returns how all of that pack's start.
func PackOptionKey(pack, option string) string {
	const maxPackBytes = 64
	var name strings.Builder
	for _, r := range normalise(collapseSpaces(pack)) {
		switch {
		case r >= 'a' && r <= 'z' || r >= '0' && r <= '9':
			name.WriteRune(r)
		case r > '~':
			fmt.Fprintf(&name, "%x", r)
		default:
			name.WriteByte('_')
		}
	}
	return packOptionsPrefix + name.String()[:min(name.Len(), maxPackBytes)] + "." + normalise(option)
}

// IsPackOption reports whether the key of a choice is that of a pack's option.
func IsPackOption(key string) bool { return strings.HasPrefix(key, packOptionsPrefix) }

// WithoutPackOptions returns the other choices.
func (c Choices) WithoutPackOptions() Choices {
	others := maps.Clone(c)
	maps.DeleteFunc(others, func(key, _ string) bool { return IsPackOption(key) })
	return others
}

// uncheckedPackOption returns a field that takes any value of a pack's option, or nil if the key is not that of one.
func uncheckedPackOption(key string) *Field {
	if len(key) >= maxKeyBytes || !packOptionKey.MatchString(key) {
		return nil
	}
	return &Field{Key: key, Kind: FolderName, goKind: reflect.String}
}

// isBareValue reports whether TOML has a value, written without quotes, that reads back as some text.
var isBareValue = regexp.MustCompile(`^(true|false|-?(0|[1-9]\d{0,9})(\.\d+)?)$`).MatchString

// NewPackOption finishes the field of a pack's option. An Option comes with its Labels, and a Number says whether it is whole.
func NewPackOption(f Field, byDefault string, isWhole bool) *Field {
	if isWhole {
		f.goKind = reflect.Int
	}
	for _, label := range f.Labels {
		f.Options = append(f.Options, f.optionWord(strings.ToLower(label)))
	}
	f.packDefault, _ = f.respell(byDefault) // The pack's manifest has been checked.
	return &f
}

// PackValue returns a pack's option in its plain spelling. If what was chosen does not suit it, that is its default and an error.
func (f *Field) PackValue(c Choices) (string, error) {
	chosen, isChosen := c[f.Key]
	if !isChosen {
		return f.packDefault, nil
	}
	plain, err := f.respell(chosen)
	if err != nil {
		return f.packDefault, fmt.Errorf("%s cannot be %.60q; use %w", f.Key, chosen, err)
	}
	return plain, nil
}
