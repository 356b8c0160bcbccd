package input

import (
	"fmt"
	"slices"
	"strings"
)

// MaxBinding is the most keys that do one thing.
const MaxBinding = 6

// Binding is the keys that do one thing.
type Binding []Key

// Bind returns the binding of the named keys.
func Bind(names ...string) Binding {
	var b Binding
	for _, name := range names {
		b = append(b, Named(name))
	}
	return b
}

// The keys that open the menus, which cannot be bound to anything else.
var (
	Pause = Bind("escape", "pad-start")
	Edit  = Bind("tab", "pad-back")
)

// Reserved reports whether k opens a menu.
func (k Key) Reserved() bool { return Pause.Has(k) || Edit.Has(k) }

// Has reports whether k is one of the keys.
func (b Binding) Has(k Key) bool { return slices.Contains(b, k) }

// ParseBinding reads names with spaces or commas between them, or "none".
// Its error says what is allowed, in words that can follow "use".
func ParseBinding(text string) (Binding, error) {
	var b Binding
	for name := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		k, known := ParseKey(name)
		if strings.EqualFold(name, noKeyName) || b.Has(k) {
			continue
		}
		switch {
		case !known:
			return nil, fmt.Errorf("names of keys such as w, left-shift, mouse-left or pad-a, which %.40q is not", name)
		case k.Reserved():
			return nil, fmt.Errorf("a key other than %v, which opens a menu", k)
		case len(b) == MaxBinding:
			return nil, fmt.Errorf("at most %d keys", MaxBinding)
		}
		b = append(b, k)
	}
	return b, nil
}

func (b Binding) String() string {
	if len(b) == 0 {
		return noKeyName
	}
	names := make([]string, len(b))
	for i, k := range b {
		names[i] = k.String()
	}
	return strings.Join(names, " ")
}
