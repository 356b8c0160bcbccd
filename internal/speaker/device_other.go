//go:build !linux

package speaker

import (
	"cmp"
	"errors"
	"net"
	"sync"
	"time"
	_ "unsafe" // The directive go:linkname needs this import.

	"github.com/ebitengine/oto/v3"
)

// bufferFrames is the size of the system's buffer, and of the one that oto keeps before it.
const bufferFrames = 2048

var errUnplugged = errors.New("none is plugged in")

// otoContextCreated makes oto refuse a second context, even after an error has ended the first for good.
//
//go:linkname otoContextCreated github.com/ebitengine/oto/v3.contextCreated
var otoContextCreated bool

// output is the process's one oto context. That follows the default device by itself, and is replaced only when it fails.
var output struct {
	sync.Mutex
	context     *oto.Context
	lastFailure error
	failures    int
	nextTry     time.Time
}

// workingContext returns the context, and makes one if there is none.
func workingContext() (*oto.Context, error) {
	output.Lock()
	defer output.Unlock()
	if output.context != nil {
		return output.context, nil
	}
	if time.Now().Before(output.nextTry) {
		return nil, output.lastFailure
	}
	otoContextCreated = false
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   int(format.SampleRate),
		ChannelCount: format.NumChannels,
		Format:       oto.FormatSignedInt16LE,
		BufferSize:   format.SampleRate.D(bufferFrames),
	})
	if err == nil {
		<-ready
		err = context.Err()
	}
	if err != nil {
		discardContext(err)
		return nil, err
	}
	output.context = context
	return context, nil
}

// discardContext needs output locked. A context cannot be closed and keeps a thread, so each one waits a second longer than the last.
func discardContext(failure error) {
	output.context = nil
	output.lastFailure = failure
	output.failures++
	output.nextTry = time.Now().Add(time.Duration(output.failures) * time.Second)
}

// otoDevice writes to a player of oto's, which reads the other end of a pipe.
type otoDevice struct {
	context   *oto.Context
	player    *oto.Player
	pipe      net.Conn // Unlike an io.Pipe, it has deadlines.
	lastCheck time.Time
}

func openDevice() (device, error) {
	if !pluggedIn() {
		return nil, errUnplugged
	}
	context, err := workingContext()
	if err != nil {
		return nil, err
	}
	ours, theirs := net.Pipe()
	player := context.NewPlayer(theirs)
	player.SetBufferSize(bufferFrames * format.Width())
	go player.Play() // On Windows it waits for the first frames.
	return &otoDevice{context: context, player: player, pipe: ours}, nil
}

func (d *otoDevice) write(frames []byte) error {
	now := time.Now()
	if now.Sub(d.lastCheck) > time.Second {
		d.lastCheck = now
		if !pluggedIn() {
			return errUnplugged
		}
	}
	_ = d.pipe.SetWriteDeadline(now.Add(stallLimit)) // It fails only where the write does too.
	if _, err := d.pipe.Write(frames); err == nil {
		return nil
	}
	failure := cmp.Or(d.context.Err(), errStalled)
	output.Lock()
	defer output.Unlock()
	discardContext(failure)
	return failure
}

func (d *otoDevice) capacity() int { return 2*bufferFrames + burstFrames }

// close ends the player's source, so that oto drops the player once that has run dry.
func (d *otoDevice) close() { d.pipe.Close() }
