package features

import (
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/terrain2/internal/sculpt"
)

// tree is a tree whose crown is above the clouds. The body is its wood, the trim its leaves and the glow its fruit.
func (b *wonderBuilder) tree() {
	const joints, boughs, strands = 10, 13, 5
	height := float32(exact.Floor(b.Between(580, 640)))
	girthAt := func(y float32) float32 {
		return exact.Lerp(50, 9, exact.Clamp(y/height, 0, 1)) + exact.Mul(14, exact.Smoothstep(120, 0, y))
	}
	sway := b.Roll()
	axisAt := func(y float32) vec {
		return sculpt.Polar(sway+float32(y/height), exact.Mul(20, exact.Smoothstep(0, 250, y)), y)
	}
	b.windUpTo(axisAt(height), func(turns, y float32) vec { return axisAt(y).Add(sculpt.Polar(turns, girthAt(y)+3, 0)) })

	b.body.Rough = sculpt.Roughness{sculpt.Furrowed: 2.2}
	b.trim.Rough = sculpt.Roughness{sculpt.Pitted: 1.8, sculpt.Billowy: 7}
	for i := range joints {
		from, to := exact.Mul(height-12, share(i, joints)), exact.Mul(height-12, share(i+1, joints))
		b.Add(b.frame, sculpt.Limb{From: axisAt(from), To: axisAt(to), FromRadius: girthAt(from), ToRadius: girthAt(to)}, b.body)
	}
	// Strands twist up the trunk against the path.
	for strand := range strands {
		var limb sculpt.Limb
		for i := range joints + 1 {
			y := exact.Mul(380, share(i, joints))
			limb.From, limb.FromRadius = limb.To, limb.ToRadius
			limb.To = axisAt(y).Add(sculpt.Polar(share(strand, strands)-share(i, 2*joints), girthAt(y)-4, 0))
			limb.ToRadius = exact.Lerp(17, 8, share(i, joints))
			if i > 0 {
				b.Add(b.frame, limb, b.body.Faint())
			}
		}
	}
	b.roots()
	for i := range boughs {
		rank := share(i, boughs)
		y := exact.Mul(height, exact.Lerp(0.36, 0.66, rank))
		turns := exact.Mul(float32(i), 0.382) + b.Between(-0.03, 0.03)
		reach := exact.Mul(exact.Lerp(330, 110, exact.Mul(rank, rank)), b.Between(0.85, 1.05))
		b.bough(b.frame.At(axisAt(y)).Turned(turns), reach, exact.Mul(girthAt(y), 0.62))
	}
	b.foliage(b.frame.At(axisAt(height-95)), 120)
	b.foliage(b.frame.At(axisAt(height-42)), 66)
}

func (b *wonderBuilder) roots() {
	const layers, fromGate = 4, 48
	b.scatter(10, exact.Interval{170, 270}, 0, func(tip sculpt.Frame, _ float32) {
		end := tip.Point(sculpt.Up(-4))
		outwards := sculpt.Unit(sculpt.Level(end))
		if sculpt.Length(outwards.Scaled(gateRadius).Sub(b.frame.Point(b.path[0]))) < fromGate {
			return
		}
		knee := outwards.Scaled(85).Add(sculpt.Polar(b.Roll(), 14, 2))
		// Each is a buttress, of limbs that lie one on another.
		height := b.Between(80, 130)
		for layer := range layers {
			start := outwards.Scaled(34).Add(sculpt.Up(exact.Mul(height, share(layer, layers-1))))
			b.AddCurve(sculpt.Upright, sculpt.Curve{From: start, Via: knee, To: end, FromRadius: 19, ToRadius: 4}, 6, b.body.Faint())
		}
	})
}

// bough reaches along the frame's +X and curves upwards, and forks into branches that each carry leaves.
func (b *wonderBuilder) bough(frame sculpt.Frame, reach, girth float32) {
	const branches = 4
	tip := vec{reach, b.Between(80, 125), b.Between(-25, 25)}
	bough := sculpt.Curve{Via: vec{exact.Mul(reach, 0.6), 25, b.Between(-40, 40)}, To: tip, FromRadius: girth, ToRadius: 5}
	b.AddCurve(frame, bough, 6, b.body.Faint())
	b.foliage(frame.At(tip), b.Between(62, 80))
	for i := range branches {
		fork, radius := bough.At(exact.Lerp(0.45, 0.9, share(i, branches)))
		side := float32(i%2*2 - 1)
		end := fork.Add(vec{b.Between(0, 50), b.Between(45, 80), exact.Mul(side, b.Between(45, 100))})
		elbow := sculpt.Lerp(fork, end, 0.6).Add(sculpt.Up(-22))
		b.AddCurve(frame, sculpt.Curve{From: fork, Via: elbow, To: end, FromRadius: exact.Mul(radius, 0.7), ToRadius: 3}, 3, b.body.Faint())
		b.foliage(frame.At(end), b.Between(44, 62))
	}
}

// foliage is a cloud of leaves with fruit hanging under it.
func (b *wonderBuilder) foliage(frame sculpt.Frame, radius float32) {
	halfHeight := exact.Mul(radius, 0.46)
	stalk := sculpt.Polar(b.Roll(), exact.Mul(radius, 0.55), 0)
	fruit := stalk.Add(sculpt.Up(-halfHeight - b.Between(8, 30)))
	b.Add(frame, sculpt.Limb{From: stalk, To: fruit, FromRadius: 1.1, ToRadius: 1.1}, b.body.Faint().Smooth())
	b.Add(frame, sculpt.Ball(fruit, b.Between(4, 6.5)), b.glow)
	b.Add(frame, sculpt.Ellipsoid{Radii: vec{radius, halfHeight, radius}}, b.trim)
}

// These are the sizes of the tallest toadstool, in metres. The others are copies at a smaller scale.
const (
	capRim    = 385
	capRadius = 245
	capHeight = 140
)

// mushroom is a toadstool among its young. The body is its stem and spots, the trim its cap and the glow its gills.
func (b *wonderBuilder) mushroom() {
	const top = capRim + capHeight + 3
	bend := b.Between(25, 55)
	b.windUpTo(stemAxis(bend, top), func(turns, y float32) vec {
		radius := exact.Lerp(stemGirth(y)+2.5, 14, exact.Smoothstep(capRim+60, top, y))
		return stemAxis(bend, y).Add(sculpt.Polar(turns, radius, 0))
	})
	b.toadstool(b.frame, bend, 1)
	young := func(least, most float32) func(sculpt.Frame, float32) {
		return func(foot sculpt.Frame, _ float32) {
			scale := b.Between(least, most)
			b.toadstool(foot.At(sculpt.Up(-3)).Tilted(b.Between(0, 0.035)).Scaled(scale), b.Between(20, 90), scale)
		}
	}
	b.scatter(5, exact.Interval{230, 380}, 130, young(0.25, 0.52))
	b.scatter(12, exact.Interval{110, 420}, 60, young(0.07, 0.17))
	b.scatter(22, exact.Interval{80, 240}, 22, young(0.02, 0.05))
}

func stemAxis(bend, y float32) vec {
	climbed := exact.Min(y/capRim, 1)
	return vec{exact.Mul(bend, exact.Mul(climbed, 2-climbed)), y, 0}
}

func stemGirth(y float32) float32 {
	return exact.Lerp(42, 31, exact.Min(y/capRim, 1)) + exact.Mul(18, exact.Smoothstep(110, 10, y))
}

// toadstool adds one whose frame has some scale. The small ones go without the finer parts.
func (b *wonderBuilder) toadstool(frame sculpt.Frame, bend, scale float32) {
	const joints, joint, leastWithGills, leastBold = 9, 52, 0.2, 0.4
	stem, skin := b.body, b.trim
	stem.Rough = sculpt.Roughness{sculpt.Furrowed: exact.Mul(1.4, scale)}
	skin.Rough = sculpt.Roughness{sculpt.Billowy: exact.Mul(1.5, scale)}
	stem.Bold, skin.Bold = scale > leastBold, scale > leastBold
	for i := range joints {
		from, to := float32(i*joint-10), float32((i+1)*joint-10)
		limb := sculpt.Limb{From: stemAxis(bend, from), To: stemAxis(bend, to), FromRadius: stemGirth(from), ToRadius: stemGirth(to)}
		b.Add(frame, limb, stem)
	}
	skirt := sculpt.Prism{Sides: 14, Bottom: -22, Top: 14, BottomRadius: 62, TopRadius: 31, Unevenness: 0.12}
	b.Add(frame.At(stemAxis(bend, 280)), skirt.Shape(b.Dice), stem.Faint())

	rim := frame.At(stemAxis(bend, capRim))
	dome := sculpt.Ellipsoid{Radii: vec{capRadius, capHeight, capRadius}}
	hollow := sculpt.Ellipsoid{Centre: sculpt.Up(-14), Radii: vec{capRadius - 14, 62, capRadius - 14}}
	b.Add(rim, sculpt.Within{Shape: sculpt.Without{Shape: dome, Holes: []sculpt.Shape{hollow}}, Box: above(-14)}, skin)
	lining := sculpt.Ellipsoid{Centre: hollow.Centre, Radii: hollow.Radii.Add(vec{6, 9, 6})}
	b.Add(rim, sculpt.Within{Shape: lining, Box: above(-18)}, stem.Smooth().Faint().In(sculpt.Inlay))
	if scale > leastWithGills {
		gills := int(exact.Mul(scale, 30)) + 14
		gill := sculpt.Ellipsoid{Centre: vec{126, 26, 0}, Radii: vec{98, 30, 2.2 / exact.Sqrt(scale)}}
		for i := range gills {
			b.Add(rim.Turned(share(i, gills)), gill, b.glow)
		}
	}
	spots := int(exact.Mul(exact.Sqrt(scale), 44))
	for i := range spots {
		// They lie on a sunflower's spiral, which keeps them apart.
		out := exact.Sqrt(share(i+2, spots+2))
		slant := sculpt.Polar(exact.Mul(out, 0.235), 1, 0)
		at := vec{exact.Mul(slant[sculpt.Z], capRadius), exact.Mul(slant[sculpt.X], capHeight), 0}
		radius := b.Between(13, 25) / exact.Sqrt(exact.Sqrt(scale))
		spot := rim.Turned(exact.Mul(float32(i), 0.382)).At(at).Tilted(exact.Mul(exact.Mul(out, out), 0.21))
		b.Add(spot, sculpt.Ellipsoid{Radii: vec{radius, exact.Mul(radius, 0.36), radius}}, stem.Faint())
	}
}
