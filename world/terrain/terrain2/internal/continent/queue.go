package continent

import "math"

// nodeQueue is a heap that gives the lowest node first. An entry is the bits of a height, which is never negative,
// above the node's index. So entries compare as plain numbers, and none is boxed as container/heap would.
type nodeQueue []uint64

func (q *nodeQueue) push(index int, height float32) {
	entry := uint64(math.Float32bits(height))<<32 | uint64(index)
	*q = append(*q, entry)
	entries := *q
	at := len(entries) - 1
	for at > 0 && entries[(at-1)/2] > entry {
		entries[at] = entries[(at-1)/2]
		at = (at - 1) / 2
	}
	entries[at] = entry
}

func (q *nodeQueue) pop() (index int, height float32) {
	entries := *q
	lowest := entries[0]
	count := len(entries) - 1
	last := entries[count]
	at := 0
	for child := 1; child < count; child = 2*at + 1 {
		if entries[child+1] < entries[child] {
			child++
		}
		if last <= entries[child] {
			break
		}
		entries[at] = entries[child]
		at = child
	}
	entries[at] = last
	*q = entries[:count]
	return int(uint32(lowest)), math.Float32frombits(uint32(lowest >> 32))
}
