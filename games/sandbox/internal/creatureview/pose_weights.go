package creatureview

import (
	"math"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/creatures"
)

// transitionSeconds is how long it takes to get into each action.
var transitionSeconds = [creatures.ActionCount]float32{
	creatures.Stand:   0.4,
	creatures.Graze:   0.7,
	creatures.Drink:   0.8,
	creatures.Sleep:   1.3,
	creatures.Play:    0.4,
	creatures.Alert:   0.25,
	creatures.Stalk:   0.45,
	creatures.WindUp:  0.2,
	creatures.Strike:  0.1,
	creatures.Recover: 0.2,
	creatures.Flinch:  0.1,
	creatures.Stunned: 0.35,
	creatures.Roar:    0.6,
	creatures.Dying:   0.45,
}

// tickPoseWeights moves each weight towards its target at the pace of the current action.
func (a *animator) tickPoseWeights() {
	// A creature that is taller than this takes longer to fall.
	const tallMetres = 1.5
	maxChange := dt / transitionSeconds[a.Action]
	if !a.Alive() {
		maxChange /= float32(max(math.Sqrt(a.height()/tallMetres), 1))
	}
	weights := &a.current.poseWeights
	for i, target := range a.targetWeights() {
		weights[i] += within(target-weights[i], maxChange)
	}
}

// targetWeights returns how much of each pose suits the creature as it is.
func (a *animator) targetWeights() (weights [poseCount]float32) {
	// A creature that has been off the ground for no longer than this is only taking a step.
	const hopTicks = 7
	a.weighAppearance(&weights)
	a.weighAction(&weights)

	awake := a.Action != creatures.Sleep
	calm := a.Action < creatures.WindUp
	if a.Alive() && awake {
		weights[poseIdle] = 1
	}
	if a.Alive() && a.Swimming {
		weights[poseSwim] = 1
	}
	if calm && a.airborneTicks > hopTicks {
		weights[poseAir] = 1
	}
	if calm && awake && a.callTicks > 0 {
		// It lifts its head from whatever it was doing.
		weights[poseCall] = 1
		weights[a.Action] = 0
	}
	return weights
}

// weighAppearance sets the poses that say what it is.
func (a *animator) weighAppearance(weights *[poseCount]float32) {
	const maleShare = 0.4
	weights[poseRest] = 1
	switch {
	case a.Young:
		weights[poseYoung] = 1
	case trait(a.ID, traitSex) < maleShare:
		weights[poseGrown] = 1
		weights[poseMale] = 1
	default:
		weights[poseGrown] = 1
		weights[poseFemale] = 1
	}
	if a.Stage >= 1 {
		weights[poseStage1] = 1
	}
	if a.Stage >= 2 {
		weights[poseStage2] = 1
	}
}

func (a *animator) weighAction(weights *[poseCount]float32) {
	progress := float32(a.actionProgress(0))
	switch a.Action {
	case creatures.WindUp:
		weights[windUpPose(a.Attack)] = ease.Out(progress * 1.15)
	case creatures.Strike:
		weights[strikePose(a.Attack)] = 1
	case creatures.Recover:
		weights[strikePose(a.Attack)] = ease.Clamp(1.15 - 1.4*progress)
	case creatures.Stand:
		// The pose has it look about, which it does not do on the move or while it watches something.
		if !a.Gazing {
			weights[creatures.Stand] = float32(1 - a.current.moving)
		}
	default:
		weights[a.Action] = 1
	}
}
