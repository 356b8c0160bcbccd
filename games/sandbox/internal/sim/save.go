package sim

import (
	"errors"
	"fmt"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world"
)

// savedWorld is the main record. Its keys must stay.
//
// It holds the owner as well as the world, because this is the one record that the world's file makes sure of.
type savedWorld struct {
	Ticks  int64     `json:"ticks"`
	Hours  float64   `json:"hours"`
	Origin world.Pos `json:"origin"`
	Fuses  []Fuse    `json:"fuses"`
	// AjarDoors are those that visitors have opened.
	AjarDoors []ajarDoor `json:"ajar,omitempty"`
	// Unvisited says that no player has joined yet.
	Unvisited bool `json:"unvisited,omitempty"`
	*SavedPlayer
}

// WriteRecords writes all that the world holds in memory into the records of its blocks, for the next commit to take.
// It changes no rule, so it may be called between any two ticks.
func (w *World) WriteRecords() {
	for _, p := range w.Players {
		p.save()
	}
	writeRecord(w, mainRecord, nowhere, savedWorld{
		Ticks:       w.Clock.Ticks,
		Hours:       w.Clock.Hours,
		Origin:      w.Origin,
		Fuses:       w.Traps.Fuses,
		AjarDoors:   w.ajarDoors,
		Unvisited:   w.unvisited,
		SavedPlayer: w.savedOwner,
	})
	writeRecord(w, fightRecord, nowhere, &w.Creatures.State)
	w.Drops.save()
	w.Creatures.Save()
	w.saveUndoLog()
	w.saveBarren()
	for _, chest := range w.openChests {
		w.saveChest(chest)
	}
}

// load reads the main record, and reports whether there was one.
func (w *World) load() (found bool, err error) {
	encoded := w.Blocks.Record(mainRecord, nowhere)
	if encoded == nil {
		return false, nil
	}
	saved, err := decodeRecord[savedWorld](encoded)
	if err == nil && (saved.Ticks < 0 || saved.Hours < 0) {
		err = errOutOfRange
	}
	if err != nil {
		return false, unreadablePlayer(err)
	}
	w.Clock.Ticks = saved.Ticks
	w.Clock.Hours = saved.Hours
	w.Origin = saved.Origin
	w.Traps.Fuses = saved.Fuses
	w.ajarDoors = saved.AjarDoors
	w.unvisited = saved.Unvisited
	w.savedOwner = saved.SavedPlayer
	w.loadUndoLog()
	return true, nil
}

func (p *Player) save() {
	if p.ID == Owner {
		p.world.savedOwner = &p.SavedPlayer
		return
	}
	writeRecordLater(p.world, p.recordName(mainRecord), nowhere, p.Clone().SavedPlayer)
}

// load reads the player's records, and reports whether they have been in this world before.
func (p *Player) load() (found bool, err error) {
	saved, err := p.readSaved()
	if err != nil {
		return false, unreadablePlayer(err)
	}
	if saved == nil {
		return false, nil
	}
	p.SavedPlayer = *saved
	if !p.Body.Possible() || p.Selected < 0 || p.Selected >= HotbarSlots {
		return false, unreadablePlayer(errOutOfRange)
	}
	p.Inventory.resolve(p.world.Content)
	// Without this record, the worst is that hints are given again.
	p.HintsGiven, _ = decodeRecord[[]string](p.world.Blocks.Record(p.recordName(hintsRecord), nowhere))
	return true, nil
}

// readSaved returns nil for a newcomer.
func (p *Player) readSaved() (*SavedPlayer, error) {
	if p.ID == Owner {
		return p.world.savedOwner, nil
	}
	encoded := p.world.Blocks.Record(p.recordName(mainRecord), nowhere)
	if encoded == nil {
		return nil, nil
	}
	return decodeRecord[*SavedPlayer](encoded)
}

var errOutOfRange = errors.New("a number in it is out of range")

func unreadablePlayer(cause error) error { return fmt.Errorf("its player cannot be read: %w", cause) }

// resolve finds what the stacks of a decoded inventory are in some content.
// What can no longer be worn where it was saved stays there as a placeholder, and has no effect.
func (inv *Inventory) resolve(c *content.Content) {
	for slot, saved := range inv {
		if stack := c.Resolve(saved); inv.accepts(slot, stack) {
			inv[slot] = stack
		}
	}
}
