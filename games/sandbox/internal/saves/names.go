package saves

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"voxelcade/world/noise"
	"voxelcade/world/store"
)

// A suggested name is one word from each of these.
var (
	firstWords = strings.Fields(`Amber Misty Quiet Windy Mossy Silver Golden Hidden
		Distant Sunlit Wild Hollow Starry Ember Fern Cedar`)
	secondWords = strings.Fields(`Vale Reach Ridge Shore Hills Meadow Heights Glade
		Cove Marches Downs Springs Isles Pines Falls Frontier`)
)

// triesWithoutNumber is how many names are drawn before a number is added to them.
const triesWithoutNumber = 16

// SuggestName returns a name, drawn from a seed, that none of some worlds has.
func SuggestName(seed int64, taken []Entry) string {
	for try := int64(0); ; try++ {
		hash := noise.Hash(uint64(seed), try, 0, 0)
		first := firstWords[(hash>>8)%uint64(len(firstWords))]
		second := secondWords[(hash>>24)%uint64(len(secondWords))]
		name := first + " " + second
		if try >= triesWithoutNumber {
			name += " " + strconv.FormatInt(try, 10)
		}
		if indexOf(taken, name) < 0 {
			return name
		}
	}
}

// indexOf returns the place of a world in a list, or -1. Names that differ only in case are the same.
func indexOf(worlds []Entry, name string) int {
	return slices.IndexFunc(worlds, func(entry Entry) bool { return store.SameName(entry.Name, name) })
}

// AcceptName returns a typed name as it will be kept, or why it cannot be had. OldName is empty for a new world.
// It goes through the journal, so that this can be replayed without the letters that were typed.
func (l *Library) AcceptName(typed, oldName string, worlds []Entry) (string, error) {
	accepted, err := l.journal.ask("name", func() (answer, error) {
		name, err := store.CleanName(typed)
		if err != nil {
			return answer{}, err
		}
		if i := indexOf(worlds, name); i >= 0 && worlds[i].Name != oldName {
			return answer{}, errors.New("another world has that name")
		}
		return answer{Name: name}, nil
	})
	return accepted.Name, err
}
