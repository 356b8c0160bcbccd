package app

import (
	"time"

	"voxelcade/games"
	"voxelcade/internal/session"
)

const (
	tickDuration = time.Second / games.TickRate
	// reliefDelay is how long after the last tick the relief takes over. At 20 frames a second or more, it never does.
	reliefDelay = 3 * tickDuration
)

// relief runs the ticks of a shared game on another goroutine, while the main one is held up outside the game's code:
// by a slow frame, a shader that compiles, a swap that waits for a hidden window, or a title bar that is being dragged.
// The two never run the session at once.
type relief struct {
	// timer is nil unless the relief is waiting to take over, or has.
	timer      *time.Timer
	stop, done chan struct{}
	// ticks counts those that it has run since the workbench last had its share.
	ticks int
}

// whileBlocked calls a function that may take long, and that does not touch the session.
func (l *loop) whileBlocked(block func()) {
	if l.needsRelief() {
		l.startRelief()
		defer l.relief.end()
	}
	block()
}

// needsRelief is false for the ticks that need the main thread: those of the gamepad mapper, and a change of scene.
func (l *loop) needsRelief() bool {
	s := l.session
	return s.Shared() && !s.Leaving() && !s.Menus.MapperOpen() && !s.ReplayEnded()
}

func (l *loop) startRelief() {
	r := &l.relief
	r.stop = make(chan struct{})
	r.done = make(chan struct{})
	// Only the main thread may read the window's timer.
	timerAtStart := l.display.Now()
	start := time.Now()
	now := func() time.Time { return timerAtStart.Add(time.Since(start)) }

	r.timer = time.AfterFunc(reliefDelay-timerAtStart.Sub(l.clock.last), func() {
		defer close(r.done)
		l.tickInRelief(now)
	})
}

// tickInRelief keeps the session from the camera and the gamepads meanwhile, which belong to the main thread.
func (l *loop) tickInRelief(now func() time.Time) {
	s := l.session
	camera := s.Camera
	gamepads := s.Menus.Gamepads
	s.Camera = nil
	s.Menus.Gamepads = nil
	for stopped := false; !stopped && l.needsRelief(); {
		due, _ := l.clock.advanceUpTo(now(), session.MaxSharedCatchUp)
		for ; due > 0 && l.needsRelief(); due-- {
			s.Step()
			l.relief.ticks++
		}
		select {
		case <-l.relief.stop:
			stopped = true
		case <-time.After(tickDuration):
		}
	}
	s.Camera = camera
	s.Menus.Gamepads = gamepads
}

// end returns once the session is the main goroutine's again. It does nothing if that is so already.
func (r *relief) end() {
	if r.timer == nil {
		return
	}
	if hasTakenOver := !r.timer.Stop(); hasTakenOver {
		close(r.stop)
		<-r.done
	}
	r.timer = nil
}

func (r *relief) takeTicks() int {
	ticks := min(r.ticks, maxTicksPerFrame)
	r.ticks = 0
	return ticks
}
