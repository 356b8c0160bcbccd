package creatures

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/noise"
	"voxelcade/world/terrain"
)

const (
	herdChance = 0.17 // for each column of chunks
	denChance  = 0.3  // for each chunk underground
	denDepth   = 14   // metres of ground above a monster, at the least
	// HavenRadius is how far from where a world begins nothing deadly is placed, or goes of its own accord, in metres.
	HavenRadius = 120
	lairsBelow  = -400
	lairRadius  = 48 // metres about a boss in which no monster is placed
)

// What a run of chance is for.
const (
	saltHerd = iota + 0x6661756e
	saltDen
	saltGreeting
	saltRaid
)

func (l *Population) diceAt(p world.Pos, salt int64) dice.Dice {
	return dice.New(l.seed, int64(noise.Hash(uint64(l.seed), p.X, p.Y, p.Z)), salt)
}

// natives returns the creatures that the seed gives a chunk, and whether it tried to give it any.
func (l *Population) natives(k world.Key) (kept []SavedCreature, tried bool) {
	corner, land := k.Origin(), l.world.Land()
	d := l.diceAt(world.Pos{X: k.X, Z: k.Z}, saltHerd)
	if at := corner.Add(world.Pos{X: 4 + int64(d.Pick(24)), Z: 4 + int64(d.Pick(24))}); d.Roll() < herdChance {
		at.Y = land.Ground(at.X, at.Z)
		if at.Y >= land.WaterLevel(at.X, at.Z) && at.Key(0) == k {
			kept = l.group(&d, l.choose(&d, land.Biome(at.X, at.Z), at), at)
			tried = true
		}
	}
	if corner.Y < lairsBelow {
		for _, p := range land.Places(corner.X+world.ChunkSize/2, corner.Z+world.ChunkSize/2, lairRadius) {
			if p.Kind != terrain.Lair || max(p.At.Y-corner.Y, corner.Y-p.At.Y) > lairRadius {
				continue
			}
			if p.At.Key(0) != k {
				return nil, false
			}
			d = l.diceAt(p.At, saltDen)
			return []SavedCreature{l.born(&d, l.content.Basics.Warden, p.At)}, true
		}
	}
	d = l.diceAt(corner, saltDen)
	if d.Roll() < denChance && corner.Y+denDepth < land.Ground(corner.X, corner.Z) {
		kept = append(kept, l.den(&d, corner)...)
		tried = true
	}
	return slices.DeleteFunc(kept, func(one SavedCreature) bool { return chunkOf(one.Feet) != k }), tried
}

// den looks for the floor of a cave in a chunk, and returns the monsters that live on it.
func (l *Population) den(d *dice.Dice, corner world.Pos) []SavedCreature {
	const columns = 12
	land := l.world.Land()
	for range columns {
		at := corner.Add(world.Pos{X: int64(d.Pick(world.ChunkSize)), Z: int64(d.Pick(world.ChunkSize))})
		for top := min(corner.Y+world.ChunkSize, land.Ground(at.X, at.Z)-denDepth); at.Y < top; at.Y++ {
			if l.restful(at, 2) {
				return l.group(d, l.choose(d, land.Stratum(at.Y).Name, at), at)
			}
		}
	}
	return nil
}

// choose picks one of the species that live somewhere, or nil.
func (l *Population) choose(d *dice.Dice, habitat string, at world.Pos) (chosen *content.Species) {
	total := 0.0
	for _, s := range l.content.Species {
		if slices.Contains(s.Habitats, habitat) && (!s.Deadly() || !l.inHaven(physics.FloorOf(at))) {
			total += s.Commonness
			if d.Roll()*total < s.Commonness {
				chosen = s
			}
		}
	}
	return chosen
}

func (l *Population) inHaven(p mgl64.Vec3) bool { return p.Sub(l.haven).Len() < HavenRadius }

// group places a herd about a point, with fewer in it if there is little room.
func (l *Population) group(d *dice.Dice, s *content.Species, at world.Pos) (herd []SavedCreature) {
	const tries, spread = 24, 3
	if s == nil {
		return nil
	}
	want := s.GroupSize[0] + d.Pick(s.GroupSize[1]-s.GroupSize[0]+1)
	for try := 0; try < tries && len(herd) < want; try++ {
		spot, found := l.footing(at.Add(world.Pos{X: int64(d.Pick(2*spread+1) - spread), Z: int64(d.Pick(2*spread+1) - spread)}), s)
		if !found || s.Deadly() && l.inHaven(physics.FloorOf(spot)) || slices.ContainsFunc(herd, func(k SavedCreature) bool { return k.Feet.Sub(physics.FloorOf(spot)).Len() < 1.5 }) {
			continue
		}
		one := l.born(d, s, spot)
		if len(herd) > 0 {
			one.Herd = herd[0].Herd
			one.Home = herd[0].Home
			one.Young = s.Role == content.Animal && len(herd)%3 == 2
		}
		herd = append(herd, one)
	}
	return herd
}

func (l *Population) born(d *dice.Dice, s *content.Species, at world.Pos) SavedCreature {
	id, hours := uint64(d.Roll()*(1<<53))+1, l.now.Hours
	return SavedCreature{
		Species: s.ID, ID: id, Herd: id, Feet: physics.FloorOf(at), Home: physics.FloorOf(at), Yaw: d.Between(-math.Pi, math.Pi), Health: s.Health,
		Fed: hours - d.Between(0, hungryHours), Drank: hours - d.Between(0, thirstyHours), Trekked: hours - d.Between(0, trekHours/2),
	}
}

// footing returns the place nearest in height to a point where a species can stand.
func (l *Population) footing(at world.Pos, s *content.Species) (world.Pos, bool) {
	for _, up := range [...]int64{0, 1, -1, 2, -2, 3, -3} {
		if spot := at.Raised(up); l.restful(spot, int64(math.Ceil(s.Size[1]))) {
			return spot, true
		}
	}
	return at, false
}

// restful reports whether a body of some height can stand in a place, dry and unharmed.
func (l *Population) restful(at world.Pos, height int64) bool {
	return l.terrainAt(at) == open && l.terrainAt(at.Raised(-1)) == firm && l.roomy(at, height)
}

// PlaceFirstHerds places the first animals of a new world, where its first player can see them.
func (l *Population) PlaceFirstHerds(p Player) {
	const tries = 400
	herds, land := l.content.Basics.FirstHerds, l.world.Land()
	d := l.diceAt(physics.BlockAt(p.Feet), saltGreeting)
	for try, placed := 0, 0; try < tries && placed < len(herds); try++ {
		lax := float64(try) / tries // ahead and on the level, if they can be, and a little to the left of the hand
		turn := (0.3+math.Pi*lax*lax)*d.Between(-1, 1) - 0.2
		at := physics.BlockAt(p.Feet.Add(heading(bearing(p.Look) + turn).Mul(d.Between(12, 15) - 4*float64(placed))))
		at.Y = land.Ground(at.X, at.Z)
		if at.Y < land.WaterLevel(at.X, at.Z) || math.Abs(float64(at.Y)-p.Feet[1]) > 2+10*lax {
			continue
		}
		herd := l.group(&d, herds[placed], at)
		if len(herd) < 3 || slices.ContainsFunc(herd, func(k SavedCreature) bool { return !l.clear(p.Eye, above(k.Feet, 0.45)) }) {
			continue
		}
		for _, one := range herd {
			one.Drank = l.now.Hours
			one.Trekked = l.now.Hours
			l.Add(one)
		}
		placed++
	}
	l.settle()
}
