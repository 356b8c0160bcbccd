package paint

import (
	"testing"

	"voxelcade/render/draw"
)

func paintRelief(t *testing.T, look string) *draw.Relief {
	t.Helper()
	var recipe Recipe
	if err := recipe.UnmarshalText([]byte(look)); err != nil {
		t.Fatal(err)
	}
	_, relief := recipe.Paint()
	return relief
}

func TestEveryFinishBelongsToAPattern(t *testing.T) {
	for name := range patternFinishes {
		if patterns[name] == nil {
			t.Errorf("there is no pattern %q", name)
		}
	}
}

func TestABrickIsBevelledTowardsItsMortarWhateverTheirColours(t *testing.T) {
	for _, look := range []string{"ashlar #202020 #f0f0f0", "ashlar #f0f0f0 #202020"} {
		relief := paintRelief(t, look)
		// The first stone covers the texels up to 14,6.
		left, _ := relief.Slope(0, 3)
		right, _ := relief.Slope(14, 3)
		_, bottom := relief.Slope(7, 6)
		if left < 0.3 || right > -0.3 || bottom > -0.3 {
			t.Errorf("%s rises by %.2f at its left, %.2f at its right and %.2f at its foot", look, left, right, bottom)
		}
	}
}

func TestOreAndSnowGlitterButRockDoesNot(t *testing.T) {
	for look, glitters := range map[string]bool{"ore #84858c #f6c945": true, "drift #eef3fa": true, "rock #84858c": false} {
		grains := 0
		for _, texel := range paintRelief(t, look) {
			if texel.Glitter > 0 {
				grains++
			}
		}
		if (grains > 0) != glitters || grains > tileSize*tileSize/8 {
			t.Errorf("%s has %d grains that glitter", look, grains)
		}
	}
}
