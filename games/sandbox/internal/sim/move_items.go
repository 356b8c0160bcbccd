package sim

import (
	"slices"

	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/content"
)

// hasSlots reports whether each number is a slot of the inventory, or of a chest that is open.
func (p *Player) hasSlots(slots ...int) bool {
	count := len(p.Inventory)
	if p.Chest != nil {
		count += len(p.Chest.Slots)
	}
	return slices.Min(slots) >= 0 && slices.Max(slots) < count
}

func (p *Player) noteMoved(stack content.Stack) {
	if !stack.Empty() {
		p.emit(Event{Kind: ItemMoved, Stack: stack})
	}
}

// swapSlots exchanges two slots, if each can take what the other has.
func (p *Player) swapSlots(a, b int) {
	first := p.slot(a)
	second := p.slot(b)
	if !p.Inventory.accepts(a, *second) || !p.Inventory.accepts(b, *first) {
		p.refuse()
		return
	}
	*first, *second = *second, *first
	if first.Empty() {
		p.noteMoved(*second)
	} else {
		p.noteMoved(*first)
	}
}

// clickSlot tops a slot up from the cursor if they hold the same item, and otherwise swaps the two.
func (p *Player) clickSlot(slot int) {
	if slot == CursorSlot {
		return
	}
	there := p.slot(slot)
	if !there.Empty() && there.TakeFrom(&p.Inventory[CursorSlot], content.MaxStack) > 0 {
		p.noteMoved(*there)
		return
	}
	p.swapSlots(slot, CursorSlot)
}

// splitSlot takes half of a slot on to an empty cursor, or puts one item from the cursor in the slot.
func (p *Player) splitSlot(slot int) {
	if slot == CursorSlot {
		return
	}
	there := p.slot(slot)
	cursor := &p.Inventory[CursorSlot]
	if cursor.Empty() {
		cursor.TakeFrom(there, (there.Count+1)/2)
		p.noteMoved(*cursor)
		return
	}
	if p.Inventory.accepts(slot, *cursor) && there.TakeFrom(cursor, 1) > 0 {
		p.noteMoved(*there)
	}
}

// quickMove sends a stack to or from an open chest, on or off the body, or between the hotbar and the bag.
func (p *Player) quickMove(slot int) {
	stack := p.slot(slot)
	if stack.Empty() {
		return
	}
	carried := slot < CarriedSlots
	if carried && p.Chest == nil && p.putOn(slot) {
		return
	}
	before := *stack
	if p.quickMoveTarget(slot).Add(stack) == 0 {
		p.refuse()
		return
	}
	p.noteMoved(before)
}

func (p *Player) quickMoveTarget(slot int) content.Slots {
	switch {
	case slot >= CarriedSlots:
		return p.Inventory.Carried()
	case p.Chest != nil:
		return p.Chest.Slots[:]
	case slot < HotbarSlots:
		return p.Inventory.Bag()
	}
	return p.Inventory.Hotbar()
}

// putOn wears what is in a slot, in place of whatever was worn, and reports whether it could.
func (p *Player) putOn(slot int) bool {
	wornSlot, wearable := p.Inventory.slotToWear(p.Inventory[slot])
	if wearable {
		p.swapSlots(wornSlot, slot)
	}
	return wearable
}

func (p *Player) sortSlots() {
	p.Inventory.Bag().Sort()
	if p.Chest != nil {
		content.Slots(p.Chest.Slots[:]).Sort()
	}
	p.emit(Event{Kind: ItemsRearranged})
}

func (p *Player) takeAll() {
	for i := range p.Chest.Slots {
		if stack := &p.Chest.Slots[i]; !stack.Empty() && p.Wants(stack.Item) {
			p.Inventory.Carried().Add(stack)
		}
	}
	p.emit(Event{Kind: ItemsRearranged})
}

func (p *Player) topUpChest() {
	chest := content.Slots(p.Chest.Slots[:])
	bag := p.Inventory.Bag()
	for i := range bag {
		if chest.Count(bag[i].Item) > 0 {
			chest.Add(&bag[i])
		}
	}
	p.emit(Event{Kind: ItemsRearranged})
}

// dropItems throws up to count of a slot's items in front of the player.
func (p *Player) dropItems(slot, count int) {
	if p.slot(slot).Empty() || p.barredAsVisitor(true) {
		return
	}
	var thrown content.Stack
	if thrown.TakeFrom(p.slot(slot), count) == 0 {
		return
	}
	p.world.Drops.throw(thrown, &p.Body)
	p.emit(Event{Kind: ItemDropped, Stack: thrown})
}

// bringToHand selects an item, and fetches it from the bag if need be. In creative, one that the player lacks is made.
func (p *Player) bringToHand(item *content.Item) {
	source := slices.IndexFunc(p.Inventory.Carried(), func(s content.Stack) bool { return s.Item == item })
	if source >= 0 && source < HotbarSlots {
		p.Selected = source
		return
	}
	if source < 0 && !p.Creative {
		p.refuse()
		return
	}
	free := slices.IndexFunc(p.Inventory.Hotbar(), content.Stack.Empty)
	if free >= 0 && !p.Held().Empty() {
		p.Selected = free
	}
	if source >= 0 {
		p.swapSlots(source, p.Selected)
		return
	}
	p.Inventory.Bag().Add(&p.Inventory[p.Selected])
	p.Inventory[p.Selected] = p.world.Content.One(item)
}

// useUpHeld spends one of what is in the hand, except in creative.
func (p *Player) useUpHeld() {
	if held := p.Held(); !p.Creative {
		p.Inventory[p.Selected] = held.WithCount(held.Count - 1)
	}
}

// wearItem uses up some of the durability of what is in a slot, except in creative.
func (p *Player) wearItem(slot int, by float64) {
	if p.Creative {
		return
	}
	before := p.Inventory[slot]
	if p.Inventory[slot].Wear(by) {
		p.emit(Event{Kind: ItemBroke, Stack: before, Messages: say("item-broke", message.Phrase("Item", before.Label()))})
	}
}

// wearTool wears the held tool by an amount, scaled by the ToolWear modifier.
func (p *Player) wearTool(use float64) { p.wearItem(p.Selected, use*p.modifiers[content.ToolWear]) }
