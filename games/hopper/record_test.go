package hopper

import (
	"testing"

	"voxelcade/games/internal/scoretest"
)

func tableOf(scores ...int64) []run {
	var runs []run
	for _, score := range scores {
		runs = append(runs, run{Score: score, Character: "hen"})
	}
	return runs
}

func buy(t *testing.T, r *record, who string) {
	t.Helper()
	if !r.choose(&characters[characterNamed(who)]) {
		t.Fatalf("%d coins do not buy the %s", r.Coins, who)
	}
}

func TestTwoWindowsBothCountTheirRunsCoinsAndCharacters(t *testing.T) {
	w := scoretest.TwoWindows(t, name, record{Coins: 50, Runs: map[string][]run{classic: tableOf(9, 4)}})
	first, second := readRecord(w.First), readRecord(w.Second)

	first.Coins += 7
	first.add(classic, tableOf(4)[0])
	w.Save(w.First, first)
	second.Coins += 3
	second.add(classic, tableOf(4)[0])
	second.add(wild, tableOf(30)[0])
	w.Save(w.Second, second)
	buy(t, &second, "frog")
	w.Save(w.Second, second)
	buy(t, &first, "duck")
	w.Save(w.First, first)
	second.Name = "Ann"
	w.Save(w.Second, second)

	w.Expect(record{
		Name: "Ann", Coins: 50 + 7 + 3 - 20 - 10, Owned: []string{"frog", "duck"}, Character: "duck",
		Runs: map[string][]run{classic: tableOf(9, 4, 4, 4), wild: tableOf(30)},
	})
}

func TestTwoWindowsPayOnceForACharacterAndNeverOwe(t *testing.T) {
	for _, c := range []struct {
		second string
		want   record
	}{
		{"pig", record{Coins: 5, Owned: []string{"pig"}, Character: "pig", Runs: map[string][]run{}}},
		{"frog", record{Coins: 0, Owned: []string{"pig", "frog"}, Character: "frog", Runs: map[string][]run{}}},
	} {
		w := scoretest.TwoWindows(t, name, record{Coins: 35})
		first, second := readRecord(w.First), readRecord(w.Second)
		buy(t, &first, "pig")
		w.Save(w.First, first)
		buy(t, &second, c.second)
		w.Save(w.Second, second)
		w.Expect(c.want)
	}
}

func TestAFullTableTakesTheBestOfTwoWindowsAndANamedRunStandsOnce(t *testing.T) {
	w := scoretest.TwoWindows(t, name, record{Runs: map[string][]run{classic: tableOf(20, 19, 18, 17, 16, 15, 14, 13, 12, 11)}})
	first, second := readRecord(w.First), readRecord(w.Second)
	place := first.add(classic, tableOf(15)[0])
	w.Save(w.First, first)
	second.add(classic, tableOf(40)[0])
	w.Save(w.Second, second)
	for _, typed := range []string{"B", "Bo"} {
		first.Runs[classic][place].Name = typed
		w.Save(w.First, first)
	}
	want := tableOf(40, 20, 19, 18, 17, 16, 15, 15, 14, 13)
	want[7].Name = "Bo"
	w.Expect(record{Runs: map[string][]run{classic: want}})
}
