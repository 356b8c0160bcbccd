package penalty

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

type sideName struct{ full, short string }

// sideNames returns what the two sides are called, where both kick.
func (s *scene) sideNames() [2]sideName {
	if s.fixture != nil {
		own := s.fixture.nations[firstSide]
		rival := s.fixture.rival()
		return [2]sideName{{full: own.Name, short: own.Code}, {full: rival.Name, short: rival.Code}}
	}
	if s.match.Mode == twoPlayerMode {
		return [2]sideName{{full: "Player 1", short: "P1"}, {full: "Player 2", short: "P2"}}
	}
	return [2]sideName{}
}

// scoreboard is all that it takes to paint the score in one frame.
type scoreboard struct {
	match        *match
	phaseSeconds float32
	names        [2]sideName
	teams        *[2]teamAppearance
	roundName    string
	streak       int
}

// newScoreboard needs the view, which has the flags.
func (s *scene) newScoreboard(u *ui.Context) *scoreboard {
	return &scoreboard{
		match:        s.match,
		phaseSeconds: s.phaseSeconds(u),
		names:        s.sideNames(),
		teams:        &s.view.appearance.teams,
		roundName:    s.roundName(),
		streak:       s.record.Streak,
	}
}

// drawAtTop hangs the score from the top of the canvas, with a tag under it until the verdict.
func (b *scoreboard) drawAtTop(u *ui.Context) {
	const width, height = 370, 72
	middleX := u.Width / 2
	plate := draw.Rect{X: middleX - width/2, Y: 16, W: width, H: height}
	u.Box(plate, draw.Box{Color: plateColor, Radius: 14})
	u.Box(draw.Rect{X: plate.X + 30, Y: plate.Y, W: width - 60, H: 3}, draw.Box{Color: gold, Radius: 2})
	b.drawScore(u, plate.Grow(-10))

	words := strings.ToUpper(b.tagWords())
	if words == "" || !b.match.beforeVerdict() {
		return
	}
	style := ui.Strong(14, alignCentre, ui.Ink)
	tag := draw.Around(mgl32.Vec2{middleX, plate.Y + height + 16}, style.Width(words)+26, 24)
	u.Box(tag, draw.Box{Color: gold, Radius: 12})
	u.Text(middleX, tag.Middle().Y(), words, style)
}

var (
	strikerStakeWords = [...]string{scoreToWin: "Score to win", scoreToStayIn: "Score to stay in"}
	keeperStakeWords  = [...]string{scoreToWin: "Save to stay in", scoreToStayIn: "Save to win"}
)

// tagWords returns what matters most about this kick, if anything does.
func (b *scoreboard) tagWords() string {
	m := b.match
	atStake := m.stake != nothingAtStake
	kicker := b.names[m.kickingSide].full
	switch {
	case m.Mode == twoPlayerMode && atStake:
		return kicker + ": " + strikerStakeWords[m.stake]
	case m.Mode == twoPlayerMode:
		return kicker
	case atStake && m.playerInGoal():
		return keeperStakeWords[m.stake]
	case atStake:
		return strikerStakeWords[m.stake]
	case m.bothSidesKick() && len(m.kicks[secondSide]) >= shootOutKicks:
		return "Sudden death"
	case b.roundName != "":
		return b.roundName
	case b.streak > 1 && !m.playerInGoal():
		return fmt.Sprintf("%d in a row", b.streak)
	}
	return ""
}

func (b *scoreboard) drawScore(u *ui.Context, box draw.Rect) {
	if b.match.bothSidesKick() {
		b.drawShootOutScore(u, box)
	} else {
		b.drawOneSidedScore(u, box)
	}
}

func (b *scoreboard) drawOneSidedScore(u *ui.Context, box draw.Rect) {
	m := b.match
	kicks := m.kicks[m.kickingSide]
	progress := fmt.Sprintf("Goals: %d/%d", kicks.goals(), m.GoalsToWin)
	if m.playerInGoal() {
		progress = fmt.Sprintf("Stops: %d/%d", kicks.misses(), m.stopsToWin())
		kicks = kicks.forKeeper()
	}
	x, y := box.CutTop(28).Middle().Elem()
	u.Text(x-28, y, progress, ui.Strong(21, alignRight, gold))
	u.Line(mgl32.Vec2{x - 14, y - 9}, mgl32.Vec2{x - 14, y + 9}, 1.5, ui.Paper.Fade(0.4))
	u.Text(x, y, fmt.Sprintf("Attempts: %d/%d", len(kicks), m.Attempts), ui.Strong(21, alignLeft, ui.Paper))

	marksBox := draw.Around(box.Middle().Add(mgl32.Vec2{0, 3}), 28*float32(m.Attempts), 20)
	b.drawMarks(u, marksBox, m.kickingSide, kicks, m.Attempts)
}

// drawShootOutScore has a row for each side. Sudden death scrolls their marks along.
func (b *scoreboard) drawShootOutScore(u *ui.Context, box draw.Rect) {
	const mostSlots = 7
	m := b.match
	rounds := max(shootOutKicks, len(m.kicks[firstSide]))
	if !m.isDecided() {
		rounds = max(rounds, len(m.kicks[secondSide])+1)
	}
	slots := min(rounds, mostSlots)
	for _, team := range bothSides {
		kicks := m.kicks[team]
		row := box.Row(int(team), len(bothSides), 4)
		y := row.Middle().Y()
		flagRoom := row.CutLeft(40)
		nameRoom := row.CutLeft(56)
		goalsRoom := row.CutRight(40)
		drawFlag(u, draw.Around(flagRoom.Middle(), 27, 18), b.teams[team].colors.Flag)
		u.Text(nameRoom.X+4, y, b.names[team].short, ui.Strong(19, alignLeft, ui.Paper))
		u.Text(goalsRoom.Middle().X(), y, strconv.Itoa(kicks.goals()), ui.Strong(24, alignCentre, gold))

		scrolledOff := min(rounds-slots, len(kicks))
		b.drawMarks(u, draw.Around(row.Middle(), 29*float32(slots), 20), team, kicks[scrolledOff:], slots)
	}
}

// drawMarks draws a side's kicks in a row of slots. The slot of the kick in hand pulses, and then its mark springs up.
func (b *scoreboard) drawMarks(u *ui.Context, box draw.Rect, team side, kicks marks, slots int) {
	m := b.match
	isKicking := team == m.kickingSide
	size := min(box.H, box.W/float32(slots)-3)
	for slot := range slots {
		at := box.Column(slot, slots, 0).Middle()
		switch {
		case slot == len(kicks)-1 && isKicking && m.phase == reacting:
			drawMark(u, at, size*ease.Overshoot(3*b.phaseSeconds), kicks.isGoal(slot))
		case slot < len(kicks):
			drawMark(u, at, size, kicks.isGoal(slot))
		case slot == len(kicks) && isKicking && m.beforeVerdict():
			drawSlotInHand(u, at, size)
		default:
			u.Box(draw.Around(at, size, size).Grow(-2), draw.Box{Color: ui.Paper.Fade(0.2), Radius: size})
		}
	}
}

func drawMark(u *ui.Context, at mgl32.Vec2, size float32, succeeded bool) {
	color := red
	icon := ui.Cross
	if succeeded {
		color = green
		icon = ui.Check
	}
	u.Box(draw.Around(at, size, size), draw.Box{Color: color, Radius: size})
	icon.Draw(u.Canvas, at, size*0.33, ui.Ink)
}

func drawSlotInHand(u *ui.Context, at mgl32.Vec2, size float32) {
	pulse := float32(1.5)
	if !u.ReducedMotion() {
		pulse += 0.5 * float32(math.Sin(5*u.Seconds()))
	}
	u.Box(draw.Around(at, size, size).Grow(pulse-1), draw.Box{Color: gold, Radius: size, Border: 2.5})
}
