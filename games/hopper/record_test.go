package hopper

import (
	"testing"

	"voxelcade/games/internal/scoretest"
	"voxelcade/games/kit/scores"
)

func henRun(score int64) run { return run{Score: score, Character: "hen"} }

func tableOf(points ...int64) []run {
	var runs []run
	for _, score := range points {
		runs = append(runs, henRun(score))
	}
	return runs
}

func buy(t *testing.T, r *record, name string) {
	t.Helper()
	if !r.choose(characterNamed(name)) {
		t.Fatalf("%d coins do not buy the %s", r.Coins, name)
	}
}

func TestReleasedScoresAreReadWhole(t *testing.T) {
	scoretest.ExpectWhole(t, gameName, readRecord)
}

func TestAPageThatWasEditedByHandIsRepaired(t *testing.T) {
	page := `{"coins": -4, "character": "fox", "runs": {"wild": [{"score": 1}, {"score": "x"}, {"score": 9}]}}`
	r := readRecord(scores.NewBook(scores.Pages{gameName: []byte(page)}))
	if r.best(wild) != 9 || r.Coins != 0 || r.playingAs() != hen {
		t.Errorf("%+v", r)
	}
}

func TestATableKeepsTheTenBestRuns(t *testing.T) {
	r := readRecord(new(scores.Book))
	if rank := r.addRun(classic, run{Score: 0}); rank != unranked {
		t.Errorf("a run without a point came %d", rank)
	}
	for score := int64(1); score <= 12; score++ {
		if rank := r.addRun(classic, run{Score: score}); rank != 0 {
			t.Errorf("%d came %d", score, rank)
		}
	}
	tieRank := r.addRun(classic, run{Score: 12})
	lowRank := r.addRun(classic, run{Score: 4})
	if tieRank != 1 || lowRank != unranked || len(r.Runs[classic]) != runsPerTable {
		t.Errorf("a tie came %d and a low score %d, in %v", tieRank, lowRank, r.Runs)
	}
}

func TestACharacterIsSoldOnceAndOnlyForEnoughCoins(t *testing.T) {
	r := record{Coins: 25}
	if r.choose(characterNamed("pig")) {
		t.Error("25 coins bought the pig")
	}
	buy(t, &r, "frog")
	buy(t, &r, "frog")
	if r.Coins != 5 || r.playingAs().name != "frog" {
		t.Errorf("%+v", r)
	}
}

func TestTwoWindowsBothCountTheirRunsCoinsAndCharacters(t *testing.T) {
	w := scoretest.TwoWindows(t, gameName, record{Coins: 50, Runs: map[string][]run{classic: tableOf(9, 4)}})
	first, second := readRecord(w.First), readRecord(w.Second)

	first.Coins += 7
	first.addRun(classic, henRun(4))
	w.Save(w.First, first)
	second.Coins += 3
	second.addRun(classic, henRun(4))
	second.addRun(wild, henRun(30))
	w.Save(w.Second, second)
	buy(t, &second, "frog")
	w.Save(w.Second, second)
	buy(t, &first, "duck")
	w.Save(w.First, first)
	second.Name = "Ann"
	w.Save(w.Second, second)

	w.Expect(record{
		Name:      "Ann",
		Coins:     50 + 7 + 3 - 20 - 10,
		Owned:     []string{"frog", "duck"},
		Character: "duck",
		Runs:      map[string][]run{classic: tableOf(9, 4, 4, 4), wild: tableOf(30)},
	})
}

func TestTwoWindowsPayOnceForACharacterAndNeverOwe(t *testing.T) {
	for secondPurchase, want := range map[string]record{
		"pig":  {Coins: 5, Owned: []string{"pig"}, Character: "pig", Runs: map[string][]run{}},
		"frog": {Coins: 0, Owned: []string{"pig", "frog"}, Character: "frog", Runs: map[string][]run{}},
	} {
		w := scoretest.TwoWindows(t, gameName, record{Coins: 35})
		first, second := readRecord(w.First), readRecord(w.Second)
		buy(t, &first, "pig")
		w.Save(w.First, first)
		buy(t, &second, secondPurchase)
		w.Save(w.Second, second)
		w.Expect(want)
	}
}

func TestAFullTableTakesTheBestOfTwoWindowsAndANamedRunStandsOnce(t *testing.T) {
	w := scoretest.TwoWindows(t, gameName, record{Runs: map[string][]run{classic: tableOf(20, 19, 18, 17, 16, 15, 14, 13, 12, 11)}})
	first, second := readRecord(w.First), readRecord(w.Second)
	rank := first.addRun(classic, henRun(15))
	w.Save(w.First, first)
	second.addRun(classic, henRun(40))
	w.Save(w.Second, second)
	for _, typed := range []string{"B", "Bo"} {
		first.Runs[classic][rank].Name = typed
		w.Save(w.First, first)
	}
	want := tableOf(40, 20, 19, 18, 17, 16, 15, 15, 14, 13)
	want[7].Name = "Bo"
	w.Expect(record{Runs: map[string][]run{classic: want}})
}
