package icon

import "testing"

func TestTheIconIsSolidInTheMiddleAndClearAtTheCornerAtEverySize(t *testing.T) {
	for _, size := range []int{16, 48, 256} {
		picture := Paint(size)
		middle := picture.NRGBAAt(size/2, size/2)
		corner := picture.NRGBAAt(0, 0)
		if picture.Rect.Dx() != size || picture.Rect.Dy() != size || middle.A != 255 || corner.A > 32 {
			t.Errorf("at %d it covers %v, with %v in the middle and %v at the corner", size, picture.Rect, middle, corner)
		}
	}
}
