package sound

import (
	"slices"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/sandbox/internal/sim"
)

const treeFallSeconds = float64(sim.TreeFallTicks) / games.TickRate

var (
	wadingSound     = audio.Sound{{Patch: splash, Attenuation: 0.75}}
	quenchSound     = audio.Sound{{Patch: sizzle}}
	heartbeatSound  = audio.Sound{{Patch: thud, Pitch: 33}, {Patch: thud, At: 0.19, Pitch: 30, Attenuation: 0.35}}
	friendDiedSound = audio.Sound{{Patch: deepBell, Pitch: 57}, {Patch: deepBell, At: 0.4, Pitch: 50}}
	rummagingSound  = audio.Sound{
		{Patch: rustle},
		{Patch: rustle, At: 0.07, Attenuation: 0.3},
		{Patch: clack, At: 0.1, Pitch: 79, Attenuation: 0.75},
	}
)

// chord returns some pitches that start together.
func chord(patch *audio.Patch, startSeconds, lengthSeconds float64, pitches ...float64) (sound audio.Sound) {
	for _, pitch := range pitches {
		sound = append(sound, audio.Note{Patch: patch, At: startSeconds, Length: lengthSeconds, Pitch: pitch})
	}
	return sound
}

// eventSounds lacks the events that sound like their block, and those of fighting and fishing.
var eventSounds = [sim.EventKinds]audio.Sound{
	sim.InvasionBegan: slices.Concat(
		chord(deepBell, 0, 0, 38, 44),
		chord(swell, 0.2, 1.6, 38, 45, 51),
		audio.Sound{{Patch: boom, Pitch: 28}},
	),
	sim.Swung:        {{Patch: whoosh}},
	sim.BlockTooHard: {{Patch: clink, Pitch: 93}, {Patch: clack, Pitch: 76}},
	sim.Refused:      {{Patch: knock, Pitch: 43, Attenuation: 0.6}, {Patch: knock, At: 0.07, Pitch: 40, Attenuation: 0.7}},
	sim.TreeFelled: {
		{Patch: timberGroan, Length: treeFallSeconds - 0.3, Pitch: 24},
		{Patch: whoosh, At: treeFallSeconds - 0.25},
		{Patch: crash, At: treeFallSeconds},
		{Patch: boom, At: treeFallSeconds, Pitch: 31},
		{Patch: sizzle, At: treeFallSeconds, Attenuation: 0.5},
	},
	sim.Splashed:        {{Patch: splash}},
	sim.Mantled:         {{Patch: rustle}, {Patch: rustle, At: 0.12, Attenuation: 0.3}},
	sim.GliderOpened:    {{Patch: whoosh}, {Patch: clothFlap, At: 0.08}, {Patch: thud, At: 0.09, Pitch: 41, Attenuation: 0.3}},
	sim.GliderClosed:    {{Patch: clothFlap, Attenuation: 0.6}, {Patch: rustle, At: 0.08}},
	sim.ItemPickedUp:    {{Patch: pop, Pitch: 77}},
	sim.ItemDropped:     {{Patch: whoosh, Attenuation: 0.3}},
	sim.ItemMoved:       {{Patch: knock, Pitch: 64, Attenuation: 0.65}, {Patch: rustle, Attenuation: 0.6}},
	sim.ScreenOpened:    rummagingSound,
	sim.ItemsRearranged: rummagingSound,
	sim.Crafted:         slices.Concat(audio.Arpeggio(knock, 0, 0.08, 57, 60), audio.Arpeggio(audio.Marimba, 0.16, 0.06, 79, 86)),
	sim.StationUpgraded: slices.Concat(
		audio.Arpeggio(audio.Bell, 0.1, 0.11, 74, 78, 81, 86, 90),
		chord(swell, 0.1, 1.2, 50, 57, 62, 66),
		audio.Arpeggio(clink, 0, 0.16, 76, 76, 83),
	),
	sim.ItemBroke: {
		{Patch: crunch},
		{Patch: clink, Pitch: 86},
		{Patch: clink, At: 0.06, Pitch: 80},
		{Patch: clink, At: 0.15, Pitch: 73, Attenuation: 0.3},
		{Patch: knock, Pitch: 50},
	},
	sim.Chewed: {{Patch: crunch}, {Patch: crunch, At: 0.04, Attenuation: 0.5}, {Patch: thud, Pitch: 48, Attenuation: 0.6}},
	sim.Ate:    {{Patch: pop, Pitch: 52}, {Patch: audio.Marimba, At: 0.12, Pitch: 74, Attenuation: 0.5}},
	sim.Opened: {{Patch: clack, Pitch: 67, Attenuation: 0.4}, {Patch: creak, At: 0.03, Length: 0.24, Pitch: 41}},
	sim.Shut: {
		{Patch: creak, Length: 0.08, Pitch: 44, Attenuation: 0.4},
		{Patch: knock, At: 0.08, Pitch: 45},
		{Patch: clack, At: 0.11, Pitch: 72, Attenuation: 0.5},
	},
	sim.Rewarded: audio.Arpeggio(audio.Bell, 0.12, 0.085, 76, 81, 83, 88),
	sim.Hurt:     {{Patch: grunt, Pitch: 50}, {Patch: thud, Pitch: 38}},
	sim.Died: slices.Concat(
		chord(boom, 0, 0, 28),
		chord(swell, 0.1, 1.6, 38, 45, 50, 53),
		audio.Arpeggio(audio.Bell, 0.5, 0.45, 69, 65, 62),
	),
	sim.Woke: audio.Arpeggio(audio.Flute, 0.1, 0.16, 69, 74, 78),
	sim.TrapTriggered: {
		{Patch: clack, Pitch: 81},
		{Patch: clack, At: 0.07, Pitch: 74},
		{Patch: crunch, At: 0.1, Attenuation: 0.2},
		{Patch: crunch, At: 0.22, Attenuation: 0.3},
	},
	sim.TrapFired:    {{Patch: fireRoar, Length: 1}, {Patch: boom, Pitch: 36, Attenuation: 0.5}},
	sim.MessageShown: {{Patch: audio.Bell, Pitch: 81, Attenuation: 0.4}},
	sim.Said:         {{Patch: pop, Pitch: 81, Attenuation: 0.3}, {Patch: audio.Marimba, At: 0.05, Pitch: 86, Attenuation: 0.55}},
	sim.Pointed:      {{Patch: chime, Pitch: 86}, {Patch: chime, At: 0.09, Pitch: 93, Attenuation: 0.2}},
	sim.Joined:       audio.Arpeggio(audio.Marimba, 0, 0.09, 69, 74, 81),
	sim.Left:         audio.Arpeggio(audio.Marimba, 0, 0.11, 74, 69, 62),
	sim.Downed: slices.Concat(
		chord(thud, 0, 0, 33),
		chord(horn, 0.05, 0.22, 57, 62),
		chord(horn, 0.34, 0.5, 53, 58),
	),
	sim.HelpedUp: slices.Concat(chord(rustle, 0, 0, 0), audio.Arpeggio(harp, 0.05, 0.07, 62, 66, 69, 74)),
}
