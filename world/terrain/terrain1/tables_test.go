package terrain1

import (
	"bytes"
	"strings"
	"testing"
)

func TestAMistakeInATableIsNamed(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`solid = true`, `stolid = true`, "stolid"},
		{`"planks"`, `"bricks"`, `two blocks are named "bricks"`},
		{`top = "heath"`, `top = "heth"`, `biome tundra: no block is named "heth"`},
		{`tree = "willow"`, `tree = "elm"`, `"elm"`},
		{`height = [7, 11]`, `height = [7, 110]`, "may be 26 m tall"},
		{`below = -240`, `below = -40`, "crystal halls"},
		{`style = "frost"`, `style = "rime"`, `biome peaks: no style is named "rime"`},
		{`suits = ["stone"`, `suits = ["stony"`, `plan chapel: no style is named "stony"`},
		{`use = "porch"`, `use = "patio"`, "use porch: it needs a plan"},
		{`with crypt 0 0 0`, `with crept 0 0 0`, `plan watchtower: "with crept 0 0 0": nothing is named`},
		{`ruin chest 0 0 0`, `ruin chest 0 0`, "a name, then x, y and z"},
		{`ruin chest 0 0 0`, `ruin chest 0 2:1 0`, `"2:1" is no range`},
		{`ruin chest 0 0 0`, `ruin chest 0 0 0 row=2,1`, `cannot read "row=2,1"`},
		{`ruin chest 0 0 0`, `ruin chest 0 40 0`, "32 m up"},
	} {
		spoil := func(file []byte) []byte { return bytes.Replace(file, []byte(c.old), []byte(c.new), 1) }
		_, err := parseTables(spoil(blocksFile), spoil(terrainFile), spoil(placesFile))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: %v", c.new, err)
		}
	}
}
