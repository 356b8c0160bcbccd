package hopper

import (
	"sync"

	"voxelcade/assets"
	"voxelcade/games/internal/contrast"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
	"voxelcade/world"
)

var figures = sync.OnceValue(func() *assets.Figures { return assets.LoadFigures(gameName) })

const (
	// outsideBrightness dims whatever lies outside the course.
	outsideBrightness = 0.5
	// dimmedMaterialOffset is added to a material of the terrain to get its dimmed twin.
	dimmedMaterialOffset = 128
)

// readable returns the palette with each colour nudged until it stands out from what it is seen against.
func (p palette) readable() palette {
	const logColor = 0x795548
	p.Road = contrast.Apart(p.Road, p.Grass)
	p.Water = contrast.Apart(p.Water, p.Grass, p.Road, logColor)
	p.Player = contrast.Apart(p.Player, p.Grass, p.Road, logColor)
	for _, car := range []*settings.Color{&p.Car1, &p.Car2, &p.Car3, &p.Car4} {
		*car = contrast.Apart(*car, p.Road)
	}
	return p
}

// art is the models and materials of one palette.
type art struct {
	chosen palette
	// overrides is the colours that the palette changes, by the name of their material.
	overrides        map[string]draw.Color
	materialColors   []draw.Color
	carPaints        [4]draw.Color
	terrainMaterials *draw.Materials
	// models is filled as figures are first drawn.
	models map[paintedFigure]*draw.Model
}

type paintedFigure struct {
	name  string
	paint int
}

func newArt(chosen palette) *art {
	p := chosen.readable()
	grassColor := p.Grass.Linear()
	roadColor := p.Road.Linear()
	overrides := map[string]draw.Color{
		"grass": grassColor,
		"lawn":  grassColor.Scale(1.13).Mix(draw.White, 0.012),
		"blade": grassColor.Scale(0.72),
		"road":  roadColor,
		"dash":  roadColor.Mix(draw.White, 0.3),
		"water": p.Water.Linear(),
	}
	// Each character keeps its own coat until the player picks a colour.
	if chosen.Player != defaults.Palette.Player {
		for _, c := range characters {
			overrides[c.name] = p.Player.Linear()
		}
	}
	colors := figures().Colors(overrides)
	return &art{
		chosen:           chosen,
		overrides:        overrides,
		materialColors:   colors,
		carPaints:        [4]draw.Color{p.Car1.Linear(), p.Car2.Linear(), p.Car3.Linear(), p.Car4.Linear()},
		terrainMaterials: newTerrainMaterials(colors),
		models:           map[paintedFigure]*draw.Model{},
	}
}

func newTerrainMaterials(colors []draw.Color) *draw.Materials {
	materials := draw.NewMaterials(world.PaletteSize)
	materials.Names = materialNames()
	for material, color := range colors {
		dimmed := color.Scale(outsideBrightness)
		materials.Looks[material].Colors = [3]draw.Color{color, color, color}
		materials.Looks[material+dimmedMaterialOffset].Colors = [3]draw.Color{dimmed, dimmed, dimmed}
	}
	return materials
}

// materialNames gives a colour's name to its dimmed twin too.
func materialNames() []string {
	names := make([]string, world.PaletteSize)
	for material := 1; material < len(figures().Colors(nil)); material++ {
		names[material] = figures().ColorName(world.Material(material))
		names[material+dimmedMaterialOffset] = names[material]
	}
	return names
}

func (a *art) color(material string) draw.Color {
	return a.materialColors[figures().Material(material)]
}

// model returns a figure by name, or nil if there is none.
func (a *art) model(name string) *draw.Model { return a.paintedModel(name, 0) }

// paintedModel returns a figure in one of the cars' paints, or nil if there is none.
func (a *art) paintedModel(name string, paint int) *draw.Model {
	key := paintedFigure{name, paint}
	if model, made := a.models[key]; made {
		return model
	}
	figure := figures().Figure(name)
	if figure == nil {
		return nil
	}
	a.overrides["paint"] = a.carPaints[paint]
	a.models[key] = figure.Model(figures().Colors(a.overrides))
	return a.models[key]
}
