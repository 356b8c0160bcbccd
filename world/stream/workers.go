package stream

const (
	queueLength = 512
	urgentRoom  = 64 // of the queue, kept for the chunks around the viewer
	maxWorkers  = 12
	// rushLength is the backlog at which the last worker joins in. Below it, that core is left to drawing.
	rushLength = 192
)

// queues joins a stream to its workers. The stream never has more jobs
// outstanding than a queue holds, so sending never blocks.
type queues struct {
	urgent, jobs chan job
	results      chan result
	rush         chan struct{}
}

func newQueues() queues {
	return queues{make(chan job, queueLength), make(chan job, queueLength), make(chan result, queueLength), make(chan struct{}, 1)}
}

// hurry calls in the reserve.
func (q *queues) hurry() {
	select {
	case q.rush <- struct{}{}:
	default:
	}
}

func (q *queues) close() {
	close(q.jobs)
	close(q.rush)
}

// next waits for a job, and takes an urgent one first.
func (q *queues) next() (j job, ok bool) {
	select {
	case j = <-q.urgent:
		return j, true
	default:
	}
	select {
	case j = <-q.urgent:
		return j, true
	case j, ok = <-q.jobs:
		return j, ok
	}
}

// work builds jobs until the queues close. The reserve works only from a call to hurry until they are empty.
func (q *queues) work(b *builder, reserve bool) {
	yieldToDrawing()
	for {
		if reserve && len(q.jobs)+len(q.urgent) == 0 {
			<-q.rush
		}
		j, ok := q.next()
		switch {
		case !ok:
			return
		case j.node.version.Load() != j.version:
			q.results <- result{job: j, dropped: true}
		default:
			q.results <- result{job: j, product: b.build(j)}
		}
	}
}
