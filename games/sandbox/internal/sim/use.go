package sim

import (
	"slices"

	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
	"voxelcade/world"
)

// BlockUse is what using a block would do.
type BlockUse uint8

// The uses of blocks.
const (
	NoUse BlockUse = iota
	UseOpen
	UseClose
	UseSealed
	UseCraft
	UseCook
	UseRead
	UseTouchIdol
	UseWakeIdol
	UseSleep
	UseClaimBed
)

var blockUseKeys = [...]string{
	UseOpen:      "use.open",
	UseClose:     "use.close",
	UseSealed:    "use.sealed",
	UseCraft:     "use.craft",
	UseCook:      "use.cook",
	UseRead:      "use.read",
	UseTouchIdol: "use.touch-idol",
	UseWakeIdol:  "use.wake-idol",
	UseSleep:     "use.sleep",
	UseClaimBed:  "use.claim-bed",
}

// Label says what the use is, in a word or two.
func (u BlockUse) Label() message.Message { return message.New(blockUseKeys[u]) }

// UseOf returns what using a block would do for the player.
func (s *PlayerState) UseOf(at world.Pos, terrain *movement.Terrain, clock *Clock) BlockUse {
	switch terrain.RoleAt(at) {
	case content.Door:
		if terrain.State(at)&doorOpen != 0 {
			return UseClose
		}
		return UseOpen
	case content.Chest, content.Hoard:
		if slices.Contains(s.Near.SealedHoards, at) {
			return UseSealed
		}
		return UseOpen
	case content.Station:
		return UseCraft
	case content.Campfire:
		return UseCook
	case content.Rune:
		return UseRead
	case content.Idol:
		if s.Hands.IdolWarning.holdsFor(at, clock) {
			return UseWakeIdol
		}
		return UseTouchIdol
	case content.Bed:
		if clock.Night() {
			return UseSleep
		}
		return UseClaimBed
	}
	return NoUse
}

// use works the aimed block, or else eats, casts, guards with, wears or places what is held. Crouching skips to placing.
func (p *Player) use(pressed bool) {
	w := p.world
	held := p.Held()
	hit, aimed := p.AimedBlock(w.Blocks)
	wantsToPlace := p.Body.Crouching && !held.Empty()
	switch {
	case aimed && !wantsToPlace && !p.Hands.encumbered() && p.UseOf(hit.Block, w.terrain, &w.Clock) != NoUse:
		if pressed {
			p.useBlock(hit.Block)
		}
		p.Hands.CooldownTicks = repeatTicks
	case held.Edible() && (!wantsToPlace || held.Block() == world.Air):
		p.eat(pressed)
	case held.IsRod():
		p.windUpCast(pressed)
	case held.IsTool():
		p.guardOrDraw(pressed)
	case held.WornOn() != content.Unworn:
		if pressed && !p.putOn(p.Selected) {
			p.refuse()
		}
		p.Hands.CooldownTicks = repeatTicks
	default:
		p.tryToBuild(hit, aimed, pressed)
	}
}

// tryToBuild places what is held. A held button that fails tries again in the next tick, and says nothing.
func (p *Player) tryToBuild(hit physics.Hit, aimed, pressed bool) {
	block := p.Held().Block()
	if block != world.Air && p.barredAsVisitor(pressed) {
		return
	}
	built := aimed && block != world.Air && p.placeBlock(hit, block)
	if pressed && !built {
		p.refuse()
	}
	if pressed || built {
		p.Hands.CooldownTicks = repeatTicks
	}
}

func (p *Player) useBlock(at world.Pos) {
	if !p.world.visitorMayUse(at) && p.barredAsVisitor(true) {
		return
	}
	role := p.world.terrain.RoleAt(at)
	if p.world.isForecast && role != content.Door && role != content.Station && role != content.Campfire {
		return
	}
	switch role {
	case content.Door:
		p.swingDoor(at)
	case content.Chest, content.Hoard:
		p.openChest(at)
	case content.Bed:
		p.useBed(at)
	case content.Rune:
		p.readRuneStone(at)
	case content.Idol:
		p.touchIdol(at)
	case content.Station, content.Campfire:
		p.openScreen(InventoryScreen)
	}
}
