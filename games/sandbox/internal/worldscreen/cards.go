package worldscreen

import (
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/saves"
	"voxelcade/render/draw"
)

const (
	cardGap        = 18
	cardPadding    = 8
	minCardWidth   = 272
	maxCardWidth   = 400
	maxCardColumns = 5
	captionHeight  = 74
	toolbarHeight  = 54
	pictureRadius  = ui.PanelRadius - cardPadding + 2
	scrollBarWidth = 16
	// gridHeadroom lets the top row lift without being cut off.
	gridHeadroom = 10

	// The cards rise into place one after another. Those past the first few come together.
	arrivalSeconds        = 0.35
	arrivalStaggerSeconds = 0.05
	maxStaggeredCards     = 8
	arrivalRise           = 30
)

// cardGrid is the size of the cards, and of all of them together.
type cardGrid struct {
	columns               int
	cardWidth, cardHeight float32
	width, height         float32
}

func newCardGrid(cards int, roomWidth float32) cardGrid {
	columnsThatFit := max(int((roomWidth+cardGap-scrollBarWidth)/(minCardWidth+cardGap)), 1)
	columns := min(columnsThatFit, cards, maxCardColumns)
	rows := (cards + columns - 1) / columns
	cardWidth := min((roomWidth-scrollBarWidth+cardGap)/float32(columns)-cardGap, maxCardWidth)
	cardHeight := thumbnailHeightFor(cardWidth-2*cardPadding) + cardPadding + captionHeight + toolbarHeight
	return cardGrid{
		columns:    columns,
		cardWidth:  cardWidth,
		cardHeight: cardHeight,
		width:      float32(columns)*(cardWidth+cardGap) - cardGap,
		height:     float32(rows)*(cardHeight+cardGap) + gridHeadroom - cardGap/2,
	}
}

// cell returns the place of a card, given that of the whole grid.
func (g cardGrid) cell(whole draw.Rect, index int) draw.Rect {
	return draw.Rect{
		X: whole.X + float32(index%g.columns)*(g.cardWidth+cardGap),
		Y: whole.Y + gridHeadroom + float32(index/g.columns)*(g.cardHeight+cardGap),
		W: g.cardWidth,
		H: g.cardHeight,
	}
}

// layOutCards shows each world, and then a card that makes a new one.
func (s *screen) layOutCards(u *ui.Context, room draw.Rect) {
	cards := len(s.worlds) + 1
	grid := newCardGrid(cards, room.W)
	viewportWidth := grid.width
	if grid.height > room.H {
		viewportWidth += scrollBarWidth
	}
	viewport := draw.Around(room.Middle(), viewportWidth, min(grid.height, room.H))

	u.Scroll(ui.ID{Name: "cards"}, viewport, grid.height, func(whole draw.Rect) {
		for i := range cards {
			card := grid.cell(whole, i)
			outerPen := u.Pen
			animateArrival(u, i)
			if i < len(s.worlds) {
				inView := card.Overlap(viewport.Grow(gridHeadroom)).H > 0
				s.layOutWorldCard(u, card, i, inView)
			} else {
				s.layOutNewWorldCard(u, card)
			}
			u.Pen = outerPen
		}
	})
}

// animateArrival moves and fades the pen for one of the cards.
func animateArrival(u *ui.Context, index int) {
	if u.ReducedMotion() {
		return
	}
	delay := arrivalStaggerSeconds * float32(min(index, maxStaggeredCards))
	arrived := ease.Out((u.SecondsOpen() - delay) / arrivalSeconds)
	u.Fade(arrived)
	u.Move(0, arrivalRise*(1-arrived))
}

// animateLift moves the pen up for a card that is highlighted, and down for one that is pressed.
func animateLift(u *ui.Context, t *ui.WidgetState) {
	if !u.ReducedMotion() {
		u.Move(0, 3*t.Press-6*t.Lit())
	}
}

func (s *screen) layOutWorldCard(u *ui.Context, card draw.Rect, index int, inView bool) {
	entry := s.worlds[index]
	face := card
	toolbar := face.CutBottom(toolbarHeight)
	id := ui.ID{Name: "play " + entry.Name}
	t := u.Zone(id, face)
	if index == 0 {
		u.FocusByDefault()
	}
	if s.toFocus == entry.Name && u.InInputPass() {
		s.toFocus = ""
		u.Focus(id)
	}
	animateLift(u, &t)
	if inView && u.Visible() {
		s.paintWorldCard(u, card, &entry, t.Lit())
	}
	s.layOutToolbar(u, toolbar, entry)
	if t.Clicked {
		s.playWorld(entry)
	}
}

func (s *screen) layOutToolbar(u *ui.Context, toolbar draw.Rect, entry saves.Entry) {
	const gap = 8
	row := draw.Rect{X: toolbar.X + cardPadding + 2, Y: toolbar.Y + 4, W: toolbar.W - 2*cardPadding - 4, H: 40}
	if u.Button(row.CutRight(50), ui.Button{Name: "delete " + entry.Name, Icon: binIcon}) {
		s.dialogs.askToDelete(entry)
	}
	u.Tooltip("Delete")
	row.CutRight(gap)

	if u.Button(row.Column(0, 2, gap), ui.Button{Name: "rename " + entry.Name, Label: "Rename", Icon: pencilIcon}) {
		s.openRenameForm(entry.Name)
	}
	second := row.Column(1, 2, gap)
	if entry.Damaged {
		if u.Button(second, ui.Button{Name: "restore " + entry.Name, Label: "Restore", Icon: ui.BackArrow}) {
			s.dialogs.askToRestore(entry)
		}
		return
	}
	if u.Button(second, ui.Button{Name: "back up " + entry.Name, Label: "Back up", Icon: backupIcon}) {
		s.backUpWorld(entry.Name)
	}
}

func (s *screen) layOutNewWorldCard(u *ui.Context, card draw.Rect) {
	t := u.Zone(ui.ID{Name: "blank"}, card)
	animateLift(u, &t)
	paintNewWorldCard(u, card, &t)
	if t.Clicked {
		s.openCreateForm()
	}
}
