package creatureview

import (
	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/rigging"
	"voxelcade/render/draw"
	"voxelcade/world/table"
)

// propModels is the models that belong to no species.
type propModels struct {
	// These are the signs over a creature's head.
	suspicious, alarmed, asleep *draw.Model
	missiles                    [content.Fireball + 1]*draw.Model
	// These are translucent discs with a radius of 1.
	warningRim, warningFill *draw.Model
}

func checkProps(check *table.Checker, figures *assets.Figures) {
	check.At(table.Source{Path: propsPath}, "the props")
	for _, name := range []string{"suspicious", "alarmed", "asleep", "arrow", "shard", "fireball"} {
		check.RequireKnown(figures.Figure(name) != nil, "figure", name)
	}
}

func newPropModels(figures *assets.Figures) *propModels {
	model := func(name string) *draw.Model { return figures.Figure(name).Model(figures.Colors(nil)) }
	red := draw.Hex(0xff4424)
	return &propModels{
		suspicious: model("suspicious"),
		alarmed:    model("alarmed"),
		asleep:     model("asleep"),
		missiles: [...]*draw.Model{
			content.Arrow:    model("arrow"),
			content.Shard:    model("shard"),
			content.Fireball: model("fireball"),
		},
		warningRim: rigging.Lathe(40, []rigging.Circle{
			{Radius: 0.94},
			{Radius: 0.95, Color: red.Fade(0.7)},
			{Radius: 1, Color: red.Fade(0.7)},
			{Radius: 1, Height: 0.01, Color: red.Scale(0.3).Fade(0.25)},
			{Radius: 1, Height: 0.4},
		}),
		warningFill: rigging.Lathe(40, []rigging.Circle{
			{Radius: 0, Color: red.Scale(0.02).Fade(0.1)},
			{Radius: 0.88, Color: red.Scale(0.13).Fade(0.3)},
			{Radius: 1, Color: draw.Hex(0xff9040).Fade(0.6)},
		}),
	}
}
