package features

import (
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/terrain2/internal/sculpt"
)

// head is a stone giant's, sunk to its chin in a ring of lit pillars. The chest lies on its tongue.
// The body is the stone, the trim its crown and the pillars, and the glow its eyes and their lights.
func (b *wreckBuilder) head() vec {
	const points = 7
	// A face is clearest when it follows the grid of blocks.
	facing := sculpt.Upright.Turned(share(b.QuarterTurns(), 4))
	frame := facing.Rolled(b.Between(-0.015, 0.015)).Scaled(exact.Mul(b.length, 0.25)).At(sculpt.Up(0.85))
	mouth := sculpt.Ellipsoid{Centre: vec{0.7, -0.48, 0}, Radii: vec{0.62, 0.24, 0.36}}
	holes := []sculpt.Shape{mouth}
	for _, side := range bothSides {
		holes = append(holes, sculpt.Ellipsoid{Centre: onSide(side, vec{0.92, 0.3, 0.38}), Radii: vec{0.3, 0.15, 0.24}})
	}
	skull := sculpt.Within{Shape: sculpt.Ellipsoid{Radii: vec{1.05, 1.6, 1}}, Box: sculpt.BoxAround(0.92, 1.1, 0.85)}
	b.Add(frame, sculpt.Without{Shape: skull, Holes: holes}, b.body)
	b.Add(frame, sculpt.Limb{From: vec{0.88, 0.4, 0}, To: vec{1.02, -0.02, 0}, FromRadius: 0.09, ToRadius: 0.19}, b.body)
	for _, side := range bothSides {
		b.Add(frame, sculpt.Ball(onSide(side, vec{0.62, 0.3, 0.36}), 0.15), b.glow)
		brow := sculpt.Limb{From: onSide(side, vec{0.92, 0.5, 0.12}), To: onSide(side, vec{0.72, 0.62, 0.62})}
		brow.FromRadius, brow.ToRadius = 0.1, 0.1
		b.Add(frame, brow, b.body)
		b.Add(frame, sculpt.Ellipsoid{Centre: onSide(side, vec{0, 0.1, 0.9}), Radii: vec{0.2, 0.42, 0.16}}, b.body)
	}
	b.Add(frame, sculpt.Prism{Sides: 10, Bottom: 0.85, Top: 1.15, BottomRadius: 0.88, TopRadius: 0.95}.Shape(b.Dice), b.trim)
	for i := range points {
		foot, tip := sculpt.Polar(share(i, points), 0.8, 1.1), sculpt.Polar(share(i, points), 1.05, 1.7)
		b.Add(frame, sculpt.Limb{From: foot, To: tip, FromRadius: 0.17, ToRadius: 0.06}, b.trim)
		b.Add(frame, sculpt.Ball(tip, 0.09), b.glow)
	}
	b.pillars()
	return frame.Point(mouth.Centre.Add(vec{-0.1, -0.18, 0}))
}

func (b *wreckBuilder) pillars() {
	const count = 9
	for i := range count {
		frame := b.frame.Turned(spread(b.Dice, i, count, 0.1) + 0.5/count).At(vec{exact.Mul(b.length, 0.52), 0, 0})
		frame = frame.Tilted(b.Between(-0.03, 0.03))
		height := b.Between(6, 15)
		b.Add(frame, sculpt.Box{Lo: vec{-1, -14, -1.4}, Hi: vec{1, height, 1.4}}, b.trim)
		b.Add(frame, sculpt.Ball(sculpt.Up(height+0.6), 1.3), b.glow)
	}
}

// shell is a scallop as large as a house, which gapes round a pearl. The chest lies before that.
// The body is its valves, the trim their ribs and the glow the pearl.
func (b *wreckBuilder) shell() vec {
	radius := exact.Mul(b.length, 0.36)
	hinge := b.frame.Scaled(radius).At(vec{-0.95, 0.3, 0})
	b.valve(hinge, -1, radius)
	b.valve(hinge.Tilted(b.Between(-0.17, -0.13)), 1, radius)
	b.Add(hinge, sculpt.Ball(vec{0.75, 0.02, 0}, 0.27), b.glow)
	b.pillars()
	return hinge.Point(vec{1.3, -0.14, 0})
}

// valve adds a bowl that bulges up or down from the frame's level, with ribs that fan out from the hinge.
func (b *wreckBuilder) valve(hinge sculpt.Frame, bulge, radius float32) {
	const ribs = 9
	half := above(0)
	if bulge < 0 {
		half = below(0)
	}
	dish := sculpt.Ellipsoid{Centre: vec{0.95, 0, 0}, Radii: vec{1, 0.34, 1}}
	b.Add(hinge, sculpt.Within{Shape: sculpt.Shell{Shape: dish, Thickness: plankThickness / radius}, Box: half}, b.body)
	for i := range ribs {
		lip := dish.Centre.Add(sculpt.Polar(exact.Lerp(-0.33, 0.33, share(i, ribs-1)), 1.04, 0))
		back := lip.Scaled(0.55).Add(sculpt.Up(exact.Mul(bulge, exact.Mul(sculpt.Length(lip), 0.33))))
		b.AddCurve(hinge, sculpt.Curve{Via: back, To: lip, FromRadius: 0.06, ToRadius: 0.1}, 5, b.trim)
	}
}
