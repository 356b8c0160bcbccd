package viewer

import (
	"math"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
	"voxelcade/world/vox"
)

func volume(nx, ny, nz int, at func(x, y, z int) byte) *vox.Volume {
	v := &vox.Volume{X: nx, Y: ny, Z: nz, Voxels: make([]byte, nx*ny*nz)}
	for i := range v.Voxels {
		v.Voxels[i] = at(i%nx, i/(nx*nz), i/nx%nz)
	}
	return v
}

func block(nx, ny, nz int) *vox.Model {
	return volume(nx, ny, nz, func(_, _, _ int) byte { return 1 }).Model("block")
}

type closedMenus struct{ games.Shell }

func (closedMenus) Editing() bool { return false }

// visitor drives a scene as the shell does.
type visitor struct {
	*scene
	ui *ui.Context
	in input.State
}

func visit(m *vox.Model) *visitor {
	e, _ := newExhibit(m, vox.MaxQuads)
	live := settings.NewLive(nil, false)
	v := &visitor{scene: open(games.Start{Settings: live, Shell: closedMenus{}}, e), ui: ui.New(&live.Interface, audio.NewMixer())}
	v.in.Size = [2]float64{1280, 720}
	return v
}

// do runs a tick for each event.
func (v *visitor) do(events ...input.Event) {
	for _, e := range events {
		v.in.Advance([]input.Event{e})
		v.ui.Tick(&v.in, func() { v.Menu(v.ui) })
		v.Tick(&v.in)
	}
}

func (v *visitor) wait(ticks int) {
	for range ticks {
		v.do(input.Event{Kind: input.Look})
	}
}

func press(key string) input.Event { return input.Event{Kind: input.Press, Key: input.Bind(key)[0]} }
func release(key string) input.Event {
	return input.Event{Kind: input.Release, Key: input.Bind(key)[0]}
}
func point(x, y float64) input.Event   { return input.Event{Kind: input.Move, X: x, Y: y} }
func scroll(steps float64) input.Event { return input.Event{Kind: input.Scroll, Y: steps} }

func (v *visitor) frame(width, height int) *draw.Frame {
	f := new(draw.Frame)
	f.Reset(width, height)
	v.Draw(f, games.Moment{Blend: 1, Still: true})
	v.ui.Paint(&f.Canvas, 1, true, input.Key.Label, func() { v.Menu(v.ui) })
	return f
}

// project returns where a point is in a picture, from -1 to 1 each way.
func project(c *draw.Camera, aspect float64, p mgl64.Vec3) mgl64.Vec2 {
	right, up, forward := c.Basis()
	p = p.Sub(c.Eye)
	return mgl64.Vec2{p.Dot(right) / aspect, p.Dot(up)}.Mul(1 / (p.Dot(forward) * math.Tan(c.FOV/2)))
}

func TestAnyModelFillsAnyWindowFromAnySide(t *testing.T) {
	corner := volume(100, 50, 70, func(x, y, z int) byte { return byte(min(x/90, y/45, z/67)) }).Model("corner")
	for _, m := range []*vox.Model{block(1, 1, 1), block(1, 300, 1), block(300, 1, 1), block(70, 1, 70), block(20, 30, 5), corner} {
		v := visit(m)
		for _, size := range [][2]int{{1280, 720}, {500, 1000}, {3000, 500}} {
			for _, pitch := range []float64{-1.55, -0.42, 0, 1} {
				reach := 0.0
				for yaw := 0.0; yaw < 2*math.Pi; yaw += 0.3 {
					v.orbit.want.yaw = yaw
					v.orbit.want.pitch = pitch
					f := v.frame(size[0], size[1])
					place := f.Volumes[0].Transform.From(mgl64.Vec3{})
					for _, part := range f.Volumes[0].Parts {
						o := part.Key.Origin()
						for i := range 8 {
							ends := [2][3]uint8{part.Min, part.Max}
							p := mgl64.Vec3{float64(o.X) + float64(ends[i&1][0]), float64(o.Y) + float64(ends[i>>1&1][1]), float64(o.Z) + float64(ends[i>>2][2])}
							at := project(&f.Camera, float64(size[0])/float64(size[1]), draw.Vec64(place.Mul4x1(draw.Vec32(p).Vec4(1)).Vec3()))
							reach = max(reach, math.Abs(at[0]), math.Abs(at[1]))
						}
					}
				}
				if endOn := m.Size.Y == 300 && pitch < -1 || m.Size.Y == 1 && pitch == 0; !(reach < 0.95) || reach < 0.5 && !endOn && size[1] == 720 {
					t.Errorf("%v in %v at a pitch of %v reaches %.2f of the picture", m.Size, size, pitch, reach)
				}
			}
		}
	}
}

func TestTheTableTurnsUntilItIsStopped(t *testing.T) {
	v := visit(block(4, 4, 4))
	turned := func() float64 {
		v.wait(2 * games.TickRate)
		before := v.orbit.yaw
		v.wait(games.TickRate)
		return mgl64.RadToDeg(v.orbit.yaw - before)
	}
	if got := turned(); math.Abs(got-14) > 0.1 {
		t.Errorf("it turns %.2f° a second", got)
	}
	v.do(press("space"), release("space"))
	if math.Abs(turned()) > 0.001 {
		t.Error("space does not stop it")
	}
	v.do(point(770, 690), press("mouse-left"), release("mouse-left"))
	if turned() < 13 {
		t.Error("its button does not start it")
	}
}

func TestDragsAndKeysMoveTheViewAndResetBringsItHome(t *testing.T) {
	v := visit(block(9, 9, 9))
	v.do(press("space"), release("space"), point(600, 300))
	home := v.orbit.home
	for name, c := range map[string]struct {
		events []input.Event
		moved  func(p *pose) bool
	}{
		"a drag":       {[]input.Event{press("mouse-left"), point(700, 9000), release("mouse-left")}, func(p *pose) bool { return p.yaw > home.yaw+0.4 && math.Abs(p.pitch+1.55) < 0.01 }},
		"a right drag": {[]input.Event{press("mouse-right"), point(600, 400), release("mouse-right")}, func(p *pose) bool { return p.focus[1] > home.focus[1]+1 }},
		"a key":        {[]input.Event{press("left"), point(0, 0), point(0, 0), release("left")}, func(p *pose) bool { return p.yaw > home.yaw+0.1 }},
		"shift and it": {[]input.Event{press("left-shift"), press("w"), release("w"), release("left-shift")}, func(p *pose) bool { return p.focus[1] > home.focus[1]+0.1 }},
		"a stick":      {[]input.Event{{Kind: input.Pad, Axis: input.LeftY, X: 1}, {Kind: input.Pad, Axis: input.LeftY}}, func(p *pose) bool { return p.pitch > home.pitch+0.02 }},
		"the wheel":    {[]input.Event{scroll(-1e300)}, func(p *pose) bool { return math.Abs(p.zoom-furthestZoom) < 0.01 }},
		"a zoom key":   {[]input.Event{press("e"), release("e")}, func(p *pose) bool { return p.zoom < 0.99 }},
	} {
		v.do(c.events...)
		v.wait(90)
		if !c.moved(&v.orbit.pose) {
			t.Errorf("%s led to %+v", name, v.orbit.pose)
		}
		v.do(press("r"), release("r"), point(600, 300))
		v.wait(120)
		if p := v.orbit.pose; p.focus.Sub(home.focus).Len()+math.Abs(math.Remainder(p.yaw-home.yaw, 2*math.Pi))+math.Abs(p.pitch-home.pitch)+math.Abs(p.zoom-1) > 0.001 {
			t.Errorf("after %s, reset led to %+v", name, p)
		}
	}
}

func TestTheWheelEasesTowardsTheVoxelUnderThePointer(t *testing.T) {
	v := visit(block(100, 100, 100))
	v.do(press("space"), release("space"), point(560, 250))
	v.wait(120)
	c, _ := v.aim(v.in.Size)
	along := sight(&c, v.in.Pointer, v.in.Size)
	target := c.Eye.Add(along.Mul(v.strike(c.Eye, along)))
	v.do(scroll(3))
	if v.orbit.zoom < 0.85 || v.orbit.zoom == 1 {
		t.Errorf("the first tick zooms to %v", v.orbit.zoom)
	}
	for range 60 {
		v.do(scroll(3))
		c = v.camera(&v.orbit.pose, 1280.0/720, 0)
		if at := project(&c, 1280.0/720, target); at.Sub(mgl64.Vec2{560.0/640 - 1, 1 - 250.0/360}).Len() > 0.002 || v.strike(c.Eye, along) < 2*c.Near {
			t.Fatalf("at a zoom of %v the voxel is at %v", v.orbit.zoom, at)
		}
	}
	v.do(scroll(-20))
	if v.orbit.want.focus != v.orbit.home.focus {
		t.Errorf("zooming out leaves the focus at %v", v.orbit.want.focus)
	}
}

func TestGlassIsTranslucentAndLampsLightWhatIsNear(t *testing.T) {
	const floor, pane, lamp = 1, 2, 3
	m := volume(40, 2, 3, func(x, y, z int) byte {
		return map[[3]int]byte{{x, 0, z}: floor, {2, 1, 1}: pane, {31, 1, 1}: lamp}[[3]int{x, y, z}]
	}).Model("lamp")
	m.Materials[pane].Opacity = 0.2
	m.Materials[lamp].Emission = 4
	v, panes, lit := visit(m), 0, false
	for _, p := range v.parts {
		for f := range world.Faces {
			_, n := p.Range(mesh.Translucent + mesh.Group(f))
			panes += n
		}
		for i := range p.Len() {
			lit = lit || p.Key.X == 1 && p.Corners(i)[0].Light(world.Green) > 10 // past the lamp's own chunk
		}
	}
	opacity := func(material int) uint8 { return v.materials.Textures[v.materials.Looks[material].Layers[0]].Pix[3] }
	if panes != 5 || opacity(pane) != 51 || opacity(floor) != 255 || !lit || v.materials.Looks[lamp].Glow < 1 || v.materials.Looks[floor].Glow != 0 {
		t.Errorf("%d panes of opacity %d, lit %t, %+v", panes, opacity(pane), lit, v.materials.Looks[lamp])
	}
	if _, fits := newExhibit(m, 10); fits {
		t.Error("it fits a limit of 10 quads")
	}
}

func TestAnEmptyFileWithALongNameShowsAnEmptyTable(t *testing.T) {
	path := filepath.Join(t.TempDir(), "first"+strings.Repeat("ä", 90)+"last.vol")
	if err := volume(3, 3, 3, func(_, _, _ int) byte { return 0 }).Save(path); err != nil {
		t.Fatal(err)
	}
	game, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	v := visit(block(1, 1, 1))
	v.scene = game.Open(v.Start).(*scene)
	v.do(point(640, 300), scroll(5))
	if f := v.frame(1, 1); len(f.Volumes) != 0 || len(f.Instances) == 0 || !(f.Camera.Eye.Len() < 1000) {
		t.Errorf("%d volumes are seen from %v", len(f.Volumes), f.Camera.Eye)
	}
	if title := v.card.title; len([]rune(title)) > 40 || !strings.HasPrefix(title, "first") || !strings.HasSuffix(title, "last") {
		t.Errorf("its title is %q", title)
	}
	if _, facts := v.State(); !strings.HasPrefix(string(facts), `{"voxels":0,"faces":0,"quads":0,`) {
		t.Errorf("its state is %s", facts)
	}
}

func TestFillTreatsEachVoxelAlone(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	before := new(world.Lighting)
	before.Varies[world.Sky] = true
	for i := range world.LightBits * world.PaddedSize {
		before.Planes[world.Sky][i%world.LightBits][1][i/world.LightBits] = r.Uint64()
	}
	after := *before
	fill(&after)
	for i := range world.PaddedSize * world.PaddedSize {
		x, z := i%world.PaddedSize-1, i/world.PaddedSize-1
		if was, is := before.At(x, 0, z)[world.Sky], after.At(x, 0, z)[world.Sky]; is != filled(was) {
			t.Fatalf("level %d became %d", was, is)
		}
	}
}
