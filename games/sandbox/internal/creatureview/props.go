package creatureview

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/render/draw"
	"voxelcade/world/table"
)

// propModels is the models that belong to no species.
type propModels struct {
	// These are the signs over a creature's head.
	suspicious, alarmed, asleep *draw.Model
	missiles                    [content.Fireball + 1]*draw.Model
	// These are translucent discs with a radius of 1.
	shadow, warningRim, warningFill *draw.Model
}

func checkProps(check *table.Checker, figures *assets.Figures) {
	check.At(table.Source{Path: propsPath}, "the props")
	for _, name := range []string{"suspicious", "alarmed", "asleep", "arrow", "shard", "fireball"} {
		check.RequireKnown(figures.Figure(name) != nil, "figure", name)
	}
}

func newPropModels(figures *assets.Figures) *propModels {
	model := func(name string) *draw.Model { return figures.Figure(name).Model(figures.Colors(nil)) }
	shade := draw.Color{A: 0.38}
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
		shadow: lathe(12, []circle{
			{radius: 0, color: shade},
			{radius: 0.55, color: shade},
			{radius: 1},
		}),
		warningRim: lathe(40, []circle{
			{radius: 0.94},
			{radius: 0.95, color: red.Fade(0.7)},
			{radius: 1, color: red.Fade(0.7)},
			{radius: 1, height: 0.01, color: red.Scale(0.3).Fade(0.25)},
			{radius: 1, height: 0.4},
		}),
		warningFill: lathe(40, []circle{
			{radius: 0, color: red.Scale(0.02).Fade(0.1)},
			{radius: 0.88, color: red.Scale(0.13).Fade(0.3)},
			{radius: 1, color: draw.Hex(0xff9040).Fade(0.6)},
		}),
	}
}

// circle is one ring of vertices about the y axis.
type circle struct {
	radius, height float32
	color          draw.Color
}

// lathe returns the translucent surface that joins each circle to the next.
func lathe(sides uint32, circles []circle) *draw.Model {
	model := &draw.Model{Sheer: true}
	for i, c := range circles {
		first := uint32(i) * sides
		for side := range sides {
			sin, cos := math.Sincos(2 * math.Pi * float64(side) / float64(sides))
			position := mgl32.Vec3{c.radius * float32(cos), c.height, c.radius * float32(sin)}
			model.Vertices = append(model.Vertices, draw.Vertex{Position: position, Normal: yAxis, Color: c.color})
			if i > 0 {
				this := first + side
				next := first + (side+1)%sides
				model.Indices = append(model.Indices, this, next, this-sides, next, next-sides, this-sides)
			}
		}
	}
	return model
}
