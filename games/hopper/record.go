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

func readRecord(book *scores.Book) record {
	r := scores.Read[record](book, name)
	if r.Coins = max(r.Coins, 0); r.Runs == nil {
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
		r.Coins, r.Owned = r.Coins-c.price, append(r.Owned, c.name)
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
	tame, untamed := strconv.FormatInt(r.best(classic), 10), strconv.FormatInt(r.best(wild), 10)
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
