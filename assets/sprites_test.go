package assets

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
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

func TestALaterLayerAddsAndReplacesSprites(t *testing.T) {
	const size = len(Sprite{})
	layerOf := func(names, ink string) fs.FS {
		row := strings.Repeat(strings.Repeat(ink, size)+" ", 2)
		return fstest.MapFS{"s.txt": {Data: []byte(names + "\n" + strings.Repeat(row+"\n", size))}}
	}
	base := layerOf("kept replaced", "1")
	sprites, err := LoadSprites([]fs.FS{base, fstest.MapFS{}, layerOf("replaced added", "2")}, "s.txt")
	if err != nil {
		t.Fatal(err)
	}
	for name, ink := range map[string]byte{"kept": '1', "replaced": '2', "added": '2'} {
		if sprite := sprites[name]; sprite == nil || sprite[0][0] != ink {
			t.Errorf("%s is %v, want it drawn in %c", name, sprite, ink)
		}
	}

	_, err = LoadSprites([]fs.FS{base, layerOf("alone", "2")}, "s.txt")
	if err == nil || !strings.HasPrefix(err.Error(), "layer 2: s.txt:2: ") {
		t.Errorf("a fault in the second layer gave %v", err)
	}
}
