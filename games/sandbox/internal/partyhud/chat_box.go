package partyhud

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

// These are in the units of the canvas.
const (
	fieldHeight  = 40
	phraseHeight = 42
	// chatTop keeps the open chat under the corner buttons.
	chatTop = 84
)

const (
	rowsPerWheelStep = 2
	// The right stick scrolls by a row in every stickTicks, from a tilt of stickTilt.
	stickTicks = 4
	stickTilt  = 0.5
)

var (
	escapeKeys = input.Bind("escape")
	enterKeys  = input.Bind("enter", "keypad-enter")
	olderKeys  = input.Bind("page-up", "pad-left-bumper")
	newerKeys  = input.Bind("page-down", "pad-right-bumper")
	padSendKey = input.Bind("pad-y")
)

// quickPhrases are what a gamepad says at one press, in rows of two.
var quickPhrases = [...]string{
	"party.phrase.come", "party.phrase.coming",
	"party.phrase.help", "party.phrase.wait",
	"party.phrase.thanks", "party.phrase.sleep",
	"party.phrase.yes", "party.phrase.no",
}

var padRows = []string{"1234567890", "QWERTYUIOP", "ASDFGHJKL'", "ZXCVBNM,.?", " !-"}

// chatBox is the chat while it is open: the history, the line being written, and the players to mute.
type chatBox struct {
	open bool
	// draft is kept when the chat is closed without sending it.
	draft        string
	takeKeyboard bool
	// rowsBack is how far the history is scrolled from its newest row.
	rowsBack int
}

// openChat opens the chat at a press of its key. What a fast typist has typed after that key in the same tick
// is the start of the line, and the key's own letter is not.
func (h *HUD) openChat(in *input.State) {
	box := &h.chat
	*box = chatBox{open: true, draft: box.draft, takeKeyboard: true}
	opener := h.keys().Chat
	opened, skipsLetter := false, false
	for _, stroke := range in.Strokes {
		isPress := stroke.Kind == input.Press
		switch {
		case !opened:
			opened = isPress && opener.Has(stroke.Key)
			skipsLetter = stroke.Key.TypesCharacter()
		case isPress && enterKeys.Has(stroke.Key):
			h.say(box.draft)
			in.ConsumeAll()
			return
		case isPress:
			skipsLetter = false
		case skipsLetter:
			skipsLetter = false
		default:
			box.typeAtEnd(stroke.Text)
		}
	}
	in.ConsumeAndRelease(opener)
}

func (b *chatBox) typeAtEnd(text string) {
	for _, letter := range text {
		if unicode.IsPrint(letter) && utf8.RuneCountInString(b.draft) < sim.MaxChatLength {
			b.draft += string(letter)
		}
	}
}

// say sends a line, unless it is blank, and closes the chat.
func (h *HUD) say(line string) {
	if strings.TrimSpace(line) != "" {
		h.do(sim.Say{Text: line})
	}
	h.chat = chatBox{}
}

func (h *HUD) layOutChat(u *ui.Context) {
	bottom := chatBottom(u.Canvas)
	history := draw.Rect{X: chatMargin, Y: chatTop, W: chatWidth, H: bottom - chatTop}
	field := draw.Rect{X: chatMargin, Y: bottom + 8, W: chatWidth, H: fieldHeight}
	roster := h.rosterRect(u)

	pressedEscape := false
	if in := u.Input(); in != nil {
		pressedEscape = in.Pressed(escapeKeys)
		h.scrollHistory(u, history, roster)
	}
	h.paintHistory(u, history)
	if u.OnPad() {
		h.layOutPhrases(u, draw.Rect{X: field.X, Y: field.Y + field.H + 6, W: field.W, H: u.Height - field.Y - field.H - 18})
	}
	h.layOutField(u, field)
	h.layOutRoster(u, roster)
	if pressedEscape || u.Back() {
		h.chat.open = false
	}
}

func (h *HUD) layOutField(u *ui.Context, field draw.Rect) {
	box := &h.chat
	// After a click on something else, typing goes on where it left off.
	if stray := u.StrayText(); stray != "" {
		box.typeAtEnd(stray)
		box.takeKeyboard = true
	}
	help := ui.PadKeysHelp{
		Type:   h.word("party.pad.type"),
		Delete: h.word("party.pad.delete"),
		Shift:  h.word("party.pad.shift"),
		Done:   h.word("party.pad.done"),
	}
	prompt := ui.Prompt{
		Name:         "line",
		Placeholder:  h.word("party.chat.placeholder"),
		Limit:        sim.MaxChatLength,
		Chat:         true,
		TakeKeyboard: &box.takeKeyboard,
		PadKeys:      &ui.PadKeys{Rows: padRows, Cased: true, Capitalised: true, Help: help},
	}
	offersSend := u.OnPad() && box.draft != ""
	var sendButton draw.Rect
	if offersSend {
		sendButton = field.CutRight(110)
		field.CutRight(6)
	}
	entered := u.Prompt(field, prompt, &box.draft)
	if offersSend && u.Button(sendButton, ui.Button{Label: h.word("party.chat.send"), Name: "send", Primary: true, Keys: padSendKey}) {
		entered = true
	}
	if entered {
		h.say(box.draft)
	}
	if !u.OnPad() {
		drawLegend(u, field.X+5, field.Y+field.H+23, art.AlignLeft,
			legendEntry{key: u.KeyHint(enterKeys), action: h.word("party.chat.send")},
			legendEntry{key: u.KeyHint(escapeKeys), action: h.word("party.chat.close")})
	}
}

func (h *HUD) layOutPhrases(u *ui.Context, room draw.Rect) {
	const rows = len(quickPhrases) / 2
	room.H = min(room.H, float32(rows)*phraseHeight)
	for i, key := range quickPhrases {
		phrase := h.word(key)
		if u.Button(room.Row(i/2, rows, 4).Column(i%2, 2, 6), ui.Button{Label: phrase, Name: "phrase", N: i}) {
			h.say(phrase)
		}
	}
}

func rowsThatFit(history draw.Rect) int { return max(int((history.H-chatPadding)/rowHeight), 1) }

// scrollHistory uses up the wheel, unless the pointer is on the list of players.
func (h *HUD) scrollHistory(u *ui.Context, history, roster draw.Rect) {
	in := u.Input()
	fitting := rowsThatFit(history)
	back := h.chat.rowsBack
	if pointer, _ := u.Pointer(); !roster.Has(pointer) {
		back += int(rowsPerWheelStep * in.Scroll[1])
		in.Scroll[1] = 0
	}
	if in.Pressed(olderKeys) {
		back += fitting - 1
	}
	if in.Pressed(newerKeys) {
		back -= fitting - 1
	}
	if tilt := in.Sticks[input.RightY]; h.ticks%stickTicks == 0 && tilt < -stickTilt {
		back++
	} else if h.ticks%stickTicks == 0 && tilt > stickTilt {
		back--
	}
	h.chat.rowsBack = max(min(back, len(h.rows())-fitting), 0)
}

// paintHistory fills as much of an area, from the bottom, as the rows need.
func (h *HUD) paintHistory(u *ui.Context, area draw.Rect) {
	if !u.Visible() {
		return
	}
	rows := h.rows()
	end := max(len(rows)-h.chat.rowsBack, 0)
	shown := rows[max(end-rowsThatFit(area), 0):end]
	if len(shown) == 0 {
		return
	}
	plate := area.CutBottom(float32(len(shown))*rowHeight + chatPadding)
	u.Box(plate, draw.Box{Color: ui.Ink.Fade(0.88), Radius: 10})
	list := plate
	list.CutTop(chatPadding / 2)
	for _, r := range shown {
		r.paint(u.Canvas, list.CutTop(rowHeight))
	}
	if len(shown) < len(rows) {
		track := draw.Rect{X: plate.X + plate.W - 7, Y: plate.Y + 6, W: 4, H: plate.H - 12}
		thumb := track
		thumb.H = max(track.H*float32(len(shown))/float32(len(rows)), 16)
		thumb.Y += (track.H - thumb.H) * float32(end-len(shown)) / float32(len(rows)-len(shown))
		u.Box(track, draw.Box{Color: ui.Paper.Fade(0.07), Radius: 2})
		u.Box(thumb, draw.Box{Color: ui.Paper.Fade(0.45), Radius: 2})
	}
}
