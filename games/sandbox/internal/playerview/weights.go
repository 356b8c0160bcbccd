package playerview

import (
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/fishing"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world"
)

// These say for how many ticks each gesture shows.
const (
	dodgeTicks  = 13
	landTicks   = 16
	flinchTicks = 18
	parryTicks  = 16
	looseTicks  = 18
	throwTicks  = 20
	pointTicks  = 70
	// After a swing the tool stays up for readyTicks, in case another follows.
	readyTicks = 10

	longAgo = 1 << 20
)

// fullFlinchDamage is in points. Less, such as that of burning, only makes a body wince.
const fullFlinchDamage = 6

// cues counts the ticks since each thing that a player's state does not tell of.
type cues struct {
	sinceDodge, sinceLanding, sinceHurt, sinceBlock, sinceParry int
	sinceShot, sinceThrow, sincePoint, sinceSwing               int
	// These say how far the knees give and the body flinches, from 0 to 1.
	landingDepth, flinchDepth float64
	// swing is the pose at which the last swing lands. Its tell is the pose before.
	swing         poseID
	lastSwingTick int
}

func (c *cues) counters() [9]*int {
	return [...]*int{
		&c.sinceDodge, &c.sinceLanding, &c.sinceHurt, &c.sinceBlock, &c.sinceParry,
		&c.sinceShot, &c.sinceThrow, &c.sincePoint, &c.sinceSwing,
	}
}

func noCues() cues {
	c := cues{swing: poseDig}
	for _, ticks := range c.counters() {
		*ticks = longAgo
	}
	return c
}

// tick takes those of a tick's events that are the player's.
func (c *cues) tick(p *Player, events []sim.Event) {
	for _, ticks := range c.counters() {
		*ticks = min(*ticks+1, longAgo)
	}
	if swingTick := p.Hands.SwingTick; swingTick > 0 {
		c.sinceSwing = 0
		if c.lastSwingTick == 0 || swingTick < c.lastSwingTick {
			c.swing = poseDig
		}
	}
	c.lastSwingTick = p.Hands.SwingTick
	for i := range events {
		if events[i].Player == p.ID {
			c.react(&events[i])
		}
	}
}

func (c *cues) react(e *sim.Event) {
	switch e.Kind {
	case sim.Dodged:
		c.sinceDodge = 0
	case sim.Landed:
		c.sinceLanding = 0
		c.landingDepth = ease.Smooth(0, 2*movement.JumpSpeed, e.Strength)
	case sim.Hurt:
		c.sinceHurt = 0
		c.flinchDepth = ease.Mix(0.4, 1, ease.Smooth(0, fullFlinchDamage, e.Strength))
	case sim.Blocked:
		c.sinceBlock = 0
	case sim.Parried:
		c.sinceParry = 0
	case sim.ArrowShot:
		c.sinceShot = 0
	case sim.ItemDropped:
		c.sinceThrow = 0
	case sim.Pointed:
		c.sincePoint = 0
	case sim.BlockPlaced, sim.Opened, sim.Shut:
		c.swing = posePlace
	}
}

// isQuick reports whether the arms are at something sudden.
func (c *cues) isQuick(p *Player) bool {
	return p.Hands.SwingTick > 0 || c.sinceParry < parryTicks || c.sinceShot < looseTicks || c.sinceThrow < throwTicks
}

// fading falls from 1, when something has just happened, to 0 after some ticks.
func fading(ticksSince, ticks int) float64 {
	return ease.Smooth(float64(ticks), float64(ticks)/4, float64(ticksSince))
}

// targetWeights returns those that the body is easing towards.
func (a *animator) targetWeights() (w poseWeights) {
	a.chooseStance(&w)
	w[poseRest] = 1
	w[poseAwake] = 1 - w.unaware()
	a.chooseGait(&w)
	if w.handsFree() > 0.5 {
		a.chooseCarry(&w)
		a.chooseAction(&w)
	}

	upright := 1 - w.lying()
	w[poseLand] = a.cues.landingDepth * fading(a.cues.sinceLanding, landTicks) * (w[poseStand] + 0.4*w[poseCrouch])
	w[poseFlinch] = upright * max(a.cues.flinchDepth*fading(a.cues.sinceHurt, flinchTicks), 0.5*fading(a.cues.sinceBlock, flinchTicks))
	if a.Burning {
		w[poseBurn] = w.handsFree() * (1 - w.total(actions))
	}
	return w
}

func (a *animator) chooseStance(w *poseWeights) {
	// A drop that is over in fewer ticks than this, such as down a stair, is taken in the stride.
	const shortDropTicks = 7
	body := &a.Body
	speed := a.walker.speed()
	switch {
	case a.Dead:
		w[poseDead] = 1
	case a.Downed:
		w.share(poseDowned, poseRise, ease.Smooth(0, 0.8, a.HelpProgress))
	case a.Asleep:
		w[poseSleep] = 1
	case body.Gait == movement.Swimming:
		w.share(poseTread, poseSwim, ease.Smooth(0.8, 2.2, speed))
	case body.Gait == movement.Flying:
		w.share(poseHover, poseSoar, ease.Smooth(4, movement.FlySpeed, speed)*ease.Smooth(1.3, 0.8, max(a.travelAngle(), -a.travelAngle())))
	case body.Gait == movement.OnLadder:
		w[poseLadder] = 1
	case body.Gait == movement.Scaling:
		w[poseWall] = 1
	case body.Gait == movement.Mantling:
		w[poseMantle] = 1
	case body.Gait == movement.Gliding:
		w[poseGlide] = 1
	case a.Away:
		w[poseAway] = 1
	case a.dodging():
		w[poseDodge] = 1
	case !body.Grounded && (body.Velocity[1] > 0 || a.airTicks > shortDropTicks):
		w.share(poseJump, poseFall, ease.Smooth(-5, -15, body.Velocity[1]))
	case a.Hands.Helping:
		w[poseKneel] = 1
	case body.Crouching:
		w[poseCrouch] = 1
	default:
		w[poseStand] = 1
	}
}

func (a *animator) chooseGait(w *poseWeights) {
	speed := a.walker.speed()
	moving := ease.Smooth(restingSpeed, 1.2, speed)
	w[poseClimb] = w[poseLadder] + w[poseWall]
	w[poseCrawl] = w[poseDowned] * ease.Smooth(0, 2*restingSpeed, speed)

	stepping := moving * (w[poseStand] + w[poseCrouch])
	running := ease.Smooth(2, movement.WalkSpeed-0.5, speed)
	if a.goesBackwards() {
		w[poseBack] = stepping * ease.Mix(0.5, 1, running)
		return
	}
	sprinting := ease.Smooth(movement.WalkSpeed+0.3, movement.SprintSpeed-0.5, speed)
	w[poseWalk] = stepping * (1 - running)
	w[poseRun] = stepping * running * (1 - sprinting)
	w[poseSprint] = stepping * sprinting
}

func (a *animator) chooseCarry(w *poseWeights) {
	if a.Held.Empty() {
		return
	}
	shape := a.content.Block(a.Held.Block()).Shape
	carry := poseCarryItem
	switch {
	case a.Held.Tool().Shoots:
		carry = poseCarryBow
	case shape == world.Post:
		carry = poseCarryTorch
	case a.Held.IsRod() || art.HoldOf(a.Held.Item, shape) == art.ByHandle:
		carry = poseCarryTool
	}
	w[carry] = max(1-w[poseSwim]-w[poseLadder]-w[poseFall], 0)
}

func (a *animator) chooseAction(w *poseWeights) {
	hands := &a.Hands
	cues := &a.cues
	switch {
	case a.Screen == sim.MapScreen:
		w[poseRead] = 1
	case a.Screen != sim.NoScreen:
		w[poseRummage] = 1
	case cues.sinceParry < parryTicks:
		w[poseParry] = 1
	case cues.sinceThrow < throwTicks:
		w.share(poseThrowTell, poseThrow, ease.Smooth(2, 8, float64(cues.sinceThrow)))
	case hands.SwingTick > 0:
		a.chooseSwing(w)
	case hands.Line.Phase != fishing.Stowed:
		chooseAngling(w, &hands.Line)
	case hands.BowDraw > 0:
		w.share(poseBowTell, poseBow, ease.Clamp(hands.BowDraw))
	case cues.sinceShot < looseTicks:
		w[poseLoose] = 1
	case hands.GuardTicks > 0:
		w[poseGuard] = 1
	case hands.EatingTicks > 0:
		w[poseEat] = 1
	case cues.sincePoint < pointTicks:
		w[posePoint] = 1
	case cues.sinceSwing < readyTicks:
		w[cues.swing-1] = 0.4
	}
}

// chooseSwing winds up, lands at the middle of the swing as the rules do, and comes half way back.
func (a *animator) chooseSwing(w *poseWeights) {
	if a.Hands.Attacking {
		a.cues.swing = poseStrike
	}
	progress := float64(a.Hands.SwingTick) / float64(max(a.Hands.SwingLength, 1))
	landed := ease.Smooth(0.2, 0.42, progress) * ease.Smooth(1.05, 0.62, progress)
	w[a.cues.swing] = landed
	w[a.cues.swing-1] = (1 - landed) * ease.Mix(1, 0.5, ease.Smooth(0.5, 0.7, progress))
}
