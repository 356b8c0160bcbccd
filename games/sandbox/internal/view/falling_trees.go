package view

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// fallingTrees is those that have been felled and have not hit the ground yet.
type fallingTrees struct {
	models    *art.Models
	materials *draw.Materials
	trees     []meshedTree
}

type meshedTree struct {
	tree  *sim.FallingTree
	parts []mesh.Part
	// pivot is the top of the stump, in the space of the meshes.
	pivot    mgl32.Vec3
	ageTicks int
}

func (ft *fallingTrees) add(tree *sim.FallingTree) {
	low, high := tree.Stump, tree.Stump
	for at := range tree.Blocks {
		low = world.Pos{X: min(low.X, at.X), Y: min(low.Y, at.Y), Z: min(low.Z, at.Z)}
		high = world.Pos{X: max(high.X, at.X), Y: max(high.Y, at.Y), Z: max(high.Z, at.Z)}
	}
	blockAt := func(x, y, z int) world.Material {
		return tree.Blocks[low.Add(world.Pos{X: int64(x), Y: int64(y), Z: int64(z)})]
	}
	parts := ft.models.MeshBlocks(int(high.X-low.X+1), int(high.Y-low.Y+1), int(high.Z-low.Z+1), blockAt)
	pivot := above(physics.CentreOf(tree.Stump).Sub(physics.Corner(low)), 0.5)
	ft.trees = append(ft.trees, meshedTree{tree: tree, parts: parts, pivot: draw.Vec32(pivot)})
}

// tick moves on by one tick, and reports whether a tree has landed in it. Such a tree bursts into crumbs.
func (ft *fallingTrees) tick(into *particles) (landed bool) {
	for i := range ft.trees {
		tree := &ft.trees[i]
		tree.ageTicks++
		if tree.hasLanded() {
			tree.shatter(into, ft.materials)
			landed = true
		}
	}
	ft.trees = slices.DeleteFunc(ft.trees, func(tree meshedTree) bool { return tree.hasLanded() })
	return landed
}

func (ft *fallingTrees) draw(f *draw.Frame, blend float64) {
	for i := range ft.trees {
		tree := &ft.trees[i]
		transform := tree.transformAt(float64(tree.ageTicks) + blend)
		f.Volumes = append(f.Volumes, draw.Volume{Parts: tree.parts, Materials: ft.materials, Transform: transform})
	}
}

func (t *meshedTree) hasLanded() bool { return t.ageTicks >= sim.TreeFallTicks }

// transformAt returns how the tree lies some ticks into its fall. It slips off its stump, and leans ever faster.
func (t *meshedTree) transformAt(ticks float64) draw.Transform {
	share := ease.Clamp(ticks / sim.TreeFallTicks)
	slipMetres := 0.6 * ease.Smooth(0, 0.25, share)
	leanRadians := 0.08*share + 1.36*share*share*share
	return draw.Transform{
		Position: above(physics.CentreOf(t.tree.Stump), 0.5-slipMetres),
		Pivot:    t.pivot,
		Rotation: rotation(yAxis.Cross(draw.Vec32(t.tree.Towards)), leanRadians),
	}
}

// shatter leaves a crumb where each block has come to lie, or where some have if the tree is large.
func (t *meshedTree) shatter(into *particles, materials *draw.Materials) {
	const mostCrumbs = 260
	oneCrumb := burst{count: 1, spread: 0.4, speed: 2.4, size: 0.42}
	lying := t.transformAt(sim.TreeFallTicks)
	chance := min(mostCrumbs/float64(len(t.tree.Blocks)), 1)
	for at, m := range t.tree.Blocks {
		if into.dice.Roll() < chance {
			fromStump := draw.Vec32(physics.Corner(at).Sub(physics.Corner(t.tree.Stump)))
			place := lying.Position.Add(draw.Vec64(lying.Rotation.Rotate(fromStump)))
			into.addCrumbs(oneCrumb, place, materials.Look(m).Colors[draw.Flank])
		}
	}
}
