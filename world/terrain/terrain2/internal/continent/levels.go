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

// contact is the ends of two segments whose waters may meet, and which must therefore have one level.
type contact [4]*Station

// level lowers the four stations to the lowest of them, and reports whether that changed any.
func (c *contact) level() (changed bool) {
	lowest := exact.Min(exact.Min(c[0].Level, c[1].Level), exact.Min(c[2].Level, c[3].Level))
	for _, s := range c {
		changed = changed || s.Level != lowest
		s.Level = lowest
	}
	return changed
}

// settleLevels lowers water until none climbs and all that touches is level. Nothing is raised, so this comes to an end.
func settleLevels(c *Continent) {
	c.bins.fill(c.Reaches, func(r *Reach) Rectangle { return r.Bounds })
	contacts := c.findContacts()
	for changed := true; changed; {
		runDownhill(c.Reaches)
		changed = false
		for i := range contacts {
			if contacts[i].level() {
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

// disc holds all the water of one segment.
type disc struct {
	centre Point
	radius float32
}

func (r *Reach) discOf(segment int) disc {
	from, to := &r.Stations[segment], &r.Stations[segment+1]
	halfLength := exact.Mul(to.Sub(from.Point).Length(), 0.5)
	return disc{centre: from.add(to.Point).scaled(0.5), radius: halfLength + exact.Max(from.HalfWidth, to.HalfWidth) + poolWidening/2}
}

func (d disc) touches(other disc) bool {
	apart := d.centre.Sub(other.centre)
	limit := d.radius + other.radius
	return apart.Dot(apart) < limit*limit
}

// findContacts lists the segments of different reaches that are close, and those that leave a lake but still lie in it.
func (c *Continent) findContacts() []contact {
	var contacts []contact
	for i := range c.Reaches {
		r := &c.Reaches[i]
		var discs [Segments]disc
		for j := range discs {
			discs[j] = r.discOf(j)
		}
		near := r.Bounds.Grown(2 * poolWidening)
		c.bins.visit(c.Reaches, near, func(other *Reach) {
			if other.node > r.node {
				return
			}
			for k := range Segments {
				theirs := other.discOf(k)
				if !near.Overlaps(Around(theirs.centre).Grown(theirs.radius)) {
					continue
				}
				for j, own := range discs {
					leavesLake := k > j && r.Stations[j].Still
					if (other != r || leavesLake) && own.touches(theirs) {
						contacts = append(contacts, contact{&r.Stations[j], &r.Stations[j+1], &other.Stations[k], &other.Stations[k+1]})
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
