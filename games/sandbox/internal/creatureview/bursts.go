package creatureview

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/render/draw"
)

const maxBursts = 96

// bursts is the particle effects that events have set off.
type bursts struct {
	assets *Assets
	active []emitter
	// started counts all that there have been, and seeds each.
	started uint64
}

func (b *bursts) start(effect *particleEffect, at mgl64.Vec3, sizeMetres float64, tint draw.Color) {
	b.started++
	if len(b.active) < maxBursts {
		b.active = append(b.active, emitter{effect: effect, at: at, size: sizeMetres, tint: tint, seed: b.started})
	}
}

func (b *bursts) tick() {
	for i := range b.active {
		b.active[i].ageSeconds += dt
	}
	b.active = slices.DeleteFunc(b.active, func(e emitter) bool { return e.ageSeconds > e.effect.seconds })
}

func (b *bursts) showEvent(e *creatures.Event) {
	switch e.Kind {
	case creatures.Wounded:
		b.showWound(e)
	case creatures.Struck:
		b.showStrike(e)
	case creatures.Crashed:
		width := e.Species.Size[0]
		b.start(cloud, e.At, 0.7*width, dustColor)
		b.start(sparks, e.At, 1.4*width, amber)
	case creatures.Roared:
		height := e.Species.Size[1]
		b.start(shock, e.At, 2*height, amber)
		b.start(specks, e.At, height, amber)
		b.start(chips, e.At, height, amber.Scale(0.5))
	case creatures.Vanished:
		b.showVanishing(e)
	case creatures.BlockHit:
		b.start(chips, e.At, 0.9, dustColor)
	case creatures.BlockBroken:
		b.start(cloud, e.At, 0.7, dustColor)
	case creatures.MissileLanded:
		b.showLanding(e)
	}
}

// isBurn reports whether a wound came of burning, and not of a blow.
func isBurn(e *creatures.Event) bool {
	return e.Blow.DamageKind == content.Fire && e.Blow.Push == mgl64.Vec3{}
}

func attackOf(e *creatures.Event) *content.Attack { return &e.Species.Attacks[e.Attack] }

func (b *bursts) coatColor(species *content.Species) draw.Color {
	return b.assets.rigOf(species).meshes().bodyColor
}

// showWound shows how well a blow suited what it hit: a golden blast, a white spark, or a dull glance.
func (b *bursts) showWound(e *creatures.Event) {
	if isBurn(e) {
		return
	}
	at := woundPoint(e)
	switch e.Effectiveness {
	case creatures.Weak:
		b.start(glare, at, 0.6, amber)
		b.start(shock, at, 0.75, amber)
		b.start(sparks, at, 1.3, amber)
		b.start(chips, at, 1.1, b.coatColor(e.Species))
	case creatures.Resisted:
		b.start(sparks, at, 0.4, steel.Scale(0.5))
		b.start(cloud, at, 0.2, steel)
	default:
		b.start(glare, at, 0.3, draw.White)
		b.start(sparks, at, 0.7, draw.White)
		b.start(chips, at, 0.7, b.coatColor(e.Species))
	}
}

// woundPoint returns where a blow is seen to land. One that was dealt by hand lands on the side of whoever dealt it.
func woundPoint(e *creatures.Event) mgl64.Vec3 {
	const highestReachMetres = 1.5
	if e.Blow.Ranged || e.Blow.From == (mgl64.Vec3{}) {
		return e.At
	}
	toAttacker := e.Blow.From.Sub(e.At)
	toAttacker[1] = 0
	at := e.At.Add(toAttacker.Mul(e.Species.Size[0] * 0.55 / max(toAttacker.Len(), 0.1)))
	at[1] = min(at[1], e.Blow.From[1]+highestReachMetres)
	return at
}

// showStrike shows the reach of an attack on an area.
func (b *bursts) showStrike(e *creatures.Event) {
	attack := attackOf(e)
	if attack.Form != content.Burst {
		return
	}
	at := e.At.Add(mgl64.Vec3{0, 0.3, 0})
	if attack.Ahead == 0 {
		// The attack comes out of the creature itself.
		b.start(spores, at, attack.Radius, draw.White)
		b.start(specks, at, attack.Radius, spores.startColor)
		return
	}
	b.start(dust, at, attack.Radius, draw.White)
	b.start(chips, at, attack.Radius*0.8, dustColor.Scale(0.4))
	b.start(sparks, at, attack.Radius*0.7, amber)
}

func (b *bursts) showVanishing(e *creatures.Event) {
	width, height := e.Species.Size[0], e.Species.Size[1]
	at := e.At.Sub(mgl64.Vec3{0, height / 4, 0})
	b.start(cloud, at, (width+height)*0.4, draw.White.Scale(0.85))
	b.start(chips, at, width+height/2, b.coatColor(e.Species))
}

func (b *bursts) showLanding(e *creatures.Event) {
	switch e.Missile {
	case content.Fireball:
		b.start(blaze, e.At, 0.9, draw.White)
	case content.Shard:
		b.start(sparks, e.At, 0.8, violet)
	default:
		b.start(chips, e.At, 0.4, dustColor)
	}
}

// showBossDeath keeps up the blasts in which a boss dies.
func (b *bursts) showBossDeath(a *animator) {
	const blastTicks = 9
	if a.Alive() || a.rig.Role != content.Boss || a.ActionTicks%blastTicks != 0 {
		return
	}
	width := a.rig.Size[0]
	d := dice.New(int64(a.ID), int64(a.ActionTicks), 0)
	at := a.Feet.Add(mgl64.Vec3{0, 0.6 * width, 0}).Add(d.Direction().Mul(0.6 * width))
	b.start(blaze, at, 0.5*width, draw.White)
	b.start(sparks, at, width, amber)
}

// showChargeDust keeps up the dust of a creature that paws the ground before a rush, or is in one.
func (b *bursts) showChargeDust(a *animator) {
	const pawTicks, strideTicks = 20, 4
	paws := a.Action == creatures.WindUp && a.ActionTicks%pawTicks == pawTicks/2
	strides := a.Action == creatures.Strike && a.ActionTicks%strideTicks == 0
	if !paws && !strides {
		return
	}
	if a.Grounded && a.PausedTicks == 0 && a.rig.Attacks[a.Attack].Form == content.Rush {
		b.start(scuff, a.Feet.Add(mgl64.Vec3{0, 0.15, 0}), a.rig.Size[0], draw.White)
	}
}
