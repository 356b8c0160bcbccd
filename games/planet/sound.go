package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/audio"
	"voxelcade/games/planet/internal/sim"
)

// Every sound in space is lower while time is slowed or frozen, and higher while it is fast.
const (
	slowedSemitones   = -7
	hastenedSemitones = 4
)

// soundscape turns what the rules do into sound.
type soundscape struct {
	mixer          *audio.Mixer
	listener       cameraPose
	speedSemitones float64
	// quietTicks is how long it is until the next minor sound may play.
	quietTicks int
	// lastGreatEvent is not sounded again for greatQuietTicks.
	lastGreatEvent  sim.EventKind
	greatQuietTicks int
}

func (s *soundscape) playMusic() { s.mixer.Loop(audio.Music, theme()) }

// tick keeps the music and the hums of the weapons going.
func (s *soundscape) tick(space *sim.Space, listener cameraPose, speed timeSpeed) {
	s.playMusic()
	s.listener = listener
	s.quietTicks = max(s.quietTicks-1, 0)
	s.greatQuietTicks = max(s.greatQuietTicks-1, 0)
	s.speedSemitones = 0
	if speed < fullSpeed {
		s.speedSemitones = slowedSemitones
	} else if speed > fullSpeed {
		s.speedSemitones = hastenedSemitones
	}
	if speed != frozen {
		s.humWeapons(space)
		s.humWorld(space)
	}
}

// tickScrubbing whirs like a tape, higher the more ticks of the past have just gone by.
func (s *soundscape) tickScrubbing(movedTicks int) {
	const highestSemitones = 14
	s.playMusic()
	if movedTicks != 0 {
		s.mixer.Hum(tapeHum, audio.Placement{Semitones: min(math.Abs(float64(movedTicks)), highestSemitones)})
	}
}

// locate places a sound in space, and raises it by some semitones.
func (s *soundscape) locate(at mgl64.Vec3, semitones float64) audio.Placement {
	const widestPan, softest, fadeUnits = 0.8, 0.6, 5000
	camera := s.listener.camera(1)
	right, _, _ := camera.Basis()
	offset := at.Sub(camera.Eye)
	pan := 2 * offset.Dot(right) / max(offset.Len(), 1)
	softer := offset.Len()/fadeUnits - 0.15
	return audio.Placement{
		Pan:         min(max(pan, -widestPan), widestPan),
		Attenuation: min(max(softer, 0), softest),
		Semitones:   semitones + s.speedSemitones,
	}
}

// playEvents plays those of one step.
func (s *soundscape) playEvents(events []sim.Event, chosenWeapon sim.Weapon) {
	for i := range events {
		s.playEvent(&events[i], chosenWeapon)
	}
}

func (s *soundscape) playEvent(e *sim.Event, chosenWeapon sim.Weapon) {
	where := s.locate(e.At, 0)
	switch e.Kind {
	case sim.WeaponFired:
		s.mixer.Play(weaponSounds[e.Weapon].fired, where)
	case sim.WeaponStruck:
		s.mixer.Play(weaponSounds[e.Weapon].struck, where)
	case sim.WeaponEnded:
		s.mixer.Play(weaponSounds[e.Weapon].ended, where)
	case sim.WeaponRecharged:
		if e.Weapon == chosenWeapon {
			s.mixer.Play(rechargedSound, audio.Placement{})
		}
	case sim.WeaponRefused:
		s.mixer.Play(refusalSound, audio.Placement{})
	case sim.PieceBrokeOff:
		if e.Size > greatBreakSize {
			s.mixer.Play(greatBreakSound, where)
		} else {
			s.playMinor(crackSound, e, where, 8)
		}
	case sim.PiecesCollided:
		// A smaller collision is softer.
		where.Attenuation = max(where.Attenuation, 0.7-e.Size/60)
		s.playMinor(collisionSound, e, where, 14)
	case sim.GroundCracked:
		s.playMinor(crackSound, e, where, 7)
	case sim.DebrisStruck:
		s.playMinor(debrisStrikeSound, e, where, 5)
	default:
		s.playGreat(e, where)
	}
}

// playGreat plays what the world does by itself. A merger of small bodies is softer.
func (s *soundscape) playGreat(e *sim.Event, where audio.Placement) {
	const quietTicks = 45
	if e.Kind == s.lastGreatEvent && s.greatQuietTicks > 0 {
		return
	}
	s.lastGreatEvent = e.Kind
	s.greatQuietTicks = quietTicks
	if e.Kind == sim.BodiesMerged {
		where.Attenuation = max(where.Attenuation, 0.8-e.Size/greatBreakSize)
	}
	s.mixer.Play(worldSounds[e.Kind], where)
}

// playMinor plays one of the sounds that come in crowds, and holds the others off for some ticks.
// The event's place varies its pitch.
func (s *soundscape) playMinor(sound audio.Sound, e *sim.Event, where audio.Placement, quietTicks int) {
	const semitoneSpread = 4
	if s.quietTicks > 0 {
		return
	}
	s.quietTicks = quietTicks
	where.Semitones += semitoneSpread * math.Sin(e.At[0])
	s.mixer.Play(sound, where)
}

func (s *soundscape) humWeapons(space *sim.Space) {
	if beam := &space.Beam; beam.Active() {
		switch beam.Weapon {
		case sim.Laser:
			s.humLaser(beam)
		case sim.FreezingRay:
			s.humFreezingRay(beam)
		default:
			s.humGravityBeam(beam)
		}
	}
	if hole := &space.BlackHole; hole.Active() {
		// It sings higher as it evaporates.
		s.mixer.Hum(blackHoleHum, s.locate(hole.Position, 22*math.Pow(hole.Progress(), 6)))
		s.humSoftly(grindingHum, hole.Position, 0.25)
	}
	if flare := &space.Flare; flare.Active() {
		s.humSoftly(solarFlareHum, flare.Target, 1-flare.Intensity(float64(flare.AgeTicks)))
	}
}

func (s *soundscape) humLaser(beam *sim.Beam) {
	const ticksPerSemitone, highestSemitones = 90, 3
	s.mixer.Hum(laserHum, s.locate(beam.Entry, min(float64(beam.AgeTicks)/ticksPerSemitone, highestSemitones)))
	if beam.Touching {
		s.mixer.Hum(sizzleHum, s.locate(beam.Entry, 0))
		s.humSoftly(grindingHum, beam.Entry, 0.55)
	}
}

func (s *soundscape) humFreezingRay(beam *sim.Beam) {
	s.mixer.Hum(freezingRayHum, s.locate(beam.Muzzle, 0))
	if beam.Touching {
		s.mixer.Hum(creakingIceHum, s.locate(beam.Tip, 0))
	}
}

func (s *soundscape) humGravityBeam(beam *sim.Beam) {
	const ticksPerSemitone, highestSemitones = 60, 5
	s.mixer.Hum(gravityBeamHum, s.locate(beam.Focus, min(float64(beam.AgeTicks)/ticksPerSemitone, highestSemitones)))
	if beam.Touching {
		s.humSoftly(grindingHum, beam.Tip, 0.4)
	}
}

// humSoftly takes a share off the level that distance leaves.
func (s *soundscape) humSoftly(note *audio.Note, at mgl64.Vec3, softer float64) {
	where := s.locate(at, 0)
	where.Attenuation = 1 - (1-where.Attenuation)*(1-softer)
	s.mixer.Hum(note, where)
}
