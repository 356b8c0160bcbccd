package partyhud

import (
	"slices"
	"strings"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

const (
	// maxEntries is how far back the history goes.
	maxEntries = 200
	// An entry shows for recentTicks, and fades in the last fadeTicks of those.
	recentTicks   = 12 * games.TickRate
	fadeTicks     = games.TickRate
	maxRecentRows = 8
	// welcomeTicks is how long the party's keys are shown after the player first has company.
	welcomeTicks = 20 * games.TickRate
)

// These are in the units of the canvas.
const (
	chatWidth   = 420
	chatMargin  = 16
	chatPadding = 10
	rowHeight   = 23
	textSize    = 16
	// The further rows of an entry are indented, so that nobody can pass one off as another's.
	rowIndent = 14
	// News has a bar before it, which no line of chat has.
	newsIndent = 10
	nameGap    = 7
)

// entry is one line of chat, or one piece of news.
type entry struct {
	// speaker is Nobody for news.
	speaker sim.PlayerID
	// name is empty for news, which is all in the colour.
	name     string
	color    draw.Color
	rows     []string
	ageTicks int
}

// row is as much of an entry as fits the width of the chat.
type row struct {
	*entry
	index int
}

// chatLog is what has been said and has happened, the oldest first. It is kept nowhere else.
type chatLog struct {
	entries []*entry
	// shownTicks counts those in which it could be read.
	shownTicks int
}

func (l *chatLog) tick() {
	l.shownTicks++
	for _, e := range l.entries {
		e.ageTicks = min(e.ageTicks+1, recentTicks)
	}
}

func nameStyle(color draw.Color) draw.Text { return ui.Strong(textSize, art.AlignLeft, color) }

// add wraps a text, of which the first row has to leave room for the name.
func (l *chatLog) add(e *entry, text string) {
	const width = chatWidth - 2*chatPadding
	style := ui.Body(textSize, ui.Paper)
	// A name of wide letters could take the whole row.
	firstWidth := max(width-e.indentOf(0), 2*textSize)
	first := ui.Lines(text, style, firstWidth)
	if len(first) == 0 {
		return
	}
	rest := strings.TrimLeft(strings.TrimPrefix(text, first[0]), " ")
	e.rows = slices.Concat(first[:1], ui.Lines(rest, style, width-rowIndent))
	l.entries = append(l.entries, e)
	l.entries = slices.Delete(l.entries, 0, max(len(l.entries)-maxEntries, 0))
}

func (e *entry) indentOf(index int) float32 {
	switch {
	case e.name == "":
		return newsIndent
	case index > 0:
		return rowIndent
	}
	return nameStyle(e.color).Width(e.name+":") + nameGap
}

// rows returns the whole history but for what muted players have said, the oldest first.
func (h *HUD) rows() (rows []row) {
	for _, e := range h.log.entries {
		if h.muted[e.speaker] {
			continue
		}
		for index := range e.rows {
			rows = append(rows, row{entry: e, index: index})
		}
	}
	return rows
}

// noteEvent adds to the chat whatever the whole party is told of.
func (h *HUD) noteEvent(e *sim.Event) {
	if !e.ForParty() {
		return
	}
	name := link.CleanName(e.Name)
	named := message.Text("Name", name)
	switch e.Kind {
	case sim.Said:
		h.addLine(e.Player, name, link.CleanLine(e.Text, sim.MaxChatLength, sim.MaxChatBytes))
	case sim.Pointed:
		h.addMark(e, name)
	case sim.Joined:
		// A guest whose connection has resumed hears of their own return.
		if e.Player != h.replica.Player.ID {
			h.addNews(ui.Gold, h.word("party.joined", named))
		}
	case sim.Left:
		h.addNews(ui.Muted, h.word("party.left", named))
	case sim.Downed:
		h.addNews(art.Bad, h.word("party.downed", named))
	case sim.HelpedUp:
		h.addNews(art.Good, h.word("party.helped-up", named, message.Text("Helper", link.CleanName(e.Text))))
		if e.Player == h.replica.Player.ID && h.replica.Player.Vitals.OnLastFall() {
			h.addNews(art.Low, h.word("party.last-fall"))
		}
	case sim.Died:
		h.addNews(art.Bad, h.wordDeath(named, e.Fate))
	}
}

// noteFriendlyFire tells a player before a blow does, as they arrive or the host changes the rule.
func (h *HUD) noteFriendlyFire() {
	on := h.replica.Rules.FriendlyFire
	if on == h.toldOfFriendlyFire {
		return
	}
	h.toldOfFriendlyFire = on
	if on {
		h.addNews(art.Low, h.word("party.friendly-fire-on"))
	} else {
		h.addNews(art.Good, h.word("party.friendly-fire-off"))
	}
}

// wordDeath tells of another what a fate tells its own player. Each fate has a twin in the table party.fate.
func (h *HUD) wordDeath(named message.Arg, fate sim.Fate) string {
	key := "party." + fate.Key
	text := h.word(key, append([]message.Arg{named}, fate.Args...)...)
	if text == key || !strings.HasPrefix(fate.Key, "fate.") {
		return h.word("party.fate.unknown", named)
	}
	return text
}

// addLine shows what the server itself says as news, which no player's line can pass for.
func (h *HUD) addLine(speaker sim.PlayerID, name, line string) {
	if speaker == sim.Nobody {
		h.addNews(ui.Gold, h.word("party.announcement", message.Text("Text", line)))
	} else {
		h.addEntry(&entry{speaker: speaker, name: name, color: h.colorOf(speaker)}, line)
	}
}

func (h *HUD) addNews(color draw.Color, text string) { h.addEntry(&entry{color: color}, text) }

// addEntry cleans the text again, since a client trusts no server. A history that is scrolled back stays where it is.
func (h *HUD) addEntry(e *entry, text string) {
	h.log.add(e, link.CleanLine(text, 2*sim.MaxChatLength, 2*sim.MaxChatBytes))
	if h.chat.rowsBack > 0 {
		h.chat.rowsBack += len(e.rows)
	}
}

// chatBottom returns where the newest row ends. That is above the notices of what has been picked up.
func chatBottom(c *draw.Canvas) float32 { return max(c.Height-250, 0.52*c.Height) }

func (r row) paint(c *draw.Canvas, line draw.Rect) {
	x := line.X + chatPadding
	y := line.Middle().Y()
	style := ui.Body(textSize, r.color)
	if r.name != "" {
		style.Color = ui.Paper
	} else {
		c.Box(draw.Rect{X: x, Y: line.Y + 5, W: 3, H: line.H - 10}, draw.Box{Color: r.color, Radius: 1.5})
	}
	if r.name != "" && r.index == 0 {
		c.Text(x, y, r.name+":", nameStyle(r.color))
	}
	c.Text(x+r.indentOf(r.index), y, r.rows[r.index], style)
}

func (e *entry) width() (width float32) {
	for index, text := range e.rows {
		width = max(width, e.indentOf(index)+ui.Body(textSize, ui.Paper).Width(text))
	}
	return width + 2*chatPadding
}

// drawRecentLines draws the newest entries while the chat is closed, each on a plate of its own, and returns the plates.
func (h *HUD) drawRecentLines(c *draw.Canvas, blend float32) (plates crowding) {
	const gap, arrivalTicks = 3, 8
	bottom := chatBottom(c)
	rowsLeft := maxRecentRows
	for _, e := range slices.Backward(h.log.entries) {
		if h.muted[e.speaker] {
			continue
		}
		if e.ageTicks >= recentTicks || len(e.rows) > rowsLeft && rowsLeft < maxRecentRows {
			break
		}
		rowsLeft -= len(e.rows)
		age := float32(e.ageTicks) + blend
		arrived := ease.Smooth(0, arrivalTicks, age)
		plate := draw.Rect{X: chatMargin, W: e.width(), H: rowHeight*float32(len(e.rows)) + 2}
		plate.Y = bottom - plate.H
		art.Faded(c, arrived*ease.Smooth(recentTicks, recentTicks-fadeTicks, age), func() {
			c.Box(plate, draw.Box{Color: ui.Ink.Fade(0.78), Radius: 8})
			for index := range e.rows {
				row{entry: e, index: index}.paint(c, plate.Row(index, len(e.rows), 0))
			}
		})
		bottom -= (plate.H + gap) * arrived
		plates = append(plates, plate)
	}
	return plates
}

func (h *HUD) paintWelcome(u *ui.Context) {
	if h.log.shownTicks >= welcomeTicks {
		return
	}
	keys := h.keys()
	art.Faded(u.Canvas, ease.Smooth(welcomeTicks, welcomeTicks-fadeTicks, float32(h.log.shownTicks)), func() {
		drawLegend(u, chatMargin+5, chatBottom(u.Canvas)+23, art.AlignLeft,
			legendEntry{key: u.KeyHint(keys.Chat), action: h.word("party.key.chat")},
			legendEntry{key: u.KeyHint(keys.Point), action: h.word("party.key.point")},
			legendEntry{key: u.KeyHint(keys.Players), action: h.word("party.key.players")})
	})
}
