package netplay

import (
	"errors"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/internal/session"
)

// A guest waits so long for the host to confirm their last actions. A journal's wait outlasts a break in the connection.
const (
	personPatience = time.Second
	scriptPatience = 30 * time.Second
)

// Leave gives the last actions of a guest who is quitting a moment to reach the host. For anybody else it does nothing.
func Leave(s *session.Session) {
	// Whoever quits does not want to hear that the host was slow.
	_ = awaitReceipt(s, personPatience)
}

// awaitReceipt lets go of every key, and runs ticks until the host has carried out all that a guest has done.
func awaitReceipt(s *session.Session, patience time.Duration) error {
	guest, isGuest := s.Scene.(games.Guest)
	if !isGuest {
		return nil
	}
	received := guest.Receipt()
	releaseEverything(s)
	deadline := time.Now().Add(patience)
	var pace pacer
	// A wipe that is under way may take the scene away.
	for scene := s.Scene; s.Scene == scene && !received(); {
		if failure := guest.Failure(); failure != nil {
			return failure
		}
		if time.Now().After(deadline) {
			return errors.New("the host has stopped answering")
		}
		pace.wait()
		s.Step()
	}
	return nil
}

func releaseEverything(s *session.Session) {
	for axis := range input.AxisCount {
		if s.Input.Sticks[axis] != 0 {
			s.Queue.Add(input.Event{Kind: input.Pad, Axis: axis})
		}
	}
	for _, key := range s.Input.KeysDown() {
		s.Queue.Add(input.Event{Kind: input.Release, Key: key})
	}
}
