package penalty

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ease"
	"voxelcade/games/penalty/internal/kick"
)

// matchSounds turns what the rules do into sound.
type matchSounds struct {
	mixer       *audio.Mixer
	murmurLevel float64
	lastStyle   kick.Style
	// mutedTicks keeps each kind of contact from sounding again at once, as a ball rolls or lies in the net.
	mutedTicks [kick.ContactCount]int
}

// fromCrowd sends a sound to the bus whose volume is the crowd's.
var fromCrowd = audio.Placement{Ambient: true}

func (s *matchSounds) setVolumes(chosen *options) {
	s.mixer.SetSceneVolumes(1, float64(chosen.EffectsVolume)/100, float64(chosen.CrowdVolume)/100)
}

func (s *matchSounds) tick(m *match, resting, inMenu bool) {
	// The anthem waits for the final whistle to die away.
	const anthemDelayTicks = 70
	anthemPlays := inMenu || (m.phase == ended && m.phaseTicks >= anthemDelayTicks)
	s.loopSongs(m, anthemPlays)
	s.humMurmur(m, resting, anthemPlays)
	if resting {
		return
	}
	if m.phase == playing {
		s.humSwell(m.kick.Time)
	}
	if m.phase == charging {
		const semitonesAtFullPower = 24
		s.mixer.Hum(meterTone, audio.Placement{Semitones: semitonesAtFullPower * m.power})
	}
	if m.style != s.lastStyle {
		s.lastStyle = m.style
		s.mixer.Play(styleBlip, audio.Placement{Semitones: 2 * float64(m.style)})
	}
	s.playContacts(m)
	s.playCues(m)
}

// loopSongs has the drummers play while the striker aims, unless the kick decides the match.
func (s *matchSounds) loopSongs(m *match, anthemPlays bool) {
	var music, ambience *audio.Song
	if anthemPlays {
		music = anthem()
	} else if m.phase == aiming && m.stake == nothingAtStake {
		ambience = crowdDrums()
	}
	s.mixer.Loop(audio.Music, music)
	s.mixer.Loop(audio.Ambience, ambience)
}

// humMurmur keeps the crowd talking. They hold their breath from the charge to the verdict, and make way for the anthem.
func (s *matchSounds) humMurmur(m *match, resting, anthemPlays bool) {
	const dropInSuspense, dropUnderAnthem, ratePerSecond = 0.7, 0.4, 3
	wanted := 1.0
	if !resting && (m.phase == charging || m.phase == playing) {
		wanted -= dropInSuspense
	}
	if anthemPlays {
		wanted -= dropUnderAnthem
	}
	s.murmurLevel = ease.Toward(s.murmurLevel, wanted, ratePerSecond, games.TickSeconds)
	pans := [len(murmur)]float64{-0.6, 0.6, -0.6}
	for i, band := range murmur {
		s.mixer.Hum(band, audio.Placement{Pan: pans[i], Attenuation: 1 - s.murmurLevel, Ambient: true})
	}
}

// humSwell has the crowd find their voices through the run-up. The time is from the strike.
func (s *matchSounds) humSwell(time float64) {
	const loudestTime, riseSemitones = 0.35, 7
	risen := ease.Smooth(-kick.RunUpSeconds, loudestTime, time)
	pans := [len(swell)]float64{-0.5, 0, 0.5}
	for i, voice := range swell {
		s.mixer.Hum(voice, audio.Placement{Pan: pans[i], Attenuation: 1 - risen, Semitones: riseSemitones * risen, Ambient: true})
	}
}

// playContacts sounds whatever the ball has hit, from its side of the picture.
func (s *matchSounds) playContacts(m *match) {
	const (
		quietestSpeed, loudestSpeed = 1.5, 20
		repeatTicks                 = 14
		metresPerPan, widestPan     = 6, 0.7
	)
	inPicture := m.mirroredInGoal(m.kick.Ball.Position.Vec2())
	pan := mgl64.Clamp(inPicture.X()/metresPerPan, -widestPan, widestPan)
	for contact, speed := range m.kick.ContactSpeeds {
		s.mutedTicks[contact]--
		if speed <= quietestSpeed || s.mutedTicks[contact] > 0 || m.phase == replaying {
			continue
		}
		s.mutedTicks[contact] = repeatTicks
		loudness := math.Sqrt(min(speed/loudestSpeed, 1))
		s.mixer.Play(contactSounds[contact], audio.Placement{Pan: pan, Attenuation: 1 - loudness})
	}
}

// playCues sounds the referee, the crowd's answer to a verdict, and the replay.
func (s *matchSounds) playCues(m *match) {
	switch {
	case m.ticksSinceSetUp() == whistleTick && !m.kick.Taken:
		s.mixer.Play(kickWhistle, audio.Placement{Pan: -0.3})
	case m.justJudged && m.isGoodNews():
		s.mixer.Play(roar, fromCrowd)
	case m.justJudged:
		// The visitors cheer from their corner.
		s.mixer.Play(groan, fromCrowd)
		s.mixer.Play(roar, audio.Placement{Ambient: true, Pan: 0.8, Attenuation: 0.8})
	case m.phase == replaying:
		s.playReplayCues(m)
	case m.phase == ended && m.phaseTicks == 0:
		s.mixer.Play(finalWhistle, audio.Placement{})
		if m.personWon() {
			s.mixer.Play(roar, fromCrowd)
		}
	}
}

func (s *matchSounds) playReplayCues(m *match) {
	const lineToNetSeconds = 0.06
	slowed := audio.Placement{Semitones: -9, Attenuation: 0.3}
	switch m.phaseTicks {
	case replayTickAt(0):
		s.mixer.Play(contactSounds[kick.BootContact], slowed)
	case replayTickAt(m.kick.VerdictTime + lineToNetSeconds):
		s.mixer.Play(contactSounds[kick.NetContact], slowed)
		s.mixer.Play(roar, audio.Placement{Ambient: true, Attenuation: 0.55, Semitones: -3})
	}
}
