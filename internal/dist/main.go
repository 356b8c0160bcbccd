// Dist makes the files of a package that are not kept in the repository. scripts/dist.sh runs it.
//
//	dist icon SIZE       the icon as a PNG
//	dist ico             the icon in Windows' format
//	dist notices GOOS    the licences of what is linked on that system
//	dist page FILE.md    a page of the manual as HTML
//
// Each is written to standard output.
package main

import (
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"strconv"

	"voxelcade/internal/icon"
)

func main() {
	if err := run(os.Stdout, os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func run(out io.Writer, args []string) error {
	switch {
	case len(args) == 2 && args[0] == "icon":
		size, err := strconv.Atoi(args[1])
		if err != nil {
			return err
		}
		return png.Encode(out, icon.Paint(size))
	case len(args) == 1 && args[0] == "ico":
		return writeICO(out)
	case len(args) == 2 && args[0] == "notices":
		return writeNotices(out, args[1])
	case len(args) == 2 && args[0] == "page":
		return writePage(out, args[1])
	}
	return errors.New("usage: dist icon SIZE | ico | notices GOOS | page FILE.md")
}
