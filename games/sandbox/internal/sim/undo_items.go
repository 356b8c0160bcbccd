package sim

import (
	"slices"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

// looseStack is something that an undo has taken out of a block which it removed. Its keys must stay.
type looseStack struct {
	Stack content.Stack `json:"stack"`
	At    world.Pos     `json:"at"`
	// Refund says that the guest paid for the block with it. Otherwise it was in a chest, and may be anybody's.
	Refund bool `json:"refund,omitempty"`
}

// reclaimer finds the items that go back into blocks, for one tick of an undo. It only moves items, and makes none.
//
// It looks among what the undo has loosened, then on the ground about the block, and then among all that the guest
// has, in their slots and in their lost packs.
type reclaimer struct {
	world *World
	job   *undoJob
	// guest is nil if their record cannot be read.
	guest *Player
	// The rest is read as it is needed. Sleeping drops and lost packs are written back by finish.
	ground   map[world.Key][]*content.Stack
	sleeping map[world.Key][]Drop
	packs    []content.Slots
}

func newReclaimer(w *World, job *undoJob) *reclaimer {
	r := &reclaimer{world: w, job: job, guest: w.Player(job.Player)}
	if r.guest == nil {
		absent := &Player{PlayerState: PlayerState{ID: job.Player}, world: w}
		if found, err := absent.load(); found && err == nil {
			r.guest = absent
		}
	}
	return r
}

func (r *reclaimer) addLoose(stacks content.Slots, at world.Pos, refund bool) {
	for _, stack := range stacks {
		if refund {
			r.topUpRefunds(&stack)
		}
		if !stack.Empty() {
			r.job.Loose = append(r.job.Loose, looseStack{Stack: stack, At: at, Refund: refund})
		}
	}
}

func (r *reclaimer) topUpRefunds(from *content.Stack) {
	for i := len(r.job.Loose) - 1; i >= 0 && !from.Empty(); i-- {
		if loose := &r.job.Loose[i]; loose.Refund && loose.Stack.Item == from.Item {
			loose.Stack.TakeFrom(from, from.Count)
		}
	}
}

// takeAll takes all of some stacks out of the world, or else none, and reports which.
func (r *reclaimer) takeAll(wanted content.Slots, near world.Pos) bool {
	var found content.Slots
	for _, stack := range wanted {
		taken := r.take(stack, near)
		found = append(found, taken)
		if taken.Count < stack.Count {
			r.addLoose(found, near, true)
			return false
		}
	}
	return true
}

// take takes as much of a stack out of the world as it can find, and returns that. A tool may have been worn since.
func (r *reclaimer) take(wanted content.Stack, near world.Pos) (found content.Stack) {
	takeFrom := func(source *content.Stack) (enough bool) {
		if !source.Empty() && source.Item == wanted.Item && source.Parts == wanted.Parts {
			found.TakeFrom(source, wanted.Count-found.Count)
		}
		return found.Count >= wanted.Count
	}
	for i := range r.job.Loose {
		if takeFrom(&r.job.Loose[i].Stack) {
			return found
		}
	}
	for offset := range cubeAround(world.Pos{}) {
		if slices.ContainsFunc(r.groundIn(near.Key(0).Offset(offset.X, offset.Y, offset.Z)), takeFrom) {
			return found
		}
	}
	for _, slots := range r.belongings() {
		for i := range slots {
			if takeFrom(&slots[i]) {
				return found
			}
		}
	}
	return found
}

// groundIn returns the stacks that lie in a chunk.
func (r *reclaimer) groundIn(chunk world.Key) []*content.Stack {
	drops := &r.world.Drops
	if r.ground == nil {
		r.ground = map[world.Key][]*content.Stack{}
		r.sleeping = map[world.Key][]Drop{}
		for i := range drops.Awake {
			r.noteDrop(&drops.Awake[i])
		}
	}
	if _, read := r.sleeping[chunk]; !read && !drops.isLoaded(chunk) {
		asleep := drops.read(chunk)
		r.sleeping[chunk] = asleep
		for i := range asleep {
			r.noteDrop(&asleep[i])
		}
	}
	return r.ground[chunk]
}

// noteDrop makes a drop one to take from, unless it is another player's reward.
func (r *reclaimer) noteDrop(drop *Drop) {
	if drop.IsFor(r.job.Player) {
		r.ground[drop.Chunk()] = append(r.ground[drop.Chunk()], &drop.Stack)
	}
}

// belongings returns the guest's own slots, and then those of each pack that they have lost.
func (r *reclaimer) belongings() []content.Slots {
	if r.guest == nil {
		return nil
	}
	for _, at := range r.guest.LostPacks[len(r.packs):] {
		r.packs = append(r.packs, r.world.readSlots(r.guest.recordName(lostPackRecord), at))
	}
	return append([]content.Slots{r.guest.Inventory.All()}, r.packs...)
}

// handOutLoose is the last stage of an undo, and reports whether it is over. Refunds go to the guest.
// What they have no room for, and what was in a chest, is left where the block was.
func (r *reclaimer) handOutLoose() (done bool) {
	r.releaseGround()
	drops := &r.world.Drops
	count := min(len(r.job.Loose), undoWork)
	for _, loose := range r.job.Loose[:count] {
		if loose.Refund && r.guest != nil {
			r.guest.Inventory.Carried().Add(&loose.Stack)
		}
		drop := Drop{Stack: loose.Stack, At: physics.CentreOf(loose.At)}
		if drops.isLoaded(drop.Chunk()) {
			drops.hop(drop)
		} else {
			// This writes the chunk's record once, however many stacks it gets.
			r.groundIn(drop.Chunk())
			r.sleeping[drop.Chunk()] = append(r.sleeping[drop.Chunk()], drop)
		}
	}
	r.job.Loose = r.job.Loose[count:]
	return len(r.job.Loose) == 0
}

// releaseGround writes back the sleeping drops. It must come before anything is dropped,
// since that would move the stacks that ground points to.
func (r *reclaimer) releaseGround() {
	w := r.world
	for chunk, drops := range r.sleeping {
		drops = slices.DeleteFunc(drops, func(drop Drop) bool { return drop.Stack.Empty() })
		if len(drops) > 0 {
			writeRecord(w, dropsRecord, chunk.Origin(), drops)
		} else {
			deleteRecord(w, dropsRecord, chunk.Origin())
		}
	}
	r.ground = nil
	r.sleeping = nil
}

// finish writes back the records that have been taken from.
func (r *reclaimer) finish() {
	r.job.Loose = slices.DeleteFunc(r.job.Loose, func(loose looseStack) bool { return loose.Stack.Empty() })
	r.releaseGround()
	if r.guest != nil {
		r.savePacks()
		r.guest.save()
	}
}

func (r *reclaimer) savePacks() {
	record := r.guest.recordName(lostPackRecord)
	for i, pack := range slices.Backward(r.packs) {
		at := r.guest.LostPacks[i]
		if pack.Empty() {
			deleteRecord(r.world, record, at)
			r.guest.LostPacks = slices.Delete(r.guest.LostPacks, i, i+1)
		} else {
			writeRecord(r.world, record, at, pack)
		}
	}
}
