package hopper

import (
	"math"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// characterShop is the sheet on which characters are bought and chosen.
func (s *scene) characterShop(u *ui.Context, head, body draw.Rect) {
	const columns, gap = 4, 12
	drawCoins(u, mgl32.Vec2{head.X + head.W - 120, head.Middle()[1]}, s.record.Coins)
	footer := body.CutBottom(30)
	footerStyle := draw.Text{Size: 16, Align: 0.5, Color: ui.Muted}
	u.Text(body.Middle()[0], footer.Y+24, "Coins lie about the course in Wild mode.", footerStyle)

	for i := range characters {
		c := &characters[i]
		tile := body.Row(i/columns, len(characters)/columns, gap).Column(i%columns, columns, gap)
		touch := u.QuietZone(ui.ID{Name: c.name}, tile)
		if c == s.record.playingAs() {
			u.FocusByDefault()
		}
		if touch.Clicked {
			s.chooseCharacter(c, u.Seconds())
		}
		if u.Visible() {
			s.drawCharacterTile(u, i, tile, &touch)
		}
	}
}

func (s *scene) chooseCharacter(c *character, nowSeconds float64) {
	ownedBefore := s.record.owns(c)
	chosen := s.record.choose(c)
	if !chosen {
		s.menus.unaffordable = c
		s.menus.refusedAtSeconds = nowSeconds
		s.Sound.Play(bumpSound, audio.Placement{})
		return
	}
	if !ownedBefore {
		s.Sound.Play(fanfareSound, audio.Placement{})
	}
	s.Sound.Play(cluckSound, audio.Placement{Semitones: c.voiceSemitones})
	s.saveRecord()
}

func (s *scene) drawCharacterTile(u *ui.Context, index int, tile draw.Rect, touch *ui.WidgetState) {
	const radius, shakeSeconds = 14, 0.4
	c := &characters[index]
	if s.menus.unaffordable == c {
		sinceRefusal := u.Seconds() - s.menus.refusedAtSeconds
		tile.X += 7 * float32(ease.Wobble(sinceRefusal/shakeSeconds, 3))
	}
	tile.Y += 2 * touch.Press
	u.Box(tile, draw.Box{Color: ui.Slate.Scale(1 + touch.Lit()), Radius: radius})
	drawHighlight(u, tile, c == s.record.playingAs(), radius, 3)
	u.FocusRing(tile, radius, touch)

	picture := tile.Grow(-7)
	caption := picture.CutBottom(36)
	s.drawPortrait(u, index, picture, touch.Lit())

	captionY := caption.Middle()[1] + 3
	if s.record.owns(c) {
		u.Text(caption.Middle()[0], captionY, c.title, ui.Strong(17, 0.5, ui.Paper))
		return
	}
	lockColor := ui.Muted
	if s.record.Coins >= c.priceCoins {
		lockColor = ui.Gold
	}
	ui.Lock.Draw(u.Canvas, mgl32.Vec2{picture.X + 18, picture.Y + 20}, 10, lockColor)
	u.Text(caption.X+4, captionY, c.title, ui.Fitted(ui.Strong(16, 0, ui.Muted), c.title, caption.W-88))
	priceWidth := ui.Outlined(22, 0).Width(strconv.Itoa(c.priceCoins))
	drawCoins(u, mgl32.Vec2{caption.X + caption.W - 32 - priceWidth, captionY}, c.priceCoins)
}

// drawPortrait shows a character swaying, and hopping as lit rises to 1. One that is not owned stands in the dark.
func (s *scene) drawPortrait(u *ui.Context, index int, area draw.Rect, lit float32) {
	f := u.Picture(area, 9)
	if f == nil {
		return
	}
	height := 1.45 * blocksPerCell * float64(max(1, area.H/area.W))
	f.Camera = draw.Camera{Pitch: -0.4, OrthoHeight: height, Near: 1, Far: 6 * blocksPerCell}
	f.Camera.Face(worldPoint(0, 0.45, 0), 3*blocksPerCell)
	f.Light = daylight
	f.Light.Shadows = false
	f.Crisp = true
	f.Sky = daySky

	c := &characters[index]
	tint := draw.White
	if !s.record.owns(c) {
		f.Sky.Zenith = ui.Night
		f.Sky.Horizon = ui.Slate
		tint = draw.White.Scale(0.25 + 0.6*ease.Clamp(lit))
	}
	p := pose{size: 1, heading: 2.6 + 0.5*math.Sin(u.Seconds()+float64(index))}
	p.flap = float64(lit) * ease.Arc(math.Mod(u.Seconds()*1.5, 1)*2)
	p.y = 0.18 * p.flap
	drawCharacter(f, s.view.art, c, &p, tint)
}
