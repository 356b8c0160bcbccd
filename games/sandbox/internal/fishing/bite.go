package fishing

import (
	"slices"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world/noise"
)

// Spot is all that decides which fish bites at a float, and how soon.
type Spot struct {
	Seed    int64
	Stretch Stretch
	Water   content.Water
	// Stock is what the stretch held at first, and Gone counts those that have been landed or are on a line.
	Stock, Gone int
	Hour        float64
	Raining     bool
}

// saltFish tells the runs of chance that choose a fish from others of the same place.
const saltFish = 0x66697368

// NextFish returns the place in a list of the fish that comes next. Its luck is that of the stretch, so casting again changes nothing.
func (s *Spot) NextFish(all []*content.Fish) (index int, found bool) {
	place := noise.Hash(uint64(s.Gone), s.Stretch.X, s.Stretch.Y, s.Stretch.Z)
	d := dice.New(s.Seed, int64(place), saltFish)
	total := 0.0
	for i, fish := range all {
		commonness := fish.Commonness
		if s.Raining {
			commonness = fish.InRain
		}
		if commonness == 0 || !slices.Contains(fish.Waters, s.Water) || !fish.Hours.Include(s.Hour) {
			continue
		}
		total += commonness
		if d.Roll()*total < commonness {
			index = i
		}
	}
	return index, total > 0
}

// WaitTicks returns how long that fish takes to bite. The least is long enough for a guest to hear of it beforehand.
func (s *Spot) WaitTicks(d *dice.Dice) int {
	const leastSeconds, mostFurtherSeconds = 3, 9
	dawn, dusk := content.Hours{5, 8}, content.Hours{17, 20}
	seconds := d.Between(0, mostFurtherSeconds) * (1 + float64(s.Gone)/float64(s.Stock))
	if s.Raining || dawn.Include(s.Hour) || dusk.Include(s.Hour) {
		seconds /= 2
	}
	return int((leastSeconds + seconds) * games.TickRate)
}
