package tictactoe

import (
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
)

type visualOptions struct {
	Palette string         `key:"palette" oneof:"groovy_purple neon_nights sunset_vibes ocean_breeze forest_glow" tab:"Visual" label:"Palette"`
	XColor  settings.Color `key:"x_color" label:"Colour of X" hint:"A colour too dark for the palette, or too like the other, is adjusted on the board."`
	OColor  settings.Color `key:"o_color" label:"Colour of O"`
	Grid    string         `key:"grid" oneof:"glowing solid dotted" label:"Grid"`
	Symbols string         `key:"symbols" oneof:"tubes outlines beads script" label:"Symbols"`
}

type soundOptions struct {
	Track         string `key:"track" oneof:"groove night_drive mirror_ball" tab:"Audio" label:"Track"`
	Music         bool   `key:"music" label:"Music"`
	MusicVolume   int    `key:"music_volume" range:"0 100 5" unit:"%" label:"Music volume"`
	Effects       bool   `key:"effects" label:"Effects"`
	EffectsVolume int    `key:"effects_volume" range:"0 100 5" unit:"%" label:"Effects volume"`
}

// gameplayOptions is the settings that the rules read.
type gameplayOptions struct {
	Difficulty     string  `key:"difficulty" oneof:"easy medium hard" tab:"Gameplay" label:"Default difficulty" hint:"It is offered first when you play the computer."`
	Opener         string  `key:"opener" oneof:"player computer take_turns" label:"Who opens" hint:"Against the computer. Friends always take turns."`
	SeriesLength   int     `key:"series" oneof:"1 3 5" label:"Best of"`
	AnimationSpeed float64 `key:"animation_speed" range:"0.5 2 0.1" unit:"×" label:"Animation speed"`
}

type keyBindings struct {
	Music   input.Binding `key:"music" label:"Music on or off"`
	Effects input.Binding `key:"effects" label:"Effects on or off"`
}

type options struct {
	Visual   visualOptions
	Sound    soundOptions
	Gameplay gameplayOptions
	Keys     keyBindings `key:"keys"`
}

var defaults = options{
	Visual:   visualOptions{Palette: "groovy_purple", XColor: 0x00f5ff, OColor: 0xff00ff, Grid: "glowing", Symbols: "tubes"},
	Sound:    soundOptions{Track: "groove", Music: true, MusicVolume: 100, Effects: true, EffectsVolume: 100},
	Gameplay: gameplayOptions{Difficulty: string(medium), Opener: "player", SeriesLength: 1, AnimationSpeed: 1},
	Keys:     keyBindings{Music: input.Bind("m", "pad-y"), Effects: input.Bind("n", "pad-x")},
}

var settingsGroup = settings.Register(gameName, defaults)
