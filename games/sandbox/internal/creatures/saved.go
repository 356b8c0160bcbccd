package creatures

import "github.com/go-gl/mathgl/mgl64"

// SavedCreature is a creature as it is saved.
type SavedCreature struct {
	// Species is an ID. A creature whose species the content lacks stays in its record, and never wakes.
	Species string     `json:"kind"`
	ID      uint64     `json:"id,string"`
	Herd    uint64     `json:"herd,string"`
	Young   bool       `json:"young,omitempty"`
	Feet    mgl64.Vec3 `json:"feet"`
	Yaw     float64    `json:"yaw"`
	Health  float64    `json:"health"`
	Home    mgl64.Vec3 `json:"home"`
	// These are the TickInput.Hours at which it last did each.
	FedAt      float64 `json:"fed"`
	DrankAt    float64 `json:"drank"`
	MigratedAt float64 `json:"trekked"`
}

func (c *Creature) saved() SavedCreature {
	return SavedCreature{
		Species:    c.Species.ID,
		ID:         c.ID,
		Herd:       c.Herd,
		Young:      c.Young,
		Feet:       c.Feet,
		Yaw:        c.Yaw,
		Health:     c.Health,
		Home:       c.home,
		FedAt:      c.fedAt,
		DrankAt:    c.drankAt,
		MigratedAt: c.migratedAt,
	}
}

// wakeCreature adds one to the crowd, and reports whether the content has its species.
func (env *environment) wakeCreature(saved SavedCreature) bool {
	species, known := env.content.FindSpecies(saved.Species)
	if !known {
		return false
	}
	c := Creature{
		ID:             saved.ID,
		Species:        species,
		Herd:           saved.Herd,
		Young:          saved.Young,
		Feet:           saved.Feet,
		Yaw:            saved.Yaw,
		TicksSinceHurt: healDelayTicks,
		mind: &mind{
			home:       saved.Home,
			fedAt:      saved.FedAt,
			drankAt:    saved.DrankAt,
			migratedAt: saved.MigratedAt,
			chunk:      chunkOf(saved.Feet),
		},
	}
	c.Health = min(max(saved.Health, 1), c.FullHealth())
	c.Stage = c.stageForHealth()
	if c.isBoss() || c.sleepsAt(env.hourOfDay()) {
		c.Action = Sleep
	}
	*env.crowd = append(*env.crowd, c)
	env.index.invalidate()
	return true
}
