package hub

import (
	"testing"

	"voxelcade/render/draw"
)

func TestAnyNumberOfCardsFitsAnyWindowAndStacksWhenItIsTall(t *testing.T) {
	for n := 1; n <= 9; n++ {
		for _, room := range []draw.Rect{{W: 1224, H: 450}, {W: 904, H: 450}, {W: 664, H: 1000}, {W: 2500, H: 450}} {
			columns, w, h := grid(n, room)
			rows := (n + columns - 1) / columns
			if across, down := float32(columns)*(w+cardGap)-cardGap, float32(rows)*(h+cardGap)-cardGap; across > room.W+0.01 || down > room.H+0.01 || h <= captionHeight {
				t.Errorf("%d cards of %v by %v in %d columns do not suit %+v", n, w, h, columns, room)
			}
			if n == 5 && (rows > 1) != (room.H > room.W) {
				t.Errorf("five cards take %d rows of %+v", rows, room)
			}
		}
	}
}
