package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/planet/internal/cover"
)

// The quick pipeline cannot afford to work the cover's look out, so it is painted here, over the planet's map.

// pigment is a colour in sRGB, from 0 to 1.
type pigment [3]float32

var (
	seabedPigment   = pigment{0.42, 0.37, 0.3}
	tundraPigment   = pigment{0.42, 0.4, 0.32}
	witheredPigment = pigment{0.45, 0.36, 0.26}
	sootPigment     = pigment{0.14, 0.13, 0.125}
	waterPigment    = pigment{0.08, 0.28, 0.52}
	foamPigment     = pigment{0.55, 0.8, 0.92}
	whitePigment    = pigment{0.9, 0.92, 0.95}
	ashPigment      = pigment{0.28, 0.24, 0.21}
	hazePigment     = pigment{0.42, 0.37, 0.32}
	scarPigment     = pigment{0.2, 0.11, 0.09}
)

// coats is layers of paint, with the colour multiplied by the opacity.
type coats struct {
	color   pigment
	opacity float32
}

func (c *coats) add(color *pigment, opacity float32) {
	if opacity <= 0 {
		return
	}
	if opacity > 1 {
		opacity = 1
	}
	for channel := range c.color {
		c.color[channel] += (color[channel] - c.color[channel]) * opacity
	}
	c.opacity += (1 - c.opacity) * opacity
}

// packed gives a column with no paint a middling colour, since a shader blends that with its neighbours'.
func (c *coats) packed() [4]uint8 {
	if c.opacity == 0 {
		return packShares(0.4, 0.4, 0.4, 0)
	}
	return packShares(c.color[0]/c.opacity, c.color[1]/c.opacity, c.color[2]/c.opacity, c.opacity)
}

// paintColumn paints over the map wherever a column is no longer as it was made.
func (p *coverPicture) paintColumn(i int, look *columnLook) {
	const flameHeat = 0.75
	var paint coats
	if p.picture.Bands {
		paint.add(&whitePigment, 0.4*p.picture.Seas[i][3])
		paint.add(&scarPigment, 1.3*look.ash)
	} else {
		p.paintGround(&paint, i, look)
		paint.add(&whitePigment, (0.5*look.steam+0.3*p.picture.Steam)*(1-0.7*look.cleared)+p.shockAt(i))
		paint.add(&ashPigment, 0.9*look.ash)
		paint.add(&hazePigment, 0.7*p.picture.Ash)
	}
	p.picture.Paint[i] = paint.packed()
	heat := flameHeat * look.flames
	if look.lava > 0.5 {
		heat = look.lavaHeat
	}
	p.picture.Glows[i] = packShares(heat/2, look.lights, look.crusted, look.sprouts*(1-look.ice)*(1-look.ash))
}

func (p *coverPicture) paintGround(paint *coats, i int, look *columnLook) {
	site := &p.source.Sites[i]
	isWet := p.tops[i] != dryTop && look.lava == 0
	isWounded := p.source.Wounded(i)
	wasIcy := site.Frost > cover.IceShown
	switch {
	case isWet && (site.Depth == 0 || wasIcy || isWounded):
		paint.add(&waterPigment, 1)
	case isWet:
	case site.Depth > 0:
		paint.add(&seabedPigment, 1)
	case wasIcy:
		paint.add(&tundraPigment, 1)
	default:
		paint.add(&witheredPigment, look.dead*(0.3+0.6*site.Plants))
	}
	if isWet {
		foam := min(1.3*p.picture.Seas[i][3]-0.1, 0.9)
		if isWounded {
			// A flooding crater must stay blue enough to tell from its steam.
			foam /= 3
		}
		paint.add(&foamPigment, foam)
	} else {
		paint.add(&sootPigment, 0.9*look.soot+look.lava)
	}
	if wasIcy && look.ice > cover.IceShown {
		*paint = coats{}
	} else {
		paint.add(&whitePigment, 4*(look.ice-max(site.Frost, cover.IceShown/2)))
	}
}

// ringBand is a shock ring, measured by the cosines of angles from its centre.
type ringBand struct {
	centre                      mgl32.Vec3
	cosine, halfWidth, strength float32
}

func (p *coverPicture) findRingBands() {
	const halfWidthRadians = 0.08
	p.ringBands = p.ringBands[:0]
	for _, ring := range p.picture.Rings {
		if ring.Strength == 0 {
			continue
		}
		sin, cos := math.Sincos(float64(ring.Angle))
		band := ringBand{centre: ring.Centre, cosine: float32(cos), strength: ring.Strength}
		band.halfWidth = halfWidthRadians * float32(max(sin, halfWidthRadians))
		p.ringBands = append(p.ringBands, band)
	}
}

// shockAt returns how white the shock rings make a column.
func (p *coverPicture) shockAt(i int) (whiteness float32) {
	for r := range p.ringBands {
		band := &p.ringBands[r]
		offCentre := (p.source.Sites[i].Up.Dot(band.centre) - band.cosine) / band.halfWidth
		if offCentre > -1 && offCentre < 1 {
			whiteness += 0.8 * band.strength * (1 - offCentre*offCentre)
		}
	}
	return whiteness
}
