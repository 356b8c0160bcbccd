package sim

import (
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
	"voxelcade/world"
)

// Arrival overrules where a player is when they join. The zero value leaves them where they were, or at the world's origin.
type Arrival struct {
	// At is x, y and z; or x and z, to stand on the ground there; or nothing.
	At []float64
	// Look is yaw and pitch in degrees, or nothing.
	Look []float64
}

// Join brings a player into the world, as they left it or as a newcomer. It is called between ticks.
func (w *World) Join(id PlayerID, arrival Arrival) (*Player, error) {
	if id == Nobody {
		return nil, errors.New("a player needs an ID")
	}
	if w.Player(id) != nil {
		return nil, errors.New("that player is in the world already")
	}
	p := &Player{PlayerState: PlayerState{ID: id, Creative: w.Creative}, world: w}
	p.Map = ExploredMap{player: p}
	found, err := p.load()
	if err != nil {
		return nil, err
	}
	if !found {
		p.begin(arrival)
	} else if !w.terrain.Fits(p.Body.Feet) {
		// Somebody has built where they stood.
		p.Teleport(w.roomAbove(p.Body.Feet))
	}
	p.arrive(arrival)
	p.modifiers = p.Inventory.Modifiers()
	p.anchor = w.awake.Add(p.Body.Feet)
	p.expectGreeting()
	w.Players = append(w.Players, p)

	w.Drops.followAwake()
	// Waking takes time, which is spread over ticks when there are others whom it would hold up.
	if len(w.Players) == 1 {
		w.Creatures.WakeAll(w.creatureTickInput())
	}
	inTheAir := len(arrival.At) == 3
	if w.unvisited && !inTheAir {
		w.Creatures.PlaceFirstHerds(p.asSensed())
	}
	w.unvisited = false

	// They may have been saved with a stack on the cursor.
	p.closeScreen()
	p.surveySurroundings()
	p.explore()
	return p, nil
}

// Leave takes a player out of the world, which remembers them. It is called between ticks.
func (w *World) Leave(p *Player) {
	// Nobody escapes a blow by leaving before they have seen it land.
	p.takeBlowsUpTo(w.Clock.Ticks)
	// Nor is leaving a way out for one who is downed.
	p.dieIfDowned()
	p.announceLeaving()
	p.closeScreen()
	p.save()
	w.awake.Remove(p.anchor)
	w.Players = slices.DeleteFunc(w.Players, func(other *Player) bool { return other == p })
}

// begin makes a newcomer.
func (p *Player) begin(arrival Arrival) {
	w := p.world
	p.Vitals = freshVitals()
	if p.Creative {
		for slot, item := range w.Content.Basics.CreativeHotbar {
			p.Inventory[slot] = w.Content.One(item)
		}
	}
	if len(arrival.At) > 0 {
		p.Teleport(w.standingPlace(arrival.At))
	} else {
		p.Teleport(w.freeSpawnPoint())
	}

	// The land says in which of twelve directions the view is best, counted from the east.
	at := physics.BlockAt(p.Body.Feet)
	twelfthsFromNorth := w.Blocks.Terrain().Outlook(at.X, at.Z) + 3
	p.Body.Yaw = math.Remainder(float64(twelfthsFromNorth)*math.Pi/6, 2*math.Pi)
}

func (p *Player) arrive(arrival Arrival) {
	if len(arrival.At) > 0 {
		p.Teleport(p.world.standingPlace(arrival.At))
	}
	if len(arrival.Look) == 2 {
		yaw := arrival.Look[0] * math.Pi / 180
		pitch := arrival.Look[1] * math.Pi / 180
		p.Body.Yaw, p.Body.Pitch = movement.Turned(yaw, pitch, movement.Turn{})
	}
}

// Teleport sets the player down somewhere, at rest. In creative, one who is left in the air flies.
func (p *Player) Teleport(feet mgl64.Vec3) {
	grounded := movement.BoxAt(feet).Sweep(p.world.Blocks, 1, -0.1) == 0
	p.Body = movement.Body{Feet: feet, Yaw: p.Body.Yaw, Pitch: p.Body.Pitch, Grounded: grounded}
	if p.Creative && !grounded {
		p.Body.Gait = movement.Flying
	}
}

// chooseOrigin returns where a new world begins: at a given place, or else where the land says.
func (w *World) chooseOrigin(at []float64) world.Pos {
	if len(at) == 0 {
		return w.Blocks.Start()
	}
	return physics.BlockAt(w.standingPlace(at))
}

// spawnPoint returns a place to stand on the ground where the world began.
func (w *World) spawnPoint() mgl64.Vec3 {
	return w.roomAbove(physics.FloorOf(w.Blocks.StandingPlace(w.Origin.X, w.Origin.Z)))
}

// standingPlace returns the feet that an Arrival.At stands for.
func (w *World) standingPlace(at []float64) mgl64.Vec3 {
	if len(at) == 3 {
		return mgl64.Vec3(at)
	}
	feet := mgl64.Vec3{at[0], 0, at[1]}
	column := physics.BlockAt(feet)
	feet[1] = float64(w.Blocks.StandingPlace(column.X, column.Z).Y)
	return w.roomAbove(feet)
}

// roomAbove returns the lowest place at or above some feet where a player fits.
func (w *World) roomAbove(feet mgl64.Vec3) mgl64.Vec3 {
	for !w.terrain.Fits(feet) {
		feet[1]++
	}
	return feet
}
