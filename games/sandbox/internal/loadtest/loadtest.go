// Package loadtest measures a dedicated server under bots, over QUIC on loopback.
//
// The server runs in this process (loadtest.go) and the bots in another (swarm.go, guest.go), so that the memory and
// the profiles of this one are the server's alone. The two talk in lines of JSON, over the other's standard input and output.
package loadtest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/online"
	"voxelcade/games/sandbox/internal/bot"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/dedicated"
	"voxelcade/games/sandbox/internal/saves"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
)

// Plan says what the bots do.
type Plan struct {
	Seed int64
	// Terrain is its version, or 0 for the latest.
	Terrain  int
	Players  int
	Duration time.Duration
	// ScatterMetres is the radius over which they are spread before they begin, or 0 to begin together.
	ScatterMetres int
	// The rest says how bad the network is for the players who are full clients. Loss is a share of the packets.
	RoundTrip, Jitter time.Duration
	Loss              float64
}

// Result is what came of a Plan.
type Result struct {
	// Ticks is how long each took while the bots played, which they did for Elapsed.
	Ticks   []time.Duration
	Elapsed time.Duration
	// Players and Creatures count those that were in the world, and awake, at the end.
	Players, Creatures int
	Outcome
}

// Outcome is what the bots found.
type Outcome struct {
	Guests []GuestOutcome
	// Joins are those of the full clients.
	Joins []Join
	// Corrections is how many metres each update moved a full client's player from where it had foreseen them.
	Corrections []float64
}

// GuestOutcome is what one bot cost and did. Its deeds are counted by the events that it was told of.
type GuestOutcome struct {
	// These two count the bytes of QUIC's packets.
	ReceivedPerSecond, SentPerSecond float64
	// Commands counts those that the server carried out.
	Commands uint64
	// FurthestMetres is how far it got from where the world began.
	FurthestMetres                   float64
	Dug, Built, Struck, Hurt, Deaths int
}

// Join is what it took from an invite to standing in the world. Bytes counts both directions.
type Join struct {
	Took  time.Duration
	Bytes uint64
}

// orders is the first message to the bots. They answer once they are in the world, are told to begin,
// answer with their Outcome, and leave when their input ends.
type orders struct {
	Invite string
	Plan   Plan
}

// signal is a message that says only that the next step is due.
type signal struct{}

// Run serves a new world in a temporary folder, and starts a command that must call PlayBots. It calls everySecond while they play.
func Run(ctx context.Context, c *content.Content, plan Plan, bots *exec.Cmd, everySecond func()) (result Result, err error) {
	folder, err := os.MkdirTemp("", "voxelcade-bench-")
	if err != nil {
		return Result{}, err
	}
	defer os.RemoveAll(folder)

	run := &run{plan: plan, invites: make(chan string, 1), everySecond: everySecond}
	run.server, err = dedicated.Open(dedicated.Config{
		Content: c,
		Folder:  folder,
		World:   saves.Request{Name: "Benchmark", Seed: plan.Seed, SeedChosen: true},
		Terrain: plan.Terrain,
		Network: online.New(online.Config{Folder: folder, Machine: online.Loopback()}),
		// One more player comes to time a join.
		Host:     link.HostConfig{Listen: "127.0.0.1:0", MaxGuests: plan.Players + 1},
		OnInvite: run.noteInvite,
		OnTick:   run.noteTick,
	})
	if err != nil {
		return Result{}, err
	}

	serving, stop := context.WithCancel(ctx)
	served := make(chan error, 1)
	go func() { served <- run.server.Run(serving) }()
	result, err = run.withBots(ctx, bots)
	stop()
	if ctx.Err() != nil {
		err = errors.New("the benchmark was interrupted")
	}
	return result, errors.Join(err, <-served)
}

// run is the server's side of one measurement.
type run struct {
	plan        Plan
	server      *dedicated.Server
	invites     chan string
	everySecond func()

	// mu guards ticks, which the server's goroutine adds to.
	mu    sync.Mutex
	ticks []time.Duration
}

func (r *run) noteInvite(code string) {
	select {
	case r.invites <- code:
	default:
	}
}

func (r *run) noteTick(took time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.ticks = append(r.ticks, took)
}

func (r *run) takeTicks() []time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	ticks := r.ticks
	r.ticks = nil
	return ticks
}

// withBots starts the bots' process, and returns once that has ended.
func (r *run) withBots(ctx context.Context, bots *exec.Cmd) (Result, error) {
	var complaint strings.Builder
	bots.Stderr = &complaint
	toBots, err := bots.StdinPipe()
	if err != nil {
		return Result{}, err
	}
	fromBots, err := bots.StdoutPipe()
	if err != nil {
		return Result{}, err
	}
	if err := bots.Start(); err != nil {
		return Result{}, fmt.Errorf("the bots cannot be started: %w", err)
	}
	defer context.AfterFunc(ctx, func() { toBots.Close() })()

	result, err := r.measure(ctx, json.NewEncoder(toBots), json.NewDecoder(fromBots))
	toBots.Close()
	_, _ = io.Copy(io.Discard, fromBots)
	if exit := bots.Wait(); exit != nil && complaint.Len() > 0 {
		return result, fmt.Errorf("the bots have failed: %s", strings.TrimSpace(complaint.String()))
	}
	return result, err
}

func (r *run) measure(ctx context.Context, toBots *json.Encoder, fromBots *json.Decoder) (result Result, err error) {
	select {
	case invite := <-r.invites:
		err = toBots.Encode(orders{Invite: invite, Plan: r.plan})
	case <-ctx.Done():
		err = ctx.Err()
	}
	if err != nil {
		return result, err
	}
	if err := fromBots.Decode(new(signal)); err != nil {
		return result, fmt.Errorf("the bots have not joined: %w", err)
	}
	if err := r.scatter(); err != nil {
		return result, err
	}

	r.takeTicks()
	began := time.Now()
	if err := toBots.Encode(signal{}); err != nil {
		return result, err
	}
	if err := r.awaitOutcome(fromBots, &result.Outcome); err != nil {
		return result, fmt.Errorf("the bots have not finished: %w", err)
	}
	result.Ticks = r.takeTicks()
	result.Elapsed = time.Since(began)
	if len(result.Ticks) == 0 {
		return result, errors.New("the server has not ticked at all")
	}
	err = r.server.Do(func(w *sim.World) {
		result.Players = countBots(w)
		result.Creatures = len(w.Creatures.Crowd)
	})
	return result, err
}

func (r *run) awaitOutcome(fromBots *json.Decoder, outcome *Outcome) error {
	decoded := make(chan error, 1)
	go func() { decoded <- fromBots.Decode(outcome) }()
	seconds := time.NewTicker(time.Second)
	defer seconds.Stop()
	for {
		select {
		case err := <-decoded:
			return err
		case <-seconds.C:
			r.everySecond()
		}
	}
}

func countBots(w *sim.World) (count int) {
	for _, p := range w.Players {
		if p.Profile.Name != latecomerName {
			count++
		}
	}
	return count
}

// scatter sets the players down evenly over a disc, one after another, as if each had last left the world there.
func (r *run) scatter() error {
	const pause = 6 * time.Second / games.TickRate
	if r.plan.ScatterMetres == 0 {
		return nil
	}
	for number := range r.plan.Players {
		metres := float64(r.plan.ScatterMetres) * math.Sqrt(float64(number+1)/float64(r.plan.Players))
		sin, cos := math.Sincos(bot.Course(number))
		err := r.server.Do(func(w *sim.World) {
			if number < len(w.Players) {
				ground := w.Blocks.StandingPlace(w.Origin.X+int64(metres*sin), w.Origin.Z-int64(metres*cos))
				w.Players[number].Teleport(physics.FloorOf(ground))
			}
		})
		if err != nil {
			return err
		}
		time.Sleep(pause)
	}
	return nil
}
