package planet

import (
	"voxelcade/games/kit/ease"
	"voxelcade/games/planet/internal/cover"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// coverPicture turns the planet's cover into what its shaders read. The zero value is ready to use.
type coverPicture struct {
	picture *draw.Cover
	// These say what the picture was last made from.
	source    *cover.Cover
	changes   uint32
	tick      int
	lowDetail bool
	// tops is the level of each column's liquid, or dryTop.
	tops []float32
	// ringBands is the shock rings, for painting.
	ringBands []ringBand
}

// dryTop is lower than any level.
const dryTop = -1

// update returns the picture of a space's cover, some seconds before its last step.
func (p *coverPicture) update(space *sim.Space, secondsAgo float64, lowDetail bool) *draw.Cover {
	c := space.Cover
	if p.picture == nil || p.picture.Cube != c.Cube || p.lowDetail != lowDetail {
		*p = newCoverPicture(c.Cube, lowDetail)
	}
	isStale := p.source != c || (p.changes != c.Changes && p.isDue(space.Ticks))
	p.source = c
	p.picture.Bands = space.Globe.Kind.Bands
	p.picture.Ash = c.Gloom()
	p.picture.Steam = c.Overcast()
	p.picture.Pieces = 0
	for _, piece := range space.Pieces {
		if space.CarriesCover(piece) {
			p.picture.Pieces++
		}
	}
	p.setCircles(float32(secondsAgo))
	if isStale {
		p.changes = c.Changes
		p.tick = space.Ticks
		p.fill()
	}
	return p.picture
}

// isDue reports whether a picture that is out of date is made again at a tick. Painting one is too dear to do in every frame.
func (p *coverPicture) isDue(tick int) bool {
	const ticksPerPainting = 3
	return !p.lowDetail || tick == p.tick || tick/ticksPerPainting != p.tick/ticksPerPainting
}

func newCoverPicture(cube draw.EvenCube, lowDetail bool) coverPicture {
	count := cube.Texels()
	bytes := func() [][4]uint8 { return make([][4]uint8, count) }
	picture := &draw.Cover{Cube: cube, Seas: make([][4]float32, count), Drawn: make([]bool, count), Sunken: make([]bool, count)}
	picture.Soils = bytes()
	picture.Fires = bytes()
	picture.Skies = bytes()
	if lowDetail {
		picture.Paint = bytes()
		picture.Glows = bytes()
	}
	return coverPicture{picture: picture, lowDetail: lowDetail, tops: make([]float32, count)}
}

// setCircles shows the newest rings, and the storms.
func (p *coverPicture) setCircles(secondsAgo float32) {
	c := p.source
	clear(p.picture.Rings[:])
	clear(p.picture.Storms[:])
	for i := range min(len(c.Rings), draw.MaxCircles) {
		ring := &c.Rings[len(c.Rings)-1-i]
		angle, strength := ring.FrontAt(ring.AgeSeconds - secondsAgo)
		p.picture.Rings[i] = draw.Circle{Centre: ring.Centre, Angle: angle, Strength: strength * ease.Clamp(2*c.Air)}
	}
	for i := range min(len(c.Storms), draw.MaxCircles) {
		storm := &c.Storms[i]
		p.picture.Storms[i] = draw.Circle{Centre: storm.Centre, Angle: storm.Angle, Strength: storm.Strength()}
	}
}

func (p *coverPicture) fill() {
	c := p.source
	p.findRingBands()
	for i := range p.tops {
		p.tops[i] = c.LiquidTop(i, dryTop)
	}
	for i := range p.tops {
		p.fillSeas(i)
		look := lookOfColumn(c, i)
		p.picture.Soils[i] = packShares(look.ice, look.dead, look.soot, look.crusted)
		p.picture.Fires[i] = packShares(look.lava, look.lavaHeat/2, look.flames, look.lights)
		p.picture.Skies[i] = packShares(look.steam, look.ash, look.cleared, look.sprouts)
		if p.lowDetail {
			p.paintColumn(i, &look)
		}
	}
	p.picture.Changes++
}

// fillSeas gives a dry column a level too: that of the water beside it or of the sea, so that the map's fine coasts show.
func (p *coverPicture) fillSeas(i int) {
	// A level that is these depths under the ground is out of sight. Ground is hidden by hidingDepth of liquid.
	const justUnder, wellUnder, hidingDepth = 0.004, 0.02, 0.008
	c := p.source
	site := &c.Sites[i]
	ground := c.Columns[i].Ground
	var highestBeside float32 = dryTop
	wetAllRound := true
	for _, n := range site.Neighbours {
		if p.tops[n] > highestBeside {
			highestBeside = p.tops[n]
		}
		wetAllRound = wetAllRound && p.tops[n] != dryTop
	}
	top := p.tops[i]
	p.picture.Drawn[i] = top != dryTop || highestBeside != dryTop
	p.picture.Sunken[i] = wetAllRound && top-ground > hidingDepth && !c.Wounded(i)
	switch {
	case top != dryTop:
	case highestBeside > ground:
		top = ground - justUnder
	case highestBeside > ground-2*wellUnder:
		top = highestBeside
	case c.SeaLevel <= ground && c.SeaLevel > ground-3*wellUnder:
		top = c.SeaLevel
	default:
		top = ground - wellUnder
	}
	topHeight := cover.HeightOf(top)
	groundHeight := cover.HeightOf(ground)
	p.picture.Seas[i] = [4]float32{topHeight, topHeight - groundHeight, groundHeight - cover.HeightOf(site.Ground), c.Churn(i)}
}

// columnLook is how much of each thing a column shows. Most run from 0 to 1.
type columnLook struct {
	water, ice, dead, soot, crusted float32
	lava, lavaHeat, flames, lights  float32
	steam, ash, cleared, sprouts    float32
}

func lookOfColumn(c *cover.Cover, i int) columnLook {
	// Each of these is the depth that shows in full, or by half for steam.
	const lavaDepth, steamDepth = 0.002, 0.0035
	column := &c.Columns[i]
	water := c.Depth(c.Water[i])
	vapour := c.Depth(c.Vapour[i])
	look := columnLook{
		water:   water,
		ice:     c.Iciness(i),
		dead:    1 - column.Life,
		soot:    column.Soot,
		crusted: column.Crusted,
		flames:  column.Fire,
		lights:  column.Lights * c.Sites[i].Cities,
		steam:   vapour / (vapour + steamDepth),
		ash:     c.Ash[i] / (c.Ash[i] + 1),
		cleared: column.Cleared,
		sprouts: column.Sprouts,
	}
	if column.Lava > 0 {
		look.lavaHeat = column.LavaHeat()
		if water < cover.ShallowestWater {
			look.lava = c.LavaDepth(column.Lava) / lavaDepth
		}
	}
	return look
}

func packShares(a, b, c, d float32) [4]uint8 {
	return [4]uint8{shareToByte(a), shareToByte(b), shareToByte(c), shareToByte(d)}
}

func shareToByte(share float32) uint8 {
	switch {
	case share >= 1:
		return 255
	case share > 0:
		return uint8(255 * share)
	}
	return 0
}

// airColor returns that of the atmosphere, which is as thick as the alpha. Ash turns it brown.
func airColor(space *sim.Space) draw.Color {
	const ashColor = 0x9c7650
	kind := space.Globe.Kind
	return draw.Hex(kind.Air).Mix(draw.Hex(ashColor), ease.Clamp(1.4*space.Cover.Gloom())).Fade(kind.Haze * space.Cover.Air)
}
