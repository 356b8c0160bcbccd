package games_test

import (
	"encoding/json"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const (
	name   = "spinner"
	orange = 0xff8c42

	flickRadiansPerSecond = 6
	speedKeptPerTick      = 0.98
)

// options gives the file, --set and the edit panel their keys.
type options struct {
	Paint settings.Color `key:"paint" tab:"Look" label:"Colour"`
	Keys  struct {
		Flick input.Binding `key:"flick" label:"Flick"`
	} `key:"keys"`
}

var group = settings.Register(name, defaultOptions())

func defaultOptions() options {
	defaults := options{Paint: orange}
	defaults.Keys.Flick = input.Bind("space", "pad-a")
	return defaults
}

// Game is a cube that spins when it is flicked.
var Game = &games.Game{
	Name:     name,
	Title:    "Spinner",
	Blurb:    "Flick the cube.",
	Accent:   draw.Hex(orange),
	Settings: group.Section,
	Open:     func(start games.Start) games.Scene { return &scene{Start: start} },
	Best:     func(book *scores.Book) string { return fmt.Sprint(scores.Read[record](book, name), " flicks") },
	Diorama: func(s *settings.Settings) games.Diorama {
		return func(f *draw.Frame, seconds float64, _ float32) { drawCube(f, seconds, group.Of(s).Paint) }
	},
}

// record is the most flicks in one game.
type record int

// Merge says what counts when the game is played in two windows.
func (saved record) Merge(_, after record) record { return max(saved, after) }

// rules is all that a journal must bring back.
type rules struct {
	angle, speed float64
	flicks       int
}

type scene struct {
	games.Start
	rules
	previousAngle float64
}

var chime = audio.Arpeggio(audio.Bell, 0, 0.05, 72, 79)

func (s *scene) options() *options { return group.Of(&s.Settings.Settings) }

func (s *scene) Tick(in *input.State) {
	if in.Pressed(s.options().Keys.Flick) {
		s.speed += flickRadiansPerSecond
		s.flicks++
		s.Sound.Play(chime, audio.Placement{})
	}
	s.previousAngle = s.angle
	s.angle += s.speed * games.TickSeconds
	s.speed *= speedKeptPerTick
}

func (s *scene) TickPaused() { s.previousAngle = s.angle }

func (s *scene) Menu(u *ui.Context) {
	u.Text(u.Width/2, 60, fmt.Sprint(s.flicks), ui.Strong(48, 0.5, ui.Paper))
}

func (s *scene) Demo(q *input.Queue) {
	if s.speed >= 1 {
		return
	}
	for _, key := range s.options().Keys.Flick {
		q.Add(input.Event{Kind: input.Press, Key: key})
		q.Add(input.Event{Kind: input.Release, Key: key})
	}
}

func (s *scene) Draw(f *draw.Frame, m games.Moment) {
	drawCube(f, ease.Mix(s.previousAngle, s.angle, m.Blend), s.options().Paint)
}

func drawCube(f *draw.Frame, angle float64, paint settings.Color) {
	f.Camera = draw.Camera{Eye: mgl64.Vec3{0, 1.5, 3}, Pitch: -0.46, FOV: 0.8, Near: 0.1, Far: 50}
	f.Sky = draw.Sky{Kind: draw.Gradient, Zenith: draw.Hex(0x141838), Horizon: draw.Hex(0x5a2f78)}
	f.Light = draw.Light{Direction: mgl32.Vec3{0.3, 0.8, 0.5}.Normalize(), Sun: draw.White.Scale(0.7), Above: draw.Hex(0x9090a0)}
	turned := draw.Transform{Rotation: mgl32.QuatRotate(float32(angle), mgl32.Vec3{0, 1, 0})}
	f.Instances = append(f.Instances, draw.Instance{Model: draw.Cube, Tint: paint.Linear(), Transform: turned})
}

func (s *scene) Status() games.Status { return games.Status{} }

func (s *scene) State() (uint64, json.RawMessage) {
	return games.Digest(s.rules, map[string]int{"flicks": s.flicks})
}

func (s *scene) Close() {
	best := scores.Read[record](s.Scores, name)
	scores.Write(s.Scores, name, max(best, record(s.flicks)))
}

// This is a whole game, played for two seconds as the shell would play it.
func Example() {
	book := new(scores.Book)
	s := Game.Open(games.Start{Settings: settings.NewLive(nil, false), Scores: book, Sound: audio.NewMixer()})
	var in input.State
	var queue input.Queue
	for range 2 * games.TickRate {
		s.Demo(&queue)
		in.Advance(queue.Take())
		s.Tick(&in)
	}
	s.Close()
	fmt.Println(Game.Best(book))
	// Output: 2 flicks
}
