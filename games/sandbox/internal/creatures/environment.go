package creatures

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/weather"
)

const (
	dt = games.TickSeconds
	// gravity is in metres a second squared.
	gravity     = 28
	hoursPerDay = 24
)

// environment is what the parts of a Population share: the world, the creatures, and the tick that is under way.
type environment struct {
	missilesLaunched uint64

	content *content.Content
	blocks  *live.World
	sky     *weather.Sky
	// solids is the blocks as solidsOnly. It is kept so that no ray allocates.
	solids physics.Blocks
	awake  *live.Awake
	seed   int64
	// start is the ground where the world begins, and the middle of the safe zone.
	start mgl64.Vec3

	// These point into the Population.
	crowd *Crowd
	state *State

	index      *crowdIndex
	walkMap    *walkMap
	pathfinder *pathfinder

	now TickInput
	// These are of the tick that is under way, or between ticks of the next.
	events    []Event
	diceTaken int64
}

func newEnvironment(config Config, crowd *Crowd, state *State) *environment {
	start := config.Origin
	start.Y = config.Blocks.Terrain().Ground(start.X, start.Z)
	walkMap := newWalkMap(config.Content, config.Blocks, &state.Invasion)
	sky := config.Sky
	if sky == nil {
		sky = weather.New(config.Seed, config.Blocks.Terrain().Unedited(), weather.Clear)
	}
	return &environment{
		content:    config.Content,
		blocks:     config.Blocks,
		sky:        sky,
		solids:     solidsOnly{config.Blocks},
		awake:      config.Awake,
		seed:       config.Seed,
		start:      physics.FloorOf(start),
		crowd:      crowd,
		state:      state,
		index:      &crowdIndex{crowd: crowd},
		walkMap:    walkMap,
		pathfinder: newPathfinder(walkMap, config.Awake),
	}
}

func (env *environment) emit(e Event) { env.events = append(env.events, e) }

// newDice returns the next run of chance of this tick. Replays depend on the order of the calls.
func (env *environment) newDice() dice.Dice {
	env.diceTaken++
	return dice.New(env.seed, env.now.Ticks, -env.diceTaken)
}

func (env *environment) hourOfDay() float64 { return math.Mod(env.now.Hours, hoursPerDay) }

// weatherAt returns the present weather in the open at a place.
func (env *environment) weatherAt(place mgl64.Vec3) weather.Conditions {
	return env.sky.At(place, env.now.Hours*weather.SecondsPerHour)
}

// isAwake reports whether creatures are awake in a chunk.
func (env *environment) isAwake(chunk world.Key) bool { return env.awake.Has(chunk, live.BodiesAwake) }

// safeZoneMetres is how far from where a world begins nothing deadly is placed, or goes of its own accord.
const safeZoneMetres = 120

// allows reports whether a species may be placed at a point, or go there of its own accord.
func (env *environment) allows(species *content.Species, at mgl64.Vec3) bool {
	return !species.Deadly() || at.Sub(env.start).Len() >= safeZoneMetres
}

// isClear reports whether no solid block lies between two points.
func (env *environment) isClear(from, to mgl64.Vec3) bool {
	_, blocked := firstBlock(env.solids, from, to)
	return !blocked
}

func ticksIn(seconds float64) int { return int(seconds*games.TickRate + 0.5) }
