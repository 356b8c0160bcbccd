package hopper

import (
	"math"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

var (
	powerNames = [powers]string{shield: "Shield", slowTime: "Slow time", magnet: "Magnet"}
	powerTints = [powers]draw.Color{shield: draw.Hex(0x4de3ff), slowTime: draw.Hex(0xb98cff), magnet: draw.Hex(0xff6b5e)}
	modeNames  = map[string]string{classic: "Classic", wild: "Wild"}
)

func (s *scene) Menu(u *ui.Context) {
	r := s.round
	if s.Settings.Graphics.HUD {
		s.drawScore(u)
		s.drawPowers(u)
		s.welcome(u)
	}
	u.Screen("over", r.ended() && r.dead >= mourningTicks && !s.sheet.open() && !s.Shell.Busy(), func() { s.gameOver(u) })
	s.runSheets(u)
}

func number(n int64) string { return strconv.FormatInt(n, 10) }

func (s *scene) drawScore(u *ui.Context) {
	r, pen := s.round, u.Pen
	// The gap between the score and a number that chases it makes each point a small jump.
	jump := ease.Clamp(float32(r.score%(1<<20)) - u.Ease(ui.ID{Name: "score"}, float32(r.score%(1<<20))))
	if !u.Visible() {
		return
	}
	best := max(s.result.toBeat, r.score)
	style := ui.Outlined(66, 0)
	if r.score > s.result.toBeat && s.result.toBeat > 0 {
		style.Color = ui.Gold
	}
	u.Zoom(mgl32.Vec2{28, 50}, 1+0.22*jump*ease.If[float32](!u.Calm()))
	u.Text(28, 50, number(r.score), style)
	u.Pen = pen
	y := float32(102)
	if s.result.toBeat > 0 {
		u.Text(28, y, "Best "+number(best), ui.Outlined(22, 0))
		y += 36
	}
	if r.wild() {
		drawCoins(u, mgl32.Vec2{28, y}, s.purse())
	}
}

// purse returns the coins that the player has, with those of this round.
func (s *scene) purse() int {
	if s.result.noted {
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

func (s *scene) drawPowers(u *ui.Context) {
	y := float32(170)
	for p, ticks := range s.round.power {
		shown := u.Ease(ui.ID{Name: "power", N: p}, ease.If[float32](ticks > 0))
		pen := u.Pen
		r := draw.Rect{X: 26 - 40*(1-shown), Y: y, W: 150, H: 40}
		u.Fade(shown)
		u.Box(r, draw.Box{Color: ui.Ink.Fade(0.8), Radius: 10})
		u.Text(r.X+12, r.Y+15, powerNames[p], ui.Strong(16, 0, ui.Paper))
		u.Box(draw.Rect{X: r.X + 12, Y: r.Y + 28, W: (r.W - 24) * float32(ticks) / float32(powerTicks[p]), H: 5}, draw.Box{Color: powerTints[p], Radius: 3})
		u.Pen, y = pen, y+46*shown
	}
}

// welcome shows the title, a hint and the choices until the first hop.
func (s *scene) welcome(u *ui.Context) {
	waiting, pen := !s.round.begun && !s.Shell.Busy(), u.Pen
	u.Fade(u.Ease(ui.ID{Name: "welcome"}, ease.If[float32](waiting && !s.sheet.open())))
	if u.Visible() {
		title := ui.Fitted(ui.Outlined(72, 0.5), "Voxel Hopper", u.Width-300)
		y := u.Height * 0.2
		if !u.Calm() {
			y += 4 * float32(math.Sin(2.2*u.Seconds()))
		}
		shadow := title
		shadow.Color = shadow.Halo
		u.Text(u.Width/2, y+title.Size/9, "Voxel Hopper", shadow)
		u.Text(u.Width/2, y, "Voxel Hopper", title)
		hint := "Click or press " + u.Hint(s.options().Keys.Forward) + " to hop"
		if u.OnPad() {
			hint = "Press " + u.Hint(s.options().Keys.Forward) + " to hop"
		}
		u.Text(u.Width/2, y+title.Size*0.95, hint, draw.Text{Font: draw.Bold, Size: 22, Align: 0.5, Color: draw.White, Halo: draw.Hex(0), Spread: 0.13})
	}
	if waiting {
		s.choices(u, draw.Around(mgl32.Vec2{u.Width / 2, u.Height - 50}, min(620, u.Width-40), 52))
	}
	u.Pen = pen
}

// choices lays out what can be done between rounds.
func (s *scene) choices(u *ui.Context, row draw.Rect) {
	keys, other := &s.options().Keys, wild
	if s.options().Design.Mode == wild {
		other = classic
	}
	if u.Button(row.Column(0, 3, 10), ui.Button{Name: "mode", Label: switchLabels[other], Keys: keys.Mode}) {
		s.Settings.Choose(name+".mode", other)
		if s.round.ended() {
			s.Restart()
		}
	}
	u.Tip(modeTips[other])
	if u.Button(row.Column(1, 3, 10), ui.Button{Label: "Characters", Keys: keys.Characters}) {
		s.sheet.characters = true
	}
	if u.Button(row.Column(2, 3, 10), ui.Button{Label: "Best runs", Keys: keys.Runs}) {
		s.sheet.runs, s.sheet.tab = true, int(ease.If[float32](s.round.wild()))
	}
}

var (
	switchLabels = map[string]string{classic: "Play Classic", wild: "Play Wild"}
	modeTips     = map[string]string{classic: "Just the hen, the roads and the rivers.", wild: "Trains, lily pads, coins, power-ups, and an eagle for those who dawdle."}
)
