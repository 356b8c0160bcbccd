package assets

import (
	"embed"
	"fmt"
	"strings"

	"voxelcade/render/draw"
)

//go:embed sprites/*.txt
var spriteFiles embed.FS

// Sprite is a small picture as rows of characters from the top, with a dot for nothing.
type Sprite [draw.BlockTexels]string

// LoadSprites reads a file in sprites/ by its name without the extension. A fault in it panics, as in LoadFigures.
//
// The file has bands, with blank lines between. A band is a line of names, and then those sprites side by side.
// Lines that start with # are remarks.
func LoadSprites(name string) map[string]*Sprite {
	data, err := spriteFiles.ReadFile("sprites/" + name + ".txt")
	if err != nil {
		panic(err)
	}
	sprites, err := parseSprites(string(data))
	if err != nil {
		panic(fmt.Errorf("sprites/%s.txt:%w", name, err))
	}
	return sprites
}

func parseSprites(text string) (map[string]*Sprite, error) {
	const size = len(Sprite{})
	sprites, row := map[string]*Sprite{}, size
	var band []string
	for i, line := range strings.Split(text+"\n", "\n") {
		words := strings.Fields(line)
		if row == size {
			if len(words) > 0 && words[0][0] != '#' {
				band, row = words, 0
			}
			continue
		}
		for n, name := range band {
			if len(words) != len(band) || len(words[n]) != size || row == 0 && sprites[name] != nil {
				return nil, fmt.Errorf("%d: %s needs a name of its own, and %d rows of %[3]d characters", i+1, name, size)
			}
			if row == 0 {
				sprites[name] = new(Sprite)
			}
			sprites[name][row] = words[n]
		}
		row++
	}
	return sprites, nil
}
