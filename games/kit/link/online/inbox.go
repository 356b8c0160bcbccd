package online

import (
	"bufio"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"sync"
	"time"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"

	"voxelcade/games/kit/link"
)

const (
	// maxUnreadBytes is how much of a lane waits for the game. Beyond it nothing is read, so QUIC holds the sender back.
	maxUnreadBytes = 1 << 20
	// burstSeconds is longer than a path can be silent, so that what piled up meanwhile is never too much at once.
	burstSeconds    = 10
	readBufferBytes = 512
)

// defaultLimits stand in for those that a protocol leaves at zero.
var defaultLimits = link.Limits{FrameBytes: 1 << 20, BytesPerSecond: 1 << 20, FramesPerSecond: 1000}

// inbox reads a connection's lanes, holds the other end to its limits, and keeps the frames until the game takes them.
type inbox struct {
	conn *quic.Conn
	// closed ends when the peer does.
	closed context.Context
	fail   func(error)
	// readers counts the streams that have not been read to their ends.
	readers sync.WaitGroup

	maxFrameBytes int
	bytes, frames *rate.Limiter
	// throttlesBulk says that Bulk is read no faster than the limits allow, rather than refused.
	throttlesBulk bool

	mu    sync.Mutex
	lanes [link.Lanes]queue
	// hasRoom wakes a lane's reader.
	hasRoom [link.Lanes]chan struct{}
}

func startInbox(closed context.Context, conn *quic.Conn, limits link.Limits, throttlesBulk bool, fail func(error)) *inbox {
	frameBytes := cmp.Or(limits.FrameBytes, defaultLimits.FrameBytes)
	byteRate := cmp.Or(limits.BytesPerSecond, defaultLimits.BytesPerSecond)
	frameRate := cmp.Or(limits.FramesPerSecond, defaultLimits.FramesPerSecond)
	in := &inbox{
		conn:          conn,
		closed:        closed,
		fail:          fail,
		maxFrameBytes: frameBytes,
		bytes:         rate.NewLimiter(rate.Limit(byteRate), burstSeconds*byteRate+2*frameBytes),
		frames:        rate.NewLimiter(rate.Limit(frameRate), burstSeconds*frameRate),
		throttlesBulk: throttlesBulk,
	}
	for lane := range in.hasRoom {
		in.hasRoom[lane] = make(chan struct{}, 1)
	}
	in.readers.Go(func() { in.readStream(link.Ordered) })
	go in.readDatagrams()
	return in
}

func (in *inbox) take(lane link.Lane) ([]byte, bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.lanes[lane].memory() >= maxUnreadBytes {
		signal(in.hasRoom[lane])
	}
	return in.lanes[lane].pop()
}

// readStream reads one lane to its end. The other end opens Ordered's stream first, and QUIC hands them over in that order.
func (in *inbox) readStream(lane link.Lane) {
	stream, err := in.conn.AcceptUniStream(context.Background())
	if err != nil {
		in.fail(err)
		return
	}
	if lane == link.Ordered {
		in.readers.Go(func() { in.readStream(link.Bulk) })
	}
	reader := bufio.NewReaderSize(stream, readBufferBytes)
	for in.waitForRoom(lane) {
		_, err := reader.Peek(1)
		if errors.Is(err, io.EOF) {
			return
		}
		if err == nil {
			err = in.readFrame(lane, reader)
		}
		if err != nil {
			in.fail(err)
			return
		}
	}
	// The peer has closed. If the other end has too, both wait to see the ends of the streams.
	_, _ = io.Copy(io.Discard, reader)
}

// waitForRoom reports false once the peer or the connection has closed.
func (in *inbox) waitForRoom(lane link.Lane) bool {
	for {
		in.mu.Lock()
		isFull := in.lanes[lane].memory() >= maxUnreadBytes
		in.mu.Unlock()
		if !isFull {
			return in.closed.Err() == nil
		}
		select {
		case <-in.hasRoom[lane]:
		case <-in.closed.Done():
			return false
		case <-in.conn.Context().Done():
			return false
		}
	}
}

// readFrame reads a length and that many bytes. It allocates nothing for a frame that it refuses.
func (in *inbox) readFrame(lane link.Lane, reader *bufio.Reader) error {
	size, err := readLength(reader)
	if err != nil {
		return err
	}
	if size > uint64(in.maxFrameBytes) {
		return link.TooLarge
	}
	if lane == link.Bulk && in.throttlesBulk {
		in.waitUntilHalfFull(in.bytes)
		in.waitUntilHalfFull(in.frames)
	}
	if !in.allows(int(size)) {
		return link.TooFast
	}
	frame := make([]byte, size)
	if _, err := io.ReadFull(reader, frame); err != nil {
		return err
	}
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.closed.Err() == nil {
		in.lanes[lane].push(frame)
	}
	return nil
}

// readLength reads a varint, as binary.AppendUvarint writes it.
func readLength(reader *bufio.Reader) (uint64, error) {
	var length uint64
	for i := range binary.MaxVarintLen32 {
		next, err := reader.ReadByte()
		if err != nil {
			return 0, err
		}
		length |= uint64(next&0x7f) << (7 * i)
		if next < 0x80 {
			return length, nil
		}
	}
	return 0, link.TooLarge
}

// waitUntilHalfFull keeps Bulk to the upper half of an allowance, so that the other lanes always have the lower.
func (in *inbox) waitUntilHalfFull(allowance *rate.Limiter) {
	missing := float64(allowance.Burst())/2 - allowance.Tokens()
	if missing > 0 {
		sleep(in.conn.Context(), time.Duration(missing/float64(allowance.Limit())*float64(time.Second)))
	}
}

func (in *inbox) allows(frameBytes int) bool {
	now := time.Now()
	return in.frames.AllowN(now, 1) && in.bytes.AllowN(now, frameBytes)
}

func (in *inbox) readDatagrams() {
	for {
		frame, err := in.conn.ReceiveDatagram(in.closed)
		switch {
		case err != nil:
		case len(frame) > min(link.MaxDatagram, in.maxFrameBytes):
			err = link.TooLarge
		case !in.allows(len(frame)):
			err = link.TooFast
		}
		if err != nil {
			in.fail(err)
			return
		}
		in.mu.Lock()
		in.lanes[link.Unreliable].pushDatagram(frame)
		in.mu.Unlock()
	}
}
