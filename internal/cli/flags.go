package cli

import (
	"voxelcade/games/kit/settings"
	"voxelcade/internal/app"
	"voxelcade/internal/journal"
	"voxelcade/render"
)

// defaultSeed is used wherever the same arguments must give the same result.
const defaultSeed = 1

// settingFlags changes settings for one run.
type settingFlags struct {
	Quality string   `placeholder:"low|medium|high" help:"Graphics preset."`
	Set     []string `placeholder:"KEY=VALUE" sep:"none" help:"Change a setting for this run."`
	FPS     string   `name:"fps" placeholder:"N" help:"Draw at most N frames a second; 0 for no cap."`
}

func (f *settingFlags) choices() (settings.Choices, error) {
	var assignments []string
	if f.Quality != "" {
		assignments = append(assignments, settings.QualityKey+"="+f.Quality)
	}
	if f.FPS != "" {
		assignments = append(assignments, "graphics.fps="+f.FPS)
	}
	choices := settings.Choices{}
	for _, a := range append(assignments, f.Set...) {
		if err := choices.Assign(a); err != nil {
			return nil, usageError{err}
		}
	}
	if err := choices.Conflict(); err != nil {
		return nil, usageError{err}
	}
	return choices, nil
}

// sceneFlags says how a scene begins.
type sceneFlags struct {
	settingFlags
	Seed     *int64        `placeholder:"N" help:"The world's seed."`
	Size     journal.Size  `placeholder:"WxH" default:"1280x720" help:"The size of the window or picture."`
	At       journal.Place `placeholder:"X,Y,Z" help:"Where the player's feet are; X,Z stands on the ground."`
	Look     journal.Look  `placeholder:"YAW,PITCH" help:"Degrees right of north (-Z), and up."`
	Time     *journal.Hour `placeholder:"HH:MM" help:"The time of day."`
	Creative bool          `help:"Fly, and build without limit."`
}

func (f *sceneFlags) setup(scene string) (*journal.Setup, error) {
	if err := app.CheckScene(scene); err != nil {
		return nil, usageError{err}
	}
	choices, err := f.choices()
	s := &journal.Setup{Scene: scene, Seed: defaultSeed, Size: f.Size, At: f.At, Look: f.Look, Time: f.Time, Creative: f.Creative, Choices: choices}
	if f.Seed != nil {
		s.Seed = *f.Seed
	}
	return s, err
}

// viewFlag picks a debug view.
type viewFlag struct {
	View string `enum:"normal,holes" default:"normal" help:"A debug view: ${enum}."`
}

func (f viewFlag) view() render.View {
	return map[string]render.View{"normal": render.Normal, "holes": render.Holes}[f.View]
}
