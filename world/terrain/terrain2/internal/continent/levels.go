package continent

import "voxelcade/world/terrain/internal/exact"

const (
	// BankWidth is how far from the water's edge a channel shapes the ground.
	BankWidth = 36
	// poolWidening is how much wider a river is under a fall.
	poolWidening = 4
	// sheerDrop is the descent from one station to the next that can only be a fall.
	sheerDrop = 13
)

// contact is two stations whose waters may meet, and which must therefore have one level.
type contact struct{ a, b *Station }

// settleLevels lowers water until none climbs and all that touches is level. Nothing is raised, so this comes to an end.
func settleLevels(c *Continent) {
	c.bins.fill(c.Reaches, func(r *Reach) Rectangle { return r.Bounds })
	contacts := c.findContacts()
	for changed := true; changed; {
		runDownhill(c.Reaches)
		changed = false
		for _, touching := range contacts {
			if touching.a.Level != touching.b.Level {
				lower := exact.Min(touching.a.Level, touching.b.Level)
				touching.a.Level = lower
				touching.b.Level = lower
				changed = true
			}
		}
	}
	for i := range c.Reaches {
		c.Reaches[i].findFalls()
		c.Reaches[i].findBounds()
	}
	c.bins.fill(c.Reaches, (*Reach).valleyBounds)
}

// runDownhill lowers each station to the one before it, and each lake to its outlet.
func runDownhill(reaches []Reach) {
	for i := range reaches {
		r := &reaches[i]
		stations := &r.Stations
		for j := 1; j <= Segments; j++ {
			stations[j].Level = exact.Min(stations[j].Level, stations[j-1].Level)
		}
		for j := Segments; j > 0; j-- {
			if stations[j].Still && stations[j-1].Still {
				stations[j-1].Level = stations[j].Level
			}
		}
		if r.Next != NoReach {
			next := &reaches[r.Next].Stations[0]
			next.Level = exact.Min(next.Level, stations[Segments].Level)
		}
	}
}

// findContacts lists the stations of different reaches that are close, and those of one reach that lie in its lake.
func (c *Continent) findContacts() []contact {
	// Water reaches half a segment along the river from a station, and further in a pool.
	const slack = 16
	var contacts []contact
	for i := range c.Reaches {
		r := &c.Reaches[i]
		c.bins.visit(c.Reaches, r.Bounds.Grown(slack), func(other *Reach) {
			if other.node > r.node {
				return
			}
			near := other.Bounds.Grown(slack)
			for j := range r.Stations {
				a := &r.Stations[j]
				if (other == r && !a.Still) || !near.Overlaps(Around(a.Point).Grown(a.HalfWidth)) {
					continue
				}
				for k := range other.Stations {
					b := &other.Stations[k]
					apart := a.Sub(b.Point)
					limit := a.HalfWidth + b.HalfWidth + slack
					if apart.Dot(apart) < limit*limit && !(other == r && k < j) {
						contacts = append(contacts, contact{a, b})
					}
				}
			}
		})
	}
	return contacts
}

// findFalls keeps the falls that are still high enough, and adds one wherever the river is too steep to be rapids.
func (r *Reach) findFalls() {
	for i := range Segments {
		s := &r.Stations[i]
		drop := s.Level - r.Stations[i+1].Level
		s.Falls = drop >= sheerDrop || s.Falls && drop >= LeastFall
	}
}

// SegmentStart returns the level and the half width of a river just after a station, which is under any fall there.
func (r *Reach) SegmentStart(i int) (level, halfWidth float32) {
	s := &r.Stations[i]
	if s.Falls {
		return r.Stations[i+1].Level, s.HalfWidth + poolWidening
	}
	return s.Level, s.HalfWidth
}

// valleyBounds returns what holds all the ground that the reach shapes.
func (r *Reach) valleyBounds() Rectangle {
	return r.Bounds.Grown(r.Floodplain + r.ValleySide + BankWidth)
}
