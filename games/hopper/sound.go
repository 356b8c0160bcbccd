package hopper

import (
	"math"

	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ease"
)

// streakSemitones is the scale that points climb while they come quickly.
var streakSemitones = [...]float64{0, 2, 4, 7, 9, 12}

// streakGap is the longest time between two points of one streak.
const streakGap halfTicks = halfTicksPerSecond * 2 / 3

// soundscape turns what the rules do into sound.
type soundscape struct {
	mixer        *audio.Mixer
	ticks, hops  int
	streak       int
	lastScoredAt halfTicks
}

func (s *soundscape) restart() {
	s.mixer.Play(restartSound, audio.Placement{})
	*s = soundscape{mixer: s.mixer}
}

// playBackground keeps the music and the birds going. It is called in every tick, even while the round stands still.
func (s *soundscape) playBackground(mode string) {
	s.mixer.Loop(audio.Music, modeSongs()[mode])
	s.mixer.Loop(audio.Ambience, birdsong())
}

func (s *soundscape) tick(r *round, c *character, scoreToBeat int64) {
	s.playBackground(r.track.Mode)
	s.ticks++
	s.playSurroundings(r)
	if r.events.has(hopped) {
		s.playHop(r, c)
	}
	if r.events.has(hopBlocked) {
		s.playAtPlayer(r, bumpSound, 0)
	}
	if r.events.has(landed) {
		s.playAtPlayer(r, landingSounds[r.playerRow().ground], float64(s.hops%3))
	}
	if r.events.has(tookCoin) {
		s.playAtPlayer(r, coinSound, 0)
	}
	if r.events.has(tookPower) {
		s.playAtPlayer(r, powerSound, 0)
	}
	if r.events.has(shieldBroke) {
		s.playAtPlayer(r, shieldBreakSound, 0)
	}
	if r.events.has(eagleWarned) {
		s.playAtPlayer(r, eagleCrySound, 0)
	}
	if r.events.has(died) {
		s.playAtPlayer(r, deathSounds[r.player.fate], 0)
		s.playAtPlayer(r, deathCrySound, c.voiceSemitones)
		s.playAtPlayer(r, gameOverSound, 0)
	}
	if r.events.has(scored) {
		s.playPoint(r, scoreToBeat)
	}
}

// playAtPlayer plays a sound some semitones higher, from the player's side of the course.
func (s *soundscape) playAtPlayer(r *round, sound audio.Sound, semitones float64) {
	pan := 0.5 * (r.player.x - r.track.middleX()) / float64(r.track.rightColumn()+1)
	s.mixer.Play(sound, audio.Placement{Pan: pan, Semitones: semitones})
}

func (s *soundscape) playHop(r *round, c *character) {
	const hopsPerCluck = 5
	s.hops++
	if s.hops%hopsPerCluck == 0 {
		s.playAtPlayer(r, cluckSound, c.voiceSemitones)
	}
	// Hops go round four pitches, so that a run of them does not drone.
	s.playAtPlayer(r, hopSound, float64(s.hops*3%4)*0.7)
}

func (s *soundscape) playPoint(r *round, scoreToBeat int64) {
	s.streak++
	if r.player.score == 1 || r.player.clock-s.lastScoredAt > streakGap {
		s.streak = 0
	}
	s.lastScoredAt = r.player.clock
	s.playAtPlayer(r, pointSound, streakSemitones[min(s.streak, len(streakSemitones)-1)])
	if r.justBeat(scoreToBeat) {
		s.playAtPlayer(r, fanfareSound, 0)
	} else if r.player.score%10 == 0 {
		s.playAtPlayer(r, tenthPointSound, 0)
	}
}

// loudestSource is the loudest of the things that make one kind of sound.
type loudestSource struct {
	loudness float64
	where    audio.Placement
}

// consider takes in a source that is some cells to the right and ahead, and can be heard from rangeCells away.
func (l *loudestSource) consider(aside, ahead, rangeCells, semitones float64) {
	loudness := ease.Smooth(rangeCells, 0, math.Hypot(aside, 1.5*ahead))
	if loudness <= l.loudness {
		return
	}
	l.loudness = loudness
	l.where = audio.Placement{Pan: min(max(aside/4, -0.8), 0.8), Attenuation: 1 - loudness, Semitones: semitones, Ambient: true}
}

func (l *loudestSource) hum(mixer *audio.Mixer, note *audio.Note) {
	if l.loudness > 0 {
		mixer.Hum(note, l.where)
	}
}

// playSurroundings plays the traffic, the water and the crossing bells around the player.
func (s *soundscape) playSurroundings(r *round) {
	const rowsHeardBehind, rowsHeardAhead = 3, 5
	const waterRange, carRange, trainRange = 6, 7, 24
	var car, water, train loudestSource
	x := r.player.x
	for index := r.player.row - rowsHeardBehind; index <= r.player.row+rowsHeardAhead; index++ {
		heard := r.track.rowAt(index)
		ahead := float64(index) - r.playerZ()
		if heard.ground.isWater() {
			water.consider(0, ahead, waterRange, 0)
			continue
		}
		for m := range heard.lane.within(r.player.clock.seconds(), x-trainRange, x+trainRange) {
			aside := m.middle() - x
			if heard.ground == road {
				car.consider(aside, ahead, carRange, engineSemitones(heard.lane.velocity, aside))
			} else {
				// A train carries twice as far along its track as across it.
				train.consider(aside/2, ahead, trainRange/2, 0)
			}
		}
		if heard.ground == railway {
			s.ringCrossingBell(r, &heard.lane, ahead)
		}
	}
	car.hum(s.mixer, engineHum)
	water.hum(s.mixer, waterHum)
	train.hum(s.mixer, trainHum)
}

// engineSemitones makes a faster car sound higher, and drop in pitch as it passes.
func engineSemitones(velocity, aside float64) float64 {
	return math.Abs(velocity) - math.Tanh(aside)*velocity/3
}

func (s *soundscape) ringCrossingBell(r *round, railwayLane *lane, rowsAway float64) {
	const ticksPerStroke, rangeRows, fadeAfterDeathTicks = 18, 7, 120
	if s.ticks%ticksPerStroke != 0 || !r.track.trainIsNear(railwayLane, r.player.clock.seconds()) {
		return
	}
	byDistance := ease.Smooth(0, rangeRows, math.Abs(rowsAway))
	byDeath := ease.Smooth(0, fadeAfterDeathTicks, float64(r.ticksDead))
	s.mixer.Play(crossingBellSound, audio.Placement{Attenuation: max(byDistance, byDeath)})
}
