package online

import (
	"context"
	"sync"
	"time"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"

	"voxelcade/games/kit/link"
)

const (
	// lingerTime is how long a closed connection stays up for what was queued to arrive.
	lingerTime = 2 * time.Second
	// These two bound the notes that the other end may send once the guest is in.
	notesPerSecond = 10
	noteBurst      = 100
)

// peer is one end of a connection whose guest has been let in.
//
// It closes by saying goodbye on the control stream and finishing both lanes. The other end reads those to their ends
// and then closes the connection, so neither the last frames nor the reason can be lost with one packet.
type peer struct {
	conn    *quic.Conn
	control *control
	in      *inbox
	out     *outbox
	// onInvite is called with each new invite. It is nil at a host.
	onInvite func(string)

	// closed ends with a link.Reason as its cause.
	closed    context.Context
	setClosed context.CancelCauseFunc
	mu        sync.Mutex
	// farewell is the reason that the other end has given, if any.
	farewell *link.Reason
}

// startPeer takes over a connection. The limits are those of what the other end sends.
func startPeer(conn *quic.Conn, control *control, limits link.Limits, onInvite func(string)) (*peer, error) {
	out, err := newOutbox(conn)
	if err != nil {
		return nil, err
	}
	p := &peer{conn: conn, control: control, out: out, onInvite: onInvite}
	p.closed, p.setClosed = context.WithCancelCause(context.Background())
	isGuest := onInvite != nil
	p.in = startInbox(p.closed, conn, limits, isGuest, p.fail)
	go out.run(p.closed)
	go p.readNotes()
	return p, nil
}

func (p *peer) Send(lane link.Lane, frame []byte) error {
	if err := p.Err(); err != nil {
		return err
	}
	if err := p.out.add(lane, frame); err != nil {
		p.fail(err)
		return p.Err()
	}
	return nil
}

func (p *peer) Receive(lane link.Lane) ([]byte, bool) { return p.in.take(lane) }

func (p *peer) Unsent(lane link.Lane) int { return p.out.unsent(lane) }

func (p *peer) RoundTrip() time.Duration { return p.conn.ConnectionStats().SmoothedRTT }

func (p *peer) Traffic() link.Traffic {
	stats := p.conn.ConnectionStats()
	return link.Traffic{Sent: stats.BytesSent, Received: stats.BytesReceived}
}

func (p *peer) Err() error { return context.Cause(p.closed) }

func (p *peer) Close(why link.Reason) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed.Err() != nil {
		return
	}
	if p.farewell != nil {
		why = *p.farewell
	}
	p.control.send(note{Kind: goodbye, Reason: why})
	p.setClosed(why)
	go func() {
		sleep(p.conn.Context(), lingerTime)
		closeWith(p.conn, why)
	}()
}

func (p *peer) fail(err error) { p.Close(reasonOf(err)) }

// gone is closed once the connection itself has ended.
func (p *peer) gone() <-chan struct{} { return p.conn.Context().Done() }

func (p *peer) readNotes() {
	allowance := rate.NewLimiter(notesPerSecond, noteBurst)
	for {
		n, err := readNote(p.control)
		switch {
		case err != nil:
			p.fail(err)
			return
		case n.Kind == goodbye:
			p.hearOut(n.Reason)
			return
		case !allowance.Allow():
			p.Close(link.TooFast)
			return
		case n.Kind == newInvite && p.onInvite != nil:
			p.onInvite(n.Invite)
		case n.Kind != heartbeat:
			p.Close(link.Nonsense)
			return
		}
	}
}

// hearOut ends the connection once all that the other end sent before its goodbye can be received.
func (p *peer) hearOut(why link.Reason) {
	p.mu.Lock()
	p.farewell = &why
	p.mu.Unlock()
	impatience := time.AfterFunc(lingerTime, func() { closeWith(p.conn, why) })
	defer impatience.Stop()
	p.in.readers.Wait()
	p.Close(why)
	closeWith(p.conn, why)
}

// sleep reports false if the context ended first.
func sleep(ctx context.Context, duration time.Duration) bool {
	timer := time.NewTimer(duration)
	defer timer.Stop()
	select {
	case <-timer.C:
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}

// signal wakes whoever waits on a channel with room for one, unless they are due to wake already.
func signal(channel chan<- struct{}) {
	select {
	case channel <- struct{}{}:
	default:
	}
}

// queue holds frames in order.
type queue struct {
	frames [][]byte
	first  int
	bytes  int
}

// frameOverhead is about the memory that a frame takes besides its bytes.
const frameOverhead = 48

func (q *queue) length() int { return len(q.frames) - q.first }

func (q *queue) memory() int { return q.bytes + q.length()*frameOverhead }

func (q *queue) push(frame []byte) {
	if q.first > q.length() {
		kept := copy(q.frames, q.frames[q.first:])
		clear(q.frames[kept:])
		q.frames = q.frames[:kept]
		q.first = 0
	}
	q.frames = append(q.frames, frame)
	q.bytes += len(frame)
}

func (q *queue) pop() ([]byte, bool) {
	if q.length() == 0 {
		return nil, false
	}
	frame := q.frames[q.first]
	q.frames[q.first] = nil
	q.first++
	q.bytes -= len(frame)
	return frame, true
}

// maxQueuedDatagrams is how many wait at either end. Beyond it the oldest are lost, as they might have been on the way.
const maxQueuedDatagrams = 256

func (q *queue) pushDatagram(frame []byte) {
	if q.length() >= maxQueuedDatagrams {
		q.pop()
	}
	q.push(frame)
}
