package sim

import (
	"slices"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/noise"
)

// Chest is a container that a player has open. All who have it open work on the same slots.
// A chest that nobody has open is only its record.
type Chest struct {
	At world.Pos
	// Material is the block that it was when it was opened, which gives it its name.
	Material world.Material
	Slots    [content.ChestSlots]content.Stack
}

// openChest shows the player a chest. A hoard becomes a plain chest as it opens, so its loot is rolled once.
func (p *Player) openChest(at world.Pos) {
	w := p.world
	if w.sealed(at) {
		p.explainSeal(at)
		return
	}
	p.Chest = w.findOpenChest(at)
	if p.Chest == nil {
		p.Chest = w.readChest(at)
		w.openChests = append(w.openChests, p.Chest)
	}
	p.Screen = ChestScreen
	p.emit(Event{Kind: Opened, At: physics.CentreOf(at)})
	if w.terrain.RoleAt(at) == content.Hoard {
		w.Blocks.Set(at, w.Content.Basics.Chest, 0)
		p.emit(Event{Kind: Rewarded, At: physics.CentreOf(at)})
	}
	p.surveySurroundings()
}

// closeChest lets go of the player's chest. The last one to do so puts it back in its record.
func (p *Player) closeChest() {
	w := p.world
	chest := p.Chest
	p.Chest = nil
	p.emit(Event{Kind: Shut, At: physics.CentreOf(chest.At)})
	if slices.ContainsFunc(w.Players, func(other *Player) bool { return other.Chest == chest }) {
		return
	}
	w.saveChest(chest)
	w.openChests = slices.DeleteFunc(w.openChests, func(open *Chest) bool { return open == chest })
}

// closeChestIfOutOfReach shuts the chest of a player who has fallen or been knocked well away from it.
func (p *Player) closeChestIfOutOfReach() {
	const slackMetres = 3
	if p.Chest == nil {
		return
	}
	eye, _ := p.Body.Eye()
	if physics.CentreOf(p.Chest.At).Sub(eye).Len() > Reach+slackMetres {
		p.closeScreen()
	}
}

func (w *World) findOpenChest(at world.Pos) *Chest {
	for _, chest := range w.openChests {
		if chest.At == at {
			return chest
		}
	}
	return nil
}

// readChest returns what a chest or a hoard that nobody has open holds.
func (w *World) readChest(at world.Pos) *Chest {
	chest := &Chest{At: at, Material: w.Blocks.At(at)}
	if w.terrain.RoleAt(at) == content.Hoard {
		w.rollLoot(chest)
		return chest
	}
	copy(chest.Slots[:], w.readSlots(chestRecord, at))
	return chest
}

func (w *World) readSlots(record string, at world.Pos) content.Slots {
	slots := readRecord[content.Slots](w, record, at)
	w.Content.ResolveSlots(slots)
	return slots
}

// rollLoot fills a hoard from the seed and its place, so it holds the same whoever opens it and whenever.
func (w *World) rollLoot(hoard *Chest) {
	at := hoard.At
	d := dice.New(w.Seed, int64(noise.Hash(0, at.X, at.Y, at.Z)), 0)
	for _, amount := range w.Content.Rules(hoard.Material).LootAt(at.Y) {
		slot := d.Pick(len(hoard.Slots))
		for !hoard.Slots[slot].Empty() {
			slot = (slot + 1) % len(hoard.Slots)
		}
		hoard.Slots[slot] = amount.Roll(&d)
	}
}

func (w *World) saveChest(chest *Chest) {
	if content.Slots(chest.Slots[:]).Empty() {
		deleteRecord(w, chestRecord, chest.At)
	} else {
		writeRecord(w, chestRecord, chest.At, chest.Slots)
	}
}

// spillChest empties a chest that is about to be broken on to the ground, and returns what it held.
func (w *World) spillChest(at world.Pos) content.Slots {
	held := w.emptyChest(at)
	for _, stack := range held {
		w.Drops.scatter(stack, physics.CentreOf(at), 0)
	}
	return held
}

// emptyChest takes all that a chest holds out of it. It closes for all who have it open.
func (w *World) emptyChest(at world.Pos) content.Slots {
	for _, p := range w.Players {
		if p.Chest != nil && p.Chest.At == at {
			p.closeScreen()
		}
	}
	held := w.readChest(at).Slots[:]
	deleteRecord(w, chestRecord, at)
	return held
}

// sealed reports whether a block is the hoard of a living boss, which can be neither opened nor broken.
func (w *World) sealed(at world.Pos) bool {
	if w.isForecast {
		return slices.Contains(w.Players[0].Near.SealedHoards, at)
	}
	return w.terrain.RoleAt(at) == content.Hoard && w.Creatures.Guardian(at) != nil
}

// explainSeal tells the player why a sealed hoard does not yield.
func (p *Player) explainSeal(at world.Pos) {
	if p.world.isForecast {
		return
	}
	guardian := p.world.Creatures.Guardian(at)
	p.refuse(message.New("refusal.hoard-sealed", message.Phrase("Boss", guardian.TitleLabel())))
}
