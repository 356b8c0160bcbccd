package creatures

import (
	"math"

	"voxelcade/games/sandbox/internal/content"
)

// These multiply the distance at which a player is seen.
const (
	rousedSight      = 1.7
	sightBehind      = 0.25
	headDownSight    = 0.7
	nightSight       = 0.55
	sightOfLitPlayer = 1.3
)

// These multiply the distance at which a player is heard.
const (
	rousedHearing       = 1.5
	sleepingHearing     = 0.5
	hearingThroughWalls = 0.5
)

// These are the alarm that is gained or lost in one decision.
const (
	animalAlarmGain  = 0.2
	monsterAlarmGain = 0.45
	alarmDecay       = 0.025
)

const minRousedHearingMetres = 3

const (
	duskHour = 19.5
	dawnHour = 5
)

// senses is a creature's sight and hearing.
type senses struct{ agent }

// update notes where its foe is, and raises or lowers its alarm.
func (s senses) update() {
	if s.Foe != playerFoe {
		s.trackCreatureFoe()
		return
	}
	player, clarity := s.choosePlayer()
	if clarity == 0 {
		s.Alarm = max(s.Alarm-alarmDecay, 0)
		return
	}
	gain := monsterAlarmGain
	if s.Species.Role == content.Animal {
		gain = animalAlarmGain
	}
	s.Alarm = min(s.Alarm+gain*clarity, 1)
	s.senseFoeAt(player.Feet)
}

func (s senses) trackCreatureFoe() {
	const rangeMetres = 22
	if foe, present := s.foeBox(); present && s.distanceTo(boxCentre(foe)) < rangeMetres {
		s.senseFoeAt(boxFeet(foe))
	}
}

// choosePlayer decides which player it has in mind, and returns how clearly it senses them.
// One that is roused keeps to its player for as long as it senses them at all.
func (s senses) choosePlayer() (chosen *Player, clarity float64) {
	chosen = s.player()
	clarity = s.clarityOf(chosen)
	if !s.isRoused() || clarity == 0 {
		for i := range s.env.now.Players {
			other := &s.env.now.Players[i]
			if other == chosen || s.isFarBeyondSenses(other) {
				continue
			}
			if otherClarity := s.clarityOf(other); otherClarity > clarity {
				chosen = other
				clarity = otherClarity
			}
		}
	}
	if clarity == 0 && !s.isRoused() {
		chosen = s.env.now.nearestPlayer(s.Feet)
	}
	s.attendedPlayer = chosen.ID
	return chosen, clarity
}

// isFarBeyondSenses is a quick test that rules out most players of a large party.
func (s senses) isFarBeyondSenses(player *Player) bool {
	sight := s.Species.Sight * max(player.Visibility, rousedSight) * sightOfLitPlayer
	reach := sight + s.Species.Hearing*player.Noise*rousedHearing + minRousedHearingMetres
	return math.Abs(player.Feet[0]-s.Feet[0]) > reach || math.Abs(player.Feet[2]-s.Feet[2]) > reach
}

// clarityOf returns how clearly it senses a player: 0 for not at all, 0.25 at the edge of its range, and 1.25 at the most.
func (s senses) clarityOf(player *Player) float64 {
	if player.Absent {
		return 0
	}
	sight, hearing := s.ranges(player)
	sight *= s.lightFactor(player)
	reach := max(sight, hearing)
	distance := s.distanceTo(player.Feet)
	if distance >= reach {
		return 0
	}
	if !s.env.isClear(s.eye(), player.Eye) {
		reach = hearing * hearingThroughWalls
	}
	if distance >= reach {
		return 0
	}
	return 1.25 - distance/reach
}

// ranges returns the metres within which it sees and hears a player, by day and in the open.
func (s senses) ranges(player *Player) (sight, hearing float64) {
	sight = s.Species.Sight * player.Visibility
	hearing = s.Species.Hearing * player.Noise
	switch {
	case s.isRoused():
		// It knows what to look for, so hiding does not help.
		return rousedSight * s.Species.Sight, max(rousedHearing*hearing, minRousedHearingMetres)
	case s.Action == Sleep && !s.isBoss():
		return 0, hearing * sleepingHearing
	case s.isBehind(player) && !s.isBoss():
		return sight * sightBehind, hearing
	case s.Action == Graze || s.Action == Drink:
		return sight * headDownSight, hearing
	default:
		return sight, hearing
	}
}

func (s senses) isBehind(player *Player) bool {
	const behindCosine = -0.35
	return horizontalDirection(player.Eye.Sub(s.eye())).Dot(s.Facing()) < behindCosine
}

// lightFactor multiplies its sight. Only animals see worse at night, and only they overlook a light by day.
func (s senses) lightFactor(player *Player) float64 {
	hour := s.env.hourOfDay()
	isNight := hour > duskHour || hour < dawnHour
	isAnimal := s.Species.Role == content.Animal
	if player.CarriesLight && (isNight || !isAnimal) {
		return sightOfLitPlayer
	}
	if isNight && isAnimal {
		return nightSight
	}
	return 1
}
