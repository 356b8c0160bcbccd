package content

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
)

// MostStacked is how many of an item share a slot, unless it is a tool or is worn.
const MostStacked = 99

// Stack is some of one item. The zero value is empty, and every empty stack is the zero value.
type Stack struct {
	Item  ID
	Count int
	Parts [Places]uint8 // of a tool: its materials' places in the catalogue
	Worn  float64       // how many of its uses are gone
}

// Empty reports whether it is nothing.
func (s Stack) Empty() bool { return s.Count == 0 }

// Of returns another count of the same thing.
func (s Stack) Of(count int) Stack {
	s.Count = count
	if count <= 0 {
		return Stack{}
	}
	return s
}

// Limit returns how many of it a slot holds.
func (s Stack) Limit() int {
	if it := s.Item.Item(); it.Form != nil || it.Slot != Unworn {
		return 1
	}
	return MostStacked
}

// Uses returns how much wear it takes when it is new, or 0 if it never wears.
func (s Stack) Uses() float64 {
	if it := s.Item.Item(); it.Form == nil {
		return it.Uses
	}
	return s.Tool().Uses
}

// Name returns what it is called, which for a tool starts with its head.
func (s Stack) Name() string {
	if it := s.Item.Item(); it.Form != nil {
		return s.Part(Head).Name + " " + it.Name
	}
	return s.Item.Item().Name
}

// Title returns its name with a capital.
func (s Stack) Title() string {
	if it := s.Item.Item(); it.Form == nil {
		return it.Title
	}
	return Capital(s.Name())
}

// Icon returns its picture, in the colours of its parts if it has any.
func (s Stack) Icon() Icon {
	it := s.Item.Item()
	icon := it.Icon
	for p := Head; p < Places && it.Form != nil; p++ {
		icon.Tints[p] = s.Part(p).Color
	}
	return icon
}

// Room returns how many of another stack it could take in.
func (s Stack) Room(other Stack) int {
	if s.Empty() || s.Of(1) == other.Of(1) {
		return other.Limit() - s.Count
	}
	return 0
}

// Pour moves up to count from another stack into it, and returns how many that was.
func (s *Stack) Pour(from *Stack, count int) int {
	count = min(count, from.Count, s.Room(*from))
	if count <= 0 {
		return 0
	}
	*s, *from = from.Of(s.Count+count), from.Of(from.Count-count)
	return count
}

// Wear uses it up by some amount, and reports whether that broke it.
func (s *Stack) Wear(by float64) (broke bool) {
	if uses := s.Uses(); uses > 0 {
		s.Worn += by
		if s.Worn >= uses {
			*s, broke = Stack{}, true
		}
	}
	return broke
}

// stored is a stack as a save holds it.
type stored struct {
	Item  ID       `json:"item"`
	Count int      `json:"count"`
	Parts []string `json:"parts,omitempty"`
	Worn  float64  `json:"worn,omitempty"`
}

// MarshalText writes the item's name.
func (id ID) MarshalText() ([]byte, error) { return []byte(id.Item().Name), nil }

// UnmarshalText reads it.
func (id *ID) UnmarshalText(text []byte) error {
	var known bool
	*id, known = All().Find(string(text))
	if !known {
		return fmt.Errorf("this release has no item named %.40q", text)
	}
	return nil
}

// MarshalJSON writes it by name, or null if it is empty.
func (s Stack) MarshalJSON() ([]byte, error) {
	if s.Empty() {
		return []byte("null"), nil
	}
	out := stored{Item: s.Item, Count: s.Count, Worn: s.Worn}
	for p := Head; p < Places && s.Item.Item().Form != nil; p++ {
		out.Parts = append(out.Parts, s.Part(p).Name)
	}
	return json.Marshal(out)
}

// UnmarshalJSON reads it, and refuses what the game could not have written.
func (s *Stack) UnmarshalJSON(data []byte) error {
	var in *stored
	if err := json.Unmarshal(data, &in); err != nil || in == nil {
		*s = Stack{}
		return err
	}
	*s = Stack{Item: in.Item, Count: in.Count, Worn: in.Worn}
	isTool := s.Item.Item().Form != nil
	if s.Item == None || s.Count < 1 || s.Count > s.Limit() || s.Worn < 0 || isTool && len(in.Parts) != int(Places) {
		return fmt.Errorf("%.80s is not a possible stack", data)
	}
	for p := Head; p < Places && isTool; p++ {
		i := slices.IndexFunc(All().Parts[p], func(part Part) bool { return part.Name == in.Parts[p] })
		if i < 0 {
			return fmt.Errorf("this release has no %v named %.40q", p, in.Parts[p])
		}
		s.Parts[p] = uint8(i)
	}
	return nil
}

func (s Stack) compare(o Stack) int {
	if s.Empty() || o.Empty() {
		return cmp.Compare(o.Count, s.Count)
	}
	return cmp.Or(cmp.Compare(s.Item, o.Item), slices.Compare(o.Parts[:], s.Parts[:]), cmp.Compare(o.Count, s.Count), cmp.Compare(s.Worn, o.Worn))
}
