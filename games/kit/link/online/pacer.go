package online

import (
	"time"

	"github.com/quic-go/quic-go"
)

// These are in bytes for each round trip.
const (
	leastBulkWindow = 2 * packetBytes
	firstBulkWindow = 8 * packetBytes
	mostBulkWindow  = guestWindowBytes
	// reservedBytes is the part of QUIC's congestion window that Bulk leaves to the other lanes.
	reservedBytes = 2 * packetBytes
)

const (
	// tolerableQueue is how long packets may wait on the path before Bulk slows down. On a far path it is half a round trip.
	tolerableQueue = 25 * time.Millisecond
	// shortestRound keeps a very near host within what timers can measure.
	shortestRound  = 2 * time.Millisecond
	piecesPerRound = 8
	growth         = 1.5
	shrinkage      = 0.7
)

// pacer holds Bulk to what the path has to spare.
//
// QUIC sends the other lanes first, but by itself it would send Bulk until the congestion window, or the queue of the
// path's slowest router, was full. A chat line would then wait for either. So Bulk leaves some of the window free, and
// slows down as soon as round trips grow, as LEDBAT does.
type pacer struct {
	conn   *quic.Conn
	window float64
	// due is when the next piece may go.
	due time.Time
	// roundEnd is when the window is next adjusted, by the quickest round trip since the last time.
	roundEnd time.Time
	quickest time.Duration
}

func newPacer(conn *quic.Conn) *pacer { return &pacer{conn: conn, window: firstBulkWindow} }

// wait returns when some of the wanted bytes may be sent, and says how many.
func (p *pacer) wait(wanted int) int {
	if early := time.Until(p.due); early > 0 {
		sleep(p.conn.Context(), early)
	}
	now := time.Now()
	stats := p.conn.ConnectionStats()
	round := max(stats.SmoothedRTT, shortestRound)
	congestionWindow := float64(stats.CongestionWindow)
	spare := max(congestionWindow-reservedBytes, congestionWindow/2, packetBytes)

	p.quickest = min(p.quickest, stats.LatestRTT)
	wasIdle := now.Sub(p.due) > round+tolerableQueue
	if !wasIdle && now.After(p.roundEnd) {
		p.adjust(stats.MinRTT, spare)
	}
	if wasIdle || now.After(p.roundEnd) {
		p.roundEnd = now.Add(round)
		p.quickest = stats.LatestRTT
	}

	window := min(p.window, spare)
	size := min(wanted, max(int(window/piecesPerRound), packetBytes))
	if oldest := now.Add(-shortestRound); p.due.Before(oldest) {
		p.due = oldest
	}
	p.due = p.due.Add(time.Duration(float64(round) * float64(size) / window))
	return size
}

func (p *pacer) adjust(emptyPath time.Duration, spare float64) {
	queued := p.quickest - emptyPath
	tolerable := max(tolerableQueue, emptyPath/2)
	switch {
	case queued > tolerable:
		p.window = max(min(p.window, spare)*shrinkage, leastBulkWindow)
	case queued < tolerable/2 && p.window < spare:
		p.window = min(p.window*growth, mostBulkWindow)
	}
}
