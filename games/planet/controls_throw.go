package planet

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/planet/internal/sim"
)

// grip is what holds a moon that is about to be thrown.
type grip uint8

const (
	notHeld grip = iota
	heldByPointer
	heldByKey
)

// moonHand is a moon that the player holds, and steers before letting it go.
type moonHand struct {
	grip grip
	// anchor is the crosshair as it was when the moon was taken up.
	anchor [2]float64
	// push is that of sim.Trigger.
	push mgl64.Vec2
	// watching says that the crosshair has hardly moved from thrownAt since the last throw, so no new path is to spoil the view.
	watching bool
	thrownAt [2]float64
}

// readThrow takes a moon up on a press, steers it by dragging or by the keys that orbit or aim, and throws it on release.
func (s *scene) readThrow(in *input.State, hasKeys bool) (thrown bool) {
	const pushPerWindowHeight, pushPerSecond, greatestPush, wakingShare = 3.5, 1.1, 4, 0.03
	keys := &s.options().Keys
	c := &s.controls
	hand := &c.hand
	if hand.grip == notHeld && !c.triggerPulled {
		hand.anchor = c.crosshair
		hand.push = mgl64.Vec2{}
		if in.Pressed(leftButton) {
			hand.grip = heldByPointer
		} else if hasKeys && in.Pressed(keys.Fire) {
			hand.grip = heldByKey
		}
	}

	if hand.grip != notHeld || mgl64.Vec2(c.crosshair).Sub(hand.thrownAt).Len() > wakingShare {
		hand.watching = false
	}

	switch hand.grip {
	case notHeld:
		return false
	case heldByPointer:
		dragged := mgl64.Vec2(in.Pointer).Sub(windowPoint(hand.anchor, in.Size))
		if hand.push != (mgl64.Vec2{}) || dragged.Len() > clickSlopPixels {
			hand.push = mgl64.Vec2{dragged[0], -dragged[1]}.Mul(pushPerWindowHeight / max(in.Size[1], 1))
		}
		thrown = !in.Down(leftButton)
	case heldByKey:
		tilt := s.readAimTilt(in)
		steering := mgl64.Vec2{keyAxis(in, keys.Left, keys.Right) + tilt[0], keyAxis(in, keys.Down, keys.Up) - tilt[1]}
		hand.push = hand.push.Add(steering.Mul(pushPerSecond * games.TickSeconds))
		thrown = !in.Held(keys.Fire)
	}
	if strength := hand.push.Len(); strength > greatestPush {
		hand.push = hand.push.Mul(greatestPush / strength)
	}
	if thrown {
		hand.grip = notHeld
		hand.watching = s.space.Ready(sim.Moon)
		hand.thrownAt = c.crosshair
	}
	return thrown
}
