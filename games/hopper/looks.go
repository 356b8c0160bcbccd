package hopper

import (
	"sync"

	"voxelcade/assets"
	"voxelcade/games/internal/contrast"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
	"voxelcade/world"
)

var figures = sync.OnceValue(func() *assets.Figures { return assets.LoadFigures(name) })

const (
	// dimmed is added to a material of the land outside the course, which gives it dimness of the light.
	dimmed  = 128
	dimness = 0.5
)

// readable returns the palette with each colour nudged until it stands out from those before it.
func (p palette) readable() palette {
	const logs = 0x795548
	p.Road = contrast.Apart(p.Road, p.Grass)
	p.Water, p.Player = contrast.Apart(p.Water, p.Grass, p.Road, logs), contrast.Apart(p.Player, p.Grass, p.Road, logs)
	for _, car := range []*settings.Color{&p.Car1, &p.Car2, &p.Car3, &p.Car4} {
		*car = contrast.Apart(*car, p.Road)
	}
	return p
}

// looks is the models and materials of one palette.
type looks struct {
	palette
	named  map[string]draw.Color // the colours that it changes
	colors []draw.Color
	paints [4]draw.Color
	land   *draw.Materials
	models map[painted]*draw.Model
}

type painted struct {
	figure string
	paint  int
}

func newLooks(chosen palette) *looks {
	p := chosen.readable()
	l := &looks{palette: chosen, land: draw.NewMaterials(world.PaletteSize), models: map[painted]*draw.Model{}}
	l.paints = [4]draw.Color{p.Car1.Light(), p.Car2.Light(), p.Car3.Light(), p.Car4.Light()}
	turf, tar := p.Grass.Light(), p.Road.Light()
	l.named = map[string]draw.Color{
		"grass": turf, "lawn": turf.Scale(1.13).Mix(draw.White, 0.012), "blade": turf.Scale(0.72),
		"road": tar, "dash": tar.Mix(draw.White, 0.3), "water": p.Water.Light(),
	}
	for i := 0; chosen.Player != defaults.Palette.Player && i < len(characters); i++ {
		l.named[characters[i].name] = p.Player.Light()
	}
	l.colors = figures().Colors(l.named)
	for m, c := range l.colors {
		dim := c.Scale(dimness)
		l.land.Looks[m].Colors, l.land.Looks[m+dimmed].Colors = [3]draw.Color{c, c, c}, [3]draw.Color{dim, dim, dim}
	}
	return l
}

func (l *looks) color(name string) draw.Color { return l.colors[figures().Material(name)] }

// model returns a figure by name, or nil if there is none.
func (l *looks) model(figure string) *draw.Model { return l.vehicle(figure, 0) }

// vehicle returns a figure in one of the four paints.
func (l *looks) vehicle(figure string, paint int) *draw.Model {
	m, made := l.models[painted{figure, paint}]
	if f := figures().Figure(figure); !made && f != nil {
		l.named["paint"] = l.paints[paint]
		m = f.Model(figures().Colors(l.named))
		l.models[painted{figure, paint}] = m
	}
	return m
}
