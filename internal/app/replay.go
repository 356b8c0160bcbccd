package app

import (
	"context"
	"errors"
	"fmt"

	"voxelcade/internal/journal"
)

// Replay plays a journal in a window, at its own speed, and returns the final
// state. If picturePath is not empty, the last frame is saved there.
func Replay(recorded journal.Journal, picturePath string, options Options) (state string, err error) {
	display, err := openOnLoadingScreen(&recorded.Setup, &options)
	if err != nil {
		return "", err
	}
	defer display.closeUnlessGone()
	p, err := newPresenter(display, &recorded.Setup, options)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, p.session.Finish()) }()

	p.session.Replay(recorded)
	l := &loop{presenter: p}
	if err := l.run(context.Background()); err != nil {
		return "", err
	}
	if !p.session.ReplayEnded() {
		return "", fmt.Errorf("the replay was stopped at tick %d of %d; let it finish, or use --headless", p.session.Ticks, recorded.End)
	}
	if picturePath != "" {
		size := p.session.Input.Size
		err = p.saveStill(picturePath, max(int(size[0]), 1), max(int(size[1]), 1))
	}
	return p.session.State(), err
}
