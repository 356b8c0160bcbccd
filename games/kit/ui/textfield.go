package ui

import (
	"math"
	"slices"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

var (
	enterKeys      = input.Bind("enter", "keypad-enter")
	stopTypingKeys = input.Bind("enter", "keypad-enter", "escape", "pad-a", "pad-b", "pad-start")
)

const (
	textFieldPadding = 12
	// caretOnSeconds is for how much of each second the caret shows.
	caretOnSeconds = 0.6
)

// typingState is the text field that has the keyboard. The zero value is none.
type typingState struct {
	field widgetKey
	// caret counts the runes before it.
	caret int
	// lastKeyTick is when the caret's blinking started over.
	lastKeyTick int
	// code and passable are those of the field's Prompt.
	code, passable bool
	pad            padKeyboard
}

// Typing reports whether a text field has the keyboard.
func (u *Context) Typing() bool { return !u.typing.field.isNone() }

func (u *Context) startTyping(field widgetKey, caret int, p *Prompt) {
	u.typing = typingState{field: field, caret: caret, lastKeyTick: u.ticks, code: p.Code, passable: p.PadKeys != nil}
}

// leavesField reports whether a key of this tick takes the keyboard from a passable field, to work the menu instead.
func (u *Context) leavesField() bool {
	if !u.typing.passable || u.typing.pad.keys != nil {
		return false
	}
	return slices.ContainsFunc(u.input.Strokes, func(stroke input.Event) bool {
		return stroke.Key.OnPad() || directionKeys[up].Has(stroke.Key) || directionKeys[down].Has(stroke.Key)
	})
}

// TextField edits a line of at most limit characters. It reports whether it has changed the text.
func (u *Context) TextField(id ID, r draw.Rect, text *string, limit int) bool {
	return u.textField(id, r, text, &Prompt{Limit: limit})
}

func (u *Context) textField(id ID, r draw.Rect, text *string, p *Prompt) bool {
	t := u.addWidget(u.keyOf(id), r, holdsText)
	previous := *text
	style := Fitted(Body(17, Paper), p.shown(previous), r.W-2*textFieldPadding)
	if p.Chat {
		style = Body(17, Paper)
	}
	switch {
	case t.dragged && p.Chat:
		// A line that has scrolled would run away under a held pointer, so only the press places the caret.
		if u.pointer.justPressed {
			x := u.pointer.position.X() - r.X - textFieldPadding + u.textScroll(r, t.key, previous, style)
			u.startTyping(t.key, caretAt(previous, style, x), p)
		}
	case t.dragged:
		u.startTyping(t.key, caretAt(previous, style, u.pointer.position.X()-r.X-textFieldPadding), p)
	case t.Clicked:
		u.startTyping(t.key, utf8.RuneCountInString(previous), p)
		if p.PadKeys != nil && u.OnPad() {
			u.typing.pad = newPadKeyboard(p.PadKeys, previous)
		}
		u.play(clickSound)
	case u.typing.field == t.key && u.takesKeys():
		*text = u.typeInto(previous, p.Limit)
	}
	shown := p.shown(*text)
	if u.typing.field == t.key && u.takesKeys() {
		u.typing.pad.shown = shown
		// What is hidden is edited only at its end.
		if shown != *text {
			u.typing.caret = utf8.RuneCountInString(*text)
		}
	}
	u.paintTextField(r, t, shown, style)
	return *text != previous
}

func (u *Context) paintTextField(r draw.Rect, t WidgetState, text string, style draw.Text) {
	hasKeyboard := u.typing.field == t.key
	border := Slate.Mix(Muted, t.Hover)
	if hasKeyboard {
		// The border then takes the place of the focus ring.
		border = u.Accent
		t.Focus = 0
	}
	u.Box(r, draw.Box{Color: Ink.Fade(0.8), Radius: widgetRadius})
	u.Box(r, draw.Box{Color: border, Radius: widgetRadius, Border: 2})
	u.FocusRing(r, widgetRadius, &t)

	start := mgl32.Vec2{r.X + textFieldPadding, r.Middle().Y()}
	start[0] -= u.textScroll(r, t.key, text, style)
	unclipped := u.Pen
	u.Clip(r.Grow(-2))
	u.Text(start.X(), start.Y(), text, style)
	if hasKeyboard {
		u.paintCaret(start, text, style)
	}
	u.Pen = unclipped
}

// textScroll returns how far left a text that is wider than its field is moved, so that the caret shows.
func (u *Context) textScroll(r draw.Rect, field widgetKey, text string, style draw.Text) float32 {
	if u.typing.field != field {
		return 0
	}
	runes := []rune(text)
	beforeCaret := string(runes[:min(u.typing.caret, len(runes))])
	return max(style.Width(beforeCaret)-(r.W-2*textFieldPadding), 0)
}

func (u *Context) paintCaret(textStart mgl32.Vec2, text string, style draw.Text) {
	idleSeconds := float64(u.ticks-u.typing.lastKeyTick) * tickSeconds
	if math.Mod(idleSeconds, 1) >= caretOnSeconds {
		return
	}
	runes := []rune(text)
	beforeCaret := string(runes[:min(u.typing.caret, len(runes))])
	x := textStart.X() + style.Width(beforeCaret)
	u.Box(draw.Around(mgl32.Vec2{x + 1, textStart.Y()}, 2, 20), draw.Box{Color: u.Accent})
}

// caretAt returns the gap between runes that is nearest to a distance from the start of a text.
func caretAt(text string, style draw.Text, x float32) int {
	caret := 0
	for _, letter := range text {
		width := style.Width(string(letter))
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
	runes := []rune(text)
	editor := lineEditor{text: runes, caret: min(u.typing.caret, len(runes)), limit: limit}
	pad := &u.typing.pad
	finished := u.input.Pressed(leftButton)
	strokes := slices.Clone(u.input.Strokes)
	if key, due := u.repeat.due(); due && !stopTypingKeys.Has(key) {
		strokes = append(strokes, input.Event{Kind: input.Press, Key: key})
	}
	for _, stroke := range strokes {
		if pad.keys != nil && stroke.Key.OnPad() {
			pad.press(stroke.Key, &editor)
			finished = finished || padDoneKeys.Has(stroke.Key)
		} else {
			editor.apply(stroke)
			finished = finished || stopTypingKeys.Has(stroke.Key)
		}
		u.input.Consume(input.Binding{stroke.Key})
		u.typing.lastKeyTick = u.ticks
	}
	u.typing.caret = editor.caret
	if finished {
		u.typing = typingState{}
	}

	edited := string(editor.text)
	if edited != text {
		u.play(notchSound)
	}
	return edited
}

// Prompt is a text field of a form.
type Prompt struct {
	Name string
	// Placeholder is shown faintly while the field is empty.
	Placeholder string
	// Limit is the most characters that it takes.
	Limit int
	// TakeKeyboard, while it points to true, gives the field the keyboard, and is then cleared. A gamepad is left to move about.
	TakeKeyboard *bool
	// Chat has a long line scroll rather than shrink, and takes the keyboard before a tick's keys are read, so that none is lost.
	Chat bool
	// PadKeys, unless it is nil, is what a gamepad types with. The up and down arrows then pass from the field to its neighbours.
	PadKeys *PadKeys
	// Code is for a secret that may be long. Every line of the clipboard is pasted, and of a long text only the ends show.
	Code bool
}

// HidesCode reports whether a text is so long that a field for a code shows only its ends.
func HidesCode(text string) bool {
	const longestShown = 24
	return utf8.RuneCountInString(text) > longestShown
}

// shown returns what the field shows of a text.
func (p *Prompt) shown(text string) string {
	const endLength, hiddenMiddle = 4, "••••••••••••"
	if !p.Code || !HidesCode(text) {
		return text
	}
	runes := []rune(text)
	return string(runes[:endLength]) + hiddenMiddle + string(runes[len(runes)-endLength:])
}

// Prompt edits a line, and reports whether the player has ended it with Enter.
func (u *Context) Prompt(r draw.Rect, p Prompt, text *string) (entered bool) {
	id := ID{Name: p.Name}
	entered = u.typing.field == u.keyOf(id) && u.takesKeys() && u.input.Pressed(enterKeys)
	u.textField(id, r, text, &p)
	if *text == "" {
		style := Fitted(Body(17, Muted.Fade(0.45)), p.Placeholder, r.W-28)
		u.Text(r.X+16, r.Middle().Y(), p.Placeholder, style)
	}
	if p.TakeKeyboard != nil && *p.TakeKeyboard && (u.takesKeys() || p.Chat && u.layingOut()) {
		*p.TakeKeyboard = false
		if !u.OnPad() {
			u.Focus(id)
			u.startTyping(u.keyOf(id), utf8.RuneCountInString(*text), &p)
		}
	}
	return entered
}
