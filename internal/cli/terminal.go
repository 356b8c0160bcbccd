package cli

import (
	"io"
	"os"

	"golang.org/x/term"

	"voxelcade/games/kit/text"
)

// unescaped returns the stream under one of the environment's, which passes control characters on.
// It is for progress bars, which have to move the cursor.
func unescaped(stream io.Writer) io.Writer {
	if visible, ok := stream.(*text.VisibleWriter); ok {
		return visible.To
	}
	return stream
}

func isTerminal(stream io.Writer) bool {
	file, ok := unescaped(stream).(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
