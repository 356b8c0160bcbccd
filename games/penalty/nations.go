package penalty

import (
	"slices"
	"sync"

	"voxelcade/assets"
	"voxelcade/games/kit/settings"
	"voxelcade/games/penalty/internal/stadium"
	"voxelcade/render/draw"
)

// nation is one entry of assets/tables/nations.toml, which explains the fields.
type nation struct {
	Code, Name string
	Strength   float64
	Kit        [2]settings.Color
	Colors     []uint32
	Flag       []string
}

var allNations = sync.OnceValue(func() []nation {
	return assets.Table[struct{ Nation []nation }]("nations").Nation
})

// findNation returns nil for a code that none has.
func findNation(code string) *nation {
	i := slices.IndexFunc(allNations(), func(n nation) bool { return n.Code == code })
	if i < 0 {
		return nil
	}
	return &allNations()[i]
}

func (n *nation) flag() stadium.Flag {
	var flag stadium.Flag
	for _, digits := range n.Flag {
		row := make([]draw.Color, len(digits))
		for x, digit := range digits {
			row[x] = draw.Hex(n.Colors[digit-'0'])
		}
		flag = append(flag, row)
	}
	return flag
}
