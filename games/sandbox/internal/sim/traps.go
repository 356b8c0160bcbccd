package sim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	// A floor gives way crumbleDelayTicks after a step. The collapse then spreads a block every
	// crumbleSpreadTicks, for up to crumbleReach blocks.
	crumbleDelayTicks  = 24
	crumbleSpreadTicks = 4
	crumbleReach       = 24

	// A fire trap goes off flameDelayTicks after a step, burns for flameTicks, and then rests for flameRestTicks.
	flameDelayTicks = 30
	flameTicks      = 70
	flameRestTicks  = 50
	flameDamage     = 9
	// The flames reach this many metres to each side and upwards.
	flameRadius, flameHeight = 0.7, 2.6
)

// Fuse is a trap that has been set off. Its keys must stay.
type Fuse struct {
	At world.Pos `json:"at"`
	// Ticks counts down to when it goes off. That of a fire trap then counts on below 0.
	Ticks int `json:"ticks"`
	// Reach is how much further a collapse spreads.
	Reach int `json:"reach"`
}

// Flaming reports whether it is a fire trap at work.
func (f Fuse) Flaming() bool { return f.Ticks < 0 && f.Ticks > -flameTicks }

// Traps is the crumbling floors and the fire traps that have been set off.
type Traps struct {
	Fuses []Fuse
	world *World
}

// trigger sets off a trap that has been stepped on, unless it is set off already.
func (t *Traps) trigger(fuse Fuse, by PlayerID) {
	if t.light(fuse) {
		t.world.emit(Event{Kind: TrapTriggered, Player: by, At: physics.FloorOf(fuse.At.Raised(1)), Material: t.world.Blocks.At(fuse.At)})
	}
}

// light starts a fuse, and reports whether its block had none.
func (t *Traps) light(fuse Fuse) bool {
	if slices.ContainsFunc(t.Fuses, func(lit Fuse) bool { return lit.At == fuse.At }) {
		return false
	}
	t.Fuses = append(t.Fuses, fuse)
	return true
}

func (t *Traps) tick() {
	// The fuses that these light are past the end of the range, and so wait for the next tick.
	for i := range t.Fuses {
		t.Fuses[i].Ticks--
		fuse := t.Fuses[i]
		switch role := t.world.terrain.RoleAt(fuse.At); {
		case role == content.Crumbling && fuse.Ticks <= 0:
			t.crumble(fuse)
		case role == content.FireTrap && fuse.Ticks == 0:
			t.world.emit(Event{Kind: TrapFired, At: physics.FloorOf(fuse.At.Raised(1))})
		case fuse.Flaming():
			t.burnAbove(fuse.At)
		}
	}
	t.Fuses = slices.DeleteFunc(t.Fuses, t.spent)
}

func (t *Traps) spent(fuse Fuse) bool {
	role := t.world.terrain.RoleAt(fuse.At)
	gone := role != content.Crumbling && role != content.FireTrap
	return gone || fuse.Ticks < -flameTicks-flameRestTicks
}

// crumble breaks a block, and soon those like it that it touches.
func (t *Traps) crumble(fuse Fuse) {
	t.world.breakBlock(fuse.At, content.BareHand(), Nobody)
	if fuse.Reach <= 0 {
		return
	}
	for face := range world.Faces {
		if next := fuse.At.Add(face.Normal()); t.world.terrain.RoleAt(next) == content.Crumbling {
			t.light(Fuse{At: next, Ticks: crumbleSpreadTicks, Reach: fuse.Reach - 1})
		}
	}
}

// burnAbove is one tick of a fire trap's flames.
func (t *Traps) burnAbove(trap world.Pos) {
	flames := physics.Box{Min: mgl64.Vec3{-flameRadius, 0, -flameRadius}, Max: mgl64.Vec3{flameRadius, flameHeight, flameRadius}}
	flames = flames.Moved(physics.FloorOf(trap.Raised(1)))
	t.world.Creatures.Scorch(flames, flameDamage)
	for _, p := range t.world.Players {
		if flames.Overlaps(p.Body.Box()) {
			p.setAlight(flameDamage, fate("fate.fire-trap"))
		}
	}
}
