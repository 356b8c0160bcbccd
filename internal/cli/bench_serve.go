package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"voxelcade/games/sandbox"
	"voxelcade/internal/bench"
)

const (
	// maxBots leaves room on a server for the player whose join is timed.
	maxBots          = 255
	maxScatterMetres = 100_000
	maxDelay         = 2 * time.Second
	maxLossPercent   = 50
)

type benchServe struct {
	Players int           `default:"64" placeholder:"N" help:"How many bots play."`
	For     time.Duration `default:"60s" placeholder:"TIME" help:"How long they play."`
	Seed    int64         `default:"1" placeholder:"N" help:"The world's seed."`
	Scatter int           `placeholder:"M" help:"Begin spread over M metres about the start, rather than together."`
	terrainFlag

	RoundTrip time.Duration `placeholder:"TIME" help:"Delay the packets of the bots that are full clients, by 150ms for example."`
	Jitter    time.Duration `placeholder:"TIME" help:"Vary that delay by up to this much each way."`
	Loss      int           `placeholder:"PERCENT" help:"Lose this share of their packets."`
	benchFlags
}

func (c *benchServe) check() error {
	if c.For < time.Second || c.For > time.Hour {
		return usageError{fmt.Errorf("--for goes from 1s to 1h, not %v", c.For)}
	}
	if c.RoundTrip < 0 || c.RoundTrip > maxDelay {
		return usageError{fmt.Errorf("--round-trip goes from 0s to %v, not %v", maxDelay, c.RoundTrip)}
	}
	if c.Jitter < 0 || c.Jitter > maxDelay {
		return usageError{fmt.Errorf("--jitter goes from 0s to %v, not %v", maxDelay, c.Jitter)}
	}
	if err := checkRange("--loss", c.Loss, 0, maxLossPercent); err != nil {
		return err
	}
	if err := checkRange("--scatter", c.Scatter, 0, maxScatterMetres); err != nil {
		return err
	}
	return checkRange("--players", c.Players, 1, maxBots)
}

func (c *benchServe) Run(env *environment) error {
	if err := c.check(); err != nil {
		return err
	}
	plan := sandbox.LoadPlan{
		Seed:          c.Seed,
		Terrain:       int(c.Terrain),
		Players:       c.Players,
		Duration:      c.For,
		ScatterMetres: c.Scatter,
		RoundTrip:     c.RoundTrip,
		Jitter:        c.Jitter,
		Loss:          float64(c.Loss) / 100,
	}
	// An interrupted run still removes its world.
	ctx, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer release()
	return c.measureOnThreads(env, func(report *bench.Report) error { return report.Serve(ctx, plan) })
}
