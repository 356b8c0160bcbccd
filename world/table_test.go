package world

import "testing"

func TestOnlyACrossStandsWithinALiquidAndOnlyWithinAClearOne(t *testing.T) {
	others := []Block{{Name: "water", Class: Translucent, Liquid: true}, {Name: "lava", Liquid: true}, {Name: "glass", Class: Translucent}}
	for _, plant := range []Block{
		{Class: Shaped, Shape: Cross, Liquid: true, Within: "lava"},
		{Class: Shaped, Shape: Cross, Liquid: true, Within: "glass"},
		{Class: Shaped, Shape: Cross, Liquid: true, Within: "milk"},
		{Class: Shaped, Shape: Slab, Liquid: true, Within: "water"},
	} {
		if _, err := NewBlockTable(append([]Block{plant}, others...)); err == nil {
			t.Errorf("%+v is accepted", plant)
		}
	}
}
