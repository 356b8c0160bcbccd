package penalty

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
)

var (
	glass = draw.Hex(0x0b1430).Fade(0.86)

	gloves     = slices.Concat(ui.Path(0.7, 0, 0.2, 0, 0.5), ui.Path(0.22, -0.3, 0.1, -0.42, -0.55), ui.Path(0.22, -0.05, 0, -0.1, -0.8), ui.Path(0.22, 0.2, 0, 0.22, -0.75), ui.Path(0.24, 0.3, 0.45, 0.72, 0))
	styleIcons = [kick.Styles]ui.Icon{
		slices.Concat(ui.Path(0.24, 0, 0.8, 0, -0.7), ui.Path(0.24, -0.42, -0.3, 0, -0.78, 0.42, -0.3)),
		slices.Concat(ui.Path(0.24, 0.1, 0.8, 0.42, 0.3, 0.38, -0.2, -0.35, -0.62), ui.Path(0.24, -0.25, -0.05, -0.48, -0.66, 0.15, -0.8)),
		slices.Concat(ui.Path(0.24, -0.1, 0.8, -0.42, 0.3, -0.38, -0.2, 0.35, -0.62), ui.Path(0.24, 0.25, -0.05, 0.48, -0.66, -0.15, -0.8)),
		slices.Concat(ui.Path(0.24, -0.8, 0.65, -0.55, -0.2, -0.1, -0.62, 0.35, -0.4, 0.62, 0.3), ui.Path(0.24, 0.15, 0.15, 0.66, 0.48, 0.9, -0.1)),
	}
	styleNames = [kick.Styles]string{"Drive", "Curl left", "Curl right", "Chip"}
)

// seconds returns how long the match has been in its phase.
func (s *scene) seconds(u *ui.Context) float32 {
	return (float32(s.match.ticks) + u.Blend()*ease.If[float32](!s.Shell.Busy())) * games.Tick
}

func (s *scene) hud(u *ui.Context) {
	m, pen := s.match, u.Pen
	shown := func(name string, on bool) bool {
		u.Pen = pen
		u.Fade(u.Ease(ui.ID{Name: name}, ease.If[float32](on && s.sheet == noSheet && !s.Shell.Editing())))
		return u.Visible() && s.view != nil
	}
	if shown("letterbox", m.phase == replaying) {
		s.letterbox(u)
	}
	if shown("score", m.phase != ended) {
		s.scoreboard(u, mgl32.Vec2{u.Width / 2, 16})
	}
	if shown("meter", m.phase <= playing && !m.keeping() && !m.kick.Flying()) {
		s.meter(u)
		s.styles(u)
	}
	if shown("gloves", m.phase <= playing && m.keeping() && !m.dived) {
		s.prompt(u, "Point the gloves, and dive as he strikes")
	}
	if shown("wind", m.phase <= playing && m.Wind != "off") {
		s.windSock(u)
	}
	if shown("modes", m.phase == aiming && !m.begun()) {
		s.keyHint(u, u.Width-20, u.Height-30, "Modes", u.Hint(s.options().Keys.Modes))
	}
	if shown("skip", (m.phase == reacting && m.ticks > closeUpTicks) || m.phase == replaying) {
		s.keyHint(u, u.Width-20, u.Height-30, "Skip", u.Hint(s.options().Keys.Shoot))
	}
	if shown("verdict", m.phase == reacting) && m.phase == reacting {
		s.verdict(u)
	}
	u.Pen = pen
}

func shadowed(size, align float32, color draw.Color) draw.Text {
	style := ui.Strong(size, align, color)
	style.Halo = ui.Ink.Fade(0.8 * color.A)
	style.Spread = 0.1
	return style
}

func (s *scene) keyHint(u *ui.Context, right, y float32, action, key string) {
	if key != "" {
		u.Text(u.KeyCap(right, y, key)-8, y, action, shadowed(15, 1, ui.Paper))
	}
}

func (s *scene) prompt(u *ui.Context, words string) {
	style := ui.Strong(16, 0.5, ui.Paper)
	r := draw.Around(mgl32.Vec2{u.Width / 2, u.Height - 32}, style.Width(words)+140, 38)
	u.Box(r, draw.Box{Color: glass, Radius: 19})
	left := u.KeyCap(r.X+r.W-14, r.Middle()[1], u.Hint(s.options().Keys.Shoot))
	u.Text((r.X+left)/2+4, r.Middle()[1], words, style)
}

func (s *scene) meter(u *ui.Context) {
	m := s.match
	r := draw.Around(mgl32.Vec2{u.Width / 2, u.Height - 24}, min(340, u.Width-80), 16)
	power := float32(m.power)
	u.Box(r.Grow(5), draw.Box{Color: glass, Radius: 13})
	u.Box(r.Grow(5), draw.Box{Color: ui.Paper.Fade(0.35).Mix(powerColor(m.power), ease.If[float32](m.phase != aiming)), Radius: 13, Border: 2})
	u.Box(draw.Rect{X: r.X + r.W*kick.Red, Y: r.Y, W: r.W * (1 - kick.Red), H: r.H}, draw.Box{Color: warning.Fade(0.4), Radius: 8})
	if m.phase != aiming {
		u.Box(draw.Rect{X: r.X, Y: r.Y, W: max(r.W*power, r.H), H: r.H}, draw.Box{Color: powerColor(0), Slope: draw.Across, To: powerColor(m.power), Radius: 8})
	} else {
		u.Text(r.X+r.W*kick.Red/2, r.Middle()[1], fmt.Sprintf("Hold %s for power", strings.ToLower(u.Hint(s.options().Keys.Shoot))), ui.Strong(13, 0.5, ui.Paper))
	}
	u.Line(mgl32.Vec2{r.X + r.W*kick.Red, r.Y - 1}, mgl32.Vec2{r.X + r.W*kick.Red, r.Y + r.H + 1}, 2, ui.Paper)
}

func (s *scene) styles(u *ui.Context) {
	const size = 38
	row := draw.Rect{X: 18, Y: u.Height - 12 - size, W: 4*size + 18, H: size}
	chosen := s.match.style
	for style := range kick.Styles {
		r := row.Column(int(style), int(kick.Styles), 6)
		on := ease.If[float32](style == chosen)
		u.Box(r, draw.Box{Color: glass.Mix(gold, on), Radius: 10})
		styleIcons[style].Draw(u.Canvas, r.Middle(), 11, ui.Paper.Mix(ui.Ink, on))
	}
	label := shadowed(15, 0, ui.Paper)
	u.Text(row.X+2, row.Y-18, styleNames[chosen], label)
	if key := u.Hint(s.options().Keys.Style); key != "" {
		u.KeyCap(row.X+row.W, row.Y-19, key)
	}
}

// windSock shows the wind as the camera sees it, with away from the player as up.
func (s *scene) windSock(u *ui.Context) {
	wind := s.match.kick.Air.Wind
	r := draw.Rect{X: 18, Y: 16, W: 146, H: 56}
	if u.Width < 700 {
		r.Y += 110
	}
	way := mgl32.Vec2{float32(wind[0]), float32(wind[2])}.Mul((1 - 2*ease.If[float32](s.match.keeping())) / float32(max(wind.Len(), 1e-3)))
	across := mgl32.Vec2{-way[1], way[0]}
	dial := mgl32.Vec2{r.X + 30, r.Middle()[1]}
	u.Box(r, draw.Box{Color: glass, Radius: 28})
	u.Box(draw.Around(dial, 44, 44), draw.Box{Color: ui.Paper.Fade(0.3), Radius: 22, Border: 1.5})
	tip := dial.Add(way.Mul(14 + 1.5*float32(math.Sin(u.Seconds()*wind.Len()))*ease.If[float32](!u.Calm())))
	for _, from := range [3]mgl32.Vec2{way.Mul(-28), way.Mul(-9).Add(across.Mul(8)), way.Mul(-9).Sub(across.Mul(8))} {
		u.Line(tip.Add(from), tip, 4, u.Accent)
	}
	u.Text(r.X+62, r.Y+18, "WIND", ui.Strong(12, 0, ui.Muted))
	u.Text(r.X+62, r.Y+36, fmt.Sprintf("%.0f m/s", wind.Len()), ui.Strong(20, 0, ui.Paper))
}

func (s *scene) letterbox(u *ui.Context) {
	const bar = 52
	u.Box(draw.Rect{X: -2, Y: u.Height - bar, W: u.Width + 4, H: bar + 2}, draw.Box{Color: draw.Hex(0)})
	u.Box(draw.Around(mgl32.Vec2{32, u.Height - 28}, 13, 13), draw.Box{Color: warning, Radius: 7})
	u.Text(48, u.Height-28, fmt.Sprintf("REPLAY   %.0f km/h", 3.6*s.match.kick.Shot.Speed()), ui.Strong(19, 0, ui.Paper))
}
