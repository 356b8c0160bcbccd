package tictactoe

import (
	"slices"

	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
)

// These index a palette's accents. The grid runs from the primary colour to the secondary.
const (
	primary = iota
	secondary
	highlight
	accentCount
)

// palette is the colours of everything but the symbols.
type palette struct {
	skyTop, skyBottom settings.Color
	accents           [accentCount]settings.Color
}

var palettes = map[string]palette{
	"groovy_purple": {skyTop: 0x2d1b69, skyBottom: 0x1a1a3e, accents: [...]settings.Color{0x00f5ff, 0xff00ff, 0xffd700}},
	"neon_nights":   {skyTop: 0x3a0a45, skyBottom: 0x071646, accents: [...]settings.Color{0x3d8bff, 0xff3d9e, 0xffd0f0}},
	"sunset_vibes":  {skyTop: 0x5a1a3c, skyBottom: 0x26104a, accents: [...]settings.Color{0xff9a2e, 0xb44dff, 0xffe08a}},
	"ocean_breeze":  {skyTop: 0x0a2f63, skyBottom: 0x04262e, accents: [...]settings.Color{0x2ef2c9, 0x2e8cff, 0xc8faff}},
	"forest_glow":   {skyTop: 0x0f3d2a, skyBottom: 0x141f0c, accents: [...]settings.Color{0xe6f23c, 0x22d96b, 0xfff3a8}},
}

// accent returns an accent as linear light. Numbers past the last one go round again.
func (p *palette) accent(n int) draw.Color { return p.accents[n%accentCount].Linear() }

// glass returns the dark colour of the cells and the buttons.
func (p *palette) glass() draw.Color { return p.skyBottom.Linear().Scale(0.6) }

// alarmColor marks a refused move, and a switch that is off.
var alarmColor = draw.Hex(0xff3355)

// hueShiftDegrees lists how far the backdrop's hue turns from its palette, in the order that it does so.
var hueShiftDegrees = [...]float64{0, 7, 14, 4, -8, -18, -9}

const (
	minBackdropContrast = 3
	minSymbolDistance   = 0.2
)

// symbolColors returns the chosen colours, nudged until they stand out from the backdrop in every hue, and from each other.
func (v *visualOptions) symbolColors() [2]settings.Color {
	p := palettes[v.Palette]
	var backdrop []settings.Color
	for _, shift := range hueShiftDegrees {
		backdrop = append(backdrop, p.skyTop.RotateHue(shift), p.skyBottom.RotateHue(shift))
	}
	standsOut := func(color settings.Color) bool {
		return !slices.ContainsFunc(backdrop, func(behind settings.Color) bool {
			return color.Contrast(behind) < minBackdropContrast
		})
	}
	xColor := v.XColor.Nudge(standsOut)
	oColor := v.OColor.Nudge(func(color settings.Color) bool {
		return standsOut(color) && color.Distance(xColor) >= minSymbolDistance
	})
	return [2]settings.Color{crosses: xColor, noughts: oColor}
}
