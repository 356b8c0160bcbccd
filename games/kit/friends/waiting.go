package friends

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// This file is what a guest sees while they are not in the game: before it, during a break in the connection, and after it.

func wordVisit(key string, args ...message.Arg) string {
	return message.Base().Word(message.New("visit."+key, args...))
}

// DrawWaitingBackdrop fills a frame that has no world to show yet.
func DrawWaitingBackdrop(f *draw.Frame) {
	f.Camera = draw.Camera{OrthoHeight: 1, Near: 1, Far: 2}
	f.Sky = draw.Sky{Kind: draw.NoSky}
	f.Canvas.Box(draw.Rect{W: f.Canvas.Width, H: f.Canvas.Height}.Grow(2), draw.Box{Color: ui.Ink})
}

// ShowJoining says, under a game's title, how far a visit has got. It reports that the player has given up.
func ShowJoining(u *ui.Context, open bool, title string, status link.VisitStatus) (cancelled bool) {
	// The title stands where a game's own loading screen has it.
	const titleSize, titleHeightShare, margin = 84, 0.42, 40
	u.Screen("joining", open, func() {
		x := u.Width / 2
		y := u.Height * titleHeightShare
		width := u.Width - 2*margin
		u.Text(x, y, title, ui.Fitted(draw.Text{Font: draw.Blocks, Size: titleSize, Align: 0.5, Color: u.Accent}, title, width))

		progress := describeProgress(status)
		u.Text(x, y+84, progress, ui.Fitted(ui.Strong(20, 0.5, ui.Paper), progress, width))
		if status.Stage == link.AwaitingYes {
			u.Text(x, y+124, status.Words, ui.Fitted(ui.Strong(28, 0.5, ui.Gold), status.Words, width))
		} else {
			paintHoppingBlocks(u, mgl32.Vec2{x, y + 128}, 12, u.Accent)
		}
		cancel := ui.Button{Name: "cancel", Label: wordVisit("cancel")}
		cancelled = u.Button(draw.Around(mgl32.Vec2{x, y + 190}, 180, 48), cancel) || u.Back()
	})
	return cancelled
}

func describeProgress(status link.VisitStatus) string {
	switch {
	case status.Stage == link.AwaitingYes:
		return wordVisit("awaiting-yes")
	case status.Stage == link.Searching:
		return wordVisit("searching")
	case status.Title == "":
		return wordVisit("joining")
	default:
		return wordVisit("joining-world", message.Text("Title", status.Title))
	}
}

// paintHoppingBlocks draws three blocks that hop in turn, or only brighten for a player who wants less motion.
func paintHoppingBlocks(u *ui.Context, centre mgl32.Vec2, size float32, color draw.Color) {
	const radiansPerSecond, radiansPerBlock = 5, 0.9
	for i := -1; i <= 1; i++ {
		hop := float32(max(math.Sin(u.Seconds()*radiansPerSecond-float64(i)*radiansPerBlock), 0))
		at := centre.Add(mgl32.Vec2{float32(i) * size * 1.7, 0})
		if !u.ReducedMotion() {
			at[1] -= hop * size * 0.6
		}
		u.Box(draw.Around(at, size, size), draw.Box{Color: color.Fade(0.45 + 0.55*hop), Radius: size / 5})
	}
}

// ShowReconnecting shows, while the host is not heard from, a notice that takes no input.
func ShowReconnecting(u *ui.Context, shown bool) {
	const height, padding, blocksWidth, heightShare = 62, 24, 52, 0.27
	opacity := u.EaseOn(ui.ID{Name: "reconnecting"}, shown)
	if opacity == 0 || !u.Visible() {
		return
	}
	heading := wordVisit("reconnecting")
	comfort := wordVisit("reconnecting-comfort")
	textWidth := u.Width - 4*padding - blocksWidth
	headingStyle := ui.Fitted(ui.Strong(19, 0, ui.Paper), heading, textWidth)
	comfortStyle := ui.Fitted(ui.Body(15, ui.Muted), comfort, textWidth)
	width := max(headingStyle.Width(heading), comfortStyle.Width(comfort)) + blocksWidth + 2*padding
	pill := draw.Around(mgl32.Vec2{u.Width / 2, u.Height * heightShare}, width, height)

	outerPen := u.Pen
	u.Fade(opacity)
	u.Box(pill, draw.Box{Color: ui.Night.Fade(0.94), Radius: 16})
	u.Box(pill, draw.Box{Color: ui.Paper.Fade(0.13), Radius: 16, Border: 1.5})
	paintHoppingBlocks(u, mgl32.Vec2{pill.X + padding + 16, pill.Middle().Y() + 2}, 8, ui.Gold)
	u.Text(pill.X+padding+blocksWidth, pill.Y+21, heading, headingStyle)
	u.Text(pill.X+padding+blocksWidth, pill.Y+43, comfort, comfortStyle)
	u.Pen = outerPen
}

// ShowEnded says why a visit has ended, if it has, and reports that the player has chosen to go back to the hub.
func ShowEnded(u *ui.Context, failure *link.Failure, hadPlayed bool) (leave bool) {
	const width, padding, heightWithoutText = 560, 28, 168
	// A jump or a blow that was meant for the game must not press the button before the reason has been read.
	const deafSeconds = 0.8
	if failure == nil {
		return false
	}
	title := wordVisit("not-joined")
	if hadPlayed {
		title = wordVisit("over")
	}
	u.Modal("visit ended", true, func() {
		why := newProse(explain(failure), ui.Body(17, ui.Paper), u.Centred(width, heightWithoutText).W-2*padding)
		room := u.Card(width, heightWithoutText+why.height()).Grow(-padding)
		paintTitle(u, room.CutTop(headingHeight), title)
		buttonRow := room.CutBottom(buttonHeight)
		why.paint(u, &room)
		pressed := u.Button(buttonRow, ui.Button{Name: "hub", Label: wordVisit("back-to-hub"), Primary: true}) || u.Back()
		leave = pressed && u.SecondsOpen() > deafSeconds
	})
	return leave
}
