package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
)

// Observation is what anybody in the ground could tell of a kick once it was over.
type Observation struct {
	// At is where the ball crossed the goal line, or would have.
	At mgl64.Vec2
	// Scatter is how far such a strike tends to stray.
	Scatter float64
	Curled  bool
}

// pattern is a habit that a striker may have: each kick is the one that he took some kicks before, or its mirror image.
type pattern struct {
	lag      int
	mirrored bool
	// prior is the chance that a stranger has the habit.
	prior float64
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

// successorOf returns the kick that the pattern makes of an earlier one.
func (p pattern) successorOf(earlier Observation) Observation {
	if p.mirrored {
		earlier.At[0] = -earlier.At[0]
	}
	return earlier
}

// period returns the number of kicks after which the pattern repeats.
func (p pattern) period() int {
	if p.mirrored {
		return 2 * p.lag
	}
	return p.lag
}

const kicksRemembered = 21

// Habits is what keepers remember of one striker. It is a plain value, and the zero value knows nothing.
type Habits struct {
	// kicks has the latest first.
	kicks [kicksRemembered]Observation
	count int
}

// Add remembers a kick, and forgets the oldest if there is no room.
func (h *Habits) Add(latest Observation) {
	copy(h.kicks[1:], h.kicks[:])
	h.kicks[0] = latest
	h.count = min(h.count+1, kicksRemembered)
}

// Prediction is what a keeper expects of the next kick.
type Prediction struct {
	At mgl64.Vec2
	// Confidence runs from 0 to 1.
	Confidence float64
	// IsRepeat says that he expects the last kick again, rather than the next of a longer pattern.
	IsRepeat bool
	// CurlAllowance is the share of a ball's spin that he has learnt to allow for.
	CurlAllowance float64
}

// Predict returns where the likeliest of the striker's patterns would send the next kick.
func (h *Habits) Predict() Prediction {
	// Confidence grows between these two beliefs.
	const doubtful, certain = 0.47, 0.92
	prediction := Prediction{CurlAllowance: h.curlAllowance()}
	strongestBelief := doubtful
	for _, p := range patterns {
		belief := h.beliefIn(p)
		if belief <= strongestBelief {
			continue
		}
		strongestBelief = belief
		prediction.At = h.nextIn(p)
		prediction.Confidence = ease.Smooth(doubtful, certain, belief)
		prediction.IsRepeat = likelihoodRatio(Observation{At: prediction.At}, h.kicks[0]) > 1
	}
	return prediction
}

// beliefIn returns the chance that the striker is following a pattern. It is the forward pass of a hidden Markov
// model with two states, "in the pattern" and "at random", so it follows a striker who changes his ways.
func (h *Habits) beliefIn(p pattern) float64 {
	// These are the chances, at any one kick, that he gives the pattern up and that he takes it up.
	const leaving = 0.04
	joining := p.prior * p.prior

	belief := p.prior
	for i := h.count - p.lag - 1; i >= 0; i-- {
		expected := p.successorOf(h.kicks[i+p.lag])
		weight := belief * likelihoodRatio(h.kicks[i], expected)
		belief = weight / (weight + 1 - belief)
		belief = belief*(1-leaving) + (1-belief)*joining
	}
	return belief
}

// likelihoodRatio returns how many times likelier two kicks are if they were meant to be the same than if they were not.
func likelihoodRatio(a, b Observation) float64 {
	const (
		leastRatio, sameSideWeight, sameSpotWeight = 0.1, 1.1, 5.5
		sideWidthMetres, nervesMetres              = 1.1, 0.3
	)
	apart := a.At.Sub(b.At)
	spotVariance := a.Scatter*a.Scatter + b.Scatter*b.Scatter + nervesMetres*nervesMetres
	sideVariance := spotVariance + sideWidthMetres*sideWidthMetres
	sameSide := math.Exp(-apart.X() * apart.X() / (2 * sideVariance))
	sameSpot := math.Exp(-apart.LenSqr() / (2 * spotVariance))
	return leastRatio + sameSideWeight*sameSide + sameSpotWeight*sameSpot
}

// nextIn returns where a pattern would send the next kick: the mean of those at that point of it, which evens out their scatter.
func (h *Habits) nextIn(p pattern) mgl64.Vec2 {
	const (
		// Each kick weighs this much against the one that followed it.
		fading = 0.8
		// The mean goes back only as far as the kicks are this like the latest.
		leastRatio = 0.5

		widest, highest = GoalWidth/2 - 2*BallRadius, GoalHeight - 2*BallRadius
	)
	latest := h.kicks[p.lag-1]
	var sum mgl64.Vec2
	weight, totalWeight := 1.0, 0.0
	for i := p.lag - 1; i < h.count && likelihoodRatio(h.kicks[i], latest) > leastRatio; i += p.period() {
		sum = sum.Add(p.successorOf(h.kicks[i]).At.Mul(weight))
		totalWeight += weight
		weight *= fading
	}
	mean := sum.Mul(1 / totalWeight)
	return mgl64.Vec2{mgl64.Clamp(mean.X(), -widest, widest), mgl64.Clamp(mean.Y(), BallRadius, highest)}
}

// curlAllowance grows with each curled kick, and fades as others follow it.
func (h *Habits) curlAllowance() float64 {
	const shareLearnt, shareForgotten = 0.75, 0.35
	allowance := 0.0
	for i := h.count - 1; i >= 0; i-- {
		if h.kicks[i].Curled {
			allowance = ease.Mix(allowance, 1, shareLearnt)
		} else {
			allowance = ease.Mix(allowance, 0, shareForgotten)
		}
	}
	return allowance
}
