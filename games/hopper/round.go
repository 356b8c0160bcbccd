package hopper

import (
	"math"

	"voxelcade/games"
	"voxelcade/games/kit/input"
)

const (
	// mourningTicks is how long input is ignored after a death.
	mourningTicks = games.TickRate * 4 / 10
	// A coin is taken from this many cells away, or further with a magnet.
	coinReach, magnetReach = 0.45, 3.2
)

// round is the rules of one run. It draws nothing.
type round struct {
	*track
	state
	events events // of the last tick
}

// state is all that changes in a round.
type state struct {
	hopper
	coins   int
	emptied [16]int64 // the rows whose coins were last taken, by their number modulo the length
	dead    int       // ticks
	gesture gesture
}

func newRound(d design, seed int64) *round {
	return &round{track: &track{course: course{d, seed}}, state: state{hopper: hopper{facing: back}}}
}

func (r *round) ended() bool { return r.fate != alive }

func (r *round) tick(in *input.State, k *keys) {
	for _, stroke := range in.Strokes {
		for m, b := range [...]input.Binding{forward: k.Forward, left: k.Left, right: k.Right, back: k.Back} {
			if b.Has(stroke.Key) {
				r.ask(move(m))
			}
		}
	}
	if m := r.gesture.read(in); m != stay && !k.binds(tapButton[0]) {
		r.ask(m)
	}
	r.advance()
}

func (k *keys) binds(key input.Key) bool {
	return k.Forward.Has(key) || k.Left.Has(key) || k.Right.Has(key) || k.Back.Has(key)
}

// ask leaves out a hop back where there is none, so that it takes no place in the queue.
func (r *round) ask(m move) {
	if m != back || r.wild() {
		r.hopper.ask(m)
	}
}

func (r *round) advance() {
	if r.ended() {
		r.dead = r.dead + 1
		r.gesture = gesture{}
	}
	r.events = r.step(r.track)
	if r.events&scored != 0 {
		r.at(r.score + rowsAhead)
	}
	if !r.ended() {
		r.collect()
	}
}

// prizeIn returns what is left to pick up in a row.
func (r *round) prizeIn(i int64) prize {
	p := r.at(i).prize
	if p == coin && r.emptied[i%int64(len(r.emptied))] >= i || p < powers && i <= r.poweredAt {
		return nothing
	}
	return p
}

// along returns how far forward the player is, in rows.
func (r *round) along() float64 {
	return float64(r.hopper.row) + float64(r.target()-r.hopper.row)*r.progress(r.track)
}

func (r *round) collect() {
	reach := coinReach
	if r.power[magnet] > 0 {
		reach = magnetReach
	}
	for i := max(int64(r.along()-reach), 0); float64(i) < r.along()+reach; i++ {
		if r.prizeIn(i) == coin && math.Hypot(float64(r.at(i).prizeAt)-r.x, float64(i)-r.along()) < reach {
			r.emptied[i%int64(len(r.emptied))] = i
			r.coins = r.coins + 1
			r.events = r.events | paid
		}
	}
}
