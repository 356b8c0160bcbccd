package hub

import (
	"testing"

	"voxelcade/render/draw"
)

func TestAnyNumberOfCardsFitsAnyWindowAndStacksWhenItIsTall(t *testing.T) {
	const rounding = 0.01
	rooms := []draw.Rect{{W: 1224, H: 450}, {W: 904, H: 450}, {W: 664, H: 1000}, {W: 2500, H: 450}}
	for cards := 1; cards <= 9; cards++ {
		for _, room := range rooms {
			g := bestGrid(cards, room)
			fits := span(g.columns, g.cardWidth) <= room.W+rounding && span(g.rows, g.cardHeight) <= room.H+rounding
			if !fits || g.cardHeight <= captionHeight {
				t.Errorf("%+v does not suit %+v", g, room)
			}
			stacked := g.rows > 1
			tall := room.H > room.W
			if cards == 5 && stacked != tall {
				t.Errorf("five cards take %d rows of %+v", g.rows, room)
			}
		}
	}
}
