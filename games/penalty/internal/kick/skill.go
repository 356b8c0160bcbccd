package kick

import "voxelcade/games/kit/ease"

// Skill is how good a keeper is.
type Skill struct {
	// ReactionSeconds is how long he takes to see where the ball is going.
	ReactionSeconds float64
	// DiveSeconds is from pushing off to full stretch.
	DiveSeconds float64
	// BlockSeconds is how long he takes to get behind a ball that is within arm's reach.
	BlockSeconds float64
	// LeapMetres is how far he can throw his hips sideways.
	LeapMetres float64
	// ShuffleSpeed is how fast he can move along his line.
	ShuffleSpeed float64
	// ErrorMetres is the standard deviation of where he thinks that the ball is going.
	ErrorMetres float64
	// Insight is the chance that he acts on a habit of which he is sure.
	Insight float64
}

// skillLevels holds easy, medium, hard, and the best that goals and a tournament can make of him.
var skillLevels = [...]Skill{
	{ReactionSeconds: 0.27, DiveSeconds: 0.6, BlockSeconds: 0.34, LeapMetres: 1.45, ShuffleSpeed: 3.2, ErrorMetres: 0.38, Insight: 0.4},
	{ReactionSeconds: 0.21, DiveSeconds: 0.5, BlockSeconds: 0.2, LeapMetres: 1.85, ShuffleSpeed: 4.6, ErrorMetres: 0.265, Insight: 0.93},
	{ReactionSeconds: 0.17, DiveSeconds: 0.45, BlockSeconds: 0.16, LeapMetres: 2.25, ShuffleSpeed: 5, ErrorMetres: 0.135, Insight: 0.98},
	{ReactionSeconds: 0.15, DiveSeconds: 0.43, BlockSeconds: 0.15, LeapMetres: 2.35, ShuffleSpeed: 5.2, ErrorMetres: 0.08, Insight: 0.98},
}

// HumanSkill is the body that a person in goal is given. Seeing and guessing are up to them.
var HumanSkill = Skill{DiveSeconds: 0.54, BlockSeconds: 0.54, LeapMetres: 1.73, ShuffleSpeed: 4}

// SkillAt returns the skill of a level, which may lie between two: 0 is easy, 1 medium and 2 hard.
func SkillAt(level float64) Skill {
	below := min(max(int(level), 0), len(skillLevels)-2)
	share := ease.Clamp(level - float64(below))
	worse, better := skillLevels[below], skillLevels[below+1]
	return Skill{
		ReactionSeconds: ease.Mix(worse.ReactionSeconds, better.ReactionSeconds, share),
		DiveSeconds:     ease.Mix(worse.DiveSeconds, better.DiveSeconds, share),
		BlockSeconds:    ease.Mix(worse.BlockSeconds, better.BlockSeconds, share),
		LeapMetres:      ease.Mix(worse.LeapMetres, better.LeapMetres, share),
		ShuffleSpeed:    ease.Mix(worse.ShuffleSpeed, better.ShuffleSpeed, share),
		ErrorMetres:     ease.Mix(worse.ErrorMetres, better.ErrorMetres, share),
		Insight:         ease.Mix(worse.Insight, better.Insight, share),
	}
}

// LevelsGained returns how much better a keeper gets by letting in some goals.
func LevelsGained(goalsConceded int) float64 {
	const levelsPerGoal, mostGoals = 0.08, 5
	return levelsPerGoal * float64(min(goalsConceded, mostGoals))
}
