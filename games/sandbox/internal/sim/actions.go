package sim

import (
	"slices"

	"voxelcade/games/sandbox/internal/content"
)

// Action is something that a player does on a screen. It names slots, recipes and items, and carries none.
// One that names what the player does not have, or cannot reach, does nothing.
type Action interface{ apply(p *Player) }

// ClickSlot takes a slot's stack on to the cursor, or puts the cursor's stack in the slot.
type ClickSlot struct{ Slot int }

func (a ClickSlot) apply(p *Player) {
	if p.hasSlots(a.Slot) {
		p.clickSlot(a.Slot)
	}
}

// EndDrag puts the cursor's stack in the slot To. What that displaces, or what does not fit, goes back to From.
type EndDrag struct{ From, To int }

func (a EndDrag) apply(p *Player) {
	if !p.hasSlots(a.From, a.To) || p.Inventory[CursorSlot].Empty() {
		return
	}
	p.clickSlot(a.To)
	if !p.Inventory[CursorSlot].Empty() {
		p.clickSlot(a.From)
	}
}

// SplitSlot takes half of a slot on to an empty cursor, or puts one item from the cursor in the slot.
type SplitSlot struct{ Slot int }

func (a SplitSlot) apply(p *Player) {
	if p.hasSlots(a.Slot) {
		p.splitSlot(a.Slot)
	}
}

// QuickMove sends a slot's stack where it most likely belongs.
type QuickMove struct{ Slot int }

func (a QuickMove) apply(p *Player) {
	if p.hasSlots(a.Slot) {
		p.quickMove(a.Slot)
	}
}

// SwapSlots exchanges the stacks of two slots.
type SwapSlots struct{ First, Second int }

func (a SwapSlots) apply(p *Player) {
	if p.hasSlots(a.First, a.Second) {
		p.swapSlots(a.First, a.Second)
	}
}

// DropItems throws up to Count of a slot's items in front of the player.
type DropItems struct{ Slot, Count int }

func (a DropItems) apply(p *Player) {
	if p.hasSlots(a.Slot) {
		p.dropItems(a.Slot, a.Count)
	}
}

// SortSlots tidies the bag and any open chest. The hotbar stays as it is.
type SortSlots struct{}

func (SortSlots) apply(p *Player) { p.sortSlots() }

// TakeAll moves what fits from the open chest to the inventory, but for what is not wanted.
type TakeAll struct{}

func (TakeAll) apply(p *Player) {
	if p.Chest != nil {
		p.takeAll()
	}
}

// TopUpChest moves from the bag to the open chest whatever the chest already has some of.
type TopUpChest struct{}

func (TopUpChest) apply(p *Player) {
	if p.Chest != nil {
		p.topUpChest()
	}
}

// TogglePickup turns the picking up of an item off or on.
type TogglePickup struct{ Item string }

func (a TogglePickup) apply(p *Player) {
	if i := slices.Index(p.Unwanted, a.Item); i >= 0 {
		p.Unwanted = slices.Delete(p.Unwanted, i, i+1)
	} else if _, known := p.world.Content.FindItem(a.Item); known {
		p.Unwanted = append(p.Unwanted, a.Item)
	}
}

// TakeFromCatalogue puts one of any item on the cursor, in creative. What was there is gone, and "" only clears it.
type TakeFromCatalogue struct{ Item string }

func (a TakeFromCatalogue) apply(p *Player) {
	if !p.Creative {
		return
	}
	p.Inventory[CursorSlot] = content.Stack{}
	if item, known := p.world.Content.FindItem(a.Item); known {
		p.Inventory[CursorSlot] = p.world.Content.One(item)
		p.noteMoved(p.Inventory[CursorSlot])
	}
}

// Craft makes the recipe with some place in Content.Recipes, up to some times.
type Craft struct{ Recipe, Times int }

func (a Craft) apply(p *Player) {
	if recipes := p.world.Content.Recipes; a.Recipe >= 0 && a.Recipe < len(recipes) {
		order := recipes[a.Recipe].Order()
		p.craft(&order, min(a.Times, content.MaxStack))
	}
}

// Assemble makes one tool from the form and the parts with some IDs.
type Assemble struct {
	Form  string
	Parts [content.PartKinds]string
}

func (a Assemble) apply(p *Player) {
	tool := content.Stack{Item: p.world.Content.Item(a.Form), Count: 1}
	if !tool.IsTool() {
		return
	}
	for kind := range content.PartKinds {
		part, known := p.world.Content.FindPart(kind, a.Parts[kind])
		if !known {
			return
		}
		tool.Parts[kind] = part
	}
	order := tool.AssemblyOrder()
	p.craft(&order, 1)
}

// CraftAction returns the action that asks for an order up to some times. Tools are made one at a time.
func CraftAction(order *content.Order, times int) Action {
	if order.Recipe != nil {
		return Craft{Recipe: order.Recipe.Index, Times: times}
	}
	action := Assemble{Form: order.Makes.Item.ID}
	for kind, part := range order.Makes.Parts {
		action.Parts[kind] = part.ID
	}
	return action
}

// CloseScreen leaves the screen that is open, and puts away what is on the cursor.
type CloseScreen struct{}

func (CloseScreen) apply(p *Player) { p.closeScreen() }

// Respawn wakes a dead player by their last bed, or where the world began.
type Respawn struct{}

func (Respawn) apply(p *Player) {
	if p.Vitals.Dead() {
		p.respawn()
	}
}

// NoteHint has the world remember that the player was given a hint. No rule depends on it.
type NoteHint struct{ Name string }

// These bound what a player can have the world remember.
const (
	maxHints        = 256
	maxHintNameSize = 64
)

func (a NoteHint) apply(p *Player) {
	if len(p.HintsGiven) >= maxHints || len(a.Name) > maxHintNameSize || slices.Contains(p.HintsGiven, a.Name) {
		return
	}
	p.HintsGiven = append(p.HintsGiven, a.Name)
	writeRecord(p.world, p.recordName(hintsRecord), nowhere, p.HintsGiven)
}
