package sound

import (
	"sync"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/sandbox/internal/client"
)

// theme is one piece of the music. From the burrows to the abyss, each is lower, slower and more dissonant.
type theme uint8

const (
	dayTheme theme = iota
	nightTheme
	burrowsTheme
	hallsTheme
	abyssTheme
	battleTheme
	themeCount
)

// songs composes each theme when it is first wanted.
var songs = [themeCount]func() *audio.Song{
	dayTheme:     sync.OnceValue(composeDay),
	nightTheme:   sync.OnceValue(composeNight),
	burrowsTheme: sync.OnceValue(composeBurrows),
	hallsTheme:   sync.OnceValue(composeHalls),
	abyssTheme:   sync.OnceValue(composeAbyss),
	battleTheme:  sync.OnceValue(composeBattle),
}

// These are in metres.
const (
	undergroundDepth = 14
	// Down to lakeFloorHeight, and no further than that under the land, being near water counts as being on the surface.
	lakeFloorHeight = -80
	hallsHeight     = -240
	abyssHeight     = -480
)

// themeFor returns the one that suits where the player is and what they face.
func themeFor(r *client.Replica) theme {
	height := r.Player.Body.Feet[1]
	isOnSurface := r.Player.Depth() < undergroundDepth
	isInLake := r.Player.Near.Water > 0 && height > lakeFloorHeight && r.Player.Depth() < -lakeFloorHeight
	switch {
	case r.InBattle():
		return battleTheme
	case isOnSurface && r.Clock.Night():
		return nightTheme
	case isOnSurface || isInLake:
		return dayTheme
	case height > hallsHeight:
		return burrowsTheme
	case height > abyssHeight:
		return hallsTheme
	default:
		return abyssTheme
	}
}

const (
	// themeChangeTicks is how long another theme must have suited before the music changes.
	themeChangeTicks = 4 * games.TickRate
	// firstRestTicks of silence come before a new theme, and up to longestRestTicks before it is played again.
	firstRestTicks   = 3 * games.TickRate
	longestRestTicks = 50 * games.TickRate
	// stopEarlyTicks keeps a song from starting over as it fades out.
	stopEarlyTicks = games.TickRate / 2
)

// musicPlayer plays a theme again and again, with rests between.
type musicPlayer struct {
	theme    theme
	hasBegun bool
	// unsuitedTicks is for how long another theme has suited.
	unsuitedTicks int
	restTicksLeft int
	songTicksLeft int
}

func (m *musicPlayer) tick(mixer *audio.Mixer, suited theme) {
	m.unsuitedTicks++
	if suited == m.theme {
		m.unsuitedTicks = 0
	}
	if !m.hasBegun || m.unsuitedTicks > themeChangeTicks {
		*m = musicPlayer{theme: suited, hasBegun: true, restTicksLeft: firstRestTicks}
	}
	// The music of a battle starts at once, and never rests.
	if suited == battleTheme || m.theme == battleTheme {
		m.theme = battleTheme
		mixer.Loop(audio.Music, songs[battleTheme]())
		return
	}
	mixer.Loop(audio.Music, m.advance())
}

// advance counts off a tick, and returns the song that plays in it, or nil in a rest.
func (m *musicPlayer) advance() *audio.Song {
	song := songs[m.theme]()
	if m.restTicksLeft > 0 {
		m.restTicksLeft--
		m.songTicksLeft = int(song.Seconds()*games.TickRate) - stopEarlyTicks
		return nil
	}
	m.songTicksLeft--
	if m.songTicksLeft > 0 {
		return song
	}
	// The darker the theme, the shorter the rest.
	m.restTicksLeft = longestRestTicks / (1 + int(m.theme))
	return nil
}
