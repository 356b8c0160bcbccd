package app

import "context"

// quits reports whether the player has closed the window or chosen Quit. A Quit in a journal does not end its replay.
func (l *loop) quits(context.Context) bool {
	return l.Closing() || l.quitting && l.script == nil
}
