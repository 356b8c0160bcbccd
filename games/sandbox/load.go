package sandbox

import (
	"context"
	"io"
	"os/exec"

	"voxelcade/games/sandbox/internal/loadtest"
)

// LoadPlan says what the bots of MeasureServer do.
type LoadPlan = loadtest.Plan

// LoadResult is what came of a LoadPlan.
type LoadResult = loadtest.Result

// BotOutcome is one bot's part of a LoadResult.
type BotOutcome = loadtest.GuestOutcome

// MeasureServer serves a temporary world to bots on loopback. Their command must call PlayBots with its standard input and output.
func MeasureServer(ctx context.Context, plan LoadPlan, bots *exec.Cmd, everySecond func()) (LoadResult, error) {
	return loadtest.Run(ctx, baseArt().Content, plan, bots, everySecond)
}

// PlayBots is the other process of MeasureServer.
func PlayBots(in io.Reader, out io.Writer) error {
	return loadtest.PlayBots(baseArt().Content, in, out)
}
