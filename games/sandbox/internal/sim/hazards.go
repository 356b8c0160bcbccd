package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	// hazardTicks is the time between one wound and the next from the same thing.
	hazardTicks = games.TickRate / 3
	// burnTicks is how long a player stays alight.
	burnTicks = 3 * games.TickRate
)

// These are the points of one wound from each hazard.
const (
	lavaDamage     = 11
	campfireDamage = 2
	burningDamage  = 1.5
	magmaDamage    = 2
	spikeDamage    = 7
	// Landing on spikes does spikeDamagePerSpeed for each metre a second.
	spikeDamagePerSpeed = 1.8
)

// hazards is what a body is in.
type hazards struct{ lava, water, campfire, spikes bool }

func (w *World) hazardsIn(body physics.Box) (found hazards) {
	for at := range body.Touched() {
		switch w.terrain.LiquidIn(at) {
		case w.Content.Basics.Lava:
			found.lava = true
		case w.Content.Basics.Water:
			found.water = true
		}
		// Flames and spikes do not fill their voxel.
		if !physics.BoxOf(at, world.Cross).Overlaps(body) {
			continue
		}
		switch w.terrain.RoleAt(at) {
		case content.Campfire:
			found.campfire = true
		case content.Spikes:
			found.spikes = true
		}
	}
	return found
}

// meetHazards deals with what the player is in or on.
func (p *Player) meetHazards() {
	if p.Vitals.Dead() {
		return
	}
	in := p.world.hazardsIn(p.Body.Box())
	woundsDue := p.world.Clock.every(hazardTicks)
	switch {
	case in.lava:
		p.setAlight(lavaDamage, fate("fate.lava"))
	case in.water:
		p.Vitals.BurningTicks = 0
	case in.campfire && woundsDue && p.Body.Gait != movement.Gliding:
		p.Hurt(Wound{Points: campfireDamage, Kind: content.Fire, Fate: fate("fate.campfire")})
	case p.Vitals.BurningTicks > 0 && woundsDue:
		p.Hurt(Wound{Points: burningDamage, Kind: content.Fire, Fate: fate("fate.burned")})
	}
	p.Vitals.BurningTicks = max(p.Vitals.BurningTicks-1, 0)
	if in.spikes {
		p.meetSpikes(woundsDue)
	}
	// A crouching step sets off nothing.
	if p.Body.Grounded && !p.Body.Crouching {
		p.tread(woundsDue)
	}
}

// setAlight wounds the player at once, and then as often as any hazard for as long as it is called.
func (p *Player) setAlight(points float64, cause Fate) {
	if p.Vitals.BurningTicks == 0 || p.world.Clock.every(hazardTicks) {
		p.Hurt(Wound{Points: points, Kind: content.Fire, Fate: cause})
	}
	if !p.Creative && !p.Vitals.Dead() {
		p.Vitals.BurningTicks = burnTicks
	}
}

// meetSpikes wounds one who walks in them, and more so one who lands on them. Crouching gets through.
func (p *Player) meetSpikes(woundsDue bool) {
	points := spikeDamagePerSpeed * p.landingSpeed
	if woundsDue && !p.Body.Crouching && p.Body.HorizontalSpeed() > stillSpeed {
		points += spikeDamage
	}
	p.Hurt(Wound{Points: points, Kind: content.Sharp, Fate: fate("fate.spikes")})
}

// tread sets off what lies underfoot.
func (p *Player) tread(woundsDue bool) {
	soles := p.Body.Box().Moved(mgl64.Vec3{0, -0.1, 0})
	soles.Max[1] = soles.Min[1] + 0.05
	hot := false
	for at := range soles.Touched() {
		switch role := p.world.terrain.RoleAt(at); {
		case role == content.Hot:
			hot = true
		case role == content.Crumbling && !p.Visitor:
			p.world.Traps.trigger(Fuse{At: at, Ticks: crumbleDelayTicks, Reach: crumbleReach}, p.ID)
		case role == content.FireTrap && !p.Visitor:
			p.world.Traps.trigger(Fuse{At: at, Ticks: flameDelayTicks}, p.ID)
		}
	}
	if hot && woundsDue {
		p.Hurt(Wound{Points: magmaDamage, Kind: content.Fire, Fate: fate("fate.magma")})
	}
}
