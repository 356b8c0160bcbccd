package friends

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const (
	serverRowPitch = 54
	serverRowGap   = 6
	// These two cut the title of a game, which is a stranger's text.
	maxTitleLength, maxTitleBytes = 40, 160
)

func cleanTitle(title string) string { return link.CleanLine(title, maxTitleLength, maxTitleBytes) }

func (j *Join) readRemembered() {
	servers, err := j.network.Servers()
	j.remembered = j.playable(servers)
	if err != nil {
		j.problem = explain(err)
	}
}

// layOutLists shows the games on the local network, and under those the ones that the player has been in.
func (j *Join) layOutLists(u *ui.Context, room draw.Rect) {
	rows := max(len(j.nearby), 1) + max(len(j.remembered), 1)
	height := 2*sectionHeight + float32(rows)*serverRowPitch
	u.Scroll(ui.ID{Name: "servers"}, room, height, func(list draw.Rect) {
		nextRow := func() draw.Rect {
			row := list.CutTop(serverRowPitch)
			row.H -= serverRowGap
			return row
		}
		paintSection(u, list.CutTop(sectionHeight), say("join.nearby"))
		if len(j.nearby) == 0 {
			j.paintLooking(u, nextRow())
		}
		for i, server := range j.nearby {
			j.layOutServer(u, ui.ID{Name: "nearby", N: i}, nextRow(), server, say("join.asks"))
		}

		paintSection(u, list.CutTop(sectionHeight), say("join.remembered"))
		if len(j.remembered) == 0 {
			paintEmptyRow(u, nextRow(), say("join.none-remembered"))
		}
		for i, server := range j.remembered {
			j.layOutRemembered(u, i, nextRow(), server)
		}
	})
}

func paintEmptyRow(u *ui.Context, row draw.Rect, note string) {
	u.Box(row, draw.Box{Color: ui.Ink.Fade(0.35), Radius: boxRadius})
	row.CutLeft(42)
	row.CutRight(gap)
	paintLine(u, row, note, noteStyle)
}

func (j *Join) paintLooking(u *ui.Context, row draw.Rect) {
	if j.network == nil {
		paintEmptyRow(u, row, say("join.not-looking"))
		return
	}
	if j.browser != nil && j.browser.Offline() {
		paintEmptyRow(u, row, say("join.offline"))
		return
	}
	paintEmptyRow(u, row, say("join.looking"))
	paintSpinner(u, row.CutLeft(42).Middle(), ui.Muted)
}

func (j *Join) layOutRemembered(u *ui.Context, index int, row draw.Rect, server link.Server) {
	forgetPlace := row.CutRight(100)
	row.CutRight(8)
	j.layOutServer(u, ui.ID{Name: "remembered", N: index}, row, server, sayAgo(server.LastPlayed))
	forget := button("join.forget")
	forget.N = index
	if u.Button(forgetPlace, forget) {
		j.question.ask("ask-forget", func() { j.forget(server) }, message.Text("Title", j.nameOf(server)))
	}
}

func (j *Join) forget(server link.Server) {
	if err := j.network.Forget(server); err != nil {
		j.problem = explain(err)
	}
	j.readRemembered()
}

// nameOf returns a server's title, or that of its game if it has none.
func (j *Join) nameOf(server link.Server) string {
	if title := cleanTitle(server.Title); title != "" {
		return title
	}
	return j.titleOf(server.Game)
}

func (j *Join) layOutServer(u *ui.Context, id ui.ID, row draw.Rect, server link.Server, note string) {
	t := u.Zone(id, row)
	if t.Clicked {
		j.you.withName(func() { j.connect(server.Code) })
	}
	if !u.Visible() {
		return
	}
	paintRow(u, row, &t)
	ui.Play.Draw(u.Canvas, row.CutLeft(42).Middle().Add(mgl32.Vec2{2, 0}), 9, ui.Muted.Mix(u.Accent, t.Lit()))
	row.CutRight(14)
	details := say("join.details", message.Text("Game", j.titleOf(server.Game)), message.Text("Note", note))
	paintLine(u, row.CutRight(row.W*0.45), details, draw.Text{Size: 14, Align: 1, Color: ui.Muted})
	row.CutRight(gap)
	paintLine(u, row, j.nameOf(server), ui.Strong(18, 0, ui.Paper))
}
