package ui

import (
	"slices"
	"strings"
	"testing"

	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
)

// settleTicks is long enough for any scrolling to end.
const settleTicks = 30

// formValues is what the widgets of a form have been made to do.
type formValues struct {
	presses     int
	on          bool
	level       float64
	tab, option int
	color       settings.Color
	text        string
	row         int
}

// form has one of each widget, in rows 50 high from y = 0, and then a list that scrolls.
type form struct {
	*Context
	formValues
	in     input.State
	asking bool
	answer int
}

func newForm() *form {
	f := &form{Context: New(&settings.Interface{Scale: 100}, audio.NewMixer()), answer: noAnswer}
	f.row = -1
	f.in.Size = [2]float64{1280, 720}
	return f
}

func (f *form) layOut() {
	f.Screen("form", true, func() {
		room := draw.Rect{X: 400, W: 420, H: 720}
		if f.Button(room.CutTop(50), Button{Label: "Go"}) {
			f.presses++
		}
		f.Tooltip("A tip")
		f.Toggle(ID{Name: "toggle"}, room.CutTop(50), &f.on)
		f.Slider(ID{Name: "slider"}, room.CutTop(50), &f.level, Range{Max: 10, Step: 0.5})
		f.Tabs(ID{Name: "tabs"}, room.CutTop(50), []string{"a", "b", "c"}, &f.tab)
		f.Dropdown(ID{Name: "dropdown"}, room.CutTop(50), []string{"a", "b", "c"}, &f.option)
		f.ColorPicker(ID{Name: "colour"}, room.CutTop(50), &f.color)
		f.TextField(ID{Name: "text"}, room.CutTop(50), &f.text, 5)
		f.Scroll(ID{Name: "list"}, room.CutTop(100), 1000, func(list draw.Rect) {
			for i := range 20 {
				if f.Zone(ID{N: i}, list.CutTop(50)).Clicked {
					f.row = i
				}
			}
		})
	})
	answer := f.Ask(&f.asking, &Dialog{Title: "Sure?", Answers: []string{"Yes", "No"}})
	if answer != noAnswer {
		f.answer = answer
	}
}

func press(key input.Key) input.Event   { return input.Event{Kind: input.Press, Key: key} }
func release(key input.Key) input.Event { return input.Event{Kind: input.Release, Key: key} }
func moveTo(x, y float64) input.Event   { return input.Event{Kind: input.Move, X: x, Y: y} }
func typed(text string) input.Event     { return input.Event{Kind: input.Text, Text: text} }

// send runs one tick with some events.
func (f *form) send(events ...input.Event) {
	f.in.Advance(events)
	f.Tick(&f.in, f.layOut)
}

func (f *form) wait(ticks int) {
	for range ticks {
		f.send()
	}
}

// tap presses and releases the named keys, one in each tick.
func (f *form) tap(names string) {
	for _, key := range input.Bind(strings.Fields(names)...) {
		f.send(press(key), release(key))
	}
	f.send()
}

func (f *form) drag(fromX, fromY, toX, toY float64) {
	f.send(moveTo(fromX, fromY), press(leftButton[0]))
	f.send(moveTo(toX, toY), release(leftButton[0]))
	f.send()
}

func (f *form) click(x, y float64) { f.drag(x, y, x, y) }

func (f *form) paint() []draw.CanvasVertex {
	var frame draw.Frame
	frame.Reset(1280, 720)
	f.Paint(&frame.Canvas, 1, true, input.Key.Label, f.layOut)
	return slices.Clone(frame.Canvas.Vertices)
}

func TestEveryWidgetWorksByKeyboardAndByGamepad(t *testing.T) {
	keyboard := strings.NewReplacer()
	gamepad := strings.NewReplacer(
		"enter", "pad-a", "escape", "pad-b", "down", "pad-down", "right", "pad-stick-right", "left", "pad-left",
	)
	keysForEachWidget := []string{
		"enter",
		"down enter",
		"down right right right left",
		"down right",
		"down enter down down enter",
		"down enter right enter escape",
		"down",
		strings.Repeat("down ", 13) + "enter",
	}
	for _, device := range []*strings.Replacer{keyboard, gamepad} {
		f := newForm()
		f.tap(device.Replace(strings.Join(keysForEachWidget, " ")))
		want := formValues{presses: 1, on: true, level: 1, tab: 1, option: 2, color: swatches[1], row: 12}
		if f.formValues != want {
			t.Errorf("got %+v, want %+v", f.formValues, want)
		}
		f.wait(settleTicks)
		list := f.scrolls[widgetKey{layer: "form", id: ID{Name: "list"}}]
		if list.offset < 12*50-50 {
			t.Error("the list did not follow the focus")
		}
	}
}

func TestEveryWidgetWorksByMouse(t *testing.T) {
	f := newForm()
	f.click(500, 20)
	// A button that is let go elsewhere does nothing.
	f.drag(500, 20, 100, 20)
	f.click(800, 70)
	f.drag(420, 120, 710, 600)
	f.click(810, 170)
	f.click(500, 220)
	// The dropdown's second option lies over the colour picker.
	f.click(500, 256+6+36+18)
	// Scrolling hides the row that is here.
	f.click(500, 480)
	want := formValues{presses: 1, on: true, level: 7.5, tab: 2, option: 1, row: -1}
	if f.formValues != want || f.popup.open {
		t.Errorf("got %+v, want %+v; the popup is open: %v", f.formValues, want, f.popup.open)
	}

	f.send(input.Event{Kind: input.Scroll, Y: -2})
	f.wait(settleTicks)
	f.click(500, 380)
	if f.row != 3 || f.Cursor() != Hand {
		t.Errorf("after two steps of the wheel, row %d", f.row)
	}

	f.drag(815, 375, 815, 700)
	f.wait(settleTicks)
	f.click(500, 440)
	if f.row != 19 {
		t.Errorf("at the end of the bar, row %d", f.row)
	}

	f.click(500, 270)
	f.click(790, 540)
	f.tap(strings.Repeat("backspace ", 7))
	f.send(typed("12Ab9f"))
	f.click(10, 10)
	if f.color != 0x12ab9f {
		t.Errorf("the colour is %v", f.color)
	}
}

func TestTypingKeepsItsOrderAndItsLimit(t *testing.T) {
	f := newForm()
	backspace := input.Named("backspace")
	f.click(700, 320)
	f.send(typed("aä"), press(backspace), release(backspace), typed("ö\n c12345"))
	if f.text != "aö c1" || len(f.in.Strokes) > 0 {
		t.Errorf("%q, leaving %v", f.text, f.in.Strokes)
	}
	f.tap("home delete end backspace pad-right pad-up pad-up enter backspace")
	if f.text != "ö cC" || f.Typing() {
		t.Errorf("%q", f.text)
	}
}

func TestADialogTakesAllTheInput(t *testing.T) {
	f := newForm()
	for _, test := range []struct {
		act  func()
		want int
	}{
		{func() { f.tap("enter") }, 0},
		{func() { f.tap("escape") }, 1},
		{func() { f.tap("right left space") }, 0},
		{func() { f.click(500, 20) }, 1},
	} {
		f.asking = true
		test.act()
		if f.answer != test.want || f.asking || f.presses > 0 {
			t.Errorf("answered %d, want %d, with %d presses under it", f.answer, test.want, f.presses)
		}
	}
}

func TestAHeldKeyRepeats(t *testing.T) {
	f := newForm()
	f.tap("down down")
	f.send(press(input.Named("right")))
	f.wait(repeatDelayTicks + 2*repeatIntervalTicks)
	if f.level != 2 {
		t.Errorf("the slider is at %v", f.level)
	}
}

func TestStatesShowAndPaintingChangesNothing(t *testing.T) {
	// The four vertices before this one are the button's base.
	const buttonFace = 4
	f := newForm()
	f.send(moveTo(5, 5))
	idle := f.paint()

	f.send(moveTo(500, 20))
	hovered := f.paint()
	if hovered[buttonFace] == idle[buttonFace] {
		t.Error("hovering does not show")
	}

	f.wait(tooltipDelayTicks + 10)
	if len(f.paint()) <= len(hovered) {
		t.Error("no tooltip shows")
	}

	f.send(press(leftButton[0]))
	if f.paint()[buttonFace] == hovered[buttonFace] {
		t.Error("pressing does not show")
	}

	f.send(release(leftButton[0]))
	f.paint()
	f.tap("up")
	if len(f.paint()) <= len(idle) {
		t.Error("no focus ring shows")
	}
	if f.presses != 1 {
		t.Errorf("one click made %d presses", f.presses)
	}
}
