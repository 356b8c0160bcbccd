package creatures

import (
	"slices"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/terrain"
)

// These bound a boss's hall about the middle of its dais.
const (
	hallRadiusMetres = 24
	hallHeightMetres = 4
)

// These say how many chunks about its lair are searched for a boss that has left no StrayBoss, as in a world of release 1.0.0.
// They cover the longest gallery, and a shaft of 500 m.
const (
	searchChunksAside = 8
	searchChunksAbove = 2
	searchChunksBelow = 16
)

// StrayBoss says where a boss is that has left the chunk of its lair.
type StrayBoss struct {
	Lair world.Pos `json:"lair"`
	// Chunk is a chunk's corner.
	Chunk world.Pos `json:"chunk"`
}

// lairs finds out whether the boss of a lair lives. No record says that one has died: it is dead when it is nowhere.
type lairs struct {
	env            *environment
	region         *region
	searchedInVain map[world.Pos]bool
}

// isGuarded reports whether a block is in the hall of a living boss.
func (l *lairs) isGuarded(at world.Pos) bool {
	if at.Y >= lairsBelowY {
		return false
	}
	for _, place := range l.env.blocks.Terrain().Places(at.X, at.Z, hallRadiusMetres, terrain.Lair) {
		inHall := abs(at.Y-place.At.Y) <= hallHeightMetres
		if inHall && l.bossLives(place.At) {
			return true
		}
	}
	return false
}

func (l *lairs) bossLives(lair world.Pos) bool {
	crowd := *l.env.crowd
	for i := range crowd {
		if c := &crowd[i]; c.isBoss() && c.home == physics.FloorOf(lair) {
			return c.Alive()
		}
	}
	if l.searchedInVain[lair] {
		return false
	}
	if l.isUnvisited(lair.Key(0)) || l.bossSleepsIn(lair.Key(0), lair) {
		return true
	}
	for _, stray := range l.env.state.StrayBosses {
		if stray.Lair == lair && l.bossSleepsIn(stray.Chunk.Key(0), lair) {
			return true
		}
	}
	chunk, found := l.searchForBoss(lair)
	if found {
		l.noteChunk(lair, chunk)
	} else {
		l.searchedInVain[lair] = true
	}
	return found
}

// isUnvisited reports whether a chunk still holds what the seed gave it.
func (l *lairs) isUnvisited(chunk world.Key) bool {
	_, hasRecord := l.region.records.Load(chunk.Origin())
	return !hasRecord && !l.region.hasWoken(chunk)
}

// bossSleepsIn reports whether a chunk's record holds a lair's boss.
func (l *lairs) bossSleepsIn(chunk world.Key, lair world.Pos) bool {
	// The record of a chunk that has been woken is out of date.
	if l.region.hasWoken(chunk) {
		return false
	}
	record, _ := l.region.records.Load(chunk.Origin())
	return slices.ContainsFunc(record, func(saved SavedCreature) bool {
		species, known := l.env.content.FindSpecies(saved.Species)
		isBoss := known && species.Role == content.Boss
		return isBoss && saved.Home == physics.FloorOf(lair) && chunkOf(saved.Feet) == chunk
	})
}

func (l *lairs) searchForBoss(lair world.Pos) (chunk world.Key, found bool) {
	for y := int64(searchChunksAbove); y >= -searchChunksBelow; y-- {
		for z := int64(-searchChunksAside); z <= searchChunksAside; z++ {
			for x := int64(-searchChunksAside); x <= searchChunksAside; x++ {
				chunk = lair.Key(0).Offset(x, y, z)
				if l.bossSleepsIn(chunk, lair) {
					return chunk, true
				}
			}
		}
	}
	return world.Key{}, false
}

// noteBoss remembers the chunk that a boss is in. Its home is its lair.
func (l *lairs) noteBoss(c *Creature) { l.noteChunk(physics.BlockAt(c.home), chunkOf(c.Feet)) }

func (l *lairs) noteChunk(lair world.Pos, chunk world.Key) {
	state := l.env.state
	state.StrayBosses = slices.DeleteFunc(state.StrayBosses, func(s StrayBoss) bool { return s.Lair == lair })
	if chunk != lair.Key(0) {
		state.StrayBosses = append(state.StrayBosses, StrayBoss{Lair: lair, Chunk: chunk.Origin()})
	}
}
