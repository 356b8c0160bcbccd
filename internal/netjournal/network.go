// Package netjournal makes the network into input like any other, so that a run with friends replays with no socket.
//
// Scenes never touch the real network. They are given a mirror of it, which changes only by News: at the start of a tick,
// in answer to a command, and when a frame is received. A run writes that news in its journal, and a replay reads it from there.
package netjournal

import (
	"errors"
	"fmt"
	"slices"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/message"
	"voxelcade/internal/journal"
)

// Network is the link.Network of a session. The goroutine that runs the ticks owns it and all that it returns,
// except that any goroutine may send to a peer.
type Network struct {
	// real is nil in a run that may reach no other machine.
	real link.Network

	// mirrors holds, by ID, what may still get news.
	mirrors map[int]mirror
	// polled is the IDs of those whose real counterpart is asked in each tick, oldest first.
	polled []int
	lastID int
	fresh  []News

	// upcoming and answers are what a replay has yet to deliver.
	upcoming []timedNews
	answers  []News
}

type timedNews struct {
	tick int64
	News
}

// mirror stands for a host, a visit, a browser or a peer.
type mirror interface {
	// poll returns how the real one stands, and whether that is news.
	poll() (news News, changed bool)
	apply(news News)
	// live reports whether anything more can happen to it.
	live() bool
}

// New returns the mirror of a real network.
func New(real link.Network) *Network {
	return &Network{real: real, mirrors: map[int]mirror{}}
}

// Replay returns a network that says what a journal has recorded. With no lines, it finds no game and refuses to host.
func Replay(lines []journal.NetLine) (*Network, error) {
	n := New(nil)
	for _, line := range lines {
		news, err := decode(line.News)
		if err != nil {
			return nil, fmt.Errorf("the journal's net line of tick %d is not one that --record wrote: %w", line.Tick, err)
		}
		if news.Question == "" {
			n.upcoming = append(n.upcoming, timedNews{tick: line.Tick, News: news})
		} else {
			n.answers = append(n.answers, news)
		}
	}
	return n, nil
}

// BeginTick brings the mirror up to date.
func (n *Network) BeginTick(tick int64) {
	for len(n.upcoming) > 0 && n.upcoming[0].tick <= tick {
		n.deliver(n.upcoming[0].News)
		n.upcoming = n.upcoming[1:]
	}
	// A peer that arrives is added to the list, and is polled in this same tick.
	for i := 0; i < len(n.polled); i++ { //nolint:intrange // The list grows.
		m := n.mirrors[n.polled[i]]
		if !m.live() {
			continue
		}
		if news, changed := m.poll(); changed {
			news.Of = n.polled[i]
			n.fresh = append(n.fresh, news)
			m.apply(news)
		}
	}
	for _, m := range n.mirrors {
		if p, isPeer := m.(*peer); isPeer {
			p.beginTick()
		}
	}
	n.forgetTheDead()
}

// deliver ignores news of something unknown, which a journal has once the replay has gone another way.
func (n *Network) deliver(news News) {
	if m, known := n.mirrors[news.Of]; known {
		m.apply(news)
	}
}

// forgetTheDead lets go of what has closed. A replay keeps it, since frames may follow a connection's end.
func (n *Network) forgetTheDead() {
	n.polled = slices.DeleteFunc(n.polled, func(id int) bool {
		dead := !n.mirrors[id].live()
		if dead {
			delete(n.mirrors, id)
		}
		return dead
	})
}

func (n *Network) newID() int {
	n.lastID++
	return n.lastID
}

func (n *Network) add(id int, m mirror) {
	n.mirrors[id] = m
	if n.real != nil {
		n.polled = append(n.polled, id)
	}
}

// TakeNews returns what the real network has said since the last call.
func (n *Network) TakeNews() []News {
	fresh := n.fresh
	n.fresh = nil
	return fresh
}

// errOffline is the answer to every command in a run that has no network, and whose journal has no other.
var errOffline = &link.Failure{
	Cause: errors.New("this run reaches no other machine"),
	Lines: []message.Message{message.New("visit.offline")},
}

// ask carries out a command on the real network, or else takes its answer from the journal.
func (n *Network) ask(question string, command func() (News, error)) News {
	if n.real != nil {
		answer, err := command()
		answer.Question = question
		answer.Problem = problemOf(err)
		n.fresh = append(n.fresh, answer)
		return answer
	}
	if len(n.answers) == 0 || n.answers[0].Question != question {
		return News{Problem: problemOf(errOffline)}
	}
	answer := n.answers[0]
	n.answers = n.answers[1:]
	return answer
}

// Servers is a link.Network's. A run with no network remembers none.
func (n *Network) Servers() ([]link.Server, error) {
	answer := n.ask("servers", func() (News, error) {
		servers, err := n.real.Servers()
		return News{Games: servers}, err
	})
	if answer.Question == "" {
		return nil, nil
	}
	return slices.Clone(answer.Games), answer.Problem.err()
}

// Forget is a link.Network's.
func (n *Network) Forget(server link.Server) error {
	return n.ask("forget", func() (News, error) { return News{}, n.real.Forget(server) }).Problem.err()
}

// Close ends whatever the scenes have left open.
func (n *Network) Close() {
	for _, id := range n.polled {
		switch m := n.mirrors[id].(type) {
		case *host:
			m.Close(link.HostLeft)
		case *visit:
			m.Close()
		case *browser:
			m.Close()
		}
	}
}
