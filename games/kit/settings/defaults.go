package settings

import (
	"reflect"

	"voxelcade/games/kit/input"
)

// The sections that belong to no game. The defaults of the graphics come from a preset.
var (
	graphicsGroup  = Register("graphics", Graphics{})
	audioGroup     = Register("audio", Audio{Master: 100, Music: 85, Effects: 100, Ambience: 80})
	interfaceGroup = Register("interface", Interface{Scale: 100})
	controlsGroup  = Register("controls", defaultControls())
)

// Shared returns the sections that belong to no game, with the controls last.
func Shared() []*Section {
	return []*Section{graphicsGroup.Section, audioGroup.Section, interfaceGroup.Section, controlsGroup.Section}
}

func defaultControls() Controls {
	controls := Controls{Sensitivity: 1}
	keys := &controls.Keys
	keys.Screenshot = input.Bind("f2", "p")
	keys.Statistics = input.Bind("f3", "o")
	keys.FullScreen = input.Bind("f11", "backslash")
	keys.Workbench = input.Bind("f4", "grave")
	keys.View = input.Bind("f5")
	keys.Freeze = input.Bind("f6")
	keys.Step = input.Bind("f7")
	keys.Fly = input.Bind("f8")
	keys.Photo = input.Bind("f9")
	return controls
}

var presets = map[string]Graphics{
	"low": {Horizon: 4096, Detail: 96, Coarse: 1.5, Plants: 32, Samples: 1, ShadowSize: 1024, ShadowDistance: 256},
	"medium": withEffects(Graphics{
		Horizon: 16384, Detail: 256, Coarse: 8, Plants: 128, Samples: 1,
		ShadowSize: 2048, ShadowDistance: 2048, CloudSteps: 40, ReflectionSteps: 16, ShaftSteps: 12,
	}),
	"high": withEffects(Graphics{
		Horizon: 49152, Detail: 384, Coarse: 12, Plants: 224, Samples: 1,
		ShadowSize: 4096, ShadowDistance: 6144, CloudSteps: 80, ReflectionSteps: 24, ShaftSteps: 20,
	}),
	"ultra": withEffects(Graphics{
		Horizon: 131072, Detail: 512, Coarse: 16, Plants: 320, Samples: 1,
		ShadowSize: 4096, ShadowDistance: 8192, CloudSteps: 128, ReflectionSteps: 48, ShaftSteps: 40,
	}),
}

// withEffects returns a preset with the full pipeline and every effect that is a switch turned on.
func withEffects(g Graphics) Graphics {
	g.PixelLight = true
	g.Bloom = true
	g.Temporal = true
	g.Refraction = true
	g.Caustics = true
	g.Mist = true
	g.CloudShadows = true
	g.SoftShadows = true
	g.Occlusion = true
	g.Bounce = true
	g.Relief = true
	g.Adaptation = true
	return g
}

// presetFor returns the quality itself if that is a preset. Otherwise it returns medium, or low for a software driver.
func presetFor(quality string, softwareDriver bool) string {
	if _, isPreset := presets[quality]; isPreset {
		return quality
	}
	if softwareDriver {
		return "low"
	}
	return "medium"
}

func defaultGraphics(preset string) Graphics {
	graphics := presets[preset]
	graphics.Quality = preset
	graphics.Scale = 1
	graphics.FOV = 70
	graphics.VSync = true
	graphics.HUD = true
	graphics.SkipHidden = true
	graphics.Shaders = NoShaders
	return graphics
}

// defaultSettings gives every section a fresh struct. The exported fields are left for copyShared.
func defaultSettings(preset string) Settings {
	var s Settings
	for _, section := range sections {
		fresh := reflect.New(section.defaults.Type())
		fresh.Elem().Set(section.defaults)
		s.structs = append(s.structs, fresh)
	}
	*graphicsGroup.Of(&s) = defaultGraphics(preset)
	return s
}

// copyShared fills the exported fields from the structs of their sections.
func (s *Settings) copyShared() {
	s.Graphics = *graphicsGroup.Of(s)
	s.Audio = *audioGroup.Of(s)
	s.Interface = *interfaceGroup.Of(s)
	s.Controls = *controlsGroup.Of(s)
}
