package app

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"voxelcade/games/kit/settings"
	"voxelcade/games/viewer"
	"voxelcade/internal/journal"
	"voxelcade/internal/packs"
	"voxelcade/internal/xvfb"
)

var accept = flag.Bool("accept", false, "make what is drawn now the reference, wherever it differs")

const (
	referenceWidth, referenceHeight = 256, 144
	referenceFolder, diffFolder     = "testdata/pictures", "../../out/pictures"

	// A pixel has changed if the mean of the nine around it has moved by more than driftLimit of 255 in some
	// channel, and a picture if more than changedLimit of its pixels have. CPUs round edges differently.
	driftLimit, changedLimit = 5, 0.002
	// referenceStep is the grain of a stored channel, which halves the size of the files.
	referenceStep = 3
)

// Mesa's quick way of filtering textures rounds differently from CPU to CPU, which moves the edges of clouds.
// It reads this variable once, so no single test can set it.
func init() { _ = os.Setenv("GALLIVM_PERF", "no_aos_sampling") }

// sitting is what one reference picture shows.
type sitting struct {
	name string
	journal.Setup
	Options
	ticks int // of the scene's demo
}

// sittings has every scene in both pipelines, Wilds at night, and the shipped packs. Only the quick ones have a HUD.
func sittings(t *testing.T) (all []sitting) {
	moments := map[string]int{"hopper": 200, "tictactoe": 190, "planet": 340, "penalty": 175}
	add := func(name, scene string, choices settings.Choices) *sitting {
		frugal := settings.Choices{
			settings.QualityKey: "low", "graphics.horizon": "1024", "graphics.detail": "48", "graphics.coarse": "1.5", "graphics.shadow_size": "1024",
			"planet.detail": "40", "planet.type": "earth",
		}
		all = append(all, sitting{name: name, ticks: moments[scene], Setup: journal.Setup{
			Scene: scene, Seed: 3, Size: journal.Size{W: referenceWidth, H: referenceHeight}, Choices: frugal.With(choices),
		}})
		s := &all[len(all)-1]
		if scene == "sandbox" {
			s.At = []float64{3276, 11, -1361}
			s.Look = []float64{66, -8}
			s.Creative = true
		}
		return s
	}
	pane, err := viewer.Load(paneFile(t, "_glass"))
	if err != nil {
		t.Fatal(err)
	}
	midnight := journal.Hour(0)
	for _, quality := range []string{"low", "medium"} {
		choices := settings.Choices{settings.QualityKey: quality}
		if quality != "low" {
			choices["graphics.hud"] = "false"
		}
		for _, scene := range SceneNames() {
			add(scene+"-"+quality, scene, choices)
		}
		add("night-"+quality, "sandbox", choices).Time = &midnight
		add("viewer-"+quality, "", choices).First = pane
	}
	for _, pack := range packs.Shelf("").Names()[1:] {
		add(pack, "hopper", settings.Choices{settings.ShadersKey: pack, "graphics.hud": "false"})
	}
	return all
}

func (s *sitting) take(t *testing.T, d *Display) *image.RGBA {
	stage, err := stageOn(d, &s.Setup, s.Options)
	if err != nil {
		t.Fatal(err)
	}
	pack, _ := packs.Shelf("").Find(stage.settings.Graphics.Shaders) // it listed them
	d.Offer(pack.Load())
	stage.playDemo(s.ticks)
	picture, err := stage.still(referenceWidth, referenceHeight)
	if err != nil || stage.finish() != nil || len(d.Problems()) > 0 {
		t.Fatalf("%s: %v %v", s.name, err, d.Problems())
	}
	return picture
}

// changes returns the share of pixels that have changed, and a picture with those in magenta.
func changes(before, after *image.RGBA) (share float64, marked *image.RGBA) {
	marked, size := image.NewRGBA(after.Rect), after.Rect.Size()
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		var drift [3]int
		for k := range 9 {
			at := after.PixOffset(min(max(x+k%3-1, 0), size.X-1), min(max(y+k/3-1, 0), size.Y-1))
			for c := range drift {
				drift[c] += int(after.Pix[at+c]) - int(before.Pix[at+c])
			}
		}
		grey := color.GrayModel.Convert(after.RGBAAt(x, y)).(color.Gray).Y / 3
		marked.Set(x, y, color.Gray{grey})
		if max(slices.Max(drift[:]), -slices.Min(drift[:])) > 9*driftLimit {
			marked.Set(x, y, color.RGBA{255, 0, 255, 255})
			share += 1 / float64(size.X*size.Y)
		}
	}
	return share, marked
}

// abreast lays pictures of one size side by side, at twice that size.
func abreast(pictures ...*image.RGBA) *image.RGBA {
	size := pictures[0].Rect.Size()
	sheet := image.NewRGBA(image.Rect(0, 0, 2*size.X*len(pictures), 2*size.Y))
	for i := range len(sheet.Pix) / 4 {
		x, y := i%sheet.Rect.Dx(), i/sheet.Rect.Dx()
		sheet.SetRGBA(x, y, pictures[x/2/size.X].RGBAAt(x/2%size.X, y/2))
	}
	return sheet
}

// readReference returns black for one that is missing or damaged.
func readReference(path string) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, referenceWidth, referenceHeight))
	data, _ := os.ReadFile(path) // then it does not decode
	if stored, err := png.Decode(bytes.NewReader(data)); err == nil {
		draw.Draw(picture, picture.Rect, stored, image.Point{}, draw.Src)
	}
	return picture
}

func writePicture(t *testing.T, path string, picture *image.RGBA) {
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil {
		err = SavePicture(path, picture)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestReferencePictures(t *testing.T) {
	xvfb.Start(t)
	d, err := OpenDisplay(Hidden)
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	if err := os.RemoveAll(diffFolder); err != nil {
		t.Fatal(err)
	}
	for _, s := range sittings(t) {
		path := filepath.Join(referenceFolder, s.name+".png")
		diff := filepath.Join(diffFolder, s.name+".png")
		before, after := readReference(path), s.take(t, d)
		share, marked := changes(before, after)
		if share <= changedLimit {
			t.Logf("%-17s the same (%.2f%% changed)", s.name, 100*share)
			continue
		}
		writePicture(t, diff, abreast(before, after, marked))
		if !*accept {
			t.Errorf("%-17s %.1f%% changed; see out/pictures/%[1]s.png, and if that was meant, run: make accept", s.name, 100*share)
			continue
		}
		for i, v := range after.Pix {
			after.Pix[i] = uint8((int(v) + referenceStep/2) / referenceStep * referenceStep)
		}
		writePicture(t, path, after)
		t.Logf("%-17s accepted (%.1f%% changed)", s.name, 100*share)
	}
}

func TestAReferenceAllowsRoundingButNotATintOrASmallThing(t *testing.T) {
	path := filepath.Join(referenceFolder, "penalty-medium.png")
	whole := image.Rect(0, 0, referenceWidth, referenceHeight)
	for name, c := range map[string]struct {
		area   image.Rectangle
		red    int // added there
		passes bool
	}{
		"rounding": {whole, 2, true}, "stray pixels": {image.Rect(100, 100, 104, 101), 200, true},
		"a tint": {whole, 8, false}, "a small thing": {image.Rect(100, 100, 112, 112), 40, false},
	} {
		after := readReference(path)
		for i := range c.area.Dx() * c.area.Dy() {
			at := after.PixOffset(c.area.Min.X+i%c.area.Dx(), c.area.Min.Y+i/c.area.Dx())
			after.Pix[at] = uint8(min(int(after.Pix[at])+c.red, 255))
		}
		if share, _ := changes(readReference(path), after); share <= changedLimit != c.passes {
			t.Errorf("%s changes %.2f%%", name, 100*share)
		}
	}
}
