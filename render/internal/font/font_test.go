package font

import "testing"

func TestTheFieldIsHighOnlyInsideAStroke(t *testing.T) {
	for letter, solidMiddle := range map[rune]bool{'I': true, 'O': false} {
		uv := Lookup(Bold, letter).UV
		at := func(u, v float32) uint8 {
			return atlas.image.GrayAt(int((uv.X+u*uv.W)*AtlasSize), int((uv.Y+v*uv.H)*AtlasSize)).Y
		}
		if at(0.5, 0.5) > 128 != solidMiddle || at(0, 0) > 10 {
			t.Errorf("%c has %d in the middle and %d in the corner", letter, at(0.5, 0.5), at(0, 0))
		}
	}
	space := Lookup(Regular, ' ')
	missing := Lookup(Regular, '\U0001F414')
	if space.Advance == 0 || space.Box.W != 0 || missing.Advance == 0 {
		t.Errorf("a space is %+v and a missing letter %+v", space, missing)
	}
}
