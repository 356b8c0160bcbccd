package terrain1

// forms holds how each form of tree is drawn. A form may reach a quarter past
// the tree's radius, and no higher than its height.
var forms = map[string]func(*brush){
	"round": round, "slender": slender, "conifer": conifer, "umbrella": umbrella,
	"palm": palm, "willow": willow, "cactus": cactus, "giant": giant,
}

// compass is twelve directions on the ground, as x and z.
var compass = [12][2]float32{
	{1, 0}, {.866, .5}, {.5, .866}, {0, 1}, {-.5, .866}, {-.866, .5},
	{-1, 0}, {-.866, -.5}, {-.5, -.866}, {0, -1}, {.5, -.866}, {.866, -.5},
}

// out returns the point at a height and a distance from the trunk.
func out(direction int, distance, height float32) vec {
	c := compass[direction%len(compass)]
	return vec{mul(c[0], distance), height, mul(c[1], distance)}
}

func round(b *brush) {
	h, r := b.tree.height, b.tree.radius
	middle := h - mul(r, 0.8)
	b.pole(vec{}, middle)
	b.crown(vec{0, middle, 0}, mul(r, 0.85), mul(r, 0.75))
	turn := b.tree.dice.below(len(compass))
	for i := range 3 {
		b.crown(out(turn+4*i, mul(r, 0.55), middle-mul(r, b.tree.dice.within(Span{0.1, 0.45}))), mul(r, 0.62), mul(r, 0.48))
	}
}

func slender(b *brush) {
	h := b.tree.height
	b.pole(vec{}, h-2)
	b.crown(vec{0, mul(h, 0.68), 0}, b.tree.radius, mul(h, 0.33))
}

func conifer(b *brush) {
	h := b.tree.height
	b.pole(vec{}, mul(h, 0.6))
	b.cone(mul(h, 0.2), h, b.tree.radius)
}

func umbrella(b *brush) {
	h, r := b.tree.height, b.tree.radius
	fork, turn := mul(h, 0.5), b.tree.dice.below(len(compass))
	b.pole(vec{}, fork)
	for i, share := range []float32{1, 0.7} {
		tip := out(turn+6*i, mul(r, 0.45), mul(h, 0.5+mul(share, 0.42)))
		b.limb(vec{0, fork - 0.5, 0}, tip, 0.7, 0.7)
		b.crown(tip, mul(r*0.75, share), 1.2)
	}
}

func palm(b *brush) {
	h, r := b.tree.height, b.tree.radius
	top := out(b.tree.dice.below(len(compass)), 1.6, h-1.5)
	b.limb(vec{0, -1, 0}, top, 0.72, 0.72)
	for i := range 6 {
		for n := float32(1); n <= r; n++ {
			t := n / r
			b.crown(top.add(out(2*i, n, 1+mul(t, 1.5-mul(t, 4)))), 0.95, 0.7)
		}
	}
}

func willow(b *brush) {
	h, r := b.tree.height, b.tree.radius
	b.pole(vec{}, h-2)
	b.crown(vec{0, h - 2.2, 0}, r, 2.2)
	for i := range compass {
		drop := b.tree.dice.within(Span{1.5, 3})
		b.crown(out(i, mul(r, 0.85), h-2.5-drop), 0.8, drop)
	}
}

func cactus(b *brush) {
	h := b.tree.height
	b.pole(vec{}, h)
	turn := 3 * b.tree.dice.below(4)
	for i := 0; i < 2 && h > 4; i++ {
		y := float32(1 + i + b.tree.dice.below(2))
		b.pole(out(turn+6*i, 1, y), 1)
		b.pole(out(turn+6*i, 2, y), 2.5)
	}
}

// giant is a tree to build in: a wide trunk on roots, with level boughs.
func giant(b *brush) {
	h, r, d := b.tree.height, b.tree.radius, &b.tree.dice
	girth := mul(r, 0.13)
	b.limb(vec{0, -6, 0}, vec{0, mul(h, 0.8), 0}, mul(girth, 1.2), mul(girth, 0.5))
	for i := range 6 {
		b.limb(vec{0, mul(girth, 1.8), 0}, out(2*i+d.below(2), mul(girth, d.within(Span{2.6, 3.8})), -3), mul(girth, 0.7), 1.1)
	}
	b.crown(vec{0, mul(h, 0.86), 0}, mul(r, 0.55), mul(h, 0.13))
	const boughs = 11
	turn := d.below(len(compass))
	for i := range boughs {
		t := mul(float32(i), 1.0/boughs)
		y := mul(h, 0.36+mul(t, 0.42))
		length := mul(r, mul(d.within(Span{0.62, 0.8}), 1-mul(t*t, 0.4)))
		tip := out(turn+5*i, length, y+mul(length, 0.3))
		b.limb(vec{0, y, 0}, tip, mul(girth, 0.45), 0.9)
		wide := mul(r, d.within(Span{0.32, 0.43}))
		b.crown(tip.add(vec{0, mul(wide, 0.2), 0}), wide, mul(wide, 0.48))
	}
}
