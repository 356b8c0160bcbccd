package sim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	respawnEnergy = 60
	// A lost pack sinks through at most packFallBlocks of air.
	packFallBlocks = 256
	// It is taken back from within packReach metres, which is checked every packCheckTicks.
	packReach      = 2.2
	packCheckTicks = 10
)

// die leaves all that the player had in a pack where they fell.
func (p *Player) die(cause Fate) {
	p.closeScreen()
	p.Vitals.Fate = cause
	p.Vitals.BurningTicks = 0
	p.Vitals.DownedTicks = 0
	p.Vitals.HelpProgress = 0
	p.Deaths++
	p.Hands = Hands{}
	// A fall kills in the middle of a tick, and the dead do nothing in the rest of it.
	p.controls = Controls{}
	p.emit(Event{Kind: Died, Name: p.Profile.Name, Fate: cause, At: p.Body.Feet})
	if p.Inventory.All().Empty() {
		return
	}

	at := p.world.restingPlace(physics.BlockAt(p.Body.Above(0.6)))
	record := p.recordName(lostPackRecord)
	writeRecord(p.world, record, at, append(p.world.readSlots(record, at), p.Inventory.All()...))
	p.Inventory = Inventory{}
	if !slices.Contains(p.LostPacks, at) {
		p.LostPacks = append(p.LostPacks, at)
	}
}

// restingPlace returns where a pack comes to lie: on the ground below a place, or afloat.
func (w *World) restingPlace(at world.Pos) world.Pos {
	for range packFallBlocks {
		if w.terrain.IsLiquid(at) || w.terrain.IsSolid(at.Raised(-1)) {
			break
		}
		at = at.Raised(-1)
	}
	for w.terrain.IsLiquid(at) && !w.terrain.IsSolid(at.Raised(1)) {
		at = at.Raised(1)
	}
	return at
}

func (p *Player) respawn() {
	w := p.world
	p.Beds = slices.DeleteFunc(p.Beds, func(bed world.Pos) bool { return w.terrain.RoleAt(bed) != content.Bed })
	if len(p.Beds) > 0 {
		p.Teleport(w.placeBeside(p.Beds[len(p.Beds)-1]))
	} else {
		p.Teleport(w.freeSpawnPoint())
	}
	p.Body.Pitch = 0
	p.Vitals = freshVitals()
	p.Vitals.Energy = respawnEnergy
	p.surveySurroundings()
	p.emit(Event{Kind: Woke})
}

// placeBeside returns somewhere to stand on or next to a bed.
func (w *World) placeBeside(bed world.Pos) mgl64.Vec3 {
	const furthestDrop = 1.5
	for _, offset := range [...]mgl64.Vec3{{0, 0.5, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}} {
		feet := physics.FloorOf(bed).Add(offset)
		if w.terrain.Fits(feet) && w.terrain.HasFloorWithin(movement.BoxAt(feet), furthestDrop) {
			return feet
		}
	}
	return w.roomAbove(physics.FloorOf(bed.Raised(1)))
}

// recoverLostPacks takes back what each of the player's packs in reach holds.
func (p *Player) recoverLostPacks() {
	if !p.Vitals.Standing() || p.Visitor || !p.world.Clock.every(packCheckTicks) {
		return
	}
	waist := p.Body.Above(movement.WaistHeight)
	stillLost := p.LostPacks[:0]
	for _, at := range p.LostPacks {
		inReach := physics.CentreOf(at).Sub(waist).Len() <= packReach
		if !inReach || !p.recoverPack(at) {
			stillLost = append(stillLost, at)
		}
	}
	p.LostPacks = stillLost
}

// recoverPack puts each stack back in the slot that it came from, or else wherever there is room. It reports whether that was all.
func (p *Player) recoverPack(at world.Pos) (emptied bool) {
	record := p.recordName(lostPackRecord)
	pack := p.world.readSlots(record, at)
	taken := 0
	for i := range pack {
		// After several deaths in one place, the pack holds one inventory after another.
		slot := i % len(p.Inventory)
		if slot != CursorSlot && p.Inventory[slot].Empty() && p.Inventory.accepts(slot, pack[i]) {
			taken += p.Inventory[slot].TakeFrom(&pack[i], content.MaxStack)
		}
	}
	for i := range pack {
		taken += p.Inventory.Carried().Add(&pack[i])
	}

	if pack.Empty() {
		deleteRecord(p.world, record, at)
		p.emit(Event{Kind: Rewarded, At: physics.CentreOf(at), Messages: say("pack-recovered")})
		return true
	}
	if taken > 0 {
		writeRecord(p.world, record, at, pack)
		p.refuse(message.New("refusal.no-room"))
	}
	return false
}
