package bench

import (
	"sync"
	"sync/atomic"
	"time"
)

// runOnThreads does each of some jobs once, on whichever thread is free, and returns how long they took.
func runOnThreads(jobs, threads int, work func(thread, job int)) time.Duration {
	var taken atomic.Int64
	var group sync.WaitGroup
	start := time.Now()
	for thread := range threads {
		group.Go(func() {
			for {
				job := int(taken.Add(1)) - 1
				if job >= jobs {
					return
				}
				work(thread, job)
			}
		})
	}
	group.Wait()
	return time.Since(start)
}

// repeatOnThreads makes whole passes over some jobs until the least time is up, and makes at least one.
// No thread waits for the others between passes.
func repeatOnThreads(least time.Duration, jobs, threads int, work func(thread, job int)) (passes int, elapsed time.Duration) {
	queue := repeatingQueue{jobs: jobs, start: time.Now(), least: least}
	var group sync.WaitGroup
	for thread := range threads {
		group.Go(func() {
			for {
				from, to := queue.takeBatch()
				if from == to {
					return
				}
				for job := from; job < to; job++ {
					work(thread, job)
				}
			}
		})
	}
	group.Wait()
	return queue.passes, time.Since(queue.start)
}

// repeatingQueue hands the same jobs out over and over, in batches, so that its lock costs little.
type repeatingQueue struct {
	jobs  int
	start time.Time
	least time.Duration

	mutex   sync.Mutex
	nextJob int
	// passes counts those that have been handed out in full.
	passes int
}

// takeBatch returns the next jobs, from the first up to but not including the last. It returns none once the time is up.
func (q *repeatingQueue) takeBatch() (from, to int) {
	const batchSize = 8
	q.mutex.Lock()
	defer q.mutex.Unlock()
	betweenPasses := q.nextJob == 0 && q.passes > 0
	if betweenPasses && time.Since(q.start) >= q.least {
		return 0, 0
	}
	from = q.nextJob
	to = min(from+batchSize, q.jobs)
	q.nextJob = to
	if to == q.jobs {
		q.nextJob = 0
		q.passes++
	}
	return from, to
}
