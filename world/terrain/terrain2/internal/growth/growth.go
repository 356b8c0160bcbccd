// Package growth holds the forms of terrain 2's trees, dead wood and corals.
//
// A form is drawn from its tree's dice, so no two are alike. It may reach a quarter past the
// tree's radius, and no higher than its height. Points are measured from the foot of the trunk.
package growth

import (
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/geometry"
)

// Forms holds how each form is drawn, by the name that the tables give it.
var Forms = map[string]func(*forest.Painter){
	// These are in trees.go.
	"spreading":  sketched(tree.spreading),
	"slender":    sketched(tree.slender),
	"spire":      sketched(tree.spire),
	"crowned":    sketched(tree.crowned),
	"column":     sketched(tree.column),
	"parasol":    sketched(tree.parasol),
	"rainforest": sketched(tree.rainforest),
	"palm":       sketched(tree.palm),
	"weeping":    sketched(tree.weeping),
	"bottle":     sketched(tree.bottle),

	// These are in undergrowth.go.
	"snag":     sketched(tree.snag),
	"stump":    sketched(tree.stump),
	"log":      sketched(tree.log),
	"table":    sketched(tree.table),
	"staghorn": sketched(tree.staghorn),
	"dome":     sketched(tree.dome),
	"tubes":    sketched(tree.tubes),

	"cactus": forest.DrawCactus,
	"giant":  forest.DrawGiantTree,
}

// tree is a painter, with what most forms need.
type tree struct{ *forest.Painter }

func sketched(form func(tree)) func(*forest.Painter) {
	return func(p *forest.Painter) { form(tree{p}) }
}

type point = geometry.Vector

// rootDepth is how far a trunk goes down, to meet uneven ground.
const rootDepth = 3

func up(height float32) point { return forest.OnTrunk(height) }

func (t tree) between(low, high float32) float32 { return t.Dice().Between(low, high) }

// ofHeight returns a random share of the tree's height.
func (t tree) ofHeight(low, high float32) float32 { return exact.Mul(t.Height, t.between(low, high)) }

// ofRadius returns a random share of the radius of its crown.
func (t tree) ofRadius(low, high float32) float32 { return exact.Mul(t.Radius(), t.between(low, high)) }

// spoke returns the direction of one of some branches that are spread about evenly, starting from a first.
func (t tree) spoke(first, number, count int) int {
	return first + number*len(geometry.Compass)/count + t.Dice().Below(2)
}

// trunk draws one that leans by up to some metres, and returns its top. It is straight where an axe would meet it.
func (t tree) trunk(height, mostLean float32) point {
	const straightHeight = 2
	lean := t.Dice().Roll()
	top := t.InCell(geometry.Polar(t.AnyDirection(), exact.Mul(lean*lean, mostLean), exact.Max(height, straightHeight)), 0)
	if t.Level() > 0 {
		t.Stem(point{top[geometry.AxisX], -rootDepth, top[geometry.AxisZ]}, top)
		return top
	}
	t.Stem(up(-rootDepth), up(straightHeight))
	t.Stem(up(straightHeight), top)
	return top
}

// ball draws a clump of leaves that is a little flatter than round, and flatter still underneath.
func (t tree) ball(middle point, radius float32) {
	t.Clump(middle, radius, exact.Mul(radius, 0.85), exact.Mul(radius, 0.6))
}

// drape hangs some vines from round a clump of leaves.
func (t tree) drape(middle point, radius float32, count int) {
	for range count {
		from := middle.Add(geometry.Polar(t.AnyDirection(), exact.Mul(radius, t.between(0.45, 0.8)), 0))
		t.Hang(from, int(t.ofHeight(0.25, 0.9)))
	}
}
