package cli

import (
	"io"
	"os"

	"golang.org/x/term"

	"voxelcade/games/kit/text"
)

// raw returns the stream under one of the environment's. It is for progress bars, which have to move the cursor.
func raw(w io.Writer) io.Writer {
	if visible, ok := w.(*text.VisibleWriter); ok {
		return visible.To
	}
	return w
}

// terminal reports whether a person is watching a stream.
func terminal(w io.Writer) bool {
	f, ok := raw(w).(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}
