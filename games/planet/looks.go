package planet

import (
	"voxelcade/games/internal/contrast"
	"voxelcade/games/kit/settings"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/render/draw"
)

// looks is the colours of one planet under some settings.
type looks struct {
	globe     *globe.Globe
	chosen    visuals
	materials *draw.Materials
	shards    [globe.Materials]draw.Color
	dust      draw.Color
}

// layerColors returns the crust's, the mantle's and the core's, each plainly unlike the one outside it and the dark.
func layerColors(k *globe.Kind, v *visuals) (colors [3]settings.Color) {
	usual := [3]settings.Color{defaults.Visuals.Crust, defaults.Visuals.Mantle, defaults.Visuals.Core}
	outside := settings.Color(0)
	for i, c := range [3]settings.Color{v.Crust, v.Mantle, v.Core} {
		if c == usual[i] {
			c = settings.Color([3]*globe.Layer{&k.Crust, &k.Mantle, &k.Core}[i].Colors[0])
		}
		colors[i] = contrast.Apart(c, outside, 0)
		outside = colors[i]
	}
	return colors
}

func newLooks(g *globe.Globe, v visuals) *looks {
	k := g.Kind
	l := &looks{globe: g, chosen: v, materials: draw.NewMaterials(int(globe.Materials))}
	colors := layerColors(k, &v)
	look := func(i int, layer *globe.Layer, s draw.Surface) draw.Look {
		first := colors[i].Light()
		second := draw.Hex(layer.Colors[1])
		if uint32(colors[i]) != layer.Colors[0] {
			second = first.Scale(0.7)
		}
		return draw.Look{Colors: [3]draw.Color{draw.Top: first, draw.Flank: colors[1].Light().Scale(1.6), draw.Bottom: second}, Surface: s, Glow: layer.Glow}
	}
	plain := func(c draw.Color, s draw.Surface) draw.Look {
		return draw.Look{Colors: [3]draw.Color{draw.Top: c, draw.Bottom: c.Scale(1.5)}, Surface: s}
	}
	all := l.materials.Looks
	face := look(0, &k.Crust, draw.Mapped)
	face.Colors[draw.Bottom] = draw.Hex(k.Ramp[len(k.Ramp)/2])
	all[globe.Water], all[globe.Ice] = face, face
	all[globe.Land] = face
	if uint32(colors[0]) != k.Crust.Colors[0] {
		all[globe.Land].Variety = 0.9
	}
	all[globe.Crust], all[globe.Mantle], all[globe.Core] = look(0, &k.Crust, draw.Matte), look(1, &k.Mantle, draw.Molten), look(2, &k.Core, draw.Molten)
	all[globe.Mantle].Variety, all[globe.Core].Variety = float32(1.02*g.Mantle/g.Radius), float32(1.25*g.Core/g.Radius)
	all[globe.Cinder] = plain(draw.Hex(0x4a4340).Mix(colors[1].Light(), 0.06), draw.Matte)
	all[globe.Slag] = plain(draw.Hex(0x6d6a68).Mix(colors[2].Light(), 0.05), draw.Glossy)

	for m := range globe.Materials {
		l.shards[m] = all[globe.Fallen[m]].Colors[draw.Top]
	}
	l.shards[globe.Water], l.shards[globe.Ice] = draw.Hex(0xa8cdf0), draw.Hex(0xe6f0f8)
	l.shards[globe.Mantle] = l.shards[globe.Mantle].Mix(colors[1].Light(), 0.2)
	l.dust = colors[0].Light().Mix(draw.Hex(0x9a948e), 0.4)
	return l
}
