package creatures

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// Snapshot is a copy of what can be seen and heard of the creatures near a player.
type Snapshot struct {
	Crowd    Crowd
	Missiles []Missile
	Invasion Invasion
	Events   []Event
}

// Snapshot returns the creatures and missiles that are near, without what is in their minds and without events.
func (p *Population) Snapshot(isNear func(mgl64.Vec3) bool) Snapshot {
	snapshot := Snapshot{Crowd: make(Crowd, 0, len(p.Crowd)), Invasion: p.Invasion}
	snapshot.Invasion.Cracks = slices.Clone(p.Invasion.Cracks)
	for i := range p.Crowd {
		if seen := p.Crowd[i]; isNear(seen.Feet) {
			seen.mind = nil
			snapshot.Crowd = append(snapshot.Crowd, seen)
		}
	}
	for _, missile := range p.Missiles {
		if isNear(missile.At) {
			snapshot.Missiles = append(snapshot.Missiles, missile)
		}
	}
	return snapshot
}

// EventsNear returns a copy of the last tick's events that are near.
func (p *Population) EventsNear(isNear func(mgl64.Vec3) bool) (events []Event) {
	for _, event := range p.Events {
		if isNear(event.At) {
			events = append(events, event)
		}
	}
	return events
}
