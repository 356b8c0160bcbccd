package features

import (
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/terrain2/internal/sculpt"
)

// plankThickness is that of hulls and decks, in metres. A thinner one would have holes where it slants.
const plankThickness = 1.3

// hull is the solid body of a ship. Its bow is towards +X, and its main deck is at y = 0.
type hull struct{ halfLength, halfBeam, draught float32 }

// sheerAt returns the height of the top of the side, which rises towards the ends.
func (h hull) sheerAt(x float32) float32 {
	out := x / h.halfLength
	return 1.3 + exact.Mul(exact.Mul(out, out), exact.Mul(h.halfLength, 0.13))
}

// halfBeamAt returns half the width of the deck. The stern is blunter than the bow.
func (h hull) halfBeamAt(x float32) float32 {
	out := exact.Abs(x) / h.halfLength
	taper := exact.Mul(out*out, out)
	if x < 0 {
		taper = exact.Mul(taper, exact.Mul(out, out))
	}
	return exact.Mul(h.halfBeam, 1-taper)
}

// Distance implements sculpt.Shape.
func (h hull) Distance(p vec) float32 {
	across := 1 + float32((exact.Abs(p[sculpt.Z])-h.halfBeamAt(p[sculpt.X]))/h.halfBeam)
	down := exact.Max(-p[sculpt.Y], 0) / h.draught
	side := exact.Mul(exact.Sqrt(exact.SumOfSquares(across, exact.Mul(down, down)))-1, exact.Min(h.halfBeam, exact.Mul(h.draught, 0.8)))
	return exact.Min(side, h.halfBeam)
}

// Bounds implements sculpt.Shape. The sides have no top of their own.
func (h hull) Bounds() sculpt.Box {
	return sculpt.Box{Lo: vec{-h.halfLength, -h.draught, -h.halfBeam}, Hi: vec{h.halfLength, h.halfLength, h.halfBeam}}
}

// sides is the planks of a hull, up to its sheer.
type sides struct{ hull }

// Distance implements sculpt.Shape.
func (s sides) Distance(p vec) float32 {
	outside := s.hull.Distance(p)
	return exact.Max(exact.Max(outside, -outside-plankThickness), p[sculpt.Y]-s.sheerAt(p[sculpt.X]))
}

// between returns a box that holds all of a ship that lies between two lengths and two heights.
func between(aft, fore, bottom, top float32) sculpt.Box {
	return sculpt.Box{Lo: vec{aft, bottom, -longestWreck}, Hi: vec{fore, top, longestWreck}}
}

// ship has broken in two, and each half lies its own way. The body is its planks, the trim its timbers and
// the glow its lanterns. The chest is in the hold of the stern, under a hatch.
func (b *wreckBuilder) ship() vec {
	h := hull{
		halfLength: exact.Mul(b.length, 0.5),
		halfBeam:   exact.Mul(b.length, b.kind.Beam/2),
		draught:    exact.Mul(b.length, b.kind.Draught),
	}
	split := exact.Mul(h.halfLength, b.Between(0.05, 0.3))
	list := exact.Mul(b.Between(0.025, 0.06), float32(2*b.Below(2)-1))
	resting := sculpt.Up(h.draught - 0.4)
	stern := b.frame.Tilted(b.Between(0, 0.012)).Rolled(list).At(resting)
	bow := b.frame.At(vec{split + b.Between(3, 7), 0, 0}).Turned(b.Between(-0.07, 0.07)).Tilted(b.Between(-0.035, -0.005))
	bow = bow.Rolled(exact.Mul(list, b.Between(-1, 1.7))).At(resting.Add(vec{-split, 0, 0}))

	b.half(stern, h, -h.halfLength, split)
	b.half(bow, h, split, h.halfLength)
	b.castle(stern, h)
	b.prow(bow, h)
	for i := range b.kind.Masts {
		x := exact.Mul(h.halfLength, exact.Lerp(-0.7, 0.75, (float32(i)+0.5)/float32(b.kind.Masts)))
		if x < split {
			b.mast(stern.At(vec{exact.Min(x, split-2), 0, 0}), h)
		} else {
			b.mast(bow.At(vec{exact.Max(x, split+2), 0, 0}), h)
		}
	}
	for range 5 {
		cargo := b.frame.At(vec{split, 0, 0}).At(sculpt.Polar(b.Roll(), h.halfBeam+b.Between(1, 7), 0.4)).Turned(b.Roll())
		b.Add(cargo.Tilted(b.Between(0, 0.06)), sculpt.BoxAround(b.Between(1, 2.6), 1.3, 1), b.trim)
	}

	hold := vec{exact.Mul(h.halfLength, -0.2), 2.2 - h.draught, 0}
	hold[sculpt.Z] = exact.Mul(h.halfBeam, 0.15)
	hatch := sculpt.Limb{From: hold.Add(sculpt.Up(1.5)), To: sculpt.Level(hold).Add(sculpt.Up(2.5)), FromRadius: 1.7, ToRadius: 1.7}
	b.Add(stern, hatch, b.water)
	return stern.Point(hold)
}

// half adds the part of a hull between two lengths. Its planks end short of the break, which bares its ribs.
func (b *wreckBuilder) half(frame sculpt.Frame, h hull, aft, fore float32) {
	const ribsApart, bared, lanternsApart = 3.2, 4, 11
	top := h.sheerAt(h.halfLength)
	plankedAft, plankedFore := aft, fore-bared
	if fore == h.halfLength {
		plankedAft, plankedFore = aft+bared, fore
	}
	planks := b.body
	planks.Gaps = 0.12
	b.Add(frame, sculpt.Within{Shape: sides{h}, Box: between(plankedAft, plankedFore, -h.draught, top)}, planks)
	if !b.kind.Oars {
		planks.Gaps = 0.25
		b.Add(frame, sculpt.Within{Shape: h, Box: between(plankedAft+1, plankedFore-1, -plankThickness, 0)}, planks)
	}
	b.Add(frame, sculpt.Within{Shape: sides{h}, Box: between(plankedAft, plankedFore, -1.1, 0)}, b.trim)
	for x := aft + 0.5; x < fore; x += ribsApart {
		// A rib shows only where the planks have gone.
		b.Add(frame, sculpt.Within{Shape: sides{h}, Box: between(x, x+plankThickness, -h.draught, top)}, b.trim.In(sculpt.Behind))
		if b.kind.Oars && exact.Abs(x) < 0.7*h.halfLength {
			b.Add(frame, sculpt.Within{Shape: h, Box: between(x, x+plankThickness, -plankThickness, 0)}, b.body)
			b.oars(frame.At(vec{x, 0, 0}), h)
		}
	}
	for x := plankedAft + 2; x < plankedFore; x += lanternsApart {
		for _, side := range bothSides {
			b.Stack(frame.Point(onSide(side, vec{x, h.sheerAt(x), h.halfBeamAt(x) - 0.6})), b.kind.Glow.Blocks[0].Block)
		}
	}
	keel := sculpt.Limb{From: vec{exact.Mul(aft, 0.8), 0.6 - h.draught, 0}, To: vec{exact.Mul(fore, 0.9), 0.6 - h.draught, 0}}
	keel.FromRadius, keel.ToRadius = 1, 1
	b.Add(frame, keel, b.trim)
}

// spar adds a pole that is thick enough to have no gaps.
func (b *wreckBuilder) spar(frame sculpt.Frame, from, to vec) {
	b.Add(frame, sculpt.Limb{From: from, To: to, FromRadius: 0.85, ToRadius: 0.72}, b.trim)
}

func (b *wreckBuilder) oars(frame sculpt.Frame, h hull) {
	for _, side := range bothSides {
		if b.Roll() < 0.55 {
			b.spar(frame, onSide(side, vec{0, 0.5, h.halfBeam - 1}), onSide(side, vec{b.Between(-3, 1), -h.draught, h.halfBeam + 7}))
		}
	}
}

// castle adds the cabins at the stern, with windows, and a lantern over them.
func (b *wreckBuilder) castle(frame sculpt.Frame, h hull) {
	const deckHeight = 4
	top := h.sheerAt(h.halfLength)
	for deck := range b.kind.Castle {
		floor := float32(deck * deckHeight)
		front := exact.Mul(h.halfLength, -0.45-share(deck, 7))
		cabin := sculpt.Within{Shape: h, Box: between(-h.halfLength, front, floor-plankThickness, floor+deckHeight)}
		openings := []sculpt.Shape{sculpt.Box{Lo: vec{front - 2, floor, -1.2}, Hi: vec{front + 1, floor + 2.8, 1.2}}}
		for x := front - 4; x > 2-h.halfLength; x -= 4 {
			openings = append(openings, between(x, x+1.6, floor+1, floor+2.5))
		}
		b.Add(frame, sculpt.Without{Shape: sculpt.Shell{Shape: cabin, Thickness: plankThickness}, Holes: openings}, b.body)
		top = floor + deckHeight
		b.Add(frame, sculpt.Within{Shape: sculpt.Shell{Shape: h, Thickness: 1}, Box: between(-h.halfLength, front, top, top+1)}, b.trim)
	}
	lantern := vec{1.5 - h.halfLength, top + 3.5, 0}
	b.spar(frame, vec{2 - h.halfLength, top - 2, 0}, lantern)
	b.Add(frame, sculpt.Ball(lantern, 1.1), b.glow)
}

// prow adds a bowsprit, or the neck and head of a serpent if the ship was rowed.
func (b *wreckBuilder) prow(frame sculpt.Frame, h hull) {
	stem := frame.At(vec{h.halfLength - 2, h.sheerAt(h.halfLength) - 2, 0})
	if !b.kind.Oars {
		b.spar(stem, vec{-2, 0, 0}, vec{exact.Mul(h.halfLength, 0.38), exact.Mul(h.halfLength, 0.17), 0})
		b.Add(stem, sculpt.Ball(vec{1.5, -1.5, 0}, 1.1), b.glow)
		return
	}
	head := vec{2, 8, 0}
	b.AddCurve(stem, sculpt.Curve{Via: vec{4.5, 3, 0}, To: head, FromRadius: 1.4, ToRadius: 1}, 4, b.trim)
	b.Add(stem, sculpt.Limb{From: head, To: head.Add(vec{4, -0.5, 0}), FromRadius: 1.6, ToRadius: 0.9}, b.trim)
	b.Add(stem, sculpt.Ellipsoid{Centre: head.Add(vec{0.8, 0.6, 0}), Radii: vec{0.8, 0.8, 1.8}}, b.glow)
}

// mast still stands with its yards and the rags of its sails, or has snapped and hangs over the side.
func (b *wreckBuilder) mast(frame sculpt.Frame, h hull) {
	const yards = 2
	height := exact.Mul(b.length, b.Between(0.4, 0.52))
	stump := sculpt.Up(b.Between(3, 6))
	b.spar(frame, sculpt.Up(1-h.draught), stump)
	if b.Roll() < 0.35 {
		frame = frame.At(stump.Scaled(0.7)).Turned(b.Between(0.15, 0.35)).Tilted(b.Between(0.24, 0.29))
	}
	b.spar(frame, vec{}, sculpt.Up(height))
	for i := range yards {
		yard := frame.At(sculpt.Up(exact.Mul(height, 0.9-share(i, 3)))).Turned(b.Between(-0.08, 0.08)).Rolled(b.Between(-0.04, 0.04))
		reach := exact.Mul(h.halfBeam, 0.95+share(i, 3))
		b.spar(yard, vec{0, 0, -reach}, vec{0, 0, reach})
		if len(b.kind.Cloth.Blocks) > 0 && b.Roll() < 0.7 {
			sail := sculpt.Box{Lo: vec{0.2, exact.Mul(height, -0.26), 0.7 - reach}, Hi: vec{1.3, -0.5, reach - 0.7}}
			b.Add(yard, sail, sculpt.Style{Material: &b.kind.Cloth, Mode: sculpt.Behind, Gaps: 0.42})
		}
	}
}
