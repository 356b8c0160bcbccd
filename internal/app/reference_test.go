package app

import (
	"bytes"
	"errors"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/files"
	"voxelcade/internal/journal"
	"voxelcade/internal/packs"
	"voxelcade/internal/session"
	"voxelcade/internal/xvfb"
)

var accept = flag.Bool("accept", false, "make what is drawn now the reference, wherever it differs")

const (
	referenceWidth, referenceHeight = 256, 144

	referenceFolder  = "testdata/pictures"
	differenceFolder = "../../out/pictures"

	// A pixel has changed if the mean of the nine around it has moved by more than driftLimit of 255 in some
	// channel, and a picture if more than changedLimit of its pixels have. CPUs round edges differently.
	driftLimit   = 5
	changedLimit = 0.002
	// storedLevelStep is the grain of a stored channel, which halves the size of the files.
	storedLevelStep = 3
)

// Mesa's quick way of filtering textures rounds differently from CPU to CPU, which moves the edges of clouds.
// It reads this variable once, so no single test can set it.
func init() { _ = os.Setenv("GALLIVM_PERF", "no_aos_sampling") }

// referenceDemoTicks is how far into its demo a game has the most to show.
var referenceDemoTicks = map[string]int{"hopper": 200, "tictactoe": 190, "planet": 340, "penalty": 175}

var referenceChoices = settings.Choices{
	settings.QualityKey:    "low",
	"graphics.horizon":     "1024",
	"graphics.detail":      "48",
	"graphics.coarse":      "1.5",
	"graphics.shadow_size": "1024",
	"planet.detail":        "40",
	"planet.type":          "earth",
}

// referenceShot is what one reference picture shows.
type referenceShot struct {
	name  string
	setup journal.Setup
	first *games.Game
}

func newReferenceShot(name, scene string, choices settings.Choices) referenceShot {
	setup := journal.Setup{
		Scene:   scene,
		Seed:    3,
		Size:    journal.Size{W: referenceWidth, H: referenceHeight},
		Choices: referenceChoices.With(choices),
	}
	if scene == "sandbox" {
		setup.Terrain = 1
		setup.At = beachPlace
		setup.Look = beachLook
		setup.Creative = true
	}
	return referenceShot{name: name, setup: setup}
}

// referenceShots has every scene in both pipelines, Wilds at night, and the shipped packs. Only the quick ones have a HUD.
func referenceShots(t *testing.T) (shots []referenceShot) {
	pane := paneViewer(t, "_glass")
	for _, quality := range []string{"low", "medium"} {
		choices := settings.Choices{settings.QualityKey: quality}
		if quality != "low" {
			choices["graphics.hud"] = "false"
		}
		for _, scene := range session.SceneNames() {
			shots = append(shots, newReferenceShot(scene+"-"+quality, scene, choices))
		}
		night := newReferenceShot("night-"+quality, "sandbox", choices)
		night.setup.Time = new(journal.Hour(0))
		viewer := newReferenceShot("viewer-"+quality, "", choices)
		viewer.first = pane
		shots = append(shots, night, viewer)
	}
	// The first name stands for no pack.
	for _, pack := range packs.Library("").Names()[1:] {
		shots = append(shots, newReferenceShot(pack, "hopper", settings.Choices{settings.ShadersKey: pack, "graphics.hud": "false"}))
	}
	return shots
}

func (shot referenceShot) take(t *testing.T, display *Display) *image.RGBA {
	scene := openSceneOn(t, display, shot.setup, Options{First: shot.first})
	pack, err := packs.Library("").Find(scene.Settings.Graphics.Shaders)
	if err != nil {
		t.Fatal(err)
	}
	display.Offer(pack.Load())
	scene.PlayDemo(referenceDemoTicks[shot.setup.Scene])
	picture, err := scene.still(referenceWidth, referenceHeight)
	err = errors.Join(err, scene.Finish())
	if err != nil || len(display.Problems()) > 0 {
		t.Fatalf("%s: %v %v", shot.name, err, display.Problems())
	}
	return picture
}

// pixelChanged compares the nine pixels around a place. At an edge, the pixels of the edge count again.
func pixelChanged(before, after *image.RGBA, x, y int) bool {
	last := after.Rect.Max.Sub(image.Pt(1, 1))
	var drift [3]int
	for nearX, nearY := range pixelsIn(around(x, y, 1)) {
		offset := after.PixOffset(min(max(nearX, 0), last.X), min(max(nearY, 0), last.Y))
		for channel := range drift {
			drift[channel] += int(after.Pix[offset+channel]) - int(before.Pix[offset+channel])
		}
	}
	return max(slices.Max(drift[:]), -slices.Min(drift[:])) > 9*driftLimit
}

// markChanges returns the share of pixels that have changed, and a dim picture with those in magenta.
func markChanges(before, after *image.RGBA) (share float64, marked *image.RGBA) {
	marked = image.NewRGBA(after.Rect)
	changed := 0
	for x, y := range pixelsIn(after.Rect) {
		if pixelChanged(before, after, x, y) {
			marked.Set(x, y, color.RGBA{R: 255, B: 255, A: 255})
			changed++
		} else {
			grey := color.GrayModel.Convert(after.RGBAAt(x, y)).(color.Gray)
			marked.Set(x, y, color.Gray{Y: grey.Y / 3})
		}
	}
	return float64(changed) / float64(after.Rect.Dx()*after.Rect.Dy()), marked
}

// sideBySide lays pictures of one size in a row, at twice that size.
func sideBySide(pictures ...*image.RGBA) *image.RGBA {
	size := pictures[0].Rect.Size()
	sheet := image.NewRGBA(image.Rect(0, 0, 2*size.X*len(pictures), 2*size.Y))
	for x, y := range pixelsIn(sheet.Rect) {
		picture := pictures[x/2/size.X]
		sheet.SetRGBA(x, y, picture.RGBAAt(x/2%size.X, y/2))
	}
	return sheet
}

// readReference returns black for one that is missing or damaged.
func readReference(path string) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, referenceWidth, referenceHeight))
	content, _ := os.ReadFile(path) // A file that is missing does not decode.
	if stored, err := png.Decode(bytes.NewReader(content)); err == nil {
		draw.Draw(picture, picture.Rect, stored, image.Point{}, draw.Src)
	}
	return picture
}

func writeReference(t *testing.T, path string, picture *image.RGBA) {
	for i, level := range picture.Pix {
		picture.Pix[i] = uint8((int(level) + storedLevelStep/2) / storedLevelStep * storedLevelStep)
	}
	writePicture(t, path, picture)
}

func writePicture(t *testing.T, path string, picture *image.RGBA) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := files.SavePicture(path, picture); err != nil {
		t.Fatal(err)
	}
}

func TestReferencePictures(t *testing.T) {
	xvfb.Start(t)
	display := mustOpenDisplay(t, Hidden)
	defer display.Close()
	if err := os.RemoveAll(differenceFolder); err != nil {
		t.Fatal(err)
	}
	for _, shot := range referenceShots(t) {
		path := filepath.Join(referenceFolder, shot.name+".png")
		before := readReference(path)
		after := shot.take(t, display)
		share, marked := markChanges(before, after)
		if share <= changedLimit {
			t.Logf("%-17s the same (%.2f%% changed)", shot.name, 100*share)
			continue
		}
		writePicture(t, filepath.Join(differenceFolder, shot.name+".png"), sideBySide(before, after, marked))
		if *accept {
			writeReference(t, path, after)
			t.Logf("%-17s accepted (%.1f%% changed)", shot.name, 100*share)
		} else {
			t.Errorf("%-17s %.1f%% changed; see out/pictures/%[1]s.png, and if that was meant, run: make accept", shot.name, 100*share)
		}
	}
}

func TestAReferenceAllowsRoundingButNotATintOrASmallThing(t *testing.T) {
	path := filepath.Join(referenceFolder, "penalty-medium.png")
	whole := image.Rect(0, 0, referenceWidth, referenceHeight)
	cases := map[string]struct {
		area     image.Rectangle
		addedRed int
		passes   bool
	}{
		"rounding":      {area: whole, addedRed: 2, passes: true},
		"stray pixels":  {area: image.Rect(100, 100, 104, 101), addedRed: 200, passes: true},
		"a tint":        {area: whole, addedRed: 8},
		"a small thing": {area: image.Rect(100, 100, 112, 112), addedRed: 40},
	}
	for name, c := range cases {
		after := readReference(path)
		for x, y := range pixelsIn(c.area) {
			offset := after.PixOffset(x, y)
			after.Pix[offset] = uint8(min(int(after.Pix[offset])+c.addedRed, 255))
		}
		share, _ := markChanges(readReference(path), after)
		if passes := share <= changedLimit; passes != c.passes {
			t.Errorf("%s changes %.2f%%", name, 100*share)
		}
	}
}
