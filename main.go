// Voxelcade is an endless voxel sandbox drawn by a hand-written OpenGL 4.1 renderer.
package main

import (
	"os"

	"voxelcade/internal/cli"
	"voxelcade/internal/desktop"
)

func main() { os.Exit(desktop.Run(cli.Run)) }
