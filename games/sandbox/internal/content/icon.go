package content

import (
	"fmt"
	"strconv"
	"strings"

	"voxelcade/render/draw"
)

// Tint is a colour written #RRGGBB.
type Tint struct{ draw.Color }

// UnmarshalText reads a colour.
func (t *Tint) UnmarshalText(text []byte) error {
	digits, marked := strings.CutPrefix(string(text), "#")
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if !marked || len(digits) != 6 || err != nil {
		return fmt.Errorf("%q is not a colour such as #a07840", text)
	}
	t.Color = draw.Hex(uint32(rgb))
	return nil
}

// Icon is a sprite and the colours of its three inks. A block that has no sprite is drawn from its textures.
type Icon struct {
	Sprite string
	Tints  [3]Tint
}

// UnmarshalText reads "SPRITE #colour [#second [#third]]".
func (i *Icon) UnmarshalText(text []byte) error {
	words := strings.Fields(string(text))
	if len(words) < 2 || len(words) > 1+len(i.Tints) {
		return fmt.Errorf("%q is not a sprite and up to three colours", text)
	}
	i.Sprite = words[0]
	for n, word := range words[1:] {
		if err := i.Tints[n].UnmarshalText([]byte(word)); err != nil {
			return err
		}
	}
	return nil
}
