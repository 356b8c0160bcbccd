package netjournal

import (
	"reflect"
	"slices"

	"voxelcade/games/kit/link"
)

// visit mirrors a link.Visit.
type visit struct {
	network *Network
	// real is nil in a replay.
	real link.Visit

	state   visitState
	failure *link.Failure
	waiting []link.Peer
	closed  bool
}

// Join is a link.Network's.
func (n *Network) Join(code string, config link.JoinConfig) (link.Visit, error) {
	v := &visit{network: n}
	answer := n.ask("join", func() (News, error) {
		var err error
		v.real, err = n.real.Join(code, config)
		if err != nil {
			return News{}, err
		}
		return News{Of: n.newID()}, nil
	})
	if answer.Problem != nil {
		return nil, answer.Problem.err()
	}
	n.add(answer.Of, v)
	return v, nil
}

func (v *visit) poll() (news News, changed bool) {
	// The status comes first, so that one which says Connected is never seen ahead of its peer.
	status := v.real.Status()
	state := visitState{Stage: status.Stage, Game: status.Game, Title: status.Title, Words: status.Words, Routes: status.Routes}
	if !reflect.DeepEqual(state, v.state) {
		news.Visit = &state
	}
	if status.Failure != nil {
		news.Problem = problemOf(status.Failure)
	}
	for {
		connection, arrived := v.real.TakePeer()
		if !arrived {
			break
		}
		news.Arrivals = append(news.Arrivals, arrival{Peer: v.network.addRealPeer(connection)})
	}
	return news, news.Visit != nil || news.Arrivals != nil
}

func (v *visit) apply(news News) {
	if news.Visit != nil {
		v.state = *news.Visit
		v.failure = news.Problem.failure()
	}
	if v.state.Stage == link.Ended && v.failure == nil {
		// Only a journal that was written by hand gives no reason.
		v.failure = errOffline
	}
	for _, a := range news.Arrivals {
		v.waiting = append(v.waiting, v.network.peerOf(a.Peer))
	}
}

// live is true even of a visit that has ended, since it has yet to be closed.
func (v *visit) live() bool { return !v.closed }

func (v *visit) Status() link.VisitStatus {
	s := &v.state
	return link.VisitStatus{Stage: s.Stage, Game: s.Game, Title: s.Title, Words: s.Words, Routes: s.Routes, Failure: v.failure}
}

func (v *visit) TakePeer() (link.Peer, bool) {
	if len(v.waiting) == 0 {
		return nil, false
	}
	connection := v.waiting[0]
	v.waiting = v.waiting[1:]
	return connection, true
}

func (v *visit) Close() {
	if v.real != nil && !v.closed {
		v.real.Close()
	}
	v.closed = true
}

// browser mirrors a link.Browser.
type browser struct {
	// real is nil in a replay.
	real    link.Browser
	games   []link.Server
	offline bool
	closed  bool
}

// Browse is a link.Network's.
func (n *Network) Browse() link.Browser {
	b := new(browser)
	answer := n.ask("browse", func() (News, error) {
		b.real = n.real.Browse()
		return News{Of: n.newID()}, nil
	})
	n.add(answer.Of, b)
	return b
}

func (b *browser) poll() (news News, changed bool) {
	news.Games = b.real.Games()
	news.Offline = b.real.Offline()
	return news, !slices.Equal(news.Games, b.games) || news.Offline != b.offline
}

func (b *browser) apply(news News) {
	b.games = news.Games
	b.offline = news.Offline
}

func (b *browser) live() bool { return !b.closed }

func (b *browser) Games() []link.Server { return slices.Clone(b.games) }

func (b *browser) Offline() bool { return b.offline }

func (b *browser) Close() {
	if b.real != nil && !b.closed {
		b.real.Close()
	}
	b.closed = true
}
