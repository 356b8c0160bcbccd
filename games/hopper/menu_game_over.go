package hopper

import (
	"strconv"

	"voxelcade/games/internal/cards"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

var deathMessages = [...]struct{ heading, advice string }{
	runOver:      {"Splat!", "Look both ways."},
	hitSideOfCar: {"Thud!", "Cars have sides, too."},
	hitByTrain:   {"Whoosh!", "The lights did warn you."},
	drowned:      {"Splash!", "Stick to what floats."},
	sweptAway:    {"Swept away!", "Get off before the rapids."},
	takenByEagle: {"Snatched!", "The eagle takes those who dawdle."},
}

// outcome is what the game-over card says of a round.
type outcome struct {
	fate  fate
	score int64
	coins int
	mode  string
	standing
}

func (s *scene) gameOverCard(u *ui.Context) {
	if r := s.round; r.ended() {
		s.menus.lastOutcome = outcome{
			fate:     r.player.fate,
			score:    r.player.score,
			coins:    r.coins,
			mode:     r.track.Mode,
			standing: s.standing,
		}
	}
	width := min(620, u.Width-24)
	card := draw.Rect{X: (u.Width - width) / 2, Y: max(u.Height*0.59-330, 14), W: width, H: 286}
	u.Slide(0, -50)
	u.Panel(card)
	body := card.Grow(-24)
	summaryArea := body.CutTop(116)
	if u.Visible() {
		s.menus.lastOutcome.draw(u, summaryArea)
	}

	const gap = 10
	buttonRow := body.CutTop(60)
	hubArea := buttonRow.CutRight(buttonRow.Column(0, 3, gap).W)
	buttonRow.CutRight(gap)
	playAgain := cards.NextRoundButton(u, buttonRow, cards.PlayAgain)
	cards.HubButton(u, hubArea, s.Shell)
	s.betweenRoundButtons(u, body.CutBottom(50))
	// A click on no button at all plays again too.
	if playAgain || u.ClickedOutside(draw.Rect{}) {
		s.Restart()
	}
}

func (o *outcome) draw(u *ui.Context, area draw.Rect) {
	scoreArea := area.CutRight(190)
	rightEdge := scoreArea.X + scoreArea.W

	message := deathMessages[o.fate]
	headingStyle := draw.Text{Font: draw.Blocks, Size: 46, Color: u.Accent}
	u.Text(area.X, area.Y+22, message.heading, ui.Fitted(headingStyle, message.heading, area.W))
	u.Text(area.X, area.Y+62, message.advice, ui.Body(17, ui.Muted))

	score := formatScore(o.score)
	u.Text(rightEdge, area.Y+32, score, ui.Fitted(ui.Outlined(80, 1), score, scoreArea.W))
	if o.score > o.scoreToBeat {
		u.Text(rightEdge-8, area.Y+88, "New best!", ui.Strong(19, 1, ui.Gold))
	} else {
		u.Text(rightEdge-8, area.Y+88, "Best "+formatScore(o.scoreToBeat), ui.Strong(19, 1, ui.Muted))
	}

	details := o.details()
	u.Text(area.X, area.Y+88, details, ui.Fitted(ui.Strong(16, 0, ui.Paper), details, area.W+70))
}

func (o *outcome) details() string {
	line := modeTitles[o.mode]
	if o.rank != unranked {
		line += "  ·  number " + strconv.Itoa(o.rank+1) + " in your best runs"
	}
	if o.coins > 0 {
		line += "  ·  coins +" + strconv.Itoa(o.coins)
	}
	return line
}
