package stadium

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
)

// Mood is how one team's supporters feel. Each part runs from 0 to 1.
type Mood struct{ Suspense, Joy, Sorrow float64 }

// stance is which of the figures a spectator is drawn as.
type stance int

const (
	standing stance = iota
	cheering
	holdingScarf
	aghast
	stanceCount
)

var stanceFigures = [stanceCount]string{
	standing:     "fan",
	cheering:     "fan-cheering",
	holdingScarf: "fan-with-scarf",
	aghast:       "fan-aghast",
}

// spectator is one of the crowd or, in the quick pipeline, a group of them.
type spectator struct {
	position   mgl64.Vec3
	stand, row int
	// outfit counts through the first team's, and on through the second's.
	outfit int
	// temperament is a random number from 0 to 1, from which all that sets one apart from the next is made.
	temperament float64
}

func (s *spectator) team() int { return s.outfit / outfitsPerTeam }

// spectatorPose is what a spectator is doing at one moment.
type spectatorPose struct {
	stance     stance
	rise, sway float64
}

func (s *spectator) pose(state *State) spectatorPose {
	mood := &state.Moods[s.team()]
	seconds := state.Seconds
	joy := ease.Smooth(0, 0.4, mood.Joy-0.6*s.temperament)
	sorrow := ease.Smooth(0, 0.4, mood.Sorrow-0.6*s.temperament)
	atEase := (1 - mood.Suspense) * (1 - sorrow)
	wave := atEase * s.mexicanWave(seconds)

	bob := 0.05 * atEase * math.Abs(math.Sin(4.8*seconds+3*s.temperament))
	jump := 0.42 * joy * math.Abs(math.Sin((4.5+2*s.temperament)*seconds+40*s.temperament))
	pose := spectatorPose{
		rise: bob + jump + 0.4*wave - 0.14*sorrow - 0.07*mood.Suspense,
		// A row sways together, against the next.
		sway: 0.09 * atEase * math.Sin(2.4*seconds+math.Pi*float64(s.row)+0.8*s.temperament),
	}

	habit := math.Mod(53*s.temperament, 1)
	despairs := sorrow > 0.5 && habit < 0.75
	cannotWatch := mood.Suspense > 0.5+0.5*s.temperament && habit > 0.85
	hasScarf := habit < 0.1
	switch {
	case despairs || cannotWatch:
		pose.stance = aghast
	case hasScarf && (joy > 0.5 || atEase > s.temperament):
		pose.stance = holdingScarf
	case joy > 0.5 || wave > 0.4 || (atEase > 0.6 && s.cheersUnprompted(seconds)):
		pose.stance = cheering
	}
	return pose
}

func (s *spectator) cheersUnprompted(seconds float64) bool {
	return math.Sin(0.5*seconds+90*s.temperament) > 0.96
}

// mexicanWave rises from 0 to 1 as the wave goes by, which it does now and then behind the two goals.
func (s *spectator) mexicanWave(seconds float64) float64 {
	const speed, courseLength, halfWidth = 13, 260, 5
	if s.stand != nearEnd && s.stand != farEnd {
		return 0
	}
	crestX := math.Mod(speed*seconds, courseLength) - courseLength/2
	return ease.Smooth(halfWidth, 0, math.Abs(crestX-s.position.X()))
}

// isTakingPhoto reports whether their camera flashes. Cameras flash most as the kick is taken.
func (s *spectator) isTakingPhoto(state *State) bool {
	const calmIntervalSeconds, flashSeconds = 190, 0.09
	mood := &state.Moods[0]
	interval := calmIntervalSeconds / (1 + 5*mood.Suspense + 3*mood.Joy)
	return math.Mod(state.Seconds+977*s.temperament, interval) < flashSeconds
}
