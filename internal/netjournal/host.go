package netjournal

import (
	"reflect"
	"slices"
	"time"

	"voxelcade/games/kit/link"
)

// host mirrors a link.Host.
type host struct {
	network *Network
	id      int
	// real is nil in a replay.
	real link.Host

	state   hostState
	waiting []link.Guest
	closed  bool
}

// Host is a link.Network's.
func (n *Network) Host(config link.HostConfig) (link.Host, error) {
	h := &host{network: n}
	answer := n.ask("host", func() (News, error) {
		var err error
		h.real, err = n.real.Host(config)
		if err != nil {
			return News{}, err
		}
		return News{Of: n.newID(), Host: h.realState()}, nil
	})
	if answer.Problem != nil {
		return nil, answer.Problem.err()
	}
	h.id = answer.Of
	h.apply(answer)
	n.add(h.id, h)
	return h, nil
}

func (h *host) realState() *hostState {
	state := &hostState{Status: h.real.Status(), Requests: h.real.Requests(), GuestBook: slices.Clone(h.real.GuestBook())}
	// A guest who is present is seen anew all the time, which is no news.
	for i := range state.GuestBook {
		guest := &state.GuestBook[i]
		guest.LastSeen = guest.LastSeen.Truncate(time.Minute)
	}
	return state
}

func (h *host) poll() (news News, changed bool) {
	for {
		guest, arrived := h.real.Accept()
		if !arrived {
			break
		}
		id := h.network.addRealPeer(guest.Peer)
		news.Arrivals = append(news.Arrivals, arrival{Peer: id, Key: guest.Key, IsHost: guest.IsHost, Name: guest.Name})
	}
	if state := h.realState(); !reflect.DeepEqual(*state, h.state) {
		news.Host = state
	}
	return news, news.Host != nil || news.Arrivals != nil
}

func (h *host) apply(news News) {
	if news.Host != nil {
		h.state = *news.Host
	}
	for _, a := range news.Arrivals {
		h.waiting = append(h.waiting, link.Guest{Peer: h.network.peerOf(a.Peer), Key: a.Key, IsHost: a.IsHost, Name: a.Name})
	}
}

func (h *host) live() bool { return !h.closed }

// command changes the real host. What it has changed shows at once.
func (h *host) command(question string, do func() error) error {
	answer := h.network.ask(question, func() (News, error) {
		err := do()
		return News{Of: h.id, Host: h.realState()}, err
	})
	h.apply(answer)
	return answer.Problem.err()
}

func (h *host) Status() link.HostStatus { return h.state.Status }

func (h *host) Requests() []link.Request { return slices.Clone(h.state.Requests) }

func (h *host) GuestBook() []link.KnownGuest { return slices.Clone(h.state.GuestBook) }

func (h *host) Accept() (link.Guest, bool) {
	if len(h.waiting) == 0 {
		return link.Guest{}, false
	}
	guest := h.waiting[0]
	h.waiting = h.waiting[1:]
	return guest, true
}

func (h *host) SetReach(reach link.Reach, relay string) {
	// The real one cannot fail.
	_ = h.command("reach", func() error {
		h.real.SetReach(reach, relay)
		return nil
	})
}

func (h *host) Answer(key link.Key, letIn bool) error {
	return h.command("answer", func() error { return h.real.Answer(key, letIn) })
}

func (h *host) Renew() error {
	return h.command("renew", func() error { return h.real.Renew() })
}

func (h *host) Ban(key link.Key) error {
	return h.command("ban", func() error { return h.real.Ban(key) })
}

func (h *host) Unban(key link.Key) error {
	return h.command("unban", func() error { return h.real.Unban(key) })
}

// TakeNotices is for a log, so a journal does not hold them.
func (h *host) TakeNotices() []string {
	if h.real == nil {
		return nil
	}
	return h.real.TakeNotices()
}

func (h *host) Close(why link.Reason) {
	if h.real != nil && !h.closed {
		h.real.Close(why)
	}
	h.closed = true
	h.waiting = nil
}
