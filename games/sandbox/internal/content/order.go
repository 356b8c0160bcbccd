package content

import "slices"

// Order is something to craft: a recipe, or a tool.
type Order struct {
	// Recipe is nil for a tool.
	Recipe *Recipe
	Makes  Stack
	Needs  []Amount
	// Age is that of the station that must be near, or 0 if hands will do.
	Age                int
	NeedsFire, Upgrade bool
}

// Order returns the order for a recipe.
func (r *Recipe) Order() Order {
	return Order{Recipe: r, Makes: r.Makes.Stack(), Needs: r.Needs, Age: r.Age, NeedsFire: r.NeedsFire, Upgrade: r.Upgrade}
}

// AssemblyOrder returns the order for a new tool of a stack's form and parts. Parts of one material are counted together.
func (s Stack) AssemblyOrder() Order {
	order := Order{Makes: Stack{Item: s.Item, Count: 1, Parts: s.Parts}}
	for kind := range PartKinds {
		order.Age = max(order.Age, s.Parts[kind].Age)
		need := s.PartNeeds(kind)
		same := slices.IndexFunc(order.Needs, func(other Amount) bool { return other.ID == need.ID })
		if same >= 0 {
			order.Needs[same].Count += need.Count
		} else {
			order.Needs = append(order.Needs, need)
		}
	}
	return order
}

// PartNeeds returns what one part of a tool takes. The size of its form multiplies the head's.
func (s Stack) PartNeeds(kind PartKind) Amount {
	need := s.Parts[kind].Needs
	if kind == Head {
		need.Count *= s.Item.Form.Size
		need.MaxCount = need.Count
	}
	return need
}
