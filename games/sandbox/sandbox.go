// Package sandbox is Wilds: gathering, crafting, building and surviving in the endless world.
package sandbox

import (
	"fmt"
	"sync"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatureview"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/playerview"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/view"
	"voxelcade/games/sandbox/internal/worldscreen"
	"voxelcade/render/draw"
)

const name = "sandbox"

// Game is Wilds.
var Game = &games.Game{
	Name:     name,
	Title:    view.Title,
	Blurb:    "Gather, craft and survive in an endless world.",
	Accent:   art.Good,
	Open:     open,
	Settings: options.Group.Section,
	Controls: []games.Control{
		{Action: "Walk", Pad: "Left stick"},
		{Action: "Look", Keyboard: "Mouse", Pad: "Right stick"},
		{Action: "Choose a slot", Keyboard: "Wheel, or 1 to 9"},
		{Action: "See yourself", Pad: "Hold X", Added: true},
	},
	Diorama:       diorama,
	Portrait:      portrait,
	Best:          describeRecord,
	MaterialNames: func() []string { return assets.BaseBlocks().MaterialNames() },
	Features:      draw.Terrain | draw.LooseBlocks | draw.Particles | draw.DayAndNight | draw.Storms | draw.HeldLamp,
	OwnButtons:    true,
	JudgesGPU:     true,

	Protocol:     &protocol.Link,
	Join:         join,
	HostSettings: options.WorldRuleKeys,
}

// baseArt returns the art of a world without mods, and with it the content. Its files are
// compiled in and tested, so a fault in them is a programmer's mistake and panics.
var baseArt = sync.OnceValue(func() *art.Art {
	base, err := content.Load(assets.Base)
	if err != nil {
		panic(err)
	}
	pictures, err := art.Load(base)
	if err != nil {
		panic(err)
	}
	return pictures
})

// baseCreatureAssets returns the creatures' rigs and voices for a world without mods. It panics as baseArt does.
var baseCreatureAssets = sync.OnceValue(func() *creatureview.Assets {
	loaded, err := creatureview.Load(baseArt().Content)
	if err != nil {
		panic(err)
	}
	return loaded
})

// basePlayerAssets returns the players' body and outfits for a world without mods. It panics as baseArt does.
var basePlayerAssets = sync.OnceValue(func() *playerview.Assets {
	loaded, err := playerview.Load(baseArt().Content)
	if err != nil {
		panic(err)
	}
	return loaded
})

// open returns the list of worlds, or the world that start names.
func open(start games.Start) games.Scene {
	pictures := baseArt()
	play := func(start games.Start, w worldscreen.World) (worldscreen.Play, error) {
		return newHostScene(start, pictures, baseCreatureAssets(), basePlayerAssets(), w)
	}
	return worldscreen.Open(start, pictures.Content.Blocks.Table, play)
}

// diorama shares its blocks with the game, so that their textures are painted once.
func diorama(*settings.Settings) games.Diorama { return view.Diorama(baseArt().Content.Blocks) }

// portrait shows a player who wears and holds nothing.
func portrait() games.Portrait {
	figure := playerview.NewPortrait(basePlayerAssets(), art.NewModels(baseArt()))
	return func(f *draw.Frame, sitter games.Sitter) {
		colors := playerview.Colors{Skin: sitter.Skin, Hair: sitter.Hair, Shirt: sitter.Shirt, Trousers: sitter.Trousers}
		figure.Draw(f, &protocol.OtherPlayer{}, colors, sitter.Gaze, sitter.Seconds)
	}
}

// record is the page of scores.
type record struct {
	// Furthest is the most metres that the player has been from where a world began, in survival.
	Furthest int64 `json:"furthest"`
}

// Merge keeps the longer journey.
func (r record) Merge(_, after record) record {
	return record{Furthest: max(r.Furthest, after.Furthest)}
}

func describeRecord(book *scores.Book) string {
	if furthest := scores.Read[record](book, name).Furthest; furthest > 0 {
		return fmt.Sprintf("Furthest from home: %d m", furthest)
	}
	return "Not explored yet"
}
