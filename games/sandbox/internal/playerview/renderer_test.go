package playerview

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

// frameOf draws some players for a camera at the origin, which looks along -z.
func frameOf(a *Assets, players ...Player) *draw.Frame {
	r := NewRenderer(a, art.NewModels(baseArt()), nil)
	r.Tick(players, nil)
	f := new(draw.Frame)
	f.Reset(1280, 720)
	f.Camera = draw.Camera{FOV: 1.2}
	r.Draw(f, 1, func(mgl64.Vec3) draw.Exposure { return draw.Exposure{} })
	return f
}

func playerAhead(metres float64) Player {
	p := standingPlayer()
	p.Body.Feet[2] = -metres
	return p
}

func hasTint(f *draw.Frame, color draw.Color) bool {
	return slices.ContainsFunc(f.Instances, func(instance draw.Instance) bool { return instance.Tint == color })
}

func TestEverythingThatIsWornOrHeldShows(t *testing.T) {
	bare := frameOf(baseAssets(), playerAhead(3))
	for _, item := range contenttest.Base().Items {
		holder := playerAhead(3)
		holder.Held = one(item.ID)
		if f := frameOf(baseAssets(), holder); len(f.Instances)+len(f.Volumes) <= len(bare.Instances) {
			t.Errorf("%s does not show in the hand", item.ID)
		}
		if item.WornOn == content.Unworn || item.WornOn == content.AsCharm {
			continue
		}
		wearer := playerAhead(3)
		wearer.Worn[item.WornOn-content.OnHead] = one(item.ID)
		if f := frameOf(baseAssets(), wearer); !hasTint(f, item.Icon.Tints[0].Color) || !hasTint(f, item.Icon.Tints[1].Color) {
			t.Errorf("%s does not show in its colours when it is worn", item.ID)
		}
	}
}

func TestPlayersOfAnyColoursShareTheirModels(t *testing.T) {
	var crowd []Player
	for i := range uint32(64) {
		p := playerAhead(3)
		p.ID = sim.PlayerID(i + 1)
		p.Colors = Colors{Skin: draw.Hex(4 * i), Hair: draw.Hex(4*i + 1), Shirt: draw.Hex(4*i + 2), Trousers: draw.Hex(4*i + 3)}
		crowd = append(crowd, p)
	}
	drawCalls := func(f *draw.Frame) int {
		return len(slices.CompactFunc(slices.Clone(f.Instances), func(a, b draw.Instance) bool { return a.Model == b.Model }))
	}
	f := frameOf(baseAssets(), crowd...)
	if all, single := drawCalls(f), drawCalls(frameOf(baseAssets(), crowd[0])); all != single {
		t.Errorf("64 players take %d calls, and one takes %d", all, single)
	}
	for i := range uint32(4 * 64) {
		if !hasTint(f, draw.Hex(i)) {
			t.Fatalf("colour %d of player %d does not show", i%4, i/4)
		}
	}
}

func TestABodyIsSimplerFromAfarAndIsNotDrawnOutOfSight(t *testing.T) {
	trianglesAt := func(metres float64) (count int) {
		for _, instance := range frameOf(baseAssets(), playerAhead(metres)).Instances {
			count += len(instance.Model.Indices) / 3
		}
		return count
	}
	near, middle, far := trianglesAt(3), trianglesAt(25), trianglesAt(100)
	if middle > near*2/3 || far > middle/2 || far == 0 {
		t.Errorf("at 3, 25 and 100 m it has %d, %d and %d triangles", near, middle, far)
	}
	if behind := trianglesAt(-20); behind > 0 {
		t.Errorf("behind the camera it has %d triangles", behind)
	}
}

func loadWithLayer(t *testing.T, files map[string]string) (*Assets, error) {
	t.Helper()
	layer := fstest.MapFS{}
	for path, text := range files {
		layer[path] = &fstest.MapFile{Data: []byte(text)}
	}
	c, err := content.Load([]fs.FS{assets.Base, layer}...)
	if err != nil {
		t.Fatal(err)
	}
	return Load(c)
}

func TestALayersItemLooksLikeItsSlotUnlessItBringsAnOutfit(t *testing.T) {
	a, err := loadWithLayer(t, map[string]string{
		"tables/wilds/items.toml": `items = [
			{ name = "hats:pot", icon = "helm #102030", slot = "head" },
			{ name = "hats:crown", icon = "ring #ffd448", slot = "head" }]`,
		tablePath:                        "[outfits]\n\"hats:crown\" = { items = [\"hats:crown\"] }",
		outfitsFolder + "hats/crown.txt": "color first ffffff\nfigure head\nfirst -4 4 53 56 -4 4\n",
	})
	if err != nil {
		t.Fatal(err)
	}
	for id, want := range map[string]string{"hats:pot": "helm", "hats:crown": "hats:crown"} {
		wearer := playerAhead(3)
		wearer.Worn[0] = a.content.One(a.content.Item(id))
		color := wearer.Worn[0].Icon().Tints[0].Color
		if got := a.wardrobe.outfitOf(wearer.Worn[0]).name; got != want || !hasTint(frameOf(a, wearer), color) {
			t.Errorf("%s has the outfit %s, want %s in its own colour", id, got, want)
		}
	}
}

func TestAFaultInALayerIsNamedWithItsFile(t *testing.T) {
	for text, want := range map[string]string{
		"[poses]\nwave = \"arm x10\"":                 `no pose is named "wave"`,
		"[poses]\nstand = \"tail x10\"":               `no bone is named "tail"`,
		"[outfits]\nhelm = { items = [\"top hat\"] }": `no item is named "top hat"`,
		"[outfits]\nhelm = { hides = [\"beard\"] }":   `no bone is named "beard"`,
		"[outfits]\ncape = { slot = \"back\" }":       "outfits/cape.txt",
	} {
		_, err := loadWithLayer(t, map[string]string{tablePath: text})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), tablePath+":2") {
			t.Errorf("%q gives %v, want its line and %s", text, err, want)
		}
	}
}

// BenchmarkCrowd times one tick and one frame of 64 players who run in full armour.
func BenchmarkCrowd(b *testing.B) {
	crowd := make([]Player, 64)
	for i := range crowd {
		crowd[i] = playerAhead(3 + float64(i)/2)
		crowd[i].ID = sim.PlayerID(i + 1)
		crowd[i].Held = one("pick")
		crowd[i].Worn = [...]content.Stack{one("iron helm"), one("iron mail"), one("iron boots"), one("glider")}
	}
	r := NewRenderer(baseAssets(), art.NewModels(baseArt()), nil)
	f := new(draw.Frame)
	for b.Loop() {
		for i := range crowd {
			crowd[i].Body.Feet[0] += movement.WalkSpeed * dt
		}
		r.Tick(crowd, nil)
		f.Reset(1280, 720)
		f.Camera = draw.Camera{Eye: mgl64.Vec3{crowd[0].Body.Feet[0], 1, 0}, FOV: 1.2}
		r.Draw(f, 0.5, func(mgl64.Vec3) draw.Exposure { return draw.Exposure{} })
	}
}
