package content

import (
	"fmt"
	"maps"
	"slices"

	"voxelcade/world/table"
)

// Invasion is what an idol calls, and what it holds for those who keep it standing.
type Invasion struct {
	Waves  []Wave
	Spoils []Amount
}

// Wave is one part of the invasion.
type Wave struct {
	// Seconds is how long it has before the next comes.
	Seconds float64
	Brings  map[string]int

	// Invaders has the species of each one that comes.
	Invaders []*Species `toml:"-"`
}

// maxBrought is how many of one species a wave may bring.
const maxBrought = 99

// addInvasion takes the waves and the spoils from the last layer that lists each.
func (l *loader) addInvasion(files []table.File[creaturesFile]) {
	file := table.Last(files, func(f *creaturesFile) bool { return len(f.Waves) > 0 })
	l.Invasion.Waves = file.Value.Waves
	for i := range l.Invasion.Waves {
		l.check.At(file.SourceOf("wave", i), fmt.Sprintf("wave %d", i+1))
		l.resolveWave(&l.Invasion.Waves[i])
	}

	file = table.Last(files, func(f *creaturesFile) bool { return len(f.Spoils) > 0 })
	l.Invasion.Spoils = file.Value.Spoils
	l.check.At(file.SourceOf("spoils", 0), "spoils")
	l.resolveYields(l.Invasion.Spoils)
}

func (l *loader) resolveWave(wave *Wave) {
	l.check.Require(wave.Seconds > 0 && len(wave.Brings) > 0, "it needs seconds, and must bring something")
	for _, id := range slices.Sorted(maps.Keys(wave.Brings)) {
		invader := l.species(id, Invader)
		count := wave.Brings[id]
		if l.check.Require(count > 0 && count <= maxBrought, fmt.Sprintf("it may bring from 1 to %d of each", maxBrought)) {
			wave.Invaders = append(wave.Invaders, slices.Repeat([]*Species{invader}, count)...)
		}
	}
}
