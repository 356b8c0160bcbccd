package bench

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"time"

	"voxelcade/games/sandbox"
)

// BotsCommand is the only argument of the process that plays the bots. It must call sandbox.PlayBots.
const BotsCommand = "bench-bots"

// Serve times the loop of a dedicated server under bots, which another process of this program plays.
func (r *Report) Serve(ctx context.Context, plan sandbox.LoadPlan) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	r.startProgress("serving", r.repetitions*int(plan.Duration/time.Second))
	for range r.repetitions {
		result, err := sandbox.MeasureServer(ctx, plan, exec.Command(self, BotsCommand), r.advanceProgress)
		if err != nil {
			return err
		}
		var busy time.Duration
		for _, took := range result.Ticks {
			busy += took
		}
		metrics := slices.Concat(serverMetrics(&result), clientMetrics(&result), deedMetrics(&result))
		r.addResult(serveName(plan), len(result.Ticks), busy, metrics...)
	}
	return nil
}

func serveName(plan sandbox.LoadPlan) string {
	name := fmt.Sprintf("Serve/players=%d", plan.Players)
	if plan.ScatterMetres > 0 {
		name += fmt.Sprintf("/scatter=%d", plan.ScatterMetres)
	}
	if plan.RoundTrip > 0 || plan.Jitter > 0 || plan.Loss > 0 {
		name += fmt.Sprintf("/round-trip=%v/jitter=%v/loss=%.4g", plan.RoundTrip, plan.Jitter, 100*plan.Loss)
	}
	return name
}

func serverMetrics(result *sandbox.LoadResult) []metric {
	return []metric{
		{float64(result.Players), "players"},
		{float64(len(result.Ticks)) / result.Elapsed.Seconds(), "ticks/s"},
		{milliseconds(percentile(result.Ticks, 50)), "tick-p50-ms"},
		{milliseconds(percentile(result.Ticks, 99)), "tick-p99-ms"},
		{milliseconds(slices.Max(result.Ticks)), "tick-worst-ms"},
		{peakMemoryBytes(), "server-bytes"},
	}
}

// clientMetrics gives the costlier and the slower of the joins.
func clientMetrics(result *sandbox.LoadResult) []metric {
	received := eachBot(result, func(bot sandbox.BotOutcome) float64 { return bot.ReceivedPerSecond })
	sent := eachBot(result, func(bot sandbox.BotOutcome) float64 { return bot.SentPerSecond })
	var joinBytes uint64
	var joinTime time.Duration
	for _, join := range result.Joins {
		joinBytes = max(joinBytes, join.Bytes)
		joinTime = max(joinTime, join.Took)
	}
	metrics := []metric{
		{percentile(received, 50), "player-bytes/s"},
		{slices.Max(received), "player-worst-bytes/s"},
		{percentile(sent, 50), "player-sent-bytes/s"},
		{float64(joinBytes), "join-bytes"},
		{milliseconds(joinTime), "join-ms"},
	}
	if len(result.Corrections) > 0 {
		metrics = append(metrics, metric{100 * percentile(result.Corrections, 99), "correction-p99-cm"})
	}
	return metrics
}

// deedMetrics shows that the load was real.
func deedMetrics(result *sandbox.LoadResult) []metric {
	var all sandbox.BotOutcome
	for _, bot := range result.Guests {
		all.Commands += bot.Commands
		all.Dug += bot.Dug
		all.Built += bot.Built
		all.Struck += bot.Struck
		all.Hurt += bot.Hurt
		all.Deaths += bot.Deaths
	}
	furthest := eachBot(result, func(bot sandbox.BotOutcome) float64 { return bot.FurthestMetres })
	return []metric{
		{float64(all.Commands) / float64(len(result.Guests)) / result.Elapsed.Seconds(), "player-commands/s"},
		{percentile(furthest, 50), "distance-m"},
		{float64(result.Creatures), "creatures"},
		{float64(all.Dug), "blocks-dug"},
		{float64(all.Built), "blocks-built"},
		{float64(all.Struck), "blows-dealt"},
		{float64(all.Hurt), "blows-taken"},
		{float64(all.Deaths), "deaths"},
	}
}

func eachBot(result *sandbox.LoadResult, figure func(sandbox.BotOutcome) float64) (figures []float64) {
	for _, bot := range result.Guests {
		figures = append(figures, figure(bot))
	}
	return figures
}
