package sandbox

import (
	"math"
	"os"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
)

// seeds returns those from 1 to the first number, or in the soak, to the second.
func seeds(short, soak int64) (all []int64) {
	if os.Getenv("VOXELCADE_SOAK") != "" {
		short = soak
	}
	for seed := range short {
		all = append(all, seed+1)
	}
	return all
}

func landOf(seed int64) terrain.Generator {
	return assets.Endless().NewTerrain(seed)
}

// owner is the player of a scene as the server has them, with their world.
type owner struct {
	*sim.Player
	world *sim.World
}

func ownerOf(s *scene) owner { return owner{Player: s.game.Owner(), world: s.game.Server.World} }

// holdings counts, by ID, every item of the inventory, the open chest and the drops that are awake.
func (o owner) holdings() map[string]int {
	counts := map[string]int{}
	o.Inventory.All().Tally(counts)
	if o.Chest != nil {
		content.Slots(o.Chest.Slots[:]).Tally(counts)
	}
	for _, drop := range o.world.Drops.Awake {
		content.Slots{drop.Stack}.Tally(counts)
	}
	return counts
}

// bot plays the scene as the shell runs it. It may read the whole game, but acts only through input events.
type bot struct {
	t     *testing.T
	scene *scene
	game  owner
	ui    *ui.Context
	mixer *audio.Mixer
	queue input.Queue
	in    input.State
	down  input.Binding
}

// patience is how long a bot may play, in ticks.
const patience = 60 * 60 * games.TickRate

// newBot starts a new world, in a window of 800 by 600.
func newBot(t *testing.T, start games.Start) *bot {
	t.Helper()
	start.Settings, start.Scores, start.Sound = settings.NewLive(nil, true), scores.NewBook(nil), audio.NewMixer()
	s, err := newScene(start, must(art.Load(contenttest.Base())), baseCreatureAssets(), live.New(landOf(start.Seed)))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	b := &bot{t: t, scene: s, game: ownerOf(s), mixer: start.Sound, ui: ui.New(&start.Settings.Interface, start.Sound)}
	b.queue.Add(input.Event{Kind: input.Resize, X: 800, Y: 600})
	return b
}

func (b *bot) fail(why string, args ...any) {
	b.t.Helper()
	b.t.Fatalf("at %.1f after %d s, holding %v: "+why, append([]any{b.game.Body.Feet, b.game.world.Clock.Ticks / games.TickRate, b.game.holdings()}, args...)...)
}

// tick runs one with just these keys down.
func (b *bot) tick(keys ...string) {
	down := input.Bind(keys...)
	for _, key := range slices.Concat(b.down, down) {
		if !down.Has(key) {
			b.queue.Add(input.Event{Kind: input.Release, Key: key})
		} else if !b.down.Has(key) {
			b.queue.Add(input.Event{Kind: input.Press, Key: key})
		}
	}
	b.down = down
	b.in.Advance(b.queue.Take())
	b.ui.Tick(&b.in, func() { b.scene.Menu(b.ui) })
	b.scene.Tick(&b.in)
	b.mixer.Tick(games.Tick)
	if b.game.world.Clock.Ticks > patience {
		b.fail("it is getting nowhere")
	}
}

func (b *bot) wait(ticks int) {
	for range ticks {
		b.tick()
	}
}

func (b *bot) tap(keys ...string) {
	b.tick()
	b.tick(keys...)
	b.tick()
}

// face moves the mouse so that the next tick looks at a point.
func (b *bot) face(point mgl64.Vec3) {
	p := &b.game.Body
	eye, _ := p.Eye()
	way := point.Sub(eye)
	yaw := math.Atan2(way[0], -way[2])
	pitch := math.Atan2(way[1], math.Hypot(way[0], way[2]))
	b.queue.Add(input.Event{Kind: input.Look, X: math.Remainder(yaw-p.Yaw, 2*math.Pi) / client.RadiansPerPixel, Y: (p.Pitch - pitch) / client.RadiansPerPixel})
}

// point moves the pointer on to a widget, some share of the way across it.
func (b *bot) point(id ui.ID, across float32, keys ...string) {
	b.t.Helper()
	b.tick(keys...) // a screen that has just opened is laid out in this one
	r, found := b.ui.Locate(id)
	if !found || r.H <= 0 {
		b.fail("%v is not on the screen", id)
	}
	perPixel := draw.UnitsPerPixel(int(b.in.Size[0]), int(b.in.Size[1]))
	b.queue.Add(input.Event{Kind: input.Move, X: float64((r.X + across*r.W) / perPixel), Y: float64((r.Y + r.H/2) / perPixel)})
	b.tick(keys...)
}

func (b *bot) click(name string, n int) {
	b.t.Helper()
	b.point(ui.ID{Name: name, N: n}, 0.5)
	b.tap("mouse-left")
}

// The tabs of the pack, as shares of the way across them.
const craftTab, toolsTab = 0.1, 0.5

// inPack opens the pack at a tab, does something there, and closes it.
func (b *bot) inPack(tab float32, act func()) {
	b.tap("e")
	b.point(ui.ID{Name: "pages"}, tab)
	b.tap("mouse-left")
	act()
	b.tap("e")
}

func (b *bot) count(names ...string) (n int) {
	for _, name := range names {
		n += b.game.Inventory.Carried().Count(contenttest.Item(name))
	}
	return n
}

// craft clicks on a recipe until there are some of what it makes.
func (b *bot) craft(count int, name string) {
	b.t.Helper()
	b.inPack(craftTab, func() {
		for had := -1; b.count(name) < count; b.click("recipe", contenttest.Item(name).Index) {
			if b.count(name) == had {
				b.fail("%s cannot be made", name)
			}
			had = b.count(name)
		}
	})
}

// assemble makes a tool with a wooden handle and a fibre binding.
func (b *bot) assemble(head, form string) {
	b.t.Helper()
	had, all := b.count(form), contenttest.Base()
	b.inPack(toolsTab, func() {
		b.click("form", slices.IndexFunc(all.Forms, func(f *content.ToolForm) bool { return f.ID == form }))
		b.click("head", slices.IndexFunc(all.Parts[content.Head], func(p *content.Part) bool { return p.Name == head }))
		b.click("assemble", 0)
	})
	if b.count(form) == had {
		b.fail("a %s %s cannot be made", head, form)
	}
}

// holdSlot brings a slot to the hand, by way of the pack if it is not on the hotbar.
func (b *bot) holdSlot(slot int) {
	if slot >= sim.HotbarSlots {
		b.inPack(craftTab, func() {
			b.point(ui.ID{Name: "slot", N: slot}, 0.5)
			b.tap("9")
		})
		slot = sim.HotbarSlots - 1
	}
	if slot != b.game.Selected {
		b.tap(string(rune('1' + slot)))
	}
}

func (b *bot) hold(name string) {
	b.t.Helper()
	slot := slices.IndexFunc(b.game.Inventory.Carried(), func(s content.Stack) bool { return s.Item == contenttest.Item(name) })
	if slot < 0 {
		b.fail("there is no %s", name)
	}
	b.holdSlot(slot)
}

// bestFor returns the slot that digs a block soonest without wasting a tool, and the seconds that takes.
func (b *bot) bestFor(m world.Material) (slot int, seconds float64) {
	seconds = math.Inf(1)
	for i, s := range b.game.Inventory.Carried() {
		t := contenttest.Base().Rules(m).DigSeconds(s.Tool())
		if s.IsTool() && !contenttest.Base().Rules(m).Suits(s.Tool()) {
			t += games.Tick
		}
		if t < seconds || t == seconds && i == b.game.Selected {
			slot, seconds = i, t
		}
	}
	return slot, seconds
}

func (b *bot) nameAt(at world.Pos) string {
	block, _ := b.game.world.Blocks.Block(at)
	return block.Name
}
