package sandbox

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
	"voxelcade/world/live"
)

// bot plays the scene as the shell runs it. It may read the whole game, but acts only through input events.
type bot struct {
	owner
	t     *testing.T
	scene *hostScene
	ui    *ui.Context
	mixer *audio.Mixer

	queue    input.Queue
	input    input.State
	keysDown input.Binding
}

// maxBotTicks is how long a bot may play before it is taken to be stuck.
const maxBotTicks = 60 * 60 * games.TickRate

// newBot starts a new world, in a window of 800 by 600. If a place is given, the player starts there.
func newBot(t *testing.T, seed int64, at ...float64) *bot {
	t.Helper()
	start := startIn(seed, at)
	s, err := sceneWith(contenttest.Base(), start, live.New(terrainOf(seed)))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	b := &bot{
		owner: ownerOf(s),
		t:     t,
		scene: s,
		ui:    ui.New(&start.Settings.Interface, start.Sound),
		mixer: start.Sound,
	}
	b.resizeWindow(800, 600)
	return b
}

// fatalf ends the test, and says where the bot was and what it had.
func (b *bot) fatalf(format string, args ...any) {
	b.t.Helper()
	b.t.Fatalf("at %.1f after %d s, holding %v: %s", b.Body.Feet, b.secondsPlayed(), b.holdings(), fmt.Sprintf(format, args...))
}

func (b *bot) resizeWindow(width, height float64) {
	b.queue.Add(input.Event{Kind: input.Resize, X: width, Y: height})
}

// tick runs one tick with just these keys down.
func (b *bot) tick(keys ...string) {
	b.setKeysDown(input.Bind(keys...))
	b.input.Advance(b.queue.Take())
	b.ui.Tick(&b.input, func() { b.scene.Menu(b.ui) })
	b.scene.Tick(&b.input)
	b.mixer.Tick(games.TickSeconds)
	if b.world.Clock.Ticks > maxBotTicks {
		b.fatalf("it is getting nowhere")
	}
}

func (b *bot) setKeysDown(keys input.Binding) {
	for _, key := range b.keysDown {
		if !keys.Has(key) {
			b.queue.Add(input.Event{Kind: input.Release, Key: key})
		}
	}
	for _, key := range keys {
		if !b.keysDown.Has(key) {
			b.queue.Add(input.Event{Kind: input.Press, Key: key})
		}
	}
	b.keysDown = keys
}

func (b *bot) wait(ticks int) {
	for range ticks {
		b.tick()
	}
}

// tap lets go of everything, presses some keys for one tick, and lets go of them.
func (b *bot) tap(keys ...string) {
	b.tick()
	b.tick(keys...)
	b.tick()
}

// lookAt moves the mouse so that the next tick looks at a point.
func (b *bot) lookAt(point mgl64.Vec3) {
	yaw, pitch := b.anglesTo(point)
	right := math.Remainder(yaw-b.Body.Yaw, 2*math.Pi)
	down := b.Body.Pitch - pitch
	b.queue.Add(input.Event{Kind: input.Look, X: right / client.RadiansPerPixel, Y: down / client.RadiansPerPixel})
}

// pointAt moves the pointer on to a widget, some share of the way across it, with some keys held.
func (b *bot) pointAt(widget ui.ID, shareAcross float32, keys ...string) {
	b.t.Helper()
	// A screen that has just opened is laid out in this tick.
	b.tick(keys...)
	area, found := b.ui.Locate(widget)
	if !found || area.H <= 0 {
		b.fatalf("%v is not on the screen", widget)
	}
	unitsPerPixel := draw.UnitsPerPixel(int(b.input.Size[0]), int(b.input.Size[1]))
	x := (area.X + shareAcross*area.W) / unitsPerPixel
	y := (area.Y + area.H/2) / unitsPerPixel
	b.queue.Add(input.Event{Kind: input.Move, X: float64(x), Y: float64(y)})
	b.tick(keys...)
}

func (b *bot) pointAtSlot(slot int, keys ...string) {
	b.t.Helper()
	b.pointAt(ui.ID{Name: "slot", N: slot}, 0.5, keys...)
}

// click clicks on the n-th widget of some name.
func (b *bot) click(name string, n int) {
	b.t.Helper()
	b.pointAt(ui.ID{Name: name, N: n}, 0.5)
	b.tap("mouse-left")
}

// The tabs of the inventory screen are given as shares of the way across their row.
const (
	craftTab = 0.1
	toolsTab = 0.5
)

func (b *bot) openInventory(tab float32) {
	b.t.Helper()
	b.tap("e")
	b.pointAt(ui.ID{Name: "pages"}, tab)
	b.tap("mouse-left")
}

func (b *bot) closeScreen() { b.tap("e") }

// craft clicks on a recipe until the bot carries some count of what it makes.
func (b *bot) craft(count int, name string) {
	b.t.Helper()
	b.openInventory(craftTab)
	for b.carries(name) < count {
		before := b.carries(name)
		b.click("recipe", contenttest.Item(name).Index)
		if b.carries(name) == before {
			b.fatalf("%s cannot be made", name)
		}
	}
	b.closeScreen()
}

// assemble makes a tool with a wooden handle and a fibre binding.
func (b *bot) assemble(head, form string) {
	b.t.Helper()
	base := contenttest.Base()
	before := b.carries(form)
	b.openInventory(toolsTab)
	b.click("form", slices.IndexFunc(base.Forms, func(f *content.ToolForm) bool { return f.ID == form }))
	b.click("head", slices.IndexFunc(base.Parts[content.Head], func(p *content.Part) bool { return p.Name == head }))
	b.click("assemble", 0)
	b.closeScreen()
	if b.carries(form) == before {
		b.fatalf("a %s %s cannot be made", head, form)
	}
}

func hotbarKey(slot int) string { return fmt.Sprint(slot + 1) }

// holdSlot brings what is in a slot to the hand. If it is not on the hotbar, it is first swapped into the last slot there.
func (b *bot) holdSlot(slot int) {
	const lastHotbarSlot = sim.HotbarSlots - 1
	if slot > lastHotbarSlot {
		b.openInventory(craftTab)
		b.pointAtSlot(slot)
		b.tap(hotbarKey(lastHotbarSlot))
		b.closeScreen()
		slot = lastHotbarSlot
	}
	if slot != b.Selected {
		b.tap(hotbarKey(slot))
	}
}

func (b *bot) hold(name string) {
	b.t.Helper()
	item := contenttest.Item(name)
	slot := slices.IndexFunc(b.Inventory.Carried(), func(stack content.Stack) bool { return stack.Item == item })
	if slot < 0 {
		b.fatalf("there is no %s", name)
	}
	b.holdSlot(slot)
}
