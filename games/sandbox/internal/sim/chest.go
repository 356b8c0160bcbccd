package sim

import (
	"voxelcade/games/internal/dice"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world"
	"voxelcade/world/noise"
)

// Chest is one that is open.
type Chest struct {
	At    world.Pos
	Name  string
	Slots [content.ChestSlots]content.Stack
}

// contents returns what the chest or hoard at a place holds.
func (g *Game) contents(at world.Pos) Chest {
	c := Chest{At: at, Name: content.Placing(g.World.At(at)).Item().Title}
	if g.role(at) == content.Chest {
		copy(c.Slots[:], read[content.Slots](g, chestRecord, at))
		return c
	}
	d := dice.New(g.Seed, int64(noise.Hash(0, at.X, at.Y, at.Z)), 0)
	for _, amount := range content.All().LootOf(g.World.At(at), at.Y) {
		slot := d.Pick(len(c.Slots))
		for !c.Slots[slot].Empty() {
			slot = (slot + 1) % len(c.Slots)
		}
		c.Slots[slot] = amount.Roll(&d)
	}
	return c
}

// sealed reports whether a block is the hoard of a living boss, which can be neither opened nor broken.
func (g *Game) sealed(at world.Pos) bool {
	return g.role(at) == content.Hoard && g.Fauna.Guardian(at) != nil
}

// explainSeal tells the player why a sealed hoard does not yield.
func (g *Game) explainSeal(at world.Pos) {
	g.refuse(g.Fauna.Guardian(at).Title + " keeps its hoard sealed while it lives")
}

// openChest shows one. A hoard becomes a plain chest as it opens, so its loot is rolled once.
func (g *Game) openChest(at world.Pos) {
	if g.sealed(at) {
		g.explainSeal(at)
		return
	}
	g.Chest = g.contents(at)
	g.Screen = InChest
	g.emit(Event{Kind: Opened, At: Centre(at)})
	if g.role(at) == content.Hoard {
		g.World.Set(at, material("chest"), 0)
		g.emit(Event{Kind: Found, At: Centre(at)})
	}
	g.survey()
}

func (g *Game) storeChest() {
	if content.Slots(g.Chest.Slots[:]).Empty() {
		g.write(chestRecord, g.Chest.At, nil)
	} else {
		g.write(chestRecord, g.Chest.At, Encode(g.Chest.Slots))
	}
}

// spill empties a chest that is about to be broken on to the ground.
func (g *Game) spill(at world.Pos) {
	if g.Screen == InChest && g.Chest.At == at {
		g.Close()
	}
	for _, s := range g.contents(at).Slots {
		g.scatter(s, Centre(at), 0)
	}
	g.write(chestRecord, at, nil)
}

// TakeAll moves what fits from the open chest to the pack, but for what is not wanted.
func (g *Game) TakeAll() {
	for i := range g.Chest.Slots {
		if g.Wants(g.Chest.Slots[i].Item) {
			g.Pack.Carried().Add(&g.Chest.Slots[i])
		}
	}
	g.emit(Event{Kind: Rummaged})
}

// StoreLike moves from the bag to the open chest whatever the chest already has some of.
func (g *Game) StoreLike() {
	chest := content.Slots(g.Chest.Slots[:])
	for i := Hotbar; i < Carried; i++ {
		if chest.Count(g.Pack[i].Item) > 0 {
			chest.Add(&g.Pack[i])
		}
	}
	g.emit(Event{Kind: Rummaged})
}
