package features

import (
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/terrain2/internal/sculpt"
)

var rockForms = map[string]rockForm{
	"boulder":   (*rockBuilder).boulder,
	"erratic":   (*rockBuilder).erratic,
	"tor":       (*rockBuilder).tor,
	"hoodoos":   (*rockBuilder).hoodoos,
	"arch":      (*rockBuilder).arch,
	"columns":   (*rockBuilder).columns,
	"iceberg":   (*rockBuilder).iceberg,
	"sea stack": (*rockBuilder).seaStack,
	"sea arch":  (*rockBuilder).seaArch,
	"sea cave":  (*rockBuilder).seaCave,
}

// lump adds a chipped stone whose longest radius is the frame's unit.
func (b *rockBuilder) lump(frame sculpt.Frame, height float32, style sculpt.Style) {
	const facets = 9
	b.Add(frame, sculpt.Lump(b.Dice, vec{1.15, height, b.Between(0.75, 1.1)}, facets), style)
}

// boulder is a stone that is partly sunk in the ground, with chips beside it if it is large. The size is its radius.
func (b *rockBuilder) boulder() {
	const leastWithChips = 2.4
	if depth := b.land.Water - b.land.Height; b.land.IsWet() {
		// It stands on the bed and breaks the surface.
		height := exact.Mul(depth+b.size, 0.7)
		b.lump(b.frameAt(sculpt.Up(exact.Mul(height, 0.45)), b.size), height/b.size, b.body)
		return
	}
	frame := b.frameAt(vec{0.5, exact.Mul(b.size, 0.25), 0.5}, b.size)
	b.lump(frame.Tilted(b.Between(0, 0.09)), b.Between(0.8, 1.25), b.body)
	if b.size < leastWithChips || !isClearOfRivers(b.land) {
		return
	}
	for range b.Below(3) {
		b.lump(frame.At(sculpt.Polar(b.Roll(), 1.05, -0.3)).Scaled(b.Between(0.35, 0.55)), 1.2, b.body)
	}
}

// erratic is a great stone that ice has left on a few small ones. The size is its radius.
func (b *rockBuilder) erratic() {
	const feet = 3
	if !b.isLevel(b.size, 1.5) {
		return
	}
	frame := b.frameAt(vec{}, b.size)
	for i := range feet {
		b.lump(frame.At(sculpt.Polar(spread(b.Dice, i, feet, 0.15), 0.45, 0.12)).Scaled(0.27), 2.4, b.trim())
	}
	b.lump(frame.At(sculpt.Up(0.92)).Tilted(b.Between(0, 0.03)), b.Between(0.65, 0.8), b.body)
}

// tor is a few piles of weathered slabs. The size is the height of the tallest.
func (b *rockBuilder) tor() {
	if !b.isLevel(exact.Mul(b.size, 0.6), exact.Mul(b.size, 0.3)) {
		return
	}
	line := b.Roll()
	b.pile(vec{}, b.size)
	for i := range 2 + b.Below(3) {
		turns := line + share(i, 2) + b.Between(-0.1, 0.1)
		foot, _ := b.onGround(sculpt.Polar(turns, exact.Mul(b.size, b.Between(0.45, 0.6)+share(i/2, 3)), 0))
		b.pile(foot, exact.Mul(b.size, b.Between(0.5, 0.85)-share(i/2, 4)))
	}
	for range 5 {
		foot, _ := b.onGround(sculpt.Polar(b.Roll(), exact.Mul(b.size, b.Between(0.5, 1.1)), 0))
		b.lump(b.frameAt(foot, b.Between(1.3, 3)), 1, b.body)
	}
}

func (b *rockBuilder) pile(foot vec, height float32) {
	radius := exact.Mul(height, 0.22) + 2.5
	b.lump(b.frameAt(foot, exact.Mul(radius, 1.3)), 0.75, b.body)
	centre := foot
	for centre[sculpt.Y] < foot[sculpt.Y]+height-2 {
		thickness := b.Between(4, 6.5)
		centre = centre.Add(sculpt.Polar(b.Roll(), b.Between(0.4, 1.8), exact.Mul(thickness, 0.5)))
		width := exact.Mul(radius, b.Between(0.85, 1.15))
		cushion := sculpt.Lump(b.Dice, vec{exact.Mul(width, 1.2), exact.Mul(thickness, 0.68), width}, 3)
		slab := sculpt.Within{Shape: cushion, Box: sculpt.BoxAround(width, exact.Mul(thickness, 0.6), exact.Mul(width, 0.8))}
		b.Add(b.frameAt(centre, 1), slab, b.body)
		centre[sculpt.Y] += exact.Mul(thickness, 0.5)
		radius = exact.Mul(radius, 0.9)
	}
}

// hoodoos is a huddle of knobbly columns, each under a cap of the trim. The size is the height of the tallest.
func (b *rockBuilder) hoodoos() {
	if !b.isLevel(32, b.size) {
		return
	}
	height := b.size
	count := 3 + b.Below(5)
	for i := range count {
		foot, land := b.onGround(sculpt.Polar(exact.Mul(float32(i), 0.382), exact.Mul(exact.Sqrt(float32(i)), b.Between(9, 13)), 0))
		if isDryAndFirm(&land) && exact.Abs(foot[sculpt.Y]) < exact.Mul(b.size, 0.4) {
			b.hoodoo(foot, height)
		}
		height = exact.Mul(b.size, b.Between(0.4, 0.9))
	}
}

func (b *rockBuilder) hoodoo(foot vec, height float32) {
	const jointHeight = 4.5
	girth := exact.Mul(height, 0.075) + 1.3
	style := b.body
	style.Rough[sculpt.Pitted] = 0.5
	joints := int(height/jointHeight) + 1
	limb := sculpt.Limb{To: foot.Add(sculpt.Up(-4)), ToRadius: exact.Mul(girth, 2.3)}
	for i := 1; i <= joints; i++ {
		limb.From, limb.FromRadius = limb.To, limb.ToRadius
		limb.To = sculpt.Level(limb.From).Add(sculpt.Polar(b.Roll(), 0.5, foot[sculpt.Y]+exact.Mul(height, share(i, joints))))
		limb.ToRadius = exact.Mul(exact.Mul(girth, exact.Lerp(1.35, 0.6, share(i, joints))), b.Between(0.6, 1.35))
		b.Add(sculpt.Upright, limb, style)
	}
	if b.Roll() < 0.8 {
		capstone := b.frameAt(limb.To.Add(sculpt.Up(1.2)), exact.Mul(girth, b.Between(1.5, 2)))
		b.lump(capstone.Tilted(b.Between(0, 0.03)), 0.55, b.trim())
	}
}

// arch is a fin of rock that has worn through. The size is the distance between its feet.
func (b *rockBuilder) arch() {
	half := sculpt.Polar(b.Roll(), exact.Mul(b.size, 0.5), 0)
	first, firstLand := b.onGround(half)
	second, secondLand := b.onGround(half.Scaled(-1))
	isSteep := exact.Max(exact.Abs(first[sculpt.Y]), exact.Abs(second[sculpt.Y])) > exact.Mul(b.size, 0.2)
	if isSteep || !isDryAndFirm(&firstLand) || !isDryAndFirm(&secondLand) {
		return
	}
	style := b.body
	style.Rough = sculpt.Roughness{sculpt.Pitted: 0.6, sculpt.Bedded: 1.1}
	crown := half.Scaled(b.Between(-0.25, 0.25)).Add(sculpt.Up(exact.Mul(b.size, b.Between(0.5, 0.8))))
	slimmest := exact.Mul(b.size, 0.035) + 2
	for _, foot := range []vec{first, second} {
		shoulder := sculpt.Level(foot).Scaled(b.Between(0.75, 1)).Add(sculpt.Up(crown[sculpt.Y]))
		girth := exact.Mul(b.size, b.Between(0.12, 0.2))
		leg := sculpt.Curve{From: foot.Add(sculpt.Up(-4)), Via: shoulder, To: crown, FromRadius: girth, ToRadius: slimmest}
		b.AddCurve(sculpt.Upright, leg, 5, style)
		b.lump(b.frameAt(foot.Scaled(1.12), exact.Mul(girth, 1.3)), b.Between(0.9, 2.2), style)
	}
}

// columns is a bundle of six-sided pillars, as lava leaves when it cools. The size is the height of the tallest.
func (b *rockBuilder) columns() {
	const count, radius = 19, 2.1
	if !b.isLevel(10, 8) {
		return
	}
	for i := range count {
		fromMiddle := exact.Sqrt(share(i, count))
		height := exact.Mul(b.size, exact.Lerp(1, 0.3, fromMiddle)-b.Between(0, 0.22))
		pillar := sculpt.Prism{Sides: 6, Bottom: -12, Top: height, BottomRadius: radius, TopRadius: radius}
		b.Add(sculpt.Upright.At(sculpt.Polar(exact.Mul(float32(i), 0.382), exact.Mul(fromMiddle, 9.5), 0)), pillar.Shape(b.Dice), b.body)
	}
}

// iceberg is a table of ice or a cluster of peaks, with more of the trim under the water. The size is its radius.
func (b *rockBuilder) iceberg() {
	style := b.body
	style.Mode = sculpt.Replace
	style.Rough = sculpt.Roughness{sculpt.Furrowed: 1.1}
	keel := b.trim()
	afloat := b.frameAt(sculpt.Up(float32(-b.Origin.Y)), b.size)
	b.lump(afloat.At(sculpt.Up(-0.55)).Scaled(1.15), 0.62, keel)
	if b.Roll() < 0.35 {
		table := sculpt.Prism{Sides: 7, Bottom: -0.4, Top: b.Between(0.3, 0.5), BottomRadius: 0.9, TopRadius: 0.88, Unevenness: 0.35}
		b.Add(afloat.Tilted(b.Between(0, 0.014)), table.Shape(b.Dice), style)
	} else {
		peaks := 2 + b.Below(3)
		for i := range peaks {
			peak := sculpt.Prism{Sides: 5, Bottom: -0.4, Top: b.Between(0.45, 1.25), BottomRadius: 0.66, TopRadius: 0.1, Unevenness: 0.3}
			frame := afloat.Turned(spread(b.Dice, i, peaks, 0.3)).At(vec{0.36, 0, 0}).Tilted(b.Between(-0.01, 0.05))
			b.Add(frame, peak.Shape(b.Dice), style)
		}
	}
	for range b.Below(5) {
		b.lump(afloat.At(sculpt.Polar(b.Roll(), b.Between(1.1, 1.5), 0)).Scaled(b.Between(0.08, 0.2)), 0.8, style)
	}
}
