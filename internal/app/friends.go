package app

import (
	"context"

	"voxelcade/internal/netplay"
)

// runIsOver reports whether a journal has been played to its end, or a host or join command must end.
func (l *loop) runIsOver() bool {
	if l.options.Run == nil {
		return l.session.ReplayEnded()
	}
	return l.options.Run.Follow(l.session, l.loading())
}

// loading reports whether the scene in play has yet to be shown. A minimised window has nothing to wait for.
func (l *loop) loading() bool {
	width, height := l.display.Pixels()
	return width > 0 && height > 0 && (l.warmUp.pending() || l.lastShown != l.session.Scene)
}

// runAndConclude is run, followed by whatever other players are owed.
func (l *loop) runAndConclude(ctx context.Context) error {
	if err := l.run(ctx); err != nil {
		return err
	}
	if l.options.Run == nil {
		netplay.Leave(l.session)
		return nil
	}
	return l.options.Run.Conclude(l.session)
}
