package tictactoe

import (
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
)

type visual struct {
	Palette string         `key:"palette" oneof:"groovy_purple neon_nights sunset_vibes ocean_breeze forest_glow" tab:"Visual" label:"Palette"`
	X       settings.Color `key:"x_color" label:"Colour of X" hint:"A colour too dark for the palette, or too like the other, is adjusted on the board."`
	O       settings.Color `key:"o_color" label:"Colour of O"`
	Grid    string         `key:"grid" oneof:"glowing solid dotted" label:"Grid"`
	Symbols string         `key:"symbols" oneof:"tubes outlines beads script" label:"Symbols"`
}

type sound struct {
	Track         string `key:"track" oneof:"groove night_drive mirror_ball" tab:"Audio" label:"Track"`
	Music         bool   `key:"music" label:"Music"`
	MusicVolume   int    `key:"music_volume" range:"0 100 5" unit:"%" label:"Music volume"`
	Effects       bool   `key:"effects" label:"Effects"`
	EffectsVolume int    `key:"effects_volume" range:"0 100 5" unit:"%" label:"Effects volume"`
}

// gameplay is the settings that rules read.
type gameplay struct {
	Difficulty string  `key:"difficulty" oneof:"easy medium hard" tab:"Gameplay" label:"Default difficulty" hint:"It is offered first when you play the computer."`
	Opener     string  `key:"opener" oneof:"player computer take_turns" label:"Who opens" hint:"Against the computer. Friends always take turns."`
	Series     int     `key:"series" oneof:"1 3 5" label:"Best of"`
	Speed      float64 `key:"animation_speed" range:"0.5 2 0.1" unit:"×" label:"Animation speed"`
}

type options struct {
	Visual   visual
	Sound    sound
	Gameplay gameplay
	Keys     struct {
		Music   input.Binding `key:"music" label:"Music on or off"`
		Effects input.Binding `key:"effects" label:"Effects on or off"`
	} `key:"keys"`
}

var defaults = func() options {
	o := options{
		Visual:   visual{"groovy_purple", 0x00f5ff, 0xff00ff, "glowing", "tubes"},
		Sound:    sound{"groove", true, 100, true, 100},
		Gameplay: gameplay{medium, "player", 1, 1},
	}
	o.Keys.Music, o.Keys.Effects = input.Bind("m", "pad-y"), input.Bind("n", "pad-x")
	return o
}()

var group = settings.Register(name, defaults)

// palette is the colours of everything but the symbols.
type palette struct {
	top, bottom settings.Color    // of the backdrop
	accents     [3]settings.Color // the grid runs from the first to the second; the third sparkles
}

var palettes = map[string]palette{
	"groovy_purple": {0x2d1b69, 0x1a1a3e, [3]settings.Color{0x00f5ff, 0xff00ff, 0xffd700}},
	"neon_nights":   {0x3a0a45, 0x071646, [3]settings.Color{0x3d8bff, 0xff3d9e, 0xffd0f0}},
	"sunset_vibes":  {0x5a1a3c, 0x26104a, [3]settings.Color{0xff9a2e, 0xb44dff, 0xffe08a}},
	"ocean_breeze":  {0x0a2f63, 0x04262e, [3]settings.Color{0x2ef2c9, 0x2e8cff, 0xc8faff}},
	"forest_glow":   {0x0f3d2a, 0x141f0c, [3]settings.Color{0xe6f23c, 0x22d96b, 0xfff3a8}},
}

// hueShifts is how far, in degrees, the backdrop turns from its palette, one after another.
var hueShifts = [...]float64{0, 7, 14, 4, -8, -18, -9}

const (
	leastContrast = 3   // of a symbol with the backdrop
	leastDistance = 0.2 // between the symbols
)

// inks returns the colours of the symbols, nudged until they stand out from the backdrop in every hue, and from each other.
func (v *visual) inks() (inks [2]settings.Color) {
	p := palettes[v.Palette]
	var behind []settings.Color
	for _, shift := range hueShifts {
		behind = append(behind, p.top.Turned(shift), p.bottom.Turned(shift))
	}
	legible := func(c settings.Color) bool {
		for _, other := range behind {
			if c.Contrast(other) < leastContrast {
				return false
			}
		}
		return true
	}
	inks[crosses] = v.X.Nudge(legible)
	inks[noughts] = v.O.Nudge(func(c settings.Color) bool { return legible(c) && c.Distance(inks[crosses]) >= leastDistance })
	return inks
}
