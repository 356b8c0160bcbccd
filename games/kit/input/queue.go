package input

import "slices"

// Queue holds events until a tick takes them.
type Queue struct{ waiting, taken []Event }

// Add appends an event.
func (q *Queue) Add(event Event) { q.waiting = append(q.waiting, event) }

// Look returns the pointer motion that no tick has taken yet.
func (q *Queue) Look() [2]float64 {
	var sum [2]float64
	for _, event := range q.waiting {
		if event.Kind == Look {
			sum[0] += event.X
			sum[1] += event.Y
		}
	}
	return sum
}

// Take returns the events of the next tick, with pointer motion merged. They are valid until the next call.
func (q *Queue) Take() []Event {
	q.taken = q.taken[:0]
	count := 0
	for count < len(q.waiting) && !q.mustWait(q.waiting[count]) {
		q.take(q.waiting[count])
		count++
	}
	q.waiting = slices.Delete(q.waiting, 0, count)
	return q.taken
}

// mustWait reports whether an event belongs to the tick after. A second press of a key does, so that every tap
// counts however slow the frames are. So does motion after a click, so that the click lands where it was made.
func (q *Queue) mustWait(event Event) bool {
	switch event.Kind {
	case Press:
		return q.takenLike(event) != nil
	case Move:
		return slices.ContainsFunc(q.taken, func(taken Event) bool { return taken.Key.OnMouse() })
	default:
		return false
	}
}

func (q *Queue) take(event Event) {
	earlier := q.takenLike(event)
	switch {
	case earlier != nil && event.Kind == Look:
		earlier.X += event.X
		earlier.Y += event.Y
	case earlier != nil && event.Kind == Move:
		*earlier = event
	default:
		q.taken = append(q.taken, event)
	}
}

// takenLike returns this tick's first event of the same kind and key, or nil.
func (q *Queue) takenLike(event Event) *Event {
	for i := range q.taken {
		if taken := &q.taken[i]; taken.Kind == event.Kind && taken.Key == event.Key {
			return taken
		}
	}
	return nil
}
