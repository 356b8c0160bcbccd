package dedicated

import (
	"context"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/link"
	"voxelcade/games/sandbox/internal/hosting"
)

const (
	tickInterval = time.Second / games.TickRate
	// Late ticks are made up for, unless they are more than maxLateness behind. That time is then given up.
	maxLateness = time.Second / 4
	// idleInterval is the time between looks at the door while the world stands still.
	idleInterval = 100 * time.Millisecond
	// watchInterval is the time between looks at the invite, the requests and the saving.
	watchInterval = 100 * time.Millisecond
	// A trouble that goes on is logged again after each warningInterval.
	warningInterval = time.Minute
)

// loop ticks for as long as somebody is in the world. While nobody is, the world's clock stands still.
func (s *Server) loop(ctx context.Context) {
	due := time.Now()
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case task := <-s.tasks:
			task()
		case <-timer.C:
			due = s.step(due)
			timer.Reset(time.Until(due))
		}
	}
}

// step ticks or idles once, and returns when the next step is due.
func (s *Server) step(due time.Time) (next time.Time) {
	began := time.Now()
	s.saved.RunGameCode(s.party.Admit)
	if !s.party.Busy() {
		s.saved.Idle()
		s.keepWatch(began)
		return began.Add(idleInterval)
	}

	s.saved.Tick(s.game.Tick)
	s.party.Report()
	if !s.party.Busy() {
		s.saved.Save()
	}
	s.keepWatch(began)
	if s.config.OnTick != nil {
		s.config.OnTick(time.Since(began))
	}

	if late := began.Sub(due); late > maxLateness {
		s.watch.lostTime += late
		due = began
	}
	return due.Add(tickInterval)
}

// watch is what the log has been told already.
type watch struct {
	last   time.Time
	invite string
	asking map[link.Key]bool

	failingSince, saveWarned time.Time
	// lostTime is what has been given up since slownessWarned.
	lostTime       time.Duration
	slownessWarned time.Time
}

// keepWatch reports whatever whoever runs the server should know.
func (s *Server) keepWatch(now time.Time) {
	if now.Sub(s.watch.last) < watchInterval {
		return
	}
	s.watch.last = now
	s.library.SayWarnings()
	s.watchInvite()
	s.watchRequests()
	s.watchSaving(now)
	if s.watch.lostTime > 0 && now.Sub(s.watch.slownessWarned) >= warningInterval {
		s.logf("the server has fallen behind, and the world has lost %v", s.watch.lostTime.Round(10*time.Millisecond))
		s.watch.lostTime = 0
		s.watch.slownessWarned = now
	}
}

func (s *Server) watchInvite() {
	status := s.host.Status()
	if !status.Settled || status.Invite == s.watch.invite {
		return
	}
	s.watch.invite = status.Invite
	if s.config.OnInvite != nil {
		s.config.OnInvite(status.Invite)
	}
}

func (s *Server) watchRequests() {
	asking := map[link.Key]bool{}
	for _, request := range s.host.Requests() {
		asking[request.Key] = true
		if !s.watch.asking[request.Key] {
			const line = "%s asks to join, and should see the words %q; type `accept %s` or `refuse %[3]s`"
			s.logf(line, hosting.Describe(request.Name, request.Key), request.Words, request.Key)
		}
	}
	s.watch.asking = asking
}

// watchSaving goes on saying that saves fail for as long as they do, and tells the guests too.
func (s *Server) watchSaving(now time.Time) {
	w := &s.watch
	err := s.saved.Status().Err
	if err == nil {
		if !w.failingSince.IsZero() {
			s.game.World.AnnounceSaving(true)
		}
		w.failingSince = time.Time{}
		w.saveWarned = time.Time{}
		return
	}
	if w.failingSince.IsZero() {
		w.failingSince = now
	}
	if now.Sub(w.saveWarned) < warningInterval {
		return
	}
	w.saveWarned = now
	s.logf("ERROR: NOTHING HAS BEEN SAVED since %s, and is lost if the server ends: %v", w.failingSince.Format(time.DateTime), err)
	if s.party.Busy() {
		s.game.World.AnnounceSaving(false)
	}
}
