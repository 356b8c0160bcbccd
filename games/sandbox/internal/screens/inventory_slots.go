package screens

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

var (
	shiftKeys        = input.Bind("left-shift", "right-shift")
	splitKeys        = input.Bind("mouse-right", "r", "pad-x")
	sortKeys         = input.Bind("t", "mouse-middle", "pad-left-trigger")
	padQuickMoveKeys = input.Bind("pad-right-trigger")
	padDropKeys      = input.Bind("pad-right-stick")
)

const silhouetteTint = 0x8890c0

// silhouettes show what belongs in an empty slot on the body.
var silhouettes = [...]content.Icon{
	content.OnHead:  art.Symbol("helm", silhouetteTint, silhouetteTint),
	content.OnBody:  art.Symbol("coat", silhouetteTint, silhouetteTint),
	content.OnFeet:  art.Symbol("boots", silhouetteTint, silhouetteTint),
	content.OnBack:  art.Symbol("glider", silhouetteTint, silhouetteTint, silhouetteTint),
	content.AsCharm: art.Symbol("locket", silhouetteTint, silhouetteTint),
}

const noSlot = -1

// drag is what the pointer is in the middle of, while a button is held.
type drag struct {
	// from is the slot that the left button took a stack from.
	from int
	// lastSwept is the slot that the button last acted on, as it sweeps over one after another.
	lastSwept int
}

var noDrag = drag{from: noSlot, lastSwept: noSlot}

// slots draws those of the inventory and the chest, and turns what is done to them into actions.
type slots struct{ drag drag }

// run lays out one slot.
func (s *slots) run(p *inventoryPass, slot int, cell draw.Rect) {
	u := p.ui
	id := ui.ID{Name: "slot", N: slot}
	touch := u.QuietZone(id, cell)
	stack := p.player.Slot(slot)
	place := sim.PlaceOnBody(slot)

	color := cellColor
	fitsCursorStack := place != content.Unworn && place == p.cursorStack().WornOn()
	if slot < sim.HotbarSlots || fitsCursorStack {
		color = ui.Slate.Scale(0.8)
	}
	swell := drawCell(u, id, cell, &touch, color)
	if place != content.Unworn && stack.Empty() {
		art.Faded(u.Canvas, 0.25, func() { p.art.DrawSymbol(u.Canvas, silhouettes[place], cell.Middle(), 16) })
	}
	p.art.DrawStack(u.Canvas, stack, cell, swell)

	if touch.Highlighted {
		p.highlight = highlight{widget: slotWidget, rect: cell, stack: stack}
	}
	if u.Input() != nil {
		s.takeInput(p, slot, cell, &touch)
	}
}

// takeInput does the first thing that the input asks of a slot. The order matters, as ui.Pressed uses a key up.
func (s *slots) takeInput(p *inventoryPass, slot int, cell draw.Rect, touch *ui.WidgetState) {
	u := p.ui
	in := u.Input()
	pointer, _ := u.Pointer()
	isCarrying := !p.cursorStack().Empty()
	isUnderPointer := cell.Has(pointer) && !u.UsingKeys()
	// The pointer acts as its button goes down, so that it can drag. The keys and the gamepad act on a whole click.
	isPressed := u.Grabbed(touch) || touch.Clicked && u.UsingKeys()
	isSweptOnto := isUnderPointer && s.drag.lastSwept != noSlot && s.drag.lastSwept != slot
	isDraggedOnto := isUnderPointer && s.drag.from != noSlot && s.drag.from != slot
	isShiftClicked := in.Held(shiftKeys) && (isPressed || isSweptOnto && in.Down(leftButton))

	switch {
	case isShiftClicked, touch.Highlighted && u.Pressed(padQuickMoveKeys):
		p.do(sim.QuickMove{Slot: slot})
		s.drag.lastSwept = slot
	case isPressed:
		p.do(sim.ClickSlot{Slot: slot})
		if !isCarrying && !u.UsingKeys() {
			s.drag.from = slot
		}
	case isDraggedOnto && isCarrying && !in.Down(leftButton):
		p.do(sim.EndDrag{From: s.drag.from, To: slot})
	case touch.Highlighted && in.Pressed(splitKeys), isSweptOnto && isCarrying && in.Down(splitKeys):
		p.do(sim.SplitSlot{Slot: slot})
		if isCarrying {
			s.drag.lastSwept = slot
		}
	case touch.Highlighted:
		takeShortcuts(p, slot)
	}
}

// takeShortcuts drops from the highlighted slot, or swaps it with one of the hotbar, if a key asks for that.
func takeShortcuts(p *inventoryPass, slot int) {
	u := p.ui
	if p.cursorStack().Empty() && (u.Pressed(p.keys.Drop) || u.Pressed(padDropKeys)) {
		count := 1
		if u.Input().Held(shiftKeys) || u.OnPad() {
			count = content.MaxStack
		}
		p.do(sim.DropItems{Slot: slot, Count: count})
		return
	}
	for hotbarSlot := range options.SlotKeys {
		if u.Pressed(options.SlotKeys[hotbarSlot : hotbarSlot+1]) {
			p.do(sim.SwapSlots{First: hotbarSlot, Second: slot})
		}
	}
}

// runCursor draws the stack that is being moved, and drops it if it is let go outside the panel. It runs after every slot.
func (s *slots) runCursor(p *inventoryPass, panel draw.Rect) {
	u := p.ui
	at, _ := u.Pointer()
	if in := u.Input(); in != nil {
		dragHasEnded := s.drag.from != noSlot && !in.Down(leftButton) && !in.LostFocus
		if dragHasEnded && !panel.Has(at) || u.ClickedOutside(panel) || u.Pressed(padDropKeys) {
			p.do(sim.DropItems{Slot: sim.CursorSlot, Count: content.MaxStack})
		}
		if !in.Down(leftButton) && !in.Down(splitKeys) {
			s.drag = noDrag
		}
	}
	// Without a pointer, the stack hangs at the corner of the highlighted widget.
	if u.UsingKeys() {
		at = panel.Middle()
		if p.highlight.widget != noWidget {
			at = p.highlight.rect.Middle().Add(mgl32.Vec2{14, -18})
		}
	}
	p.art.DrawStack(u.Canvas, p.cursorStack(), draw.Around(at, cellSize, cellSize), 1)
}

// runChest lays out the tab of an open chest.
func (s *slots) runChest(p *inventoryPass, area draw.Rect) {
	u := p.ui
	drawHeading(u, &area, chestTitle(p.content, p.player.Chest), "", ui.Muted)
	grid := area.CutTop(tabGridHeight(content.ChestSlots) + 10)
	for i := range content.ChestSlots {
		s.run(p, sim.FirstChestSlot+i, gridCell(grid, i, tabColumns))
	}
	buttons := draw.Rect{X: area.X, Y: area.Y, W: tabGridWidth, H: 44}
	if u.Button(buttons.Column(0, 2, 10), ui.Button{Label: "Take all", Primary: true}) {
		p.do(sim.TakeAll{})
	}
	if u.Button(buttons.Column(1, 2, 10), ui.Button{Label: "Top up"}) {
		p.do(sim.TopUpChest{})
	}
	u.Tooltip("Stores whatever in your bag the chest already has some of.")
}

// chestTitle names a chest after its block. The chest is nil while the screen fades after closing.
func chestTitle(c *content.Content, chest *sim.Chest) string {
	if chest == nil {
		return ""
	}
	if item := c.Rules(chest.Material).Item; item != nil {
		return item.Title
	}
	return "Chest"
}
