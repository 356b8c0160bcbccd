package penalty

import (
	"cmp"
	"strconv"
	"testing"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
)

// fakeShell never has its edit panel open.
type fakeShell struct{ games.Shell }

func (fakeShell) Editing() bool { return false }

// testGame is a scene and its input.
type testGame struct {
	*scene
	queue input.Queue
	input input.State
}

func openWithScores(book *scores.Book, choices settings.Choices) *testGame {
	start := games.Start{Seed: 1, Settings: settings.NewLive(choices, true), Scores: book, Sound: audio.NewMixer(), Shell: fakeShell{}}
	return &testGame{scene: open(start).(*scene)}
}

func openGame(choices settings.Choices) *testGame { return openWithScores(new(scores.Book), choices) }

// step runs one tick, in which some events happen.
func (g *testGame) step(events ...input.Event) {
	g.input.Advance(append(g.queue.Take(), events...))
	g.Tick(&g.input)
	g.Sound.Tick(games.TickSeconds)
}

func (g *testGame) playDemoUntil(done func() bool) {
	for !done() {
		g.Demo(&g.queue)
		g.step()
	}
}

func press(key string) input.Event   { return input.Event{Kind: input.Press, Key: input.Named(key)} }
func release(key string) input.Event { return input.Event{Kind: input.Release, Key: input.Named(key)} }

func (g *testGame) tap(key string) {
	g.step(press(key))
	g.step(release(key))
}

func TestEveryDeviceAims(t *testing.T) {
	const leastMetres = 0.0005
	for _, c := range []struct {
		event     input.Event
		right, up int
	}{
		{event: input.Event{Kind: input.Look, X: 30, Y: 30}, right: 1, up: -1},
		{event: input.Event{Kind: input.Scroll, Y: 1}, up: 1},
		{event: input.Event{Kind: input.Pad, Axis: input.RightX, X: -1}, right: -1},
		{event: press("a"), right: -1},
		{event: press("up"), up: 1},
		{event: press("pad-right"), right: 1},
	} {
		g := openGame(nil)
		g.step(c.event)
		moved := g.match.aim.Sub(startingAim)
		right := cmp.Compare(int(moved.X()/leastMetres), 0)
		up := cmp.Compare(int(moved.Y()/leastMetres), 0)
		if right != c.right || up != c.up {
			t.Errorf("%+v moved it by %v", c, moved)
		}
	}
}

func TestAMenuDropsAChargeAndTakesNoShot(t *testing.T) {
	g := openGame(nil)
	g.step(press("space"))
	g.step()
	g.TickPaused()
	g.step(release("space"))
	if g.match.phase != aiming || g.match.power != 0 {
		t.Errorf("it is %s at %v", phaseNames[g.match.phase], g.match.power)
	}
}

func TestGoalsToWinStayBelowTheAttempts(t *testing.T) {
	g := openGame(nil)
	random := dice.New(1, 0, 0)
	for range 200 {
		key := "attempts"
		value := 5 + random.Pick(6)
		if random.Roll() < 0.5 {
			key = "goals"
			value = 3 + random.Pick(5)
		}
		g.Settings.Set(gameName+"."+key, strconv.Itoa(value))
		g.step()
		rules := g.match.matchOptions
		inForce := map[string]int{"goals": rules.GoalsToWin, "attempts": rules.Attempts}
		if rules.GoalsToWin >= rules.Attempts || inForce[key] != value {
			t.Fatalf("%s=%d gave %+v", key, value, rules)
		}
	}
}
