package ui

import (
	"slices"
	"strings"
	"unicode"

	"voxelcade/games/kit/input"
)

var (
	backspaceKeys = input.Bind("backspace", "pad-x")
	deleteKeys    = input.Bind("delete")
	homeKeys      = input.Bind("home")
	endKeys       = input.Bind("end")
)

// padAlphabet is the letters that a gamepad's up and down go through.
const padAlphabet = " ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789#-"

// lineEditor applies keys to the text of a field. The caret and the limit count runes.
type lineEditor struct {
	text         []rune
	caret, limit int
}

func (e *lineEditor) apply(stroke input.Event) {
	for _, letter := range stroke.Text {
		e.insert(letter)
	}
	key := stroke.Key
	atStart := e.caret == 0
	atEnd := e.caret == len(e.text)
	switch {
	case backspaceKeys.Has(key) && !atStart:
		e.caret--
		e.deleteAtCaret()
	case deleteKeys.Has(key) && !atEnd:
		e.deleteAtCaret()
	case homeKeys.Has(key):
		e.caret = 0
	case endKeys.Has(key):
		e.caret = len(e.text)
	case directionKeys[left].Has(key) && !atStart:
		e.caret--
	case directionKeys[right].Has(key) && !atEnd:
		e.caret++
	case key.OnPad():
		e.spellWithPad(key)
	}
}

// spellWithPad adds a letter for right, and changes the one before the caret for up and down.
func (e *lineEditor) spellWithPad(key input.Key) {
	atStart := e.caret == 0
	switch {
	case directionKeys[right].Has(key), directionKeys[up].Has(key) && atStart:
		e.insert('A')
	case directionKeys[up].Has(key):
		e.cycleLetter(1)
	case directionKeys[down].Has(key) && !atStart:
		e.cycleLetter(-1)
	}
}

func (e *lineEditor) insert(letter rune) {
	if len(e.text) < e.limit && unicode.IsPrint(letter) {
		e.text = slices.Insert(e.text, e.caret, letter)
		e.caret++
	}
}

func (e *lineEditor) deleteAtCaret() { e.text = slices.Delete(e.text, e.caret, e.caret+1) }

// cycleLetter moves the letter before the caret along padAlphabet.
func (e *lineEditor) cycleLetter(by int) {
	letter := &e.text[e.caret-1]
	index := max(strings.IndexRune(padAlphabet, *letter), 0)
	next := (index + by + len(padAlphabet)) % len(padAlphabet)
	*letter = rune(padAlphabet[next])
}
