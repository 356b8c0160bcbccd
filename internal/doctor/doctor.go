// Package doctor examines a machine. It draws every scene at every quality, checks each picture
// against a signature, times frames, and writes a report that its owner can publish.
package doctor

import (
	"errors"
	"fmt"
	"image"
	"io"
	"path/filepath"
	"time"

	"voxelcade/internal/app"
	"voxelcade/internal/files"
	"voxelcade/internal/window"
	"voxelcade/render"
	"voxelcade/shaders"
)

// Options says what to examine.
type Options struct {
	Quick bool
	// Scene and Quality keep to one of Scenes or Qualities, unless they are empty.
	Scene, Quality string
	// Shaders is nil for the built-in ones.
	Shaders *shaders.Pack
	// Folder takes the report and the pictures. If it is empty, a new one is made in the working folder.
	Folder              string
	Version             string
	GamepadMappingsPath string
	Mute                bool
	// Out is given the findings as they come.
	Out io.Writer
}

func (o *Options) scale() *scale {
	if o.Quick {
		return &quickScale
	}
	return &fullScale
}

// Check returns an error if the options name a scene or a quality that does not exist.
func (o *Options) Check() error {
	_, err := o.shots()
	return err
}

var errStopped = errors.New("the window was closed before the end, so the report is not whole; let it finish, or use --quick")

// examination is one run.
type examination struct {
	Options
	// display is nil after a fault that leaves a renderer unable to go on.
	display *app.Display
	folder  folder
	report  *report
}

// Run examines this machine. It returns an error if a picture is wrong, or if the examination could not be finished.
func Run(o Options) (err error) {
	shots, err := o.shots()
	if err != nil {
		return err
	}
	e := &examination{Options: o}
	if err := e.openDisplay(); err != nil {
		return err
	}
	defer e.closeDisplay()
	e.folder, err = openFolder(o.Folder, shots)
	if err != nil {
		return err
	}
	e.report, err = newReport(e.folder.reportPath(), o.Out)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, e.report.close()) }()

	e.describeMachine()
	e.report.startPictures()
	for _, s := range shots {
		if err := e.examine(s); err != nil {
			return err
		}
	}
	wrong := e.report.conclude()
	if wrong > 0 {
		return fmt.Errorf("%d of %d pictures came out wrong; the report and the pictures are in %s", wrong, len(shots), e.folder)
	}
	_, err = fmt.Fprintf(o.Out, "The report and the pictures are in %s\n", e.folder)
	return err
}

func (e *examination) openDisplay() (err error) {
	size := e.scale().size
	e.display, err = app.OpenDisplay(window.Options{Width: size.W, Height: size.H, Exact: true, Debug: true})
	if err != nil {
		return err
	}
	e.display.SetVSync(false)
	if e.Shaders != nil {
		e.display.Offer(e.Shaders)
	}
	return nil
}

func (e *examination) closeDisplay() {
	if e.display != nil {
		e.display.Close()
		e.display = nil
	}
}

// finding is what came of one shot.
type finding struct {
	shot
	comparison
	// The picture is wrong if there are any faults.
	faults   []string
	messages []render.Message
	warmUp   time.Duration
	timing
}

func (e *examination) examine(s shot) error {
	if e.display == nil {
		if err := e.openDisplay(); err != nil {
			return err
		}
	}
	e.report.startPicture(s)
	sample, err := s.open(e.display)
	if err != nil {
		return err
	}
	found := finding{shot: s}
	e.display.Listen(func(message render.Message) { found.messages = append(found.messages, message) })
	err = e.draw(sample, &found)
	err = errors.Join(err, sample.Close())
	if err != nil {
		return err
	}

	for _, problem := range e.display.Problems() {
		problem.File = filepath.Base(problem.File) // The folder of a pack is nobody else's business.
		found.faults = append(found.faults, problem.String())
	}
	failure := e.display.Err()
	if failure != nil {
		found.faults = append(found.faults, failure.Error())
	}
	e.report.endPicture(&found)
	if e.display.Closing() {
		return errStopped
	}
	// A renderer remembers its errors, and would blame the next picture for them too.
	if failure != nil || len(e.display.Problems()) > 0 {
		e.closeDisplay()
	}
	return nil
}

// draw checks a picture with the debug output on, and then times frames with it off.
func (e *examination) draw(sample *app.Sample, found *finding) error {
	if found.scale.warmsUp {
		start := time.Now()
		sample.WarmUp()
		found.warmUp = time.Since(start)
	}
	picture, err := sample.Picture(found.scale.size)
	if picture == nil {
		return err
	}
	if count := e.display.NotFinite(); count > 0 {
		found.faults = append(found.faults, fmt.Sprintf("the light of %d pixels is NaN or infinite", count))
	}
	if err := e.check(picture, found); err != nil {
		return err
	}
	sample.Frame() // A window is another kind of target than a picture, and a driver may have more to say about it.
	e.display.Listen(nil)
	found.timing = timeFrames(e.display, sample, found.scale)
	return nil
}

// check compares a picture with its signature, and saves it.
func (e *examination) check(picture *image.RGBA, found *finding) error {
	expected, err := found.signature()
	if err != nil {
		return err
	}
	if err := files.SavePicture(e.folder.picturePath(found.shot), picture); err != nil {
		return err
	}
	found.comparison = expected.compare(picture)
	faults := found.comparison.faults()
	if len(faults) == 0 {
		return nil
	}
	found.faults = append(found.faults, faults...)
	return files.SavePicture(e.folder.differencesPath(found.shot), expected.illustrate(picture, &found.comparison))
}
