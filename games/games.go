// Package games defines what the shell needs of a scene. Each game is a package below this one.
package games

import (
	"encoding/json"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
	"voxelcade/world/stream"
	"voxelcade/world/weather"
)

// TickRate is how many ticks make a second.
const TickRate = 60

// TickSeconds is the length of a tick in seconds.
const TickSeconds = 1.0 / TickRate

// HubName is the name of the scene that the pause menu leads back to. It has no pause menu itself.
const HubName = "hub"

// EditPanelWidth is how much of the canvas the open edit panel covers.
const EditPanelWidth = 450

// Game is what the shell, the hub and the menus know of a scene without opening it.
type Game struct {
	// Name is what the command line calls it.
	Name         string
	Title, Blurb string
	Accent       draw.Color
	Open         func(Start) Scene
	// Settings gives its edit panel and its key bindings, and Controls lists what cannot be rebound.
	Settings *settings.Section
	Controls []Control
	// Diorama makes the live picture on its card, and Best says how well the player has done.
	Diorama func(*settings.Settings) Diorama
	Best    func(*scores.Book) string
	// Portrait makes the picture of the figure that a player has in it. It is nil for a game without one.
	Portrait func() Portrait
	// Features lists what its frames may come to hold, so that the shaders for it are compiled before play.
	Features draw.Features
	// MaterialNames lists the Names of its draw.Materials. It is nil for a game whose materials have none.
	MaterialNames func() []string
	// OwnButtons says that it has its own ways to the menus, so the shared ones stay out of its corner.
	OwnButtons bool
	// LiveEdit says that it plays on beside its edit panel.
	LiveEdit bool
	// SoftwareDefaults stands in for the defaults of some settings when a person plays on a software driver.
	SoftwareDefaults settings.Choices
	// Protocol and Join are set for a game that friends can play together. Join opens it as a guest,
	// on a visit that has connected.
	Protocol *link.Protocol
	Join     func(Start, link.Visit) Scene
	// HostSettings lists the keys of those of its settings that only a host's count, which a guest is not offered.
	HostSettings []string
	// JudgesGPU marks the game by which a first run judges the GPU.
	JudgesGPU bool
}

// Control is one line of a list of controls, in words: an Action, and how it is done with keyboard
// and mouse (Keyboard) and with a gamepad (Pad). Either way of doing it may be empty.
type Control struct {
	Action, Keyboard, Pad string
	// Added says that it only stands in for the added key of the same label, on a gamepad that has no button for that.
	Added bool
}

// Diorama fills a small frame with a game in miniature. Lit rises to 1 as the player highlights its card.
type Diorama func(f *draw.Frame, seconds float64, lit float32)

// Portrait fills a small frame with a player's figure, from head to foot.
type Portrait func(f *draw.Frame, sitter Sitter)

// Sitter is the player in a portrait. Any of it may change from frame to frame at no cost.
type Sitter struct {
	Skin, Hair, Shirt, Trousers draw.Color
	// Seconds is a clock by which they breathe and blink.
	Seconds float64
	// Gaze is where they look, from -1 to 1 to the right and down. At zero they look at the viewer.
	Gaze mgl32.Vec2
}

// Scene is an open game. Its methods are called one at a time.
//
// What Tick does depends only on the Start and the input so far: never on a
// clock, the graphics settings, or whether and when Draw was called.
// While it is Shared, a tick may run as the last frame is rendered, so only Draw may change what a frame points to.
type Scene interface {
	// Tick advances the rules by one tick.
	Tick(in *input.State)
	// TickPaused takes the place of Tick while a menu has the input. The rules stand still, unless the game is Shared.
	TickPaused()
	// Menu lays out the scene's own widgets, which see the input before Tick does.
	Menu(u *ui.Context)
	// Demo plays the scene for a benchmark, by adding the events of one tick.
	Demo(q *input.Queue)
	// Draw fills a frame. A headless run never calls it.
	Draw(f *draw.Frame, m Moment)
	// Status says what the scene wants of the window, and how its loading goes.
	Status() Status
	// State returns a digest of the rules' whole state, and a JSON object of its main facts.
	State() (hash uint64, facts json.RawMessage)
	// Close stops whatever the scene runs in the background, and notes its scores.
	// Unless it is a Restarter, the player may come back to it as it was.
	Close()
}

// Restarter is a scene that is played in rounds.
type Restarter interface{ Restart() }

// Inviter is a scene to which the player can invite friends.
type Inviter interface {
	// Party returns nil while there is nothing to invite anybody to, as when the player is a guest.
	Party() friends.Party
}

// Guest is a scene that Game.Join has opened.
type Guest interface {
	// Failure returns why the visit has ended, or nil while it goes on.
	Failure() *link.Failure
	// Receipt returns a function that reports whether the host has carried out all that the player has done until now.
	Receipt() func() bool
}

// Shell is what a scene can ask of the program around it.
type Shell interface {
	// Visit leaves for another scene.
	Visit(name string)
	// VisitAsGuest leaves for the game of a visit that has connected, which then owns the visit.
	VisitAsGuest(visit link.Visit)
	OpenPauseMenu()
	OpenSettings()
	OpenEditMode()
	// MenuOpen reports whether one of the shared menus is open, and Editing whether that is edit mode.
	MenuOpen() bool
	Editing() bool
	Quit()
}

// Start is how a scene begins.
type Start struct {
	Seed int64
	// Settings, Scores, Sound and Shell belong to the shell, and outlive the scene. Settings change between ticks.
	Settings *settings.Live
	Scores   *scores.Book
	Sound    *audio.Mixer
	Shell    Shell
	// Say tells the player something, on screen and on standard error.
	Say func(message string)
	// Network gives the same answers all through a tick, and a journal records them. Only a tick may ask it to do something.
	// In a run that may reach no other machine, such as a picture, it finds no game and refuses to host.
	Network link.Network
	// Camera is nil unless a person plays.
	Camera Camera
	// FromAnotherScene is set when the player came from another scene, rather than from the command line.
	FromAnotherScene bool

	// The rest is for scenes with a world to stand in.

	// At is x, y and z; or x and z, to stand on the ground; or empty, for the usual start.
	At []float64
	// Look is yaw and pitch in degrees, or empty.
	Look []float64
	// Time is the hours after midnight, or nil.
	Time *float64
	// Weather fixes the weather, unless it is Natural.
	Weather weather.Kind
	// Terrain is the version that new worlds get, or 0 for the latest.
	Terrain  int
	Creative bool
	Saves    Saves
}

// Moment is when, between two ticks, a frame is drawn.
type Moment struct {
	// Blend is how far the frame is from the tick before last to the last, 0 to 1.
	Blend float64
	// Look is pointer motion that no tick has seen yet, so that the view can turn at once.
	Look [2]float64
	// Still asks for a finished picture: wait for loading, and skip any easing.
	Still bool
	// Covered is how much of the left of the canvas the edit panel hides, in its units.
	Covered float32
	// Photo is nil outside photo mode. In it, a scene leaves out what it draws only to guide the player.
	Photo *Photo
}

// Status is what a scene tells the shell after each frame.
type Status struct {
	// CapturePointer asks for the pointer to be hidden, and to turn the view.
	CapturePointer bool
	// Loading says that streaming has not caught up.
	Loading bool
	// Lobby says that the scene shows a menu of its own, with nothing to pause or edit.
	Lobby bool
	// WithFriends says that other players are in the game, so that edit mode offers the rules for playing together.
	WithFriends bool
	// Private says that what is typed is a name or a line of chat, which a crash report leaves out.
	Private bool
	// AwaitsText says that a key may open a text field, so letters are wanted even while the pointer is captured.
	AwaitsText bool
	// TakesText says that a letter goes into a text field even before that has the keyboard, and so is no shortcut.
	TakesText bool
	// Secret says that what is typed or pasted may be an invite, which even the player's own journal leaves out.
	// A replay then types crosses in its place, so only the Network may judge that text.
	Secret bool
	Stream stream.Stats
	// Studio frees the camera in photo mode. Without one, the scene keeps its own.
	Studio Studio
	// Hurry, if it is over 1, is how many ticks' work each tick does. A frame then drops some ticks if it has no time for them.
	Hurry int

	// Shared says that the game is open to friends, or is a friend's. It then goes on behind every menu.
	Shared bool
	// Guest says that the game is another player's, and Joining that this player is not in it yet.
	Guest, Joining bool
	// Others is how many other players are in the game.
	Others int
}

// Describer is a scene with something to add to the statistics overlay.
type Describer interface{ Describe() []string }
