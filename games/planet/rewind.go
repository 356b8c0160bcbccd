package planet

import (
	"math"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/games/planet/internal/history"
	"voxelcade/games/planet/internal/sim"
)

// tense says whether the present or the past is on show.
type tense uint8

const (
	live tense = iota
	// While scrubbing, the planet stands still and the picture is made from keyframes.
	scrubbing
	// While replaying, the planet runs again as it did, and the player only watches.
	replaying
)

// tenseNames is what the replay command prints.
var tenseNames = [...]string{live: "live", scrubbing: "scrubbing", replaying: "replaying"}

// leapTicks is how far a mere tap of the rewind key goes.
const leapTicks = 3 * games.TickRate

// rewinder is where the player is in the planet's past. Its times are values of Space.Ticks.
type rewinder struct {
	tense tense
	// While scrubbing, the cursor glides to the target.
	cursor, previousCursor, target int
	// heldTicks is how long a key has scrubbed for, and dragged says that the pointer holds the timeline in this tick.
	heldTicks int
	dragged   bool
}

// scrubTo sends the cursor towards a tick.
func (s *scene) scrubTo(tick int) {
	r := &s.rewinder
	if r.tense != scrubbing {
		if r.tense == live {
			s.Sound.Play(rewindSound, audio.Placement{})
		}
		*r = rewinder{tense: scrubbing, cursor: s.space.Ticks, previousCursor: s.space.Ticks}
		s.controls.releaseAll()
	}
	r.target = min(max(tick, s.history.Start()), s.history.End())
}

// scrubBy moves the target by some ticks.
func (s *scene) scrubBy(ticks int) {
	from := s.space.Ticks
	if s.rewinder.tense == scrubbing {
		from = s.rewinder.target
	}
	s.scrubTo(from + ticks)
}

// readRewindKeys scrubs ever faster while a key is held. In the past, the keys that choose weapons scrub too.
func (s *scene) readRewindKeys(in *input.State) {
	const slowestStride, fastestStride, ticksPerGear = 2, 9, 15
	keys := &s.options().Keys
	r := &s.rewinder
	if s.shortcutPressed(in, keys.Rewind) {
		s.scrubBy(-leapTicks)
	}
	if r.tense == live {
		return
	}
	stride := min(slowestStride+r.heldTicks/ticksPerGear, fastestStride)
	switch {
	case s.shortcutHeld(in, keys.Rewind) || s.shortcutHeld(in, keys.Previous):
		s.scrubBy(-stride)
		r.heldTicks++
	case s.shortcutHeld(in, keys.NextTool) || s.shortcutHeld(in, keys.Next):
		s.scrubBy(stride)
		r.heldTicks++
	default:
		r.heldTicks = 0
	}
}

// tickScrubbing moves the cursor. Once it is let go and has settled on a keyframe, the planet plays on from there.
func (s *scene) tickScrubbing() {
	const leastStep, closingTicks = 2, 6
	r := &s.rewinder
	letGo := r.heldTicks == 0 && !r.dragged
	r.dragged = false
	if letGo {
		r.target = s.settlingTick()
	}
	r.previousCursor = r.cursor
	gap := r.target - r.cursor
	stride := max(leastStep, max(gap, -gap)/closingTicks)
	r.cursor += min(max(gap, -stride), stride)
	if letGo && gap == 0 {
		s.seekCursor()
	}
}

// settlingTick returns the multiple of KeyframeTicks that is next beyond the target, or the last that there is.
func (s *scene) settlingTick() int {
	r := &s.rewinder
	tick := r.target - r.target%history.KeyframeTicks
	if tick < r.target && r.target > r.cursor && tick+history.KeyframeTicks <= s.history.End() {
		tick += history.KeyframeTicks
	}
	return tick
}

func (s *scene) seekCursor() {
	s.space = s.history.Seek(s.rewinder.cursor)
	s.rewinder = rewinder{tense: replaying}
	if s.view != nil {
		s.view.showRestored(s.space)
	}
}

// goOnFromHere makes the moment on show the present, and forgets what followed it.
func (s *scene) goOnFromHere() {
	if s.rewinder.tense == scrubbing {
		s.seekCursor()
	}
	s.history.ForgetAfter(s.space.Ticks)
	s.rewinder = rewinder{}
	s.controls.releaseAll()
	s.Sound.Play(goOnSound, audio.Placement{})
}

// stepPlanet takes one step: a new one, or the next of the past.
func (s *scene) stepPlanet(trigger *sim.Trigger) {
	if s.rewinder.tense == replaying && s.space.Ticks < s.history.End() {
		s.history.Replay(s.space)
		return
	}
	s.rewinder = rewinder{}
	wasBarren := s.space.Cover.Barren
	s.history.Advance(s.space, trigger)
	if s.space.Cover.Barren != wasBarren {
		s.announceLife()
	}
	trigger.Pulled = false
	s.controls.triggerPulled = false
}

// shownTick returns the planet's time in a frame.
func (s *scene) shownTick(blend float64) float64 {
	r := &s.rewinder
	if r.tense != scrubbing {
		return float64(s.space.Ticks)
	}
	if s.view != nil && s.view.resting {
		blend = 1
	}
	return ease.Mix(float64(r.previousCursor), float64(r.cursor), blend)
}

// scrubbedSpace returns the keyframe nearest to the cursor, and the blend that carries its motion on to there.
func (s *scene) scrubbedSpace(m games.Moment) (space *sim.Space, stepBlend float64) {
	const furthestTicks = history.KeyframeTicks / 2
	tick := s.shownTick(m.Blend)
	nearest := s.history.NearestKeyframe(tick)
	space = s.view.space
	if space == nil || math.Abs(float64(nearest)-tick) < math.Abs(float64(space.Ticks)-tick) {
		space = s.history.Seek(nearest)
		s.view.showRestored(space)
	}
	return space, 1 + min(max(tick-float64(space.Ticks), -furthestTicks), furthestTicks)
}
