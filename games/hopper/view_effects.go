package hopper

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
)

// startEffects starts the particles, the shake and the flash of what has happened in the last tick.
func (v *view) startEffects() {
	r := v.round
	if r.events.has(landed) {
		if r.playerRow().ground.isWater() {
			v.emitAtPlayer(&droplets, v.foamColor())
		} else {
			v.emitAtPlayer(&dust, v.art.color("cream").Scale(0.8))
		}
	}
	v.sparkleTakenCoins()
	if r.events.has(tookPower) {
		v.emitAtPlayer(&confetti, v.art.color(powerColorNames[r.playerRow().pickup]))
	}
	if r.events.has(shieldBroke) {
		v.emitAtPlayer(&splash, v.art.color(powerColorNames[shield]))
		v.current.shake = 0.1
	}
	if r.justBeat(v.scoreToBeat) {
		for _, paint := range v.art.carPaints {
			v.emitAtPlayer(&confetti, paint)
		}
	}
	if r.player.fate == drowned || r.player.fate == sweptAway {
		v.startDrowningEffects()
	} else if r.events.has(died) {
		v.startImpactEffects()
	}
}

func (v *view) emitAtPlayer(b *burst, color draw.Color) {
	v.particles.emit(b, mgl64.Vec3{v.current.x, v.current.y, v.current.z}, color)
}

func (v *view) foamColor() draw.Color { return v.art.color("water").Mix(draw.White, 0.6) }

func (v *view) sparkleTakenCoins() {
	for slot, index := range v.round.takenRows {
		if v.sparkledRows[slot] != index {
			column := v.round.track.rowAt(index).pickupColumn
			v.particles.emit(&sparkle, mgl64.Vec3{float64(column), 0.5, float64(index)}, v.art.color("gold"))
		}
	}
	v.sparkledRows = v.round.takenRows
}

// startDrowningEffects is called in every tick after a death in the water.
func (v *view) startDrowningEffects() {
	const sweptUnderTicks, ticksPerBubble, bubblingTicks = 36, 7, 150
	ticksDead := v.round.ticksDead
	sankInPlace := v.round.player.fate == drowned
	splashTick := sweptUnderTicks
	if sankInPlace {
		splashTick = 0
	}
	surface := mgl64.Vec3{v.current.x, 0, v.current.z}
	if ticksDead == splashTick {
		v.particles.emit(&splash, surface, v.foamColor())
		v.particles.emit(&ripple, surface, v.foamColor())
		v.current.shake = 0.04
	} else if sankInPlace && ticksDead%ticksPerBubble == 0 && ticksDead < bubblingTicks {
		v.particles.emit(&bubble, surface, v.foamColor())
	}
}

// startImpactEffects shows the blow of a car, a train or the eagle.
func (v *view) startImpactEffects() {
	coat := v.art.color(v.character.name)
	if v.round.player.fate == hitByTrain {
		v.emitAtPlayer(&feathers, coat)
		v.emitAtPlayer(&sparkle, v.art.color("yellow"))
	}
	v.emitAtPlayer(&feathers, coat)
	v.current.shake = 0.16
	if v.round.player.fate != takenByEagle {
		v.current.flash = 0.35
	}
}
