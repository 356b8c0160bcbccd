package content

import (
	"cmp"

	"voxelcade/world"
)

// MaxStack is how many of an item share a slot, unless it is a tool or a rod, or is worn.
const MaxStack = 99

// Stack is some of one item. The zero value is empty, and every empty stack is the zero value.
type Stack struct {
	// Item is nil in an empty stack.
	Item  *Item
	Count int
	// Parts is what a tool is made of.
	Parts [PartKinds]*Part
	// Worn is how much of its durability is gone.
	Worn float64
}

// Empty reports whether the stack holds nothing.
func (s Stack) Empty() bool { return s.Count == 0 }

// WithCount returns another count of the same thing.
func (s Stack) WithCount(count int) Stack {
	if count <= 0 {
		return Stack{}
	}
	s.Count = count
	return s
}

// IsTool reports whether the stack is a tool or a weapon.
func (s Stack) IsTool() bool { return s.Item != nil && s.Item.Form != nil }

// IsRod reports whether the stack is something to fish with.
func (s Stack) IsRod() bool { return s.Item != nil && s.Item.Rod }

// Edible reports whether the stack is food.
func (s Stack) Edible() bool { return s.Item != nil && s.Item.Edible() }

// Block returns the block that the stack places, or air.
func (s Stack) Block() world.Material {
	if s.Item == nil {
		return world.Air
	}
	return s.Item.Block
}

// WornOn returns where on the body the stack can be worn.
func (s Stack) WornOn() BodySlot {
	if s.Item == nil {
		return Unworn
	}
	return s.Item.WornOn
}

// MaxCount returns how many of the stack's item a slot holds.
func (s Stack) MaxCount() int {
	if s.Parts[Head] != nil || s.WornOn() != Unworn || s.IsRod() {
		return 1
	}
	return MaxStack
}

// Durability returns how much wear the stack takes when it is new, or 0 if it never wears.
func (s Stack) Durability() float64 {
	if s.Item == nil {
		return 0
	}
	if s.IsTool() {
		return s.Tool().Durability
	}
	return s.Item.Durability
}

// ID names the stack for programs, as in "coal" or "iron pick".
func (s Stack) ID() string {
	if s.Item == nil {
		return ""
	}
	if head := s.Parts[Head]; head != nil {
		return head.ID + " " + s.Item.ID
	}
	return s.Item.ID
}

// Name returns what a player calls the stack, which for a tool starts with its head.
func (s Stack) Name() string {
	if s.Item == nil {
		return ""
	}
	if s.IsTool() {
		return s.Parts[Head].Name + " " + s.Item.Name
	}
	return s.Item.Name
}

// Title returns the stack's name with a capital.
func (s Stack) Title() string { return Capital(s.Name()) }

// Icon returns the stack's picture, in the colours of its parts if it is a tool.
func (s Stack) Icon() Icon {
	if s.Item == nil {
		return Icon{}
	}
	icon := s.Item.Icon
	if s.IsTool() {
		for kind, part := range s.Parts {
			icon.Tints[kind] = part.Color
		}
	}
	return icon
}

// RoomFor returns how many of another stack this one could take in.
func (s Stack) RoomFor(other Stack) int {
	if s.Empty() || s.WithCount(1) == other.WithCount(1) {
		return other.MaxCount() - s.Count
	}
	return 0
}

// TakeFrom moves up to count items from another stack into this one, and returns how many that was.
func (s *Stack) TakeFrom(from *Stack, count int) int {
	count = min(count, from.Count, s.RoomFor(*from))
	if count <= 0 {
		return 0
	}
	*s = from.WithCount(s.Count + count)
	*from = from.WithCount(from.Count - count)
	return count
}

// Wear uses up some of the stack's durability, and reports whether that broke it.
func (s *Stack) Wear(by float64) (broke bool) {
	durability := s.Durability()
	if durability == 0 {
		return false
	}
	s.Worn += by
	if s.Worn < durability {
		return false
	}
	*s = Stack{}
	return true
}

// compareStacks gives the order of a sorted inventory. It goes by item, and then has later
// parts, larger stacks and newer tools first. Empty slots come last.
func compareStacks(a, b Stack) int {
	if a.Empty() || b.Empty() {
		return cmp.Compare(b.Count, a.Count)
	}
	order := cmp.Compare(a.Item.Index, b.Item.Index)
	if a.IsTool() && b.IsTool() {
		for kind := range PartKinds {
			order = cmp.Or(order, cmp.Compare(b.Parts[kind].Index, a.Parts[kind].Index))
		}
	}
	return cmp.Or(order, cmp.Compare(b.Count, a.Count), cmp.Compare(a.Worn, b.Worn))
}
