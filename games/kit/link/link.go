// Package link carries messages between a game's server and one of its clients.
package link

import (
	"errors"
	"sync"
)

// Conn is one end of a link. It sends messages of one type and receives those of another.
// Messages arrive whole, in order and once. No method waits, and any goroutine may call them.
//
// A message belongs to the receiver once it is sent, so it must share nothing that its sender goes on changing.
type Conn[Out, In any] interface {
	// Send queues a message. It fails once either end has closed, and closes a link whose other end has stopped reading.
	Send(message Out) error
	// Receive returns the next message, if one has come. Those that came before the link closed can still be received.
	Receive() (message In, ok bool)
	// Err returns why the link is closed, or nil while it is open.
	Err() error
	Close()
}

// A link closes with one of these.
var (
	ErrClosed     = errors.New("the link is closed")
	ErrNotReading = errors.New("the other end has stopped reading")
)

// maxQueued is how many messages may wait for one end. At one in each tick, that is ten seconds' worth.
const maxQueued = 600

// Pipe returns the two ends of a link within this process. What one end sends, the other can receive at once.
func Pipe[Down, Up any]() (server Conn[Down, Up], client Conn[Up, Down]) {
	shared := new(pipe)
	down := new([]Down)
	up := new([]Up)
	return &pipeEnd[Down, Up]{pipe: shared, out: down, in: up}, &pipeEnd[Up, Down]{pipe: shared, out: up, in: down}
}

// pipe is what two ends share. Its lock also guards both queues.
type pipe struct {
	mu  sync.Mutex
	err error
}

type pipeEnd[Out, In any] struct {
	*pipe
	out *[]Out
	in  *[]In
}

func (e *pipeEnd[Out, In]) Send(message Out) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.err == nil && len(*e.out) >= maxQueued {
		e.err = ErrNotReading
	}
	if e.err == nil {
		*e.out = append(*e.out, message)
	}
	return e.err
}

func (e *pipeEnd[Out, In]) Receive() (message In, ok bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	queue := *e.in
	if len(queue) == 0 {
		return message, false
	}
	message = queue[0]
	clear(queue[:1])
	*e.in = queue[1:]
	return message, true
}

func (p *pipe) Err() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.err
}

func (p *pipe) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.err == nil {
		p.err = ErrClosed
	}
}
