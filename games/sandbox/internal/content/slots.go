package content

import "slices"

// ChestSlots is how many stacks a chest holds.
const ChestSlots = 28

// Slots is a row of places for stacks.
type Slots []Stack

// Add moves in as much of a stack as fits, filling those of its kind first, and returns how many that was.
func (row Slots) Add(from *Stack) (added int) {
	for _, empty := range [2]bool{false, true} {
		for i := 0; i < len(row) && !from.Empty(); i++ {
			if row[i].Empty() == empty {
				added += row[i].Pour(from, from.Count)
			}
		}
	}
	return added
}

// Fits reports whether any of a stack would go in.
func (row Slots) Fits(s Stack) bool {
	return slices.ContainsFunc(row, func(there Stack) bool { return there.Room(s) > 0 })
}

// Empty reports whether they all are.
func (row Slots) Empty() bool {
	return !slices.ContainsFunc(row, func(s Stack) bool { return !s.Empty() })
}

// Count returns how many there are of some items.
func (row Slots) Count(items ...ID) (count int) {
	for _, s := range row {
		if slices.Contains(items, s.Item) {
			count += s.Count
		}
	}
	return count
}

// Commonest returns the one of some items that there is most of.
func (row Slots) Commonest(items []ID) ID {
	return slices.MaxFunc(items, func(a, b ID) int { return row.Count(a) - row.Count(b) })
}

// Take removes what some needs ask for, from the last slots first. If it reports that
// there was too little, some may be gone, so try it on a copy.
func (row Slots) Take(needs []Amount) bool {
	for _, need := range needs {
		for left := need.Count; left > 0; {
			id, before := row.Commonest(need.Items), left
			for i := len(row) - 1; i >= 0; i-- {
				if n := min(left, row[i].Count); row[i].Item == id {
					row[i] = row[i].Of(row[i].Count - n)
					left = left - n
				}
			}
			if left == before {
				return false
			}
		}
	}
	return true
}

// Sort joins like stacks and puts them in the catalogue's order.
func (row Slots) Sort() {
	for i := range row {
		for j := i + 1; j < len(row) && !row[i].Empty(); j++ {
			row[i].Pour(&row[j], row[j].Count)
		}
	}
	slices.SortStableFunc(row, Stack.compare)
}
