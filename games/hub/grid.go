package hub

import "voxelcade/render/draw"

const (
	cardGap      = 16
	maxCardWidth = 470
	// A diorama is at most this many times as high as it is wide.
	maxDioramaTallness = 1.2
	// A diorama gains nothing by being more than this many times as wide as it is high.
	idealDioramaAspect = 1.4
)

// grid is how the cards are arranged.
type grid struct {
	cards, columns, rows  int
	cardWidth, cardHeight float32
}

// bestGrid returns the arrangement that gives the dioramas the most room. Of two that are alike, it takes the wider.
func bestGrid(cards int, room draw.Rect) grid {
	best := newGrid(cards, cards, room)
	for columns := cards - 1; columns > 0; columns-- {
		if candidate := newGrid(cards, columns, room); candidate.dioramaSize() > best.dioramaSize() {
			best = candidate
		}
	}
	return best
}

func newGrid(cards, columns int, room draw.Rect) grid {
	rows := (cards + columns - 1) / columns
	cell := room.Column(0, columns, cardGap).Row(0, rows, cardGap)
	width := min(cell.W, maxCardWidth)
	height := min(cell.H, width*maxDioramaTallness+captionHeight)
	return grid{cards: cards, columns: columns, rows: rows, cardWidth: width, cardHeight: height}
}

func (g grid) dioramaSize() float32 {
	return min(g.cardWidth, (g.cardHeight-captionHeight)*idealDioramaAspect)
}

// span returns the length of some cards of one size in a line.
func span(cards int, size float32) float32 { return float32(cards)*(size+cardGap) - cardGap }

// place returns where a card goes. The grid is in the middle of the room, and so is a last row that is not full.
func (g grid) place(room draw.Rect, index int) draw.Rect {
	row := index / g.columns
	cardsInRow := min(g.cards-row*g.columns, g.columns)
	allRows := draw.Around(room.Middle(), room.W, span(g.rows, g.cardHeight))
	rowMiddle := allRows.Row(row, g.rows, cardGap).Middle()
	wholeRow := draw.Around(rowMiddle, span(cardsInRow, g.cardWidth), g.cardHeight)
	return wholeRow.Column(index%g.columns, cardsInRow, cardGap)
}
