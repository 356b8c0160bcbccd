package content

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"

	"voxelcade/games/internal/dice"
	"voxelcade/world/table"
)

// Amount is some of an item, or of any item in a group. It is written "[CHANCE%] [COUNT[-COUNT]] NAME".
type Amount struct {
	// ID is that of the item or the group, and Items is what it stands for.
	ID    string
	Items []*Item

	Count, MaxCount int
	// Chance is from 0 to 1.
	Chance float64
}

var amountForm = regexp.MustCompile(`^(?:(\d{1,2}(?:\.\d+)?)% )?(?:(\d{1,2})(?:-(\d{1,2}))? )?(\pL.*)$`)

// UnmarshalText reads an amount, and leaves its Items to be resolved.
func (a *Amount) UnmarshalText(text []byte) error {
	if match := amountForm.FindStringSubmatch(string(text)); match != nil {
		// The pattern lets only numbers through, so they need no checks.
		percent, _ := strconv.ParseFloat(cmp.Or(match[1], "100"), 64)
		a.Chance = percent / 100
		a.Count, _ = strconv.Atoi(cmp.Or(match[2], "1"))
		a.MaxCount, _ = strconv.Atoi(cmp.Or(match[3], match[2], "1"))
		a.ID = match[4]
	}
	if a.Count < 1 || a.MaxCount < a.Count || a.Chance == 0 {
		return fmt.Errorf(`%q is not an amount such as "coal", "3 coal" or "50%% 2-4 coal"`, text)
	}
	return nil
}

// Exactly returns the amount that is a count of one item.
func Exactly(count int, item *Item) Amount {
	return Amount{ID: item.ID, Items: []*Item{item}, Count: count, MaxCount: count, Chance: 1}
}

// Name returns what a player calls the item or the group.
func (a *Amount) Name() string { return table.NameOf(a.ID) }

func (a *Amount) exact() bool { return a.Chance == 1 && a.Count == a.MaxCount }

// Stack returns the least that the amount can be, of the first item that it can be.
func (a *Amount) Stack() Stack { return Stack{Item: a.Items[0], Count: a.Count} }

// Roll returns what chance makes of the amount, which may be nothing.
func (a *Amount) Roll(d *dice.Dice) Stack {
	if d.Roll() >= a.Chance {
		return Stack{}
	}
	return a.Stack().WithCount(a.Count + d.Pick(a.MaxCount-a.Count+1))
}

// resolveYields resolves amounts that a player gets.
func (l *loader) resolveYields(amounts []Amount) {
	for i := range amounts {
		l.resolveYield(&amounts[i])
	}
}

func (l *loader) resolveYield(a *Amount) {
	item := l.survivalItem(a.ID)
	a.Items = []*Item{item}
	l.check.Require(item.Form == nil, "a tool must be assembled from parts")
	l.check.Require(item.WornOn == Unworn || a.MaxCount == 1, "what is worn comes singly")
	l.check.Require(!item.Rod || a.MaxCount == 1, "a rod comes singly")
}

// resolveNeed resolves an amount that a player gives.
func (l *loader) resolveNeed(a *Amount) {
	l.check.Require(a.ID != "" && a.exact(), "a need is an exact count of something")
	a.Items = l.groups[a.ID]
	if len(a.Items) == 0 {
		a.Items = []*Item{l.survivalItem(a.ID)}
	}
}
