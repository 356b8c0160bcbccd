package partyhud

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

// These are in the units of the canvas.
const (
	memberHeight  = 32
	memberWidth   = 340
	headingHeight = 44
	listPadding   = 16
	columnGap     = 18
)

// A round trip of under these milliseconds is good, and fair.
const (
	goodPingMillis = 100
	fairPingMillis = 220
	mostPingMillis = 9999
)

// stateOf returns the key and the colour of the most pressing thing to know of a player, or no key.
func stateOf(member *protocol.Member) (key string, color draw.Color) {
	switch {
	case member.Away:
		return "party.state.away", art.Low
	case member.Dead:
		return "party.state.dead", ui.Muted
	case member.Downed:
		return "party.state.downed", art.Bad
	case member.Asleep:
		return "party.state.asleep", sleepColor
	case member.Visitor:
		return "party.state.visitor", ui.Muted
	}
	return "", ui.Paper
}

func pingColor(millis int) draw.Color {
	switch {
	case millis < goodPingMillis:
		return art.Good
	case millis < fairPingMillis:
		return art.Low
	}
	return art.Bad
}

// paintMember paints a player's colour, name, state and ping on one line.
func (h *HUD) paintMember(c *draw.Canvas, line draw.Rect, member *protocol.Member) {
	size := min(17, 0.56*line.H)
	y := line.Middle().Y()
	color := h.palette.of(&member.Profile)
	if dot := line.CutLeft(1.3 * size).Middle(); member.Downed {
		drawFirstAid(c, dot.Sub(mgl32.Vec2{2, 0}), 0.85*size)
	} else {
		drawDot(c, dot.Sub(mgl32.Vec2{2, 0}), 0.65*size, color)
	}

	ping := h.word("party.ping", message.Number("Millis", min(member.PingMillis, mostPingMillis)))
	if member.ID == sim.Owner {
		ping = h.word("party.host")
	}
	pingRoom := line.CutRight(3.3 * size)
	pingStyle := ui.Fitted(ui.Strong(0.8*size, art.AlignRight, pingColor(member.PingMillis)), ping, pingRoom.W-4)
	c.Text(pingRoom.X+pingRoom.W, y, ping, pingStyle)

	if key, stateColor := stateOf(member); key != "" {
		state := h.word(key)
		style := ui.Strong(0.8*size, art.AlignRight, stateColor)
		c.Text(line.X+line.W-4, y, state, style)
		line.CutRight(style.Width(state) + 10)
	}
	name, style := fitName(nameOf(member), ui.Strong(size, art.AlignLeft, color), line.W)
	c.Text(line.X, y, name, style)
}

// fitName shrinks a name a little to fit a width, and then takes letters from its middle. Its end may be all that tells it apart.
func fitName(name string, style draw.Text, width float32) (string, draw.Text) {
	const smallestShare, keptAtEnd = 0.75, 2
	style.Size = max(ui.Fitted(style, name, width).Size, smallestShare*style.Size)
	letters := []rune(name)
	ending := "…" + string(letters[max(len(letters)-keptAtEnd, 0):])
	// A line that was fitted may be over its width by a rounding error.
	for kept := len(letters) - keptAtEnd - 1; kept > 0 && style.Width(name) > width+1; kept-- {
		name = string(letters[:kept]) + ending
	}
	return name, style
}

func (h *HUD) paintHeading(c *draw.Canvas, heading draw.Rect) {
	title := h.word("party.count", message.Number(message.Count, len(h.replica.Party)))
	c.Text(heading.X, heading.Y+15, title, ui.Strong(20, art.AlignLeft, ui.Paper))
}

// listLayout returns the panel for some players, and its rows and columns. It takes more columns before it takes smaller rows.
func listLayout(c *draw.Canvas, players int) (panel draw.Rect, rows, columns int) {
	const margin, narrowestColumn, comfortableRows = 20, 170, 12
	const frame = 2 * listPadding
	mostColumns := max(int((c.Width-2*margin-frame+columnGap)/(narrowestColumn+columnGap)), 1)
	columns = min(max((players+comfortableRows-1)/comfortableRows, 1), mostColumns, 4)
	rows = max((players+columns-1)/columns, 1)

	panel.W = min(float32(columns)*(memberWidth+columnGap)-columnGap+frame, c.Width-2*margin)
	panel.H = min(float32(rows)*memberHeight+headingHeight+frame, c.Height-2*margin)
	panel.X = (c.Width - panel.W) / 2
	panel.Y = min(chatTop, (c.Height-panel.H)/2)
	return panel, rows, columns
}

// paintList paints everybody in the world, for as long as its key is held.
func (h *HUD) paintList(u *ui.Context, opacity float32) {
	party := h.replica.Party
	panel, rows, columns := listLayout(u.Canvas, len(party))
	art.Faded(u.Canvas, opacity, func() {
		u.Panel(panel)
		room := panel.Grow(-listPadding)
		h.paintHeading(u.Canvas, room.CutTop(headingHeight))
		for i := range party {
			line := room.Column(i/rows, columns, columnGap).Row(i%rows, rows, 0)
			if party[i].ID == h.replica.Player.ID {
				own := draw.Rect{X: line.X - 6, Y: line.Y + 1, W: line.W + 12, H: line.H - 2}
				u.Box(own, draw.Box{Color: ui.Slate.Fade(0.7), Radius: 8})
			}
			h.paintMember(u.Canvas, line, &party[i])
		}
	})
}

const rosterRowHeight = 38

// rosterRect returns where the open chat lists the players.
func (h *HUD) rosterRect(u *ui.Context) draw.Rect {
	const frame = headingHeight + 2*listPadding
	width := min(memberWidth+2*listPadding, u.Width-chatWidth-3*chatMargin)
	// Its rows stay above the line being written, so that the up arrow leads to them.
	height := min(float32(len(h.replica.Party))*rosterRowHeight+frame, chatBottom(u.Canvas)-chatTop)
	return draw.Rect{X: u.Width - chatMargin - width, Y: chatTop, W: width, H: height}
}

// layOutRoster lists the players beside the open chat, each with a button that mutes them.
func (h *HUD) layOutRoster(u *ui.Context, panel draw.Rect) {
	party := h.replica.Party
	u.Panel(panel)
	room := panel.Grow(-listPadding)
	h.paintHeading(u.Canvas, room.CutTop(headingHeight))
	u.Scroll(ui.ID{Name: "roster"}, room, float32(len(party))*rosterRowHeight, func(list draw.Rect) {
		for i := range party {
			line := list.CutTop(rosterRowHeight)
			button := line.CutRight(rosterRowHeight).Grow(-2)
			line.CutRight(6)
			if u.Visible() && line.Overlap(panel).H > 0 {
				h.paintMember(u.Canvas, line, &party[i])
			}
			if party[i].ID != h.replica.Player.ID {
				h.layOutMuteButton(u, button, party[i].ID)
			}
		}
	})
}

func (h *HUD) layOutMuteButton(u *ui.Context, r draw.Rect, id sim.PlayerID) {
	if u.Button(r, ui.Button{Name: "mute", N: int(id), Icon: ui.Speaker}) {
		h.muted[id] = !h.muted[id]
		// After a click, Enter is to send the line, and not to press this again.
		h.chat.takeKeyboard = !u.UsingKeys()
	}
	if !h.muted[id] {
		u.Tooltip(h.word("party.mute"))
		return
	}
	u.Tooltip(h.word("party.unmute"))
	ui.Slash.Draw(u.Canvas, r.Middle().Sub(mgl32.Vec2{0, 2}), 13, art.Bad)
}
