package hopper

import (
	"cmp"
	"slices"
	"strconv"

	"voxelcade/games/kit/scores"
)

// character is someone to play as. Its figure, its wing and the colour of its coat all go by its name.
type character struct {
	name, title string
	price       int     // coins
	voice       float64 // semitones above the hen's
}

var characters = [...]character{
	{"hen", "Hen", 0, 0}, {"duck", "Duckling", 10, 3}, {"frog", "Frog", 20, -12}, {"pig", "Piglet", 30, -7},
	{"fox", "Fox", 45, 5}, {"penguin", "Penguin", 60, -2}, {"robot", "Robot", 80, -17}, {"unicorn", "Unicorn", 120, 9},
}

const tableLength, nameLength = 10, 12

// run is one line of a table of best runs.
type run struct {
	Score     int64  `json:"score"`
	Name      string `json:"name,omitempty"`
	Character string `json:"character"`
	Date      string `json:"date,omitempty"`
	Custom    bool   `json:"custom,omitempty"` // the course was edited
}

// record is Hopper's page of the scores.
type record struct {
	Name      string           `json:"name,omitempty"`
	Coins     int              `json:"coins"`
	Owned     []string         `json:"owned,omitempty"`
	Character string           `json:"character,omitempty"`
	Runs      map[string][]run `json:"runs"` // by mode, best first
}

func readRecord(book *scores.Book) record { return scores.Read[record](book, name).tidy() }

// tidy puts right what a page that was edited by hand may have wrong.
func (r record) tidy() record {
	r.Coins = max(r.Coins, 0)
	if r.Runs == nil {
		r.Runs = map[string][]run{}
	}
	for _, runs := range r.Runs {
		slices.SortStableFunc(runs, func(a, b run) int { return cmp.Compare(b.Score, a.Score) })
	}
	return r
}

// Merge enters one window's runs, coins and characters.
func (r record) Merge(before, after record) record {
	r = r.tidy()
	before = before.tidy()
	r.Name = scores.Latest(r.Name, before.Name, after.Name)
	r.Character = scores.Latest(r.Character, before.Character, after.Character)
	r.Coins += after.Coins - before.Coins
	for _, bought := range after.Owned {
		switch {
		case slices.Contains(before.Owned, bought):
		case slices.Contains(r.Owned, bought):
			// Another window has paid for this one already.
			r.Coins += characters[characterNamed(bought)].price
		default:
			r.Owned = append(r.Owned, bought)
		}
	}
	// Two windows can spend the same coins. The player keeps what both have bought, and owes nothing.
	r.Coins = max(r.Coins, 0)
	for mode, runs := range after.Runs {
		r.mergeRuns(mode, before.Runs[mode], runs)
	}
	return r
}

// mergeRuns enters the runs that a table has gained, and follows those that have been given another name.
func (r *record) mergeRuns(mode string, before, after []run) {
	gone := slices.Clone(before)
	var gained []run
	for _, now := range after {
		if i := slices.Index(gone, now); i >= 0 {
			gone = slices.Delete(gone, i, i+1)
		} else {
			gained = append(gained, now)
		}
	}
	for _, now := range gained {
		// A run that is pushed off the table has a lower score than the one that pushed it, so an equal score is the same run.
		renamed := slices.IndexFunc(gone, func(old run) bool { return old.Score == now.Score })
		if renamed < 0 {
			r.add(mode, now)
			continue
		}
		// Of equal runs, the newest stands last.
		for i, saved := range slices.Backward(r.Runs[mode]) {
			if saved == gone[renamed] {
				r.Runs[mode][i] = now
				break
			}
		}
	}
}

func (r *record) best(mode string) int64 {
	if runs := r.Runs[mode]; len(runs) > 0 {
		return runs[0].Score
	}
	return 0
}

// add enters a run, and returns its place from 0, or -1 if it has not made the table.
func (r *record) add(mode string, latest run) int {
	runs := r.Runs[mode]
	place := slices.IndexFunc(append(slices.Clip(runs), run{}), func(other run) bool { return other.Score < latest.Score })
	if place < 0 || place >= tableLength {
		return -1
	}
	r.Runs[mode] = slices.Insert(runs, place, latest)[:min(len(runs)+1, tableLength)]
	return place
}

func (r *record) owns(c *character) bool { return c.price == 0 || slices.Contains(r.Owned, c.name) }

// choose plays as a character, buying it if need be, and reports whether it could.
func (r *record) choose(c *character) bool {
	if !r.owns(c) {
		if r.Coins < c.price {
			return false
		}
		r.Coins = r.Coins - c.price
		r.Owned = append(r.Owned, c.name)
	}
	r.Character = c.name
	return true
}

// characterNamed returns the number of a character, or the hen's.
func characterNamed(name string) int {
	return max(slices.IndexFunc(characters[:], func(c character) bool { return c.name == name }), 0)
}

// cast returns the number of the character in play.
func (r *record) cast() int {
	if i := characterNamed(r.Character); r.owns(&characters[i]) {
		return i
	}
	return 0
}

func summary(book *scores.Book) string {
	r := readRecord(book)
	tame := strconv.FormatInt(r.best(classic), 10)
	untamed := strconv.FormatInt(r.best(wild), 10)
	switch {
	case r.best(wild) > 0 && r.best(classic) > 0:
		return "Best: " + tame + " classic, " + untamed + " wild"
	case r.best(wild) > 0:
		return "Best: " + untamed + " wild"
	case r.best(classic) == 1:
		return "Best: 1 row"
	case r.best(classic) > 0:
		return "Best: " + tame + " rows"
	}
	return "No runs yet"
}
