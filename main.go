// Voxelcade is an endless voxel sandbox drawn by a hand-written OpenGL 4.1 renderer.
package main

import (
	"os"

	"voxelcade/internal/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr)) }
