package creatureview

import (
	"fmt"
	"maps"
	"slices"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/world/table"
)

// voicesFile is voices.toml, which explains the keys.
type voicesFile struct {
	Voices map[string]*voice
	Birds  map[string]*birdVoice
	Fight  map[string]*soundEffect
}

// voice is the sounds of one species.
type voice struct {
	Call, Alarm, Tell, Hurt, Death *soundEffect
	// Step is nil for a species that walks silently.
	Step *soundEffect
	// Strikes holds the sounds of those attacks, by name, for which a swish will not do.
	Strikes map[string]*soundEffect
}

// fightSounds is the sounds that belong to no species.
type fightSounds struct {
	hits     [creatures.Resisted + 1]*soundEffect
	landings [content.Fireball + 1]*soundEffect

	swish, crash, vanish, nibble, batter, breakBlock *soundEffect
	block, parry, dodge, drawBow, releaseBow         *soundEffect
	horn, victory, defeat                            *soundEffect
}

// loadVoices returns the voice of each species.
func loadVoices(check *table.Checker, c *content.Content, files []table.File[voicesFile]) []*voice {
	voices := make([]*voice, len(c.Species))
	for _, file := range files {
		for _, id := range slices.Sorted(maps.Keys(file.Value.Voices)) {
			check.At(file.SourceOf("voices."+id, 0), id)
			species, known := c.FindSpecies(id)
			if check.RequireKnown(known, "species", id) {
				voices[species.Index] = file.Value.Voices[id]
			}
		}
	}
	for _, species := range c.Species {
		hasRow := func(f *voicesFile) bool { return f.Voices[species.ID] != nil }
		check.At(table.Last(files, hasRow).SourceOf("voices."+species.ID, 0), species.ID)
		if v := voices[species.Index]; check.Require(v != nil, "the species needs a row") {
			v.check(check, species)
		}
	}
	return voices
}

func (v *voice) check(check *table.Checker, species *content.Species) {
	needed := []*soundEffect{v.Call, v.Alarm, v.Tell, v.Hurt, v.Death}
	check.Require(!slices.Contains(needed, nil), "it needs a call, an alarm, a tell, a hurt and a death")
	for _, name := range slices.Sorted(maps.Keys(v.Strikes)) {
		isAttack := slices.ContainsFunc(species.Attacks, func(a content.Attack) bool { return a.Name == name })
		check.RequireKnown(isAttack, "attack of its", name)
	}
}

// loadFightSounds returns the sounds under [fight]. A later layer replaces them one by one.
func loadFightSounds(check *table.Checker, files []table.File[voicesFile]) fightSounds {
	var sounds fightSounds
	slots := sounds.byKey()
	for _, file := range files {
		for _, key := range slices.Sorted(maps.Keys(file.Value.Fight)) {
			check.At(file.SourceOf("fight."+key, 0), "fight")
			if slot := slots[key]; check.RequireKnown(slot != nil, "sound", key) {
				*slot = file.Value.Fight[key]
			}
		}
	}
	check.At(files[0].SourceOf("fight", 0), "fight")
	for _, key := range slices.Sorted(maps.Keys(slots)) {
		check.Require(*slots[key] != nil, fmt.Sprintf("it needs the sound %s", key))
	}
	return sounds
}

// byKey returns where each sound is kept, by its key in voices.toml.
func (f *fightSounds) byKey() map[string]**soundEffect {
	return map[string]**soundEffect{
		"normal":   &f.hits[creatures.Normal],
		"weak":     &f.hits[creatures.Weak],
		"resisted": &f.hits[creatures.Resisted],
		"arrow":    &f.landings[content.Arrow],
		"shard":    &f.landings[content.Shard],
		"fireball": &f.landings[content.Fireball],
		"swish":    &f.swish,
		"crash":    &f.crash,
		"vanish":   &f.vanish,
		"nibble":   &f.nibble,
		"batter":   &f.batter,
		"break":    &f.breakBlock,
		"block":    &f.block,
		"parry":    &f.parry,
		"dodge":    &f.dodge,
		"draw":     &f.drawBow,
		"release":  &f.releaseBow,
		"horn":     &f.horn,
		"victory":  &f.victory,
		"defeat":   &f.defeat,
	}
}
