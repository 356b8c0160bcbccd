package sim

import (
	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/fishing"
	"voxelcade/world"
)

const (
	// Reach is how far a player can work, in metres.
	Reach = 5.2
	// repeatTicks is the time between the acts of a held button.
	repeatTicks = 13
	// A block that is left alone loses all its cracks in 1/crackHealRate seconds.
	crackHealRate = 2
)

// Hands is what a player is in the middle of.
type Hands struct {
	// Slot is the one that was in the hand in the last tick.
	Slot int
	// CooldownTicks is the time until a held button acts again.
	CooldownTicks int

	// DigTarget is the block being dug, and DigProgress rises from 0 to 1.
	DigTarget   world.Pos
	DigProgress float64

	// SwingTick counts up to SwingLength, and is 0 between swings. A swing lands half way through.
	SwingTick, SwingLength int
	// Attacking says that the swing is at a creature or at the air, and not at a block.
	Attacking bool
	// HitPauseTicks is how much longer a blow that has landed holds the swing.
	HitPauseTicks int

	EatingTicks int
	// GuardTicks is how long a guard has been up, and stops at one more than ParryTicks.
	GuardTicks int
	// ParryCooldown is the ticks until a guard can parry again.
	ParryCooldown int
	// BowDraw rises from 0 to 1.
	BowDraw float64
	Line    fishing.Line
	// FallenFriend is the downed player whom Use would help up, or Nobody. Helping says that the hands are at it.
	FallenFriend PlayerID
	Helping      bool

	IdolWarning IdolWarning
}

// encumbered reports whether the hands are at something that slows the feet.
func (h *Hands) encumbered() bool {
	return h.EatingTicks > 0 || h.GuardTicks > 0 || h.BowDraw > 0 || h.Helping || h.Line.Phase == fishing.Fighting
}

// atImpact reports whether a swing is in the tick in which it lands.
func (h *Hands) atImpact() bool { return h.SwingTick == h.SwingLength/2 }

// advanceSwing moves a swing on by a tick, and reports whether an attack lands in it.
func (h *Hands) advanceSwing() (lands bool) {
	if h.HitPauseTicks > 0 {
		h.HitPauseTicks--
		return false
	}
	if h.SwingTick == 0 {
		return false
	}
	h.SwingTick = (h.SwingTick + 1) % h.SwingLength
	lands = h.Attacking && h.atImpact()
	if h.SwingTick == 0 {
		h.Attacking = false
	}
	return lands
}

// useHands is one tick of digging, fighting, building, eating, fishing and dropping.
func (p *Player) useHands() {
	hands := &p.Hands
	controls := &p.controls
	hands.CooldownTicks = max(hands.CooldownTicks-1, 0)
	hands.ParryCooldown = max(hands.ParryCooldown-1, 0)
	changedSlot := hands.Slot != p.Selected
	p.endAbandonedWork(changedSlot)
	if hands.advanceSwing() {
		p.landBlow()
	}
	if !controls.Dig.Held {
		hands.DigProgress = max(hands.DigProgress-crackHealRate*dt, 0)
	}

	p.helpFriend()
	isFishing := p.fish(changedSlot)
	if hands.Helping || isFishing {
		return
	}
	switch {
	case controls.Dig.Held:
		p.digOrAttack(controls.Dig.Pressed)
	case controls.Use.Pressed, controls.Use.Held && hands.CooldownTicks == 0:
		p.use(controls.Use.Pressed)
	case controls.DropStack:
		p.dropItems(p.Selected, content.MaxStack)
	case controls.DropOne:
		p.dropItems(p.Selected, 1)
	case controls.PickBlock:
		p.pickBlock()
	}
}

// endAbandonedWork stops what the player has let go of, or turned from by digging or by changing slots.
func (p *Player) endAbandonedWork(changedSlot bool) {
	hands := &p.Hands
	hands.Slot = p.Selected
	if changedSlot {
		hands.Attacking = false
	}
	if changedSlot || p.controls.Dig.Held {
		hands.EatingTicks = 0
		hands.GuardTicks = 0
		hands.BowDraw = 0
	}

	using := p.controls.Use.Held
	if !using || !p.Held().Edible() {
		hands.EatingTicks = 0
	}
	if !using || !p.Held().IsTool() {
		hands.GuardTicks = 0
		p.releaseBow()
	}
}

// startSwing begins one, unless one is under way. The heavier the tool, the longer it takes and the more it tires.
func (p *Player) startSwing(tool content.Tool) (began bool) {
	const (
		seconds, secondsPerKilogram = 0.24, 0.045
		energy, energyPerKilogram   = 0.01, 0.014
	)
	if p.Hands.SwingTick > 0 {
		return false
	}
	p.Hands.SwingTick = 1
	p.Hands.SwingLength = int((seconds + secondsPerKilogram*tool.Weight) * games.TickRate)
	p.spendEnergy(energy + energyPerKilogram*tool.Weight)
	return true
}

// pickBlock brings to the hand the item that places the aimed block, or the pair that it is half of.
func (p *Player) pickBlock() {
	hit, aimed := p.AimedBlock(p.world.Blocks)
	if !aimed {
		return
	}
	rules := p.world.terrain.RulesAt(hit.Block)
	if first := rules.Halves[0]; first != world.Air {
		rules = p.world.Content.Rules(first)
	}
	if rules.Item == nil {
		p.refuse()
		return
	}
	p.bringToHand(rules.Item)
}
