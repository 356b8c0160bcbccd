// Package sound turns what happens in Wilds into effects, ambience and music.
// It only reads the replica, so nothing in it feeds back into the rules.
package sound

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/creatureview"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/rivers"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
)

// Listener plays what the player of one game hears.
type Listener struct {
	replica *client.Replica
	mixer   *audio.Mixer
	// dice varies the sounds.
	dice dice.Dice

	voices    *creatureview.Voices
	footsteps footsteps
	others    others
	pickups   pickupScale
	music     musicPlayer
	shelter   shelterGauge
	thunder   thunder
	rivers    *rivers.Survey
	water     runningWater
}

// New returns a listener that plays on a mixer.
func New(replica *client.Replica, creatureAssets *creatureview.Assets, mixer *audio.Mixer) *Listener {
	return &Listener{
		replica: replica,
		mixer:   mixer,
		others:  others{},
		voices:  creatureview.NewVoices(creatureAssets, mixer),
		rivers:  rivers.NewSurvey(replica.Blocks.Terrain()),
	}
}

// Tick follows the game by one tick.
func (l *Listener) Tick() {
	r := l.replica
	body := &r.Player.Body
	l.playEvents()
	l.playFlows()
	if footFalls := l.footsteps.advance(body); footFalls {
		l.playFootstep(body, l.atPlayer())
	}
	l.playOthers()
	ear, _ := body.Eye()
	l.voices.Tick(&r.Creatures, ear, body.Yaw)
	l.playHeartbeat()
	l.playReel()

	l.shelter.tick(r)
	around := surroundingsOf(r, l.shelter.shelter)
	playAmbientLoops(l.mixer, &around)
	playAmbientCalls(l.mixer, &l.dice, &around)
	playWeather(l.mixer, &l.dice, &around)
	l.playThunder(&around)
	l.playWater(&around)
	l.playFires()
	l.music.tick(l.mixer, themeFor(r))
}

// atPlayer places a sound at the player, a little off its pitch so that no two are alike.
func (l *Listener) atPlayer() audio.Placement {
	const detuneSemitones = 1.2
	return audio.Placement{Semitones: l.dice.Between(-detuneSemitones, detuneSemitones)}
}

// at is atPlayer for a sound from a point, which is panned, and is softer with distance.
func (l *Listener) at(point mgl64.Vec3) audio.Placement {
	const fullVolumeMetres, fadingMetres = 4, 32
	metres := point.Sub(l.replica.Player.Body.Feet).Len()
	where := l.atPlayer()
	where.Pan = l.panOf(point)
	where.Attenuation = math.Sqrt(ease.Clamp((metres - fullVolumeMetres) / fadingMetres))
	return where
}

// panOf returns how far to the right a sound from a point is heard.
func (l *Listener) panOf(point mgl64.Vec3) float64 {
	const widestPan = 0.8
	body := &l.replica.Player.Body
	offset := point.Sub(body.Feet)
	sin, cos := math.Sincos(body.Yaw)
	toTheRight := offset[0]*cos + offset[2]*sin
	return widestPan * toTheRight / (offset.Len() + 1)
}

func (l *Listener) soundsOf(m world.Material) *blockSounds {
	return &substanceSounds[l.replica.Content.Rules(m).Substance]
}

// playEvents plays the first event of each kind, since many at once sound like one. It leaves others' doings to playOthers.
func (l *Listener) playEvents() {
	var played [sim.EventKinds]bool
	for i := range l.replica.Events {
		if event := &l.replica.Events[i]; !played[event.Kind] && !l.isOthersDoing(event) {
			played[event.Kind] = true
			playFightSound(l.voices, event.Kind, audio.Placement{})
			l.mixer.Play(l.soundOf(event), l.placeOf(event))
		}
	}
}

// playFightSound plays the events whose sounds are kept with those of the creatures.
func playFightSound(voices *creatureview.Voices, kind sim.EventKind, where audio.Placement) {
	switch kind {
	case sim.Blocked:
		voices.Block(where)
	case sim.Parried:
		voices.Parry(where)
	case sim.Dodged:
		voices.Dodge(where)
	case sim.BowDrawn:
		voices.DrawBow(where)
	case sim.ArrowShot:
		voices.ReleaseBow(where)
	}
}

func (l *Listener) soundOf(event *sim.Event) audio.Sound {
	if event.Kind == sim.Died && event.Player != l.replica.Player.ID {
		return friendDiedSound
	}
	if event.OfFloat() {
		return fishingSounds[event.Kind]
	}
	switch event.Kind {
	case sim.BlockStruck:
		return l.soundsOf(event.Material).strike
	case sim.BlockBroken:
		return l.soundsOf(event.Material).shatter
	case sim.BlockPlaced, sim.Landed:
		return l.soundsOf(event.Material).place
	default:
		return eventSounds[event.Kind]
	}
}

// placeOf returns where an event is heard from, and how it differs from its sound as written.
func (l *Listener) placeOf(event *sim.Event) (where audio.Placement) {
	if event.At == (mgl64.Vec3{}) || event.OfBody() || event.OfFloat() {
		where = l.atPlayer()
	} else {
		where = l.at(event.At)
	}
	switch event.Kind {
	case sim.Landed:
		where.Attenuation = landingSoftness(event)
	case sim.ItemPickedUp:
		where.Semitones = l.pickups.nextSemitones(l.replica.Clock.Ticks)
	case sim.Crafted, sim.StationUpgraded, sim.Rewarded, sim.Died, sim.Woke, sim.MessageShown, sim.Ate, sim.FishLanded, sim.FishLost:
		// These are tunes, which must stay in tune with the music.
		where = audio.Placement{}
	case sim.Said, sim.Joined, sim.Left, sim.Downed, sim.HelpedUp:
		// News of the party is heard from however far away.
		where = audio.Placement{}
	case sim.Pointed:
		where = audio.Placement{Pan: where.Pan}
	}
	return where
}

// landingSoftness returns the share of its volume that a landing loses for being slow.
func landingSoftness(landed *sim.Event) float64 {
	return 0.9 * ease.Smooth(2*movement.JumpSpeed, 2, landed.Strength)
}

// playFlows plays the first lava that has hardened and the first block that has landed.
func (l *Listener) playFlows() {
	var playedHardening, playedLanding bool
	for _, flow := range l.replica.Flows {
		switch {
		case flow.Kind == live.Hardened && !playedHardening:
			l.mixer.Play(quenchSound, l.at(physics.CentreOf(flow.At)))
			playedHardening = true
		case flow.Kind == live.Landed && !playedLanding:
			l.mixer.Play(l.soundsOf(flow.Material).place, l.at(physics.CentreOf(flow.At)))
			playedLanding = true
		}
	}
}

func (l *Listener) playFootstep(body *movement.Body, where audio.Placement) {
	const ankleMetres = 0.1
	terrain := l.replica.Terrain
	if body.Crouching {
		where = softer(where, 0.6)
	}
	if terrain.LiquidAt(body.Above(ankleMetres)) != world.Air {
		l.mixer.Play(wadingSound, where)
	} else {
		l.mixer.Play(l.soundsOf(terrain.Underfoot(body)).step, where)
	}
}

// playHeartbeat warns of low health, and is louder the lower that is.
func (l *Listener) playHeartbeat() {
	const lowHealth, ticksBetweenBeats = 25, 45
	vitals := &l.replica.Player.Vitals
	if vitals.Health < lowHealth && !vitals.Dead() && l.replica.Clock.Ticks%ticksBetweenBeats == 0 {
		l.mixer.Play(heartbeatSound, audio.Placement{Attenuation: vitals.Health / 40})
	}
}

// footsteps counts off strides.
type footsteps struct{ metresSinceLast float64 }

// advance follows a body by one tick, and reports whether a foot falls in it.
func (f *footsteps) advance(body *movement.Body) bool {
	const strideMetres = 2.3
	f.metresSinceLast += stridingSpeed(body) * games.TickSeconds
	if f.metresSinceLast < strideMetres {
		return false
	}
	f.metresSinceLast = 0
	return true
}

// stridingSpeed is in metres a second. A climb counts double, as its strides are shorter.
func stridingSpeed(body *movement.Body) float64 {
	if body.Gait == movement.OnLadder || body.Gait == movement.Scaling {
		return 2 * body.Velocity.Len()
	}
	if body.Grounded || body.Gait == movement.Swimming {
		return math.Hypot(body.Velocity[0], body.Velocity[2])
	}
	return 0
}

// pickupScale makes pickups in quick succession climb a pentatonic scale.
type pickupScale struct {
	note     int
	lastTick int64
}

// nextSemitones returns how much higher the pickup in some tick is than the first of its run.
func (p *pickupScale) nextSemitones(tick int64) float64 {
	const longestPauseTicks = games.TickRate
	scale := [...]float64{0, 2, 4, 7, 9, 12}
	p.note = min(p.note+1, len(scale)-1)
	if tick-p.lastTick > longestPauseTicks {
		p.note = 0
	}
	p.lastTick = tick
	return scale[p.note]
}
