package partyhud

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/solo"
	"voxelcade/games/sandbox/internal/solo/solotest"
	"voxelcade/render/draw"
	"voxelcade/world"
)

const windowWidth, windowHeight = 800, 600

// camp is high in the sky, where there is only the floor that a test lays.
var camp = mgl64.Vec3{0.5, 3000, 0.5}

// harness runs a game and the party's display as the scene does. Its player faces -Z.
type harness struct {
	*HUD
	t      *testing.T
	game   *solo.Game
	ui     *ui.Context
	input  input.State
	guests []*guest
}

// guest is another client of the same process.
type guest struct {
	*client.Client
	controls sim.Controls
	// heard is every line of chat that it has been sent.
	heard []string
}

func newHarness(t *testing.T) *harness {
	t.Helper()
	chosen := settings.NewLive(nil, true)
	game := solotest.Open(t, games.Start{Seed: 1, Settings: chosen, At: camp[:], Look: []float64{0, 0}})
	h := &harness{
		HUD:   New(game.Client, &chosen.Settings),
		t:     t,
		game:  game,
		ui:    ui.New(&chosen.Interface, audio.NewMixer()),
		input: input.State{Size: [2]float64{windowWidth, windowHeight}},
	}
	h.fill(world.Pos{X: -6, Y: 2999, Z: -12}, world.Pos{X: 6, Y: 2999, Z: 3})
	game.Client.Do(sim.SetProfile{Profile: sim.Profile{Name: "Ada"}})
	h.wait(2)
	return h
}

func (h *harness) fill(lo, hi world.Pos) {
	blocks := h.game.Server.World.Blocks
	blocks.Batch(func() {
		for at := range world.Between(lo, hi) {
			blocks.Set(at, contenttest.Block("stone"), 0)
		}
	})
}

// join adds a guest who stands some metres ahead.
func (h *harness) join(name string, ahead float64) *guest {
	h.t.Helper()
	feet := camp.Sub(mgl64.Vec3{0, 0, ahead})
	c, err := solo.Join(h.game.Server, sim.PlayerID(len(h.guests)+2), sim.Arrival{At: feet[:]})
	if err != nil {
		h.t.Fatal(err)
	}
	c.Do(sim.SetProfile{Profile: sim.Profile{Name: name}})
	g := &guest{Client: c}
	h.guests = append(h.guests, g)
	h.wait(2)
	return g
}

func (h *harness) tick(events ...input.Event) {
	for _, g := range h.guests {
		if err := g.Send(g.controls); err != nil {
			h.t.Fatal(err)
		}
	}
	h.input.Advance(events)
	h.ui.Tick(&h.input, func() { h.Menu(h.ui, false) })
	h.game.Tick(h.TakeInput(&h.input))
	h.Tick()
	for _, g := range h.guests {
		g.Receive()
		for _, e := range g.Replica.Events {
			if e.Kind == sim.Said {
				g.heard = append(g.heard, e.Text)
			}
		}
	}
}

func (h *harness) wait(ticks int) {
	for range ticks {
		h.tick()
	}
}

// strokes returns what a keyboard sends for some keys: a press, its letter if it has one, and a release.
func strokes(keys string) (events []input.Event) {
	for _, key := range input.Bind(strings.Fields(keys)...) {
		events = append(events, input.Event{Kind: input.Press, Key: key})
		if key.TypesCharacter() {
			events = append(events, input.Event{Kind: input.Text, Text: strings.Replace(key.String(), "space", " ", 1)})
		}
		events = append(events, input.Event{Kind: input.Release, Key: key})
	}
	return events
}

// tap presses and releases each of some keys in turn, with a tick between them.
func (h *harness) tap(keys string) {
	for key := range strings.FieldsSeq(keys) {
		h.tick(strokes(key)...)
		h.tick()
	}
}

// history returns the chat as it reads, an entry to a line.
func (h *harness) history() string {
	var text strings.Builder
	for _, r := range h.rows() {
		switch {
		case r.index > 0:
			text.WriteString(" ")
		case r.name != "":
			text.WriteString("\n" + r.name + ": ")
		default:
			text.WriteString("\n")
		}
		text.WriteString(r.rows[r.index])
	}
	return strings.TrimSpace(text.String())
}

func (h *harness) newFrame() *draw.Frame {
	f := new(draw.Frame)
	f.Reset(windowWidth, windowHeight)
	f.Camera = draw.Camera{FOV: 1.2}
	f.Camera.Eye, _ = h.replica.Player.Body.Eye()
	return f
}

// paint draws all of the display, and returns how many vertices it takes.
func (h *harness) paint() int {
	f := h.newFrame()
	h.Draw(f, games.Moment{Blend: 1, Still: true})
	h.ui.Paint(&f.Canvas, 1, true, input.Key.Label, func() { h.Menu(h.ui, false) })
	return len(f.Canvas.Vertices)
}

func knockOut(p *sim.Player) {
	p.Hurt(sim.Wound{Points: sim.Full, Fate: sim.Fate{Message: message.New("fate.fall")}, IgnoresArmour: true})
}

func expectEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
