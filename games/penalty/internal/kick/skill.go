package kick

import "voxelcade/games/kit/ease"

// Skill is how good a keeper is.
type Skill struct {
	Reaction float64 // seconds until he has seen where the ball is going
	Dive     float64 // seconds from pushing off to full stretch
	Block    float64 // seconds to get behind a ball that is within arm's reach
	Leap     float64 // metres that he can throw his hips sideways
	Run      float64 // metres a second along his line
	Blur     float64 // the standard deviation of where he thinks the ball is going, in metres
	Insight  float64 // the chance that he acts on a habit of which he is sure
}

// skills holds the levels: easy, medium, hard, and the best that goals and a tournament can make of him.
var skills = [...]Skill{
	{Reaction: 0.27, Dive: 0.6, Block: 0.34, Leap: 1.45, Run: 3.2, Blur: 0.38, Insight: 0.4},
	{Reaction: 0.21, Dive: 0.5, Block: 0.2, Leap: 1.85, Run: 4.6, Blur: 0.265, Insight: 0.93},
	{Reaction: 0.17, Dive: 0.45, Block: 0.16, Leap: 2.25, Run: 5, Blur: 0.135, Insight: 0.98},
	{Reaction: 0.15, Dive: 0.43, Block: 0.15, Leap: 2.35, Run: 5.2, Blur: 0.08, Insight: 0.98},
}

// PlayerSkill is the body that a person in goal is given. Seeing and guessing are up to them.
var PlayerSkill = Skill{Dive: 0.54, Block: 0.54, Leap: 1.73, Run: 4}

// SkillAt returns that of a level, which may lie between two: 0 is easy, 1 medium and 2 hard.
func SkillAt(level float64) Skill {
	below := min(max(int(level), 0), len(skills)-2)
	share := ease.Clamp(level - float64(below))
	a, b := skills[below], skills[below+1]
	return Skill{
		Reaction: ease.Mix(a.Reaction, b.Reaction, share),
		Dive:     ease.Mix(a.Dive, b.Dive, share),
		Block:    ease.Mix(a.Block, b.Block, share),
		Leap:     ease.Mix(a.Leap, b.Leap, share),
		Run:      ease.Mix(a.Run, b.Run, share),
		Blur:     ease.Mix(a.Blur, b.Blur, share),
		Insight:  ease.Mix(a.Insight, b.Insight, share),
	}
}

// Sharpening returns the levels that a keeper gains by letting in some goals.
func Sharpening(goals int) float64 {
	const levelsAGoal, mostGoals = 0.08, 5
	return levelsAGoal * float64(min(goals, mostGoals))
}
