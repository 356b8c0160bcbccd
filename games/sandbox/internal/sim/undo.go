package sim

import (
	"errors"
	"fmt"
	"slices"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world"
)

// In one tick an undo does about undoWork units of work. Putting back a block is one.
const (
	undoWork = 128
	// pageWork is for reading a page of the log, and chunkWork for each chunk that may have to be generated.
	pageWork  = 48
	chunkWork = 32
)

// UndoOutcome is what an undo has done. Its keys must stay.
type UndoOutcome struct {
	// Blocks counts those that were put back. Of these, Barren will give nothing when they are broken again.
	Blocks int `json:"blocks"`
	Barren int `json:"barren"`
	// LeftAlone counts the blocks that somebody or something else had changed since.
	LeftAlone int `json:"left_alone"`
	// MissingItems counts what the chests that were put back had held, and that could not be found.
	MissingItems int `json:"missing"`
}

// undoJob is an undo that is under way. It goes through the log from the newest deed, and takes out those that it
// undoes. So after a restart it can simply go through the log again. Its keys must stay.
type undoJob struct {
	Player PlayerID `json:"player"`
	// The deeds to undo are those after the tick Since, up to the tick Until.
	Since   int64       `json:"since"`
	Until   int64       `json:"until"`
	Outcome UndoOutcome `json:"outcome"`
	// Loose is what has come out of the blocks that were removed, and has not gone into any that were put back.
	Loose []looseStack `json:"loose,omitempty"`

	// page is the number of the one being gone through, and unread is how many of its deeds are still to come.
	// That is negative until it has been read.
	page   int64
	unread int
	// changedSince is the places that have been changed after the deeds still to come.
	changedSince map[world.Pos]bool
}

// StartUndo starts to put back what a guest has built or broken in some hours of play. The ticks that follow do the work.
func (w *World) StartUndo(id PlayerID, hours float64) error {
	inRange := hours > 0 && hours <= MaxUndoHours
	switch {
	case id == Owner:
		return errOwnerIsNoGuest
	case !inRange:
		return fmt.Errorf("the hours must be more than 0, and at most %d", MaxUndoHours)
	case w.undo.Job != nil:
		return errors.New("another undo is still under way")
	}
	w.undo.latest = UndoOutcome{}
	if w.undo.KeptUntil == 0 {
		return nil
	}
	w.undo.Job = &undoJob{Player: id, Since: w.Clock.Ticks - int64(hours*ticksPerHour), Until: w.Clock.Ticks}
	w.undo.Job.resume(w)
	return nil
}

// Undone returns what the latest undo has done so far, and whether it has finished.
func (w *World) Undone() (outcome UndoOutcome, finished bool) {
	return w.undo.latest, w.undo.Job == nil
}

// resume readies the job to go through the log from its end.
func (job *undoJob) resume(w *World) {
	w.closePage()
	job.page = w.undo.Open - 1
	job.unread = -1
	job.changedSince = map[world.Pos]bool{}
	job.Outcome.LeftAlone = 0
	for i := range job.Loose {
		job.Loose[i].Stack = w.Content.Resolve(job.Loose[i].Stack)
	}
}

// tickUndo does a share of the undo that is under way, and keeps the log from growing without end.
func (w *World) tickUndo() {
	w.forgetOldPage()
	job := w.undo.Job
	if job == nil {
		return
	}
	step := &undoStep{undoJob: job, world: w, chunks: map[world.Key]bool{}}
	step.items = newReclaimer(w, job)
	finished := false
	w.Blocks.Batch(func() {
		for !finished && step.work < undoWork {
			finished = step.undoInPage()
		}
	})
	if finished {
		finished = step.items.handOutLoose()
	}
	if finished {
		w.undo.Job = nil
	}
	step.items.finish()
	for _, at := range step.takenDown {
		w.breakUnsupportedAround(at, Nobody)
	}
	if step.changedBlocks {
		w.unburyPlayers()
	}
	w.undo.latest = job.Outcome
	w.undo.unsaved = true
}

// undoStep is one tick's share of an undo.
type undoStep struct {
	*undoJob
	world *World
	items *reclaimer

	work          int
	chunks        map[world.Key]bool
	changedBlocks bool
	// takenDown is the places of the blocks that have been removed, which may have held others up.
	takenDown []world.Pos
}

// undoInPage goes on through the job's page for as long as there is time, and reports whether the whole job is finished.
func (step *undoStep) undoInPage() (finished bool) {
	w := step.world
	if step.page < w.undo.First {
		return true
	}
	page := w.readPage(step.page)
	step.work += pageWork
	if step.unread < 0 {
		step.unread = len(page)
	}
	edited := false
	for step.unread > 0 && !finished && (step.work < undoWork || !edited) {
		step.unread--
		d := &page[step.unread]
		switch {
		case d.Tick <= step.Since:
			finished = true
		case d.Player == step.Player && d.Tick <= step.Until:
			step.undoDeed(d)
			edited = true
		default:
			for _, change := range d.Changes {
				step.changedSince[change.At] = true
			}
		}
	}
	if edited {
		w.writePage(step.page, slices.DeleteFunc(page, func(d deed) bool { return len(d.Changes) == 0 }))
	}
	if step.unread == 0 {
		step.page--
		step.unread = -1
	}
	return finished
}

// undoDeed puts back what it can of a deed, and leaves only the rest in it.
func (step *undoStep) undoDeed(d *deed) {
	step.countWork(d)
	all := len(d.Changes)
	if d.isBreaking() {
		step.undoBreaking(d)
	} else {
		step.undoBuilding(d)
	}
	step.changedBlocks = step.changedBlocks || len(d.Changes) < all
	step.Outcome.Blocks += all - len(d.Changes)
	step.Outcome.LeftAlone += len(d.Changes)
}

func (step *undoStep) countWork(d *deed) {
	for _, change := range d.Changes {
		step.work++
		if chunk := change.At.Key(0); !step.chunks[chunk] {
			step.chunks[chunk] = true
			step.work += chunkWork
		}
	}
}

// before returns the block that a change replaced, and whether it can be put back: it must be a kind that is known,
// and nothing but a liquid or a swing of a door may have changed the place since.
func (step *undoStep) before(change *blockChange) (b placement, possible bool) {
	w := step.world
	material, known := w.Content.Blocks.Table.Find(change.Before)
	b = placement{at: change.At, material: material, state: change.State}
	if !known || step.changedSince[change.At] || w.isBesiegedIdol(change.At) {
		return b, false
	}
	now := w.Blocks.At(change.At)
	if change.After == "" {
		return b, now == world.Air || w.terrain.IsLiquid(change.At)
	}
	return b, w.Content.Block(now).Name == change.After
}

// undoBuilding takes down all the blocks of a deed or none, and refunds them.
func (step *undoStep) undoBuilding(d *deed) {
	w := step.world
	var restored []placement
	for i := range d.Changes {
		b, possible := step.before(&d.Changes[i])
		if !possible {
			return
		}
		restored = append(restored, b)
	}
	refundable := true
	for i, b := range restored {
		if w.terrain.RoleAt(b.at) == content.Chest {
			// A player who has it open may drop what is on their cursor.
			step.items.releaseGround()
			step.items.addLoose(w.emptyChest(b.at), b.at, false)
		}
		// What a barren block is made of is elsewhere already.
		wasBarren := w.isBarren(b.at)
		refundable = refundable && !wasBarren
		w.Blocks.Set(b.at, b.material, b.state)
		w.setBarren(b.at, d.Changes[i].Barren || wasBarren && b.material != world.Air)
	}
	if refundable {
		step.items.addLoose(d.Spent, restored[0].at, true)
	}
	for _, b := range restored {
		step.takenDown = append(step.takenDown, b.at)
	}
	d.Changes = nil
}

// undoBreaking puts blocks back in the order in which they went, so that a wall is there before its torch.
func (step *undoStep) undoBreaking(d *deed) {
	var left []blockChange
	for rest := d.Changes; len(rest) > 0; {
		piece := rest[:step.pieceSize(rest)]
		rest = rest[len(piece):]
		if !step.restorePiece(piece) {
			left = append(left, piece...)
		}
	}
	d.Changes = left
}

// pieceSize returns 2 if some changes start with the two halves of a door or a bed, and otherwise 1.
func (step *undoStep) pieceSize(changes []blockChange) int {
	if len(changes) < 2 {
		return 1
	}
	c := step.world.Content
	first, _ := c.Blocks.Table.Find(changes[0].Before)
	second, _ := c.Blocks.Table.Find(changes[1].Before)
	if first != second && slices.Contains(c.Rules(first).Halves[:], second) && second != world.Air {
		return 2
	}
	return 1
}

// restorePiece puts back one broken block, or both halves of one thing, and reports whether it could.
func (step *undoStep) restorePiece(piece []blockChange) bool {
	w := step.world
	var restored []placement
	var gave content.Slots
	for i := range piece {
		b, possible := step.before(&piece[i])
		// Ladders hold each other up, so the first to come back may have nothing to hold on to yet.
		if !possible || w.Content.Rules(b.material).Role != content.Ladder && !w.supported(b) {
			return false
		}
		restored = append(restored, b)
		gave = append(gave, piece[i].Gave...)
	}
	paid := step.items.takeAll(gave, restored[0].at)
	if !paid && w.Content.Rules(restored[0].material).Role == content.Idol {
		// Even a barren idol would give the spoils of its invasion.
		return false
	}
	for i, b := range restored {
		w.Blocks.Set(b.at, b.material, b.state)
		w.setBarren(b.at, !paid || piece[i].Barren)
		step.refill(b.at, piece[i].Held)
	}
	if !paid {
		step.Outcome.Barren += len(piece)
	}
	return true
}

// refill gives a chest as much of what it held as can be found. In creative, where items are free, that is all of it.
func (step *undoStep) refill(at world.Pos, held content.Slots) {
	if len(held) == 0 {
		return
	}
	chest := &Chest{At: at}
	for slot, wanted := range held[:min(len(held), len(chest.Slots))] {
		found := step.items.take(wanted, at)
		if step.world.Creative {
			found = wanted
		}
		chest.Slots[slot] = found
		step.Outcome.MissingItems += wanted.Count - found.Count
	}
	step.world.saveChest(chest)
}

// unburyPlayers lifts each player whom a block has come back on. Those who are away are lifted as they join.
func (w *World) unburyPlayers() {
	for _, p := range w.Players {
		if p.Body.Box().Blocked(w.Blocks) {
			p.Teleport(w.roomAbove(p.Body.Feet))
		}
	}
}
