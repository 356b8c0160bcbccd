package worldscreen

import (
	"strconv"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/saves"
	"voxelcade/render/draw"
)

// cardNote is the line under a world's name. A world that cannot be played also has an icon over its picture.
type cardNote struct {
	text  string
	color draw.Color
	icon  ui.Icon
}

func (s *screen) noteFor(entry *saves.Entry) cardNote {
	switch {
	case entry.Damaged:
		return cardNote{text: "Its file is damaged", color: dangerColor, icon: warningIcon}
	case entry.Problem != "":
		return cardNote{text: "This release cannot open it", color: dangerColor, icon: ui.Lock}
	case entry.InUse:
		return cardNote{text: "Open in another window", color: ui.Gold, icon: ui.Lock}
	case s.scene.isOpen(entry.Name) && s.scene.openWorld().Failing():
		return cardNote{text: "The latest play is not saved", color: dangerColor}
	}
	text := formatPlayTime(entry.Ticks)
	if age := formatAge(entry.SavedAt, time.Now()); age != "" {
		text += "  ·  " + age
	}
	return cardNote{text: text, color: ui.Muted}
}

func (s *screen) paintWorldCard(u *ui.Context, card draw.Rect, entry *saves.Entry, lit float32) {
	u.Panel(card)
	u.Box(card.Grow(2), draw.Box{Color: u.Accent.Fade(lit), Radius: ui.PanelRadius + 2, Border: 4})
	room := card.Grow(-cardPadding)
	picture := room.CutTop(thumbnailHeightFor(room.W))
	s.thumbnails.paint(u, picture, entry)

	note := s.noteFor(entry)
	switch {
	case s.backup.worldName == entry.Name:
		u.Box(picture, draw.Box{Color: ui.Ink.Fade(0.55), Radius: pictureRadius})
		paintSpinner(u, picture.Middle(), 20)
	case note.icon != nil:
		u.Box(picture, draw.Box{Color: ui.Ink.Fade(0.62), Radius: pictureRadius})
		note.icon.Draw(u.Canvas, picture.Middle(), 28, note.color)
	default:
		paintPlayButton(u, picture.Middle(), lit)
	}
	if entry.Problem == "" {
		paintModeAndSeed(u, picture, entry)
	}

	nameStyle := ui.Strong(23, 0, ui.Paper.Mix(u.Accent, ease.Clamp(lit)))
	paintName(u, room.X+8, room.Y+27, room.W-16, entry.Name, nameStyle)
	u.Text(room.X+8, room.Y+55, note.text, ui.Fitted(ui.Body(15, note.color), note.text, room.W-16))
}

// paintPlayButton grows and fades in as its card is highlighted.
func paintPlayButton(u *ui.Context, centre mgl32.Vec2, lit float32) {
	opacity := ease.Clamp(lit)
	disc := draw.Around(centre, 58, 58).Grow(-10 * (1 - lit))
	u.Box(disc.Moved(0, 3), draw.Box{Color: ui.Ink.Fade(0.45 * opacity), Radius: 40, Blur: 5})
	u.Box(disc, draw.Box{Color: u.Accent.Fade(opacity), Radius: 40})
	ui.Play.Draw(u.Canvas, centre.Add(mgl32.Vec2{2, 0}), disc.W*0.27, ui.Ink.Fade(opacity))
}

func paintModeAndSeed(u *ui.Context, picture draw.Rect, entry *saves.Entry) {
	const margin = 8
	top := picture.Y + margin
	if entry.Creative {
		paintTag(u, picture.X+margin, top, "CREATIVE", ui.Strong(12, 0, creativeColor))
	} else {
		paintTag(u, picture.X+margin, top, "SURVIVAL", ui.Strong(12, 0, ui.Gold))
	}
	seed := "Seed " + strconv.FormatInt(entry.Seed, 10)
	paintTag(u, picture.X+picture.W-margin, top, seed, draw.Text{Size: 12, Align: 1, Color: ui.Paper})
}

// paintTag draws a small label on a picture. The style's Align says which end is at x.
func paintTag(u *ui.Context, x, top float32, label string, style draw.Text) {
	const padding = 9
	width := style.Width(label) + 2*padding
	tag := draw.Rect{X: x - style.Align*width, Y: top, W: width, H: 23}
	u.Box(tag, draw.Box{Color: ui.Ink.Fade(0.78), Radius: 12})
	u.Text(tag.X+padding+style.Align*(width-2*padding), tag.Middle().Y(), label, style)
}

// paintName shrinks a long name a little, and then leaves out its middle, since like names differ at their ends.
func paintName(u *ui.Context, x, y, width float32, name string, style draw.Text) {
	const minSize = 17
	style.Size = max(ui.Fitted(style, name, width).Size, minSize)
	letters := []rune(name)
	for kept := len(letters) - 1; kept > 0 && style.Width(name) > width+1; kept-- {
		tail := kept / 3
		head := kept - tail
		name = string(letters[:head]) + "…" + string(letters[len(letters)-tail:])
	}
	u.Text(x, y, name, style)
}

func paintNewWorldCard(u *ui.Context, card draw.Rect, t *ui.WidgetState) {
	const slogan = "Every seed is another endless land"
	lit := ease.Clamp(t.Lit())
	border := draw.Box{Color: ui.Paper.Fade(0.3).Mix(u.Accent, lit), Radius: ui.PanelRadius + 2*lit, Border: 2 + 2*lit}
	u.Box(card, draw.Box{Color: ui.Night.Fade(0.78 + 0.17*lit), Radius: ui.PanelRadius})
	u.Box(card.Grow(2*lit), border)

	centre := card.Middle().Add(mgl32.Vec2{0, -30})
	u.Box(draw.Around(centre, 76, 76).Grow(4*t.Lit()), draw.Box{Color: ui.Slate.Mix(u.Accent, lit), Radius: 60})
	ui.Plus.Draw(u.Canvas, centre, 26, ui.Paper.Mix(ui.Ink, lit))

	sloganStyle := ui.Fitted(draw.Text{Size: 15, Align: 0.5, Color: ui.Paper.Fade(0.75)}, slogan, card.W-24)
	u.Text(centre.X(), centre.Y()+72, "New world", ui.Strong(23, 0.5, ui.Paper))
	u.Text(centre.X(), centre.Y()+101, slogan, sloganStyle)
}
