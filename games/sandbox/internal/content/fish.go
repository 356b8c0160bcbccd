package content

import (
	"math"
	"slices"

	"voxelcade/world/table"
	"voxelcade/world/terrain/versions"
)

// Water is a kind of water that fish live in.
type Water uint8

// The kinds of water. Waters is how many there are.
const (
	Sea Water = iota
	Reef
	River
	Lake
	CavePool
	Waters
)

// UnmarshalText reads the name of a kind of water.
func (w *Water) UnmarshalText(text []byte) error {
	return table.Choose(w, text, "sea", "reef", "river", "lake", "cave")
}

// Hours is the part of the day from one hour to another, which may span midnight. If both are the same time, it is all day.
type Hours [2]float64

const hoursPerDay = 24

// Include reports whether an hour of the day is among them.
func (h Hours) Include(hour float64) bool {
	sinceStart := math.Mod(hour+hoursPerDay-h[0], hoursPerDay)
	length := math.Mod(h[1]+hoursPerDay-h[0], hoursPerDay)
	return length == 0 || sinceStart < length
}

// Check notes a fault in the current row unless both are hours of a day.
func (h Hours) Check(check *table.Checker) {
	check.Require(min(h[0], h[1]) >= 0 && max(h[0], h[1]) <= hoursPerDay, "its hours are from 0 to 24")
}

// Fish is one row of fish.toml, which explains the keys.
type Fish struct {
	ID     string `toml:"name"`
	Waters []Water
	Hours  Hours
	// Commonness is its weight in the draw against the others of a water when it is dry, and InRain that when it rains.
	Commonness float64 `toml:"weight"`
	InRain     float64 `toml:"rain"`

	Strength, Stamina float64

	Item *Item `toml:"-"`
}

// Outside these limits, a fish would need no skill or could not be landed.
const (
	leastFishStrength, mostFishStrength = 1, 1.5
	leastFishStamina, mostFishStamina   = 1, 2
)

// fishFile is fish.toml.
type fishFile struct {
	Fish         []Fish
	Reefs, Lakes []string
}

func (l *loader) addFish(files []table.File[fishFile]) {
	rows := table.Rows(files, "fish", func(f *fishFile) []Fish { return f.Fish })
	for _, row := range table.Overlay(&l.check, rows, func(f *Fish) string { return f.ID }) {
		fish := &row.Value
		l.check.At(row.Source, fish.ID)
		fish.Item = l.survivalItem(fish.ID)
		fish.Hours.Check(&l.check)
		l.check.Require(fish.Item.Form == nil, "a tool must be assembled from parts")
		l.check.Require(len(fish.Waters) > 0, "it needs waters to live in")
		l.check.Require(min(fish.Commonness, fish.InRain) >= 0 && fish.Commonness+fish.InRain > 0, "it needs a weight, dry or in rain")
		l.check.Require(fish.Strength >= leastFishStrength && fish.Strength <= mostFishStrength, "its strength is from 1 to 1.5")
		l.check.Require(fish.Stamina >= leastFishStamina && fish.Stamina <= mostFishStamina, "its stamina is from 1 to 2")
		l.Fish = append(l.Fish, fish)
	}

	l.BiomeWaters = map[string]Water{}
	for i := range files {
		l.addBiomeWaters(&files[i], "reefs", files[i].Value.Reefs, Reef)
		l.addBiomeWaters(&files[i], "lakes", files[i].Value.Lakes, Lake)
	}
}

func (l *loader) addBiomeWaters(file *table.File[fishFile], key string, biomes []string, water Water) {
	for _, biome := range biomes {
		l.check.At(file.SourceOf(key, 0), key)
		l.check.RequireKnown(slices.Contains(versions.BiomeNames(), biome), "biome", biome)
		l.BiomeWaters[biome] = water
	}
}
