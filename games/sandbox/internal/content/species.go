package content

import (
	"cmp"
	"fmt"
	"slices"

	"voxelcade/world/table"
	"voxelcade/world/terrain/versions"
)

// Species is one row of creatures.toml, which explains the keys.
type Species struct {
	ID     string `toml:"name"`
	Title  string
	Role   SpeciesRole
	Temper Temper

	// Size is its width and height in metres, and Speed its walk and run in metres a second.
	Size, Speed [2]float64
	Health      float64
	Climb       int64

	// Sight, Hearing and Guard are distances in metres.
	Sight, Hearing, Guard float64
	ShyOfEyes             bool `toml:"shy_of_eyes"`

	// DamageFactors has one row for each stage of its health.
	DamageFactors [][DamageKinds]float64 `toml:"takes"`
	Attacks       []Attack
	// Breaks is the hardest block that it gets through, in the seconds that a hand takes to dig it.
	Breaks float64
	Gives  []Amount

	// Habitats is biomes for an animal, and strata for a monster.
	Habitats []string `toml:"lives"`
	// Commonness is its weight in the draw against the others of a habitat.
	Commonness float64 `toml:"weight"`
	// GroupSize is the fewest and the most that are placed together.
	GroupSize [2]int `toml:"group"`
	// Sleeps is the hours at which it falls asleep and wakes.
	Sleeps  [2]float64
	PreyIDs []string `toml:"hunts"`
	BaitIDs []string `toml:"bait"`

	// Name is what a player calls it.
	Name string `toml:"-"`
	// Index is its place in Content.Species.
	Index int        `toml:"-"`
	Prey  []*Species `toml:"-"`
	Bait  []*Item    `toml:"-"`
}

// Deadly reports whether it may attack a player who has done it no harm.
func (s *Species) Deadly() bool { return s.Role != Animal || s.Temper == Bold }

// SpeciesRole is the part that a species plays.
type SpeciesRole uint8

// The roles of species.
const (
	Animal SpeciesRole = iota
	Monster
	Invader
	Boss
)

var speciesRoleNames = []string{"animal", "monster", "invader", "boss"}

// UnmarshalText reads a role's name.
func (r *SpeciesRole) UnmarshalText(text []byte) error {
	return table.Choose(r, text, speciesRoleNames...)
}

func (r SpeciesRole) String() string { return speciesRoleNames[r] }

// Temper is how an animal meets danger.
type Temper uint8

// The tempers.
const (
	Bold Temper = iota
	Shy
)

// UnmarshalText reads a temper's name.
func (t *Temper) UnmarshalText(text []byte) error { return table.Choose(t, text, "bold", "shy") }

// creaturesFile is creatures.toml.
type creaturesFile struct {
	Species []Species
	Waves   []Wave `toml:"wave"`
	Spoils  []Amount
}

func (l *loader) addSpecies(files []table.File[creaturesFile]) {
	rows := table.Rows(files, "species", func(f *creaturesFile) []Species { return f.Species })
	rows = table.Define(&l.check, rows, func(s *Species) string { return s.ID })
	// Hunters name their prey, so every species is listed before any is resolved.
	for i := range rows {
		s := &rows[i].Value
		s.Index = i
		l.Species = append(l.Species, s)
		l.speciesByID[s.ID] = s
	}
	for i, s := range l.Species {
		l.check.At(rows[i].Source, s.ID)
		l.resolveSpecies(s)
		l.checkBody(s)
		l.checkHabitats(s)
		for _, attack := range s.Attacks {
			l.check.At(rows[i].Source, s.ID+"'s "+attack.Name)
			l.checkAttack(s, &attack)
		}
	}
}

// resolveSpecies fills in the defaults of a row, and finds what it names.
func (l *loader) resolveSpecies(s *Species) {
	s.Name = table.NameOf(s.ID)
	s.Title = cmp.Or(s.Title, Capital(s.Name))
	s.Climb = max(s.Climb, 1)
	if len(s.DamageFactors) == 0 {
		s.DamageFactors = [][DamageKinds]float64{{1, 1, 1}}
	}
	for _, id := range s.PreyIDs {
		s.Prey = append(s.Prey, l.species(id, Animal))
	}
	for _, id := range s.BaitIDs {
		s.Bait = append(s.Bait, l.item(id))
	}
	l.resolveYields(s.Gives)
}

func (l *loader) checkBody(s *Species) {
	l.check.Require(s.Size[0] > 0 && s.Size[1] > 0 && s.Health > 0, "its size and health must be above 0")
	l.check.Require(s.Size[0] < 1 || s.Role == Boss, "only a boss may be a block wide, as paths are")
	l.check.Require(s.Speed[0] > 0 && s.Speed[1] >= s.Speed[0], "it needs a walk, and a run that is no slower")
	l.check.Require(s.Sight+s.Hearing > 0, "it needs sight or hearing")
	l.check.Require(len(s.Attacks) <= MaxAttacks, fmt.Sprintf("it may have %d attacks at most", MaxAttacks))
	fights := s.Deadly() || len(s.Prey) > 0
	l.check.Require(len(s.Attacks) > 0 || !fights, "what hunts, or does not flee, needs an attack")
	for _, factors := range s.DamageFactors {
		l.check.Require(slices.Min(factors[:]) >= 0, "no factor of what it takes may be below 0")
	}
}

func (l *loader) checkHabitats(s *Species) {
	placedWithLand := s.Role == Animal || s.Role == Monster
	l.check.Require(placedWithLand == (len(s.Habitats) > 0), "animals and monsters, and only they, say where they live")
	if !placedWithLand {
		return
	}
	l.check.Require(s.Commonness > 0 && s.GroupSize[0] > 0 && s.GroupSize[1] >= s.GroupSize[0], "it needs a weight and a group")
	for _, name := range s.Habitats {
		if s.Role == Animal {
			l.check.RequireKnown(slices.Contains(versions.BiomeNames(), name), "biome", name)
		} else {
			l.check.RequireKnown(slices.Contains(versions.StratumNames(), name), "stratum", name)
		}
	}
}
