package loadtest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/link/simnet"
	"voxelcade/games/sandbox/internal/content"
)

const (
	tickInterval = time.Second / games.TickRate
	// Late ticks are made up for, as the game's are, unless they are more than maxLateness behind.
	maxLateness = time.Second / 4
	// phases is how many groups of bots take turns within a tick, since real players do not all send at one moment.
	phases        = 4
	botsGCPercent = 400

	// latecomerName is that of the full client who joins once the others have dug for latecomerShare of their time.
	latecomerName  = "Latecomer"
	latecomerShare = 0.75
)

// swarm is the bots' side of one measurement.
type swarm struct {
	orders
	content *content.Content
	// ctx ends with the first failure, or when the server's side has no more to say.
	ctx  context.Context
	fail context.CancelCauseFunc

	// stage says what the guests are to do in their ticks.
	stage   atomic.Int32
	running sync.WaitGroup
}

// The stages.
const (
	waiting = iota
	playing
	finished
)

var errDismissed = errors.New("the server's side has ended")

// PlayBots is the other process of a Run. It returns once its input ends.
func PlayBots(c *content.Content, in io.Reader, out io.Writer) error {
	// The bots spend memory, which is not measured, to take less time from the server.
	debug.SetGCPercent(botsGCPercent)
	s := &swarm{content: c}
	fromServer := json.NewDecoder(in)
	if err := fromServer.Decode(&s.orders); err != nil {
		return err
	}
	s.ctx, s.fail = context.WithCancelCause(context.Background())
	begin := make(chan struct{})
	go func() {
		if fromServer.Decode(new(signal)) == nil {
			close(begin)
			_, _ = io.Copy(io.Discard, in)
		}
		s.fail(errDismissed)
	}()

	err := s.play(begin, json.NewEncoder(out))
	if err != nil {
		s.fail(err)
	}
	s.running.Wait()
	return err
}

// play has all but one player be blind bots. The last is a full client, and joins when the others are in.
func (s *swarm) play(begin <-chan struct{}, toServer *json.Encoder) error {
	guests, err := s.joinBlind(s.Plan.Players - 1)
	if err != nil {
		return err
	}
	full, err := s.joinInFull(s.ctx, len(guests), fmt.Sprintf("Bot %d", s.Plan.Players))
	if err != nil {
		return err
	}
	guests = append(guests, full)
	if err := toServer.Encode(signal{}); err != nil {
		return err
	}
	if err := s.await(begin); err != nil {
		return err
	}

	s.stage.Store(playing)
	latecomerJoin, err := s.passTime()
	if err != nil {
		return err
	}
	s.stage.Store(finished)

	outcome := Outcome{Joins: []Join{full.join, latecomerJoin}}
	for _, g := range guests {
		if err := s.await(g.counted); err != nil {
			return err
		}
		outcome.Guests = append(outcome.Guests, g.outcome)
	}
	outcome.Corrections = full.corrections
	return toServer.Encode(outcome)
}

// passTime waits for as long as the bots are to play, and meanwhile has one more player join and leave.
func (s *swarm) passTime() (Join, error) {
	end := after(s.Plan.Duration)
	if err := s.await(after(time.Duration(latecomerShare * float64(s.Plan.Duration)))); err != nil {
		return Join{}, err
	}
	stay, leave := context.WithCancel(s.ctx)
	latecomer, err := s.joinInFull(stay, s.Plan.Players, latecomerName)
	leave()
	if err != nil {
		return Join{}, err
	}
	return latecomer.join, s.await(end)
}

// joinBlind brings in some bots, one after another.
func (s *swarm) joinBlind(count int) ([]*guest, error) {
	guests := make([]*guest, count)
	groups := make([][]*guest, phases)
	for number := range guests {
		guests[number] = newGuest(s, number, fmt.Sprintf("Bot %d", number+1), nil)
		groups[number%phases] = append(groups[number%phases], guests[number])
	}
	s.drive(s.ctx, groups)
	for _, g := range guests {
		if err := s.admit(g); err != nil {
			return nil, err
		}
	}
	return guests, nil
}

// joinInFull brings in a client as the game has it, which generates the terrain and foresees its own moves. It stays until a context ends.
func (s *swarm) joinInFull(stay context.Context, number int, name string) (*guest, error) {
	path := &simnet.Path{RoundTrip: s.Plan.RoundTrip, Jitter: s.Plan.Jitter, Loss: s.Plan.Loss, Seed: uint64(s.Plan.Seed)}
	g := newGuest(s, number, name, path)
	s.drive(stay, [][]*guest{{g}})
	return g, s.admit(g)
}

// admit has a guest join, and waits until they stand in the world.
func (s *swarm) admit(g *guest) error {
	const patience = time.Minute
	timeout := time.AfterFunc(patience, func() { s.fail(fmt.Errorf("%s is not in the world after %v", g.name, patience)) })
	defer timeout.Stop()
	g.invited.Store(true)
	return s.await(g.joined)
}

// drive starts a goroutine that ticks some groups of guests by turns, each 60 times a second. They leave when a context ends.
func (s *swarm) drive(stay context.Context, groups [][]*guest) {
	s.running.Go(func() {
		due := time.Now()
		for turn := 0; stay.Err() == nil; turn++ {
			for _, g := range groups[turn%len(groups)] {
				if err := g.tick(); err != nil {
					s.fail(fmt.Errorf("%s: %w", g.name, err))
				}
			}
			due = due.Add(tickInterval / time.Duration(len(groups)))
			if time.Since(due) > maxLateness {
				due = time.Now()
			}
			time.Sleep(time.Until(due))
		}
		for _, g := range slices.Concat(groups...) {
			s.running.Go(g.network.Close)
		}
	})
}

// await returns once a channel is closed, or fails if the swarm has ended first.
func (s *swarm) await(done <-chan struct{}) error {
	select {
	case <-done:
		return nil
	case <-s.ctx.Done():
		return context.Cause(s.ctx)
	}
}

// after returns a channel that is closed once some time has passed.
func after(duration time.Duration) <-chan struct{} {
	passed := make(chan struct{})
	time.AfterFunc(duration, func() { close(passed) })
	return passed
}
