package online

import (
	"context"
	"encoding/binary"
	"sync"

	"github.com/quic-go/quic-go"

	"voxelcade/games/kit/link"
)

// maxUnsentBytes is how much of a lane may wait for the network before the other end counts as stalled.
var maxUnsentBytes = [link.Lanes]int{link.Ordered: 4 << 20, link.Bulk: 32 << 20}

const (
	// batchBytes is about how many bytes of small frames are handed to QUIC at once.
	batchBytes = 16 << 10
	// maxUncheckedBytes is how many are handed over without waiting, before a write makes sure that they have left.
	maxUncheckedBytes = 32 << 10
	// A lower urgency is sent first.
	orderedUrgency = 3
	bulkUrgency    = 7
)

// outbox keeps a connection's frames until QUIC takes them.
//
// One goroutine hands over a tick's Ordered frames and datagrams together, so that they mostly share a packet.
// A stream that has to wait gets a goroutine of its own for as long as it does.
type outbox struct {
	conn *quic.Conn
	wake chan struct{}

	mu            sync.Mutex
	datagrams     queue
	ordered, bulk outStream
	// finishing says that each stream is to end once it is empty.
	finishing bool
}

type outStream struct {
	stream *quic.SendStream
	queue  queue
	// draining says that a goroutine is writing, and inHand how many bytes it has taken from the queue and not yet written.
	draining bool
	inHand   int
	// unchecked counts the bytes handed over since a write last waited.
	unchecked int
	// pacer is nil for Ordered.
	pacer *pacer
}

func newOutbox(conn *quic.Conn) (*outbox, error) {
	out := &outbox{conn: conn, wake: make(chan struct{}, 1)}
	for _, lane := range []*outStream{&out.ordered, &out.bulk} {
		stream, err := conn.OpenUniStream()
		if err != nil {
			return nil, err
		}
		lane.stream = stream
	}
	out.ordered.stream.SetPriority(orderedUrgency, true)
	out.bulk.stream.SetPriority(bulkUrgency, true)
	out.bulk.pacer = newPacer(conn)
	return out, nil
}

func (out *outbox) streamOf(lane link.Lane) *outStream {
	if lane == link.Bulk {
		return &out.bulk
	}
	return &out.ordered
}

func (out *outbox) add(lane link.Lane, frame []byte) error {
	out.mu.Lock()
	defer out.mu.Unlock()
	switch {
	case lane == link.Unreliable && len(frame) > link.MaxDatagram:
		return link.TooLarge
	case lane == link.Unreliable:
		out.datagrams.pushDatagram(frame)
	case out.streamOf(lane).queue.memory() > maxUnsentBytes[lane]:
		return link.Stalled
	default:
		out.streamOf(lane).queue.push(frame)
	}
	signal(out.wake)
	return nil
}

func (out *outbox) unsent(lane link.Lane) int {
	out.mu.Lock()
	defer out.mu.Unlock()
	if lane == link.Unreliable {
		return out.datagrams.bytes
	}
	return out.streamOf(lane).queue.bytes + out.streamOf(lane).inHand
}

// run sends what is added until the peer closes, and then what is left.
func (out *outbox) run(closed context.Context) {
	for finishing := false; !finishing; {
		select {
		case <-out.wake:
		case <-closed.Done():
			finishing = true
		}
		out.mu.Lock()
		out.finishing = finishing
		out.flush(&out.ordered)
		out.flush(&out.bulk)
		out.mu.Unlock()
		out.sendDatagrams()
	}
}

// sendDatagrams waits only while congestion holds back every lane.
func (out *outbox) sendDatagrams() {
	for {
		out.mu.Lock()
		frame, ok := out.datagrams.pop()
		out.mu.Unlock()
		if !ok || out.conn.SendDatagram(frame) != nil {
			return
		}
	}
}

// flush hands a few small frames straight to QUIC, and leaves anything else to drain. The lock is held.
func (out *outbox) flush(lane *outStream) {
	if lane.draining || lane.queue.length() == 0 && !out.finishing {
		return
	}
	var batch []byte
	if lane.pacer == nil && lane.queue.bytes <= packetBytes && lane.unchecked < maxUncheckedBytes && !out.finishing {
		batch = lane.takeBatch()
		if lane.queue.length() == 0 && lane.stream.TryWriteAll(batch) == nil {
			lane.unchecked += len(batch)
			return
		}
	}
	lane.draining = true
	lane.unchecked = 0
	lane.inHand = len(batch)
	go out.drain(lane, batch)
}

// takeBatch takes some frames from the queue, each after its length.
func (lane *outStream) takeBatch() []byte {
	batch := make([]byte, 0, min(lane.queue.bytes+2*lane.queue.length(), batchBytes))
	for len(batch) < batchBytes {
		frame, ok := lane.queue.pop()
		if !ok {
			break
		}
		batch = append(binary.AppendUvarint(batch, uint64(len(frame))), frame...)
	}
	return batch
}

// drain writes a batch and then the rest of the queue, as fast as the other end and the path take them.
func (out *outbox) drain(lane *outStream, batch []byte) {
	for {
		out.mu.Lock()
		if len(batch) == 0 {
			batch = lane.takeBatch()
		}
		lane.inHand = len(batch)
		lane.draining = len(batch) > 0
		finishing := out.finishing
		out.mu.Unlock()
		if len(batch) == 0 {
			if finishing {
				_ = lane.stream.Close()
			}
			return
		}

		size := len(batch)
		if lane.pacer != nil {
			size = lane.pacer.wait(size)
		}
		if _, err := lane.stream.Write(batch[:size]); err != nil {
			// The inbox reports a connection that has ended. Otherwise the other end refuses the lane, and its queue will overflow.
			return
		}
		batch = batch[size:]
	}
}
