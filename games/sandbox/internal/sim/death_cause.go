package sim

import (
	"encoding/json"
	"strings"

	"voxelcade/games/kit/message"
)

// Fate is what killed a player. The zero value means that they are alive.
type Fate struct{ message.Message }

func fate(key string, args ...message.Arg) Fate { return Fate{message.New(key, args...)} }

// UnmarshalJSON reads a message, or migrates the English sentence that a record of version 1 holds.
func (f *Fate) UnmarshalJSON(data []byte) error {
	var sentence string
	if json.Unmarshal(data, &sentence) == nil {
		*f = fateOfVersion1(sentence)
		return nil
	}
	return json.Unmarshal(data, &f.Message)
}

// version1Fates is the keys of the sentences that had no blanks.
var version1Fates = map[string]string{
	"":                         "",
	"You sank in lava.":        "fate.lava",
	"You stood in a campfire.": "fate.campfire",
	"You burned.":              "fate.burned",
	"You ran on to spikes.":    "fate.spikes",
	"You stood on magma.":      "fate.magma",
	"You set off a fire trap.": "fate.fire-trap",
	"You fell too far.":        "fate.fall",
	"You drowned.":             "fate.drowned",
}

// fateOfVersion1 returns the message that a saved sentence stood for. In version 1 every name was also an ID.
func fateOfVersion1(sentence string) Fate {
	if key, known := version1Fates[sentence]; known {
		return fate(key)
	}
	if food, eaten := strings.CutPrefix(sentence, "You ate a "); eaten {
		return fate("fate.food", message.Phrase("Food", message.New("item."+strings.TrimSuffix(food, "."))))
	}
	killer, killed := strings.CutSuffix(sentence, " killed you.")
	if !killed {
		return fate("fate.unknown")
	}
	if species, common := strings.CutPrefix(killer, "A "); common {
		return fate("fate.creature", message.Phrase("Creature", message.New("species."+species)))
	}
	return fate("fate.boss", message.Phrase("Boss", message.New("species-title.warden")))
}
