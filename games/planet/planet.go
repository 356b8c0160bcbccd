// Package planet is Planet Demolish: one world, seven weapons, and nothing to win.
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
	"voxelcade/games/planet/internal/globe"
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
	},
}

type scene struct {
	games.Start
	playerState
	space   *sim.Space
	builder globeBuilder
	record  record
	hud     hud
	sound   soundscape
	// view is nil until the first Draw, and so always in a headless run.
	view      *view
	demoTicks int
}

// playerState is the rules' state, apart from the planet itself.
type playerState struct {
	camera          orbitCamera
	controls        controls
	clock           simClock
	confirmingReset bool
}

func newPlayerState() playerState {
	return playerState{camera: newOrbitCamera(), clock: simClock{speed: fullSpeed}}
}

func open(start games.Start) games.Scene {
	s := &scene{
		Start:       start,
		playerState: newPlayerState(),
		record:      scores.Read[record](start.Scores, gameName),
		sound:       soundscape{mixer: start.Sound},
	}
	design := s.options().Design
	s.space = sim.New(sim.BuildGlobe(design.Shape, s.Seed, nil), design, s.Seed)
	return s
}

func (s *scene) options() *options { return settingsGroup.Of(&s.Settings.Settings) }

// Restart puts the camera and the weapons back as well as the planet.
func (s *scene) Restart() {
	s.playerState = newPlayerState()
	s.resetPlanet()
}

// resetPlanet makes the planet whole again.
func (s *scene) resetPlanet() { s.replacePlanet(s.space.Globe, s.space.Shape) }

// replacePlanet starts afresh on a globe that was built to a shape.
func (s *scene) replacePlanet(g *globe.Globe, shape sim.Shape) {
	s.recordDamage()
	design := s.options().Design
	design.Shape = shape
	s.space = sim.New(g, design, s.Seed)
	s.controls.triggerPulled = false
	s.Sound.Play(newPlanetSound, audio.Placement{})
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
	design := s.options().Design
	built := s.builder.tick(s.space, design.Shape, s.Seed, sliderHeld)
	if built != nil {
		s.replacePlanet(built, design.Shape)
	}
	s.space.ApplyDesign(design)
}

func (s *scene) Tick(in *input.State) {
	if s.confirmingReset {
		s.TickPaused()
		return
	}
	s.applySettings(in.Down(leftButton))
	trigger := s.readInput(in)
	stepped := s.clock.tick()
	if stepped {
		s.space.Tick(&trigger)
		s.controls.triggerPulled = false
	}

	s.sound.tick(s.space, s.camera.pose, s.clock.speed)
	if stepped {
		s.sound.playEvents(s.space.Events, s.controls.weapon)
	}
	if s.view != nil {
		s.view.tick(s.space)
		if stepped {
			s.view.effects.step()
		}
	}
}

func (s *scene) TickPaused() {
	s.applySettings(false)
	s.controls.releaseAll()
	s.camera.previous = s.camera.pose
	s.sound.playMusic()
	if s.view != nil {
		s.view.rest(s.space)
	}
}

func (s *scene) Draw(f *draw.Frame, m games.Moment) {
	if s.view == nil {
		s.view = newView(&s.Settings.Settings)
	}
	s.view.replacementComing = s.builder.busy()
	pose := blendPoses(&s.camera.previous, &s.camera.pose, m.Blend)
	f.Camera = pose.camera(aspectOf(f))
	if m.Photo != nil {
		f.Camera = m.Photo.Camera
	}
	s.view.draw(f, s.space, s.clock.stepBlend(m, s.view.resting), m)
}

func aspectOf(f *draw.Frame) float64 { return float64(f.Canvas.Width / f.Canvas.Height) }

func (s *scene) Status() games.Status { return games.Status{Studio: s} }

func (s *scene) Describe() []string {
	percentGone := 100 * s.space.DestroyedShare()
	return []string{fmt.Sprintf("%d pieces, %d debris, %.1f%% gone", len(s.space.Pieces), len(s.space.Debris), percentGone)}
}

// facts is what the replay command prints.
type facts struct {
	Mass   sim.MassLedger `json:"mass"`
	Pieces int            `json:"pieces"`
	Shards int            `json:"shards"`
	Weapon string         `json:"weapon"`
	Pace   string         `json:"pace"`
	Look   [2]float64     `json:"look"`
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
		Mass:   s.space.MassLedger(),
		Pieces: len(s.space.Pieces),
		Shards: len(s.space.Debris),
		Weapon: weaponLooks[s.controls.weapon].name,
		Pace:   speedNames[s.clock.speed],
		Look:   s.camera.lookDegrees(),
	})
}

func (s *scene) Close() { s.recordDamage() }
