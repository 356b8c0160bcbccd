package sandbox

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/linktest"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/wire"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
)

// inventor makes up messages that can be encoded, and that no world would give.
type inventor struct {
	*rand.Rand
	content *content.Content
	// near is where most things are put, so that the client has to show them.
	near world.Pos
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func (v *inventor) place() world.Pos {
	if v.IntN(20) == 0 {
		return pick(v.Rand, world.Pos{}, world.Pos{X: world.Limit, Y: -world.Limit, Z: world.Limit})
	}
	return v.near.Add(world.Pos{X: v.Int64N(9) - 4, Y: v.Int64N(9) - 4, Z: v.Int64N(9) - 4})
}

func (v *inventor) stack() content.Stack {
	stack := content.Stack{Item: pick(v.Rand, v.content.Items...), Count: pick(v.Rand, 1, 99), Worn: pick(v.Rand, 0, 1e9)}
	if stack.IsTool() {
		for kind, parts := range v.content.Parts {
			stack.Parts[kind] = pick(v.Rand, parts...)
		}
	}
	return pick(v.Rand, stack, stack, content.Stack{}, content.Stack{Item: v.content.Item("gone:thing"), Count: 1})
}

// fillKnown fills the types that mean something only with certain values, and reports whether it was given one.
func (v *inventor) fillKnown(value reflect.Value) bool {
	switch typed := value.Addr().Interface().(type) {
	case *content.Stack:
		*typed = v.stack()
	case **content.Species:
		*typed = pick(v.Rand, v.content.Species...)
	case *movement.Gait:
		*typed = pick(v.Rand, movement.OnFoot, movement.Swimming, movement.Flying, movement.OnLadder,
			movement.Scaling, movement.Mantling, movement.Gliding)
	case *world.Pos:
		*typed = v.place()
	case *world.Key:
		*typed = v.place().Key(0)
	case *world.Material:
		*typed = world.Material(v.IntN(v.content.Blocks.Table.Len() + 10))
	case *world.State:
		*typed = world.State(v.IntN(256))
	case *mgl64.Vec3:
		*typed = pick(v.Rand, physics.FloorOf(v.place()), physics.FloorOf(v.near), mgl64.Vec3{}, mgl64.Vec3{1, -1, 0.5})
	case *sim.EventKind:
		*typed = sim.EventKind(v.IntN(int(sim.EventKinds)))
	case *creatures.EventKind:
		*typed = creatures.EventKind(v.IntN(int(creatures.EventKinds)))
	case **sim.FallingTree:
		*typed = &sim.FallingTree{Stump: v.near, Blocks: map[world.Pos]world.Material{v.near.Raised(100): world.Material(v.IntN(300))}}
	default:
		return false
	}
	return true
}

func (v *inventor) fill(value reflect.Value) {
	if v.fillKnown(value) {
		return
	}
	switch value.Kind() {
	case reflect.Bool:
		value.SetBool(v.IntN(2) == 0)
	case reflect.Int, reflect.Int64:
		value.SetInt(pick[int64](v.Rand, 0, 0, 1, 2, v.Int64N(100), -1, math.MaxInt32))
	case reflect.Uint8, reflect.Uint32, reflect.Uint64:
		value.SetUint(pick(v.Rand, v.Uint64N(3), v.Uint64N(24)))
	case reflect.Float64:
		value.SetFloat(pick(v.Rand, 0, 0, 1, v.Float64(), 1e-300, -1e12, 1e12))
	case reflect.String:
		value.SetString(pick(v.Rand, "", "", "Count", "fate.fall", "ruin", "{{.X}}%s\n\u202e名"))
	case reflect.Pointer:
		if v.IntN(3) == 0 {
			value.Set(reflect.New(value.Type().Elem()))
			v.fill(value.Elem())
		}
	case reflect.Slice, reflect.Array:
		if value.Kind() == reflect.Slice {
			length := v.IntN(4)
			value.Set(reflect.MakeSlice(value.Type(), length, length))
		}
		for i := range value.Len() {
			v.fill(value.Index(i))
		}
	case reflect.Struct:
		for field, part := range value.Fields() {
			if field.IsExported() {
				v.fill(part)
			}
		}
	}
}

// update returns one that the decoder has no reason to refuse.
func (v *inventor) update(tick int64) *protocol.Update {
	u := new(protocol.Update)
	v.fill(reflect.ValueOf(u).Elem())
	u.Welcome = &protocol.Welcome{Seed: 1, Terrain: 1, Origin: v.place()}
	u.Clock.Ticks = tick
	player := &u.Player
	player.Body.Feet = physics.FloorOf(v.near)
	player.Hands.SwingTick = min(player.Hands.SwingTick, min(player.Hands.SwingLength, 1000)-1)
	player.Hands.Line.Fish = max(player.Hands.Line.Fish, 1)
	player.Screen = pick(v.Rand, sim.NoScreen, sim.NoScreen, sim.InventoryScreen, sim.MapScreen)
	if player.Chest != nil {
		player.Screen = sim.ChestScreen
	}
	for i := range u.Creatures.Crowd {
		c := &u.Creatures.Crowd[i]
		for len(c.Species.Attacks) == 0 {
			c.Species = pick(v.Rand, v.content.Species...)
		}
		// The same creature comes again as another species.
		c.ID = uint64(i)
		c.Attack = v.IntN(len(c.Species.Attacks))
	}
	for i := range u.Creatures.Events {
		e := &u.Creatures.Events[i]
		for len(e.Species.Attacks) == 0 && (e.Kind == creatures.WoundUp || e.Kind == creatures.Struck) {
			e.Species = pick(v.Rand, v.content.Species...)
		}
	}
	for i := range u.Drops {
		for u.Drops[i].Stack.Empty() {
			u.Drops[i].Stack = v.stack()
		}
	}
	return u
}

// answers says that each chunk about the player has some odd blocks in it.
func (v *inventor) answers() (answers protocol.Answers) {
	for at := range world.Between(world.Pos{X: -1, Y: -1, Z: -1}, world.Pos{X: 1, Y: 1, Z: 1}) {
		answer := live.Answer{Key: v.near.Key(0).Offset(at.X, at.Y, at.Z), Tick: 1 << 30, Has: true, Voxels: make([]world.Voxel, 40)}
		for i := range answer.Voxels {
			v.fill(reflect.ValueOf(&answer.Voxels[i].Material).Elem())
			answer.Voxels[i].Index = uint16(i * 800)
			answer.Voxels[i].State = world.State(v.IntN(256))
		}
		answers.Chunks = append(answers.Chunks, answer)
	}
	answers.Sheets = make([]protocol.Sheet, 1)
	v.fill(reflect.ValueOf(&answers.Sheets[0]).Elem())
	answers.Sheets[0].Corner = sim.SheetCorner(v.near.X, v.near.Z)
	return answers
}

// FuzzAGuestShowsWhateverItsDecoderLetsIn plays, draws and sounds a guest's whole scene on a server that makes everything up.
func FuzzAGuestShowsWhateverItsDecoderLetsIn(f *testing.F) {
	for _, seed := range seeds(2, 200) {
		f.Add(uint64(seed))
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		base := baseArt().Content
		v := &inventor{Rand: rand.New(rand.NewPCG(seed, 0)), content: base, near: world.Pos{X: 16, Y: 3016, Z: 16}}
		line := linktest.NewLine(linktest.Conditions{})
		c := client.Connect(line.Guest, base)
		encoder := wire.NewUpdateEncoder(base)
		start := startIn(1, nil)
		start.Settings.Graphics.Horizon = 128
		u := ui.New(&start.Settings.Interface, start.Sound)

		var s *scene
		var frame draw.Frame
		for tick := range int64(240) {
			if tick%protocol.UpdateTicks == 0 {
				ordered, datagram := encoder.Encode(v.update(100 + tick))
				_ = line.Host.Send(link.Ordered, ordered)
				if datagram != nil {
					_ = line.Host.Send(link.Unreliable, datagram)
				}
			}
			if tick%60 == 0 {
				_ = line.Host.Send(link.Bulk, wire.EncodeAnswers(v.answers()))
			}
			var controls sim.Controls
			v.fill(reflect.ValueOf(&controls).Elem())
			_ = c.Send(controls)
			c.Receive()
			if c.Err() != nil || !c.Ready() {
				t.Fatalf("in tick %d the client is not in the world: %v", tick, c.Err())
			}
			if s == nil {
				s = newScene(start, baseArt(), baseCreatureAssets(), basePlayerAssets(), c)
				defer s.Close()
			}

			u.Tick(new(input.State), func() { s.Menu(u) })
			s.follow(false)
			start.Sound.Tick(games.TickSeconds)
			frame.Reset(1280, 720)
			s.Draw(&frame, games.Moment{Blend: 0.5, Still: tick == 0})
			u.Paint(&frame.Canvas, 0.5, false, input.Key.String, func() { s.Menu(u) })
		}
	})
}
