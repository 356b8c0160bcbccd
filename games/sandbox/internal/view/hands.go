package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/playerview"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

// These are the rates per second at which the hands ease.
const (
	raiseRate   = 13
	eatRate     = 14
	climbRate   = 16
	gliderRate  = 11
	bankRate    = 4
	guardRate   = 26
	aimRate     = 13
	bowDrawRate = 30
)

// handPose is what the hands do at one moment. All but bankRadians run from 0 to 1.
type handPose struct {
	// raised is 0 just after a change of what is held.
	raised float64
	// eating is how near the hand is to the mouth.
	eating float64
	// climbing is how far both hands are on a wall.
	climbing    float64
	gliderOpen  float64
	bankRadians float64
	// guarding is how far a tool is held across the body. A blow that it stops takes this past 1.
	guarding float64
	// aiming is how far a bow is raised, and bowDraw is how far its string is pulled.
	aiming, bowDraw float64
	rod             rodPose
}

func (p handPose) blend(to handPose, share float64) handPose {
	return handPose{
		raised:      ease.Mix(p.raised, to.raised, share),
		eating:      ease.Mix(p.eating, to.eating, share),
		climbing:    ease.Mix(p.climbing, to.climbing, share),
		gliderOpen:  ease.Mix(p.gliderOpen, to.gliderOpen, share),
		bankRadians: ease.Mix(p.bankRadians, to.bankRadians, share),
		guarding:    ease.Mix(p.guarding, to.guarding, share),
		aiming:      ease.Mix(p.aiming, to.aiming, share),
		bowDraw:     ease.Mix(p.bowDraw, to.bowDraw, share),
		rod:         p.rod.blend(to.rod, share),
	}
}

// hands is the player's own arms, and what they hold.
type hands struct {
	art    *art.Art
	models *art.Models

	before, now handPose
	// held is one of what is in the hand, without its wear, so that using it up is not taken for changing it.
	held    content.Stack
	lastYaw float64
	// rodTip is where the last frame showed the tip of a rod, or else the waist.
	rodTip mgl64.Vec3

	arms arms
	// gliderModel is that of gliderItem, which is the last that was worn in flight.
	gliderModel *draw.Model
	gliderItem  *content.Item
}

func oneUnworn(stack content.Stack) content.Stack {
	stack.Worn = 0
	return stack.WithCount(min(stack.Count, 1))
}

func (h *hands) settle(player *sim.PlayerState) {
	h.held = oneUnworn(player.Held())
	h.now = handPose{raised: 1, bowDraw: player.Hands.BowDraw}
	for range games.TickRate {
		h.now.rod.follow(&player.Hands.Line)
	}
	if player.Body.Gait == movement.Gliding {
		h.now.gliderOpen = 1
	}
	if isOnWall(&player.Body) {
		h.now.climbing = 1
	}
	if player.Hands.GuardTicks > 0 {
		h.now.guarding = 1
	}
	if player.Hands.BowDraw > 0 {
		h.now.aiming = 1
	}
	h.before = h.now
}

// follow moves on by one tick, and reports whether the player has switched to holding something else.
func (h *hands) follow(player *sim.PlayerState) (switched bool) {
	pose := &h.now
	approach(&pose.raised, 1, raiseRate)
	approachOn(&pose.eating, player.Hands.EatingTicks > 0, eatRate)
	approachOn(&pose.climbing, isOnWall(&player.Body), climbRate)
	approachOn(&pose.gliderOpen, player.Body.Gait == movement.Gliding, gliderRate)
	approachOn(&pose.guarding, player.Hands.GuardTicks > 0, guardRate)
	approachOn(&pose.aiming, player.Hands.BowDraw > 0, aimRate)
	approach(&pose.bowDraw, player.Hands.BowDraw, bowDrawRate)
	pose.rod.follow(&player.Hands.Line)
	h.bankIntoTurn(player.Body.Yaw)

	held := oneUnworn(player.Held())
	if held == h.held {
		return false
	}
	h.held = held
	h.before.raised = 0
	h.now.raised = 0
	return true
}

func (h *hands) bankIntoTurn(yaw float64) {
	const bankPerTurnInATick, steepestBankRadians = 14, 0.4
	turn := math.Remainder(yaw-h.lastYaw, 2*math.Pi)
	bank := min(max(turn*bankPerTurnInATick, -steepestBankRadians), steepestBankRadians)
	approach(&h.now.bankRadians, bank, bankRate)
	h.lastYaw = yaw
}

func (h *hands) react(e *sim.Event) {
	const recoil = 0.45
	if e.Kind == sim.Blocked || e.Kind == sim.Parried {
		h.now.guarding += recoil
	}
	if e.Kind == sim.FishNibbled {
		h.now.rod.bend += recoil
	}
}

// swingProgress returns how far through a swing the hand is: below 0 as it draws back, and 1 as it lands.
func swingProgress(state *sim.Hands, blend float64) float64 {
	if state.SwingTick == 0 {
		return 0
	}
	if state.HitPauseTicks > 0 {
		blend = 1
	}
	share := (float64(state.SwingTick-1) + blend) / float64(state.SwingLength)
	drawingBack := ease.Smooth(0, 0.2, share)
	striking := ease.Smooth(0.2, 0.48, share)
	returning := ease.Smooth(0.55, 1, share)
	return -0.3*drawingBack + 1.3*striking - returning
}

// draw draws what is held at the lower right, or both hands on a wall or a glider.
func (h *hands) draw(
	f *draw.Frame, player *sim.PlayerState, colors playerview.Colors, body *bodyPose, lightAtEye draw.Exposure, blend float64,
) {
	h.arms.dress(colors.Skin, h.sleeveColor(player.Inventory[sim.BodySlot], colors.Shirt))
	space := newHandSpace(f, lightAtEye, player.Lamp(h.art.Content))
	pose := h.before.blend(h.now, blend)
	h.rodTip = above(f.Camera.Eye, -1)
	if pose.gliderOpen > barelyShown {
		h.drawGlider(space, player.Inventory[sim.BackSlot], &pose)
	}
	if pose.climbing > barelyShown {
		h.drawClimbing(space, pose.climbing, body.stridePhase)
	}

	lowered := max(1-pose.raised, pose.gliderOpen, pose.climbing)
	if lowered >= 1-barelyShown {
		return
	}
	swing := swingProgress(&player.Hands, blend)
	hand := rightHandAt(f, body, swing, lowered, pose.eating)
	switch {
	case h.held.Tool().Shoots:
		h.drawBow(space, hand, &pose, player.Hands.BowDraw > 0)
	case h.held.IsRod():
		h.rodTip = h.drawRod(space, hand, &pose.rod, swing, player.Hands.Line.IsOut())
	default:
		h.drawRightHand(space, hand, &pose, swing)
	}
}

func (h *hands) sleeveColor(coat content.Stack, shirt draw.Color) draw.Color {
	if coat.Empty() {
		return shirt
	}
	return h.art.MainColor(coat).Scale(0.7)
}

// drawClimbing draws both hands, which reach up by turns.
func (h *hands) drawClimbing(space handSpace, climbing, stridePhase float64) {
	for _, side := range bothSides {
		reach := side * math.Sin(stridePhase)
		fist := mgl64.Vec3{side * 0.62, -0.3 + 0.3*reach - 1.2*(1-climbing), 1}
		turn := rotation(zAxis, side*0.3).Mul(rotation(xAxis, 1.1))
		space.drawModel(h.arms.on(side), space.transform(fist, turn, 1.7), 0)
	}
}

// drawGlider draws the wing overhead, which swings forward and spreads as it opens, and both hands on its bar.
func (h *hands) drawGlider(space handSpace, worn content.Stack, pose *handPose) {
	if !worn.Empty() && worn.Item != h.gliderItem {
		h.gliderModel = newGliderModel(worn.Icon())
		h.gliderItem = worn.Item
	}
	if h.gliderModel == nil {
		return
	}
	open := pose.gliderOpen
	flutter := 0.006 * math.Sin(space.frame.Time*5)
	space.rotation = space.rotation.Mul(rotation(zAxis, -pose.bankRadians+flutter)).Mul(rotation(xAxis, 0.7*(1-open)))

	wing := space.transform(mgl64.Vec3{}, mgl32.QuatIdent(), 1)
	wing.Scale = mgl32.Vec3{wing.Scale[0] * float32(0.3+1.15*open), wing.Scale[1] * 1.3, handSpaceScale}
	// The cloth is seen from below, with the sky shining through it.
	glow := 0.22 * (1 - space.light.Shade) * min(2*space.frame.Light.Above.G, 1)
	space.drawModel(h.gliderModel, wing, glow)

	for _, side := range bothSides {
		fist := mgl64.Vec3{side * 0.5, -0.8 - 2*(1-open), 1}
		turn := rotation(yAxis, side*0.25).Mul(rotation(xAxis, 0.35))
		space.drawModel(h.arms.on(side), space.transform(fist, turn, 1.5), 0)
	}
}
