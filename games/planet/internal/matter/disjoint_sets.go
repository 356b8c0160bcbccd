package matter

// disjointSets is a union-find forest. Each entry leads to a lower one of its set, or to itself at the root.
type disjointSets []int32

// grow adds some sets of one.
func (s *disjointSets) grow(count int) {
	for range count {
		*s = append(*s, int32(len(*s)))
	}
}

// find returns the root of an entry's set, and halves the path to it on the way.
func (s disjointSets) find(i int32) int32 {
	for s[i] != i {
		grandparent := s[s[i]]
		s[i] = grandparent
		i = grandparent
	}
	return i
}

func (s disjointSets) union(a, b int32) {
	rootA, rootB := s.find(a), s.find(b)
	s[max(rootA, rootB)] = min(rootA, rootB)
}

// number replaces each entry by the number of its set, from 0, and returns how many sets there are.
// After that the entries are no longer a forest.
func (s disjointSets) number() (sets int) {
	for i, parent := range s {
		if int(parent) == i {
			s[i] = int32(sets)
			sets++
		} else {
			// A parent is lower, so it has been numbered already.
			s[i] = s[parent]
		}
	}
	return sets
}
