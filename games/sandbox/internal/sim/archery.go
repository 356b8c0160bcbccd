package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
)

const (
	drawSeconds, drawSecondsPerKilogram = 0.55, 0.14
	// An arrow that is let go before leastDraw is put away again.
	leastDraw = 0.25
	// These are in metres a second. The knockback is that of a full draw.
	slowestArrow, fastestArrow, arrowKnockback = 16, 48, 4

	shotEnergy = 0.12
	// recoverableArrowShare is the share of those that miss which can be picked up again.
	recoverableArrowShare = 0.75
)

// ArrowSpeed returns the metres a second that some share of a full draw gives.
func ArrowSpeed(draw float64) float64 { return ease.Mix(slowestArrow, fastestArrow, draw) }

// drawBow is one tick of drawing.
func (p *Player) drawBow(pressed bool) {
	if p.barredAsVisitor(pressed) {
		return
	}
	if !p.Creative && p.Inventory.Carried().Count(p.world.Content.Basics.Arrow) == 0 {
		if pressed {
			p.refuse(message.New("refusal.no-arrows"))
		}
		return
	}
	if p.Hands.BowDraw == 0 {
		p.emit(Event{Kind: BowDrawn})
	}
	seconds := drawSeconds + drawSecondsPerKilogram*p.Held().Tool().Weight
	p.Hands.BowDraw = min(p.Hands.BowDraw+dt/seconds, 1)
}

// releaseBow shoots an arrow, if a bow is drawn far enough.
func (p *Player) releaseBow() {
	draw := p.Hands.BowDraw
	p.Hands.BowDraw = 0
	bow := p.Held().Tool()
	if draw < leastDraw || !bow.Shoots || p.Busy() {
		return
	}
	if !p.Creative && !p.Inventory.Carried().Remove(content.Exactly(1, p.world.Content.Basics.Arrow)) {
		return
	}
	eye, direction := p.Body.Eye()
	p.world.launch(creatures.Missile{
		Kind:       content.Arrow,
		Archer:     p.ID,
		At:         eye.Sub(mgl64.Vec3{0, 0.1, 0}),
		Velocity:   direction.Mul(ArrowSpeed(draw)),
		Damage:     bow.Damage * draw * draw * p.damageFactor(),
		DamageKind: bow.DamageKind,
		Knockback:  arrowKnockback * draw,
	})
	p.spendEnergy(shotEnergy)
	p.wearTool(1)
	p.emit(Event{Kind: ArrowShot, Strength: draw})
}

func (w *World) launch(arrow creatures.Missile) {
	if !w.isForecast {
		w.Creatures.Launch(arrow)
	}
}

// landMissile may leave an arrow that has missed where it can be picked up.
func (w *World) landMissile(landing *creatures.Event) {
	d := w.dice()
	if landing.Missile == content.Arrow && !w.Creative && d.Roll() < recoverableArrowShare {
		w.Drops.add(Drop{Stack: w.Content.One(w.Content.Basics.Arrow), At: landing.At, PickupDelay: pickupDelayTicks})
	}
}
