package sim

import "voxelcade/games/sandbox/internal/content"

// The first slots of an inventory are the hotbar. CarriedSlots counts those and the bag's.
const (
	HotbarSlots  = 9
	CarriedSlots = 36
)

// These slots follow the bag. The cursor holds what is being moved, and the slots of an open chest are numbered on from it.
const (
	HeadSlot = CarriedSlots + iota
	BodySlot
	FeetSlot
	BackSlot
	FirstCharmSlot
	SecondCharmSlot
	CursorSlot
	FirstChestSlot
)

// Inventory is all that a player has.
type Inventory [FirstChestSlot]content.Stack

// Hotbar returns the slots that can be held in the hand.
func (inv *Inventory) Hotbar() content.Slots { return inv[:HotbarSlots] }

// Bag returns the slots that are neither on the hotbar nor worn.
func (inv *Inventory) Bag() content.Slots { return inv[HotbarSlots:CarriedSlots] }

// Carried returns the hotbar and the bag.
func (inv *Inventory) Carried() content.Slots { return inv[:CarriedSlots] }

// All returns every slot, with the cursor.
func (inv *Inventory) All() content.Slots { return inv[:] }

// Modifiers returns what the things that are worn do together.
func (inv *Inventory) Modifiers() content.Modifiers {
	total := content.NoModifiers()
	for _, worn := range inv[HeadSlot:CursorSlot] {
		if worn.Empty() {
			continue
		}
		for trait, factor := range worn.Item.Modifiers {
			total[trait] *= factor
		}
	}
	return total
}

// Protection returns the share of each kind of damage that the armour stops.
func (inv *Inventory) Protection() (total [content.DamageKinds]float64) {
	for _, armour := range inv[HeadSlot:BackSlot] {
		if armour.Empty() {
			continue
		}
		for kind, share := range armour.Item.Protection {
			total[kind] += share
		}
	}
	return total
}

// PlaceOnBody returns what is worn in a slot, which for most slots is nothing.
func PlaceOnBody(slot int) content.BodySlot {
	switch slot {
	case HeadSlot:
		return content.OnHead
	case BodySlot:
		return content.OnBody
	case FeetSlot:
		return content.OnFeet
	case BackSlot:
		return content.OnBack
	case FirstCharmSlot, SecondCharmSlot:
		return content.AsCharm
	}
	return content.Unworn
}

// accepts reports whether a stack may go in a slot. Two of one charm may not be worn.
func (inv *Inventory) accepts(slot int, stack content.Stack) bool {
	place := PlaceOnBody(slot)
	if place == content.Unworn || stack.Empty() {
		return true
	}
	if place == content.AsCharm {
		otherCharm := inv[FirstCharmSlot+SecondCharmSlot-slot]
		if otherCharm.Item == stack.Item {
			return false
		}
	}
	return stack.WornOn() == place
}

// slotToWear returns where on the body a stack would go: in an empty slot if one takes it, or else in the first that does.
func (inv *Inventory) slotToWear(stack content.Stack) (slot int, found bool) {
	if stack.Empty() {
		return 0, false
	}
	for candidate := HeadSlot; candidate < CursorSlot; candidate++ {
		if !inv.accepts(candidate, stack) {
			continue
		}
		if inv[candidate].Empty() {
			return candidate, true
		}
		if !found {
			slot = candidate
			found = true
		}
	}
	return slot, found
}
