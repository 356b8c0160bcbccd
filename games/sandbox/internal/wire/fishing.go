package wire

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/fishing"
)

// codeLine codes the client's own, exactly.
func codeLine(c *coder, line *fishing.Line) {
	choice(c, &line.Phase, fishing.Phases)
	if line.Phase == fishing.Stowed {
		set(c, line, fishing.Line{})
		return
	}
	contest := &line.Contest
	codeExactly(c, &line.Float, furthest)
	codeExactly(c, &line.Velocity, fastest)
	c.exact(&contest.Tension, 0, 1)
	c.exact(&contest.Progress, 0, 1)
	codeTicks(c, &line.Ticks, &line.BiteTicks, &contest.MoodTicks, &contest.Runs, &contest.ReelTicks, &contest.SlackTicks)
	choice(c, &contest.Mood, fishing.Moods)
	ranged(c, &line.Fish, 0, len(c.content.Fish))
	ranged(c, &line.Luck, 0, math.MaxUint32)
	codeFixedPlace(c, &line.Stretch)
	if line.Phase >= fishing.Biting && line.Fish == 0 {
		c.refuse("a fish bites that is not there")
	}
}

// codeSeenLine codes what others can see of the line of a player who has some feet.
func codeSeenLine(c *coder, line *fishing.Line, feet mgl64.Vec3) {
	const floatStep = 1.0 / 32
	if !c.when(line.Phase != fishing.Stowed) {
		return
	}
	ranged(c, &line.Phase, fishing.WindingUp, fishing.Fighting)
	if !line.IsOut() {
		return
	}
	from := snapped(feet)
	for axis := range from {
		offset := line.Float[axis] - from[axis]
		c.rounded(&offset, floatStep, 2*fishing.LineMetres)
		set(c, &line.Float[axis], from[axis]+offset)
	}
	choice(c, &line.Contest.Mood, fishing.Moods)
	c.share(&line.Contest.Tension, shareSteps)
}

func codeToll(c *coder, toll *fishing.Toll) {
	codePlace(c, &toll.Stretch)
	ranged(c, &toll.Taken, 0, fishing.MostStock)
}
