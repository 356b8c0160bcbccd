package playerview

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/fishing"
	"voxelcade/games/sandbox/internal/sim"
)

const rodMetres = 1.7

// RodTip is where a player's line leaves their rod.
type RodTip struct {
	Player sim.PlayerID
	At     mgl64.Vec3
}

// RodTips returns those of the rods of the last frame.
func (r *Renderer) RodTips() []RodTip { return r.rodTips }

// RodBend returns the radians by which a line bends its rod.
func RodBend(line *fishing.Line) float64 {
	switch line.Phase {
	case fishing.WindingUp:
		return -0.25
	case fishing.Biting:
		return 0.7
	case fishing.Fighting:
		return 0.35 + 1.5*line.Contest.Tension
	default:
		return 0.15
	}
}

// paintRod draws one in the right hand.
func (p *painter) paintRod() {
	placement, shows := p.placeInGrip(right, bowInGrip, rodMetres)
	if !shows {
		return
	}
	line := &p.player.Hands.Line
	rod := art.Rod{Icon: p.player.Held.Icon(), BendRadians: RodBend(line), IsCast: line.IsOut(), Placement: placement}
	p.rodTip = new(rod.Draw(p.frame))
}

// chooseAngling winds up, holds the rod out, or leans back against a fish as hard as it pulls.
func chooseAngling(w *poseWeights, line *fishing.Line) {
	switch line.Phase {
	case fishing.WindingUp:
		w[poseCastTell] = 1
	case fishing.Fighting:
		w.share(poseAngle, poseHaul, 0.4+0.6*line.Contest.Tension)
	default:
		w[poseAngle] = 1
	}
}
