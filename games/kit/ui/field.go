package ui

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

// typing is the text field that has the keyboard.
type typing struct {
	owner key
	caret int // in runes
	since int // the tick of the last change, from which the caret blinks
}

func (t *typing) active() bool { return t.owner != key{} }

// Typing reports whether a text field has the keyboard.
func (u *Context) Typing() bool { return u.typing.active() }

var (
	backspaceKey, deleteKey, homeKey, endKey = input.Bind("backspace", "pad-x"), input.Bind("delete"), input.Bind("home"), input.Bind("end")
	doneKeys                                 = input.Bind("enter", "keypad-enter", "escape", "pad-a", "pad-b", "pad-start")
)

// dial is the letters that up and down go through, for a gamepad.
const dial = " ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789#-"

// TextField edits a line of at most limit characters. It reports whether it has changed the text.
func (u *Context) TextField(id ID, r draw.Rect, text *string, limit int) bool {
	const inset = 12
	t := u.touch(u.key(id), r, wordy)
	was := *text
	style := Body(17, Paper)
	style = Fitted(style, was, r.W-2*inset)
	switch mine := u.typing.owner == t.key; {
	case t.dragged:
		u.typing = typing{t.key, caretAt(was, style, u.at[0]-r.X-inset), u.ticks}
	case t.Clicked:
		u.typing = typing{t.key, len([]rune(was)), u.ticks}
		u.play(clickSound)
	case mine && u.listening():
		*text = u.typeInto(was, limit)
	}
	mine := u.typing.owner == t.key
	u.Box(r, draw.Box{Color: Ink.Fade(0.8), Radius: Radius / 2})
	edge := Slate.Mix(Muted, t.Hover)
	if mine {
		edge, t.Focus = u.Accent, 0
	}
	u.Box(r, draw.Box{Color: edge, Radius: Radius / 2, Border: 2})
	u.Ring(r, Radius/2, &t)
	u.Text(r.X+inset, r.Middle()[1], *text, style)
	if mine && math.Mod(float64(u.ticks-u.typing.since)*tickSeconds, 1) < 0.6 {
		runes := []rune(*text)
		x := r.X + inset + style.Width(string(runes[:min(u.typing.caret, len(runes))]))
		u.Box(draw.Around(mgl32.Vec2{x + 1, r.Middle()[1]}, 2, 20), draw.Box{Color: u.Accent})
	}
	return *text != was
}

func caretAt(text string, style draw.Text, x float32) (caret int) {
	for _, r := range text {
		width := style.Width(string(r))
		x -= width
		if x < -width/2 {
			break
		}
		caret++
	}
	return caret
}

// typeInto applies this tick's keys to a text, and uses them up.
func (u *Context) typeInto(text string, limit int) string {
	e := editor{[]rune(text), min(u.typing.caret, len([]rune(text))), limit}
	strokes := slices.Clone(u.in.Strokes)
	done := u.in.Pressed(doneKeys) || u.in.Pressed(leftButton)
	if u.repeated(u.repeating) {
		strokes = append(strokes, input.Event{Key: u.repeating[0]})
	}
	for _, s := range strokes {
		e.strike(s)
		u.in.Swallow(input.Binding{s.Key})
		u.typing.since = u.ticks
	}
	u.typing.caret = e.caret
	if done {
		u.typing = typing{}
	}
	if string(e.text) != text {
		u.play(notchSound)
	}
	return string(e.text)
}

type editor struct {
	text         []rune
	caret, limit int
}

func (e *editor) strike(s input.Event) {
	for _, r := range s.Text {
		e.insert(r)
	}
	switch k := s.Key; {
	case backspaceKey.Has(k) && e.caret > 0:
		e.caret--
		fallthrough
	case deleteKey.Has(k) && e.caret < len(e.text):
		e.text = slices.Delete(e.text, e.caret, e.caret+1)
	case homeKey.Has(k):
		e.caret = 0
	case endKey.Has(k):
		e.caret = len(e.text)
	case directionKeys[left].Has(k):
		e.caret = max(e.caret-1, 0)
	case directionKeys[right].Has(k) && e.caret < len(e.text):
		e.caret++
	case !k.OnPad():
	case directionKeys[right].Has(k) || directionKeys[up].Has(k) && e.caret == 0:
		e.insert('A')
	case directionKeys[up].Has(k):
		e.turn(1)
	case directionKeys[down].Has(k) && e.caret > 0:
		e.turn(-1)
	}
}

func (e *editor) insert(r rune) {
	if len(e.text) < e.limit && unicode.IsPrint(r) {
		e.text = slices.Insert(e.text, e.caret, r)
		e.caret++
	}
}

// turn moves the letter before the caret along the dial.
func (e *editor) turn(by int) {
	at := max(strings.IndexRune(dial, e.text[e.caret-1]), 0)
	e.text[e.caret-1] = rune(dial[(at+by+len(dial))%len(dial)])
}
