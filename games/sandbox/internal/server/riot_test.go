package server_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
)

// coarseLevel is one that is drawn from afarMetres away.
const coarseLevel, afarMetres = 2, 300

// picture stands for a view. It reads a chunk again only when the replica says that it has changed,
// and lets go of what is far away.
type picture map[world.Key]drawn

type drawn struct {
	*world.Chunk
	isKept bool
}

func (p picture) follow(g *remoteMember) {
	r := g.Replica
	stale := slices.Clone(r.Outdated)
	for _, at := range slices.Concat(r.Edited, r.Flowed) {
		stale = append(stale, at.Key(0), at.Key(coarseLevel))
	}
	for k, chunk := range p {
		switch {
		case k.Level == 0 && physics.FloorOf(k.Origin()).Sub(r.Player.Body.Feet).Len() > 2*afarMetres:
			p[k] = drawn{}
		case !chunk.isKept || r.AllOutdated || slices.Contains(stale, k):
			p[k] = drawn{Chunk: r.Blocks.Terrain().Chunk(k), isKept: true}
		}
	}
}

// riot is some guests on bad lines who do anything at all, with every item, among every creature.
type riot struct {
	*party
	random   *rand.Rand
	middle   world.Pos
	pictures []picture
}

func newRiot(t *testing.T, seed uint64) *riot {
	blocks := newBlocks()
	r := &riot{random: rand.New(rand.NewPCG(seed, 3)), middle: blocks.Start()}
	r.party = newPartyAt(t, blocks, r.middle, seed%3 == 2)
	rules := r.server.World.Rules()
	rules.FriendlyFire = seed%2 == 1
	rules.Digging = 400
	r.server.World.SetRules(rules)
	for i := range sim.PlayerID(3) {
		conditions := badLine
		conditions.Seed = seed + uint64(i)
		r.invite(guest+i, conditions, r.middle)
		seen := picture{r.middle.Key(coarseLevel): {}}
		for at := range world.Between(world.Pos{X: -1, Y: -1, Z: -1}, world.Pos{X: 1, Y: 1, Z: 1}) {
			seen[r.middle.Key(0).Offset(at.X, at.Y, at.Z)] = drawn{}
		}
		r.pictures = append(r.pictures, seen)
	}
	return r
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func (r *riot) oneIn(chances int) bool { return r.random.IntN(chances) == 0 }

func (r *riot) somewhere() world.Pos {
	const metres = 8
	x := r.middle.X + r.random.Int64N(2*metres) - metres
	z := r.middle.Z + r.random.Int64N(2*metres) - metres
	return r.server.World.Blocks.StandingPlace(x, z)
}

func (r *riot) anyStack() content.Stack {
	c := contenttest.Base()
	if r.oneIn(20) {
		return content.Stack{Item: c.Item("missing:thing"), Count: 3}
	}
	return c.One(pick(r.random, c.Items))
}

func (r *riot) anyAction() sim.Action {
	slot := func() int { return r.random.IntN(sim.FirstChestSlot + content.ChestSlots) }
	c := contenttest.Base()
	return pick(r.random, []sim.Action{
		sim.ClickSlot{Slot: slot()}, sim.EndDrag{From: slot(), To: slot()}, sim.SplitSlot{Slot: slot()}, sim.QuickMove{Slot: slot()},
		sim.SwapSlots{First: slot(), Second: slot()}, sim.DropItems{Slot: slot(), Count: 2}, sim.SortSlots{}, sim.TakeAll{},
		sim.TopUpChest{}, sim.TakeFromCatalogue{Item: pick(r.random, c.Items).ID},
		sim.Craft{Recipe: r.random.IntN(len(c.Recipes)), Times: 2},
		sim.CloseScreen{}, sim.CloseScreen{}, sim.CloseScreen{}, sim.GiveUp{}, sim.Say{Text: "hello"},
	})
}

// steer gives a guest their next command, and now and then does something to them.
func (r *riot) steer(g *remoteMember) {
	g.wander(r.random)
	g.controls.OpenInventory = r.oneIn(600)
	g.controls.PickBlock = r.oneIn(200)
	if r.oneIn(10) {
		g.Do(r.anyAction())
	}
	if r.oneIn(40) && g.player.Vitals.Standing() {
		g.player.Inventory[r.random.IntN(2)] = r.anyStack()
	}
	if r.oneIn(200) {
		g.player.Teleport(physics.FloorOf(r.somewhere()))
	}
	if r.oneIn(1000) {
		// From there, the replica forgets the middle.
		r.sendAway(g, 1000)
	}
	if r.oneIn(1000) {
		_ = r.server.World.SetVisitor(g.player.ID, r.oneIn(4))
	}
	if r.oneIn(1000) {
		r.resume(g, badLine)
	}
}

func (r *riot) sendAway(g *remoteMember, metres int64) {
	g.player.Teleport(physics.FloorOf(r.server.World.Blocks.StandingPlace(r.middle.X+metres, r.middle.Z)))
}

// stir now and then adds a creature, a flood or any block, or starts an undo.
func (r *riot) stir() {
	w := r.server.World
	if r.oneIn(150) {
		r.wake(pick(r.random, w.Content.Species).ID, r.random.Uint64(), r.somewhere())
	}
	if r.oneIn(300) {
		r.set(r.somewhere().Raised(2), pick(r.random, []string{"water", "lava", "sand"}))
	}
	if block := r.anyStack().Block(); r.oneIn(10) {
		w.Blocks.Set(r.somewhere(), block, 0)
	}
	if r.oneIn(1000) {
		// One may be under way already.
		_ = w.StartUndo(pick(r.random, r.guests).player.ID, 1)
	}
}

func (r *riot) tick() {
	r.run(1)
	for i, g := range r.guests {
		if g.Err() != nil {
			r.t.Fatalf("in tick %d an honest connection has ended: %v", r.server.World.Clock.Ticks, g.Err())
		}
		r.pictures[i].follow(g)
	}
}

// difference describes something that a guest is shown otherwise than it is, or returns "".
func (r *riot) difference() string {
	for i, g := range r.guests {
		for k, shown := range r.pictures[i] {
			if !shown.isKept {
				return fmt.Sprintf("guest %d is not shown %v", i, k)
			}
			actual := r.server.World.Blocks.Terrain().Chunk(k)
			for index := range world.ChunkVolume {
				if shown.At(index) != actual.At(index) {
					return fmt.Sprintf("guest %d is shown %d in the place of %d in %v", i, shown.At(index), actual.At(index), k)
				}
			}
		}
		counts := func(inventory sim.Inventory) (counts []int) {
			for _, stack := range inventory {
				counts = append(counts, stack.Count)
			}
			return counts
		}
		if !reflect.DeepEqual(counts(g.Replica.Player.Inventory), counts(g.player.Inventory)) {
			return fmt.Sprintf("guest %d is shown %v in the place of %v", i, g.Replica.Player.Inventory, g.player.Inventory)
		}
	}
	return ""
}

func TestWhateverHonestGuestsDoTheyStayConnectedAndAreShownTheWorldAsItIs(t *testing.T) {
	seeds, ticks := uint64(1), 600
	if soaking() {
		seeds, ticks = 24, 5000
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r := newRiot(t, seed)
			for range ticks {
				r.stir()
				for _, g := range r.guests {
					r.steer(g)
				}
				r.tick()
			}
			r.release()
			// Commands that are on their way may yet move them.
			for range 120 {
				r.tick()
			}
			for _, g := range r.guests {
				r.sendAway(g, afarMetres)
			}
			// Floods take a while to settle.
			for seconds := 0; r.difference() != ""; seconds++ {
				if seconds == 120 {
					t.Fatal(r.difference())
				}
				for range 60 {
					r.tick()
				}
			}
		})
	}
}
