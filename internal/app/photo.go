package app

import (
	"image"
	"math"
	"sync"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/internal/photo"
	"voxelcade/render"
	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
)

const (
	// maxCapturePixels is the most that the scene of a photograph is drawn in, which bounds its memory at about 2 GB.
	// A larger one is filled in by temporal upscaling, which in a still scene reaches every pixel.
	maxCapturePixels = 3840 * 2400
	// maxCapturePackBytes is what the buffers of a shader pack may add to that. A photograph is made smaller to keep to it.
	maxCapturePackBytes = 1 << 30
	// captureSlice is how long a photograph is drawn between two frames of its progress bar.
	captureSlice = 100 * time.Millisecond
)

var cancelCaptureKeys = input.Bind("escape", "pad-b", "pad-start")

// darkroom draws and saves the photographs of photo mode.
type darkroom struct {
	// capture is nil unless one is being drawn, from frame and at quality.
	capture *render.Capture
	frame   draw.Frame
	quality render.Quality

	// Files are written in the background. news has a line for the player about each.
	saving sync.WaitGroup
	mutex  sync.Mutex
	news   []string
}

// cancel drops the photograph that is being drawn, if there is one.
func (d *darkroom) cancel() {
	if d.capture != nil {
		d.capture.Close()
	}
	d.capture = nil
	d.frame = draw.Frame{}
}

func (d *darkroom) save(path string, picture *image.RGBA) {
	d.saving.Go(func() {
		news := "Saved " + path
		if err := saveInNewFolder(path, picture); err != nil {
			news = err.Error()
		}
		d.mutex.Lock()
		defer d.mutex.Unlock()
		d.news = append(d.news, news)
	})
}

func (d *darkroom) takeNews() []string {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	news := d.news
	d.news = nil
	return news
}

// finishPhotographs waits for the files that are still being written, so that quitting loses none.
func (l *loop) finishPhotographs() {
	l.darkroom.saving.Wait()
	for _, news := range l.darkroom.takeNews() {
		l.log(news)
	}
}

// followPhotoMode opens photo mode when the player has asked for it, and closes it if its scene has gone.
func (l *loop) followPhotoMode() {
	s := l.session
	asked := s.WantsPhotoMode
	s.WantsPhotoMode = false
	status := s.Scene.Status()
	hasPicture := !status.Lobby && !s.Leaving() && s.Game == l.lastGame && s.Game.Name != games.HubName
	if !hasPicture {
		l.photo.Close()
	} else if asked && !l.photo.IsOpen() && l.writesPlayerFiles() {
		l.workbench.Resume()
		l.releaseGameInput()
		l.photo.Open(l.sceneCamera, status.Studio, s.Game.Accent)
	}
	if !l.photo.IsOpen() {
		l.darkroom.cancel()
	}
}

// takeEventsForPhotoMode returns those that the game is to see, which while photo mode is open is none that could play it.
func (l *loop) takeEventsForPhotoMode(events []input.Event) []input.Event {
	var forGame []input.Event
	if !l.photo.IsOpen() && l.missedMove.Kind == input.Move {
		forGame = append(forGame, l.missedMove)
		l.missedMove = input.Event{}
	}
	for _, e := range events {
		if l.darkroom.capture != nil && e.Kind == input.Press {
			if cancelCaptureKeys.Has(e.Key) {
				l.darkroom.cancel()
			}
			continue
		}
		l.photo.Observe(e)
		if !l.photo.IsOpen() || e.Kind == input.Resize || e.Kind == input.Release {
			forGame = append(forGame, e)
		} else if e.Kind == input.Move {
			l.missedMove = e
		}
	}
	return forGame
}

// composePhoto has the scene fill a frame for photo mode.
func (l *loop) composePhoto(f *draw.Frame, size image.Point, moment games.Moment) {
	l.applySettings()
	if l.photo.Blurs() {
		l.display.Quality.Pipeline = pipeline.Full
	}
	f.Reset(size.X, size.Y)
	f.Canvas.Magnify(l.session.Settings.Interface.Zoom())
	l.session.Scene.Draw(f, moment)
	l.photo.Develop(f)
}

// startPhotograph composes the scene at the size that was asked for, once all of it has loaded.
func (l *loop) startPhotograph(size photo.Size, window image.Point, moment games.Moment) {
	d := &l.darkroom
	// Loading and the first step may take seconds, so the player is answered before them.
	l.showPhotographProgress(0, window.X, window.Y)
	pixels := size.Pixels(window, l.display.MaxPictureEdge(), l.display.Shaders().MaxPicturePixels(maxCapturePackBytes))
	// No tick can run while the land loads, so a shared game is taken as it stands.
	moment.Still = !l.session.Shared()
	l.composePhoto(&d.frame, pixels, moment)
	d.frame.Crisp = false
	d.quality = photographQuality(l.display.Quality, pixels)
	capture, err := l.display.StartCapture(&d.frame, pixels.X, pixels.Y)
	if err != nil {
		l.say(err.Error())
	}
	d.capture = capture
}

// photographQuality returns the player's quality at the best resolution that fits in memory.
func photographQuality(q render.Quality, pixels image.Point) render.Quality {
	q.Scale = 1
	q.Samples = 1
	if q.Pipeline == pipeline.Full {
		q.Effects.Temporal = true
		q.Scale = min(math.Sqrt(maxCapturePixels/float64(pixels.X*pixels.Y)), 1)
	}
	return q
}

func (l *loop) showPhotographProgress(share float32, width, height int) {
	l.lastFrame = time.Time{}
	l.frame.Reset(width, height)
	paintProgress(&l.frame.Canvas, share, l.session.Game.Accent, message.Base().Word(message.New("photo.developing")))
	l.display.DrawCanvas(&l.frame.Canvas, ui.Ink, width, height)
	l.whileBlocked(l.display.Swap)
}

// advancePhotograph draws some more of the photograph, and shows how far it has come in place of a frame.
func (l *loop) advancePhotograph(width, height int) {
	d := &l.darkroom
	// The last step is saved a frame later, so that a key that was pressed during it can still cancel.
	if d.capture.Done() {
		l.savePhotograph()
		return
	}
	l.display.Quality = d.quality
	for start := time.Now(); !d.capture.Done() && time.Since(start) < captureSlice; {
		l.whileBlocked(func() {
			d.capture.Step()
			l.display.Finish()
		})
	}
	l.showPhotographProgress(d.capture.Progress(), width, height)
}

func (l *loop) savePhotograph() {
	d := &l.darkroom
	picture, err := d.capture.Pixels()
	d.cancel()
	if err != nil {
		l.say(err.Error())
		return
	}
	d.save(l.screenshotPath(), picture)
}
