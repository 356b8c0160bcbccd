package dedicated

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/online"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
)

// The kill test starts this program again as a server and as its guests, with one of these as the first argument.
const serverRole, traderRole = "be-a-server", "be-a-trader"

func TestMain(m *testing.M) {
	roles := map[string]func(ctx context.Context, folder, where string) error{serverRole: beServer, traderRole: beTrader}
	if len(os.Args) != 4 || roles[os.Args[1]] == nil {
		os.Exit(m.Run())
	}
	// The test holds standard input open, so no process outlives it.
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		cancel()
	}()
	if err := roles[os.Args[1]](ctx, os.Args[2], os.Args[3]); err != nil {
		fmt.Println("failed:", err)
		os.Exit(1)
	}
}

func loopbackNetwork(folder string) *online.Network {
	return online.New(online.Config{Folder: folder, Machine: online.Loopback()})
}

func beServer(ctx context.Context, folder, listen string) error {
	config := baseConfig(folder, loopbackNetwork(folder))
	config.Host.Listen = listen
	config.Log = func(line string) { fmt.Println(line) }
	config.OnInvite = func(code string) { fmt.Println("invite:", code) }
	s, err := Open(config)
	if err != nil {
		return err
	}
	return s.Run(ctx)
}

// beTrader moves items among its slots, the chests and the floor for ever. It prints its ID whenever the server has moved some.
func beTrader(ctx context.Context, folder, invite string) error {
	v, err := startVisit(loopbackNetwork(folder), invite, "Trader")
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(uint64(os.Getpid()), 0))
	var controls sim.Controls
	stage := link.Searching
	for tick := 0; ctx.Err() == nil; tick++ {
		time.Sleep(tickInterval)
		status := v.visit.Status()
		if status.Failure != nil {
			return status.Failure
		}
		if status.Stage != stage {
			stage = status.Stage
			fmt.Println("stage", stage)
		}
		if !v.tick(controls) {
			continue
		}
		replica := v.client.Replica
		for _, event := range replica.Events {
			if event.Kind == sim.ItemMoved && replica.Player.Chest != nil {
				fmt.Printf("traded %016x\n", uint64(replica.Player.ID))
			}
		}
		controls = sim.Controls{}
		// A turn takes a round trip to show, so it is not asked for in every tick.
		const ticksBetweenTries = 12
		if replica.Player.Chest != nil {
			v.client.Do(anyTrade(random, &replica.Player))
		} else if tick%ticksBetweenTries == 0 {
			controls = reachFor(&replica.Player.Body, chestsAt(replica.Origin)[random.IntN(2)])
		}
	}
	return nil
}

func reachFor(body *movement.Body, chest world.Pos) sim.Controls {
	eye, _ := body.Eye()
	way := physics.CentreOf(chest).Sub(eye)
	turn := movement.Turn{
		Yaw:   math.Remainder(math.Atan2(way.X(), -way.Z())-body.Yaw, 2*math.Pi),
		Pitch: math.Atan2(way.Y(), math.Hypot(way.X(), way.Z())) - body.Pitch,
	}
	return sim.Controls{Turn: turn, Use: sim.Button{Held: true, Pressed: true}}
}

// anySlotIn mostly returns one that holds something.
func anySlotIn(random *rand.Rand, slots content.Slots) (slot int) {
	for range slots {
		slot = random.IntN(len(slots))
		if !slots[slot].Empty() {
			break
		}
	}
	return slot
}

func anyTrade(random *rand.Rand, player *sim.PlayerState) sim.Action {
	own := anySlotIn(random, player.Inventory.Carried())
	inChest := sim.FirstChestSlot + anySlotIn(random, player.Chest.Slots[:])
	switch random.IntN(40) {
	case 0:
		return sim.CloseScreen{}
	case 1:
		return sim.DropItems{Slot: own, Count: 3}
	case 2:
		return sim.TakeAll{}
	}
	trades := []sim.Action{
		sim.QuickMove{Slot: own}, sim.QuickMove{Slot: inChest}, sim.SplitSlot{Slot: inChest}, sim.ClickSlot{Slot: inChest},
		sim.ClickSlot{Slot: own}, sim.SwapSlots{First: own, Second: inChest},
	}
	return trades[random.IntN(len(trades))]
}

// process is a server or a trader.
type process struct {
	command *exec.Cmd
	input   io.Closer
	printed transcript
	// drained is closed once all that it printed has been read.
	drained chan struct{}
}

func startProcess(t *testing.T, role, folder, where string) *process {
	p := &process{command: exec.Command(os.Args[0], role, folder, where), drained: make(chan struct{})}
	p.command.Stderr = os.Stderr
	input, err := p.command.StdinPipe()
	check(t, err)
	p.input = input
	out, err := p.command.StdoutPipe()
	check(t, err)
	check(t, p.command.Start())
	go func() {
		defer close(p.drained)
		for lines := bufio.NewScanner(out); lines.Scan(); {
			p.printed.add(lines.Text())
		}
	}()
	t.Cleanup(func() {
		p.kill()
		if lines := slices.Compact(p.printed.all()); t.Failed() {
			t.Logf("%s ended with %q", role, lines[max(len(lines)-8, 0):])
		}
	})
	return p
}

// kill sends SIGKILL, and waits for the end. A second call does nothing.
func (p *process) kill() {
	_ = p.command.Process.Kill()
	<-p.drained
	_ = p.command.Wait()
}

// awaitTrade returns a trader's ID once the server has carried out a trade that it asks for from now on.
func (p *process) awaitTrade(t *testing.T) (id string) {
	t.Helper()
	before := len(p.printed.with("traded "))
	await(t, "a trade", func() bool {
		if failures := p.printed.with("failed:"); len(failures) > 0 {
			t.Fatal("a trader has", failures[0])
		}
		return len(p.printed.with("traded ")) > before
	})
	return strings.TrimPrefix(p.printed.with("traded ")[0], "traded ")
}

func TestNoItemIsGainedOrLostWhenTheServerOrAGuestIsKilled(t *testing.T) {
	t.Parallel()
	kills := 3
	if os.Getenv("VOXELCADE_SOAK") != "" {
		kills = 100
	}
	m := buildMarket(t)
	server := startProcess(t, serverRole, m.folder.Dir, "127.0.0.1:0")
	invite := strings.TrimPrefix(server.printed.await(t, "invite: "), "invite: ")
	_, address, _ := strings.Cut(server.printed.await(t, "serving "), " at ")

	folders := []string{t.TempDir(), t.TempDir(), t.TempDir()}
	var traders []*process
	for _, folder := range folders {
		traders = append(traders, startProcess(t, traderRole, folder, invite))
	}
	random := rand.New(rand.NewPCG(1, 2))
	ids := map[string]bool{}
	chestsSeen := map[string]bool{}
	for kill := range kills {
		// Those that were not killed have to come back by themselves.
		for _, trader := range traders {
			ids[trader.awaitTrade(t)] = true
		}
		// This reaches every moment between two saves.
		time.Sleep(time.Duration(random.Int64N(int64(time.Second))))
		when := "after kill " + strconv.Itoa(kill+1)
		if kill%2 == 0 {
			server.kill()
			chestsSeen[m.audit(when, ids)] = true
			server = startProcess(t, serverRole, m.folder.Dir, address)
			server.printed.await(t, "invite: "+invite)
		} else {
			victim := random.IntN(len(traders))
			traders[victim].kill()
			chestsSeen[m.audit(when, ids)] = true
			traders[victim] = startProcess(t, traderRole, folders[victim], invite)
		}
	}

	for _, trader := range traders {
		trader.awaitTrade(t)
	}
	// The guests are now written as they leave, in the middle of their trades.
	check(t, server.input.Close())
	server.printed.await(t, "the world is saved")
	chestsSeen[m.audit("at the end", ids)] = true
	if len(ids) != len(traders) || len(chestsSeen) <= kills/2 {
		t.Errorf("there were %d players, and %d different states of the chests were saved", len(ids), len(chestsSeen))
	}
	t.Logf("%d kills, and %d different states of the chests", kills, len(chestsSeen))
}
