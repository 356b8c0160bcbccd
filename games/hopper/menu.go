package hopper

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/internal/cards"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// gameOverDelayTicks is how long input is ignored after a death, before the game-over card appears.
const gameOverDelayTicks = games.TickRate * 4 / 10

// menus is the state of the cards that open between rounds.
type menus struct {
	charactersOpen bool
	bestRunsOpen   bool
	// bestRunsTab is an index into modes.
	bestRunsTab int
	// lastOutcome lets the game-over card go on showing the last round as it fades.
	lastOutcome outcome
	// unaffordable is the last character that there were too few coins for. Its tile shakes.
	unaffordable     *character
	refusedAtSeconds float64
}

func (m *menus) sheetOpen() bool { return m.charactersOpen || m.bestRunsOpen }

func (s *scene) Menu(u *ui.Context) {
	if s.Settings.Graphics.HUD {
		s.drawScore(u)
		drawPowerTimers(u, &s.round.player)
		s.titleScreen(u)
	}
	deathShown := s.round.ended() && s.round.ticksDead >= gameOverDelayTicks
	u.Screen("over", deathShown && !s.menus.sheetOpen() && !s.Shell.MenuOpen(), func() { s.gameOverCard(u) })

	charactersSheet := sheet{title: "Characters", width: 780, height: 560, keys: s.options().Keys.Characters}
	charactersSheet.show(u, s.Shell, &s.menus.charactersOpen, s.characterShop)
	bestRunsSheet := sheet{title: "Best runs", width: 640, height: 600, keys: s.options().Keys.Runs}
	bestRunsSheet.show(u, s.Shell, &s.menus.bestRunsOpen, s.bestRuns)
}

// sheet is a titled card over the dimmed game. The keys that open it also close it.
type sheet struct {
	title         string
	width, height float32
	keys          input.Binding
}

func (sh *sheet) show(u *ui.Context, shell games.Shell, open *bool, content func(u *ui.Context, head, body draw.Rect)) {
	u.Modal(sh.title, *open && !shell.MenuOpen(), func() {
		u.Dim(0.5)
		card := cards.Titled(u, sh.title, sh.width, sh.height)
		content(u, card.Head, card.Room)
		if card.Closed(u, sh.keys) {
			*open = false
		}
	})
}

// titleScreen shows the title, a hint and the buttons until the first hop.
func (s *scene) titleScreen(u *ui.Context) {
	waiting := !s.round.player.hasHopped && !s.Shell.MenuOpen()
	pen := u.Pen
	u.Fade(u.EaseOn(ui.ID{Name: "welcome"}, waiting && !s.menus.sheetOpen()))
	if u.Visible() {
		drawTitle(u, s.options().Keys.Forward)
	}
	if waiting {
		s.betweenRoundButtons(u, draw.Around(mgl32.Vec2{u.Width / 2, u.Height - 50}, min(620, u.Width-40), 52))
	}
	u.Pen = pen
}

func drawTitle(u *ui.Context, hopKeys input.Binding) {
	x := u.Width / 2
	y := u.Height * 0.2
	if !u.ReducedMotion() {
		y += 4 * float32(math.Sin(2.2*u.Seconds()))
	}
	titleStyle := ui.Fitted(ui.Outlined(72, 0.5), gameTitle, u.Width-300)
	shadowStyle := titleStyle
	shadowStyle.Color = shadowStyle.Halo
	u.Text(x, y+titleStyle.Size/9, gameTitle, shadowStyle)
	u.Text(x, y, gameTitle, titleStyle)

	hint := "Click or press " + u.KeyHint(hopKeys) + " to hop"
	if u.OnPad() {
		hint = "Press " + u.KeyHint(hopKeys) + " to hop"
	}
	hintStyle := draw.Text{Font: draw.Bold, Size: 22, Align: 0.5, Color: draw.White, Halo: draw.Hex(0), Spread: 0.13}
	u.Text(x, y+titleStyle.Size*0.95, hint, hintStyle)
}

// modeOffer is the button that switches to a mode.
type modeOffer struct{ mode, label, tip string }

var (
	classicOffer = modeOffer{classic, "Play Classic", "Just the hen, the roads and the rivers."}
	wildOffer    = modeOffer{wild, "Play Wild", "Trains, lily pads, coins, power-ups, and an eagle for those who dawdle."}
)

// betweenRoundButtons lays out the buttons that the title screen and the game-over card share.
func (s *scene) betweenRoundButtons(u *ui.Context, area draw.Rect) {
	const buttons, gap = 3, 10
	bindings := &s.options().Keys
	offer := wildOffer
	if s.options().Design.Mode == wild {
		offer = classicOffer
	}
	if u.Button(area.Column(0, buttons, gap), ui.Button{Name: "mode", Label: offer.label, Keys: bindings.Mode}) {
		s.Settings.Choose(gameName+".mode", offer.mode)
		if s.round.ended() {
			s.Restart()
		}
	}
	u.Tooltip(offer.tip)
	if u.Button(area.Column(1, buttons, gap), ui.Button{Label: "Characters", Keys: bindings.Characters}) {
		s.menus.charactersOpen = true
	}
	if u.Button(area.Column(2, buttons, gap), ui.Button{Label: "Best runs", Keys: bindings.Runs}) {
		s.menus.bestRunsOpen = true
		s.menus.bestRunsTab = slices.Index(modes, s.round.track.Mode)
	}
}

// drawHighlight outlines a rectangle in the accent colour if it is highlighted.
func drawHighlight(u *ui.Context, area draw.Rect, highlighted bool, radius, border float32) {
	if highlighted {
		u.Box(area, draw.Box{Color: u.Accent, Radius: radius, Border: border})
	}
}
