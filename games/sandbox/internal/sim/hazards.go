package sim

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

// In ticks.
const (
	hazardTicks              = games.TickRate / 3 // between one wound and the next from the same thing
	burnTicks                = 3 * games.TickRate
	crumbleTicks, spreadTick = 24, 4
	flameDelay, flameTicks   = 30, 70
	flameRest                = 50
)

const crumbleReach = 24 // blocks that a collapse spreads from where it began

// Fuse is a trap that has been set off.
type Fuse struct {
	At    world.Pos `json:"at"`
	Ticks int       `json:"ticks"` // until it goes off; a fire trap then counts on below 0
	Reach int       `json:"reach"` // how much further a collapse spreads
}

// Flaming reports whether it is a fire trap at work.
func (f Fuse) Flaming() bool { return f.Ticks < 0 && f.Ticks > -flameTicks }

func (g *Game) burn(points float64, fate string) {
	if g.Vitals.Burning == 0 || g.Ticks%hazardTicks == 0 {
		g.Hurt(Wound{Points: points, Harm: content.Fire, Fate: fate})
	}
	if !g.Creative && !g.Vitals.Dead() {
		g.Vitals.Burning = burnTicks
	}
}

// meetHazards deals with what the player is in or on.
func (g *Game) meetHazards() {
	p, v := &g.Player, &g.Vitals
	if v.Dead() {
		return
	}
	var lava, water, fire, spikes bool
	g.touching(p.Box(), func(at world.Pos) {
		m := g.World.At(at)
		role := content.Of(m).Role
		inside := physics.BoxOf(at, world.Cross).Overlaps(p.Box())
		lava = lava || m == g.nature.Lava
		water = water || m == g.nature.Water
		fire = fire || inside && role == content.Campfire
		spikes = spikes || inside && role == content.Spikes
	})
	due := g.Ticks%hazardTicks == 0
	switch {
	case lava:
		g.burn(11, "You sank in lava.")
	case water:
		v.Burning = 0
	case fire && due && p.Gait != Gliding:
		g.Hurt(Wound{Points: 2, Harm: content.Fire, Fate: "You stood in a campfire."})
	case v.Burning > 0 && due:
		g.Hurt(Wound{Points: 1.5, Harm: content.Fire, Fate: "You burned."})
	}
	v.Burning = max(v.Burning-1, 0)
	if spikes {
		g.meetSpikes(due)
	}
	if p.Grounded {
		g.tread(due)
	}
}

// meetSpikes wounds one who walks in them, and more so one who lands on them. Crouching gets through.
func (g *Game) meetSpikes(due bool) {
	p, points := &g.Player, 0.0
	if due && !p.Crouching && math.Hypot(p.Velocity[0], p.Velocity[2]) > 0.5 {
		points = 7
	}
	for _, e := range g.pending {
		if e.Kind == Landed {
			points += 1.8 * e.Strength
		}
	}
	g.Hurt(Wound{Points: points, Harm: content.Sharp, Fate: "You ran on to spikes."})
}

// tread sets off what lies underfoot. A crouching step sets off nothing.
func (g *Game) tread(due bool) {
	soles := g.Player.Box().Moved(mgl64.Vec3{0, -0.1, 0})
	soles.Max[1] = soles.Min[1] + 0.05
	var hot bool
	g.touching(soles, func(at world.Pos) {
		switch role := g.role(at); {
		case g.Player.Crouching:
		case role == content.Hot:
			hot = true
		case role == content.Crumbling:
			g.spring(Fuse{at, crumbleTicks, crumbleReach})
		case role == content.FireTrap:
			g.spring(Fuse{At: at, Ticks: flameDelay})
		}
	})
	if hot && due {
		g.Hurt(Wound{Points: 2, Harm: content.Fire, Fate: "You stood on magma."})
	}
}

// spring sets off a trap that has been stepped on.
func (g *Game) spring(f Fuse) {
	if g.light(f) {
		g.emit(Event{Kind: Triggered, At: floorOf(f.At.Add(up)), Material: g.World.At(f.At)})
	}
}

// light starts a fuse, unless its block has one.
func (g *Game) light(f Fuse) bool {
	if slices.ContainsFunc(g.Fuses, func(lit Fuse) bool { return lit.At == f.At }) {
		return false
	}
	g.Fuses = append(g.Fuses, f)
	return true
}

func (g *Game) burnFuses() {
	for i := range g.Fuses { // those that these light wait for the next tick
		g.Fuses[i].Ticks--
		switch f := g.Fuses[i]; {
		case g.role(f.At) == content.Crumbling && f.Ticks <= 0:
			g.crumble(f)
		case g.role(f.At) == content.FireTrap && f.Ticks == 0:
			g.emit(Event{Kind: Flamed, At: floorOf(f.At.Add(up))})
		case f.Flaming():
			const points = 9
			jet := physics.Box{Min: mgl64.Vec3{-0.7, 0, -0.7}, Max: mgl64.Vec3{0.7, 2.6, 0.7}}.Moved(floorOf(f.At.Add(up)))
			g.Fauna.Scorch(jet, points)
			if jet.Overlaps(g.Player.Box()) {
				g.burn(points, "You set off a fire trap.")
			}
		}
	}
	g.Fuses = slices.DeleteFunc(g.Fuses, func(f Fuse) bool {
		role := g.role(f.At)
		return role != content.Crumbling && role != content.FireTrap || f.Ticks < -flameTicks-flameRest
	})
}

// crumble breaks a block, and soon those like it that it touches.
func (g *Game) crumble(f Fuse) {
	g.remove(f.At, content.Hand)
	for face := range world.Faces {
		if next := f.At.Add(face.Normal()); f.Reach > 0 && g.role(next) == content.Crumbling {
			g.light(Fuse{next, spreadTick, f.Reach - 1})
		}
	}
}
