package features

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/terrain2/internal/relief"
	"voxelcade/world/terrain/terrain2/internal/sculpt"
)

// lowestCliff is the height in metres under which the edge of the land is no cliff.
const lowestCliff = 15

// cliff is the nearest one to a point at sea.
type cliff struct {
	// frame has its origin on the surface of the sea at that point, and its +X towards the cliff.
	frame sculpt.Frame
	// The top lies at this distance and height.
	distance, height float32
}

// findCliff looks ever further around the origin. The rock takes the material of the cliff that it finds.
func (b *rockBuilder) findCliff() (cliff, bool) {
	const directions, step, rings = 12, 13, 6
	for ring := 1; ring <= rings; ring++ {
		distance := float32(ring * step)
		around := b.features.ringAround(b.Origin, distance, directions)
		highest := 0
		for i := range around {
			if around[i].Height > around[highest].Height {
				highest = i
			}
		}
		if top := &around[highest]; top.Height >= lowestCliff {
			b.takeRockOf(top)
			b.body.Rough = sculpt.Roughness{sculpt.Bedded: 1.1, sculpt.Furrowed: 0.9}
			frame := sculpt.Upright.At(sculpt.Up(float32(-b.Origin.Y))).Turned(share(highest, directions))
			return cliff{frame: frame, distance: distance, height: top.Height}, true
		}
	}
	return cliff{}, false
}

// seaStack is a tower that the cliff has left behind, with stumps around it. The size is its radius.
func (b *rockBuilder) seaStack() {
	c, found := b.findCliff()
	if !found || c.distance < 2*b.size {
		return
	}
	height := exact.Mul(c.height, b.Between(0.8, 1.3))
	b.tower(c.frame, b.size, height)
	for range 1 + b.Below(3) {
		beside := c.frame.At(sculpt.Polar(b.Between(0.2, 0.8), exact.Mul(b.size, b.Between(1.5, 3.2)), 0))
		b.tower(beside, exact.Mul(b.size, b.Between(0.35, 0.65)), exact.Mul(height, b.Between(0.12, 0.65)))
	}
}

// tower stands on the bed of the sea. The waves have cut a notch round it, and it narrows in steps above that.
func (b *rockBuilder) tower(frame sculpt.Frame, radius, height float32) {
	const seaBed, notchHeight, storeys = -24, 3, 3
	add := func(frame sculpt.Frame, bottom, top, bottomRadius, topRadius float32) {
		drum := sculpt.Prism{Sides: 7, Bottom: bottom, Top: top, BottomRadius: bottomRadius, TopRadius: topRadius, Unevenness: 0.3}
		b.Add(frame.Turned(b.Roll()), drum.Shape(b.Dice), b.body)
	}
	add(frame, seaBed, -1, exact.Mul(radius, 1.7), exact.Mul(radius, 1.15))
	add(frame, -3, notchHeight+2, exact.Mul(radius, 0.8), exact.Mul(radius, 0.9))
	bottom := float32(notchHeight)
	for storey := 1; storey <= storeys && bottom < height; storey++ {
		top := exact.Lerp(notchHeight, height, spread(b.Dice, storey, storeys, 0.25))
		add(frame, bottom-1, top, radius, exact.Mul(radius, 0.9))
		frame = frame.At(sculpt.Polar(b.Roll(), exact.Mul(radius, 0.15), 0))
		radius = exact.Max(exact.Mul(radius, b.Between(0.7, 0.92)), 2.2)
		bottom = top - 1
	}
}

// seaArch is a wall that runs out from the cliff, and that the sea has cut through. The size is half its thickness.
func (b *rockBuilder) seaArch() {
	const shortest, longest, intoCliff = 26, 66, 12
	c, found := b.findCliff()
	if !found || c.distance < shortest || c.distance > longest {
		return
	}
	wall := &sculpt.Faceted{Shape: sculpt.Box{Lo: vec{-14, -24, -2 * b.size}, Hi: vec{c.distance + intoCliff, c.height, 2 * b.size}}}
	outerHeight := exact.Mul(c.height, b.Between(0.7, 0.9))
	wall.Cut(vec{0, outerHeight, 0}, vec{outerHeight - c.height, c.distance, 0})
	wall.Cut(vec{-7, 0, 0}, vec{-1, 0.14, 0.4})
	wall.Cut(vec{-7, 0, 0}, vec{-1, 0.14, -0.4})
	wall.Cut(vec{1, outerHeight, 0}, vec{-1, 1, 0})
	wall.Cut(vec{0, c.height, exact.Mul(b.size, 0.7)}, vec{-0.04, 0.08, 1})
	wall.Cut(vec{0, c.height, exact.Mul(b.size, -0.7)}, vec{-0.04, 0.08, -1})
	halfSpan := exact.Mul(c.distance-10, b.Between(0.32, 0.42))
	opening := sculpt.Ellipsoid{Centre: vec{halfSpan + 5, 0, 0}, Radii: vec{halfSpan, outerHeight - 5, 60}}
	b.Add(c.frame, sculpt.Without{Shape: wall, Holes: []sculpt.Shape{opening}}, b.body)
}

// seaCave is a flooded tunnel into the cliff, which ends in a chamber with a shelf and a chest. The size is its length.
func (b *rockBuilder) seaCave() {
	const mouthRadius, chamberRadius, lining = 7, 8, 4
	c, found := b.findCliff()
	if !found {
		return
	}
	face, found := b.findFace(c)
	if !found {
		return
	}
	frame := c.frame.At(vec{face, 0, 0})
	end := vec{b.size, 1, exact.Mul(b.size, b.Between(-0.3, 0.3))}
	tunnel := sculpt.Curve{From: vec{-5, 3, 0}, Via: vec{exact.Mul(b.size, 0.5), 1, 0}, To: end, FromRadius: mouthRadius, ToRadius: 3.5}
	if !b.isUnderHeadland(frame, tunnel) {
		return
	}
	chamber := sculpt.Ellipsoid{Centre: end.Add(sculpt.Up(1.5)), Radii: vec{chamberRadius, 6, chamberRadius}}
	seal := b.body.Smooth().In(sculpt.Seal)
	sealed := tunnel
	sealed.FromRadius += lining
	sealed.ToRadius += lining
	b.AddCurve(frame, sealed, 4, seal)
	b.Add(frame, sculpt.Ball(chamber.Centre, chamberRadius+lining), seal)

	hollow := sculpt.Style{Material: &b.features.tables.water, Mode: sculpt.Hollow, Rough: sculpt.Roughness{sculpt.Pitted: 1}}
	b.AddCurve(frame, tunnel, 4, hollow)
	b.Add(frame, chamber, hollow)

	shelf := sculpt.Level(end).Add(vec{5, 0, 0})
	b.Add(frame, sculpt.Within{Shape: sculpt.Ball(shelf, 5), Box: below(0.1)}, b.trim().Smooth())
	b.Stack(frame.Point(shelf.Add(vec{-1, 0.5, 0})), b.features.tables.Common.SunkenChest.Block)
}

// findFace returns how far towards a cliff the sea ends, if the land rises at once from there.
func (b *rockBuilder) findFace(c cliff) (distance float32, isSheer bool) {
	const step, widestShore = 2, 12
	line := make([]world.Pos, int(c.distance)/step+1)
	for i := range line {
		line[i] = b.Block(c.frame.Point(vec{float32(i * step), 0, 0}))
	}
	for i, land := range b.features.relief.AtEach(line) {
		if land.Waterway == relief.Sea {
			distance = float32(i * step)
		} else if land.Height >= lowestCliff {
			return distance, float32(i*step)-distance <= widestShore
		}
	}
	return 0, false
}

// isUnderHeadland reports whether the inner part of a tunnel has a roof, and no river near it.
func (b *rockBuilder) isUnderHeadland(frame sculpt.Frame, tunnel sculpt.Curve) bool {
	for _, along := range []float32{0, 0.5, 0.75, 1} {
		p, _ := tunnel.At(along)
		_, land := b.onGround(frame.Point(p))
		if !isClearOfRivers(&land) || along > 0 && land.Height < lowestCliff {
			return false
		}
	}
	return true
}
