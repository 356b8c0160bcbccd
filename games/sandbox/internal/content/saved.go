package content

import (
	"encoding/json"
	"fmt"
	"math"

	"voxelcade/render/draw"
)

// A save holds stacks by ID. One that has just been decoded knows nothing more than its IDs, which makes it
// a placeholder until Content.Resolve finds what they stand for. If a mod is missing it stays a placeholder,
// which can be carried, stored and dropped like any item, and is saved as it was found.

// savedStack is a stack as a save holds it.
type savedStack struct {
	Item  string   `json:"item"`
	Count int      `json:"count"`
	Parts []string `json:"parts,omitempty"`
	Worn  float64  `json:"worn,omitempty"`
}

func newPlaceholder(id string) *Item {
	return &Item{
		ID:          id,
		Name:        "unknown item",
		Title:       "Unknown item",
		About:       "It comes back with the mod that it is from.",
		Icon:        Icon{Sprite: "sack", Tints: [3]Tint{{draw.Hex(0xe040e0)}, {draw.Hex(0x302038)}}},
		Index:       math.MaxInt32,
		Modifiers:   NoModifiers(),
		Placeholder: true,
	}
}

// MarshalJSON writes the stack by its IDs, or null if it is empty.
func (s Stack) MarshalJSON() ([]byte, error) {
	if s.Empty() {
		return []byte("null"), nil
	}
	saved := savedStack{Item: s.Item.ID, Count: s.Count, Worn: s.Worn}
	for _, part := range s.Parts {
		if part != nil {
			saved.Parts = append(saved.Parts, part.ID)
		}
	}
	return json.Marshal(saved)
}

// UnmarshalJSON reads a stack as a placeholder. It refuses what no content could have written.
func (s *Stack) UnmarshalJSON(data []byte) error {
	*s = Stack{}
	var saved *savedStack
	if err := json.Unmarshal(data, &saved); err != nil || saved == nil {
		return err
	}
	stack := Stack{Item: newPlaceholder(saved.Item), Count: saved.Count, Worn: saved.Worn}
	if len(saved.Parts) == len(stack.Parts) {
		for kind, id := range saved.Parts {
			stack.Parts[kind] = &Part{ID: id}
		}
	}
	hasWholeParts := len(saved.Parts) == 0 || len(saved.Parts) == len(stack.Parts)
	if saved.Item == "" || !hasWholeParts || stack.Count < 1 || stack.Count > stack.MaxCount() || stack.Worn < 0 {
		return fmt.Errorf("%.80s is not a possible stack", data)
	}
	*s = stack
	return nil
}

// Resolve returns what a decoded stack is in this content. One that does not fit it stays a placeholder.
func (c *Content) Resolve(saved Stack) Stack {
	if saved.Empty() {
		return Stack{}
	}
	item, known := c.FindItem(saved.Item.ID)
	hasParts := saved.Parts[Head] != nil
	if !known || hasParts != (item.Form != nil) {
		return saved
	}
	resolved := Stack{Item: item, Count: saved.Count, Worn: saved.Worn}
	if hasParts {
		for kind := range PartKinds {
			part, known := c.FindPart(kind, saved.Parts[kind].ID)
			if !known {
				return saved
			}
			resolved.Parts[kind] = part
		}
	}
	if resolved.Count > resolved.MaxCount() {
		return saved
	}
	return resolved
}

// ResolveSlots resolves each of some decoded stacks in place.
func (c *Content) ResolveSlots(slots Slots) {
	for i := range slots {
		slots[i] = c.Resolve(slots[i])
	}
}
