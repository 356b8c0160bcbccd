// Package settings is what a player can choose. A struct is the one place that
// names each key, its range and its default; the file, --set and the panels follow from its tags.
//
//	key     its name, after those of the structs around it
//	label   what a panel calls it, and hint, what a tooltip adds
//	tab     the tab that holds it and the fields after it
//	range   the least and the most, and then the step of its slider
//	unit    written after the number
//	oneof   the values allowed, with _ for a space
//	preset  graphics.quality gives its default
//	rare    the pause menu does not list this binding
package settings

import (
	"reflect"

	"voxelcade/games/kit/input"
	"voxelcade/world/stream"
)

// Settings is every setting. Those of a game are reached through its Group.
type Settings struct {
	Graphics  Graphics
	Audio     Audio
	Interface Interface
	Controls  Controls

	sections []reflect.Value // a pointer to the struct of each Section
}

// Graphics is how the game is drawn. No rule reads it.
type Graphics struct {
	Quality    string  `key:"quality" oneof:"auto low medium high" tab:"Graphics" label:"Quality" hint:"Sets everything from the horizon down. Auto is medium on a GPU, and low without one."`
	FullScreen bool    `key:"full_screen" label:"Full screen"`
	VSync      bool    `key:"vsync" label:"Wait for the display" hint:"Stops tearing, and holds the frame rate to the display's."`
	FPS        int     `key:"fps" range:"0 1000 10" label:"Frame cap" unit:" fps" hint:"0 is no cap."`
	FOV        float64 `key:"fov" range:"30 110 1" label:"Field of view" unit:"°" hint:"From the bottom of the picture to the top, in Wilds."`
	HUD        bool    `key:"hud" label:"Heads-up display" hint:"Turn it off for clean screenshots."`
	Scale      float64 `key:"scale" range:"0.25 2 0.05" label:"Resolution" unit:"×" hint:"Of the 3D picture. Menus stay sharp."`
	Shaders    string  `key:"shaders" label:"Shader pack" hint:"Restyles every game. To add a pack, put its folder in the shaders folder beside your screenshots."`

	Horizon        float64 `key:"horizon" preset:"" range:"128 65536 128" label:"Horizon" unit:" m"`
	Detail         float64 `key:"detail" preset:"" range:"32 512 16" label:"Full detail" unit:" m" hint:"Every block is drawn within this distance."`
	Coarse         float64 `key:"coarse" preset:"" range:"1 16 0.5" label:"Distant detail" hint:"How many chunks each coarser level reaches."`
	Plants         float64 `key:"plants" preset:"" range:"8 512 8" label:"Small plants" unit:" m"`
	Samples        int     `key:"samples" preset:"" oneof:"1 2 4 8" label:"Anti-aliasing" unit:"×"`
	PixelLight     bool    `key:"pixel_light" preset:"" label:"Light each pixel" hint:"Bloom, deep clouds and the shadows of Wilds need this."`
	ShadowSize     int     `key:"shadow_size" preset:"" oneof:"0 1024 2048 4096" label:"Shadow resolution" hint:"0 turns shadows off."`
	ShadowDistance float64 `key:"shadow_distance" preset:"" range:"32 16384 32" label:"Shadow distance" unit:" m"`
	Bloom          bool    `key:"bloom" preset:"" label:"Bloom"`
	CloudSteps     int     `key:"cloud_steps" preset:"" range:"0 128 4" label:"Cloud depth" hint:"0 draws clouds flat."`
}

// Range returns how much of a world to keep meshed.
func (g *Graphics) Range() stream.Range {
	return stream.Range{Horizon: g.Horizon, Detail: g.Detail, Coarse: g.Coarse}
}

// Audio is the volumes, in per cent.
type Audio struct {
	Master   int `key:"master" range:"0 100 5" unit:"%" tab:"Audio" label:"Everything"`
	Music    int `key:"music" range:"0 100 5" unit:"%" label:"Music"`
	Effects  int `key:"effects" range:"0 100 5" unit:"%" label:"Effects"`
	Ambience int `key:"ambience" range:"0 100 5" unit:"%" label:"Ambience" hint:"Wind, water, traffic and birds."`
}

// Interface is how menus and effects present themselves.
type Interface struct {
	Scale          int  `key:"scale" oneof:"75 90 100 110 125 150" unit:"%" tab:"Interface" label:"Size of menus and text"`
	ReduceMotion   bool `key:"reduce_motion" label:"Reduce motion" hint:"No shaking, zooming or bobbing of the view, and menus fade rather than slide."`
	ReduceFlashing bool `key:"reduce_flashing" label:"Reduce flashing" hint:"No flashes, and lamps glow rather than blink."`
	Statistics     bool `key:"statistics" label:"Show statistics" hint:"Frame time, quads and memory."`
}

// Zoom returns the scale as a factor.
func (i *Interface) Zoom() float32 { return float32(i.Scale) / 100 }

// Controls is how input becomes motion, and the keys that work in every scene.
type Controls struct {
	Sensitivity float64 `key:"sensitivity" range:"0.05 10 0.05" unit:"×" tab:"Controls" label:"Look sensitivity"`
	InvertY     bool    `key:"invert_y" label:"Invert up and down"`
	Keys        struct {
		Screenshot input.Binding `key:"screenshot" label:"Screenshot"`
		Statistics input.Binding `key:"statistics" label:"Statistics"`
		FullScreen input.Binding `key:"full_screen" label:"Full screen"`
		Workbench  input.Binding `key:"workbench" rare:"" label:"Shader workbench"`
		View       input.Binding `key:"view" rare:"" label:"Next debug view"`
		Freeze     input.Binding `key:"freeze" rare:"" label:"Freeze time"`
		Step       input.Binding `key:"step" rare:"" label:"Step one tick"`
		Fly        input.Binding `key:"fly" rare:"" label:"Freeze culling and fly"`
	} `key:"keys"`
}

// The keys that the program itself changes.
const (
	QualityKey    = "graphics.quality"
	FullScreenKey = "graphics.full_screen"
	StatisticsKey = "interface.statistics"
	ShadersKey    = "graphics.shaders"
)

// NoShaders is the name that stands for the built-in shaders.
const NoShaders = "none"

var presets = map[string]Graphics{
	"low": {Horizon: 2048, Detail: 96, Coarse: 1.5, Plants: 32, Samples: 1, ShadowSize: 1024, ShadowDistance: 256},
	"medium": {
		Horizon: 16384, Detail: 256, Coarse: 8, Plants: 128, Samples: 4,
		PixelLight: true, ShadowSize: 2048, ShadowDistance: 2048, Bloom: true, CloudSteps: 40,
	},
	"high": {
		Horizon: 49152, Detail: 384, Coarse: 12, Plants: 224, Samples: 4,
		PixelLight: true, ShadowSize: 4096, ShadowDistance: 6144, Bloom: true, CloudSteps: 80,
	},
}

// The sections that belong to no game.
var (
	graphics = Register("graphics", Graphics{})
	audio    = Register("audio", Audio{Master: 100, Music: 85, Effects: 100, Ambience: 80})
	surface  = Register("interface", Interface{Scale: 100})
	controls = Register("controls", func() (c Controls) {
		c.Sensitivity = 1
		c.Keys.Screenshot, c.Keys.Statistics, c.Keys.FullScreen = input.Bind("f2", "p"), input.Bind("f3", "o"), input.Bind("f11", "backslash")
		c.Keys.Workbench, c.Keys.View = input.Bind("f4", "grave"), input.Bind("f5")
		c.Keys.Freeze, c.Keys.Step, c.Keys.Fly = input.Bind("f6"), input.Bind("f7"), input.Bind("f8")
		return c
	}())
)

// Shared returns the sections that belong to no game, with the controls last.
func Shared() []*Section {
	return []*Section{graphics.Section, audio.Section, surface.Section, controls.Section}
}

// defaults returns the settings of a preset. Unless it names one, that is
// medium, or low when the driver draws in software.
func defaults(quality string, software bool) (s Settings) {
	if _, chosen := presets[quality]; !chosen {
		quality = "medium"
		if software {
			quality = "low"
		}
	}
	for _, section := range sections {
		s.sections = append(s.sections, reflect.New(section.defaults.Type()))
		s.sections[section.index].Elem().Set(section.defaults)
	}
	g := graphics.Of(&s)
	*g = presets[quality]
	g.Quality = quality
	g.Scale = 1
	g.FOV = 70
	g.VSync = true
	g.HUD = true
	g.Shaders = NoShaders
	return s
}

// gather copies the shared sections into their own fields.
func (s *Settings) gather() {
	s.Graphics, s.Audio, s.Interface, s.Controls = *graphics.Of(s), *audio.Of(s), *surface.Of(s), *controls.Of(s)
}
