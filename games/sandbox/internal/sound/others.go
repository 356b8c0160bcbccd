package sound

import (
	"maps"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/audio"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/playerview"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
)

// These are the shares of its volume that a sound loses for being somebody else's.
const (
	othersBodySoftness = 0.15
	// A body takes more steps than the player's own ears count, so each is softer.
	othersStepSoftness = 0.3
)

// others follows the feet of the players who are near.
type others map[sim.PlayerID]*otherFeet

// otherFeet keeps the steps that are heard in time with those that are seen.
type otherFeet struct {
	walker playerview.Walker
	// climbing counts the strokes of one who climbs or swims.
	climbing footsteps
}

// softer takes a share of what is left of a sound's volume.
func softer(where audio.Placement, share float64) audio.Placement {
	where.Attenuation += (1 - where.Attenuation) * share
	return where
}

// isOthersDoing reports whether an event is heard from where another player is at work. News for the whole party is not.
func (l *Listener) isOthersDoing(event *sim.Event) bool {
	return event.IsOthers(l.replica.Player.ID) && !event.ForParty()
}

// playOthers plays the nearest of each kind of thing that other players have done, so that a crowd is no louder than one of them.
func (l *Listener) playOthers() {
	var nearest [sim.EventKinds]*sim.Event
	for i := range l.replica.Events {
		event := &l.replica.Events[i]
		if known := nearest[event.Kind]; l.isOthersDoing(event) && (known == nil || l.isNearer(event.At, known.At)) {
			nearest[event.Kind] = event
		}
	}
	for _, event := range nearest {
		if event != nil {
			l.playOthersEvent(event)
		}
	}
	if stepper := l.followOthersFeet(); stepper != nil {
		if where := l.at(stepper.Body.Feet); where.Attenuation < 1 {
			l.playFootstep(&stepper.Body, softer(where, othersStepSoftness))
		}
	}
}

func (l *Listener) isNearer(point, other mgl64.Vec3) bool {
	feet := l.replica.Player.Body.Feet
	return point.Sub(feet).LenSqr() < other.Sub(feet).LenSqr()
}

func (l *Listener) playOthersEvent(event *sim.Event) {
	where := l.at(event.At)
	if event.OfBody() {
		// The event of a guard is where the blow came from.
		if other := l.replica.Other(event.Player); other != nil {
			where = l.at(other.Body.Feet)
		}
		where = softer(where, othersBodySoftness)
	}
	switch event.Kind {
	case sim.Landed:
		where = softer(where, landingSoftness(event))
	case sim.StationUpgraded, sim.FishLanded, sim.FishLost:
		// It is a tune, which must stay in tune with the music.
		where.Semitones = 0
	}
	if where.Attenuation < 1 {
		playFightSound(l.voices, event.Kind, where)
		l.mixer.Play(l.soundOf(event), where)
	}
}

// followOthersFeet moves them all on by a tick, and returns the nearest player whose foot has come down in it, or nil.
func (l *Listener) followOthersFeet() (nearest *protocol.OtherPlayer) {
	r := l.replica
	maps.DeleteFunc(l.others, func(id sim.PlayerID, _ *otherFeet) bool { return r.Other(id) == nil })
	for i := range r.Others {
		other := &r.Others[i]
		if l.others[other.ID] == nil {
			l.others[other.ID] = &otherFeet{walker: playerview.NewWalker(&other.Body)}
		}
		stepped := l.others[other.ID].advance(&other.Body)
		if stepped && !other.Dead && (nearest == nil || l.isNearer(other.Body.Feet, nearest.Body.Feet)) {
			nearest = other
		}
	}
	return nearest
}

// advance follows a body by one tick, and reports whether a foot falls in it.
func (f *otherFeet) advance(body *movement.Body) bool {
	stepped := f.walker.Tick(body, body.Yaw)
	if body.Gait != movement.OnFoot {
		return f.climbing.advance(body)
	}
	return stepped
}
