package hopper

import (
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

var (
	powerTitles    = [powerCount]string{shield: "Shield", slowTime: "Slow time", magnet: "Magnet"}
	powerBarColors = [powerCount]draw.Color{shield: draw.Hex(0x4de3ff), slowTime: draw.Hex(0xb98cff), magnet: draw.Hex(0xff6b5e)}
)

func formatScore(score int64) string { return strconv.FormatInt(score, 10) }

// drawScore shows the score, the best score and the coins in the top left corner.
func (s *scene) drawScore(u *ui.Context) {
	const x, scoreY, bestY, lineHeight = 28, 50, 102, 36
	score := s.round.player.score
	toBeat := s.standing.scoreToBeat
	// The gap between the score and an eased copy of it makes each point a small jump. Wrapping keeps it exact in a float32.
	wrapped := float32(score % (1 << 20))
	jump := ease.Clamp(wrapped - u.Ease(ui.ID{Name: "score"}, wrapped))
	if !u.Visible() {
		return
	}
	if u.ReducedMotion() {
		jump = 0
	}

	style := ui.Outlined(66, 0)
	if score > toBeat && toBeat > 0 {
		style.Color = ui.Gold
	}
	pen := u.Pen
	u.Zoom(mgl32.Vec2{x, scoreY}, 1+0.22*jump)
	u.Text(x, scoreY, formatScore(score), style)
	u.Pen = pen

	y := float32(bestY)
	if toBeat > 0 {
		u.Text(x, y, "Best "+formatScore(max(toBeat, score)), ui.Outlined(22, 0))
		y += lineHeight
	}
	if s.round.track.isWild() {
		drawCoins(u, mgl32.Vec2{x, y}, s.totalCoins())
	}
}

// totalCoins returns the coins that the player has, with those of this round.
func (s *scene) totalCoins() int {
	if s.standing.recorded {
		return s.record.Coins
	}
	return s.record.Coins + s.round.coins
}

// drawCoins draws a coin and a count, from a point rightwards.
func drawCoins(u *ui.Context, at mgl32.Vec2, count int) {
	disc := draw.Around(at.Add(mgl32.Vec2{10, 0}), 20, 20)
	u.Box(disc.Grow(2.2), draw.Box{Color: draw.Hex(0), Radius: 9})
	u.Box(disc, draw.Box{Color: draw.Hex(0xffc400), Radius: 7})
	u.Box(draw.Around(disc.Middle(), 4, 11), draw.Box{Color: draw.Hex(0xe07f00)})
	style := ui.Outlined(22, 0)
	style.Color = draw.Hex(0xffd93b)
	u.Text(at[0]+30, at[1], strconv.Itoa(count), style)
}

// drawPowerTimers stacks a card for each power in use under the score. A card slides in, and its bar runs down.
func drawPowerTimers(u *ui.Context, p *player) {
	const top, spacing = 170, 46
	y := float32(top)
	for power, ticksLeft := range p.powerTicksLeft {
		shown := u.EaseOn(ui.ID{Name: "power", N: power}, ticksLeft > 0)
		card := draw.Rect{X: 26 - 40*(1-shown), Y: y, W: 150, H: 40}
		barWidth := (card.W - 24) * float32(ticksLeft) / float32(powerDurationTicks[power])
		bar := draw.Rect{X: card.X + 12, Y: card.Y + 28, W: barWidth, H: 5}

		pen := u.Pen
		u.Fade(shown)
		u.Box(card, draw.Box{Color: ui.Ink.Fade(0.8), Radius: 10})
		u.Text(card.X+12, card.Y+15, powerTitles[power], ui.Strong(16, 0, ui.Paper))
		u.Box(bar, draw.Box{Color: powerBarColors[power], Radius: 3})
		u.Pen = pen
		y += spacing * shown
	}
}
