package sandbox

import (
	"math"
	"slices"

	"voxelcade/assets"
	"voxelcade/games/kit/input"
	"voxelcade/world"
)

const hotbarSlots = 9

// firstPack is what a player who is not in creative mode starts with.
var firstPack = []struct {
	block string
	count int32
}{{"planks", 99}, {"stone bricks", 99}, {"slab", 48}, {"glass", 48}, {"torch", 32}}

// stack is all that the player has of one block.
type stack struct {
	Material world.Material
	Count    int32
}

// pack is what the player carries. The hotbar shows one page of it.
type pack struct {
	stacks   []stack // whole pages; a slot is empty when its count is 0
	selected int
	endless  bool // nothing is used up
}

func newPack(content *assets.World, creative bool) pack {
	p := pack{endless: creative}
	if creative {
		for _, m := range content.Placeable {
			p.add(m, 1)
		}
		return p
	}
	for _, s := range firstPack {
		m, _ := content.Palette.Find(s.block)
		p.add(m, s.count)
	}
	return p
}

func (p *pack) find(m world.Material) int {
	return slices.IndexFunc(p.stacks, func(s stack) bool { return s.Material == m && s.Count > 0 })
}

// add puts blocks in the pack, which grows by a page if it must.
func (p *pack) add(m world.Material, count int32) {
	i := p.find(m)
	if i >= 0 && p.endless {
		return
	}
	if i < 0 {
		i = slices.IndexFunc(p.stacks, func(s stack) bool { return s.Count == 0 })
	}
	if i < 0 {
		i, p.stacks = len(p.stacks), append(p.stacks, make([]stack, hotbarSlots)...)
	}
	p.stacks[i] = stack{m, p.stacks[i].Count + count}
}

// held returns the block in the player's hand, or air.
func (p *pack) held() world.Material {
	if s := p.stacks[p.selected]; s.Count > 0 {
		return s.Material
	}
	return world.Air
}

func (p *pack) useOne() {
	if !p.endless {
		p.stacks[p.selected].Count--
	}
}

// page returns the first slot of the page on show.
func (p *pack) page() int { return p.selected / hotbarSlots * hotbarSlots }

func (p *pack) choose(in *input.State, keys *keys) {
	for i, key := range slotKeys {
		if in.Pressed(key) {
			p.selected = p.page() + i
		}
	}
	by := -int(math.Round(in.Scroll[1]))
	if in.Pressed(keys.Next) {
		by++
	}
	if in.Pressed(keys.Previous) {
		by--
	}
	if in.Pressed(keys.Page) {
		by += hotbarSlots
	}
	n := len(p.stacks)
	p.selected = ((p.selected+by)%n + n) % n
}
