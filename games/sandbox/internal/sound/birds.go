package sound

import "voxelcade/games/sandbox/internal/wildlife"

// HearBirds plays the calls of the birds that are seen. It is called after Tick.
func (l *Listener) HearBirds(calls []wildlife.Call) {
	// This share of their volume comes through a wall.
	const throughWalls = 0.3
	if len(calls) == 0 {
		return
	}
	around := surroundingsOf(l.replica, l.shelter.shelter)
	l.voices.HearBirds(calls, 1-around.inOpen*max(around.direct, throughWalls))
}
