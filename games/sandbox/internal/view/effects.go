package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
)

// effects turns what happens into particles.
type effects struct {
	particles
	art *art.Art
}

// addBlockCrumbs throws half of a burst in the colour of a block's top, and half in that of its sides.
func (fx *effects) addBlockCrumbs(b burst, from mgl64.Vec3, m world.Material) {
	look := fx.art.Materials().Look(m)
	b.count = (b.count + 1) / 2
	for _, side := range [2]draw.Side{draw.Top, draw.Flank} {
		color := look.Colors[side]
		if look.Surface == draw.Water {
			color = color.Mix(draw.White, 0.55)
		}
		fx.addCrumbs(b, from, color)
	}
}

// beforeFace returns a point some metres ahead of a player's eye, and some metres below that.
func beforeFace(body *movement.Body, ahead, below float64) mgl64.Vec3 {
	eye, forward := body.Eye()
	return above(eye.Add(forward.Mul(ahead)), -below)
}

// react starts the effect of an event, which is that of the player with some body, or is seen by them.
func (fx *effects) react(e *sim.Event, body *movement.Body) {
	_, forward := body.Eye()
	// A blow's particles start a little short of the block, so that they are not inside it.
	surface := e.At.Sub(forward.Mul(0.12))
	switch e.Kind {
	case sim.BlockStruck:
		fx.addBlockCrumbs(strikeCrumbs, surface, e.Material)
		if fx.art.Content.Rules(e.Material).Substance == content.Metal {
			fx.addWisps(metalSparks, surface, sparkStyle)
		}
	case sim.BlockTooHard:
		fx.addWisps(tooHardSparks, surface, sparkStyle)
	case sim.BlockBroken:
		if fx.art.Content.Block(e.Material).Solid {
			fx.addBlockCrumbs(brokenSolidCrumbs, e.At, e.Material)
		} else {
			fx.addBlockCrumbs(brokenPlantCrumbs, e.At, e.Material)
		}
	case sim.BlockPlaced:
		fx.addBlockCrumbs(placingCrumbs, e.At, e.Material)
	case sim.Splashed:
		splash := burst{count: 40, spread: 0.5, speed: min(e.Strength*0.4, 5), size: 0.07}
		fx.addBlockCrumbs(splash, e.At, e.Material)
	case sim.Landed:
		if e.Strength > movement.JumpSpeed*1.2 {
			fx.addBlockCrumbs(landingCrumbs, above(e.At, 0.3), e.Material)
		}
	case sim.TrapTriggered:
		fx.addBlockCrumbs(trapCrumbs, above(e.At, 0.25), e.Material)
	case sim.Chewed:
		fx.addCrumbs(foodCrumbs, beforeFace(body, 0.7, 0.25), fx.art.MainColor(e.Stack))
	case sim.ItemBroke:
		fx.addCrumbs(brokenItemCrumbs, beforeFace(body, 0.7, 0.25), fx.art.MainColor(e.Stack))
	case sim.Blocked:
		fx.addWisps(guardSparks, beforeFace(body, 0.8, 0), sparkStyle)
	case sim.Parried:
		fx.addWisps(parrySparks, beforeFace(body, 0.8, 0), sparkStyle)
	case sim.Rewarded, sim.StationUpgraded:
		fx.addWisps(treasureGlitter, above(e.At, 0.4), glitterStyle)
	case sim.InvasionBegan:
		fx.addWisps(idolBlaze, e.At, idolFireStyle)
	}
}

func (fx *effects) reactToFlow(e live.Event) {
	middle := physics.CentreOf(e.At)
	switch e.Kind {
	case live.Hardened:
		fx.addWisps(quenchSteam, above(middle, 0.6), steamStyle)
	case live.Landed, live.Swept:
		fx.addBlockCrumbs(flowCrumbs, middle, e.Material)
	}
}

// emitFromIdol keeps the fire of an invaded idol burning for one tick.
func (fx *effects) emitFromIdol(r *client.Replica) {
	const ticksBetweenFlickers = 3
	if r.Clock.Ticks%ticksBetweenFlickers == 0 && r.Besieged() {
		idol := physics.CentreOf(r.Creatures.Invasion.Idol)
		fx.addWisps(idolFlicker, above(idol, 0.6), idolFireStyle)
	}
}

// emitFromSurroundings keeps fires, stations, seals and traps going for one tick.
func (fx *effects) emitFromSurroundings(r *client.Replica) {
	// Puffs come often enough to make a plume when the wind draws them out.
	const ticksBetweenEmbers, ticksBetweenPuffs = 9, 10
	// Each source is this far out of step with the one before.
	const staggerTicks = 7
	for i, at := range r.Player.Near.AmbientSources {
		role := r.Terrain.RoleAt(at)
		tick := r.Clock.Ticks + int64(staggerTicks*i)
		if role == content.Campfire && tick%ticksBetweenEmbers == 0 {
			fx.addWisps(campfireEmbers, physics.CentreOf(at), emberStyle)
		}
		smokes := role == content.Campfire || role == content.Station
		if smokes && tick%ticksBetweenPuffs == 0 {
			fx.addWisps(chimneySmoke, above(physics.CentreOf(at), 0.6), smokeStyle)
		}
	}
	for _, at := range r.Player.Near.SealedHoards {
		fx.emitFromSeal(physics.CentreOf(at), r.Clock.Ticks)
	}
	for _, fuse := range r.Fuses {
		if fuse.Flaming() {
			fx.addWisps(trapFlames, above(physics.CentreOf(fuse.At), 0.7), flameStyle)
		}
	}
}

// emitFromSeal adds a tick's embers to the ring of fire that turns about a sealed hoard.
func (fx *effects) emitFromSeal(middle mgl64.Vec3, tick int64) {
	const radiusMetres, radiansPerTick = 0.8, 0.11
	sin, cos := math.Sincos(radiansPerTick * float64(tick))
	outwards := mgl64.Vec3{radiusMetres * cos, 0, radiusMetres * sin}
	fx.addWisps(sealEmbers, middle.Add(outwards), sealEmberStyle)
	fx.addWisps(sealEmbers, middle.Sub(outwards), sealEmberStyle)
}

// emitFromPlayer adds a tick's flames while they burn, and their bubbles while they are well under water.
func (fx *effects) emitFromPlayer(r *client.Replica) {
	const ticksBetweenFlames, ticksBetweenBreaths = 3, 80
	const overheadMetres = 2.4
	body, vitals := &r.Player.Body, &r.Player.Vitals
	if vitals.BurningTicks > 0 && r.Clock.Ticks%ticksBetweenFlames == 0 {
		fx.addWisps(burningFlames, beforeFace(body, 0.7, 0.9), flameStyle)
	}
	breathesOut := vitals.Breath < 1 && r.Clock.Ticks%ticksBetweenBreaths == 0
	if breathesOut && r.Terrain.LiquidAt(body.Above(overheadMetres)) != world.Air {
		fx.addWisps(breathBubbles, beforeFace(body, 0.6, 0.3), bubbleStyle)
	}
}

// emitFromBurning adds a tick's flames to a body that is seen from outside.
func (fx *effects) emitFromBurning(body *movement.Body) {
	const lowestMetres, highestMetres = 0.3, 1.4
	fx.addWisps(bodyFlames, body.Above(fx.dice.Between(lowestMetres, highestMetres)), flameStyle)
}
