// Package settings is what a player can choose. The structs here are the one
// place that names each key, its range and its default; the file and --set follow from them.
package settings

import (
	"maps"

	"voxelcade/world/stream"
)

// Settings is every setting. A key is its section's tag, a dot and its own.
type Settings struct {
	Graphics Graphics `key:"graphics"`
	Controls Controls `key:"controls"`
}

// Graphics is how the game is drawn. No rule reads it.
type Graphics struct {
	// Quality picks the preset, which gives the defaults of the block below.
	Quality string `key:"quality" oneof:"auto low medium high"`

	Horizon        float64 `key:"horizon" range:"128 65536"` // metres
	Detail         float64 `key:"detail" range:"32 512"`     // metres within which every block is drawn
	Coarse         float64 `key:"coarse" range:"1 16"`       // chunks that each coarser level reaches
	Plants         float64 `key:"plants" range:"8 512"`      // metres
	Scale          float64 `key:"scale" range:"0.25 2"`
	Samples        int     `key:"samples" oneof:"1 2 4 8"`
	PixelLight     bool    `key:"pixel_light"`
	ShadowSize     int     `key:"shadow_size" oneof:"0 1024 2048 4096"`
	ShadowDistance float64 `key:"shadow_distance" range:"32 16384"`
	Bloom          bool    `key:"bloom"`
	CloudSteps     int     `key:"cloud_steps" range:"0 128"`

	FOV        float64 `key:"fov" range:"30 110"` // degrees, from bottom to top
	VSync      bool    `key:"vsync"`
	FPS        int     `key:"fps" range:"0 1000"` // 0 for no cap
	FullScreen bool    `key:"full_screen"`
	HUD        bool    `key:"hud"`
}

// Range returns how much of a world to keep meshed.
func (g *Graphics) Range() stream.Range {
	return stream.Range{Horizon: g.Horizon, Detail: g.Detail, Coarse: g.Coarse}
}

// Controls is how input becomes motion.
type Controls struct {
	Sensitivity float64 `key:"sensitivity" range:"0.05 10"`
	InvertY     bool    `key:"invert_y"`
}

// QualityKey is the key of the preset.
const QualityKey = "graphics.quality"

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

// Choices is the settings that differ from their defaults, as checked text by key.
type Choices map[string]string

// With returns these choices overridden by others.
func (c Choices) With(others Choices) Choices {
	all := Choices{}
	maps.Copy(all, c)
	maps.Copy(all, others)
	return all
}

// Resolve returns the defaults with the choices applied. Unless one is chosen,
// the preset is medium, or low when the driver draws in software.
func (c Choices) Resolve(software bool) Settings {
	quality := c[QualityKey]
	if _, chosen := presets[quality]; !chosen {
		if quality = "medium"; software {
			quality = "low"
		}
	}
	s := Settings{Graphics: presets[quality], Controls: Controls{Sensitivity: 1}}
	g := &s.Graphics
	g.Scale, g.FOV, g.VSync, g.HUD = 1, 70, true, true
	for _, f := range fieldsOf(&s) {
		if text, ok := c[f.key]; ok {
			f.store(text)
		}
	}
	g.Quality = quality
	return s
}
