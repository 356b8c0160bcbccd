package sim

import (
	"slices"

	"voxelcade/games/sandbox/internal/content"
)

// The slots of the pack, followed by those of an open chest.
const (
	Hotbar  = 9  // how many are on it
	Carried = 36 // how many are on it or in the bag
)

// The slots after those.
const (
	Head = Carried + iota
	Body
	Feet
	Back
	FirstCharm
	SecondCharm
	Cursor     // what is being moved
	FirstChest // the slots of an open chest start here
)

// Pack is all that the player has.
type Pack [FirstChest]content.Stack

// Carried returns the hotbar and the bag.
func (p *Pack) Carried() content.Slots { return p[:Carried] }

// Effects returns what the things that are worn do together.
func (p *Pack) Effects() content.Effects {
	e := content.Unaffected
	for _, s := range p[Head:Cursor] {
		for t := 0; t < len(e) && !s.Empty(); t++ {
			e[t] *= s.Item.Item().Effects[t]
		}
	}
	return e
}

// Guard returns the share of each kind of damage that the armour stops.
func (p *Pack) Guard() (guard [content.Harms]float64) {
	for _, s := range p[Head:Back] {
		for h, share := range s.Item.Item().Guard {
			guard[h] += share
		}
	}
	return guard
}

// WornIn returns what a slot is for.
func WornIn(slot int) content.Slot {
	if slot < Head || slot >= Cursor {
		return content.Unworn
	}
	return min(content.OnHead+content.Slot(slot-Head), content.Charm)
}

// takes reports whether a stack may go in a slot. Two of one charm may not be worn.
func (p *Pack) takes(slot int, s content.Stack) bool {
	if WornIn(slot) == content.Unworn || s.Empty() {
		return true
	}
	return s.Item.Item().Slot == WornIn(slot) && (WornIn(slot) != content.Charm || p[FirstCharm+SecondCharm-slot].Item != s.Item)
}

// Held returns what is in the hand.
func (g *Game) Held() *content.Stack { return &g.Pack[g.Selected] }

// Lamp returns the light that the player carries: that of the brightest small thing on the hotbar,
// or of any block in the hand, where it shines a little further.
func (g *Game) Lamp() (light [3]uint8) {
	for i, s := range g.Pack[:Hotbar] {
		block := g.Content.Palette.Block(s.Item.Item().Block)
		glow := block.Glow
		for c := 0; c < len(glow) && i != g.Selected; c++ {
			glow[c] -= min(glow[c], 1)
		}
		if (i == g.Selected || !block.Solid) && slices.Max(glow[:]) > slices.Max(light[:]) {
			light = glow
		}
	}
	return light
}

func (g *Game) useOne() {
	if held := g.Held(); !g.Creative {
		*held = held.Of(held.Count - 1)
	}
}

// Slot returns a slot of the pack or of the open chest.
func (g *Game) Slot(slot int) *content.Stack {
	if slot >= FirstChest {
		return &g.Chest.Slots[slot-FirstChest]
	}
	return &g.Pack[slot]
}

func (g *Game) handled(s content.Stack) {
	if !s.Empty() {
		g.emit(Event{Kind: Handled, Stack: s})
	}
}

// Swap exchanges two slots, if each can take what the other has.
func (g *Game) Swap(a, b int) {
	first, second := g.Slot(a), g.Slot(b)
	if !g.Pack.takes(a, *second) || !g.Pack.takes(b, *first) {
		g.refuse("")
		return
	}
	*first, *second = *second, *first
	if first.Empty() {
		first = second
	}
	g.handled(*first)
}

// Click takes a slot on to the cursor, or puts the cursor in it.
func (g *Game) Click(slot int) {
	if there := g.Slot(slot); !there.Empty() && there.Pour(&g.Pack[Cursor], content.MostStacked) > 0 {
		g.handled(*there)
	} else {
		g.Swap(slot, Cursor)
	}
}

// Split takes half of a slot on to an empty cursor, or puts one from the cursor in it.
func (g *Game) Split(slot int) {
	there, cursor := g.Slot(slot), &g.Pack[Cursor]
	if cursor.Empty() {
		cursor.Pour(there, (there.Count+1)/2)
		g.handled(*cursor)
	} else if g.Pack.takes(slot, *cursor) && there.Pour(cursor, 1) > 0 {
		g.handled(*there)
	}
}

// Shift sends a slot where it most likely belongs: to or from an open chest, on or off the body, or between hotbar and bag.
func (g *Game) Shift(slot int) {
	s, to := g.Slot(slot), content.Slots(g.Pack[:Hotbar])
	was := *s
	switch {
	case slot >= Carried:
		to = g.Pack.Carried()
	case g.Screen == InChest:
		to = g.Chest.Slots[:]
	case g.don(slot):
		return
	case slot < Hotbar:
		to = g.Pack[Hotbar:Carried]
	}
	if to.Add(s) > 0 {
		g.handled(was)
	} else if !was.Empty() {
		g.refuse("")
	}
}

// don puts on what is in a slot, in place of whatever was worn, and reports whether it could.
func (g *Game) don(slot int) bool {
	best := -1
	for i := Head; i < Cursor && !g.Pack[slot].Empty(); i++ {
		if g.Pack.takes(i, g.Pack[slot]) && (best < 0 || g.Pack[i].Empty() && !g.Pack[best].Empty()) {
			best = i
		}
	}
	if best >= 0 {
		g.Swap(best, slot)
	}
	return best >= 0
}

// Sort tidies the bag and any open chest. The hotbar stays as it is.
func (g *Game) Sort() {
	content.Slots(g.Pack[Hotbar:Carried]).Sort()
	content.Slots(g.Chest.Slots[:]).Sort()
	g.emit(Event{Kind: Rummaged})
}

// Wants reports whether an item is picked up.
func (g *Game) Wants(id content.ID) bool { return !slices.Contains(g.Unwanted, id) }

// ToggleWanted turns the picking up of an item off or on.
func (g *Game) ToggleWanted(id content.ID) {
	if i := slices.Index(g.Unwanted, id); i >= 0 {
		g.Unwanted = slices.Delete(g.Unwanted, i, i+1)
	} else if id != content.None {
		g.Unwanted = append(g.Unwanted, id)
	}
}

// Conjure puts any item on the cursor, in creative. What was there is gone.
func (g *Game) Conjure(s content.Stack) {
	if g.Creative {
		g.Pack[Cursor] = s
		g.handled(s)
	}
}

// pick brings the aimed block to the hand, if the player has it.
func (g *Game) pick(id content.ID) {
	i := slices.IndexFunc(g.Pack.Carried(), func(s content.Stack) bool { return s.Item == id })
	if i >= 0 && i < Hotbar {
		g.Selected = i
		return
	}
	if i < 0 && !g.Creative {
		g.refuse("")
		return
	}
	if free := slices.IndexFunc(g.Pack[:Hotbar], content.Stack.Empty); free >= 0 && !g.Held().Empty() {
		g.Selected = free
	}
	if i >= 0 {
		g.Swap(i, g.Selected)
		return
	}
	content.Slots(g.Pack[Hotbar:Carried]).Add(g.Held())
	*g.Held() = content.Stack{Item: id, Count: 1}
}

// Holdings counts every item outside the terrain near the player, by name: pack, cursor, open chest and drops.
func (g *Game) Holdings() map[string]int {
	counts := map[string]int{}
	Tally(counts, g.Pack[:]...)
	Tally(counts, g.Chest.Slots[:]...)
	for _, d := range g.Litter.Drops {
		Tally(counts, d.Stack)
	}
	return counts
}

// Tally adds stacks to counts by name.
func Tally(counts map[string]int, stacks ...content.Stack) {
	for _, s := range stacks {
		if !s.Empty() {
			counts[s.Name()] += s.Count
		}
	}
}
