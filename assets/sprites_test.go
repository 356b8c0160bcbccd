package assets

import (
	"strings"
	"testing"
)

func TestSpritesAreReadSideBySide(t *testing.T) {
	const size = len(Sprite{})
	left := strings.Repeat("a", size)
	right := strings.Repeat(".", size)
	rows := strings.Repeat(left+" "+right+"\n", size)
	sprites, err := parseSprites("# A remark.\none two\n" + rows + "\nthree four\n" + rows)
	if err != nil {
		t.Fatal(err)
	}
	if len(sprites) != 4 || sprites["one"][0] != left || sprites["four"][size-1] != right {
		t.Errorf("the sprites are %v", sprites)
	}
	for fault, text := range map[string]string{
		"a name that is used twice": "one one\n" + rows,
		"a sprite with no name":     "one\n" + rows,
		"a row that is too long":    "one two\na" + rows,
		"too few rows":              "one two\n" + left + " " + right,
	} {
		if _, err := parseSprites(text); err == nil {
			t.Errorf("%s is accepted", fault)
		}
	}
}
