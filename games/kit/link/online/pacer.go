package online

import (
	"time"

	"github.com/quic-go/quic-go"
)

const (
	// Bulk's window is how many of its bytes may be on their way at once.
	leastBulkWindow = 2 * packetBytes
	mostBulkWindow  = guestWindowBytes
	// firstBytesPerSecond gives the first window. Hardly any path is slower.
	firstBytesPerSecond = 64 << 10
	// reservedBytes is the part of QUIC's congestion window that Bulk leaves to the other lanes.
	reservedBytes = 2 * packetBytes

	// tolerableQueue is how long packets may wait on the path before Bulk slows down.
	// Where round trips vary it is some of their mean deviations, up to half a round trip.
	tolerableQueue   = 25 * time.Millisecond
	jitterDeviations = 4
	// shortestRound keeps a very near host within what timers can measure.
	shortestRound  = 2 * time.Millisecond
	piecesPerRound = 8
	// These two are the share by which the window grows in a round trip, before it has first been too large and after.
	firstGrowth = 0.5
	laterGrowth = 0.15
)

// pacer holds Bulk to what the path has to spare.
//
// QUIC sends the other lanes first, but by itself it would send Bulk until the congestion window, or the queue of the
// path's slowest router, was full. A chat line would then wait for either. So Bulk has a smaller window of its own,
// which shrinks as soon as round trips grow, as LEDBAT's does.
type pacer struct {
	conn           *quic.Conn
	window, growth float64
	// onTheirWay holds the pieces of the last round trip, the oldest first, and bytesOnTheirWay their sum.
	onTheirWay      []piece
	bytesOnTheirWay int
	// due is when the next piece may go, so that they are spread over the round trip.
	due time.Time
	// roundEnd is when the window may next shrink, by the quickest round trip since the last such time.
	roundEnd time.Time
	quickest time.Duration
}

type piece struct {
	sent  time.Time
	bytes int
}

func newPacer(conn *quic.Conn) *pacer {
	window := firstBytesPerSecond * conn.ConnectionStats().MinRTT.Seconds()
	return &pacer{conn: conn, window: max(window, leastBulkWindow), growth: firstGrowth}
}

// wait returns when some of the wanted bytes may be sent, and says how many.
func (p *pacer) wait(wanted int) int {
	for {
		now := time.Now()
		stats := p.conn.ConnectionStats()
		round := max(stats.LatestRTT, shortestRound)
		p.forgetBefore(now.Add(-round))
		congestionWindow := float64(stats.CongestionWindow)
		window := min(p.window, max(congestionWindow-reservedBytes, congestionWindow/2, packetBytes))
		size := min(wanted, max(int(window/piecesPerRound), packetBytes))

		ready := p.due
		if p.bytesOnTheirWay > 0 && float64(p.bytesOnTheirWay+size) > window {
			ready = later(ready, p.onTheirWay[0].sent.Add(round))
		}
		if ready.After(now) && sleep(p.conn.Context(), ready.Sub(now)) {
			continue
		}
		p.onTheirWay = append(p.onTheirWay, piece{sent: now, bytes: size})
		p.bytesOnTheirWay += size
		spacing := float64(max(stats.SmoothedRTT, shortestRound)) * float64(size) / window
		p.due = later(p.due, now.Add(-shortestRound)).Add(time.Duration(spacing))
		p.adjust(stats, window, size, now)
		return size
	}
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

func (p *pacer) forgetBefore(moment time.Time) {
	for len(p.onTheirWay) > 0 && !p.onTheirWay[0].sent.After(moment) {
		p.bytesOnTheirWay -= p.onTheirWay[0].bytes
		p.onTheirWay = p.onTheirWay[1:]
	}
}

// adjust follows a piece that was sent within a window, which is smaller than the pacer's own if QUIC's has less to spare.
func (p *pacer) adjust(stats quic.ConnectionStats, window float64, size int, now time.Time) {
	tolerable := max(tolerableQueue, min(stats.MinRTT/2, jitterDeviations*stats.MeanDeviation))
	isFilled := window == p.window && float64(p.bytesOnTheirWay) >= window/2
	if isFilled && stats.LatestRTT-stats.MinRTT < tolerable/2 {
		p.window = min(p.window+p.growth*float64(size), mostBulkWindow)
	}

	p.quickest = min(p.quickest, stats.LatestRTT)
	if now.Before(p.roundEnd) {
		return
	}
	// One slow round trip may be jitter, but a whole round of them is a queue.
	if p.quickest-stats.MinRTT > tolerable {
		p.window = max(window*float64(stats.MinRTT+tolerable/2)/float64(p.quickest), leastBulkWindow)
		p.growth = laterGrowth
		// The round trips that are measured next are still those of the larger window.
		p.quickest = 0
	} else {
		p.quickest = stats.LatestRTT
	}
	p.roundEnd = now.Add(stats.SmoothedRTT)
}
