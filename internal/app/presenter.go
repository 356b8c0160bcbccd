package app

import (
	"errors"
	"fmt"
	"image"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/packs"
	"voxelcade/internal/session"
	"voxelcade/internal/window"
	"voxelcade/render"
	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
)

// presenter draws a session on a display.
type presenter struct {
	session *session.Session
	display *Display
	options Options
	// frame is filled again for each picture, so that its slices are reused.
	frame draw.Frame

	appliedOptions appliedOptions
	// loggedWarnings is how many of the renderer's have been logged, where no workbench does that.
	loggedWarnings int
}

// newPresenter starts a session on a display.
func newPresenter(display *Display, setup *journal.Setup, options Options) (*presenter, error) {
	open := session.New
	if options.Run != nil {
		open = options.Run.Open
	}
	started, err := open(setup, session.Options{First: options.First, SoftwareDriver: display.Info().Software(), Network: options.Network})
	if err != nil {
		return nil, err
	}
	started.UsePacks(packs.LibraryIn(options.Folders.Data), options.Shaders)
	display.View = options.View
	return &presenter{session: started, display: display, options: options}, nil
}

func (p *presenter) log(message string) { fmt.Fprintln(p.options.Log, "voxelcade:", message) }

// close ends the session and closes the display. It reports any damage that was found in a saved world.
func (p *presenter) close() error {
	err := p.session.Finish()
	p.display.Close()
	return err
}

// compose has the session fill the frame.
func (p *presenter) compose(width, height int, moment games.Moment) {
	p.resetFrame(width, height)
	p.session.Draw(&p.frame, moment, window.Label)
	// The view of holes stays free of the HUD, but a person must still see the menus that they open.
	showsMenu := p.session.Menus.Open() && !moment.Still
	if p.display.View == render.Holes && !showsMenu {
		p.frame.Canvas.Clear()
	}
}

// resetFrame empties the frame, and brings the renderer up to date with the settings.
func (p *presenter) resetFrame(width, height int) {
	p.applySettings()
	p.frame.Reset(width, height)
}

func (p *presenter) applySettings() {
	p.display.Quality = renderQuality(&p.session.Settings.Graphics)
	p.applyPackOptions()
}

func renderQuality(graphics *settings.Graphics) render.Quality {
	kind := pipeline.Full
	if graphics.QuickPipeline() {
		kind = pipeline.Quick
	}
	return render.Quality{
		Scale:          graphics.Scale,
		Samples:        graphics.Samples,
		Pipeline:       kind,
		PlantDistance:  graphics.Plants,
		ShadowSize:     graphics.ShadowSize,
		ShadowDistance: graphics.ShadowDistance,
		Bloom:          graphics.Bloom,
		CloudSteps:     graphics.CloudSteps,
		Effects: render.Effects{
			Temporal:        graphics.Temporal,
			ReflectionSteps: graphics.ReflectionSteps,
			Refraction:      graphics.Refraction,
			Caustics:        graphics.Caustics,
			ShaftSteps:      graphics.ShaftSteps,
			Mist:            graphics.Mist,
			CloudShadows:    graphics.CloudShadows,
			SoftShadows:     graphics.SoftShadows,
			Occlusion:       graphics.Occlusion,
			Bounce:          graphics.Bounce,
			Relief:          graphics.Relief,
			Adaptation:      graphics.Adaptation,
		},
	}
}

// still returns a finished picture of the scene as it is now.
func (p *presenter) still(width, height int) (*image.RGBA, error) {
	p.compose(width, height, games.Moment{Blend: 1, Still: true})
	return p.display.Picture(&p.frame, width, height)
}

// photograph is a games.Camera. It takes no picture once the desktop has gone, so that saving goes on without one.
func (p *presenter) photograph(width, height int, fill func(*draw.Frame)) *image.RGBA {
	if _, showsBuffer := p.display.ShownBuffer(); showsBuffer || p.display.View != render.Normal {
		return nil
	}
	var picture *image.RGBA
	var drawErr error
	desktopErr := p.display.Guard(func() {
		var frame draw.Frame
		frame.Reset(width, height)
		fill(&frame)
		frame.Canvas.Clear()
		// This is taken in the middle of play, which cannot wait for temporal anti-aliasing to settle.
		frame.Crisp = true
		picture, drawErr = p.display.Picture(&frame, width, height)
	})
	// The loop reports either error, because the window and the renderer remember them.
	if errors.Join(desktopErr, drawErr) != nil {
		return nil
	}
	return picture
}
