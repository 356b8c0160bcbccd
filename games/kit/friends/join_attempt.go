package friends

import (
	"slices"
	"strings"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const wordsHeight = 84

// attempt is one try at getting into a game.
type attempt struct {
	open bool
	code string
	// visit is nil once it has been closed or handed on, and status is the last that it gave.
	visit  link.Visit
	status link.VisitStatus
}

func (a *attempt) abandon() {
	a.open = false
	a.closeVisit()
}

func (a *attempt) closeVisit() {
	if a.visit != nil {
		a.visit.Close()
		a.visit = nil
	}
}

// follow gives the visit up once it has connected to a game that can be played.
func (a *attempt) follow(plays func(game string) bool) (visit link.Visit, connected bool) {
	if a.visit == nil {
		return nil, false
	}
	status := a.visit.Status()
	isIn := status.Stage == link.Connected || status.Stage == link.Resuming
	if isIn && plays(status.Game) {
		visit = a.visit
		a.visit = nil
		return visit, true
	}
	if isIn {
		status.Stage = link.Ended
		status.Failure = &link.Failure{Cause: link.GuestMustUpdate, Lines: []message.Message{message.New("friends.join.unknown-game")}}
	}
	a.status = status
	if status.Stage == link.Ended {
		a.closeVisit()
	}
	return nil, false
}

func (j *Join) layOutAttempt(u *ui.Context) {
	switch j.attempt.status.Stage {
	case link.AwaitingYes:
		j.layOutAwaitingYes(u)
	case link.Ended:
		j.layOutFailure(u)
	default:
		j.layOutSearching(u)
	}
}

const attemptWidth = 600

// attemptCard draws a card with a title, and returns the room for some height of content and that for the buttons.
func attemptCard(u *ui.Context, title string, height float32) (room, footer draw.Rect) {
	room = u.Card(attemptWidth, 2*cardPadding+headingHeight+height+16+buttonHeight).Grow(-cardPadding)
	paintTitle(u, room.CutTop(headingHeight), title)
	footer = room.CutBottom(buttonHeight)
	room.CutBottom(16)
	return room, footer
}

func (j *Join) layOutCancel(u *ui.Context, footer draw.Rect, waitingFor string) {
	if u.Button(footer.CutRight(150), button("cancel")) || u.Back() {
		j.attempt.abandon()
	}
	paintSpinner(u, footer.CutLeft(20).Middle(), u.Accent)
	footer.CutLeft(8)
	footer.CutRight(gap)
	paintLine(u, footer, waitingFor, ui.Body(16, ui.Paper))
}

func (j *Join) layOutSearching(u *ui.Context) {
	routes := j.attempt.status.Routes
	room, footer := attemptCard(u, say("attempt.searching"), routesHeight(routes))
	paintRoutes(u, &room, routes)
	j.layOutCancel(u, footer, say("attempt.trying-all"))
}

func (j *Join) layOutAwaitingYes(u *ui.Context) {
	status := &j.attempt.status
	title := message.Text("Title", j.nameOf(link.Server{Game: status.Game, Title: status.Title}))
	found := newProse(say("attempt.found", title), ui.Body(17, ui.Paper), attemptWidth-2*cardPadding)
	warning := newProse(say("attempt.compare"), noteStyle, attemptWidth-2*cardPadding)
	room, footer := attemptCard(u, say("attempt.asking"), found.height()+wordsHeight+gap+warning.height())
	found.paint(u, &room)
	paintWords(u, room.CutTop(wordsHeight), status.Words)
	room.CutTop(gap)
	warning.paint(u, &room)
	j.layOutCancel(u, footer, say("attempt.waiting"))
}

// paintWords shows the confirmation words, which host and guest read to each other.
func paintWords(u *ui.Context, r draw.Rect, words string) {
	paintWell(u, r)
	paintLine(u, r.Grow(-16), words, ui.Strong(38, 0.5, ui.Gold))
}

// explainEnd words why a visit has ended. It leaves out the lines about the routes, which are shown as a table.
func explainEnd(status *link.VisitStatus) string {
	if status.Failure == nil {
		return ""
	}
	failure := *status.Failure
	isAboutRoute := func(line message.Message) bool { return strings.HasPrefix(line.Key, "link.tried.") }
	failure.Lines = slices.DeleteFunc(slices.Clone(failure.Lines), isAboutRoute)
	return explain(&failure)
}

func (j *Join) layOutFailure(u *ui.Context) {
	// The text leaves room for a scroll bar.
	const textWidth = attemptWidth - 2*cardPadding - 16
	status := &j.attempt.status
	why := newProse(explainEnd(status), ui.Body(16, ui.Paper), textWidth)
	height := why.height()
	if len(status.Routes) > 0 {
		height += sectionHeight + routesHeight(status.Routes)
	}
	room, footer := attemptCard(u, say("attempt.failed"), height)
	u.ScrollText(ui.ID{Name: "why"}, room, height, func(text draw.Rect) {
		why.paint(u, &text)
		if len(status.Routes) > 0 {
			paintSection(u, text.CutTop(sectionHeight), say("attempt.routes"))
			paintRoutes(u, &text, status.Routes)
		}
	})

	if u.Button(footer.CutRight(150), primaryButton("back")) || u.Back() {
		j.attempt.abandon()
	}
	u.FocusByDefault()
	footer.CutRight(gap)
	if u.Button(footer.CutRight(150), button("attempt.again")) {
		j.connect(j.attempt.code)
	}
}
