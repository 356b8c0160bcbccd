package view

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
)

const friend = sim.Owner + 1

// addFriend stands one three metres to the north of the player.
func addFriend(v *View) *protocol.OtherPlayer {
	other := protocol.OtherPlayer{ID: friend}
	other.Body.Feet = v.replica.Player.Body.Feet.Add(mgl64.Vec3{0, 0, -3})
	v.replica.Others = []protocol.OtherPlayer{other}
	return &v.replica.Others[0]
}

func TestNoEventOfAFriendsMovesTheCameraTheHandsOrTheDisplay(t *testing.T) {
	v, _ := newView(t)
	other := addFriend(v)
	camera, hands, hud := v.camera, v.hands, v.hud
	for kind := range sim.EventKinds {
		if kind == sim.TreeFelled {
			continue
		}
		v.react(&sim.Event{
			Kind: kind, Player: friend, At: other.Body.Feet, Strength: 20, Material: contenttest.Item("stone").Block,
			Stack: content.Stack{Item: contenttest.Item("apple"), Count: 1}, Messages: []message.Message{message.New("bed-claimed")},
		})
		if v.camera != camera || v.hands != hands || !reflect.DeepEqual(v.hud, hud) {
			t.Fatalf("event %d is taken for the player's own", kind)
		}
	}

	v.effects.crumbs = nil
	v.react(&sim.Event{Kind: sim.Chewed, Player: friend, Stack: content.Stack{Item: contenttest.Item("apple"), Count: 1}})
	if mouth, _ := other.Body.Eye(); len(v.effects.crumbs) == 0 || v.effects.crumbs[0].at.Sub(mouth).Len() > 1 {
		t.Error("a friend's crumbs do not fall from their own mouth")
	}
}

func TestAFriendsTorchLightsTheirSurroundings(t *testing.T) {
	v, _ := newView(t)
	other := addFriend(v)
	v.Tick()
	if lantern := stillOf(v).Light.Lanterns[0]; lantern.Range != 0 {
		t.Errorf("empty hands give the light %v", lantern)
	}
	other.Held = content.Stack{Item: contenttest.Item("torch"), Count: 1}
	v.Tick()
	light := stillOf(v).Light
	if lantern := light.Lanterns[0]; lantern.Range < 8 || lantern.Position.Sub(other.Body.Feet).Len() > 2 || light.LampRange != 0 {
		t.Errorf("a torch gives the light %v, and one of %v m at the eye", lantern, light.LampRange)
	}
}

func TestTheOwnBodyShowsInItsColoursOnlyWhileTheCameraIsClearOfIt(t *testing.T) {
	v, chosen := newView(t)
	chosen.Set("player.hair_color", "#123456")
	showsHair := func() bool {
		return slices.ContainsFunc(stillOf(v).Instances, func(instance draw.Instance) bool { return instance.Tint == draw.Hex(0x123456) })
	}
	for place, want := range map[string]bool{options.FirstPerson: false, options.Behind: true, options.InFront: true} {
		chosen.Set(options.CameraKey, place)
		if showsHair() != want {
			t.Errorf("with the camera %s, the body shows: %t", place, !want)
		}
	}
	chosen.Set(options.CameraKey, options.Behind)
	v.replica.Player.Body.Yaw = 0
	v.replica.Player.Body.Feet = physics.FloorOf(physics.BlockAt(v.replica.Player.Body.Feet))
	eye, _ := v.replica.Player.Body.Eye()
	setBlock(v, physics.BlockAt(eye).Add(world.Pos{Z: 1}), contenttest.Item("stone").Block)
	if showsHair() {
		t.Error("with a wall right behind, the body fills the picture")
	}
}

func TestTheCameraKeepsOutOfBlocksAndInSightOfTheEye(t *testing.T) {
	v, chosen := newView(t)
	random := rand.New(rand.NewPCG(1, 2))
	body := &v.replica.Player.Body
	blocks := v.replica.Blocks
	feet := physics.BlockAt(body.Feet)
	for at := range world.Between(feet.Add(world.Pos{X: -4, Y: -3, Z: -4}), feet.Add(world.Pos{X: 4, Y: 6, Z: 4})) {
		if (at.X != feet.X || at.Z != feet.Z) && random.IntN(7) == 0 {
			setBlock(v, at, contenttest.Item("stone").Block)
		}
	}

	nearest, farthest := math.Inf(1), 0.0
	for tick := range 1200 {
		if tick%200 == 0 {
			chosen.Set(options.CameraKey, []string{options.Behind, options.InFront}[tick/200%2])
		}
		body.Yaw += 0.06 * random.Float64()
		body.Pitch = 1.5 * math.Sin(float64(tick)/70)
		v.boom.tick()

		// The pointer has moved on since the tick.
		eye, _ := body.Eye()
		camera := draw.Camera{Eye: eye, Yaw: body.Yaw + random.Float64() - 0.5, Pitch: body.Pitch}
		sight := v.boom.place(&camera, random.Float64())
		_, hidden := physics.Cast(blocks, eye, camera.Eye.Sub(eye).Normalize(), sight.cameraMetres)
		if hidden || clearanceAbout(camera.Eye).Blocked(blocks) {
			t.Fatalf("in tick %d the camera is in or behind a block, %.2f m from the eye", tick, sight.cameraMetres)
		}
		nearest = min(nearest, sight.cameraMetres)
		farthest = max(farthest, sight.cameraMetres)
	}
	if nearest > 1 || farthest < 3 {
		t.Errorf("the camera kept between %.1f and %.1f m", nearest, farthest)
	}
}

func TestFromBehindTheCrosshairIsOnWhatTheEyeAimsAt(t *testing.T) {
	v, chosen := newView(t)
	chosen.Set(options.CameraKey, options.Behind)
	body := &v.replica.Player.Body
	body.Yaw = 0
	eye, _ := body.Eye()
	target := physics.BlockAt(eye).Add(world.Pos{Z: -3})
	setBlock(v, target, contenttest.Item("stone").Block)
	stillOf(v)
	f := new(draw.Frame)
	f.Reset(1280, 720)
	v.Draw(f, games.Moment{Blend: 1})

	right, up, forward := f.Camera.Basis()
	offset := v.hud.crosshair.offset.Mul(float32(math.Tan(f.Camera.FOV/2)) / (f.Canvas.Height / 2))
	throughCrosshair := forward.Add(right.Mul(float64(offset[0]))).Sub(up.Mul(float64(offset[1]))).Normalize()
	seen, _ := physics.Cast(v.replica.Blocks, f.Camera.Eye, throughCrosshair, 20)
	aimed, _ := v.replica.AimedBlock()
	if aimed.Block != target || seen.Point.Sub(aimed.Point).Len() > 0.05 {
		t.Errorf("the crosshair is on %v, and the eye aims at %v", seen.Point, aimed.Point)
	}
	isOutline := func(edge draw.Instance) bool {
		return edge.Tint == outlineColor && edge.Transform.Position.Sub(physics.CentreOf(target)).Len() < 1
	}
	if !slices.ContainsFunc(f.Instances, isOutline) {
		t.Error("the aimed block has no outline")
	}
}
