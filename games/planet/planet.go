// Package planet is Planet Demolish: a world that reacts, ten weapons and tools, and nothing to win.
//
// The physics is in internal/sim. This package turns input into its trigger, and shows and sounds its events.
package planet

import (
	"encoding/json"
	"fmt"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/games/planet/internal/cover"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/history"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

const gameName = "planet"

// Game is Planet Demolish.
var Game = &games.Game{
	Name:             gameName,
	Title:            "Planet Demolish",
	Blurb:            "Drill it, crater it, cut it in two.",
	Accent:           draw.Hex(0xff8a4c),
	Open:             open,
	Settings:         settingsGroup.Section,
	Diorama:          newDiorama,
	Best:             bestSummary,
	MaterialNames:    func() []string { return globe.MaterialNames },
	Features:         draw.Planets | draw.Particles | draw.CrispFrames,
	OwnButtons:       true,
	LiveEdit:         true,
	SoftwareDefaults: settings.Choices{"planet.detail": "64"},
	Controls: []games.Control{
		{Action: "Aim, and fire", Keyboard: "Click", Pad: "Left stick"},
		{Action: "Orbit", Keyboard: "Drag", Pad: "Right stick"},
		{Action: "Zoom", Keyboard: "Wheel"},
		{Action: "Cooldowns on or off", Pad: "Among the worlds", Added: true},
	},
}

type scene struct {
	games.Start
	playerState
	space   *sim.Space
	history *history.History
	// built is what the planet was made from, and faceSeed is the seed that the next is to have.
	built    blueprint
	faceSeed int64
	builder  globeBuilder
	chooser  chooser
	record   record
	hud      hud
	sound    soundscape
	// view is nil until the first Draw, and so always in a headless run.
	view      *view
	demoTicks int
}

// playerState is the rules' state, apart from the planet itself.
type playerState struct {
	camera          orbitCamera
	controls        controls
	clock           simClock
	rewinder        rewinder
	confirmingReset bool
}

func newPlayerState() playerState {
	return playerState{clock: simClock{speed: fullSpeed}}
}

func open(start games.Start) games.Scene {
	s := &scene{
		Start:       start,
		playerState: newPlayerState(),
		record:      scores.Read[record](start.Scores, gameName),
		sound:       soundscape{mixer: start.Sound},
	}
	// Whoever comes from the hub gets the planet that they saw there.
	s.faceSeed = s.Seed
	if s.FromAnotherScene {
		s.faceSeed = dioramaSeed
	}
	wanted := s.wantedBlueprint()
	s.startPlanet(sim.BuildGlobe(wanted.shape, wanted.seed, nil), wanted)
	s.camera = newOrbitCamera(s.space)
	return s
}

func (s *scene) wantedBlueprint() blueprint {
	design := &s.options().Design
	return blueprint{shape: design.Shape, satellites: design.Satellites, seed: s.faceSeed}
}

func (s *scene) options() *options { return settingsGroup.Of(&s.Settings.Settings) }

// Restart puts the camera and the weapons back as well as the planet.
func (s *scene) Restart() {
	s.playerState = newPlayerState()
	s.resetPlanet()
	s.camera = newOrbitCamera(s.space)
}

// resetPlanet makes the planet whole again.
func (s *scene) resetPlanet() { s.replacePlanet(s.space.Globe, s.built) }

// replacePlanet starts afresh on a globe that was built to a blueprint.
func (s *scene) replacePlanet(g *globe.Globe, plan blueprint) {
	s.recordDamage()
	otherSatellites := plan.satellites != s.built.satellites
	s.startPlanet(g, plan)
	if otherSatellites {
		s.camera.frame(s.space)
	}
	s.controls.triggerPulled = false
	s.Sound.Play(newPlanetSound, audio.Placement{})
}

func (s *scene) startPlanet(g *globe.Globe, plan blueprint) {
	design := s.options().Design
	design.Shape = plan.shape
	design.Satellites = plan.satellites
	s.built = plan
	s.space = sim.New(g, design, plan.seed)
	s.history = history.New(s.space, history.LimitFor(plan.shape))
	s.rewinder = rewinder{}
}

// requestReset resets the planet, but asks first if there is much to lose.
func (s *scene) requestReset() {
	const askAboveShare = 0.05
	s.confirmingReset = s.space.DestroyedShare() > askAboveShare
	if !s.confirmingReset {
		s.resetPlanet()
	}
}

// applySettings passes edits on to the planet. A new shape waits until its slider has been let go.
func (s *scene) applySettings(sliderHeld bool) {
	wanted := s.wantedBlueprint()
	if built := s.builder.tick(s.space.Globe, s.built, wanted, sliderHeld); built != nil {
		s.replacePlanet(built, wanted)
	}
	s.space.ApplyDesign(s.options().Design)
}

func (s *scene) Tick(in *input.State) {
	if s.confirmingReset || s.chooser.open {
		s.TickPaused()
		return
	}
	s.applySettings(in.Down(leftButton))
	trigger := s.readInput(in)
	if s.rewinder.tense == scrubbing {
		s.tickScrubbing()
	}
	if s.view != nil {
		s.view.tick(s.viewedSpace())
	}
	if s.rewinder.tense == scrubbing {
		s.sound.tickScrubbing(s.rewinder.cursor - s.rewinder.previousCursor)
		return
	}

	s.sound.tick(s.space, s.camera.pose, s.clock.speed)
	for range s.clock.tick() {
		s.stepPlanet(&trigger)
		s.sound.playEvents(s.space.Events, s.controls.weapon)
		if s.view != nil {
			s.view.effects.step()
			s.view.archive.save(&s.view.effects.particleSystem, s.space.Ticks)
		}
	}
}

// viewedSpace is the planet, unless the view shows a keyframe of it.
func (s *scene) viewedSpace() *sim.Space {
	if s.rewinder.tense == scrubbing && s.view.space != nil {
		return s.view.space
	}
	return s.space
}

func (s *scene) TickPaused() {
	s.applySettings(false)
	s.controls.releaseAll()
	s.hud.holdsTimeline = false
	s.camera.previous = s.camera.pose
	s.sound.playMusic()
	if s.view != nil {
		s.view.rest(s.viewedSpace())
	}
}

func (s *scene) Draw(f *draw.Frame, m games.Moment) {
	if s.view == nil {
		s.view = newView(&s.Settings.Settings)
	}
	s.view.replacementComing = s.builder.busy()
	pose := s.framed(blendPoses(&s.camera.previous, &s.camera.pose, m.Blend), f.Canvas.Height)
	f.Camera = pose.camera(aspectOf(f))
	if m.Photo != nil {
		f.Camera = m.Photo.Camera
	}
	space, stepBlend := s.space, s.clock.stepBlend(m, s.view.resting)
	if s.rewinder.tense == scrubbing {
		space, stepBlend = s.scrubbedSpace(m)
	}
	s.view.draw(f, space, stepBlend, m)
	s.hud.readout.update(space)

	s.hud.guide.shown = s.showsThrowGuide() && m.Photo == nil
	if s.hud.guide.shown {
		canvas := [2]float64{float64(f.Canvas.Width), float64(f.Canvas.Height)}
		aim := pose.aimThrough(windowPoint(s.controls.hand.anchor, canvas), canvas)
		throw := s.space.PlanThrow(&aim, s.controls.hand.push)
		s.hud.guide.draw(f, s.space, &throw, (float64(s.view.ticks)+m.Blend)*games.TickSeconds)
	}
}

func (s *scene) showsThrowGuide() bool {
	c := &s.controls
	pointerIsElsewhere := c.aimedByPointer && !s.hud.pointerIsFree && c.hand.grip == notHeld
	mayThrow := c.weapon == sim.Moon && s.rewinder.tense == live && s.space.Ready(sim.Moon) && !c.hand.watching
	return mayThrow && s.Settings.Graphics.HUD && !s.view.resting && !pointerIsElsewhere && !c.isDragging()
}

func aspectOf(f *draw.Frame) float64 { return float64(f.Canvas.Width / f.Canvas.Height) }

func (s *scene) Status() games.Status {
	status := games.Status{Studio: s}
	if s.clock.speed == fastForward {
		status.Hurry = fastStepsPerTick
	}
	return status
}

func (s *scene) Describe() []string {
	percentGone := 100 * s.space.DestroyedShare()
	return []string{
		fmt.Sprintf("%d pieces, %d debris, %.1f%% gone", len(s.space.Pieces), len(s.space.Debris), percentGone),
		fmt.Sprintf("%d MiB of history", s.history.Bytes()>>20),
	}
}

// facts is what the replay command prints.
type facts struct {
	Mass    sim.MassLedger `json:"mass"`
	Pieces  int            `json:"pieces"`
	Shards  int            `json:"shards"`
	Weapon  string         `json:"weapon"`
	Pace    string         `json:"pace"`
	Look    [2]float64     `json:"look"`
	Surface cover.Shares   `json:"surface"`
	Air     float64        `json:"air"`
	Moons   int            `json:"moons"`
	World   string         `json:"world"`
	Time    timeFacts      `json:"time"`
}

// timeFacts is in seconds of the planet's own time.
type timeFacts struct {
	Tense    string  `json:"tense"`
	Now      float64 `json:"now"`
	Earliest float64 `json:"earliest"`
	Latest   float64 `json:"latest"`
}

func (s *scene) State() (uint64, json.RawMessage) {
	type rulesState struct {
		player        playerState
		spaceChecksum uint64
	}
	// The hash leaves out the camera's last pose and where the pointer is, so that a restart equals a fresh start.
	player := s.playerState
	player.camera.previous = cameraPose{}
	player.controls = controls{weapon: s.controls.weapon}
	return games.Digest(rulesState{player, s.space.Checksum()}, facts{
		Mass:    s.space.MassLedger(),
		Pieces:  len(s.space.Pieces),
		Shards:  len(s.space.Debris),
		Weapon:  weaponLooks[s.controls.weapon].name,
		Pace:    speedNames[s.clock.speed],
		Look:    s.camera.lookDegrees(),
		Surface: s.space.Surface(),
		Air:     s.space.Air(),
		Moons:   s.space.Moons(),
		World:   s.space.Shape.Type,
		Time: timeFacts{
			Tense:    tenseNames[s.rewinder.tense],
			Now:      s.shownTick(1) / games.TickRate,
			Earliest: float64(s.history.Start()) / games.TickRate,
			Latest:   float64(s.history.End()) / games.TickRate,
		},
	})
}

func (s *scene) Close() { s.recordDamage() }
