package assets

import (
	"fmt"
	"io/fs"
	"maps"
	"strings"

	"voxelcade/render/draw"
	"voxelcade/world/table"
)

// Sprite is a small picture as rows of characters from the top, with a dot for nothing.
type Sprite [draw.BlockTexels]string

// LoadSprites reads a file of sprites from each layer that has it. A later layer's sprite replaces an earlier one
// of the same name. An error names the file and the line.
//
// The file has bands, with blank lines between. A band is a line of names, and then those sprites side by side.
// Lines that start with # are remarks.
func LoadSprites(layers []fs.FS, path string) (map[string]*Sprite, error) {
	texts, err := table.ReadTexts(layers, path)
	if err != nil {
		return nil, err
	}
	all := map[string]*Sprite{}
	for _, text := range texts {
		sprites, err := parseSprites(string(text.Data))
		if err != nil {
			return nil, fmt.Errorf("%v:%w", text.Source, err)
		}
		maps.Copy(all, sprites)
	}
	return all, nil
}

// parseSprites reads a file. An error starts with the number of its line.
func parseSprites(text string) (map[string]*Sprite, error) {
	const size = len(Sprite{})
	sprites := map[string]*Sprite{}
	// A file that ends in the middle of a band is at fault in this last, empty line.
	lines := append(strings.Split(text, "\n"), "")
	// These are the names of the band that is being read, which are nil between bands, and its next row.
	var names []string
	row := 0
	for i, line := range lines {
		words := strings.Fields(line)
		if names == nil {
			if len(words) > 0 && !strings.HasPrefix(words[0], "#") {
				names = words
			}
			continue
		}
		for column, name := range names {
			nameIsTaken := row == 0 && sprites[name] != nil
			if nameIsTaken || len(words) != len(names) || len(words[column]) != size {
				return nil, fmt.Errorf("%d: %s needs a name of its own, and %d rows of %[3]d characters", i+1, name, size)
			}
			if row == 0 {
				sprites[name] = new(Sprite)
			}
			sprites[name][row] = words[column]
		}
		row++
		if row == size {
			names = nil
			row = 0
		}
	}
	return sprites, nil
}
