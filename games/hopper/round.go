package hopper

import (
	"math"

	"voxelcade/games/kit/input"
)

// A coin is collected from coinReach cells away, or from magnetReach under the magnet.
const (
	coinReach   = 0.45
	magnetReach = 3.2
)

// round is the rules of one run. It draws nothing.
type round struct {
	track *track
	roundState
	// events is what happened in the last tick.
	events events
}

// roundState is all that changes in a round.
type roundState struct {
	player    player
	coins     int
	takenRows takenRows
	ticksDead int
	gesture   gesture
}

// takenRows holds the rows whose coins were last taken, each at its number modulo the length.
// That is enough, because the player cannot go far back.
type takenRows [16]int64

func (t *takenRows) add(index int64)      { t[index%int64(len(t))] = index }
func (t *takenRows) has(index int64) bool { return t[index%int64(len(t))] >= index }

func newRound(d design, seed int64) *round {
	return &round{
		track:      &track{course: course{d, seed}},
		roundState: roundState{player: player{facing: back}},
	}
}

func (r *round) ended() bool { return r.player.fate != alive }

// readInput queues the hops that a tick's keys and pointer ask for.
func (r *round) readInput(in *input.State, k *keys) {
	for _, stroke := range in.Strokes {
		for m, binding := range k.byMove() {
			if binding.Has(stroke.Key) {
				r.queueMove(move(m))
			}
		}
	}
	// A mouse button that is bound to a hop has made that hop already.
	pointed := r.gesture.read(in)
	if pointed != stay && !k.hopsWith(tapButton[0]) {
		r.queueMove(pointed)
	}
}

// queueMove leaves out a hop back in Classic mode, which has none, so that it takes no place in the queue.
func (r *round) queueMove(m move) {
	if m != back || r.track.isWild() {
		r.player.queueMove(m)
	}
}

func (r *round) tick() {
	if r.ended() {
		r.ticksDead++
		r.gesture = gesture{}
	}
	r.events = r.player.tick(r.track)
	if r.events.has(scored) {
		// Asking for a row puts it in the cache before it is needed.
		r.track.rowAt(r.player.score + rowsAhead)
	}
	if !r.ended() {
		r.collectCoins()
	}
}

// playerRow returns the row that the player stands on, or has just left.
func (r *round) playerRow() *row { return r.track.rowAt(r.player.row) }

// playerZ returns how far forward the player is, in rows, with the fraction that a hop has covered.
func (r *round) playerZ() float64 {
	p := &r.player
	return float64(p.row) + float64(p.targetRow()-p.row)*p.hopProgress(r.track)
}

// pickupIn returns what is left to collect in a row.
func (r *round) pickupIn(index int64) pickup {
	p := r.track.rowAt(index).pickup
	if p == coin && r.takenRows.has(index) {
		return noPickup
	}
	if p.isPower() && index <= r.player.lastPowerRow {
		return noPickup
	}
	return p
}

func (r *round) collectCoins() {
	reach := coinReach
	if r.player.hasPower(magnet) {
		reach = magnetReach
	}
	z := r.playerZ()
	for index := max(int64(z-reach), 0); float64(index) < z+reach; index++ {
		if r.pickupIn(index) != coin {
			continue
		}
		coinX := float64(r.track.rowAt(index).pickupColumn)
		if math.Hypot(coinX-r.player.x, float64(index)-z) < reach {
			r.takenRows.add(index)
			r.coins++
			r.events |= tookCoin
		}
	}
}

// justBeat reports whether the last tick took the player past an earlier best score.
func (r *round) justBeat(best int64) bool {
	return r.events.has(scored) && best > 0 && r.player.score == best+1
}
