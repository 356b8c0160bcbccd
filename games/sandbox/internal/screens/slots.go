package screens

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

var (
	leftButton = input.Bind("mouse-left")
	shiftKeys  = input.Bind("left-shift", "right-shift")
	splitKeys  = input.Bind("mouse-right", "r", "pad-x")
	sendKeys   = input.Bind("pad-right-trigger")
	sortKeys   = input.Bind("t", "mouse-middle", "pad-left-trigger")
	throwKeys  = input.Bind("pad-right-stick")
)

// drag is what the pointer is in the middle of.
type drag struct {
	from  int // the slot that the left button took a stack from
	swept int // the slot that a held button last acted on
}

var noDrag = drag{-1, -1}

// slot lays out one slot of the pack or the chest.
func (s *Screens) slot(u *ui.Context, n int, r draw.Rect) {
	id, color := ui.ID{Name: "slot", N: n}, hollow
	t := u.QuietZone(id, r)
	if held := s.Player.Inventory[sim.CursorSlot]; n < sim.HotbarSlots || !held.Empty() && sim.PlaceOnBody(n) != content.Unworn && sim.PlaceOnBody(n) == held.WornOn() {
		color = ui.Slate.Scale(0.8)
	}
	lit := well(u, id, r, &t, color)
	if worn := sim.PlaceOnBody(n); worn != content.Unworn && s.Player.Slot(n).Empty() {
		faded(u, 0.25, func() { s.art.DrawSymbol(u.Canvas, ghosts[worn], r.Middle(), 16) })
	}
	s.art.DrawStack(u.Canvas, s.Player.Slot(n), r, lit)
	if t.Singled {
		s.subject = subject{stack: s.Player.Slot(n), slot: true, rect: r}
	}
	if in := u.Input(); in != nil {
		s.handle(u, in, n, r, &t)
	}
}

// handle does what the input asks of a slot.
func (s *Screens) handle(u *ui.Context, in *input.State, n int, r draw.Rect, t *ui.Touch) {
	at, _ := u.Pointer()
	under := r.Has(at) && !u.Steered()
	pressed := u.Grabbed(t) || t.Clicked && u.Steered()
	sweeping := under && s.drag.swept >= 0 && s.drag.swept != n
	switch cursor := s.Player.Inventory[sim.CursorSlot]; {
	case in.Held(shiftKeys) && (pressed || sweeping && in.Down(leftButton)), t.Singled && u.Pressed(sendKeys):
		s.do(sim.QuickMove{Slot: n})
		s.drag.swept = n
	case pressed:
		if cursor.Empty() && !u.Steered() {
			s.drag.from = n
		}
		s.do(sim.ClickSlot{Slot: n})
	case under && s.drag.from >= 0 && s.drag.from != n && !in.Down(leftButton) && !cursor.Empty(): // a drag ends here
		s.do(sim.EndDrag{From: s.drag.from, To: n})
	case t.Singled && in.Pressed(splitKeys), sweeping && in.Down(splitKeys) && !cursor.Empty():
		if !cursor.Empty() {
			s.drag.swept = n
		}
		s.do(sim.SplitSlot{Slot: n})
	case t.Singled && cursor.Empty() && (u.Pressed(s.Options().Keys.Drop) || u.Pressed(throwKeys)):
		count := 1
		if in.Held(shiftKeys) || u.OnPad() {
			count = content.MaxStack
		}
		s.do(sim.DropItems{Slot: n, Count: count})
	case t.Singled:
		for i := range options.SlotKeys {
			if u.Pressed(options.SlotKeys[i : i+1]) {
				s.do(sim.SwapSlots{First: i, Second: n})
			}
		}
	}
}

// cursor draws what is being moved, and drops it outside the card.
func (s *Screens) cursor(u *ui.Context, card draw.Rect) {
	at, _ := u.Pointer()
	if in := u.Input(); in != nil {
		dragged := s.drag.from >= 0 && !in.Down(leftButton) && !in.LostFocus
		if dragged && !card.Has(at) || u.ClickedOutside(card) || u.Pressed(throwKeys) {
			s.do(sim.DropItems{Slot: sim.CursorSlot, Count: content.MaxStack})
		}
		if !in.Down(leftButton) && !in.Down(splitKeys) {
			s.drag = noDrag
		}
	}
	if u.Steered() {
		at = card.Middle()
		if s.subject.rect.W > 0 {
			at = s.subject.rect.Middle().Add(mgl32.Vec2{14, -18})
		}
	}
	s.art.DrawStack(u.Canvas, s.Player.Inventory[sim.CursorSlot], draw.Around(at, cell, cell), 1)
}
