package stream

const (
	queueLength = 512
	// urgentRoom is how many of the outstanding jobs are kept for the chunks around the viewer.
	urgentRoom = 64
	maxWorkers = 12
	// reserveBacklog is how many outstanding jobs wake the reserve, which is the last worker.
	// Below that, its core is left to drawing.
	reserveBacklog = 192
)

// queues joins a stream to its workers. The stream never has more jobs
// outstanding than a queue holds, so sending never blocks.
type queues struct {
	urgentJobs, jobs chan job
	results          chan result
	reserveAlarm     chan struct{}
}

func newQueues() queues {
	return queues{
		urgentJobs:   make(chan job, queueLength),
		jobs:         make(chan job, queueLength),
		results:      make(chan result, queueLength),
		reserveAlarm: make(chan struct{}, 1),
	}
}

func (q *queues) wakeReserve() {
	select {
	case q.reserveAlarm <- struct{}{}:
	default:
	}
}

func (q *queues) close() {
	close(q.jobs)
	close(q.reserveAlarm)
}

// nextJob waits for a job, and takes an urgent one first. It fails once the queues have closed.
func (q *queues) nextJob() (j job, ok bool) {
	select {
	case j = <-q.urgentJobs:
		return j, true
	default:
	}
	select {
	case j = <-q.urgentJobs:
		return j, true
	case j, ok = <-q.jobs:
		return j, ok
	}
}

// work builds jobs until the queues close. The reserve works only from a call to wakeReserve until they are empty.
func (q *queues) work(b *builder, isReserve bool) {
	yieldToDrawing()
	for {
		if isReserve && len(q.jobs)+len(q.urgentJobs) == 0 {
			<-q.reserveAlarm
		}
		j, ok := q.nextJob()
		if !ok {
			return
		}
		if j.isOutOfDate() {
			q.results <- result{job: j, skipped: true}
		} else {
			q.results <- result{job: j, builtChunk: b.build(j)}
		}
	}
}

func (j job) isOutOfDate() bool { return j.node.version.Load() != j.version }
