package creatures

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world/live"
)

// Snapshot is a copy of what can be seen and heard of the creatures near a player.
type Snapshot struct {
	Crowd    Crowd
	Missiles []Missile
	Invasion Invasion
	Events   []Event
}

// SnapshotAround returns the creatures and missiles that are near, without what is in their minds and without events.
// All that is near must lie in the chunks that a player at some point keeps awake. It overwrites a spare crowd, which may be nil.
func (p *Population) SnapshotAround(feet mgl64.Vec3, isNear func(mgl64.Vec3) bool, spare Crowd) Snapshot {
	candidates := p.env.index.gather(feet[0], feet[2], live.AwakeMetres)
	snapshot := Snapshot{Crowd: slices.Grow(spare[:0], len(candidates)), Invasion: p.Invasion}
	snapshot.Invasion.Cracks = slices.Clone(p.Invasion.Cracks)
	for _, i := range candidates {
		if c := &p.Crowd[i]; isNear(c.Feet) {
			seen := *c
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
