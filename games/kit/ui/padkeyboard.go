package ui

import (
	"unicode"

	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

var (
	padTypeKeys  = input.Bind("pad-a")
	padShiftKeys = input.Bind("pad-y")
	padDoneKeys  = input.Bind("pad-b", "pad-start")
)

// PadKeys is the keys that a field shows on the screen, for a gamepad to type with.
type PadKeys struct {
	// Rows hold capitals, digits and marks, all in ASCII.
	Rows []string
	// Cased offers small letters too, and Capitalised starts with one capital.
	Cased, Capitalised bool
	// Help names what the buttons do.
	Help PadKeysHelp
}

// PadKeysHelp is the words beside the buttons, in the player's language.
type PadKeysHelp struct{ Type, Delete, Shift, Done string }

// padKeyboard is some PadKeys in use. It is closed while keys is nil.
type padKeyboard struct {
	keys        *PadKeys
	row, column int
	small       bool
	// shown is the field's text, which the keyboard repeats since it may cover the field.
	shown string
}

func newPadKeyboard(keys *PadKeys, text string) padKeyboard {
	startsWithCapital := keys.Capitalised && text == ""
	return padKeyboard{keys: keys, small: keys.Cased && !startsWithCapital}
}

func (k *padKeyboard) letterAt(row, column int) rune {
	letter := rune(k.keys.Rows[row][column])
	if k.small {
		return unicode.ToLower(letter)
	}
	return letter
}

// press acts on a button of the gamepad.
func (k *padKeyboard) press(key input.Key, editor *lineEditor) {
	switch {
	case padTypeKeys.Has(key):
		editor.insert(k.letterAt(k.row, k.column))
		k.small = k.small || (k.keys.Capitalised && len(editor.text) == 1)
	case padShiftKeys.Has(key):
		k.small = k.keys.Cased && !k.small
	case backspaceKeys.Has(key):
		editor.apply(input.Event{Kind: input.Press, Key: key})
	}
	for toward, keys := range directionKeys {
		if keys.Has(key) {
			k.move(direction(toward))
		}
	}
}

// move goes round at the edges.
func (k *padKeyboard) move(toward direction) {
	rows := k.keys.Rows
	if toward.horizontal() {
		columns := len(rows[k.row])
		k.column = (k.column + toward.sign() + columns) % columns
		return
	}
	k.row = (k.row + toward.sign() + len(rows)) % len(rows)
	k.column = clampIndex(k.column, len(rows[k.row]))
}

// paintPadKeyboard draws the keyboard, if one is open, at the bottom of the canvas and over every layer.
func (u *Context) paintPadKeyboard() {
	const width, padding, lineHeight, rowHeight, helpHeight, margin = 500, 14, 44, 42, 34, 14
	k := &u.typing.pad
	if k.keys == nil {
		return
	}
	height := 2*padding + lineHeight + float32(len(k.keys.Rows))*rowHeight + helpHeight
	card := draw.Rect{X: (u.Width - width) / 2, Y: u.Height - height - margin, W: width, H: height}
	u.Dim(0.35)
	u.Box(card.Moved(0, 5), draw.Box{Color: Ink.Fade(0.7), Radius: PanelRadius, Blur: 10})
	u.Box(card, draw.Box{Color: popupColor, Radius: PanelRadius})
	u.Box(card, draw.Box{Color: Paper.Fade(0.18), Radius: PanelRadius, Border: 1.5})

	room := card.Grow(-padding)
	line := room.CutTop(lineHeight)
	line.H -= 6
	u.paintTextField(line, WidgetState{key: u.typing.field}, k.shown, Fitted(Body(17, Paper), k.shown, line.W-2*textFieldPadding))
	for row := range k.keys.Rows {
		u.paintPadKeyRow(room.CutTop(rowHeight), row)
	}
	u.paintPadKeysHelp(room)
}

func (u *Context) paintPadKeyRow(r draw.Rect, row int) {
	k := &u.typing.pad
	for column := range len(k.keys.Rows[row]) {
		cell := r.Column(column, len(k.keys.Rows[0]), 0).Grow(-2.5)
		face, ink := Slate.Mix(litSlate, 0.4), Paper
		if row == k.row && column == k.column {
			face, ink = u.Accent, Ink
		}
		u.Box(cell, draw.Box{Color: face, Radius: 8})
		middle := cell.Middle()
		if letter := k.letterAt(row, column); letter != ' ' {
			u.Text(middle.X(), middle.Y(), string(letter), Strong(19, 0.5, ink))
		} else {
			spaceBar.Draw(u.Canvas, middle, 11, ink)
		}
	}
}

func (u *Context) paintPadKeysHelp(r draw.Rect) {
	keys := u.typing.pad.keys
	style := Body(15, Muted)
	y := r.Middle().Y() + 4
	x := r.X + 3
	explain := func(buttons input.Binding, words string) {
		x = u.KeyCapFrom(x, y, u.KeyHint(buttons)) + 7
		u.Text(x, y, words, style)
		x += style.Width(words) + 20
	}
	explain(padTypeKeys, keys.Help.Type)
	explain(backspaceKeys, keys.Help.Delete)
	if keys.Cased {
		explain(padShiftKeys, keys.Help.Shift)
	}
	explain(padDoneKeys, keys.Help.Done)
}
