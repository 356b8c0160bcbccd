package viewer

import (
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
)

type keys struct {
	Left    input.Binding `key:"left" label:"Orbit left"`
	Right   input.Binding `key:"right" label:"Orbit right"`
	Up      input.Binding `key:"up" label:"Orbit up"`
	Down    input.Binding `key:"down" label:"Orbit down"`
	Pan     input.Binding `key:"pan" label:"Hold to pan"`
	Nearer  input.Binding `key:"nearer" label:"Zoom in"`
	Further input.Binding `key:"further" label:"Zoom out"`
	Turn    input.Binding `key:"turn" label:"Stop or start the table"`
	Reset   input.Binding `key:"reset" label:"Reset the view"`
}

type options struct {
	Backdrop string `key:"backdrop" oneof:"dusk day night" tab:"Studio" label:"Backdrop" hint:"Night lets glowing voxels light the model."`

	Light float64 `key:"light" range:"-180 180 5" unit:"°" label:"Light from" hint:"0 is from behind the camera, and less is from its left."`
	Spin  float64 `key:"spin" range:"-90 90 2" unit:"°/s" label:"Turntable"`
	Keys  keys    `key:"keys"`
}

var settingsGroup = settings.Register(sceneName, options{
	Backdrop: "dusk",
	Light:    -60,
	Spin:     14,
	Keys: keys{
		Left:    input.Bind("a", "left"),
		Right:   input.Bind("d", "right"),
		Up:      input.Bind("w", "up"),
		Down:    input.Bind("s", "down"),
		Pan:     input.Bind("left-shift", "right-shift"),
		Nearer:  input.Bind("e", "equal", "pad-right-trigger"),
		Further: input.Bind("q", "minus", "pad-left-trigger"),
		Turn:    input.Bind("space", "pad-a"),
		Reset:   input.Bind("r", "pad-y"),
	},
})
