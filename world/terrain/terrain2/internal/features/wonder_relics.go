package features

import (
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/terrain2/internal/sculpt"
)

// sword is a titan's sword, driven into the ground. The body is its blade, the trim its hilt and the glow its runes and gems.
func (b *wonderBuilder) sword() {
	const guard, pommel, top, halfWidth, halfThickness = 440, 600, 632, 50, 15
	lean := b.Between(0.018, 0.034)
	frame := b.frame.Tilted(lean)
	tip := sculpt.Upright.Tilted(lean).Point(sculpt.Up(top))
	axisAt := func(y float32) vec { return tip.Scaled(y / tip[sculpt.Y]) }
	b.windUpTo(axisAt(float32(exact.Floor(tip[sculpt.Y]))), func(turns, y float32) vec {
		onGrip := exact.Smoothstep(guard-40, guard+20, y)
		round := sculpt.Polar(turns, 1, 0)
		// It tunnels through both edges of the blade.
		wide, thick := exact.Lerp(34, 18, onGrip), exact.Lerp(halfThickness+0.5, 18, onGrip)
		return axisAt(y).Add(vec{exact.Mul(round[sculpt.X], wide), 0, exact.Mul(round[sculpt.Z], thick)})
	})

	blade := &sculpt.Faceted{Shape: sculpt.Box{Lo: vec{-halfWidth, -40, -halfThickness + 2}, Hi: vec{halfWidth, guard, halfThickness - 2}}}
	var notches []sculpt.Shape
	for _, side := range bothSides {
		for _, face := range bothSides {
			blade.Cut(vec{exact.Mul(side, halfWidth), guard, 0}, vec{exact.Mul(side, 0.42), -0.009, face})
		}
		for range 3 {
			notches = append(notches, sculpt.Ball(vec{exact.Mul(side, halfWidth), b.Between(60, guard-60), 0}, b.Between(8, 14)))
		}
	}
	b.Add(frame, sculpt.Without{Shape: blade, Holes: notches}, b.body)
	for y := guard - 75; y > 30; y -= 42 {
		b.inscribe(frame.At(sculpt.Up(float32(y))).Scaled(15), 1)
	}

	grip := b.trim
	grip.Material = sculpt.Plain(b.kind.Path.Kerb)
	b.Add(frame, sculpt.Limb{From: sculpt.Up(guard), To: sculpt.Up(pommel), FromRadius: 16, ToRadius: 14.5}, grip)
	for y := guard + 45; y < pommel-30; y += 24 {
		b.Add(frame.At(sculpt.Up(float32(y))).Tilted(0.03), sculpt.Ellipsoid{Radii: vec{19, 4, 19}}, b.trim.Faint())
	}
	b.crossguard(frame.At(sculpt.Up(guard)))
	b.Add(frame, sculpt.Ellipsoid{Centre: sculpt.Up(pommel - 3), Radii: vec{38, 35, 24}}, b.trim)
	b.Add(frame, sculpt.Ellipsoid{Centre: sculpt.Up(pommel - 3), Radii: vec{16, 16, 30}}, b.glow)
	b.rubble(26, exact.Interval{55, 150}, 26)
}

func (b *wonderBuilder) crossguard(frame sculpt.Frame) {
	droop := b.Between(-55, 45)
	for _, side := range bothSides {
		end := vec{exact.Mul(side, 150), droop, 0}
		b.AddCurve(frame, sculpt.Curve{Via: vec{exact.Mul(side, 95), 14, 0}, To: end, FromRadius: 23, ToRadius: 11}, 6, b.trim)
		b.Add(frame, sculpt.Ball(end, 20), b.trim.Faint())
		b.Add(frame, sculpt.Ellipsoid{Centre: end, Radii: vec{9, 9, 23}}, b.glow)
	}
	b.Add(frame.At(sculpt.Up(-6)).Tilted(0.125), sculpt.BoxAround(33, 33, 23), b.trim)
	b.Add(frame, sculpt.Ellipsoid{Centre: sculpt.Up(-6), Radii: vec{17, 22, 31}}, b.glow)
}

// rubble is slabs of rock that have been thrown up around a wonder. They lean away from it, and the nearest are the largest.
func (b *wonderBuilder) rubble(count int, distances exact.Interval, largest float32) {
	rock := sculpt.Style{Material: &b.kind.Rock, Rough: sculpt.Roughness{sculpt.Pitted: 0.8}}
	b.scatter(count, distances, largest+6, func(foot sculpt.Frame, outness float32) {
		slab := foot.Tilted(b.Between(0.03, 0.12)).Scaled(exact.Mul(largest, exact.Lerp(1, 0.25, outness)))
		b.Add(slab, sculpt.Lump(b.Dice, vec{0.5, b.Between(1.2, 2), 1}, 10), rock)
	})
}

// These are the sizes of the ring, in metres. Its middle is to the west of the origin, where one of its sides enters the ground.
const (
	ringRadius               = 300
	ringMiddleX, ringMiddleY = -186, 235
	// These are half of its thickness, in its own plane and across that.
	ringHalfBand, ringHalfDepth = 28, 32
)

// ring stands on its edge, with a broken side whose stones hang in the air. The body is its stones, the trim
// their collars, and the glow their runes and the crystal in the middle.
func (b *wonderBuilder) ring() {
	const stones = 40
	b.climbRing()
	middle := b.frame.At(vec{ringMiddleX, ringMiddleY, 0})
	firstLoose := stones - 10 + b.Below(3)
	for i := range stones {
		stone := middle.Tilted(share(i, stones)).At(sculpt.Up(ringRadius))
		if loose := i - firstLoose; loose >= 0 && loose < 4 {
			drift := vec{0, exact.Mul(float32(loose%2*2-1), b.Between(25, 70)), b.Between(-35, 35)}
			b.ringStone(stone.At(drift).Tilted(b.Between(-0.07, 0.07)).Rolled(b.Between(-0.08, 0.08)).Scaled(0.6), false)
		} else {
			b.ringStone(stone, i%4 == 2)
		}
	}
	heart := b.glow
	heart.Bold = true
	for _, turns := range []float32{0, 0.5} {
		point := sculpt.Prism{Sides: 6, Top: 75, BottomRadius: 34, TopRadius: 1}
		b.Add(middle.Tilted(turns), point.Shape(b.Dice), heart)
	}
	b.rubble(14, exact.Interval{70, 170}, 13)
}

// climbRing winds the path up the ring's eastern side, and then along its face to the top.
func (b *wonderBuilder) climbRing() {
	const lastLoop, top = 462, ringMiddleY + ringRadius + ringHalfBand
	b.windDown(func(turns, y float32) vec {
		rise := y - ringMiddleY
		out := exact.Sqrt(ringRadius*ringRadius - exact.Mul(rise, rise))
		// The loop is a square with round corners, as the ring is.
		round := sculpt.Polar(turns, 1, 0)
		round = round.Scaled(1 / exact.Sqrt(exact.Sqrt(exact.SumOfSquares(round[0]*round[0], round[2]*round[2]))))
		wide := float32(ringHalfBand*ringRadius/out) + 2
		return vec{ringMiddleX + out + exact.Mul(round[sculpt.X], wide), y, exact.Mul(round[sculpt.Z], ringHalfDepth+2)}
	}, 0.25, lastLoop)
	b.walkTo(vec{ringMiddleX - 36, top, ringHalfDepth - 4})
	b.walkTo(vec{ringMiddleX - 42, top, ringHalfDepth - 6})
	b.walkTo(vec{ringMiddleX - 44, top, 12})
	b.walkTo(vec{ringMiddleX - 36, top, 0})
	b.arriveAt(vec{ringMiddleX, top, 0})
}

// ringStone adds one stone. The frame's +Y points out of the ring, and its X runs along it.
func (b *wonderBuilder) ringStone(frame sculpt.Frame, hasCollar bool) {
	const halfLength, bevel = 26, 11
	bevelled := func(halfLength, extra float32) sculpt.Shape {
		stone := &sculpt.Faceted{Shape: sculpt.BoxAround(halfLength, ringHalfBand+extra, ringHalfDepth+extra)}
		for _, out := range bothSides {
			for _, face := range bothSides {
				edge := vec{0, exact.Mul(out, ringHalfBand+extra), exact.Mul(face, ringHalfDepth+extra-bevel)}
				stone.Cut(edge, vec{0, out, face})
			}
		}
		return stone
	}
	b.Add(frame, bevelled(halfLength, 0), b.body)
	innerStrip := sculpt.Box{Lo: vec{-halfLength, -ringHalfBand - 1, -7}, Hi: vec{halfLength, -ringHalfBand + 4, 7}}
	b.Add(frame, innerStrip, b.glow.In(sculpt.Inlay))
	if !hasCollar {
		b.inscribe(frame.Scaled(13.5), 2.5)
		return
	}
	b.Add(frame, bevelled(13, 7), b.trim.Faint())
	fin := sculpt.Prism{Sides: 6, Bottom: ringHalfBand, Top: ringHalfBand + 55, BottomRadius: 13, TopRadius: 1}
	b.Add(frame, fin.Shape(b.Dice), b.trim.Faint())
}
