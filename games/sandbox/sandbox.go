// Package sandbox is Wilds: gathering, crafting, building and surviving in the endless world.
package sandbox

import (
	"fmt"
	"sync"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/games/kit/scores"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/view"
	"voxelcade/games/sandbox/internal/worldscreen"
	"voxelcade/render/draw"
	"voxelcade/world/live"
)

const name = "sandbox"

// Game is Wilds.
var Game = &games.Game{
	Name:     name,
	Title:    view.Title,
	Blurb:    "Gather, craft and survive in an endless world.",
	Accent:   art.Good,
	Open:     func(start games.Start) games.Scene { return open(start, baseContent()) },
	Settings: options.Group.Section,
	Controls: []games.Control{
		{Action: "Walk", Pad: "Left stick"},
		{Action: "Look", Desk: "Mouse", Pad: "Right stick"},
		{Action: "Choose a slot", Desk: "Wheel, or 1 to 9"},
	},
	Diorama:    view.Diorama,
	Best:       best,
	Shows:      draw.Terrain | draw.LooseBlocks | draw.Particles | draw.DayAndNight | draw.HeldLamp,
	OwnButtons: true,
	Demanding:  true,
}

// baseContent returns the content of a world without mods. Its files are compiled
// in and tested, so a fault in them is a programmer's mistake and panics.
var baseContent = sync.OnceValue(func() *content.Content {
	base, err := content.Load(assets.Base)
	if err != nil {
		panic(err)
	}
	return base
})

// open returns the scene of Wilds, whose worlds are made of some content.
func open(start games.Start, c *content.Content) games.Scene {
	return worldscreen.Open(start, c.Blocks.Palette, func(start games.Start, blocks *live.World) (worldscreen.Play, error) {
		return newScene(start, c, blocks)
	})
}

// record is the page of scores.
type record struct {
	// Furthest is the most metres that the player has been from where a world began, in survival.
	Furthest int64 `json:"furthest"`
}

// Merge keeps the longer journey.
func (r record) Merge(_, after record) record { return record{max(r.Furthest, after.Furthest)} }

func best(book *scores.Book) string {
	if furthest := scores.Read[record](book, name).Furthest; furthest > 0 {
		return fmt.Sprintf("Furthest from home: %d m", furthest)
	}
	return "Not explored yet"
}
