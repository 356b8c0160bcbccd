package wildlife

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/fishing"
	"voxelcade/games/sandbox/internal/rigging"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/noise"
	"voxelcade/world/terrain"
	"voxelcade/world/weather"
)

const dt = games.TickSeconds

// Surroundings is what small life knows of the game in one tick.
type Surroundings struct {
	// Eye is the player's.
	Eye     mgl64.Vec3
	Hour    float64
	Weather weather.Conditions
	People  []Person
	// Floats are those that lie on the water, and Tolls say how far the stretches about the eye have been fished.
	Floats []mgl64.Vec3
	Tolls  []fishing.Toll
}

// Person is somebody to keep away from.
type Person struct {
	// Waist is where they are, and Commotion is 1 at a walk.
	Waist     mgl64.Vec3
	Commotion float64
	InWater   bool
}

// Call is a sound that a bird has made.
type Call struct {
	Kind *Kind
	At   mgl64.Vec3
	// IsAlarm says that its flock has been put to flight. Otherwise it sings.
	IsAlarm bool
}

// spread says how the groups of a habit lie over the land, which is cut into cells with at most one in each.
type spread struct {
	cellMetres int64
	chance     float64
	// An animal has shrunk away at sightMetres from the eye, and seldom strays further than roamMetres from its group's home.
	sightMetres, roamMetres float64
}

var spreads = [habits]spread{
	flocking:   {cellMetres: 32, chance: 0.5, sightMetres: 68, roamMetres: 22},
	soaring:    {cellMetres: 128, chance: 0.4, sightMetres: 130, roamMetres: 30},
	shoaling:   {cellMetres: 16, chance: 0.85, sightMetres: 28, roamMetres: 7},
	fluttering: {cellMetres: 16, chance: 0.8, sightMetres: 28, roamMetres: 7},
	glowing:    {cellMetres: 12, chance: 0.75, sightMetres: 28, roamMetres: 7},
}

// wakeMetres returns how far from the eye a group comes to life, where none of it can be seen yet.
func (s *spread) wakeMetres() float64 { return s.sightMetres + s.roamMetres }

// cell is one of a habit's, counted in cells.
type cell struct {
	habit Habit
	x, z  int64
}

// Life is the birds, fish and insects about one player.
type Life struct {
	// Calls are those of the last tick.
	Calls []Call

	content    *content.Content
	kinds      []*Kind
	seed       int64
	blocks     *live.Replica
	land       terrain.Generator
	air, water physics.Blocks

	now      Surroundings
	isStormy bool
	// groups has one for each cell in reach that may have life, and laidOut says which cells those are.
	groups  []*group
	laidOut map[cell]bool
	// laidOutFrom is where the eye was when cells were last looked for.
	laidOutFrom *mgl64.Vec3

	batches rigging.Batches
}

// New returns the life of a world, none of which is awake yet.
func New(c *content.Content, kinds []*Kind, seed int64, blocks *live.Replica) *Life {
	return &Life{
		content: c,
		kinds:   kinds,
		seed:    seed,
		blocks:  blocks,
		land:    blocks.Terrain().Unedited(),
		air:     airspace{blocks},
		water:   waterway{blocks, c},
		laidOut: map[cell]bool{},
	}
}

// Tick moves it on. Only one group wakes in a tick, since that may have land to generate.
func (l *Life) Tick(now *Surroundings) {
	l.follow(now)
	l.Calls = l.Calls[:0]
	if i := slices.IndexFunc(l.groups, l.shouldWake); i >= 0 {
		l.wake(l.groups[i])
	}
	for _, g := range l.groups {
		if l.isNear(g) {
			l.tickGroup(g)
		}
	}
}

// Settle wakes at once all that should be awake, as if it had been so for a while. It is for a still picture.
func (l *Life) Settle(now *Surroundings) {
	const ticks = 2 * games.TickRate
	l.follow(now)
	for _, g := range l.groups {
		if !l.shouldWake(g) {
			continue
		}
		l.wake(g)
		for range ticks {
			l.tickGroup(g)
		}
	}
}

func (l *Life) tickGroup(g *group) {
	if len(g.animals) == 0 {
		return
	}
	for i := range g.animals {
		g.animals[i].before = g.animals[i].now
	}
	g.ticks++
	switch g.kind.Habit {
	case flocking, soaring:
		flock{g, l}.tick()
	case shoaling:
		shoal{g, l}.tick()
	default:
		swarm{g, l}.tick()
	}
}

// follow takes in the surroundings, and lays out the cells anew once the eye has moved some way.
func (l *Life) follow(now *Surroundings) {
	const stepMetres = 3
	l.now = *now
	l.isStormy = creatures.IsStormy(&now.Weather, l.isStormy)
	if l.laidOutFrom != nil && l.laidOutFrom.Sub(now.Eye).Len() < stepMetres {
		return
	}
	l.laidOutFrom = new(now.Eye)
	l.groups = slices.DeleteFunc(l.groups, func(g *group) bool {
		s := &spreads[g.cell.habit]
		isLeftBehind := level(g.home.Sub(now.Eye)).Len() > s.wakeMetres()+3*float64(s.cellMetres) && !l.isNear(g)
		if isLeftBehind {
			delete(l.laidOut, g.cell)
		}
		return isLeftBehind
	})
	for habit := range habits {
		s := &spreads[habit]
		inCells := func(metres float64) int64 { return int64(math.Floor(metres / float64(s.cellMetres))) }
		for z := inCells(now.Eye[2] - s.wakeMetres()); z <= inCells(now.Eye[2]+s.wakeMetres()); z++ {
			for x := inCells(now.Eye[0] - s.wakeMetres()); x <= inCells(now.Eye[0]+s.wakeMetres()); x++ {
				l.layOut(cell{habit, x, z})
			}
		}
	}
}

// saltWildlife tells the runs of chance of small life from others of the same place.
const saltWildlife = 0x6c696665

// layOut gives a cell its group, if chance does. That reads no block.
func (l *Life) layOut(c cell) {
	s := &spreads[c.habit]
	d := dice.New(l.seed, int64(noise.Hash(0, c.x, int64(c.habit), c.z)), saltWildlife)
	if d.Roll() >= s.chance || l.laidOut[c] {
		return
	}
	home := world.Pos{
		X: c.x*s.cellMetres + int64(d.Pick(int(s.cellMetres))),
		Z: c.z*s.cellMetres + int64(d.Pick(int(s.cellMetres))),
	}
	home.Y = terrain.Surface(l.land, home.X, home.Z)
	l.laidOut[c] = true
	l.groups = append(l.groups, &group{cell: c, home: physics.FloorOf(home), dice: d})
}

func (l *Life) shouldWake(g *group) bool {
	if g.isAwake {
		return false
	}
	offset := g.home.Sub(l.now.Eye)
	if g.cell.habit == shoaling && offset[1] > 0 {
		// A diver may be far under the surface, where its home is.
		offset[1] = max(offset[1]-deepestShoalBlocks, 0)
	}
	return offset.Len() < spreads[g.cell.habit].wakeMetres()
}

// isNear reports whether any of a group may be in sight, or soon come into it. One that is not stands still.
func (l *Life) isNear(g *group) bool {
	reach := spreads[g.cell.habit].wakeMetres()
	return slices.ContainsFunc(g.animals, func(a animal) bool { return a.now.at.Sub(l.now.Eye).LenSqr() < reach*reach })
}

// wake finds what lives in a group's cell, and places it. That may be nothing.
func (l *Life) wake(g *group) {
	g.isAwake = true
	switch g.cell.habit {
	case flocking, soaring:
		flock{g, l}.wake()
	case shoaling:
		shoal{g, l}.wake()
	default:
		swarm{g, l}.wake()
	}
}

// chooseKind gives a group, by commonness, one of the kinds of its habit and biome that also suit a test. It reports whether any does.
func (l *Life) chooseKind(g *group, suits func(*Kind) bool) bool {
	home := physics.BlockAt(g.home)
	biome := l.land.Biome(home.X, home.Z)
	total := 0.0
	for _, kind := range l.kinds {
		livesHere := len(kind.Biomes) == 0 || slices.Contains(kind.Biomes, biome)
		if kind.Habit != g.cell.habit || !livesHere || !suits(kind) {
			continue
		}
		total += kind.Commonness
		if g.dice.Roll()*total < kind.Commonness {
			g.kind = kind
		}
	}
	return g.kind != nil
}

// threatTo returns the first person who is too near a point, for an animal that a walker alarms at some metres.
func (l *Life) threatTo(at mgl64.Vec3, metres float64) *Person {
	for i := range l.now.People {
		if person := &l.now.People[i]; person.Waist.Sub(at).Len() < metres*person.Commotion {
			return person
		}
	}
	return nil
}
