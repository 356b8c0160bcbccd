package netjournal

import (
	"sync"
	"time"

	"voxelcade/games/kit/link"
)

// peer mirrors a link.Peer. Frames stay with the real one until they are asked for, so its limits still hold.
type peer struct {
	network *Network
	id      int
	// real is nil in a replay, which has the frames in replayed instead.
	real     link.Peer
	replayed [link.Lanes][][]byte
	// drained marks the lanes that have been found empty in this tick. What comes later waits for the next,
	// since a journal knows a frame's tick but not which call received it.
	drained [link.Lanes]bool

	// mu guards what Send touches.
	mu  sync.Mutex
	err error
	// unsent is what waited as this tick began, and sent is what has been added since.
	unsent, sent [link.Lanes]int
	// watched marks the lanes whose Unsent has been asked for. The rest would only fill a journal.
	watched [link.Lanes]bool
}

func (n *Network) addRealPeer(real link.Peer) (id int) {
	id = n.newID()
	n.add(id, &peer{network: n, id: id, real: real})
	return id
}

// peerOf returns the peer of an arrival. A replay makes it here.
func (n *Network) peerOf(id int) *peer {
	p, known := n.mirrors[id].(*peer)
	if !known {
		p = &peer{network: n, id: id}
		n.add(id, p)
	}
	return p
}

func (p *peer) beginTick() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.sent = [link.Lanes]int{}
	p.drained = [link.Lanes]bool{}
}

func (p *peer) poll() (news News, changed bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	var unsent [link.Lanes]int
	for lane := range link.Lanes {
		if p.watched[lane] {
			unsent[lane] = p.real.Unsent(lane)
		}
	}
	if unsent != p.unsent {
		news.Unsent = &unsent
	}
	news.Problem = problemOf(p.real.Err())
	return news, news.Unsent != nil || news.Problem != nil
}

func (p *peer) apply(news News) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if news.Unsent != nil {
		p.unsent = *news.Unsent
	}
	if p.err == nil {
		p.err = news.Problem.err()
	}
	if news.Received {
		p.replayed[news.Lane] = append(p.replayed[news.Lane], news.Frame)
	}
}

func (p *peer) live() bool { return p.Err() == nil }

// Send does not pass on a failure of the real peer's, which is news at the start of the next tick.
func (p *peer) Send(lane link.Lane, frame []byte) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.err != nil {
		return p.err
	}
	p.sent[lane] += len(frame)
	if p.real != nil {
		_ = p.real.Send(lane, frame)
	}
	return nil
}

func (p *peer) Receive(lane link.Lane) (frame []byte, ok bool) {
	if p.real == nil {
		return p.receiveReplayed(lane)
	}
	if p.drained[lane] {
		return nil, false
	}
	frame, ok = p.real.Receive(lane)
	if !ok {
		p.drained[lane] = true
		return nil, false
	}
	// The frame is the receiver's to change, so the news has its own copy.
	p.network.fresh = append(p.network.fresh, News{Of: p.id, Received: true, Lane: lane, Frame: append([]byte(nil), frame...)})
	return frame, true
}

func (p *peer) receiveReplayed(lane link.Lane) (frame []byte, ok bool) {
	frames := p.replayed[lane]
	if len(frames) == 0 {
		return nil, false
	}
	p.replayed[lane] = frames[1:]
	return frames[0], true
}

func (p *peer) Unsent(lane link.Lane) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.watched[lane] = true
	return p.unsent[lane] + p.sent[lane]
}

func (p *peer) RoundTrip() time.Duration {
	if p.real == nil {
		return 0
	}
	return p.real.RoundTrip()
}

func (p *peer) Traffic() link.Traffic {
	if p.real == nil {
		return link.Traffic{}
	}
	return p.real.Traffic()
}

func (p *peer) Err() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.err
}

func (p *peer) Close(why link.Reason) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.err == nil {
		p.err = why
	}
	if p.real != nil {
		p.real.Close(why)
	}
}
