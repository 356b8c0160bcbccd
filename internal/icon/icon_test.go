package icon

import "testing"

func TestTheIconIsSolidInTheMiddleAndClearAtTheCornerAtEverySize(t *testing.T) {
	for _, size := range []int{16, 48, 256} {
		p := Paint(size)
		if middle, corner := p.NRGBAAt(size/2, size/2), p.NRGBAAt(0, 0); p.Rect.Dx() != size || p.Rect.Dy() != size || middle.A != 255 || corner.A > 32 {
			t.Errorf("at %d it covers %v, with %v in the middle and %v at the corner", size, p.Rect, middle, corner)
		}
	}
}
