// Package settings is what a player can choose. A struct is the one place that
// names each key, its range and its default; the file, --set and the panels follow from its tags.
//
//	key     its name, after those of the structs around it
//	label   what a panel calls it
//	hint    what a tooltip adds
//	tab     the tab that holds it and the fields after it
//	range   the least and the most, and then the step of its slider
//	unit    written after the number
//	oneof   the values allowed, with _ for a space
//	line    it is a line of text, which its struct checks as a LineChecker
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

	// structs holds a pointer to the struct of each Section, at its index.
	structs []reflect.Value
}

// Graphics is how the game is drawn. No rule reads it.
type Graphics struct {
	Quality    string  `key:"quality" oneof:"auto low medium high ultra" tab:"Graphics" label:"Quality"`
	FullScreen bool    `key:"full_screen" label:"Full screen"`
	VSync      bool    `key:"vsync" label:"Wait for the display"`
	FPS        int     `key:"fps" range:"0 1000 10" label:"Frame cap" unit:" fps"`
	FOV        float64 `key:"fov" range:"30 110 1" label:"Field of view" unit:"°"`
	HUD        bool    `key:"hud" label:"Heads-up display"`
	Scale      float64 `key:"scale" range:"0.25 2 0.05" label:"Resolution" unit:"×"`
	Shaders    string  `key:"shaders" label:"Shader pack"`

	Horizon        float64 `key:"horizon" preset:"" range:"128 131072 128" label:"Horizon" unit:" m"`
	Detail         float64 `key:"detail" preset:"" range:"32 512 16" label:"Full detail" unit:" m"`
	Coarse         float64 `key:"coarse" preset:"" range:"1 16 0.5" label:"Distant detail"`
	Plants         float64 `key:"plants" preset:"" range:"8 512 8" label:"Small plants" unit:" m"`
	Samples        int     `key:"samples" preset:"" oneof:"1 2 4 8" label:"Multisampling" unit:"×"`
	PixelLight     bool    `key:"pixel_light" preset:"" label:"Light each pixel"`
	ShadowSize     int     `key:"shadow_size" preset:"" oneof:"0 1024 2048 4096" label:"Shadow resolution"`
	ShadowDistance float64 `key:"shadow_distance" preset:"" range:"32 16384 32" label:"Shadow distance" unit:" m"`
	Bloom          bool    `key:"bloom" preset:"" label:"Bloom"`
	CloudSteps     int     `key:"cloud_steps" preset:"" range:"0 128 4" label:"Cloud depth"`

	Temporal        bool `key:"temporal" preset:"" label:"Temporal anti-aliasing"`
	ReflectionSteps int  `key:"reflection_steps" preset:"" range:"0 64 4" label:"Reflections"`
	Refraction      bool `key:"refraction" preset:"" label:"Refraction"`
	Caustics        bool `key:"caustics" preset:"" label:"Caustics"`
	ShaftSteps      int  `key:"shaft_steps" preset:"" range:"0 64 4" label:"Light shafts"`
	Mist            bool `key:"mist" preset:"" label:"Ground mist"`
	CloudShadows    bool `key:"cloud_shadows" preset:"" label:"Cloud shadows"`
	SoftShadows     bool `key:"soft_shadows" preset:"" label:"Soft shadows"`
	Occlusion       bool `key:"occlusion" preset:"" label:"Contact occlusion"`
	Bounce          bool `key:"bounce" preset:"" label:"Bounced light"`
	Relief          bool `key:"relief" preset:"" label:"Relief and gloss"`
	Adaptation      bool `key:"adaptation" preset:"" label:"Eye adaptation"`

	SkipHidden bool `key:"skip_hidden" label:"Skip hidden land"`
}

// QuickPipeline reports whether frames are drawn by the quick pipeline, which lights vertices and not pixels.
func (g *Graphics) QuickPipeline() bool { return !g.PixelLight }

// Range returns how much of a world to keep meshed.
func (g *Graphics) Range() stream.Range {
	return stream.Range{Horizon: g.Horizon, Detail: g.Detail, Coarse: g.Coarse}
}

// Audio is the volumes, in per cent.
type Audio struct {
	Master   int `key:"master" range:"0 100 5" unit:"%" tab:"Audio" label:"Everything"`
	Music    int `key:"music" range:"0 100 5" unit:"%" label:"Music"`
	Effects  int `key:"effects" range:"0 100 5" unit:"%" label:"Effects"`
	Ambience int `key:"ambience" range:"0 100 5" unit:"%" label:"Ambience"`
}

// Interface is how menus and effects present themselves.
type Interface struct {
	Scale          int  `key:"scale" oneof:"75 90 100 110 125 150" unit:"%" tab:"Interface" label:"Size of menus and text"`
	ReduceMotion   bool `key:"reduce_motion" label:"Reduce motion"`
	ReduceFlashing bool `key:"reduce_flashing" label:"Reduce flashing"`
	Statistics     bool `key:"statistics" label:"Show statistics"`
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
		Photo      input.Binding `key:"photo" added:"" label:"Photo mode"`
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

// sharedHints holds the tooltips of the settings above, which are too long to be written in their tags.
var sharedHints = map[string]string{
	"graphics.quality":          "Sets everything from the horizon down. Auto is medium on a GPU, and low without one.",
	"graphics.vsync":            "Stops tearing, and holds the frame rate to the display's.",
	"graphics.fps":              "0 is no cap.",
	"graphics.fov":              "From the bottom of the picture to the top, in Wilds.",
	"graphics.hud":              "Turn it off for clean screenshots.",
	"graphics.scale":            "Of the 3D picture. Menus stay sharp.",
	"graphics.shaders":          "Restyles every game. To add a pack, put it in the shaders folder beside your screenshots.",
	"graphics.detail":           "Every block is drawn within this distance.",
	"graphics.coarse":           "How many chunks each coarser level reaches.",
	"graphics.pixel_light":      "The shadows of Wilds need this, and so does everything from bloom down.",
	"graphics.shadow_size":      "0 turns shadows off.",
	"graphics.cloud_steps":      "0 draws clouds flat.",
	"graphics.samples":          "Smooths edges within one frame. It costs more than temporal anti-aliasing.",
	"graphics.temporal":         "Smooths edges and shimmer over several frames. At a resolution below 1 it also upscales.",
	"graphics.reflection_steps": "Steps of a reflected ray. 0 mirrors only the sky.",
	"graphics.refraction":       "Water and glass bend what lies behind them.",
	"graphics.caustics":         "Waves cast a net of light on the bottom.",
	"graphics.shaft_steps":      "Steps through sunlit air and water. 0 turns shafts off.",
	"graphics.soft_shadows":     "A shadow blurs with its distance from what casts it.",
	"graphics.occlusion":        "Darkens the places where things touch.",
	"graphics.bounce":           "Light rises from the ground and passes through leaves.",
	"graphics.adaptation":       "The picture brightens in the dark, and dims in glare.",
	"graphics.skip_hidden":      "Turn it off for a shader pack that bends the land or sees through it.",
	"audio.ambience":            "Wind, water, traffic and birds.",
	"interface.reduce_motion":   "No shaking, zooming or bobbing of the view, and menus fade rather than slide.",
	"interface.reduce_flashing": "No flashes, and lamps glow rather than blink.",
	"interface.statistics":      "Frame time, quads and memory.",
}
