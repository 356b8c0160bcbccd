package hopper

import (
	"math"
	"testing"

	"voxelcade/games/kit/input"
)

// trial is a round on bare grass, to which a test adds rows.
type trial struct {
	*round
	in  input.State
	all events
}

func newTrial(t *testing.T, assignments ...string) *trial {
	g := &trial{round: newRound(designOf(t, append(assignments, "grass=100")...), 1)}
	g.in.Size = [2]float64{1280, 720}
	for i := range int64(30) {
		*g.at(i) = row{prize: nothing}
	}
	return g
}

// lay gives a row one thing, whose middle starts at x.
func (g *trial) lay(i int64, kind ground, x, speed float64) {
	r := g.at(i)
	r.ground = kind
	r.lane = lane{speed: speed}
	r.lane.add(2, 1000, 0)
	r.lane.spans[0].start = x - 1
}

func (g *trial) send(events ...input.Event) {
	g.in.Advance(events)
	g.tick(&g.in, &defaults.Keys)
	g.all |= g.events
}

func (g *trial) wait(ticks int) {
	for range ticks {
		g.send()
	}
}

func tap(name string) []input.Event {
	return []input.Event{{Kind: input.Press, Key: input.Named(name)}, {Kind: input.Release, Key: input.Named(name)}}
}

func (g *trial) hop(names ...string) {
	for _, name := range names {
		g.send(tap(name)...)
		g.wait(g.hopTicks() - 1)
	}
}

func (g *trial) expect(t *testing.T, x float64, row, score int64, f fate) {
	t.Helper()
	if math.Abs(g.x-x) > 1e-9 || g.hopper.row != row || g.score != score || g.fate != f {
		t.Errorf("at %v in row %d with %d and %q; want %v, %d, %d and %q", g.x, g.hopper.row, g.score, fateNames[g.fate], x, row, score, fateNames[f])
	}
}

func TestAHopTakesItsTimeAndScoresOnLanding(t *testing.T) {
	g := newTrial(t)
	g.send(tap("w")...)
	g.wait(10)
	g.expect(t, 0, 0, 0, alive)
	g.wait(1)
	g.expect(t, 0, 1, 1, alive)
	g.hop("up", "space", "a", "left", "d", "s", "down")
	g.expect(t, -1, 3, 3, alive)
}

func TestOneInputWaitsAndTheRestAreDropped(t *testing.T) {
	g := newTrial(t)
	for _, name := range []string{"w", "s", "a", "d", "w"} {
		g.send(tap(name)...)
	}
	g.wait(60)
	g.expect(t, -1, 1, 1, alive)
}

func TestTheEdgesHold(t *testing.T) {
	for width, edges := range map[string][2]float64{"5": {-2, 2}, "6": {-3, 2}, "9": {-4, 4}} {
		g := newTrial(t, "width="+width)
		for side, name := range []string{"a", "d"} {
			for range 10 {
				g.hop(name)
			}
			g.expect(t, edges[side], 0, 0, alive)
		}
	}
}

func TestTapsAndSwipes(t *testing.T) {
	for _, c := range []struct {
		window, x, y float64
		ticks        int
		wantX        float64
		wantRow      int64
	}{
		{720, 0, 0, 0, 0, 1}, {720, 29, 0, 50, 0, 1}, {720, -30, 0, 12, -1, 0}, {720, 80, 40, 3, 1, 0}, {720, 10, -60, 3, 0, 1},
		{720, -80, 0, 13, 0, 0}, {720, 0, 80, 3, 0, 0}, {2160, 80, 0, 3, 0, 1}, {2160, 90, 0, 3, 1, 0},
	} {
		g, click := newTrial(t), tap("mouse-left")
		g.send(input.Event{Kind: input.Resize, X: 2 * c.window, Y: c.window}, input.Event{Kind: input.Move, X: 300, Y: 300}, click[0])
		g.wait(c.ticks - 1)
		g.send(input.Event{Kind: input.Move, X: 300 + c.x, Y: 300 + c.y})
		g.send(click[1])
		g.wait(30)
		g.expect(t, c.wantX, c.wantRow, c.wantRow, alive)
	}
}

func TestALogCarriesAndLandSnaps(t *testing.T) {
	g := newTrial(t)
	g.lay(1, river, -0.2, 1)
	g.hop("w")
	g.wait(81)
	g.expect(t, 1.35, 1, 1, alive)
	g.hop("w")
	g.expect(t, 1, 2, 2, alive)

	g = newTrial(t)
	g.lay(1, river, 0.3, 1)
	g.hop("w", "d") // along the log, which moves on meanwhile
	g.expect(t, 1.2, 1, 1, alive)
	g.hop("d")
	g.expect(t, 2.4, 1, 1, drowned)
}

func TestEachCauseOfDeath(t *testing.T) {
	for _, c := range []struct {
		kind     ground
		x, speed float64
		score    int64
		fate     fate
	}{
		{road, -4, 3, 1, flattened}, {road, 0, 1, 0, plastered}, {railway, 20, -26, 1, railroaded},
		{river, 3, 1, 0, drowned}, {pond, 0, 0, 0, drowned}, {river, 0, 3, 1, swept}, {road, 3, 3, 1, alive},
	} {
		g := newTrial(t)
		g.lay(1, c.kind, c.x, c.speed)
		g.hop("w")
		g.wait(120)
		if g.fate != c.fate || g.score != c.score {
			t.Errorf("%+v: %q with %d", c, fateNames[g.fate], g.score)
		}
		g.hop("w")
		if g.ended() && g.score != c.score {
			t.Errorf("%+v: it hopped on after dying", c)
		}
	}
}

func TestWildHasObstaclesPadsAndAWayBack(t *testing.T) {
	g := newTrial(t, "mode=wild")
	g.at(1).cells = 1 << 3
	g.at(2).ground, g.at(2).cells = pond, 1<<4
	g.hop("w")
	g.expect(t, 0, 0, 0, alive)
	g.hop("d", "w", "w", "w", "w", "w", "s", "s", "s", "s")
	g.expect(t, 1, 2, 5, alive)
}

func TestTheEagleWarnsAndThenTakesOnlyTheIdle(t *testing.T) {
	for _, mode := range modes {
		g := newTrial(t, "mode="+mode)
		g.wait(3600) // nothing counts before the first hop
		for range 5 {
			g.hop("w")
			g.wait(200)
		}
		if g.ended() || g.all&warned != 0 {
			t.Errorf("%s: it came for a player on the move", mode)
		}
		for range 60 {
			g.hop("a", "d")
		}
		if want := mode == wild; g.fate == snatched != want || g.all&warned != 0 != want {
			t.Errorf("%s: %q", mode, fateNames[g.fate])
		}
	}
}

func TestCoinsAndPowers(t *testing.T) {
	with := func(p prize) *trial {
		g := newTrial(t, "mode=wild")
		g.at(1).prize, g.at(3).prize, g.at(4).prize, g.at(4).prizeAt = p, coin, coin, 2
		g.hop("w", "w", "w", "s", "w")
		return g
	}
	if plain, drawn := with(nothing), with(magnet); plain.coins != 1 || drawn.coins != 2 {
		t.Errorf("%d coins, and %d with a magnet", plain.coins, drawn.coins)
	}
	if g := with(slowTime); g.clock != 2*12+48 {
		t.Errorf("60 ticks took the traffic %d half ticks", g.clock)
	}
	g := with(shield)
	g.lay(4, road, 0, 0.1)
	g.hop("w")
	if g.ended() || g.all&saved == 0 {
		t.Error("the shield did not save it")
	}
	g.wait(graceTicks)
	if g.fate != flattened {
		t.Error("the shield saved it twice")
	}
}
