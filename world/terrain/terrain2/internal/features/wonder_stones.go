package features

import (
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/terrain2/internal/sculpt"
)

// crystals is a cluster of spires in a forest of smaller ones. Each is of the body or the trim, and the smallest glow.
func (b *wonderBuilder) crystals() {
	const footRadius, shoulderRadius, pointHeight = 50, 40, 85
	height := float32(exact.Floor(b.Between(570, 650)))
	b.windUpTo(sculpt.Up(height), func(turns, y float32) vec {
		radius := exact.Lerp(footRadius, shoulderRadius, y/(height-pointHeight)) + 5
		onPoint := exact.Max(y-height+pointHeight, 0) / pointHeight
		return sculpt.Polar(turns, exact.Lerp(radius, 13, onPoint), y)
	})
	shaft := sculpt.Prism{Sides: 6, Bottom: -20, Top: height - pointHeight, BottomRadius: footRadius, TopRadius: shoulderRadius}
	point := sculpt.Prism{Sides: 6, Bottom: shaft.Top, Top: height - 1, BottomRadius: shoulderRadius, TopRadius: 7}
	b.Add(b.frame, shaft.Shape(b.Dice), b.body)
	b.Add(b.frame, point.Shape(b.Dice), b.body)

	eitherStyle := func() sculpt.Style {
		if b.Roll() < 0.4 {
			return b.body
		}
		return b.trim
	}
	b.scatter(11, exact.Interval{55, 120}, 62, func(foot sculpt.Frame, outness float32) {
		lean := exact.Lerp(0.035, 0.12, outness)
		b.crystal(foot.Tilted(lean), exact.Mul(exact.Lerp(500, 260, outness), b.Between(0.8, 1.05)), eitherStyle())
	})
	b.scatter(26, exact.Interval{150, 480}, 60, func(foot sculpt.Frame, outness float32) {
		length := exact.Mul(exact.Lerp(230, 70, outness), b.Between(0.6, 1.1))
		style := eitherStyle().Faint()
		b.crystal(foot.Tilted(b.Between(0, 0.05)), length, style)
		for range 3 {
			b.crystal(foot.Turned(b.Roll()).Tilted(b.Between(0.06, 0.14)), exact.Mul(length, b.Between(0.3, 0.6)), style)
		}
	})
	b.scatter(90, exact.Interval{70, 330}, 14, func(foot sculpt.Frame, _ float32) {
		b.crystal(foot.Turned(b.Roll()).Tilted(b.Between(0, 0.1)), b.Between(9, 26), b.glow)
	})
}

// crystal adds a six-sided one with a point, along the frame's +Y.
func (b *wonderBuilder) crystal(frame sculpt.Frame, length float32, style sculpt.Style) {
	const sides = 6
	radius := b.Between(0.065, 0.09) + float32(0.6/length)
	crystal := sculpt.Prism{Sides: sides, Bottom: -0.15, Top: 1, BottomRadius: exact.Mul(radius, 0.85), TopRadius: radius}.Shape(b.Dice)
	for side := range sides {
		crystal.Cut(sculpt.Up(1), sculpt.Polar(share(side, sides), 1, b.Between(0.45, 0.65)))
	}
	b.Add(frame.Turned(b.Roll()).Scaled(length), crystal, style)
}

// stair is a spiral of floating stones that grow as they climb, with bridges between. The body is their rock, the trim
// the leaves of their trees, and the glow the crystals that hold them up.
func (b *wonderBuilder) stair() {
	const stones, gap, spiralRadius, turnsPerMetre = 14, 62, 235, 1 / (2 * 3.1416 * 235)
	b.body.Rough = sculpt.Roughness{sculpt.Bedded: 2.5, sculpt.Furrowed: 2.5}
	b.trim.Rough = sculpt.Roughness{sculpt.Pitted: 1.3}
	axis := vec{-spiralRadius, 0, 0}
	b.path = []vec{{0, 0, -gateRadius}}
	centre := vec{0, 0, -70}
	b.walkTo(centre)
	var radius float32
	turns := float32(-70 * turnsPerMetre)
	for i := range stones {
		lastCentre, lastRadius := centre, radius
		radius = exact.Mul(exact.Lerp(32, 82, share(i, stones)), b.Between(0.85, 1.15))
		if i == stones-1 {
			radius = 135
		}
		turns += exact.Mul(lastRadius+gap+radius, turnsPerMetre)
		centre = axis.Add(sculpt.Polar(turns, spiralRadius, 0))
		// The bridge climbs from well inside one stone's edge to that of the next.
		ahead := sculpt.Unit(sculpt.Level(centre.Sub(lastCentre)))
		leaves := lastCentre.Add(ahead.Scaled(exact.Mul(lastRadius, 0.55) + 1))
		arrives := centre.Sub(ahead.Scaled(exact.Mul(radius, 0.85)))
		rise := exact.Mul(sculpt.Length(sculpt.Level(arrives.Sub(leaves))), sculpt.Gradient)
		centre[sculpt.Y] = float32(exact.Floor(lastCentre[sculpt.Y] + rise))
		arrives[sculpt.Y] = centre[sculpt.Y]
		b.walkTo(leaves)
		b.walkTo(arrives)
		if i < stones-1 {
			b.walkTo(centre)
		}
		b.floatingStone(b.frame.At(centre), radius)
	}
	b.arriveAt(centre)
	b.henge(b.frame.At(centre))
}

// floatingStone has the middle of its level top at the frame's origin.
func (b *wonderBuilder) floatingStone(frame sculpt.Frame, radius float32) {
	const lobes = 5
	stone := frame.Turned(b.Roll()).Scaled(radius)
	depth := b.Between(1.2, 1.6)
	keel := sculpt.Prism{Sides: 9, Bottom: -depth, Top: -0.2, BottomRadius: 0.08, TopRadius: 0.85, Unevenness: 0.15}
	b.Add(stone, keel.Shape(b.Dice), b.body)
	for i := range lobes {
		lobe := sculpt.Prism{Sides: 6, Bottom: -b.Between(0.5, 1.1), Top: -0.15, BottomRadius: 0.04, TopRadius: 0.42, Unevenness: 0.2}
		b.Add(stone.At(sculpt.Polar(spread(b.Dice, i, lobes, 0.3), 0.55, 0)), lobe.Shape(b.Dice), b.body.Faint())
	}
	lawn := b.body.Faint()
	lawn.Rough = sculpt.Roughness{sculpt.Billowy: 1.2}
	top := sculpt.Prism{Sides: 11, Bottom: -0.3, BottomRadius: 0.92, TopRadius: 1.05, Unevenness: 0.16}
	b.Add(stone, top.Shape(b.Dice), lawn)
	b.crystal(stone.At(sculpt.Up(0.3-depth)).Scaled(1/radius).Tilted(0.5), exact.Mul(radius, 0.8), b.glow)

	wood := sculpt.Style{Material: sculpt.Plain(b.kind.Path.Kerb)}
	trees := int(radius / 12)
	for i := range trees {
		foot := stone.At(sculpt.Polar(spread(b.Dice, i, trees, 0.3), b.Between(0.5, 0.78), 0)).Scaled(b.Between(11, 20) / radius)
		crown := vec{b.Between(-0.2, 0.2), 1, b.Between(-0.2, 0.2)}
		b.Add(foot, sculpt.Limb{From: sculpt.Up(-0.2), To: crown, FromRadius: 0.11, ToRadius: 0.06}, wood)
		b.Add(foot, sculpt.Ellipsoid{Centre: crown, Radii: vec{0.7, 0.36, 0.7}}, b.trim.Faint())
	}
	for range 2 {
		pebble := stone.At(sculpt.Polar(b.Roll(), b.Between(1.3, 1.7), b.Between(-1.2, -0.6))).Scaled(b.Between(0.12, 0.22))
		b.Add(pebble, sculpt.Lump(b.Dice, vec{1, 1.3, 1}, 9), lawn)
	}
}

// henge is a circle of trilithons, with a crystal that hangs over its middle.
func (b *wonderBuilder) henge(frame sculpt.Frame) {
	const gates, radius = 7, 34
	rock := sculpt.Style{Material: &b.kind.Rock, Rough: sculpt.Roughness{sculpt.Pitted: 0.5}}
	for i := range gates {
		gate := frame.Turned(share(i, gates)).At(vec{radius, 0, 0})
		for _, side := range bothSides {
			b.Add(gate.At(onSide(side, vec{0, 12, 7})), sculpt.BoxAround(2.5, 15, 2.8), rock)
		}
		b.Add(gate.At(sculpt.Up(29)), sculpt.BoxAround(3, 2.5, 12), rock)
	}
	b.crystal(frame.At(sculpt.Up(40)), 70, b.glow)
}
