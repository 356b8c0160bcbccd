package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
)

// Sighting is what anybody in the ground could tell of a kick once it was over.
type Sighting struct {
	At     mgl64.Vec2 // where the ball crossed the goal line, or would have
	Spread float64    // how far such a strike tends to stray, in metres
	Curled bool
}

// pattern is a habit that a striker may have: each kick is the one that he took some kicks before, or its mirror image.
type pattern struct {
	lag      int
	mirrored bool
	prior    float64 // the chance that a stranger has it
}

// patterns holds those that a keeper looks for. A mirrored lag of 2 is right, right, left, left.
var patterns = [...]pattern{
	{lag: 1, prior: 0.3},
	{lag: 2, prior: 0.2},
	{lag: 3, prior: 0.16},
	{lag: 4, prior: 0.1},
	{lag: 5, prior: 0.1},
	{lag: 6, prior: 0.08},
	{lag: 7, prior: 0.08},
	{lag: 2, mirrored: true, prior: 0.16},
	{lag: 3, mirrored: true, prior: 0.08},
}

// after returns the kick that the pattern makes of an earlier one.
func (p pattern) after(earlier Sighting) Sighting {
	if p.mirrored {
		earlier.At[0] = -earlier.At[0]
	}
	return earlier
}

// Habits is what keepers remember of one striker. It is a plain value, and the zero value knows nothing.
type Habits struct {
	kicks [21]Sighting // the latest first
	count int
}

// Add remembers a kick, and forgets the oldest if there is no room.
func (h *Habits) Add(s Sighting) {
	copy(h.kicks[1:], h.kicks[:])
	h.kicks[0] = s
	h.count = min(h.count+1, len(h.kicks))
}

// Hunch is what a keeper expects of the next kick.
type Hunch struct {
	At         mgl64.Vec2
	Confidence float64 // from 0 to 1
	Repeat     bool    // he expects the last kick again, rather than the next of a longer pattern
	Curl       float64 // the share of a ball's spin that he has learnt to allow for
}

// Hunch returns where the likeliest of the striker's patterns would send the next kick.
func (h *Habits) Hunch() Hunch {
	const doubtful, certain = 0.47, 0.92 // the beliefs between which confidence grows
	hunch := Hunch{Curl: h.curlAllowance()}
	strongest := doubtful
	for _, p := range patterns {
		belief := h.beliefIn(p)
		if belief <= strongest {
			continue
		}
		strongest = belief
		hunch.At = h.nextIn(p)
		hunch.Confidence = ease.Smooth(doubtful, certain, belief)
		hunch.Repeat = likeness(Sighting{At: hunch.At}, h.kicks[0]) > 1
	}
	return hunch
}

// beliefIn returns the chance that the striker is following a pattern. It is the forward pass of a hidden Markov
// model with two states, "in the pattern" and "at random", so it follows a striker who changes his ways.
func (h *Habits) beliefIn(p pattern) float64 {
	const leaving = 0.04 // the chance that he gives the pattern up at any one kick
	joining := p.prior * p.prior
	belief := p.prior
	for i := h.count - p.lag - 1; i >= 0; i-- {
		weight := belief * likeness(h.kicks[i], p.after(h.kicks[i+p.lag]))
		belief = weight / (weight + 1 - belief)
		belief = belief*(1-leaving) + (1-belief)*joining
	}
	return belief
}

// likeness returns how many times likelier two kicks are if they were meant to be the same than if they were not.
func likeness(a, b Sighting) float64 {
	const (
		unlike, sameSide, sameSpot = 0.1, 1.1, 5.5 // what each adds
		sideWidth, nerves          = 1.1, 0.3      // metres
	)
	apart := a.At.Sub(b.At)
	spotVariance := a.Spread*a.Spread + b.Spread*b.Spread + nerves*nerves
	sideVariance := spotVariance + sideWidth*sideWidth
	return unlike + sameSide*math.Exp(-apart[0]*apart[0]/(2*sideVariance)) + sameSpot*math.Exp(-apart.LenSqr()/(2*spotVariance))
}

// nextIn returns where a pattern would send the next kick: the mean of those at that point of it, which evens out their scatter.
func (h *Habits) nextIn(p pattern) mgl64.Vec2 {
	const fading = 0.8 // the weight of a kick against the one that followed it
	period := p.lag
	if p.mirrored {
		period *= 2
	}
	latest := h.kicks[p.lag-1]
	sum, total, weight := mgl64.Vec2{}, 0.0, 1.0
	for i := p.lag - 1; i < h.count && likeness(h.kicks[i], latest) > 0.5; i += period {
		sum = sum.Add(p.after(h.kicks[i]).At.Mul(weight))
		total += weight
		weight *= fading
	}
	mean := sum.Mul(1 / total)
	const widest, highest = GoalWidth/2 - 2*BallRadius, GoalHeight - 2*BallRadius
	return mgl64.Vec2{min(max(mean[0], -widest), widest), min(max(mean[1], BallRadius), highest)}
}

// curlAllowance grows with each curled kick, and fades as others follow it.
func (h *Habits) curlAllowance() float64 {
	const learning, forgetting = 0.75, 0.35 // shares of the way to 1 and to 0
	allowance := 0.0
	for i := h.count - 1; i >= 0; i-- {
		if h.kicks[i].Curled {
			allowance = ease.Mix(allowance, 1, learning)
		} else {
			allowance = ease.Mix(allowance, 0, forgetting)
		}
	}
	return allowance
}
