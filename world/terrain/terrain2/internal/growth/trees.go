package growth

import (
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/geometry"
)

// spreading forks into boughs, each under its own clump, round a leader. An old tree has more of them.
func (t tree) spreading() {
	fork := t.trunk(t.ofHeight(0.28, 0.48), 1.5)
	leaderRadius := t.ofRadius(0.55, 0.72)
	leader := fork.Add(geometry.Polar(t.AnyDirection(), t.ofRadius(0, 0.25), 0))
	leader[geometry.AxisY] = t.Height - exact.Mul(leaderRadius, 0.85)
	t.Stem(fork, leader)
	t.ball(leader, leaderRadius)

	boughs := int(t.Radius()) - t.Dice().Below(2)
	first := t.AnyDirection()
	for bough := range boughs {
		height := exact.Mul(leader[geometry.AxisY]-fork[geometry.AxisY], t.between(0.35, 0.85))
		tip := fork.Add(geometry.Polar(t.spoke(first, bough, boughs), t.ofRadius(0.45, 0.66), exact.Max(height, 1)))
		t.Stem(fork, tip)
		t.ball(tip, t.ofRadius(0.45, 0.6))
	}
}

// slender has small clumps up a leaning stem, and now and then a second stem.
func (t tree) slender() {
	const twinChance = 0.25
	top := t.trunk(t.Height-2.5, 2)
	t.Clump(top, t.ofRadius(0.6, 0.8), 2.4, t.ofHeight(0.15, 0.25))
	first := t.AnyDirection()
	for clump := range 3 {
		middle := top.Scaled(t.between(0.6, 0.88)).Add(geometry.Polar(t.spoke(first, clump, 3), t.ofRadius(0.3, 0.5), 0))
		t.Clump(middle, t.ofRadius(0.55, 0.75), 2.2, 1.8)
	}
	if t.Dice().Roll() < twinChance {
		twin := t.InCell(geometry.Polar(first, 2.4, t.ofHeight(0.55, 0.7)), 0)
		t.Stem(up(2), twin)
		t.Clump(twin, t.ofRadius(0.6, 0.75), 2.2, 1.6)
	}
}

// spire has tiers of drooping branches that narrow to a tip.
func (t tree) spire() {
	skirt := t.ofHeight(0.12, 0.36) + 1
	spacing := t.between(2.1, 3)
	trunkHeight := exact.Mul(t.Height, 0.62)
	if t.Level() > 0 {
		trunkHeight = skirt - 1
	}
	t.Stem(up(-rootDepth), up(trunkHeight))
	if t.Level() > 1 {
		t.Clump(up(skirt+2), exact.Mul(t.Radius(), 0.85), t.Height-skirt-2, 2)
		return
	}
	for height := skirt; height < t.Height-2.5; height += spacing {
		taper := (t.Height - height) / (t.Height - skirt)
		middle := geometry.Polar(t.AnyDirection(), exact.Mul(taper, 0.45), float32(exact.Floor(height))+0.4)
		t.Clump(middle, 0.9+exact.Mul(t.ofRadius(0.66, 0.94), taper), 1.45, 0.5)
	}
	t.Clump(up(t.Height-3), 0.8, 3, exact.Mul(t.Height, 0.45))
}

// crowned has a long bare trunk, with a few flat clumps at the top.
func (t tree) crowned() {
	top := t.trunk(t.Height-2, 2)
	t.Clump(top, t.ofRadius(0.6, 0.8), 2, 1)
	first := t.AnyDirection()
	for bough := range 3 {
		from := top.Scaled(t.between(0.58, 0.85))
		tip := from.Add(geometry.Polar(t.spoke(first, bough, 3), t.ofRadius(0.45, 0.65), 1))
		t.Clump(tip, t.ofRadius(0.5, 0.62), 1.6, 0.7)
	}
}

// column is tall and narrow, as a poplar is.
func (t tree) column() {
	widest := t.ofHeight(0.32, 0.42)
	t.Stem(up(-rootDepth), up(exact.Mul(t.Height, 0.7)))
	t.Clump(up(widest), t.Radius(), t.Height-widest, widest-1.5)
}

// parasol forks low into limbs that each hold up a thin, level crown.
func (t tree) parasol() {
	fork := t.trunk(t.ofHeight(0.3, 0.5), 1.5)
	limbs := 2 + t.Dice().Below(2)
	first := t.AnyDirection()
	for limb := range limbs {
		tip := geometry.Polar(t.spoke(first, limb, limbs), t.ofRadius(0.35, 0.55), t.Height-1.5)
		tip[geometry.AxisY] -= exact.Mul(float32(limb), t.between(0.5, 1.6))
		t.Stem(fork, tip)
		t.Clump(tip.Add(up(0.5)), exact.Mul(t.ofRadius(0.62, 0.74), 1-exact.Mul(float32(limb), 0.12)), 1.4, 0.5)
	}
}

// rainforest has a tall trunk under a wide, billowing crown, which vines hang from.
func (t tree) rainforest() {
	const boughs = 4
	fork := t.trunk(t.ofHeight(0.6, 0.72), 1.6)
	top := point{fork[geometry.AxisX], t.Height - 3, fork[geometry.AxisZ]}
	t.Stem(fork, top)
	t.Clump(top, t.ofRadius(0.62, 0.75), 3, 1)
	first := t.AnyDirection()
	for bough := range boughs {
		tip := geometry.Polar(t.spoke(first, bough, boughs), t.ofRadius(0.5, 0.62), t.Height-t.between(3.5, 5))
		radius := t.ofRadius(0.52, 0.62)
		if bough%2 == 0 {
			t.Stem(fork, tip)
		}
		t.Clump(tip, radius, 2.4, 1)
		t.drape(tip, radius, 1+bough%2)
	}
}

// palm has a trunk that curves, and fronds that arch from its top.
func (t tree) palm() {
	top := t.InCell(geometry.Polar(t.AnyDirection(), t.ofHeight(0.05, 0.28), t.Height-3), 0)
	t.curve(top)
	fronds := 5 + t.Dice().Below(3)
	first := t.AnyDirection()
	t.Clump(top.Add(up(1)), 1.1, 1.5, 0.8)
	for frond := range fronds {
		direction := first + frond*len(geometry.Compass)/fronds
		length := t.ofRadius(0.8, 1)
		lift := t.between(3, 6.5)
		droop := lift + t.between(1.5, 3)
		for distance := float32(1); distance <= length && t.Level() < 2; distance += 0.4 {
			share := distance / length
			t.Leaf(top.Add(geometry.Polar(direction, distance, 1+exact.Mul(share, lift-exact.Mul(share, droop)))))
		}
	}
}

// curve draws a slim trunk that bends more as it rises. Where it steps aside, its blocks meet only at an edge.
func (t tree) curve(top point) {
	if t.Level() > 0 {
		t.Stem(point{top[geometry.AxisX], -rootDepth, top[geometry.AxisZ]}, top)
		return
	}
	for height := float32(-rootDepth); height <= top[geometry.AxisY]; height++ {
		share := exact.Max(height, 0) / top[geometry.AxisY]
		block := top.Scaled(share * share)
		block[geometry.AxisY] = height
		t.Stem(block, block)
	}
}

// weeping has a dome, from whose rim strands of leaves hang nearly to the ground.
func (t tree) weeping() {
	top := t.trunk(t.Height-3, 2)
	t.Clump(top, t.Radius(), 3, 0.8)
	side := top.Add(geometry.Polar(t.AnyDirection(), t.ofRadius(0.4, 0.5), -1.5))
	t.Clump(side, t.ofRadius(0.55, 0.7), 2, 0.8)
	t.drape(top, t.Radius(), 5)
	for direction := range geometry.Compass {
		from := top.Add(geometry.Polar(direction, t.ofRadius(0.78, 0.92), 0))
		length := t.ofHeight(0.15, 0.55)
		for down := float32(0); down < length && t.Level() < 2; down++ {
			t.Leaf(from.Sub(up(down)))
		}
	}
}

// bottle has a swollen trunk under stubby branches, as a baobab does. It is too stout to fell.
func (t tree) bottle() {
	const branches = 5
	shoulder := t.InCell(up(t.ofHeight(0.55, 0.65)), 1)
	for i := range 9 {
		stave := shoulder.Add(point{float32(i%3 - 1), 0, float32(i/3 - 1)})
		if isCorner := i%2 == 0 && i != 4; isCorner {
			stave[geometry.AxisY] = t.ofHeight(0.2, 0.5)
		}
		t.Stem(point{stave[geometry.AxisX], -rootDepth, stave[geometry.AxisZ]}, stave)
	}
	first := t.AnyDirection()
	for branch := range branches {
		tip := shoulder.Add(geometry.Polar(t.spoke(first, branch, branches), t.ofRadius(0.5, 0.7), t.ofHeight(0.15, 0.26)))
		t.Stem(shoulder, tip)
		t.Clump(tip.Add(up(0.6)), t.ofRadius(0.36, 0.46), 1.4, 0.5)
	}
}
