package wire

import (
	"cmp"
	"maps"
	"slices"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world"
	"voxelcade/world/live"
)

const (
	maxLines = 16
	// A falling tree has at most maxTreeBlocks, each within treeReach blocks of its stump.
	maxTreeBlocks = 8192
	treeReach     = 128

	// pointsStep is to how much damage, health and the strength of an event are known.
	pointsStep = 1.0 / 64
	mostPoints = 1 << 20
	// mostStrength is more than a player's health or the fastest fall. Effects grow with it.
	mostStrength = 128
)

func codeEvent(c *coder, e *sim.Event) {
	choice(c, &e.Kind, sim.EventKinds)
	codePlayerID(c, &e.Player)
	codePoint(c, &e.At)
	codeMaterial(c, &e.Material)
	codeStack(c, &e.Stack)
	c.rounded(&e.Strength, pointsStep, mostStrength)
	list(c, &e.Messages, maxLines, codeMessage)
	codeName(c, &e.Name)
	text(c, &e.Text, sim.MaxChatBytes)
	codeMessage(c, &e.Fate.Message)
	optional(c, &e.Tree, codeTree)
	if e.Kind == sim.TreeFelled && e.Tree == nil {
		c.refuse("a tree falls that is not there")
	}
}

func codeTree(c *coder, tree *sim.FallingTree) {
	codePlace(c, &tree.Stump)
	for axis := range tree.Towards {
		c.single(&tree.Towards[axis], 1)
	}
	// In this order each is next to the last, and so takes few bits.
	places := slices.SortedFunc(maps.Keys(tree.Blocks), func(a, b world.Pos) int {
		return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.Z, b.Z), cmp.Compare(a.X, b.X))
	})
	if c.reading {
		tree.Blocks = map[world.Pos]world.Material{}
	}
	list(c, &places, maxTreeBlocks, func(c *coder, at *world.Pos) {
		codePlace(c, at)
		material := tree.Blocks[*at]
		codeMaterial(c, &material)
		x, y, z := at.X-tree.Stump.X, at.Y-tree.Stump.Y, at.Z-tree.Stump.Z
		if max(x, -x, y, -y, z, -z) > treeReach {
			c.refuse("a tree is too large")
		}
		if c.reading {
			tree.Blocks[*at] = material
		}
	})
	if len(places) == 0 {
		c.refuse("a tree has no blocks")
	}
}

func codeCreatureEvent(c *coder, e *creatures.Event) {
	choice(c, &e.Kind, creatures.EventKinds)
	codePoint(c, &e.At)
	if isAboutACreature(e.Kind) {
		oneOf(c, &e.Species, c.content.Species)
		id(c, &e.Creature)
		c.flags(&e.Young)
		choice(c, &e.Attack, max(len(e.Species.Attacks), 1))
		isAttack := e.Kind == creatures.WoundUp || e.Kind == creatures.Struck
		if isAttack && len(e.Species.Attacks) == 0 {
			c.refuse("a creature attacks that cannot")
		}
	}
	codePlayerID(c, &e.Player)
	if c.when(e.Blow != creatures.Blow{}) {
		codeBlow(c, &e.Blow)
	}
	ranged(c, &e.Effectiveness, creatures.Normal, creatures.Resisted)
	codeMissileKind(c, &e.Missile)
	if c.when(e.Block != world.Pos{}) {
		codePlace(c, &e.Block)
	}
	codeStack(c, &e.Stack)
}

// isAboutACreature reports whether an event of a kind has a species.
func isAboutACreature(kind creatures.EventKind) bool {
	switch kind {
	case creatures.PlayerShot, creatures.MissileLanded, creatures.WaveArrived, creatures.InvasionWon, creatures.InvasionLost:
		return false
	}
	return true
}

func codeMissileKind(c *coder, kind *content.MissileKind) {
	ranged(c, kind, content.Arrow, content.Fireball)
}

func codeBlow(c *coder, blow *creatures.Blow) {
	c.rounded(&blow.Damage, pointsStep, mostPoints)
	choice(c, &blow.DamageKind, content.DamageKinds)
	codeVelocity(c, &blow.Push)
	codePoint(c, &blow.From)
	codePlayerID(c, &blow.Player)
	c.flags(&blow.Ranged)
}

func codeFlow(c *coder, flow *live.Event) {
	ranged(c, &flow.Kind, live.Flowed, live.Swept)
	codePlace(c, &flow.At)
	codeMaterial(c, &flow.Material)
}
