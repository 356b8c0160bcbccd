// Package options is the settings of Wilds, from which its edit panel and its key bindings follow.
package options

import (
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
)

// Keys is the controls that can be rebound.
type Keys struct {
	Forward   input.Binding `key:"forward" label:"Walk forward"`
	Back      input.Binding `key:"back" label:"Walk back"`
	Left      input.Binding `key:"left" label:"Walk left"`
	Right     input.Binding `key:"right" label:"Walk right"`
	Jump      input.Binding `key:"jump" label:"Jump, climb, glide"`
	Sprint    input.Binding `key:"sprint" label:"Sprint"`
	Crouch    input.Binding `key:"crouch" label:"Crouch, go down"`
	Dig       input.Binding `key:"dig" label:"Dig, strike"`
	Use       input.Binding `key:"use" label:"Build, use, guard"`
	Inventory input.Binding `key:"pack" label:"Pack and crafting"`
	Map       input.Binding `key:"map" label:"Map"`
	Drop      input.Binding `key:"drop" label:"Drop"`
	Pick      input.Binding `key:"pick" label:"Hold the aimed block"`
	Next      input.Binding `key:"next" label:"Next slot"`
	Previous  input.Binding `key:"previous" label:"Previous slot"`
	Dodge     input.Binding `key:"dodge" label:"Dodge; fly in creative"`

	ThirdPerson input.Binding `key:"third_person" added:"" label:"See yourself"`
	Chat        input.Binding `key:"chat" added:"" label:"Chat"`
	Point       input.Binding `key:"point" added:"" label:"Point for your friends"`
	Players     input.Binding `key:"players" added:"" label:"Hold to see who is here"`
}

// Rules is the settings that the rules read. They apply at once.
type Rules struct {
	Damage     int  `key:"damage" range:"25 200 25" unit:"%" tab:"Survival" label:"Damage taken"`
	Appetite   int  `key:"appetite" range:"25 200 25" unit:"%" label:"Energy spent"`
	Digging    int  `key:"digging" range:"50 300 25" unit:"%" label:"Digging speed"`
	DayMinutes int  `key:"day_minutes" range:"4 96 4" unit:" min" label:"Length of a day"`
	AutoStep   bool `key:"auto_step" label:"Step up without jumping" hint:"Sprinting always does."`

	FriendlyFire bool `key:"friendly_fire" friends:"" label:"Players can hurt each other" hint:"The host's choice counts."`
}

// Looks is the settings that change only what is shown.
type Looks struct {
	Clouds    int            `key:"clouds" range:"0 100 2" unit:"%" tab:"Looks" label:"Clouds"`
	Haze      int            `key:"haze" range:"0 400 25" unit:"%" label:"Haze"`
	CaveLight int            `key:"cave_light" range:"25 200 25" unit:"%" label:"Light in caves"`
	Crosshair settings.Color `key:"crosshair_color" label:"Crosshair"`
	Hand      bool           `key:"hand" label:"Show what you hold"`
	Hints     bool           `key:"hints" label:"Hints"`
	Camera    string         `key:"camera" oneof:"first_person behind in_front" bykey:"" label:"Camera"`
}

// These are the places of the camera, in the order in which a key goes through them.
const (
	FirstPerson = "first_person"
	Behind      = "behind"
	InFront     = "in_front"
)

// CameraKey is that of the setting Looks.Camera.
const CameraKey = "sandbox.camera"

// NextCamera returns the place that comes after the chosen one.
func (l *Looks) NextCamera() string {
	return map[string]string{FirstPerson: Behind, Behind: InFront, InFront: FirstPerson}[l.Camera]
}

// Options is all the settings of Wilds.
type Options struct {
	Rules Rules
	Looks Looks
	Keys  Keys `key:"keys"`
}

// Group is the section named sandbox, with its defaults.
var Group = settings.Register("sandbox", Options{
	Rules: Rules{Damage: 100, Appetite: 100, Digging: 100, DayMinutes: 24},
	Looks: Looks{Clouds: 44, Haze: 100, CaveLight: 100, Crosshair: 0xfaf6ec, Hand: true, Hints: true, Camera: FirstPerson},
	Keys: Keys{
		Forward:   input.Bind("w", "up"),
		Back:      input.Bind("s", "down"),
		Left:      input.Bind("a", "left"),
		Right:     input.Bind("d", "right"),
		Jump:      input.Bind("space", "pad-a"),
		Sprint:    input.Bind("left-shift", "pad-left-stick"),
		Crouch:    input.Bind("c", "left-control", "pad-b"),
		Dig:       input.Bind("mouse-left", "pad-right-trigger"),
		Use:       input.Bind("mouse-right", "r", "pad-left-trigger"),
		Inventory: input.Bind("e", "pad-y"),
		Map:       input.Bind("m", "pad-up"),
		Drop:      input.Bind("q", "pad-down"),
		Pick:      input.Bind("mouse-middle", "v", "pad-x"),
		Next:      input.Bind("x", "pad-right-bumper"),
		Previous:  input.Bind("z", "pad-left-bumper"),
		Dodge:     input.Bind("f", "pad-right-stick"),

		ThirdPerson: input.Bind("f5", "b"),
		Chat:        input.Bind("t", "enter", "pad-right"),
		Point:       input.Bind("g", "mouse-back", "pad-left"),
		Players:     input.Bind("l"),
	},
})

// SlotKeys choose the slots of the hotbar.
var SlotKeys = input.Bind("1", "2", "3", "4", "5", "6", "7", "8", "9")
