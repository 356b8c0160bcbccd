package hopper

import (
	"cmp"
	"fmt"
	"slices"

	"voxelcade/games/kit/scores"
)

const (
	runsPerTable = 10
	// unranked is the rank of a run that has not made the table.
	unranked = -1
)

// run is one line of a table of best runs.
type run struct {
	Score     int64  `json:"score"`
	Name      string `json:"name,omitempty"`
	Character string `json:"character"`
	Date      string `json:"date,omitempty"`
	// Custom marks a run on an edited course.
	Custom bool `json:"custom,omitempty"`
}

// record is Hopper's page of the scores.
type record struct {
	Name      string   `json:"name,omitempty"`
	Coins     int      `json:"coins"`
	Owned     []string `json:"owned,omitempty"`
	Character string   `json:"character,omitempty"`
	// Runs has a table for each mode, with the best run first.
	Runs map[string][]run `json:"runs"`
}

func readRecord(book *scores.Book) record { return scores.Read[record](book, gameName).repaired() }

// repaired puts right what a page that was edited by hand may have wrong.
func (r record) repaired() record {
	r.Coins = max(r.Coins, 0)
	if r.Runs == nil {
		r.Runs = map[string][]run{}
	}
	for _, runs := range r.Runs {
		slices.SortStableFunc(runs, func(a, b run) int { return cmp.Compare(b.Score, a.Score) })
	}
	return r
}

func (r *record) best(mode string) int64 {
	if runs := r.Runs[mode]; len(runs) > 0 {
		return runs[0].Score
	}
	return 0
}

// addRun enters a run after any that equal it, and returns its index in the table, or unranked.
func (r *record) addRun(mode string, latest run) int {
	runs := r.Runs[mode]
	rank := slices.IndexFunc(runs, func(other run) bool { return other.Score < latest.Score })
	if rank < 0 && latest.Score > 0 {
		rank = len(runs)
	}
	if rank < 0 || rank >= runsPerTable {
		return unranked
	}
	runs = slices.Insert(runs, rank, latest)
	r.Runs[mode] = runs[:min(len(runs), runsPerTable)]
	return rank
}

func (r *record) owns(c *character) bool {
	return c.priceCoins == 0 || slices.Contains(r.Owned, c.name)
}

// choose plays as a character, buying it if need be, and reports whether it could.
func (r *record) choose(c *character) bool {
	if !r.owns(c) {
		if r.Coins < c.priceCoins {
			return false
		}
		r.Coins -= c.priceCoins
		r.Owned = append(r.Owned, c.name)
	}
	r.Character = c.name
	return true
}

// playingAs returns the chosen character, or the hen if that one has not been bought.
func (r *record) playingAs() *character {
	if chosen := characterNamed(r.Character); r.owns(chosen) {
		return chosen
	}
	return hen
}

// Merge enters into the saved record what one window has changed from before to after.
func (r record) Merge(before, after record) record {
	r = r.repaired()
	before = before.repaired()
	r.Name = scores.Latest(r.Name, before.Name, after.Name)
	r.Character = scores.Latest(r.Character, before.Character, after.Character)
	r.Coins += after.Coins - before.Coins
	for _, name := range after.Owned {
		if !slices.Contains(before.Owned, name) {
			r.mergePurchase(name)
		}
	}
	// Two windows can spend the same coins. The player keeps what both have bought, and owes nothing.
	r.Coins = max(r.Coins, 0)
	for mode, runs := range after.Runs {
		r.mergeRuns(mode, before.Runs[mode], runs)
	}
	return r
}

// mergePurchase adds a character, or refunds it if another window has paid for it already.
func (r *record) mergePurchase(name string) {
	if slices.Contains(r.Owned, name) {
		r.Coins += characterNamed(name).priceCoins
	} else {
		r.Owned = append(r.Owned, name)
	}
}

// mergeRuns enters the runs that a table has gained, and follows those that have been given another name.
func (r *record) mergeRuns(mode string, before, after []run) {
	removed, added := diffRuns(before, after)
	for _, entry := range added {
		// A run that is pushed off the table has a lower score than the one that pushed it, so an equal score is the same run.
		renamed := slices.IndexFunc(removed, func(old run) bool { return old.Score == entry.Score })
		if renamed < 0 {
			r.addRun(mode, entry)
		} else {
			replaceRun(r.Runs[mode], removed[renamed], entry)
		}
	}
}

// diffRuns returns the runs that are only in before, and those that are only in after.
func diffRuns(before, after []run) (removed, added []run) {
	removed = slices.Clone(before)
	for _, entry := range after {
		if i := slices.Index(removed, entry); i >= 0 {
			removed = slices.Delete(removed, i, i+1)
		} else {
			added = append(added, entry)
		}
	}
	return removed, added
}

// replaceRun replaces the last of the runs that equal old, which is the newest of them.
func replaceRun(table []run, old, replacement run) {
	for i, entry := range slices.Backward(table) {
		if entry == old {
			table[i] = replacement
			return
		}
	}
}

// bestSummary is the line on the game's card in the hub.
func bestSummary(book *scores.Book) string {
	r := readRecord(book)
	bestClassic := r.best(classic)
	bestWild := r.best(wild)
	switch {
	case bestWild > 0 && bestClassic > 0:
		return fmt.Sprintf("Best: %d classic, %d wild", bestClassic, bestWild)
	case bestWild > 0:
		return fmt.Sprintf("Best: %d wild", bestWild)
	case bestClassic == 1:
		return "Best: 1 row"
	case bestClassic > 0:
		return fmt.Sprintf("Best: %d rows", bestClassic)
	default:
		return "No runs yet"
	}
}
