package creatures

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/terrain"
)

// hallRadius and hallHeight bound a boss's hall about the middle of its dais, in metres.
const hallRadius, hallHeight = 24, 4

// How many chunks about its lair are searched for a boss that has left no Stray, as in a world of release 1.0.0.
// They cover the longest gallery, and a shaft of 500 m.
const searchAside, searchAbove, searchBelow = 8, 2, 16

// Stray says where a boss is that has left the chunk of its lair.
type StrayBoss struct {
	Lair  world.Pos `json:"lair"`
	Chunk world.Pos `json:"chunk"` // its corner
}

// Guardian returns the species of the living boss whose hall holds a block, or nil.
// A boss guards its hall wherever it has been lured to, awake or not.
func (l *Population) Guardian(at world.Pos) *content.Species {
	if at.Y >= lairsBelow {
		return nil
	}
	for _, p := range l.world.Land().Places(at.X, at.Z, hallRadius) {
		inHall := p.Kind == terrain.Lair && max(at.Y-p.At.Y, p.At.Y-at.Y) <= hallHeight
		if inHall && l.bossLives(p.At) {
			return l.content.Basics.Warden
		}
	}
	return nil
}

// isBossOf reports whether a creature of some species and home is the boss of a lair.
func (l *Population) isBossOf(lair world.Pos, speciesID string, home mgl64.Vec3) bool {
	species, known := l.content.FindSpecies(speciesID)
	return known && species.Role == content.Boss && home == physics.FloorOf(lair)
}

// bossLives looks for a lair's boss. No record says that one has died: it is dead when it is nowhere.
func (l *Population) bossLives(lair world.Pos) bool {
	for i := range l.Crowd {
		if c := &l.Crowd[i]; l.isBossOf(lair, c.Species.ID, c.home) {
			return c.Alive()
		}
	}
	if l.emptyLairs[lair] {
		return false
	}
	if l.sleepsInLair(lair) {
		return true
	}
	for _, stray := range l.StrayBosses {
		if stray.Lair == lair && l.sleepsIn(stray.Chunk.Key(0), lair) {
			return true
		}
	}
	chunk, found := l.searchFor(lair)
	if found {
		l.noteStray(lair, chunk)
	} else {
		l.emptyLairs[lair] = true
	}
	return found
}

// sleepsInLair reports whether a boss is in the chunk of its lair, as it is if nobody has been there.
func (l *Population) sleepsInLair(lair world.Pos) bool {
	chunk := lair.Key(0)
	_, awake := l.region.awake[chunk]
	_, visited := l.records.Load(chunk.Origin())
	return !awake && !visited || l.sleepsIn(chunk, lair)
}

// sleepsIn reports whether a chunk's record holds a lair's boss. The record of a chunk that is awake is out of date.
func (l *Population) sleepsIn(chunk world.Key, lair world.Pos) bool {
	if _, awake := l.region.awake[chunk]; awake {
		return false
	}
	kept, _ := l.records.Load(chunk.Origin())
	return slices.ContainsFunc(kept, func(one SavedCreature) bool {
		return l.isBossOf(lair, one.Species, one.Home) && chunkOf(one.Feet) == chunk
	})
}

func (l *Population) searchFor(lair world.Pos) (chunk world.Key, found bool) {
	for y := int64(searchAbove); y >= -searchBelow; y-- {
		for z := int64(-searchAside); z <= searchAside; z++ {
			for x := int64(-searchAside); x <= searchAside; x++ {
				chunk = lair.Key(0).Offset(x, y, z)
				if l.sleepsIn(chunk, lair) {
					return chunk, true
				}
			}
		}
	}
	return world.Key{}, false
}

// noteStray remembers the chunk that a lair's boss is in.
func (l *Population) noteStray(lair world.Pos, chunk world.Key) {
	l.StrayBosses = slices.DeleteFunc(l.StrayBosses, func(s StrayBoss) bool { return s.Lair == lair })
	if chunk != lair.Key(0) {
		l.StrayBosses = append(l.StrayBosses, StrayBoss{Lair: lair, Chunk: chunk.Origin()})
	}
}
