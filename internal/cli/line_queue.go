package cli

import (
	"fmt"
	"io"
	"sync/atomic"
	"time"
)

const (
	// maxQueuedLines is how many lines wait for a reader that has stopped. Any more are left out, and counted.
	maxQueuedLines = 4096
	// flushPatience is how long the end of a run waits for such a reader.
	flushPatience = 2 * time.Second
)

// lineQueue writes lines on a goroutine of its own, so that a paused terminal or a full pipe holds nobody up.
type lineQueue struct {
	lines   chan string
	leftOut atomic.Int64
	closing chan struct{}
	flushed chan struct{}
}

func newLineQueue(to io.Writer) *lineQueue {
	q := &lineQueue{lines: make(chan string, maxQueuedLines), closing: make(chan struct{}), flushed: make(chan struct{})}
	go q.write(to)
	return q
}

// add never waits. Any goroutine may call it.
func (q *lineQueue) add(line string) {
	select {
	case q.lines <- line:
	default:
		q.leftOut.Add(1)
	}
}

// write takes no notice of errors, since there is nowhere else to report them.
func (q *lineQueue) write(to io.Writer) {
	defer close(q.flushed)
	for {
		select {
		case line := <-q.lines:
			fmt.Fprintln(to, line)
		case <-q.closing:
			if len(q.lines) == 0 {
				return
			}
		}
		if len(q.lines) == 0 && q.leftOut.Load() > 0 {
			fmt.Fprintf(to, "(lines left out, since nothing was reading them: %d)\n", q.leftOut.Swap(0))
		}
	}
}

// close writes the lines that wait.
func (q *lineQueue) close() {
	close(q.closing)
	select {
	case <-q.flushed:
	case <-time.After(flushPatience):
	}
}
