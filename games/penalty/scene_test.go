package penalty

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"voxelcade/games"
	"voxelcade/games/internal/contrast"
	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/games/penalty/internal/stadium"
	"voxelcade/render/draw"
)

// quiet is a shell with no menu open.
type quiet struct{ games.Shell }

func (quiet) Editing() bool { return false }

// rig is a scene and its input.
type rig struct {
	*scene
	queue input.Queue
	in    input.State
}

func newRig(book *scores.Book, choices settings.Choices) *rig {
	return &rig{scene: open(games.Start{Seed: 1, Settings: settings.NewLive(choices, true), Scores: book, Sound: audio.NewMixer(), Shell: quiet{}}).(*scene)}
}

func (r *rig) step(events ...input.Event) {
	r.in.Advance(append(r.queue.Take(), events...))
	r.Tick(&r.in)
	r.Sound.Tick(games.Tick)
}

// until has the pilot play.
func (r *rig) until(done func() bool) {
	for !done() {
		r.Demo(&r.queue)
		r.step()
	}
}

func (r *rig) frame() *draw.Frame {
	f := new(draw.Frame)
	f.Reset(1280, 720)
	r.Draw(f, games.Moment{Blend: 1})
	return f
}

func press(name string) input.Event { return input.Event{Kind: input.Press, Key: input.Named(name)} }

func TestEveryDeviceAims(t *testing.T) {
	for _, c := range []struct {
		event     input.Event
		right, up float64
	}{
		{input.Event{Kind: input.Look, X: 30, Y: 30}, 1, -1}, {input.Event{Kind: input.Scroll, Y: 1}, 0, 1},
		{press("a"), -1, 0}, {press("up"), 0, 1}, {press("pad-right"), 1, 0}, {input.Event{Kind: input.Pad, Axis: input.RightX, X: -1}, -1, 0},
	} {
		r := newRig(new(scores.Book), nil)
		before := r.match.aim
		r.step(c.event)
		way := r.match.aim.Sub(before)
		if sign := func(v float64) float64 { return math.Round(min(max(1e3*v, -1), 1)) }; sign(way[0]) != c.right || sign(way[1]) != c.up {
			t.Errorf("%+v moved it by %v", c, way)
		}
	}
}

func TestAMenuDropsAChargeAndTakesNoShot(t *testing.T) {
	r := newRig(new(scores.Book), nil)
	r.step(press("space"))
	r.step()
	r.Rest()
	r.step(input.Event{Kind: input.Release, Key: input.Named("space")})
	if r.match.phase != aiming || r.match.power != 0 {
		t.Errorf("it is %s at %v", phaseNames[r.match.phase], r.match.power)
	}
}

func TestTheStreakRunsFromMatchToMatchAndIsSaved(t *testing.T) {
	book, all := new(scores.Book), ""
	for range 4 {
		r := newRig(book, settings.Choices{"penalty.difficulty": "easy"})
		r.until(func() bool { return r.match.phase == ended })
		all += string(r.match.kicks[0])
	}
	runs := strings.Split(all, "-")
	if got := readRecord(book); got.Best != len(slices.Max(runs)) || got.Streak != len(runs[len(runs)-1]) || summary(book) != fmt.Sprint("Best streak ", got.Best) {
		t.Errorf("%+v after %s", got, all)
	}
}

func TestATournamentCanBeLeftAfterAnyKickAndResumed(t *testing.T) {
	book := new(scores.Book)
	choices := settings.Choices{"penalty.mode": tournament}
	r := newRig(book, choices)
	r.enterCup(nationOf("JPN"))
	for r.record.Cup.next() != nil {
		r.step() // it waits on the draw
		r.sheet = noSheet
		r.until(func() bool { return r.match.judged })
		left := r
		r = newRig(book, choices)
		if !reflect.DeepEqual(r.record, left.record) || r.sheet != bracketSheet {
			t.Fatalf("%+v came back as %+v", left.record, r.record)
		}
		if left.match.winner() == undecided && (r.match.kicks != left.match.kicks || r.nations != left.nations || r.match.side == left.match.side) {
			t.Fatalf("the tie at %v came back at %v", left.match.kicks, r.match.kicks)
		}
	}
	if c := r.record.Cup; c.champion() != "JPN" || r.record.Cups != 1 || r.record.Wins != len(roundNames) {
		t.Errorf("%+v, and %+v", r.record, c)
	}
}

func TestAKickThatIsLeftInFlightStillCounts(t *testing.T) {
	for way, leave := range map[string]func(*rig){
		"closing": (*rig).Close, "restarting": (*rig).Restart,
		"changing mode": func(r *rig) { r.Settings.Set("penalty.mode", versus); r.Rest() },
	} {
		for taken := range 2 { // the player kicks, and then keeps
			left := newRig(new(scores.Book), settings.Choices{"penalty.mode": tournament})
			stayed := newRig(new(scores.Book), settings.Choices{"penalty.mode": tournament})
			for _, r := range []*rig{left, stayed} {
				r.until(func() bool { return r.match.taken() == taken && r.match.kick.Flying() && r.match.phase == playing })
			}
			leave(left)
			for stayed.match.phase == playing {
				stayed.step()
			}
			if got, want := readRecord(left.Scores), readRecord(stayed.Scores); !reflect.DeepEqual(got, want) || len(got.Cup.Kicks[taken]) != 1 {
				t.Errorf("%s in kick %d saved %+v, want %+v", way, taken, got.Cup.Kicks, want.Cup.Kicks)
			}
		}
	}
}

func TestEveryDrawHasEachNationOnceAndEndsInAChampion(t *testing.T) {
	for seed := range int64(100) {
		d := dice.New(seed, 0, 0)
		c := newCup(nations()[d.Pick(len(nations()))].Code, seed)
		for c.next() != nil {
			c.finish([][2]marks{{"+++", "---"}, {"+++", "---"}, {"---", "+++"}}[d.Pick(3)])
			if !c.whole() {
				t.Fatalf("%+v", c)
			}
		}
		var left []string
		for _, n := range nations() {
			left = append(left, n.Code)
		}
		for _, ties := range c.Rounds {
			var playing, through []string
			for _, tie := range ties {
				playing, through = append(playing, tie.Teams[:]...), append(through, tie.winner())
			}
			if !slices.Equal(slices.Sorted(slices.Values(playing)), slices.Sorted(slices.Values(left))) {
				t.Fatalf("%v play, of %v", playing, left)
			}
			left = through
		}
		if len(left) != 1 || left[0] != c.champion() {
			t.Fatalf("%v are left", left)
		}
	}
}

func TestADamagedTournamentCostsNothingElse(t *testing.T) {
	for i, damage := range []func(*cup){
		func(c *cup) { c.Nation = "XYZ" }, func(c *cup) { c.Rounds = nil }, func(c *cup) { c.Rounds[0] = c.Rounds[0][1:] }, func(c *cup) { c.Rounds[0][3].Teams[0] = "" },
		func(c *cup) { c.Kicks = [2]marks{"+x", "+"} }, func(c *cup) { c.Kicks = [2]marks{"", "+"} }, func(c *cup) { c.Kicks = [2]marks{"+++", "---"} }, func(c *cup) { c.next().Goals[0] = 1 },
	} {
		c := newCup("BRA", 1)
		damage(c)
		page, err := json.Marshal(record{Best: 9, Cup: c})
		if r := newRig(scores.NewBook(scores.Pages{name: page}), settings.Choices{"penalty.mode": tournament}); err != nil || r.record.Best != 9 || r.sheet != nationsSheet {
			t.Errorf("damage %d: %+v, %v", i, r.record, err)
		}
	}
}

func TestGoalsToWinStayBelowTheAttempts(t *testing.T) {
	r, d := newRig(new(scores.Book), nil), dice.New(1, 0, 0)
	for range 200 {
		key, value := "attempts", 5+d.Pick(6)
		if d.Roll() < 0.5 {
			key, value = "goals", 3+d.Pick(5)
		}
		r.Settings.Set(name+"."+key, fmt.Sprint(value))
		r.step()
		if r.match.Goals >= r.match.Attempts || map[string]int{"goals": r.match.Goals, "attempts": r.match.Attempts}[key] != value {
			t.Fatalf("%s=%d gave %+v", key, value, r.match.design)
		}
	}
}

func TestNoColourHidesTheBallOrAPlayer(t *testing.T) {
	d := dice.New(1, 0, 0)
	grass := settings.Color(stadium.Greens[1])
	pick := func() settings.Color {
		return []settings.Color{grass, 0xd92b35, settings.Color(d.Pick(1 << 24))}[d.Pick(3)]
	}
	for i := range 400 {
		o := outfit{BallColor: pick(), BallAccent: pick(), Jersey: pick(), Trim: pick(), Keeper: pick()}
		teams := [2]*nation{}
		if i < len(nations())*len(nations()) {
			teams = [2]*nation{&nations()[i%len(nations())], &nations()[i/len(nations())]}
		}
		kits, keeper, ball := o.readable(teams)
		for _, pair := range [][2]settings.Color{{kits[0][0], grass}, {kits[1][0], grass}, {kits[0][0], kits[1][0]}, {keeper, grass}, {keeper, kits[0][0]}, {ball[0], grass}, ball} {
			if pair[0].Distance(pair[1]) < contrast.Least {
				t.Fatalf("%+v, %v: %v are alike", o, teams, pair)
			}
		}
	}
}

func TestEveryLookChangesThePicture(t *testing.T) {
	seen := map[uint64]string{}
	for _, choice := range strings.Fields("theme=day theme=sunset theme=night ball=stars ball=hoops ball=swirl ball_color=#ffff00 ball_accent=#ff0000 jersey=#ff00ff jersey_trim=#000000 keeper_jersey=#ff8000") {
		key, value, _ := strings.Cut(choice, "=")
		f := newRig(new(scores.Book), settings.Choices{name + "." + key: value}).frame()
		sum := fnv.New64()
		models := map[*draw.Model]bool{}
		fmt.Fprint(sum, f.Light)
		for _, in := range f.Instances {
			for i := 0; !models[in.Model] && i < len(in.Model.Vertices); i += 3 {
				fmt.Fprint(sum, in.Model.Vertices[i].Color)
			}
			models[in.Model] = true
		}
		if other, ok := seen[sum.Sum64()]; ok {
			t.Errorf("%s looks like %s", choice, other)
		}
		seen[sum.Sum64()] = choice
	}
}

func TestAGoalBulgesTheNetLiftsTheCrowdAndIsReplayed(t *testing.T) {
	r := newRig(new(scores.Book), settings.Choices{"graphics.quality": "high"})
	if people := len(r.frame().Instances); people < 2000 {
		t.Errorf("only %d instances are in sight", people)
	}
	var bulges [len(phaseNames)]float64
	var moods [len(phaseNames)]stadium.Mood
	r.until(func() bool {
		if m := r.match; m.phase != reacting || m.kick.Verdict == kick.Goal {
			bulges[m.phase] = max(bulges[m.phase], r.view.net.Bulge())
			moods[m.phase] = r.view.moods[0]
		}
		return r.match.kicks[0].goals() > 0 && r.match.phase == aiming
	})
	if bulges[charging] > 0.15 || bulges[reacting] < 0.25 || math.Abs(bulges[replaying]-bulges[reacting]) > 0.15 || moods[playing].Hush < 0.9 || moods[reacting].Joy < 0.9 {
		t.Errorf("bulges of %v, and moods of %+v", bulges, moods)
	}
}

func TestTheCrowdHushesAndRoarsAndEachVolumeIsObeyed(t *testing.T) {
	listen := func(choices settings.Choices) (loudness [len(phaseNames)]float64, peak float64) {
		r := newRig(new(scores.Book), choices)
		burst := make([][2]float64, audio.Rate/games.TickRate)
		ticks := [len(phaseNames)]float64{}
		r.until(func() bool {
			r.Sound.Stream(burst)
			if p := r.match.phase; r.match.ticks > 25 && (p != reacting || r.match.kick.Verdict == kick.Goal) {
				ticks[p]++
				for _, sample := range burst {
					loudness[p] = loudness[p] + sample[0]*sample[0]
					peak = max(peak, math.Abs(sample[0]))
				}
			}
			return r.match.phase == replaying
		})
		for p := range loudness {
			loudness[p] = math.Sqrt(loudness[p] / max(ticks[p]*float64(len(burst)), 1))
		}
		return loudness, peak
	}
	crowd, _ := listen(settings.Choices{"penalty.effects_volume": "0"})
	t.Log(crowd)
	if crowd[charging] > 0.7*crowd[aiming] || crowd[playing] < 1.3*crowd[charging] || crowd[reacting] < 2*crowd[aiming] {
		t.Error("the crowd does not hush, swell and roar")
	}
	effects, peak := listen(settings.Choices{"penalty.crowd_volume": "0"})
	t.Log(effects)
	if effects[charging] < 0.01 || effects[reacting] > crowd[reacting]/4 || peak < 0.2 {
		t.Errorf("without the crowd the peak is %v", peak)
	}
	if none, _ := listen(settings.Choices{"penalty.crowd_volume": "0", "penalty.effects_volume": "0"}); slices.Max(none[:]) > 1e-3 {
		t.Errorf("with neither: %v", none)
	}
}
