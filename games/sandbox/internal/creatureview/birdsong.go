package creatureview

import (
	"maps"
	"slices"

	"voxelcade/games/sandbox/internal/wildlife"
	"voxelcade/world/table"
)

// birdVoice is the sounds of one kind of bird.
type birdVoice struct {
	Songs []*soundEffect
	Alarm *soundEffect
}

// loadBirdVoices returns the voice of each kind of bird, by its ID.
func loadBirdVoices(check *table.Checker, kinds []*wildlife.Kind, files []table.File[voicesFile]) map[string]*birdVoice {
	voices := map[string]*birdVoice{}
	for _, file := range files {
		for _, id := range slices.Sorted(maps.Keys(file.Value.Birds)) {
			voice := file.Value.Birds[id]
			check.At(file.SourceOf("birds."+id, 0), id)
			check.RequireKnown(slices.ContainsFunc(kinds, func(k *wildlife.Kind) bool { return k.ID == id }), "bird", id)
			check.Require(len(voice.Songs) > 0 && voice.Alarm != nil, "it needs songs and an alarm")
			voices[id] = voice
		}
	}
	for _, kind := range kinds {
		check.At(files[len(files)-1].SourceOf("birds", 0), kind.ID)
		check.Require(!kind.IsBird() || voices[kind.ID] != nil, "the bird needs a row")
	}
	return voices
}

// HearBirds plays some calls to the ear of the last Tick. They lose a share of their volume, as through a wall.
func (v *Voices) HearBirds(calls []wildlife.Call, muffled float64) {
	const fadeMetres, fadeMetresPerLength = 50, 110
	for _, call := range calls {
		voice := v.assets.birds[call.Kind.ID]
		sound := voice.Alarm
		if !call.IsAlarm {
			sound = voice.Songs[v.dice.Pick(len(voice.Songs))]
		}
		where := v.locate(call.At, fadeMetres+fadeMetresPerLength*call.Kind.Length)
		where.Attenuation += (1 - where.Attenuation) * muffled
		where.Ambient = true
		if where.Attenuation < 1 {
			v.playDetuned(sound, where)
		}
	}
}
