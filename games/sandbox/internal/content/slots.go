package content

import "slices"

// ChestSlots is how many stacks a chest holds.
const ChestSlots = 28

// Slots is a row of places for stacks, such as a hotbar or a chest.
type Slots []Stack

// Add moves in as much of a stack as fits, and returns how many items that was.
// It tops up stacks of the same item before it takes an empty slot.
func (row Slots) Add(from *Stack) (added int) {
	for i := range row {
		if !row[i].Empty() {
			added += row[i].TakeFrom(from, from.Count)
		}
	}
	for i := range row {
		if row[i].Empty() {
			added += row[i].TakeFrom(from, from.Count)
		}
	}
	return added
}

// HasRoomFor reports whether any of a stack would go in.
func (row Slots) HasRoomFor(s Stack) bool {
	return slices.ContainsFunc(row, func(there Stack) bool { return there.RoomFor(s) > 0 })
}

// Empty reports whether every slot is empty.
func (row Slots) Empty() bool {
	return !slices.ContainsFunc(row, func(s Stack) bool { return !s.Empty() })
}

// Count returns how many there are of some items in all.
func (row Slots) Count(items ...*Item) (count int) {
	for _, s := range row {
		if slices.Contains(items, s.Item) {
			count += s.Count
		}
	}
	return count
}

// Commonest returns the one of some items that there is most of.
func (row Slots) Commonest(items []*Item) *Item {
	return slices.MaxFunc(items, func(a, b *Item) int { return row.Count(a) - row.Count(b) })
}

// Remove takes out what some needs ask for, and reports whether there was enough.
// If there was not, some may be gone, so try it on a copy.
func (row Slots) Remove(needs ...Amount) bool {
	for _, need := range needs {
		for wanted := need.Count; wanted > 0; {
			removed := row.removeItem(row.Commonest(need.Items), wanted)
			if removed == 0 {
				return false
			}
			wanted -= removed
		}
	}
	return true
}

// removeItem takes out up to count of an item, from the last slots first, and returns how many that was.
func (row Slots) removeItem(item *Item, count int) (removed int) {
	for i := len(row) - 1; i >= 0; i-- {
		if row[i].Item == item {
			taken := min(count-removed, row[i].Count)
			row[i] = row[i].WithCount(row[i].Count - taken)
			removed += taken
		}
	}
	return removed
}

// Sort joins like stacks and puts them in the order of Content.Items.
func (row Slots) Sort() {
	for i := range row {
		for j := i + 1; j < len(row) && !row[i].Empty(); j++ {
			row[i].TakeFrom(&row[j], row[j].Count)
		}
	}
	slices.SortStableFunc(row, compareStacks)
}

// Tally adds the stacks to some counts by ID.
func (row Slots) Tally(counts map[string]int) {
	for _, s := range row {
		if !s.Empty() {
			counts[s.ID()] += s.Count
		}
	}
}
