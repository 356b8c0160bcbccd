package doctor

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/games/viewer"
	"voxelcade/internal/app"
	"voxelcade/internal/journal"
	"voxelcade/internal/session"
)

// scale is how thorough an examination is. Each has signatures of its own.
type scale struct {
	name    string
	size    journal.Size
	choices settings.Choices // in place of those of a quality's preset
	warmsUp bool
	// A scene is timed for this many frames, or until the time is up.
	frames    int
	frameTime time.Duration
}

var (
	full  = scale{name: "full", size: journal.Size{W: 1280, H: 720}, warmsUp: true, frames: 120, frameTime: 2 * time.Second}
	quick = scale{
		name: "quick", size: journal.Size{W: 320, H: 180}, frames: 10, frameTime: time.Second / 10,
		choices: settings.Choices{
			"graphics.horizon": "2048", "graphics.detail": "48", "graphics.coarse": "1.5", "graphics.shadow_size": "1024", "planet.detail": "40",
		},
	}
)

// view is a moment of a scene.
type view struct {
	name  string
	setup journal.Setup
	ticks int // of the scene's demo
}

const (
	seed = 3
	// viewerName is the view of a voxel file, which is not a scene that can be opened by name.
	viewerName = "viewer"
)

// demoTicks is how far into its demo a game has the most to show.
var demoTicks = map[string]int{"hopper": 200, "tictactoe": 190, "planet": 340, "penalty": 175}

// views returns every scene, Wilds by night and from under its sea as well, and the viewer.
func views() (all []view) {
	for _, scene := range session.SceneNames() {
		v := view{name: scene, setup: journal.Setup{Scene: scene}, ticks: demoTicks[scene]}
		if scene != "sandbox" {
			all = append(all, v)
			continue
		}
		// This beach has near and far land, shallow and deep water, leaves and plants.
		v.setup.At = []float64{3276, 11, -1361}
		v.setup.Look = []float64{66, -8}
		v.setup.Creative = true

		night := v
		night.name = "night"
		night.setup.Time = new(journal.Hour(0))

		underwater := v
		underwater.name = "underwater"
		underwater.setup.At = []float64{3276, -4, -1395}
		underwater.setup.Look = []float64{150, 5}
		all = append(all, v, night, underwater)
	}
	return append(all, view{name: viewerName})
}

// Scenes lists what an examination draws.
func Scenes() (names []string) {
	for _, v := range views() {
		names = append(names, v.name)
	}
	return names
}

// Qualities lists the presets at which it draws them.
func Qualities() []string {
	for _, section := range settings.Shared() {
		for _, field := range section.Fields {
			if field.Key == settings.QualityKey {
				return slices.DeleteFunc(slices.Clone(field.Options), func(option string) bool { return option == "auto" })
			}
		}
	}
	panic("there is no setting for the quality")
}

// subject is what one picture shows.
type subject struct {
	view
	quality string
	scale   *scale
}

func (s subject) String() string { return s.name + "-" + s.quality }

// subjects returns the pictures that some options ask for.
func (o *Options) subjects() (all []subject, err error) {
	if o.Scene != "" && !slices.Contains(Scenes(), o.Scene) {
		return nil, fmt.Errorf("there is no scene %q; use one of: %s", o.Scene, strings.Join(Scenes(), ", "))
	}
	if o.Quality != "" && !slices.Contains(Qualities(), o.Quality) {
		return nil, fmt.Errorf("there is no quality %q; use one of: %s", o.Quality, strings.Join(Qualities(), ", "))
	}
	for _, quality := range Qualities() {
		for _, v := range views() {
			if (o.Quality == "" || o.Quality == quality) && (o.Scene == "" || o.Scene == v.name) {
				all = append(all, subject{v, quality, o.scale()})
			}
		}
	}
	return all, nil
}

// open starts the scene, with none of the player's settings, scores or worlds.
func (s subject) open(d *app.Display) (*app.Sample, error) {
	setup := s.setup
	setup.Seed = seed
	setup.Size = s.scale.size
	setup.Choices = settings.Choices{settings.QualityKey: s.quality, "planet.type": "earth"}.With(s.scale.choices)
	if s.name != viewerName {
		return d.Sample(&setup, nil, s.ticks)
	}
	model, err := ziggurat()
	if err != nil {
		return nil, err
	}
	return d.Sample(&setup, model, s.ticks)
}

// ziggurat returns the viewer with a stepped pyramid in it. The viewer opens only files, so this writes one for a moment.
func ziggurat() (*games.Game, error) {
	const side, height, step = 24, 16, 2
	var file []byte
	for _, length := range []uint32{side, height, side} {
		file = binary.LittleEndian.AppendUint32(file, length)
	}
	for i := range side * height * side {
		x, z, storey := i%side, i/side%side, i/side/side/step
		var colour byte
		if min(x, z, side-1-x, side-1-z) > storey {
			colour = byte(20 + storey)
		}
		file = append(file, colour)
	}
	dir, err := os.MkdirTemp("", "voxelcade")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "ziggurat.vol")
	if err := os.WriteFile(path, file, 0o644); err != nil {
		return nil, err
	}
	return viewer.Load(path)
}
