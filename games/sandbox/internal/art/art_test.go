package art

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/render/draw"
	"voxelcade/world"
)

func mustLoad(t *testing.T, c *content.Content) *Art {
	t.Helper()
	a, err := Load(c)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// withLayer returns the base game under a layer of some files, which are given by their paths.
func withLayer(t *testing.T, files map[string]string) *content.Content {
	t.Helper()
	layer := fstest.MapFS{}
	for path, text := range files {
		layer[path] = &fstest.MapFile{Data: []byte(text)}
	}
	c, err := content.Load(assets.Base, layer)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// drawn returns a frame with a stack in a slot and as a model. The test fails if either is missing.
func drawn(t *testing.T, a *Art, models *Models, stack content.Stack) *draw.Frame {
	t.Helper()
	f := new(draw.Frame)
	f.Reset(960, 720)
	a.DrawStack(&f.Canvas, stack, draw.Around(mgl32.Vec2{50, 50}, 48, 48), 0)
	models.DrawItem(f, stack, Placement{})
	if len(f.Canvas.Vertices) == 0 || len(f.Instances) == 0 && len(f.Volumes[0].Parts) == 0 {
		t.Fatalf("%s is not drawn", stack.Name())
	}
	return f
}

func TestEveryItemHasAnIconOfItsOwnAndAModel(t *testing.T) {
	a := mustLoad(t, contenttest.Base())
	models := NewModels(a)
	owners := map[content.Icon]string{}
	for _, item := range a.Content.Items {
		stack := a.Content.One(item)
		drawn(t, a, models, stack)
		icon := stack.Icon()
		if icon.Sprite == "" {
			continue
		}
		if owners[icon] != "" {
			t.Errorf("%s looks like %s", stack.Name(), owners[icon])
		}
		owners[icon] = stack.Name()
		for mask, used := range a.atlas().rows[icon.Sprite].hasMask {
			if used && tintOf(&icon, mask).A == 0 {
				t.Errorf("%s needs colour %d", stack.Name(), mask+1)
			}
		}
	}
}

func TestALayersBlockIsDrawnInItsOwnColourAndShape(t *testing.T) {
	a := mustLoad(t, withLayer(t, map[string]string{
		"blocks.toml":                 "[[blocks]]\nname = 'mod:teal'\nlook = 'rock #00c0c0'\nshape = 'slab'",
		"tables/wilds/gathering.toml": "[[ground]]\nblocks = ['mod:teal']\nstuff = 'rock'\nseconds = 1",
	}))
	stack := a.Content.One(a.Content.Item("mod:teal"))
	if color := a.MainColor(stack); color.G < 0.2 || color.B < 0.2 || color.R > 0.1 {
		t.Errorf("its crumbs are %v", color)
	}

	f := drawn(t, a, NewModels(a), stack)
	flank := f.Canvas.Materials.Look(stack.Block()).Layers[draw.Flank]
	if texel := f.Canvas.Materials.Textures[flank].NRGBAAt(5, 5); texel.G < 100 || texel.B < 100 || texel.R > 60 {
		t.Errorf("its icon has the texel %v", texel)
	}
	if model := f.Volumes[0]; model.Materials != f.Canvas.Materials || model.Transform.Pivot[1] != 0.25 {
		t.Errorf("its model has other textures than its icon, or the middle %v is not a slab's", model.Transform.Pivot)
	}
}

func TestALayersItemNeedsASpriteFromSomeLayer(t *testing.T) {
	files := map[string]string{"tables/wilds/items.toml": "[[items]]\nname = 'mod:gem'\nicon = 'mod:gem #ff0000'"}
	_, err := Load(withLayer(t, files))
	if err == nil || !strings.Contains(err.Error(), `the icon of mod:gem: no sprite is named "mod:gem"`) {
		t.Errorf("without the sprite, loading gave %v", err)
	}

	files[spritesPath] = "mod:gem\n" + strings.Repeat(strings.Repeat("4", spriteSize)+"\n", spriteSize)
	a := mustLoad(t, withLayer(t, files))
	model := NewModels(a)
	f := drawn(t, a, model, a.Content.One(a.Content.Item("mod:gem")))
	if len(f.Instances) != 1 {
		t.Errorf("the gem is %d models", len(f.Instances))
	}
}

func TestLoadingPaintsNothing(t *testing.T) {
	c := withLayer(t, nil)
	c.Blocks.Materials = func() *draw.Materials {
		t.Error("the blocks were painted")
		return new(draw.Materials)
	}
	a := mustLoad(t, c)
	// A canvas that belongs to no frame is what menus are laid out on in a headless run.
	a.DrawStack(new(draw.Canvas), c.One(c.Item("stone")), draw.Rect{W: 48, H: 48}, 0)
}

func TestPlaceholdersAreDrawn(t *testing.T) {
	a := mustLoad(t, contenttest.Base())
	models := NewModels(a)
	unknownBlock := &content.Item{Block: world.Material(a.Content.Blocks.Table.Len() + 3)}
	drawn(t, a, models, content.Stack{Item: unknownBlock, Count: 1})

	unknownItem := content.Stack{Item: a.Content.Item("mod:gone"), Count: 1}
	unworn := drawn(t, a, models, unknownItem)
	unknownItem.Worn = 5
	if worn := drawn(t, a, models, unknownItem); !reflect.DeepEqual(worn, unworn) {
		t.Error("a bar shows the durability of an unknown item")
	}
}
