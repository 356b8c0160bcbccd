package creatures

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world/terrain/versions"
)

// Table is creatures.toml, with its names resolved. Nothing in it may be changed.
type Table struct {
	Spoils  []content.Amount // of an invasion
	Species []Species
	Waves   []Wave `toml:"wave"`
}

// Wave is one part of the invasion.
type Wave struct {
	Seconds float64
	Brings  map[string]int

	kinds []Kind // one for each invader
}

// leastWindUp is the shortest warning that an attack may give, in seconds.
const leastWindUp = 0.4

// All returns the table. It is compiled in and tested, so a fault in it panics.
var All = sync.OnceValue(func() *Table {
	t := assets.Table[Table]("wilds/creatures")
	if err := t.compile(); err != nil {
		panic(err)
	}
	return &t
})

// Find returns the kind with a name.
func (t *Table) Find(name string) (Kind, bool) {
	i := slices.IndexFunc(t.Species, func(s Species) bool { return s.Name == name })
	return Kind(max(i, 0)), i >= 0
}

// Named returns a kind that the program itself names, and panics if there is none.
func Named(name string) Kind {
	k, known := All().Find(name)
	if !known {
		panic("fauna: no creature is named " + name)
	}
	return k
}

// checker remembers every fault, along with the row that it was in.
type checker struct {
	*Table
	row    string
	faults []error
}

func (c *checker) require(holds bool, fault string) {
	if !holds {
		c.faults = append(c.faults, fmt.Errorf("tables/wilds/creatures.toml: %s: %s", c.row, fault))
	}
}

func (c *checker) kind(name string, role Role) Kind {
	k, known := c.Find(name)
	c.require(known && c.Species[k].Role == role, fmt.Sprintf("no such creature is named %q", name))
	return k
}

func (c *checker) item(name string) content.ID {
	id, known := content.All().Find(name)
	c.require(known, fmt.Sprintf("no item is named %q", name))
	return id
}

func (c *checker) resolve(amounts []content.Amount) {
	for i := range amounts {
		amounts[i].Items = []content.ID{c.item(amounts[i].Name)}
	}
}

func (t *Table) compile() error {
	c := &checker{Table: t}
	for i := range t.Species {
		s := &t.Species[i]
		c.row, s.Kind, s.Title, s.Climb = s.Name, Kind(i), cmp.Or(s.Title, content.Capital(s.Name)), max(s.Climb, 1)
		c.require(c.kind(s.Name, s.Role) == s.Kind, "it has two rows")
		c.checkBody(s)
		c.checkHome(s)
		for _, name := range s.Hunts {
			s.prey = append(s.prey, c.kind(name, Animal))
		}
		for _, name := range s.Bait {
			s.bait = append(s.bait, c.item(name))
		}
		c.resolve(s.Gives)
		for j := range s.Attacks {
			c.checkAttack(s, &s.Attacks[j])
		}
	}
	for i := range t.Waves {
		w := &t.Waves[i]
		c.row = fmt.Sprintf("wave %d", i+1)
		for _, name := range slices.Sorted(maps.Keys(w.Brings)) {
			w.kinds = append(w.kinds, slices.Repeat([]Kind{c.kind(name, Invader)}, max(w.Brings[name], 0))...)
		}
		c.require(w.Seconds > 0 && len(w.kinds) > 0, "it needs seconds, and must bring something")
	}
	c.row = "spoils"
	c.resolve(t.Spoils)
	return errors.Join(c.faults...)
}

func (c *checker) checkBody(s *Species) {
	if len(s.Takes) == 0 {
		s.Takes = [][content.Harms]float64{{1, 1, 1}}
	}
	c.require(s.Size[0] > 0 && s.Size[1] > 0 && s.Health > 0, "its size and health must be above 0")
	c.require(s.Size[0] < 1 || s.Role == Boss, "only a boss may be a block wide, as paths are")
	c.require(s.Speed[0] > 0 && s.Speed[1] >= s.Speed[0], "it needs a walk, and a run that is no slower")
	c.require(s.Sight+s.Hearing > 0, "it needs sight or hearing")
	c.require(len(s.Attacks) <= mostAttacks, fmt.Sprintf("it may have %d attacks at most", mostAttacks))
	c.require(len(s.Attacks) > 0 || !s.Deadly() && len(s.Hunts) == 0, "what does not flee, or hunts, needs an attack")
	for _, row := range s.Takes {
		c.require(slices.Min(row[:]) > 0, "nothing may be proof against a kind of damage")
		c.require(s.Role == Animal || slices.Min(row[:]) < 1 && slices.Max(row[:]) > 2*slices.Min(row[:]), "it needs a strength and a weakness")
	}
}

func (c *checker) checkHome(s *Species) {
	placed := s.Role == Animal || s.Role == Monster
	c.require(placed == (len(s.Lives) > 0), "animals and monsters, and only they, say where they live")
	c.require(!placed || s.Weight > 0 && s.Group[0] > 0 && s.Group[1] >= s.Group[0], "it needs a weight and a group")
	for _, name := range s.Lives {
		if s.Role == Animal {
			c.require(slices.Contains(versions.BiomeNames(), name), fmt.Sprintf("no biome is named %q", name))
		} else {
			c.require(slices.Contains(versions.StratumNames(), name), fmt.Sprintf("no stratum is named %q", name))
		}
	}
}

func (c *checker) checkAttack(s *Species, a *Attack) {
	c.row = s.Name + "'s " + a.Name
	c.require(a.Seconds[0] >= leastWindUp, fmt.Sprintf("it must wind up for %v seconds, so that it can be read", leastWindUp))
	c.require(a.Damage > 0 && a.Seconds[1] > 0 && a.Seconds[2] > 0 && a.Range[1] > a.Range[0], "it needs damage, three seconds and a range")
	c.require(a.Stage >= 0 && a.Stage < len(s.Takes), "its stage never comes")
	c.require([...]bool{
		Swipe: a.Reach >= a.Range[1] && a.Arc > 0,
		Rush:  a.Speed > 0,
		Burst: a.Radius > 0,
		Throw: a.Speed > 0 && a.Count > 0,
	}[a.Form], "it lacks a key that its form needs")
}
