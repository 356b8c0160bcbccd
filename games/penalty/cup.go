package penalty

import (
	"slices"
	"strings"
	"sync"

	"voxelcade/assets"
	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/settings"
	"voxelcade/games/penalty/internal/stadium"
	"voxelcade/render/draw"
)

// nation is one entry of assets/tables/nations.toml.
type nation struct {
	Code, Name string
	Strength   float64
	Kit        [2]settings.Color
	Colors     []uint32
	Flag       []string
}

var nations = sync.OnceValue(func() []nation { return assets.Table[struct{ Nation []nation }]("nations").Nation })

// nationOf returns nil for a code that none has.
func nationOf(code string) *nation {
	if i := slices.IndexFunc(nations(), func(n nation) bool { return n.Code == code }); i >= 0 {
		return &nations()[i]
	}
	return nil
}

func (n *nation) flag() (f stadium.Flag) {
	for _, digits := range n.Flag {
		row := make([]draw.Color, len(digits))
		for x, digit := range digits {
			row[x] = draw.Hex(n.Colors[digit-'0'])
		}
		f = append(f, row)
	}
	return f
}

var roundNames = [...]string{"Last 16", "Quarter-final", "Semi-final", "Final"}

// tie is one shoot-out of a tournament. It has a winner once its goals differ.
type tie struct {
	Teams [2]string `json:"teams"`
	Goals [2]int    `json:"goals"`
}

func (t *tie) winner() string {
	switch {
	case t.Goals[0] > t.Goals[1]:
		return t.Teams[0]
	case t.Goals[0] < t.Goals[1]:
		return t.Teams[1]
	}
	return ""
}

// cup is a tournament, as it is saved after every kick.
type cup struct {
	Nation string   `json:"nation"`
	Seed   int64    `json:"seed"`
	Rounds [][]tie  `json:"rounds"` // that have been drawn
	Kicks  [2]marks `json:"kicks"`  // of the player's tie so far, the player's first
}

// newCup makes the draw.
func newCup(code string, seed int64) *cup {
	d := dice.New(seed, 0, forDraw)
	pot := slices.Clone(nations())
	first := make([]tie, len(pot)/2)
	for i := range pot {
		n := d.Pick(len(pot))
		first[i/2].Teams[i%2] = pot[n].Code
		pot = slices.Delete(pot, n, n+1)
	}
	return &cup{Nation: code, Seed: seed, Rounds: [][]tie{first}}
}

// whole reports whether a saved cup can be played on, or shown.
func (c *cup) whole() bool {
	if c == nil || nationOf(c.Nation) == nil || len(c.Rounds) == 0 || len(c.Rounds) > len(roundNames) {
		return false
	}
	for r, ties := range c.Rounds {
		unknown := func(t tie) bool {
			return nationOf(t.Teams[0]) == nil || nationOf(t.Teams[1]) == nil || t.Teams[0] == t.Teams[1]
		}
		if len(ties) != len(nations())>>(r+1) || slices.ContainsFunc(ties, unknown) {
			return false
		}
	}
	ahead := len(c.Kicks[0]) - len(c.Kicks[1])
	kicks := tally{design{Mode: tournament}, c.Kicks}
	return (c.next() != nil || c.champion() != "") && strings.Trim(string(c.Kicks[0]+c.Kicks[1]), "+-") == "" && ahead >= 0 && ahead <= 1 && kicks.winner() == undecided
}

// next returns the tie that the player has yet to finish, or nil.
func (c *cup) next() *tie {
	ties := c.Rounds[len(c.Rounds)-1]
	if i := slices.IndexFunc(ties, func(t tie) bool { return slices.Contains(t.Teams[:], c.Nation) && t.winner() == "" }); i >= 0 {
		return &ties[i]
	}
	return nil
}

// rival returns the other side of that.
func (c *cup) rival() *nation {
	t := c.next()
	return nationOf(t.Teams[1-slices.Index(t.Teams[:], c.Nation)])
}

// champion returns the code of the winner of the final, or "".
func (c *cup) champion() string {
	if len(c.Rounds) < len(roundNames) {
		return ""
	}
	return c.Rounds[len(roundNames)-1][0].winner()
}

// finish enters the player's result, and plays everyone else's up to the player's next tie or the end.
func (c *cup) finish(kicks [2]marks) {
	t := c.next()
	own := slices.Index(t.Teams[:], c.Nation)
	t.Goals[own], t.Goals[1-own], c.Kicks = kicks[0].goals(), kicks[1].goals(), [2]marks{}
	for c.next() == nil {
		ties := c.Rounds[len(c.Rounds)-1]
		next := make([]tie, len(ties)/2)
		for i := range ties {
			if ties[i].winner() == "" {
				ties[i].play(new(dice.New(c.Seed, int64(16*len(c.Rounds)+i), forOthers)))
			}
			if len(next) > 0 {
				next[i/2].Teams[i%2] = ties[i].winner()
			}
		}
		if len(next) == 0 {
			return
		}
		c.Rounds = append(c.Rounds, next)
	}
}

func (t *tie) play(d *dice.Dice) {
	score := &tally{design: design{Mode: tournament}}
	for score.winner() == undecided {
		score = score.with(d.Roll() < 0.6+0.24*nationOf(t.Teams[score.kicker()]).Strength)
	}
	t.Goals = [2]int{score.kicks[0].goals(), score.kicks[1].goals()}
}
