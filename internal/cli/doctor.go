package cli

import (
	"fmt"
	"runtime"
	"strings"
	"time"

	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/app"
	"voxelcade/internal/bench"
	"voxelcade/internal/speaker"
	"voxelcade/world/mesh"
)

func soundDevice(mute bool) string {
	const patience = 2 * time.Second
	if mute {
		return "muted"
	}
	device := speaker.Open(audio.NewMixer())
	defer device.Close()
	select {
	case err := <-device.Status():
		if err != nil {
			return "none: " + err.Error()
		}
		return fmt.Sprintf("the default device, in stereo at %d Hz", audio.Rate)
	case <-time.After(patience):
		return "none: the default device does not answer"
	}
}

type doctorCommand struct{}

// Run reports what it finds. A missing display is a finding, not a failure.
func (doctorCommand) Run(env *environment) error {
	line := func(name, value string) { fmt.Fprintf(env.out, "%-12s %s\n", name+":", value) }
	line("version", version())
	line("cpu", fmt.Sprintf("%s, %d cores", bench.CPU(), runtime.NumCPU()))
	line("cpu path", mesh.Path())

	choices, complaints := settings.Load(env.folders.Settings())
	if d, err := app.OpenDisplay(app.Hidden); err != nil {
		line("gpu", "none: "+err.Error())
	} else {
		info := d.Info()
		d.Close()
		line("gpu", info.Renderer)
		line("driver", info.Vendor+", OpenGL "+info.Version)
		line("quality", choices.Resolve(info.Software()).Graphics.Quality)
	}
	line("audio", soundDevice(env.mute))
	line("scenes", strings.Join(app.SceneNames(), ", "))
	line("settings", env.folders.Settings())
	for _, complaint := range complaints {
		line("problem", complaint.Error())
	}
	line("scores", env.folders.Scores())
	line("data", env.folders.Data)
	return nil
}
