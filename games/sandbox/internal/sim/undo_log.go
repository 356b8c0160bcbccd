package sim

import (
	"slices"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world"
)

const (
	// MaxUndoHours is how many hours of a world's play can be undone.
	MaxUndoHours = 24
	ticksPerHour = 60 * 60 * games.TickRate
	// A page of the log is closed once it has pageChanges changes. A save encodes only the page that is open.
	pageChanges = 128
)

// deed is what one player built or broke in one act, with all that followed at once. Its keys must stay.
type deed struct {
	Tick   int64    `json:"tick"`
	Player PlayerID `json:"player"`
	// Changes is in the order in which they happened, and has no place twice.
	Changes []blockChange `json:"changes"`
	// Spent is what the player paid for building.
	Spent content.Slots `json:"spent,omitempty"`
}

// blockChange is what a deed did to one block. Blocks are given by name. Its keys must stay.
type blockChange struct {
	At     world.Pos   `json:"at"`
	Before string      `json:"before"`
	State  world.State `json:"state,omitempty"`
	// After is empty for a block that was broken.
	After string `json:"after,omitempty"`
	// Barren says that the block which was there gave nothing to whoever broke it.
	Barren bool `json:"barren,omitempty"`
	// Gave is what breaking it dropped, and Held is the slots of a chest.
	Gave content.Slots `json:"gave,omitempty"`
	Held content.Slots `json:"held,omitempty"`
}

func (d *deed) isBreaking() bool { return len(d.Changes) > 0 && d.Changes[0].After == "" }

// undoIndex is the record that says which pages of the log there are. Its keys must stay.
type undoIndex struct {
	// The pages are numbered from First to Open, which is the one being added to.
	First int64 `json:"first"`
	Open  int64 `json:"open"`
	// KeptUntil is the tick at which the latest deed of a guest becomes too old to undo.
	KeptUntil int64 `json:"kept_until"`
	// HasBarren says that some block of the world has been made barren.
	HasBarren bool     `json:"barren,omitempty"`
	Job       *undoJob `json:"job,omitempty"`
}

// undoLog is what the guests have built and broken lately. Its zero value is that of a world which has had no guest.
//
// It has the owner's deeds too for as long as it has a guest's, since an undo must know who changed a block last.
type undoLog struct {
	undoIndex
	openPage []deed
	// openChanges counts the changes in the open page.
	openChanges int
	// unsaved says that the index or the open page has changed since the last save.
	unsaved bool
	// firstPageEnds is the tick of the last deed in the first page, or 0 if that has not been read.
	firstPageEnds int64
	// latest is the outcome of the undo that is under way, or else of the last.
	latest UndoOutcome
}

// pagePlace returns where the record of a page is kept.
func pagePlace(number int64) world.Pos { return world.Pos{X: number} }

func (w *World) loadUndoLog() {
	log := &w.undo
	log.undoIndex = readRecord[undoIndex](w, undoIndexRecord, nowhere)
	if log.KeptUntil == 0 {
		return
	}
	log.openPage = w.readPage(log.Open)
	for i := range log.openPage {
		log.openChanges += len(log.openPage[i].Changes)
	}
	if log.Job != nil {
		log.Job.resume(w)
	}
}

func (w *World) readPage(number int64) []deed {
	page := readRecord[[]deed](w, undoPageRecord, pagePlace(number))
	for i := range page {
		w.Content.ResolveSlots(page[i].Spent)
		for _, change := range page[i].Changes {
			w.Content.ResolveSlots(change.Gave)
			w.Content.ResolveSlots(change.Held)
		}
	}
	return page
}

func (w *World) writePage(number int64, page []deed) {
	if len(page) == 0 {
		deleteRecord(w, undoPageRecord, pagePlace(number))
	} else {
		writeRecord(w, undoPageRecord, pagePlace(number), page)
	}
}

// saveUndoLog costs the same however long the log is.
func (w *World) saveUndoLog() {
	log := &w.undo
	if !log.unsaved {
		return
	}
	w.writePage(log.Open, log.openPage)
	writeRecord(w, undoIndexRecord, nowhere, &log.undoIndex)
	log.unsaved = false
}

// closePage writes the open page, and opens the next.
func (w *World) closePage() {
	log := &w.undo
	w.writePage(log.Open, log.openPage)
	log.Open++
	log.openPage = nil
	log.openChanges = 0
	log.unsaved = true
}

// forgetOldPage deletes the first page if all in it is too old to undo. It runs in every tick.
func (w *World) forgetOldPage() {
	log := &w.undo
	if len(log.openPage) > 0 && w.Clock.Ticks > log.KeptUntil {
		w.closePage()
	}
	if log.First >= log.Open || log.Job != nil {
		return
	}
	if log.firstPageEnds == 0 {
		if page := w.readPage(log.First); len(page) > 0 {
			log.firstPageEnds = page[len(page)-1].Tick
		}
	}
	if log.firstPageEnds > 0 && w.Clock.Ticks-log.firstPageEnds <= MaxUndoHours*ticksPerHour {
		return
	}
	w.writePage(log.First, nil)
	log.First++
	log.firstPageEnds = 0
	log.unsaved = true
}

// logs reports whether a player's deeds go in the log.
func (w *World) logs(by PlayerID) bool {
	if by == Owner {
		return w.Clock.Ticks < w.undo.KeptUntil
	}
	return by != Nobody && !w.isForecast
}

// beginDeed adds one that has no changes yet.
func (w *World) beginDeed(by PlayerID, spent content.Slots) {
	log := &w.undo
	if log.openChanges >= pageChanges {
		w.closePage()
	}
	if by != Owner {
		log.KeptUntil = w.Clock.Ticks + MaxUndoHours*ticksPerHour
	}
	log.openPage = append(log.openPage, deed{Tick: w.Clock.Ticks, Player: by, Spent: spent})
}

// addChange adds to the latest deed the change of a block that was there.
func (w *World) addChange(was placement, change blockChange) {
	log := &w.undo
	if w.Content.Rules(was.material).Role == content.Hoard {
		// A hoard that came back would be filled again.
		was = placement{at: was.at, material: w.Content.Basics.Chest}
	}
	change.At = was.at
	change.Before = w.Content.Block(was.material).Name
	change.State = was.state
	change.Barren = w.isBarren(was.at)

	latest := &log.openPage[len(log.openPage)-1]
	latest.Changes = append(latest.Changes, change)
	log.openChanges++
	log.unsaved = true
	if log.Job != nil {
		log.Job.changedSince[change.At] = true
	}
}

// noteBroken is told of each block that is broken, with what it has dropped and what it held.
func (w *World) noteBroken(by PlayerID, was placement, gave, held content.Slots) {
	if w.logs(by) {
		if !w.isBreakingNow(by) {
			w.beginDeed(by, nil)
		}
		if held.Empty() {
			held = nil
		}
		w.addChange(was, blockChange{Gave: slices.DeleteFunc(gave, content.Stack.Empty), Held: held})
	}
	w.setBarren(was.at, false)
}

// isBreakingNow reports whether the latest deed is a player's breaking of blocks in this tick.
func (w *World) isBreakingNow(by PlayerID) bool {
	page := w.undo.openPage
	if len(page) == 0 {
		return false
	}
	latest := &page[len(page)-1]
	return latest.Player == by && latest.Tick == w.Clock.Ticks && latest.isBreaking()
}

// build sets some blocks for the player, who has paid for them with whatever they no longer have of an inventory.
func (p *Player) build(placements []placement, inventoryBefore *Inventory) {
	w := p.world
	logged := w.logs(p.ID)
	if logged {
		w.beginDeed(p.ID, p.spentSince(inventoryBefore))
	}
	for _, b := range placements {
		if logged {
			w.addChange(w.placementAt(b.at), blockChange{After: w.Content.Block(b.material).Name})
		}
		// A barren slab or station is still so once it has been added to.
		if !w.terrain.IsSolid(b.at) {
			w.setBarren(b.at, false)
		}
		w.Blocks.Set(b.at, b.material, b.state)
	}
}

// spentSince returns what has gone from the player's slots.
func (p *Player) spentSince(before *Inventory) (spent content.Slots) {
	for slot, had := range before {
		if gone := had.Count - p.Inventory[slot].Count; gone > 0 {
			spent = append(spent, had.WithCount(gone))
		}
	}
	return spent
}
