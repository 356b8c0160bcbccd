package hopper

import (
	"math"
	"testing"

	"voxelcade/games/kit/input"
)

// testRound is a round on bare grass, to which a test adds hazards.
type testRound struct {
	*round
	in input.State
	// allEvents is everything that has happened so far.
	allEvents events
}

func newTestRound(t *testing.T, assignments ...string) *testRound {
	r := &testRound{round: newRound(designOf(t, append(assignments, "grass=100")...), 1)}
	r.in.Size = [2]float64{1280, 720}
	for index := range int64(30) {
		*r.track.rowAt(index) = row{pickup: noPickup}
	}
	return r
}

// setHazard gives a row one mover, two cells long, whose middle starts at x.
func (r *testRound) setHazard(index int64, kind ground, x, velocity float64) {
	hazard := r.track.rowAt(index)
	hazard.ground = kind
	hazard.lane = lane{velocity: velocity}
	hazard.lane.add(2, 1000, 0)
	hazard.lane.movers[0].start = x - 1
}

// send plays one tick with some input.
func (r *testRound) send(events ...input.Event) {
	r.in.Advance(events)
	r.readInput(&r.in, &defaults.Keys)
	r.tick()
	r.allEvents |= r.events
}

func (r *testRound) wait(ticks int) {
	for range ticks {
		r.send()
	}
}

func press(key string) input.Event   { return input.Event{Kind: input.Press, Key: input.Named(key)} }
func release(key string) input.Event { return input.Event{Kind: input.Release, Key: input.Named(key)} }
func tap(key string) []input.Event   { return []input.Event{press(key), release(key)} }

// hop taps each key, and waits for the time that a hop takes.
func (r *testRound) hop(keyNames ...string) {
	for _, key := range keyNames {
		r.send(tap(key)...)
		r.wait(r.track.hopTicks() - 1)
	}
}

// expect compares the player's x, row, score and fate.
func (r *testRound) expect(t *testing.T, want player) {
	t.Helper()
	got := r.player
	if math.Abs(got.x-want.x) > 1e-9 || got.row != want.row || got.score != want.score || got.fate != want.fate {
		t.Errorf("at %v in row %d with %d and %q; want %v, %d, %d and %q",
			got.x, got.row, got.score, fateNames[got.fate], want.x, want.row, want.score, fateNames[want.fate])
	}
}

func TestAHopTakesItsTimeAndScoresOnLanding(t *testing.T) {
	r := newTestRound(t)
	r.send(tap("w")...)
	r.wait(10)
	r.expect(t, player{row: 0, score: 0})
	r.wait(1)
	r.expect(t, player{row: 1, score: 1})
	r.hop("up", "space", "a", "left", "d", "s", "down")
	r.expect(t, player{x: -1, row: 3, score: 3})
}

func TestOneInputWaitsAndTheRestAreDropped(t *testing.T) {
	r := newTestRound(t)
	for _, key := range []string{"w", "s", "a", "d", "w"} {
		r.send(tap(key)...)
	}
	r.wait(60)
	r.expect(t, player{x: -1, row: 1, score: 1})
}

func TestTheEdgesHold(t *testing.T) {
	for width, edges := range map[string][2]float64{"5": {-2, 2}, "6": {-3, 2}, "9": {-4, 4}} {
		r := newTestRound(t, "width="+width)
		for side, key := range []string{"a", "d"} {
			for range 10 {
				r.hop(key)
			}
			r.expect(t, player{x: edges[side]})
		}
	}
}

func TestTapsAndSwipes(t *testing.T) {
	ahead := player{row: 1, score: 1}
	for name, c := range map[string]struct {
		windowHeight, dragX, dragY float64
		ticks                      int
		want                       player
	}{
		"a click":                        {windowHeight: 720, want: ahead},
		"a long press that barely moves": {windowHeight: 720, dragX: 29, ticks: 50, want: ahead},
		"the least and slowest swipe":    {windowHeight: 720, dragX: -30, ticks: 12, want: player{x: -1}},
		"a slanting swipe right":         {windowHeight: 720, dragX: 80, dragY: 40, ticks: 3, want: player{x: 1}},
		"a swipe up":                     {windowHeight: 720, dragX: 10, dragY: -60, ticks: 3, want: ahead},
		"a swipe that is too slow":       {windowHeight: 720, dragX: -80, ticks: 13},
		"a swipe down in Classic":        {windowHeight: 720, dragY: 80, ticks: 3},
		"a tap in a large window":        {windowHeight: 2160, dragX: 80, ticks: 3, want: ahead},
		"a swipe in a large window":      {windowHeight: 2160, dragX: 90, ticks: 3, want: player{x: 1}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newTestRound(t)
			resize := input.Event{Kind: input.Resize, X: 2 * c.windowHeight, Y: c.windowHeight}
			r.send(resize, input.Event{Kind: input.Move, X: 300, Y: 300}, press("mouse-left"))
			r.wait(c.ticks - 1)
			r.send(input.Event{Kind: input.Move, X: 300 + c.dragX, Y: 300 + c.dragY})
			r.send(release("mouse-left"))
			r.wait(30)
			r.expect(t, c.want)
		})
	}
}

func TestALogCarriesAndLandSnaps(t *testing.T) {
	r := newTestRound(t)
	r.setHazard(1, river, -0.2, 1)
	r.hop("w")
	r.wait(81)
	r.expect(t, player{x: 1.35, row: 1, score: 1})
	r.hop("w")
	r.expect(t, player{x: 1, row: 2, score: 2})
}

func TestAHopAlongALogMovesWithIt(t *testing.T) {
	r := newTestRound(t)
	r.setHazard(1, river, 0.3, 1)
	r.hop("w", "d")
	r.expect(t, player{x: 1.2, row: 1, score: 1})
	r.hop("d")
	r.expect(t, player{x: 2.4, row: 1, score: 1, fate: drowned})
}

func TestEachCauseOfDeath(t *testing.T) {
	for _, c := range []struct {
		kind        ground
		x, velocity float64
		score       int64
		fate        fate
	}{
		{kind: road, x: -4, velocity: 3, score: 1, fate: runOver},
		{kind: road, x: 0, velocity: 1, score: 0, fate: hitSideOfCar},
		{kind: railway, x: 20, velocity: -26, score: 1, fate: hitByTrain},
		{kind: river, x: 3, velocity: 1, score: 0, fate: drowned},
		{kind: pond, score: 0, fate: drowned},
		{kind: river, x: 0, velocity: 3, score: 1, fate: sweptAway},
		{kind: road, x: 3, velocity: 3, score: 1, fate: alive},
	} {
		r := newTestRound(t)
		r.setHazard(1, c.kind, c.x, c.velocity)
		r.hop("w")
		r.wait(120)
		if r.player.fate != c.fate || r.player.score != c.score {
			t.Errorf("%+v: %q with %d", c, fateNames[r.player.fate], r.player.score)
		}
		r.hop("w")
		if r.ended() && r.player.score != c.score {
			t.Errorf("%+v: it hopped on after dying", c)
		}
	}
}

func TestWildHasObstaclesPadsAndAWayBack(t *testing.T) {
	r := newTestRound(t, "mode=wild")
	r.track.rowAt(1).occupied = r.track.columnBit(0)
	r.track.rowAt(2).ground = pond
	r.track.rowAt(2).occupied = r.track.columnBit(1)
	r.hop("w")
	r.expect(t, player{row: 0})
	r.hop("d", "w", "w", "w", "w", "w", "s", "s", "s", "s")
	r.expect(t, player{x: 1, row: 2, score: 5})
}

func TestTheEagleWarnsAndThenTakesOnlyTheIdle(t *testing.T) {
	for _, mode := range modes {
		r := newTestRound(t, "mode="+mode)
		// No time counts before the first hop.
		r.wait(3600)
		for range 5 {
			r.hop("w")
			r.wait(200)
		}
		if r.ended() || r.allEvents.has(eagleWarned) {
			t.Errorf("%s: it came for a player on the move", mode)
		}
		for range 60 {
			r.hop("a", "d")
		}
		hasEagle := mode == wild
		taken := r.player.fate == takenByEagle
		warned := r.allEvents.has(eagleWarned)
		if taken != hasEagle || warned != hasEagle {
			t.Errorf("%s: warned=%v, and the fate is %q", mode, warned, fateNames[r.player.fate])
		}
	}
}

// afterPickingUp plays over a pickup in row 1 to a coin in row 3, back, and on to that row again.
// A second coin lies two columns aside in row 4.
func afterPickingUp(t *testing.T, first pickup) *testRound {
	r := newTestRound(t, "mode=wild")
	r.track.rowAt(1).pickup = first
	r.track.rowAt(3).pickup = coin
	r.track.rowAt(4).pickup = coin
	r.track.rowAt(4).pickupColumn = 2
	r.hop("w", "w", "w", "s", "w")
	return r
}

func TestACoinIsTakenOnceAndAMagnetReachesFurther(t *testing.T) {
	without := afterPickingUp(t, noPickup).coins
	with := afterPickingUp(t, magnet).coins
	if without != 1 || with != 2 {
		t.Errorf("%d coins, and %d with a magnet", without, with)
	}
}

func TestSlowTimeHalvesTheSpeedOfTheLanes(t *testing.T) {
	const ticksBefore, ticksAfter = 12, 48
	if clock := afterPickingUp(t, slowTime).player.clock; clock != 2*ticksBefore+ticksAfter {
		t.Errorf("60 ticks took the traffic %d half ticks", clock)
	}
}

func TestAShieldSavesOnce(t *testing.T) {
	r := afterPickingUp(t, shield)
	r.setHazard(4, road, 0, 0.1)
	r.hop("w")
	if r.ended() || !r.allEvents.has(shieldBroke) {
		t.Error("the shield did not save it")
	}
	r.wait(shieldGraceTicks)
	if r.player.fate != runOver {
		t.Error("the shield saved it twice")
	}
}
