package planet

import (
	"voxelcade/games/internal/contrast"
	"voxelcade/games/kit/settings"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/render/draw"
)

// palette is the colours of one planet under some settings.
type palette struct {
	globe     *globe.Globe
	chosen    visuals
	materials *draw.Materials
	debris    [globe.MaterialCount]draw.Color
	dust      draw.Color
}

// layerColors is the main colour of each layer.
type layerColors struct{ crust, mantle, core settings.Color }

// chooseLayerColors makes each layer plainly unlike the one outside it, and unlike the dark of space.
func chooseLayerColors(kind *globe.Kind, chosen *visuals) layerColors {
	const black = 0
	usual := &defaults.Visuals
	var colors layerColors
	colors.crust = contrast.Apart(chosenOrNative(chosen.Crust, usual.Crust, &kind.Crust), black, black)
	colors.mantle = contrast.Apart(chosenOrNative(chosen.Mantle, usual.Mantle, &kind.Mantle), colors.crust, black)
	colors.core = contrast.Apart(chosenOrNative(chosen.Core, usual.Core, &kind.Core), colors.mantle, black)
	return colors
}

// chosenOrNative lets a layer keep its own colour for as long as the setting is at its default.
func chosenOrNative(chosen, usual settings.Color, layer *globe.Layer) settings.Color {
	if chosen == usual {
		return settings.Color(layer.Colors[0])
	}
	return chosen
}

func isRecoloured(layer *globe.Layer, color settings.Color) bool {
	return uint32(color) != layer.Colors[0]
}

func newPalette(g *globe.Globe, chosen visuals) *palette {
	colors := chooseLayerColors(g.Kind, &chosen)
	p := &palette{
		globe:     g,
		chosen:    chosen,
		materials: newMaterials(g, colors),
		dust:      colors.crust.Linear().Mix(draw.Hex(0x9a948e), 0.4),
	}
	// Debris has the colour that it will settle as. The shader adds its glow.
	for material := range globe.MaterialCount {
		p.debris[material] = p.materials.Looks[globe.Settled[material]].Colors[draw.Top]
	}
	p.debris[globe.Water] = draw.Hex(0xa8cdf0)
	p.debris[globe.Ice] = draw.Hex(0xe6f0f8)
	p.debris[globe.Mantle] = p.debris[globe.Mantle].Mix(colors.mantle.Linear(), 0.2)
	return p
}

// newMaterials fills the looks as the globe's shader reads them, which is not by the faces of a voxel:
// Top and Bottom are the two colours of the rock, and Flank is that of the mantle's light.
func newMaterials(g *globe.Globe, colors layerColors) *draw.Materials {
	kind := g.Kind
	mantleLight := colors.mantle.Linear().Scale(1.6)
	layerLook := func(layer *globe.Layer, color settings.Color, surface draw.Surface) draw.Look {
		second := draw.Hex(layer.Colors[1])
		if isRecoloured(layer, color) {
			second = color.Linear().Scale(0.7)
		}
		return draw.Look{
			Colors:  [3]draw.Color{draw.Top: color.Linear(), draw.Flank: mantleLight, draw.Bottom: second},
			Surface: surface,
			Glow:    layer.Glow,
		}
	}
	materials := draw.NewMaterials(int(globe.MaterialCount))
	materials.Names = globe.MaterialNames
	looks := materials.Looks

	mapped := layerLook(&kind.Crust, colors.crust, draw.Mapped)
	mapped.Colors[draw.Bottom] = draw.Hex(kind.Ramp[len(kind.Ramp)/2])
	looks[globe.Land] = mapped
	looks[globe.Water] = mapped
	looks[globe.Ice] = mapped
	if isRecoloured(&kind.Crust, colors.crust) {
		// On a mapped surface, Variety is how far the map is tinted with the chosen colour.
		looks[globe.Land].Variety = 0.9
	}

	looks[globe.Crust] = layerLook(&kind.Crust, colors.crust, draw.Matte)
	looks[globe.Mantle] = layerLook(&kind.Mantle, colors.mantle, draw.Molten)
	looks[globe.Core] = layerLook(&kind.Core, colors.core, draw.Molten)
	// On a molten surface, it is the share of the planet's radius at which it is coolest.
	looks[globe.Mantle].Variety = float32(1.02 * g.MantleRadius / g.Radius)
	looks[globe.Core].Variety = float32(1.25 * g.CoreRadius / g.Radius)

	looks[globe.Cinder] = rubbleLook(draw.Hex(0x4a4340).Mix(colors.mantle.Linear(), 0.06), draw.Matte)
	looks[globe.Slag] = rubbleLook(draw.Hex(0x6d6a68).Mix(colors.core.Linear(), 0.05), draw.Glossy)

	looks[globe.Regolith] = rubbleLook(draw.Hex(0x8b8a87), draw.Mapped)
	looks[globe.Stone] = rubbleLook(draw.Hex(0x726d68), draw.Matte)
	looks[globe.Rime] = rubbleLook(draw.Hex(0xc9bca6), draw.Matte)
	return materials
}

func rubbleLook(color draw.Color, surface draw.Surface) draw.Look {
	return draw.Look{Colors: [3]draw.Color{draw.Top: color, draw.Bottom: color.Scale(1.5)}, Surface: surface}
}
