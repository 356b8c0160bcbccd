// Package netplay is what the host and join commands add to a session, with a window or without: they tell the terminal
// how it goes, start a journal when play begins, and end the run.
package netplay

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"voxelcade/games"
	"voxelcade/games/kit/link"
	"voxelcade/internal/journal"
	"voxelcade/internal/session"
)

// Config is what the command line has asked for.
type Config struct {
	Network link.Network
	// Listen and Internet are for a host, and Code for a guest.
	Listen   string
	Internet bool
	Code     string
	// Script gives the input in place of a person, if it is not nil.
	Script   *journal.Journal
	Headless bool
	// Out takes the invite and the final state, and Warn the rest.
	Out  io.Writer
	Warn func(message string)
}

// Run is one such command. The goroutine that runs the session's ticks owns it.
type Run struct {
	config  Config
	network *commandNetwork

	// playing is set from the moment that play begins.
	playing    bool
	toldWords  bool
	toldOfLoss bool
	// toldOthers is how many others were there when toldGuests was last brought up to date.
	toldOthers int
	toldGuests string
	// failure is why the run must end early.
	failure error
}

// New opens no socket.
func New(config Config) *Run {
	return &Run{config: config, network: &commandNetwork{Network: config.Network, listen: config.Listen, internet: config.Internet}}
}

// Scripted reports whether a journal gives the input. A nil Run has a person at the keys.
func (r *Run) Scripted() bool { return r != nil && r.config.Script != nil }

// Open starts the session, and with it the hosting or the joining.
func (r *Run) Open(setup *journal.Setup, options session.Options) (*session.Session, error) {
	options.Network = r.network
	options.JoinCode = r.config.Code
	s, err := session.New(setup, options)
	if err != nil {
		return nil, err
	}
	if r.Scripted() {
		s.ReplayLater(*r.config.Script)
	}
	return s, nil
}

// Follow is called between ticks, and reports whether the run is over. Play does not begin while the window is loading.
func (r *Run) Follow(s *session.Session, loading bool) (over bool) {
	if r.network.host != nil {
		r.followHost(s, loading)
	}
	if guest, isGuest := s.Scene.(games.Guest); isGuest {
		r.followGuest(s, guest, loading)
	}
	return r.failure != nil || s.ReplayEnded()
}

func (r *Run) beginPlay(s *session.Session) {
	r.playing = true
	if r.Scripted() {
		s.BeginReplay()
	}
}

func (r *Run) followHost(s *session.Session, loading bool) {
	host := r.network.host
	if !r.playing && !loading {
		if status := host.Status(); status.Settled {
			_, r.failure = fmt.Fprintln(r.config.Out, "invite:", status.Invite)
			r.beginPlay(s)
		}
	}
	for _, notice := range host.TakeNotices() {
		r.config.Warn(notice)
	}
	if r.config.Headless {
		r.declineRequests(host)
		r.tellWhoIsHere(s)
	}
}

// tellWhoIsHere lists the guests whenever their number changes.
func (r *Run) tellWhoIsHere(s *session.Session) {
	others := s.Scene.Status().Others
	party := s.Party()
	if others == r.toldOthers || party == nil {
		return
	}
	r.toldOthers = others
	var names []string
	for _, guest := range party.Guests() {
		if guest.Present {
			names = append(names, strconv.Quote(guest.Name))
		}
	}
	if list := strings.Join(names, ", "); list != r.toldGuests {
		r.toldGuests = list
		r.config.Warn("guests here now: " + cmp.Or(list, "none"))
	}
}

func (r *Run) declineRequests(host link.Host) {
	for _, request := range host.Requests() {
		r.config.Warn(fmt.Sprintf("%q asks to join by the friend code, and a headless host cannot answer; "+
			"give them the invite, or use serve", request.Name))
		if err := host.Answer(request.Key, false); err != nil {
			r.config.Warn(err.Error())
		}
	}
}

func (r *Run) followGuest(s *session.Session, guest games.Guest, loading bool) {
	// A person who has played is told in the window, and may go on to something else.
	if r.playing && !r.Scripted() && !r.config.Headless {
		return
	}
	if failure := guest.Failure(); failure != nil {
		r.failure = failure
		return
	}
	r.tellProgress(r.network.visit.Status())
	if r.playing || loading || s.Scene.Status().Joining {
		return
	}
	if r.Scripted() && r.config.Script.Scene != s.Game.Name {
		r.failure = fmt.Errorf("the host plays %s, and the journal is for %s", s.Game.Name, r.config.Script.Scene)
		return
	}
	r.beginPlay(s)
}

func (r *Run) tellProgress(status link.VisitStatus) {
	if status.Stage == link.AwaitingYes && !r.toldWords {
		r.toldWords = true
		r.config.Warn("waiting for the host to let you in; they should see these words: " + status.Words)
	}
	lost := status.Stage == link.Resuming
	if lost && !r.toldOfLoss {
		r.config.Warn("the connection was lost; trying to get back in")
	}
	if r.toldOfLoss && status.Stage == link.Connected {
		r.config.Warn("back in the game")
	}
	r.toldOfLoss = lost
}

// Conclude follows the last tick of the loop. It prints a journal's final state, and returns why the command has failed, if so.
func (r *Run) Conclude(s *session.Session) error {
	if !r.Scripted() {
		Leave(s)
		if r.playing && errors.Is(r.failure, link.HostLeft) {
			r.config.Warn(r.failure.Error())
			return nil
		}
		return r.failure
	}
	if !r.playing && r.failure != nil {
		return r.failure
	}
	if !s.ReplayEnded() && r.failure == nil {
		return fmt.Errorf("the journal was stopped at tick %d of %d; let it finish", s.ReplayedTicks(), r.config.Script.End)
	}
	err := r.finishScript(s)
	_, printErr := fmt.Fprintln(r.config.Out, s.State())
	return errors.Join(err, printErr)
}

func (r *Run) finishScript(s *session.Session) error {
	if r.failure != nil {
		return fmt.Errorf("the visit ended at tick %d of the journal's %d: %w", s.ReplayedTicks(), r.config.Script.End, r.failure)
	}
	if err := awaitReceipt(s, scriptPatience); err != nil {
		return fmt.Errorf("the journal's last actions may not have reached the host: %w", err)
	}
	return nil
}
