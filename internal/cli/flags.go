package cli

import (
	"errors"
	"math/rand/v2"
	"strings"

	"github.com/alecthomas/kong"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/files"
	"voxelcade/internal/journal"
	"voxelcade/internal/session"
	"voxelcade/world/weather"
)

// settingFlags changes settings for one run.
type settingFlags struct {
	Quality string   `placeholder:"low|medium|high|ultra" help:"Graphics preset."`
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
	assignments = append(assignments, f.Set...)

	choices := settings.Choices{}
	for _, assignment := range assignments {
		if err := choices.Assign(assignment); err != nil {
			return nil, usageError{err}
		}
	}
	if err := choices.Conflict(); err != nil {
		return nil, usageError{err}
	}
	return choices, nil
}

// worldFlag names a saved world.
type worldFlag struct {
	World *string `placeholder:"NAME" help:"A saved world. Play creates it if need be; other commands only read it."`

	saves games.Saves
}

// AfterApply finds the saved worlds, once kong has read the command line.
func (f *worldFlag) AfterApply(parsed *kong.Context) error {
	for _, flag := range parsed.Flags() {
		if dir, ok := parsed.FlagValue(flag).(string); ok && flag.Name == "data-dir" {
			f.saves.Folder = files.FoldersIn(dir).Data
		}
	}
	if f.World == nil {
		return nil
	}
	f.saves.World = strings.TrimSpace(*f.World)
	if f.saves.World == "" {
		return errors.New("--world needs a name")
	}
	return nil
}

// terrainFlag chooses the land of the worlds that a command creates.
type terrainFlag struct {
	Terrain journal.Terrain `placeholder:"N" help:"The version of a new world's terrain; by default, the latest."`
}

// weatherFlag fixes the weather for one run.
type weatherFlag struct {
	Weather weather.Kind `placeholder:"NAME" help:"Fix the weather: clear, rain, storm, snow, fog or sandstorm."`
}

// sceneFlags says how a scene begins.
type sceneFlags struct {
	settingFlags
	worldFlag
	terrainFlag
	weatherFlag
	Seed     *int64        `placeholder:"N" help:"The world's seed."`
	Size     journal.Size  `placeholder:"WxH" default:"1280x720" help:"The size of the window or picture."`
	At       journal.Place `placeholder:"X,Y,Z" help:"Where the player's feet are; X,Z stands on the ground."`
	Look     journal.Look  `placeholder:"YAW,PITCH" help:"Degrees right of north (-Z), and up."`
	Time     *journal.Hour `placeholder:"HH:MM" help:"The time of day."`
	Creative bool          `help:"Fly, and build without limit."`
}

const (
	// defaultSeed is used wherever the same arguments must give the same result.
	defaultSeed = 1
	// randomSeeds is how many seeds play draws from. They stay short enough to pass on.
	randomSeeds = 1e9
)

func randomSeed() int64 { return rand.Int64N(randomSeeds) }

func (f *sceneFlags) setup(scene string) (*journal.Setup, error) {
	if _, err := session.FindScene(scene); err != nil {
		return nil, usageError{err}
	}
	choices, err := f.choices()
	if err != nil {
		return nil, err
	}
	setup := &journal.Setup{
		Scene:    scene,
		Seed:     defaultSeed,
		Size:     f.Size,
		At:       f.At,
		Look:     f.Look,
		Time:     f.Time,
		Weather:  f.Weather,
		Terrain:  f.Terrain,
		Creative: f.Creative,
		Choices:  choices,
		Saves:    f.saves,
	}
	if f.Seed != nil {
		setup.Seed = *f.Seed
		setup.Saves.SeedChosen = true
	}
	return setup, nil
}

// warmUpFlag is for the commands that a person plays.
type warmUpFlag struct {
	NoWarmUp bool `help:"Compile each shader at its first use, which starts sooner but may stall a frame."`
}

// drawFlags says how frames are drawn.
type drawFlags struct {
	View    string  `default:"normal" placeholder:"NAME" help:"A debug view: ${debug_views}, or buffer:NAME."`
	Shaders *string `placeholder:"DIR" help:"Use the shader pack in this folder or zip, and reload it on save."`
}

// debugViews is for the help, which is the same in a build that has no renderer to ask.
const debugViews = "wireframe, normals, occlusion, light, levels, cascades, overdraw, depth, bloom or holes"
