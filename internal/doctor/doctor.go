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
	Shaders        *shaders.Pack // nil for the built-in ones
	Folder         string        // for the report and the pictures; empty for a new one in the working folder
	Version        string
	Mappings       string // the path of the player's gamepad mappings
	Mute           bool
	Out            io.Writer // for the findings, as they come
}

func (o *Options) scale() *scale {
	if o.Quick {
		return &quick
	}
	return &full
}

// Check returns an error if the options name a scene or a quality that does not exist.
func (o *Options) Check() error {
	_, err := o.subjects()
	return err
}

var errStopped = errors.New("the window was closed before the end, so the report is not whole; let it finish, or use --quick")

// examination is one run.
type examination struct {
	Options
	display *app.Display // nil after a fault that leaves a renderer unable to go on
	folder  folder
	report  *report
}

// Run examines this machine. It returns an error if a picture is wrong, or if the examination could not be finished.
func Run(o Options) (err error) {
	subjects, err := o.subjects()
	if err != nil {
		return err
	}
	e := &examination{Options: o}
	if err := e.openDisplay(); err != nil {
		return err
	}
	defer e.closeDisplay()
	e.folder, err = openFolder(o.Folder, subjects)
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
	for _, s := range subjects {
		if err := e.examine(s); err != nil {
			return err
		}
	}
	wrong := e.report.conclude()
	if wrong > 0 {
		return fmt.Errorf("%d of %d pictures came out wrong; the report and the pictures are in %s", wrong, len(subjects), e.folder)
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

// finding is what came of one subject.
type finding struct {
	subject
	comparison
	faults   []string // The picture is wrong if there are any.
	messages []render.Message
	warmUp   time.Duration
	timing
}

func (e *examination) examine(s subject) error {
	if e.display == nil {
		if err := e.openDisplay(); err != nil {
			return err
		}
	}
	d := e.display
	e.report.startPicture(s)
	sample, err := s.open(d)
	if err != nil {
		return err
	}
	f := finding{subject: s}
	d.Listen(func(m render.Message) { f.messages = append(f.messages, m) })
	err = e.draw(sample, &f)
	err = errors.Join(err, sample.Close())
	if err != nil {
		return err
	}

	for _, p := range d.Problems() {
		p.File = filepath.Base(p.File) // The folder of a pack is nobody else's business.
		f.faults = append(f.faults, p.String())
	}
	failure := d.Err()
	if failure != nil {
		f.faults = append(f.faults, failure.Error())
	}
	e.report.endPicture(&f)
	if d.Closing() {
		return errStopped
	}
	if failure != nil || len(d.Problems()) > 0 { // A renderer remembers these, and would blame the next picture too.
		e.closeDisplay()
	}
	return nil
}

// draw checks a picture with the debug output on, and then times frames with it off.
func (e *examination) draw(sample *app.Sample, f *finding) error {
	d := e.display
	if f.scale.warmsUp {
		start := time.Now()
		sample.WarmUp()
		f.warmUp = time.Since(start)
	}
	picture, err := sample.Picture(f.scale.size)
	if picture == nil {
		return err
	}
	if count := d.NotFinite(); count > 0 {
		f.faults = append(f.faults, fmt.Sprintf("the light of %d pixels is NaN or infinite", count))
	}
	if err := e.check(picture, f); err != nil {
		return err
	}
	sample.Frame() // A window is another kind of target than a picture, and a driver may have more to say about it.
	d.Listen(nil)
	f.timing = timeFrames(d, sample, f.scale)
	return nil
}

// check compares a picture with its signature, and saves it.
func (e *examination) check(picture *image.RGBA, f *finding) error {
	expected, err := f.signature()
	if err != nil {
		return err
	}
	if err := files.SavePicture(e.folder.picturePath(f.subject), picture); err != nil {
		return err
	}
	f.comparison = expected.compare(picture)
	faults := f.comparison.faults()
	if len(faults) == 0 {
		return nil
	}
	f.faults = append(f.faults, faults...)
	return files.SavePicture(e.folder.differencesPath(f.subject), expected.illustrate(picture, &f.comparison))
}
