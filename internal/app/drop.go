package app

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"voxelcade/games"
	"voxelcade/games/viewer"
)

// slowOpening is how long a dropped file may take before the player is told that it is on its way.
const slowOpening = 300 * time.Millisecond

// arrival is a dropped file that has been read.
type arrival struct {
	game *games.Game
	err  error
}

// drops reads dropped files off the main thread, one at a time.
type drops struct {
	reading, next string
	since         time.Time // zero once the player has been told
	arrivals      chan arrival
}

// takeDrops opens the file that was dropped last. A replay takes none.
func (l *loop) takeDrops(paths []string, now time.Time) {
	d := &l.drops
	if len(paths) > 0 && l.script == nil {
		d.next = paths[0]
		if len(paths) > 1 {
			l.say(fmt.Sprintf("The viewer shows one file, so of these %d it opens %s.", len(paths), filepath.Base(paths[0])))
		}
	}
	select {
	case a := <-d.arrivals:
		d.reading = ""
		d.since = (time.Time{})
		if a.err != nil {
			l.say(ReadError(a.err).Error())
		} else if d.next == "" {
			const why = "a journal cannot hold a dropped file"
			l.stopRecording(why)
			l.witness.stop(why)
			l.bench.Resume()
			l.leaveFor(a.game)
		}
	default:
	}
	if d.reading == "" && d.next != "" {
		path, arrivals := d.next, make(chan arrival, 1)
		*d = drops{reading: path, since: now, arrivals: arrivals}
		go func() {
			game, err := viewer.Load(path)
			arrivals <- arrival{game, err}
		}()
	}
	if !d.since.IsZero() && now.Sub(d.since) > slowOpening {
		d.since = time.Time{}
		l.toasts.add("Opening "+filepath.Base(d.reading)+"…", now)
	}
}

// ReadError words a failure to read a file. It leaves any other error as it is.
func ReadError(err error) error {
	if unread, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot read %s: %w; check the path", unread.Path, unread.Err)
	}
	return err
}
