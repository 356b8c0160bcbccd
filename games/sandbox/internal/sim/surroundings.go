package sim

import (
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/fishing"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	// surveyTicks is the time between one look at a player's surroundings and the next.
	surveyTicks = 20
	// A survey covers this many blocks to each side, below and above.
	surveySide  = 10
	surveyBelow = 5
	surveyAbove = 6
	// stationReach is how many metres from the waist a station or a fire can be used.
	stationReach = 6.5
	maxSources   = 16
)

// Surroundings is what lies near a player, as of the last few ticks.
type Surroundings struct {
	// Age is that of the best Station in reach, or 0.
	Age     int
	Station world.Pos
	// Fire says that a campfire or a forge is in reach.
	Fire bool

	// AmbientSources are the campfires, forges and wind stones, which give off smoke and sound.
	AmbientSources []world.Pos
	// SealedHoards are those whose guardian lives.
	SealedHoards []world.Pos
	// Tolls are those of the stretches of open water from which fish have been taken.
	Tolls []fishing.Toll

	// Water, Lava and Leaves count blocks.
	Water, Lava, Leaves int
	// GroundHeight is that of the generated land.
	GroundHeight float64
}

func (p *Player) surveySurroundings() {
	w := p.world
	if w.isForecast {
		return
	}
	middle := physics.BlockAt(p.Body.Feet)
	p.Near = Surroundings{
		AmbientSources: p.Near.AmbientSources[:0],
		SealedHoards:   p.Near.SealedHoards[:0],
		Tolls:          w.tollsAbout(middle, p.Near.Tolls[:0]),
		GroundHeight:   float64(w.Blocks.Terrain().Ground(middle.X, middle.Z)),
	}
	lo := middle.Add(world.Pos{X: -surveySide, Y: -surveyBelow, Z: -surveySide})
	hi := middle.Add(world.Pos{X: surveySide, Y: surveyAbove, Z: surveySide})
	for at := range world.Between(lo, hi) {
		m := w.terrain.LiquidIn(at)
		switch rules := w.Content.Rules(m); {
		case m == w.Content.Basics.Water:
			p.Near.Water++
		case m == w.Content.Basics.Lava:
			p.Near.Lava++
		case rules.Role == content.Foliage:
			p.Near.Leaves++
		case rules.Role == content.Hoard && w.sealed(at):
			p.Near.SealedHoards = append(p.Near.SealedHoards, at)
		case rules.Role == content.Station, rules.Role == content.Campfire, rules.Role == content.Updraft:
			p.noteFixture(at, rules)
		}
	}
}

// noteFixture adds a station, a campfire or a wind stone to the player's surroundings.
func (p *Player) noteFixture(at world.Pos, rules *content.BlockRules) {
	near := &p.Near
	// Every station after the workbench is a forge.
	isWorkbench := rules.StationAge == 1
	isForge := rules.StationAge > 1
	if !isWorkbench && len(near.AmbientSources) < maxSources {
		near.AmbientSources = append(near.AmbientSources, at)
	}
	if physics.CentreOf(at).Sub(p.Body.Above(movement.WaistHeight)).Len() >= stationReach {
		return
	}
	if rules.StationAge > near.Age {
		near.Age = rules.StationAge
		near.Station = at
	}
	if isForge || rules.Role == content.Campfire {
		near.Fire = true
	}
}
