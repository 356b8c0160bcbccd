package growth

import (
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/geometry"
)

// snag is a dead tree, with a few broken branches.
func (t tree) snag() {
	top := t.trunk(t.Height-1, 2)
	branches := 1 + t.Dice().Below(3)
	first := t.AnyDirection()
	for branch := range branches {
		from := top.Scaled(t.between(0.5, 0.8))
		from[geometry.AxisY] = exact.Max(from[geometry.AxisY], 2)
		// Starting from the trunk's straight part or its top keeps the branch joined, however the trunk leans.
		if branch == 0 {
			t.Stem(top, from)
		} else {
			t.Stem(up(2), from)
		}
		t.Stem(from, from.Add(geometry.Polar(t.spoke(first, branch, branches), t.ofRadius(0.7, 1), 1.5)))
	}
}

func (t tree) stump() { t.Stem(up(-rootDepth), up(t.Height-1)) }

// log lies along one axis.
func (t tree) log() {
	end := geometry.Polar(geometry.QuarterTurn*t.Dice().Below(2), t.Radius(), 0)
	t.Stem(end.Scaled(-1), end)
}

// table is a coral with level plates on a stalk.
func (t tree) table() {
	top := t.trunk(t.Height-1, 1.5)
	t.Clump(point{top[geometry.AxisX], float32(exact.Floor(top[geometry.AxisY])) + 0.5, top[geometry.AxisZ]}, t.Radius(), 0.6, 0.6)
	if t.Height > 4 {
		lower := geometry.Polar(t.AnyDirection(), t.ofRadius(0.4, 0.6), 1.5)
		t.Clump(lower, t.ofRadius(0.55, 0.7), 0.6, 0.6)
	}
}

// staghorn is a coral whose branches spread and then turn upwards.
func (t tree) staghorn() {
	branches := 3 + t.Dice().Below(3)
	first := t.AnyDirection()
	t.Stem(up(-rootDepth), up(t.ofHeight(0.5, 0.9)))
	for branch := range branches {
		fork := up(t.ofHeight(0.1, 0.4))
		elbow := fork.Add(geometry.Polar(t.spoke(first, branch, branches), t.ofRadius(0.7, 1), 1))
		t.Stem(fork, elbow)
		t.Stem(elbow, point{elbow[geometry.AxisX], t.ofHeight(0.6, 0.98), elbow[geometry.AxisZ]})
	}
}

// dome is a boulder of coral.
func (t tree) dome() {
	t.Clump(up(exact.Mul(t.Height, 0.25)), t.Radius(), exact.Mul(t.Height, 0.75), 2.5)
}

// tubes is a cluster of sponges, of different heights.
func (t tree) tubes() {
	count := 2 + t.Dice().Below(3)
	first := t.AnyDirection()
	t.Stem(up(-rootDepth), up(t.Height-1))
	for tube := range count {
		foot := geometry.Polar(t.spoke(first, tube, count), t.ofRadius(0.7, 1), -rootDepth)
		t.Stem(foot, point{foot[geometry.AxisX], t.ofHeight(0.2, 0.75), foot[geometry.AxisZ]})
	}
}
