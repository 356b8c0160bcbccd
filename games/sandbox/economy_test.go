package sandbox

import (
	"maps"
	"slices"
	"testing"

	"voxelcade/assets"
	"voxelcade/games/internal/dice"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/world"
	"voxelcade/world/terrain"
)

// deposit is a block that a world really has. A hoard counts once for each stratum, since its loot follows its depth.
type deposit struct {
	block world.Material
	y     int64
}

// stratumTops returns the height under which each stratum starts, with 0 for the first.
func stratumTops(land terrain.Generator) []int64 {
	const deepest = -4096
	tops := []int64{0}
	for y := int64(0); y > deepest; y-- {
		if land.Stratum(y-1) != land.Stratum(y) {
			tops = append(tops, y)
		}
	}
	return tops
}

// prospect generates chunks all over a world, at the surface, at its places and in each stratum, and returns what is in them.
func prospect(seed int64) map[deposit]bool {
	const columns, shafts, spread = 500, 150, 12000
	land := landOf(seed)
	d := dice.New(seed, 0, 0)
	found := map[deposit]bool{}
	look := func(at world.Pos) {
		var has [256]bool
		chunk := land.Chunk(at.Key(0))
		for v := range world.ChunkVolume {
			if m := chunk.At(v); !has[m] {
				y := at.Key(0).Origin().Y + int64(v/world.ChunkSize/world.ChunkSize)
				has[m] = true
				if contenttest.Base().Rules(m).Role != content.Hoard {
					y = 0
				}
				found[deposit{m, y}] = true
			}
		}
	}
	somewhere := func() (x, z int64) { return int64(d.Between(-spread, spread)), int64(d.Between(-spread, spread)) }
	for range columns {
		x, z := somewhere()
		look(world.Pos{X: x, Y: max(land.Ground(x, z), land.WaterLevel(x, z)-8), Z: z})
	}
	for _, top := range stratumTops(land) {
		for range shafts {
			x, z := somewhere()
			look(world.Pos{X: x, Y: int64(float64(top) - d.Between(30, 200)), Z: z})
		}
	}
	for _, p := range land.Places(0, 0, 1500) {
		look(p.At)
		if p.Kind == terrain.Altar || p.Kind == terrain.Monument {
			look(over(p.At, -world.ChunkSize/2))
		}
	}
	return found
}

// means is what a player has come by so far.
type means struct {
	items map[*content.Item]bool
	parts map[*content.Part]bool
	tools map[content.Tool]bool
}

func (m *means) affords(needs ...content.Amount) bool {
	return !slices.ContainsFunc(needs, func(a content.Amount) bool {
		return !slices.ContainsFunc(a.Items, func(id *content.Item) bool { return m.items[id] })
	})
}

func (m *means) hasAge(age int) bool {
	return age == 0 || m.items[contenttest.Base().Ages[age].Station]
}

func (m *means) gain(amounts ...content.Amount) {
	for _, a := range amounts {
		m.items[a.Items[0]] = true
	}
}

// advance takes all that can be dug, looted or made with what there is already.
func (m *means) advance(deposits map[deposit]bool) {
	const bearable = 30 // seconds for one block
	all := contenttest.Base()
	for d := range deposits {
		for tool := range m.tools {
			if ground := contenttest.Base().Rules(d.block); ground.DigSeconds(tool) < bearable {
				m.gain(ground.Yield(tool)...)
			}
		}
		m.gain(all.Rules(d.block).LootAt(d.y)...)
	}
	for _, r := range all.Recipes {
		if m.affords(r.Needs...) && m.hasAge(r.Age) && (!r.NeedsFire || m.items[contenttest.Item("campfire")]) {
			m.gain(r.Makes)
		}
	}
	for _, form := range all.Forms {
		for place, parts := range all.Parts {
			for i := range parts {
				tool := all.One(form.Item)
				tool.Parts[place] = parts[i]
				if order := tool.AssemblyOrder(); m.affords(order.Needs...) && m.hasAge(order.Age) {
					m.items[form.Item], m.parts[parts[i]], m.tools[tool.Tool()] = true, true, true
				}
			}
		}
	}
}

// meansFrom returns all that follows from some deposits and from hunting.
func meansFrom(deposits map[deposit]bool) *means {
	m := &means{map[*content.Item]bool{}, map[*content.Part]bool{}, map[content.Tool]bool{content.BareHand(): true}}
	for _, species := range contenttest.Base().Species {
		m.gain(species.Gives...)
	}
	if deposits[deposit{block: contenttest.Item("idol").Block}] {
		m.gain(contenttest.Base().Invasion.Spoils...)
	}
	for had := -1; len(m.items)+len(m.tools) > had; m.advance(deposits) {
		had = len(m.items) + len(m.tools)
	}
	return m
}

func TestEveryItemCanBeHadFromAFreshStart(t *testing.T) {
	all := contenttest.Base()
	for _, seed := range seeds(1, 5) {
		deposits := prospect(seed)
		m := meansFrom(deposits)
		for _, it := range all.Items {
			if !it.CreativeOnly && !m.items[it] {
				t.Errorf("seed %d: there is no way to %s", seed, it.Name)
			}
		}
		for _, r := range all.Recipes {
			if !m.affords(r.Needs...) {
				t.Errorf("seed %d: %s cannot be made", seed, r.Makes.ID)
			}
		}
		if want := len(slices.Concat(all.Parts[:]...)); len(m.parts) != want {
			t.Errorf("seed %d: %d parts of %d can be worked", seed, len(m.parts), want)
		}
		maps.DeleteFunc(deposits, func(d deposit, _ bool) bool {
			return contenttest.Base().Rules(d.block).Role == content.Hoard || contenttest.Base().Rules(d.block).Role == content.Idol
		})
		m = meansFrom(deposits)
		if !m.hasAge(1) || m.hasAge(2) {
			t.Errorf("seed %d: the forge, and not the workbench, should take exploring", seed)
		}
	}
}

func TestEveryItemHasAUse(t *testing.T) {
	all := contenttest.Base()
	needed := map[*content.Item]bool{contenttest.Item("arrow"): true} // which bows take
	var needs []content.Amount
	for _, r := range all.Recipes {
		needs = append(needs, r.Needs...)
	}
	for _, p := range slices.Concat(all.Parts[:]...) {
		needs = append(needs, p.Needs)
	}
	for _, need := range needs {
		for _, id := range need.Items {
			needed[id] = true
		}
	}
	for _, it := range all.Items {
		// A plant is too slight to build with, so it must do more than stand.
		block := assets.Endless().Palette.Block(it.Block)
		builds := block.Solid || block.Glow != [3]uint8{} || contenttest.Base().Rules(it.Block).Role > content.Weed
		if !it.CreativeOnly && !needed[it] && !builds && !it.Edible() && it.WornOn == content.Unworn && it.Form == nil {
			t.Errorf("%s has no use", it.Name)
		}
	}
}
