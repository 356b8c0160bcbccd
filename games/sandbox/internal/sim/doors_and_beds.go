package sim

import (
	"slices"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

// planDoor stands a door on the builder's side of its voxel. One to the left of another hangs the other way, so they make a pair.
func (w *World) planDoor(at world.Pos, halves [2]world.Material, facing direction) []placement {
	state := world.Against(facing.turned(2).face())
	if w.terrain.RoleAt(at.Add(facing.turned(1).step())) == content.Door {
		state |= doorHingedLeft
	}
	return []placement{
		{at: at, material: halves[0], state: state},
		{at: at.Raised(1), material: halves[1], state: state},
	}
}

// planBed lays a bed with its head away from the builder. Each half points to the other.
func planBed(at world.Pos, halves [2]world.Material, facing direction) []placement {
	return []placement{
		{at: at, material: halves[0], state: world.State(facing) << bedDirectionShift},
		{at: at.Add(facing.step()), material: halves[1], state: world.State(facing.turned(2)) << bedDirectionShift},
	}
}

// otherHalf returns where the rest of a door or a bed belongs, and whether it is there.
func (w *World) otherHalf(at world.Pos) (other world.Pos, whole bool) {
	material := w.Blocks.At(at)
	rules := w.Content.Rules(material)
	wanted := rules.Halves[0]
	other = at.Raised(-1)
	if material == rules.Halves[0] {
		wanted = rules.Halves[1]
		other = at.Raised(1)
	}
	if rules.Role == content.Bed {
		other = at.Add(direction(w.Blocks.State(at) >> bedDirectionShift).step())
	}
	return other, w.Blocks.At(other) == wanted
}

// turnDoor turns both halves of a door a quarter about the hinge.
func (w *World) turnDoor(at world.Pos) {
	state := swungDoor(w.Blocks.State(at))
	if other, whole := w.otherHalf(at); whole {
		w.Blocks.Set(other, w.Blocks.At(other), state)
	}
	w.Blocks.Set(at, w.Blocks.At(at), state)
}

func (w *World) isOpenDoor(at world.Pos) bool {
	return w.terrain.RoleAt(at) == content.Door && w.Blocks.State(at)&doorOpen != 0
}

// swingDoor opens or shuts a door.
func (p *Player) swingDoor(at world.Pos) {
	w := p.world
	w.turnDoor(at)
	p.noteSwung(at)
	p.startSwing(content.BareHand())

	kind := Shut
	if w.isOpenDoor(at) {
		kind = Opened
	}
	p.emit(Event{Kind: kind, At: physics.CentreOf(at)})
}

// swungDoor returns the state of a door after it has been opened or shut.
func swungDoor(state world.State) world.State {
	const clockwise, anticlockwise = 1, 3
	wasOpen := state&doorOpen != 0
	hingedLeft := state&doorHingedLeft != 0
	turn := direction(anticlockwise)
	if wasOpen != hingedLeft {
		turn = clockwise
	}
	wall := direction(slices.Index(directionFaces[:], state.Wall()))
	flags := (state ^ doorOpen) & (doorOpen | doorHingedLeft)
	return world.Against(wall.turned(turn).face()) | flags
}
