package ui

import (
	"strings"
	"testing"

	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
)

// form has one of each widget, in rows 50 high from y = 0, and then a list that scrolls.
type form struct {
	*Context
	in              input.State
	presses, chosen int
	on, asking      bool
	level           float64
	tab, option     int
	color           settings.Color
	text            string
	answer          int
}

func newForm() *form {
	f := &form{Context: New(&settings.Interface{Scale: 100}, audio.NewMixer()), chosen: -1, answer: -1}
	f.in.Size = [2]float64{1280, 720}
	return f
}

func (f *form) layOut() {
	f.Screen("form", true, func() {
		room := draw.Rect{X: 400, W: 420, H: 720}
		if f.Button(room.CutTop(50), Button{Label: "Go"}) {
			f.presses++
		}
		f.Tip("A tip")
		f.Toggle(ID{Name: "toggle"}, room.CutTop(50), &f.on)
		f.Slider(ID{Name: "slider"}, room.CutTop(50), &f.level, Range{0, 10, 0.5})
		f.Tabs(ID{Name: "tabs"}, room.CutTop(50), []string{"a", "b", "c"}, &f.tab)
		f.Dropdown(ID{Name: "dropdown"}, room.CutTop(50), []string{"a", "b", "c"}, &f.option)
		f.ColorPicker(ID{Name: "colour"}, room.CutTop(50), &f.color)
		f.TextField(ID{Name: "text"}, room.CutTop(50), &f.text, 5)
		f.Scroll(ID{Name: "list"}, room.CutTop(100), 1000, func(list draw.Rect) {
			for i := range 20 {
				if f.Zone(ID{N: i}, list.CutTop(50)).Clicked {
					f.chosen = i
				}
			}
		})
	})
	if answer := f.Ask(&f.asking, &Dialog{Title: "Sure?", Answers: []string{"Yes", "No"}}); answer >= 0 {
		f.answer = answer
	}
}

func (f *form) send(events ...input.Event) {
	f.in.Advance(events)
	f.Tick(&f.in, f.layOut)
}

func (f *form) wait(ticks int) {
	for range ticks {
		f.send()
	}
}

func (f *form) keys(names string) {
	for _, k := range input.Bind(strings.Fields(names)...) {
		f.send(input.Event{Kind: input.Press, Key: k}, input.Event{Kind: input.Release, Key: k})
	}
	f.send()
}

func (f *form) drag(x0, y0, x1, y1 float64) {
	f.send(input.Event{Kind: input.Move, X: x0, Y: y0}, input.Event{Kind: input.Press, Key: leftButton[0]})
	f.send(input.Event{Kind: input.Move, X: x1, Y: y1}, input.Event{Kind: input.Release, Key: leftButton[0]})
	f.send()
}

func (f *form) click(x, y float64) { f.drag(x, y, x, y) }

func TestEveryWidgetWorksByKeyboardAndByGamepad(t *testing.T) {
	for _, device := range []*strings.Replacer{
		strings.NewReplacer(), strings.NewReplacer("enter", "pad-a", "escape", "pad-b", "down", "pad-down", "right", "pad-stick-right", "left", "pad-left"),
	} {
		f := newForm()
		f.keys(device.Replace("enter down enter down right right right left down right down enter down down enter down enter right enter escape down down"))
		f.keys(device.Replace(strings.Repeat("down ", 12) + "enter"))
		if f.presses != 1 || !f.on || f.level != 1 || f.tab != 1 || f.option != 2 || f.color != swatches[1] || f.chosen != 12 {
			t.Errorf("%d %v %v %d %d %v %d", f.presses, f.on, f.level, f.tab, f.option, f.color, f.chosen)
		}
		f.wait(30)
		if f.scrolls[key{"form", ID{Name: "list"}, ""}].offset < 12*50-50 {
			t.Error("the list did not follow the focus")
		}
	}
}

func TestEveryWidgetWorksByMouse(t *testing.T) {
	f := newForm()
	f.click(500, 20)
	f.drag(500, 20, 100, 20) // let go elsewhere, it does nothing
	f.click(800, 70)
	f.drag(420, 120, 710, 600)
	f.click(810, 170)
	f.click(500, 220)
	f.click(500, 256+6+36+18) // the list lies over the colour picker
	f.click(500, 480)         // a row that scrolling hides
	if f.presses != 1 || !f.on || f.level != 7.5 || f.tab != 2 || f.option != 1 || f.chosen != -1 || f.popup.open {
		t.Errorf("%d %v %v %d %d %d", f.presses, f.on, f.level, f.tab, f.option, f.chosen)
	}
	f.send(input.Event{Kind: input.Scroll, Y: -2})
	f.wait(30)
	f.click(500, 380)
	if f.chosen != 3 || f.Cursor() != Hand {
		t.Errorf("after two steps of the wheel, row %d", f.chosen)
	}
	f.drag(815, 375, 815, 700)
	f.wait(30)
	f.click(500, 440)
	if f.chosen != 19 {
		t.Errorf("at the end of the bar, row %d", f.chosen)
	}
	f.click(500, 270)
	f.click(790, 540)
	f.keys(strings.Repeat("backspace ", 7))
	f.send(input.Event{Kind: input.Text, Text: "12Ab9f"})
	f.click(10, 10)
	if f.color != 0x12ab9f {
		t.Errorf("the colour is %v", f.color)
	}
}

func TestTypingKeepsItsOrderAndItsLimit(t *testing.T) {
	f := newForm()
	erase := input.Event{Kind: input.Press, Key: backspaceKey[0]}
	f.click(700, 320)
	f.send(input.Event{Kind: input.Text, Text: "aä"}, erase, input.Event{Kind: input.Release, Key: erase.Key}, input.Event{Kind: input.Text, Text: "ö\n c12345"})
	if f.text != "aö c1" || len(f.in.Strokes) > 0 {
		t.Errorf("%q, leaving %v", f.text, f.in.Strokes)
	}
	f.keys("home delete end backspace pad-right pad-up pad-up enter backspace")
	if f.text != "ö cC" || f.Typing() {
		t.Errorf("%q", f.text)
	}
}

func TestADialogTakesAllTheInput(t *testing.T) {
	f := newForm()
	for _, c := range []struct {
		act  func()
		want int
	}{{func() { f.keys("enter") }, 0}, {func() { f.keys("escape") }, 1}, {func() { f.keys("right left space") }, 0}, {func() { f.click(500, 20) }, 1}} {
		f.asking = true
		c.act()
		if f.answer != c.want || f.asking || f.presses > 0 {
			t.Errorf("answered %d, want %d, with %d presses under it", f.answer, c.want, f.presses)
		}
	}
}

func TestAHeldKeyRepeats(t *testing.T) {
	f := newForm()
	f.keys("down down")
	f.send(input.Event{Kind: input.Press, Key: input.Named("right")})
	f.wait(repeatAfter + 2*repeatEvery)
	if f.level != 2 {
		t.Errorf("the slider is at %v", f.level)
	}
}

func TestStatesShowAndPaintingChangesNothing(t *testing.T) {
	f, frame := newForm(), new(draw.Frame)
	picture := func() (shapes []draw.CanvasVertex) {
		frame.Reset(1280, 720)
		f.Paint(&frame.Canvas, 1, true, input.Key.Label, f.layOut)
		return append(shapes, frame.Canvas.Vertices...)
	}
	f.send(input.Event{Kind: input.Move, X: 5, Y: 5})
	idle := picture()
	f.send(input.Event{Kind: input.Move, X: 500, Y: 20})
	hovered := picture()
	f.wait(tipTicks + 10)
	tipped := picture()
	f.send(input.Event{Kind: input.Press, Key: leftButton[0]})
	pressed := picture()
	f.send(input.Event{Kind: input.Release, Key: leftButton[0]})
	picture()
	f.keys("up")
	if focused := picture(); idle[4] == hovered[4] || hovered[4] == pressed[4] || len(tipped) <= len(hovered) || len(focused) <= len(idle) || f.presses != 1 {
		t.Errorf("%d, %d, %d and %d corners, after %d presses", len(idle), len(hovered), len(tipped), len(focused), f.presses)
	}
}
