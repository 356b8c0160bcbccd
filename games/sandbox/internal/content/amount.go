package content

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"

	"voxelcade/games/internal/dice"
)

// Amount is some of an item, or of any in a group. It is written "[CHANCE%] [COUNT[-COUNT]] NAME".
type Amount struct {
	Name        string
	Items       []ID
	Count, Most int
	Chance      float64
}

var amountForm = regexp.MustCompile(`^(?:(\d{1,2}(?:\.\d+)?)% )?(?:(\d{1,2})(?:-(\d{1,2}))? )?(\pL.*)$`)

// UnmarshalText reads it.
func (a *Amount) UnmarshalText(text []byte) error {
	part := amountForm.FindStringSubmatch(string(text))
	if part != nil { // the pattern lets only numbers through
		percent, _ := strconv.ParseFloat(cmp.Or(part[1], "100"), 64)
		a.Name = part[4]
		a.Chance = percent / 100
		a.Count, _ = strconv.Atoi(cmp.Or(part[2], "1"))
		a.Most, _ = strconv.Atoi(cmp.Or(part[3], part[2], "1"))
	}
	if part == nil || a.Count < 1 || a.Most < a.Count || a.Chance == 0 {
		return fmt.Errorf("%q is not an amount such as \"coal\", \"3 coal\" or \"50%% 2-4 coal\"", text)
	}
	return nil
}

// Times returns a multiple of it.
func (a Amount) Times(n int) Amount {
	a.Count = a.Count * n
	a.Most = a.Most * n
	return a
}

// Stack returns the least that it can be, of the first item that it can be.
func (a *Amount) Stack() Stack { return Stack{Item: a.Items[0], Count: a.Count} }

// Roll returns what chance makes of it, which may be nothing.
func (a *Amount) Roll(d *dice.Dice) Stack {
	if d.Roll() >= a.Chance {
		return Stack{}
	}
	return a.Stack().Of(a.Count + d.Pick(a.Most-a.Count+1))
}

// yield resolves an amount that the player gets.
func (c *compiler) yield(a *Amount) {
	a.Items = []ID{c.item(a.Name)}
	it := &c.Items[a.Items[0]]
	c.require(it.Form == nil && (it.Slot == Unworn || a.Most == 1), "tools must be assembled, and what is worn comes singly")
}

// need resolves an amount that the player gives.
func (c *compiler) need(a *Amount) {
	c.require(a.Name != "" && a.Chance == 1 && a.Count == a.Most, "a need is an exact count of something")
	names := c.groups[a.Name]
	if len(names) == 0 {
		names = []string{a.Name}
	}
	for _, name := range names {
		a.Items = append(a.Items, c.item(name))
	}
}
