package penalty

import (
	"errors"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
)

// These are the values of the mode setting.
const (
	strikerMode    = "striker"
	keeperMode     = "keeper"
	twoPlayerMode  = "two_players"
	tournamentMode = "tournament"
)

// These give the meaning of two more settings. The wind is in metres a second.
var (
	difficultyLevels = map[string]float64{"easy": 0, "medium": 1, "hard": 2}
	windSpeeds       = map[string]float64{"off": 0, "light": 3, "strong": 8}
)

// matchOptions is the settings that the rules read. A match keeps those that it began with.
type matchOptions struct {
	Mode       string `key:"mode" oneof:"striker keeper two_players tournament" tab:"Match" label:"Mode"`
	Difficulty string `key:"difficulty" oneof:"easy medium hard" label:"Goalkeeper" hint:"How soon he reacts and how far he dives. In goal, it is how well the computer shoots."`
	Attempts   int    `key:"attempts" range:"5 10 1" label:"Attempts" hint:"A shoot-out between two sides always has five each, and then sudden death."`
	GoalsToWin int    `key:"goals" range:"3 7 1" label:"Goals to win" hint:"Always fewer than the attempts."`
	Wind       string `key:"wind" oneof:"off light strong" label:"Wind" hint:"3 or 8 m/s. It is shown, and stays the same through a kick."`
}

// stopsToWin returns how many kicks must fail for the goals to win to be out of reach.
func (o *matchOptions) stopsToWin() int { return o.Attempts - o.GoalsToWin + 1 }

type visualOptions struct {
	Theme        string         `key:"theme" oneof:"day sunset night" tab:"Visuals" label:"Stadium"`
	BallPattern  string         `key:"ball" oneof:"classic stars hoops swirl" label:"Ball"`
	BallColor    settings.Color `key:"ball_color" label:"Ball colour" hint:"A colour too like the grass, or the one that it is worn against, is made lighter or darker."`
	BallAccent   settings.Color `key:"ball_accent" label:"Ball pattern"`
	Jersey       settings.Color `key:"jersey" label:"Striker's jersey" hint:"In a tournament he wears his nation's."`
	JerseyTrim   settings.Color `key:"jersey_trim" label:"Shorts and trim"`
	KeeperJersey settings.Color `key:"keeper_jersey" label:"Keeper's jersey"`
}

type keyBindings struct {
	Shoot input.Binding `key:"shoot" label:"Hold to charge, let go to shoot; dive"`
	Left  input.Binding `key:"left" label:"Aim left"`
	Right input.Binding `key:"right" label:"Aim right"`
	Up    input.Binding `key:"up" label:"Aim up"`
	Down  input.Binding `key:"down" label:"Aim down"`
	Style input.Binding `key:"style" label:"Drive, curl or chip"`
	Modes input.Binding `key:"modes" label:"Modes"`
}

type options struct {
	Match         matchOptions
	Replays       bool `key:"replays" label:"Replay goals"`
	Visual        visualOptions
	CrowdVolume   int         `key:"crowd_volume" range:"0 100 5" unit:"%" tab:"Audio" label:"Crowd"`
	EffectsVolume int         `key:"effects_volume" range:"0 100 5" unit:"%" label:"Effects"`
	Keys          keyBindings `key:"keys"`
}

var defaults = options{
	Match:   matchOptions{Mode: strikerMode, Difficulty: "medium", Attempts: 7, GoalsToWin: 5, Wind: "off"},
	Replays: true,
	Visual: visualOptions{
		Theme:        "day",
		BallPattern:  "classic",
		BallColor:    0xffffff,
		BallAccent:   0x16161e,
		Jersey:       0x1565ff,
		JerseyTrim:   0xffffff,
		KeeperJersey: 0xffd91c,
	},
	CrowdVolume:   100,
	EffectsVolume: 100,
	Keys: keyBindings{
		Shoot: input.Bind("mouse-left", "space", "pad-a", "pad-right-trigger"),
		Left:  input.Bind("a", "left", "pad-left"),
		Right: input.Bind("d", "right", "pad-right"),
		Up:    input.Bind("w", "up", "pad-up"),
		Down:  input.Bind("s", "down", "pad-down"),
		Style: input.Bind("mouse-right", "e", "pad-x"),
		Modes: input.Bind("m", "pad-y"),
	},
}

var settingsGroup = settings.Register(gameName, defaults)

// Reconcile keeps the goals to win below the attempts.
func (o *options) Reconcile(chosen func(string) bool) error {
	m := &o.Match
	if m.GoalsToWin < m.Attempts {
		return nil
	}
	if !chosen("goals") {
		m.GoalsToWin = m.Attempts - 1
		return nil
	}
	m.Attempts = m.GoalsToWin + 1
	if chosen("attempts") {
		return errors.New("penalty.goals must be less than penalty.attempts")
	}
	return nil
}
