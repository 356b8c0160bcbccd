package app

import (
	"fmt"
	"path/filepath"
	"sync/atomic"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/message"
	"voxelcade/games/viewer"
	"voxelcade/internal/files"
	"voxelcade/world/vox"
)

// slowOpening is how long a dropped file may take before the player is told that it is on its way.
const slowOpening = 300 * time.Millisecond

// openedFile is the result of reading a dropped file.
type openedFile struct {
	viewer *games.Game
	err    error
}

// fileOpener reads dropped files off the main thread, one at a time.
type fileOpener struct {
	// reading and waiting are paths, or empty. A later drop takes the place of the one that waits.
	reading, waiting string
	started          time.Time
	result           chan openedFile
	// percent is how far the reading has come, and toast is the text that last said so.
	percent *atomic.Int64
	toast   string
}

// takeResult returns the file that was being read, if it is ready.
func (o *fileOpener) takeResult() (opened openedFile, ready bool) {
	select {
	case opened = <-o.result:
		o.reading = ""
		return opened, true
	default:
		return openedFile{}, false
	}
}

// startNext begins to read the file that waits, unless another is still being read.
func (o *fileOpener) startNext(now time.Time) {
	if o.reading != "" || o.waiting == "" {
		return
	}
	path := o.waiting
	result := make(chan openedFile, 1)
	percent := new(atomic.Int64)
	*o = fileOpener{reading: path, started: now, result: result, percent: percent}
	go func() {
		game, err := viewer.Open(path, vox.Options{Progress: func(share float64) { percent.Store(int64(100 * share)) }})
		result <- openedFile{viewer: game, err: err}
	}()
}

// openDroppedFiles opens the file that was dropped last. A replay takes none.
func (l *loop) openDroppedFiles(paths []string, now time.Time) {
	opener := &l.fileOpener
	if len(paths) > 0 && !l.session.Replaying() {
		opener.waiting = paths[0]
		if len(paths) > 1 {
			l.say(fmt.Sprintf("The viewer shows one file, so of these %d it opens %s.", len(paths), filepath.Base(paths[0])))
		}
	}
	if opened, ready := opener.takeResult(); ready {
		l.toasts.remove(opener.toast)
		if opened.err != nil {
			l.say(files.ReadError(opened.err).Error())
		} else if opener.waiting == "" {
			l.leaveForViewer(opened.viewer)
		}
	}
	opener.startNext(now)
	if opener.reading != "" && now.Sub(opener.started) > slowOpening {
		name := message.Text("Name", filepath.Base(opener.reading))
		text := message.Base().Word(message.New("vox.opening", name, message.Number("Percent", opener.percent.Load())))
		l.toasts.renew(opener.toast, text, time.Now())
		opener.toast = text
	}
}

func (l *loop) leaveForViewer(game *games.Game) {
	const why = "a journal cannot hold a dropped file"
	l.stopRecording(why)
	l.session.CrashRecorder.Stop(why)
	l.workbench.Resume()
	l.session.LeaveFor(game)
}
