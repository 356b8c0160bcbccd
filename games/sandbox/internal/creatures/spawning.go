package creatures

import (
	"math"
	"slices"

	"voxelcade/games/internal/dice"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/noise"
	"voxelcade/world/terrain"
)

const (
	// herdChance is for each column of chunks, and caveChance for each chunk underground.
	herdChance = 0.17
	caveChance = 0.3
	// caveDepthMetres is the least ground above a monster.
	caveDepthMetres = 14
	lairsBelowY     = -400
	// No monster is placed within lairRadiusMetres of a boss.
	lairRadiusMetres = 48
)

// These tell apart the runs of chance that belong to one place.
const (
	saltHerd = iota + 0x6661756e
	saltCave
	saltFirstHerds
	saltWave
)

// spawner makes new creatures and decides where they stand. What it gives a chunk depends on the seed, and not on when that is visited.
type spawner struct{ env *environment }

func (s spawner) diceAt(p world.Pos, salt int64) dice.Dice {
	seed := s.env.seed
	return dice.New(seed, int64(noise.Hash(uint64(seed), p.X, p.Y, p.Z)), salt)
}

// populate returns the creatures that the seed gives a chunk, and whether it tried to give it any. Some may stand just outside it.
func (s spawner) populate(chunk world.Key) (spawned []SavedCreature, tried bool) {
	if lair, isNear := s.lairNear(chunk); isNear {
		if lair.Key(0) != chunk {
			return nil, false
		}
		d := s.diceAt(lair, saltCave)
		return []SavedCreature{s.newCreature(&d, s.env.content.Basics.Warden, lair)}, true
	}
	herd, triedHerd := s.surfaceHerd(chunk)
	monsters, triedCave := s.caveMonsters(chunk)
	return append(herd, monsters...), triedHerd || triedCave
}

func (s spawner) lairNear(chunk world.Key) (lair world.Pos, found bool) {
	const half = world.ChunkSize / 2
	corner := chunk.Origin()
	if corner.Y >= lairsBelowY {
		return world.Pos{}, false
	}
	for _, place := range s.env.blocks.Terrain().Places(corner.X+half, corner.Z+half, lairRadiusMetres, terrain.Lair) {
		if abs(place.At.Y-corner.Y) <= lairRadiusMetres {
			return place.At, true
		}
	}
	return world.Pos{}, false
}

// surfaceHerd returns the herd of a chunk's column, if the column has one and the ground under it is in that chunk.
func (s spawner) surfaceHerd(chunk world.Key) (herd []SavedCreature, tried bool) {
	at, d, found := s.herdSite(chunk)
	if !found {
		return nil, false
	}
	species := s.chooseSpecies(&d, s.env.blocks.Terrain().Biome(at.X, at.Z), at)
	return s.newGroup(&d, species, at), true
}

// herdSite returns where in a chunk a herd is placed, with the dice for the rest of it. Any goroutine may call it.
func (s spawner) herdSite(chunk world.Key) (at world.Pos, d dice.Dice, found bool) {
	const marginBlocks = 4
	d = s.diceAt(world.Pos{X: chunk.X, Z: chunk.Z}, saltHerd)
	at = chunk.Origin()
	at.X += marginBlocks + int64(d.Pick(world.ChunkSize-2*marginBlocks))
	at.Z += marginBlocks + int64(d.Pick(world.ChunkSize-2*marginBlocks))
	if d.Roll() >= herdChance {
		return at, d, false
	}
	at, dry := s.env.walkMap.landSurface(at)
	return at, d, dry && at.Key(0) == chunk
}

// caveSite reports whether a chunk is searched for a cave, and returns the dice for that. Any goroutine may call it.
func (s spawner) caveSite(chunk world.Key) (d dice.Dice, found bool) {
	corner := chunk.Origin()
	d = s.diceAt(corner, saltCave)
	found = d.Roll() < caveChance && corner.Y+caveDepthMetres < s.env.blocks.Terrain().Ground(corner.X, corner.Z)
	return d, found
}

// prefetch has a chunk generated on another goroutine if the seed may give it creatures, and what a herd there would soon graze.
func (s spawner) prefetch(chunk world.Key) {
	const grazingBlocks = 8
	s.env.blocks.Prefetch(func(land *live.EditedTerrain) {
		if _, found := s.caveSite(chunk); found {
			land.Chunk(chunk)
		}
		if at, _, found := s.herdSite(chunk); found {
			land.Touch(at, world.Pos{X: grazingBlocks, Y: grazingBlocks / 2, Z: grazingBlocks})
		}
	})
}

// caveMonsters may look for the floor of a cave in a chunk, and returns the monsters that live on it.
func (s spawner) caveMonsters(chunk world.Key) (monsters []SavedCreature, tried bool) {
	const columnsSearched, headroomBlocks = 12, 2
	land := s.env.blocks.Terrain()
	corner := chunk.Origin()
	d, found := s.caveSite(chunk)
	if !found {
		return nil, false
	}
	for range columnsSearched {
		at := corner
		at.X += int64(d.Pick(world.ChunkSize))
		at.Z += int64(d.Pick(world.ChunkSize))
		top := min(corner.Y+world.ChunkSize, land.Ground(at.X, at.Z)-caveDepthMetres)
		for ; at.Y < top; at.Y++ {
			if s.env.walkMap.canStandAt(at, headroomBlocks) {
				species := s.chooseSpecies(&d, land.Stratum(at.Y).Name, at)
				return s.newGroup(&d, species, at), true
			}
		}
	}
	return nil, true
}

// chooseSpecies picks by commonness one of those that may live somewhere, or nil.
func (s spawner) chooseSpecies(d *dice.Dice, habitat string, at world.Pos) (chosen *content.Species) {
	total := 0.0
	for _, species := range s.env.content.Species {
		if !slices.Contains(species.Habitats, habitat) || !s.env.allows(species, physics.FloorOf(at)) {
			continue
		}
		total += species.Commonness
		if d.Roll()*total < species.Commonness {
			chosen = species
		}
	}
	return chosen
}

// newGroup places a herd about a point, with fewer in it if there is little room. A nil species has none.
func (s spawner) newGroup(d *dice.Dice, species *content.Species, around world.Pos) (herd []SavedCreature) {
	const tries, spreadBlocks = 24, 3
	if species == nil {
		return nil
	}
	fewest, most := species.GroupSize[0], species.GroupSize[1]
	wanted := fewest + d.Pick(most-fewest+1)
	for try := 0; try < tries && len(herd) < wanted; try++ {
		near := around
		near.X += int64(d.Pick(2*spreadBlocks+1) - spreadBlocks)
		near.Z += int64(d.Pick(2*spreadBlocks+1) - spreadBlocks)
		spot, found := s.env.walkMap.findStandingSpot(near, species)
		if !found || !s.env.allows(species, physics.FloorOf(spot)) || isCrowded(herd, spot) {
			continue
		}
		underfoot := s.env.content.Blocks.Table.Block(s.env.blocks.At(spot.Raised(-1)))
		isOnShrub := underfoot.Class == world.Cutout
		if isOnShrub {
			continue
		}
		member := s.newCreature(d, species, spot)
		if len(herd) > 0 {
			member.Herd = herd[0].Herd
			member.Home = herd[0].Home
			// Every third animal is young.
			member.Young = species.Role == content.Animal && len(herd)%3 == 2
		}
		herd = append(herd, member)
	}
	return herd
}

func isCrowded(herd []SavedCreature, spot world.Pos) bool {
	const spacingMetres = 1.5
	return slices.ContainsFunc(herd, func(member SavedCreature) bool {
		return member.Feet.Sub(physics.FloorOf(spot)).Len() < spacingMetres
	})
}

// newCreature returns a grown one in a herd of its own, some way towards each of its needs.
func (s spawner) newCreature(d *dice.Dice, species *content.Species, at world.Pos) SavedCreature {
	const mostHoursSinceMigration = 3
	hours := s.env.now.Hours
	id := uint64(d.Roll()*(1<<53)) + 1
	return SavedCreature{
		Species:    species.ID,
		ID:         id,
		Herd:       id,
		Feet:       physics.FloorOf(at),
		Home:       physics.FloorOf(at),
		Health:     species.Health,
		Yaw:        d.Between(-math.Pi, math.Pi),
		FedAt:      hours - d.Between(0, hungerHours),
		DrankAt:    hours - d.Between(0, thirstHours),
		MigratedAt: hours - d.Between(0, mostHoursSinceMigration),
	}
}

// firstHerds returns the first animals of a new world, which a player can see.
func (s spawner) firstHerds(player *Player) (spawned []SavedCreature) {
	const tries = 400
	species := s.env.content.Basics.FirstHerds
	d := s.diceAt(physics.BlockAt(player.Feet), saltFirstHerds)
	placed := 0
	for try := 0; try < tries && placed < len(species); try++ {
		at, found := s.spotAhead(&d, player, placed, float64(try)/tries)
		if !found {
			continue
		}
		herd := s.newGroup(&d, species[placed], at)
		if !s.isHerdInView(herd, player) {
			continue
		}
		for _, member := range herd {
			// They stay in view for a while.
			member.DrankAt = s.env.now.Hours
			member.MigratedAt = s.env.now.Hours
			spawned = append(spawned, member)
		}
		placed++
	}
	return spawned
}

// spotAhead tries a random spot for one of the first herds, each of which is nearer than the one before.
// With a laxness of 0 the spot is ahead and on the player's level, and with 1 it may be anywhere about them.
func (s spawner) spotAhead(d *dice.Dice, player *Player, herdIndex int, laxness float64) (at world.Pos, found bool) {
	// The herds are a little to the left, where the player's hand does not hide them.
	const leftRadians = 0.2
	turn := (0.3+math.Pi*laxness*laxness)*d.Between(-1, 1) - leftRadians
	metres := d.Between(12, 15) - 4*float64(herdIndex)
	at, dry := s.env.walkMap.landSurface(physics.BlockAt(pointAtYaw(player.Feet, yawOf(player.Look)+turn, metres)))
	return at, dry && math.Abs(float64(at.Y)-player.Feet[1]) <= 2+10*laxness
}

func (s spawner) isHerdInView(herd []SavedCreature, player *Player) bool {
	const fewest, flankMetres = 3, 0.45
	isHidden := func(member SavedCreature) bool { return !s.env.isClear(player.Eye, raised(member.Feet, flankMetres)) }
	return len(herd) >= fewest && !slices.ContainsFunc(herd, isHidden)
}
