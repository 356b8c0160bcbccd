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
	name string
	size journal.Size
	// choices take the place of those of a quality's preset.
	choices settings.Choices
	warmsUp bool
	// A scene is timed for this many frames, or until the time is up.
	frames    int
	frameTime time.Duration
}

var fullScale = scale{
	name:      "full",
	size:      journal.Size{W: 1280, H: 720},
	warmsUp:   true,
	frames:    120,
	frameTime: 2 * time.Second,
}

var quickScale = scale{
	name: "quick",
	size: journal.Size{W: 320, H: 180},
	choices: settings.Choices{
		"graphics.horizon":     "2048",
		"graphics.detail":      "48",
		"graphics.coarse":      "1.5",
		"graphics.shadow_size": "1024",
		"planet.detail":        "40",
	},
	frames:    10,
	frameTime: time.Second / 10,
}

// view is a moment of a scene.
type view struct {
	name      string
	setup     journal.Setup
	demoTicks int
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
		v := view{name: scene, setup: journal.Setup{Scene: scene}, demoTicks: demoTicks[scene]}
		if scene != "sandbox" {
			all = append(all, v)
			continue
		}
		// This beach has near and far land, shallow and deep water, leaves and plants.
		v.setup.Terrain = 1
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

// shot is what one picture shows.
type shot struct {
	view
	quality string
	scale   *scale
}

func (s shot) String() string { return s.name + "-" + s.quality }

// shots returns the pictures that some options ask for.
func (o *Options) shots() (all []shot, err error) {
	if o.Scene != "" && !slices.Contains(Scenes(), o.Scene) {
		return nil, fmt.Errorf("there is no scene %q; use one of: %s", o.Scene, strings.Join(Scenes(), ", "))
	}
	if o.Quality != "" && !slices.Contains(Qualities(), o.Quality) {
		return nil, fmt.Errorf("there is no quality %q; use one of: %s", o.Quality, strings.Join(Qualities(), ", "))
	}
	for _, quality := range Qualities() {
		for _, v := range views() {
			qualityWanted := o.Quality == "" || o.Quality == quality
			sceneWanted := o.Scene == "" || o.Scene == v.name
			if qualityWanted && sceneWanted && o.drawsAt(quality, v) {
				all = append(all, shot{view: v, quality: quality, scale: o.scale()})
			}
		}
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("only the scene %s is drawn at %s; leave out --scene, or choose another quality", ultraScene, ultra)
	}
	return all, nil
}

// What ultra adds to high is distance, so one view of the land is enough for it.
const ultra, ultraScene = "ultra", "sandbox"

// drawsAt reports whether a view is drawn at a quality. A quick examination has no distance, and leaves ultra out unless it is named.
func (o *Options) drawsAt(quality string, v view) bool {
	if quality != ultra {
		return true
	}
	return v.name == ultraScene && (!o.Quick || o.Quality == ultra)
}

// open starts the scene, with none of the player's settings, scores or worlds.
func (s shot) open(d *app.Display) (*app.Sample, error) {
	setup := s.setup
	setup.Seed = seed
	setup.Size = s.scale.size
	setup.Choices = settings.Choices{settings.QualityKey: s.quality, "planet.type": "earth"}.With(s.scale.choices)
	if s.name != viewerName {
		return d.Sample(&setup, nil, s.demoTicks)
	}
	model, err := pyramidViewer()
	if err != nil {
		return nil, err
	}
	return d.Sample(&setup, model, s.demoTicks)
}

// pyramidViewer returns the viewer with a stepped pyramid in it. The viewer opens only files, so this writes one for a moment.
func pyramidViewer() (*games.Game, error) {
	dir, err := os.MkdirTemp("", "voxelcade")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	// The viewer shows this name, so the signatures depend on it.
	path := filepath.Join(dir, "ziggurat.vol")
	if err := os.WriteFile(path, pyramidFile(), 0o644); err != nil {
		return nil, err
	}
	return viewer.Load(path)
}

// pyramidFile returns a .vol file in which each storey has a colour of its own.
func pyramidFile() (file []byte) {
	const side, height, storeyHeight, firstColor = 24, 16, 2, 20
	for _, length := range []uint32{side, height, side} {
		file = binary.LittleEndian.AppendUint32(file, length)
	}
	for y := range height {
		storey := y / storeyHeight
		for z := range side {
			for x := range side {
				var voxel byte
				if fromEdge := min(x, z, side-1-x, side-1-z); fromEdge > storey {
					voxel = byte(firstColor + storey)
				}
				file = append(file, voxel)
			}
		}
	}
	return file
}
