package sandbox

import (
	"context"
	"io"
	"os/exec"

	"voxelcade/games/sandbox/internal/loadtest"
)

// These describe a measurement of a dedicated server under bots.
type (
	LoadPlan   = loadtest.Plan
	LoadResult = loadtest.Result
	BotOutcome = loadtest.GuestOutcome
)

// MeasureServer serves a temporary world to bots on loopback. Their command must call PlayBots with its standard input and output.
func MeasureServer(ctx context.Context, plan LoadPlan, bots *exec.Cmd, everySecond func()) (LoadResult, error) {
	return loadtest.Run(ctx, baseArt().Content, plan, bots, everySecond)
}

// PlayBots is the other process of MeasureServer.
func PlayBots(in io.Reader, out io.Writer) error {
	return loadtest.PlayBots(baseArt().Content, in, out)
}
