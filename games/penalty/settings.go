package penalty

import (
	"errors"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
)

// The modes.
const striker, inGoal, versus, tournament = "striker", "keeper", "two_players", "tournament"

// design is the settings that rules read. A match keeps those that it began with.
type design struct {
	Mode       string `key:"mode" oneof:"striker keeper two_players tournament" tab:"Match" label:"Mode"`
	Difficulty string `key:"difficulty" oneof:"easy medium hard" label:"Goalkeeper" hint:"How soon he reacts and how far he dives. In goal, it is how well the computer shoots."`
	Attempts   int    `key:"attempts" range:"5 10 1" label:"Attempts" hint:"A shoot-out between two sides always has five each, and then sudden death."`
	Goals      int    `key:"goals" range:"3 7 1" label:"Goals to win" hint:"Always fewer than the attempts."`
	Wind       string `key:"wind" oneof:"off light strong" label:"Wind" hint:"3 or 8 m/s. It is shown, and stays the same through a kick."`
}

// outfit is how things look.
type outfit struct {
	Theme      string         `key:"theme" oneof:"day sunset night" tab:"Visuals" label:"Stadium"`
	Ball       string         `key:"ball" oneof:"classic stars hoops swirl" label:"Ball"`
	BallColor  settings.Color `key:"ball_color" label:"Ball colour" hint:"A colour too like the grass, or the one that it is worn against, is made lighter or darker."`
	BallAccent settings.Color `key:"ball_accent" label:"Ball pattern"`
	Jersey     settings.Color `key:"jersey" label:"Striker's jersey" hint:"In a tournament he wears his nation's."`
	Trim       settings.Color `key:"jersey_trim" label:"Shorts and trim"`
	Keeper     settings.Color `key:"keeper_jersey" label:"Keeper's jersey"`
}

type keys struct {
	Shoot input.Binding `key:"shoot" label:"Hold to charge, let go to shoot; dive"`
	Left  input.Binding `key:"left" label:"Aim left"`
	Right input.Binding `key:"right" label:"Aim right"`
	Up    input.Binding `key:"up" label:"Aim up"`
	Down  input.Binding `key:"down" label:"Aim down"`
	Style input.Binding `key:"style" label:"Drive, curl or chip"`
	Modes input.Binding `key:"modes" label:"Modes"`
}

type options struct {
	Design  design
	Replays bool `key:"replays" label:"Replay goals"`
	Outfit  outfit
	Crowd   int  `key:"crowd_volume" range:"0 100 5" unit:"%" tab:"Audio" label:"Crowd"`
	Effects int  `key:"effects_volume" range:"0 100 5" unit:"%" label:"Effects"`
	Keys    keys `key:"keys"`
}

var defaults = options{
	Design: design{Mode: striker, Difficulty: "medium", Attempts: 7, Goals: 5, Wind: "off"}, Replays: true, Crowd: 100, Effects: 100,
	Outfit: outfit{Theme: "day", Ball: "classic", BallColor: 0xffffff, BallAccent: 0x16161e, Jersey: 0x1565ff, Trim: 0xffffff, Keeper: 0xffd91c},
	Keys: keys{
		Shoot: input.Bind("mouse-left", "space", "pad-a", "pad-right-trigger"),
		Left:  input.Bind("a", "left", "pad-left"), Right: input.Bind("d", "right", "pad-right"), Up: input.Bind("w", "up", "pad-up"), Down: input.Bind("s", "down", "pad-down"),
		Style: input.Bind("mouse-right", "e", "pad-x"), Modes: input.Bind("m", "pad-y"),
	},
}

var group = settings.Register(name, defaults)

// Reconcile keeps the goals to win below the attempts.
func (o *options) Reconcile(chosen func(string) bool) error {
	switch d := &o.Design; {
	case d.Goals < d.Attempts:
	case !chosen("goals"):
		d.Goals = d.Attempts - 1
	default:
		d.Attempts = d.Goals + 1
		if chosen("attempts") {
			return errors.New("penalty.goals must be less than penalty.attempts")
		}
	}
	return nil
}
