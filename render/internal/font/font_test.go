package font

import "testing"

func TestTheFieldIsHighOnlyInsideAStroke(t *testing.T) {
	for letter, solidMiddle := range map[rune]bool{'I': true, 'O': false} {
		uv := Lookup(Bold, letter).UV
		at := func(u, v float32) uint8 {
			return atlas.image.GrayAt(int((uv[0]+u*uv[2])*AtlasSize), int((uv[1]+v*uv[3])*AtlasSize)).Y
		}
		if at(0.5, 0.5) > 128 != solidMiddle || at(0, 0) > 10 {
			t.Errorf("%c has %d in the middle and %d in the corner", letter, at(0.5, 0.5), at(0, 0))
		}
	}
	if space, missing := Lookup(Regular, ' '), Lookup(Regular, '\U0001F414'); space.Advance == 0 || space.Box[2] != 0 || missing.Advance == 0 {
		t.Errorf("a space is %+v and a missing letter %+v", space, missing)
	}
}
