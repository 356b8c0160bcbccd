package app

import (
	"encoding/binary"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/games/viewer"
	"voxelcade/render/draw"
)

func littleEndian(values ...int) (encoded []byte) {
	for _, value := range values {
		encoded = binary.LittleEndian.AppendUint32(encoded, uint32(value))
	}
	return encoded
}

// paneViewer opens a MagicaVoxel file of a red voxel behind a white one, which has a type of material.
func paneViewer(t *testing.T, materialType string) *games.Game {
	t.Helper()
	// These are indices in the default palette.
	const white, red = 1, 216
	chunk := func(id string, content ...[]byte) []byte {
		joined := slices.Concat(content...)
		return slices.Concat([]byte(id), littleEndian(len(joined), 0), joined)
	}
	text := func(s string) []byte { return append(littleEndian(len(s)), s...) }
	chunks := slices.Concat(
		chunk("SIZE", littleEndian(1, 2, 1)),
		chunk("XYZI", littleEndian(2), []byte{0, 0, 0, white}, []byte{0, 1, 0, red}),
		chunk("MATL", littleEndian(white, 1), text("_type"), text(materialType)),
	)
	file := slices.Concat([]byte("VOX "), littleEndian(200), []byte("MAIN"), littleEndian(0, len(chunks)), chunks)

	path := filepath.Join(t.TempDir(), "pane.vox")
	if err := os.WriteFile(path, file, 0o644); err != nil {
		t.Fatal(err)
	}
	game, err := viewer.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestTheViewerSeesThroughGlassAndLampsShineAtNight(t *testing.T) {
	eachPipeline(t, func(r testRenderer) {
		// The full pipeline's programs take seconds to compile.
		if r.isFullPipeline() && !soak {
			return
		}
		middlePixel := func(materialType, backdrop string) color.RGBA {
			live := settings.NewLive(settings.Choices{"viewer.backdrop": backdrop}, false)
			scene := paneViewer(t, materialType).Open(games.Start{Settings: live, Look: []float64{0, 0}})
			frame := new(draw.Frame)
			frame.Reset(pictureSide, pictureSide)
			scene.Draw(frame, games.Moment{Blend: 1, Still: true})
			return r.take(frame, pictureSide).RGBAAt(pictureSide/2, pictureSide/2)
		}
		redness := func(c color.RGBA) int { return int(c.R) - int(c.B) }

		plain := middlePixel("_diffuse", "day")
		glass := middlePixel("_glass", "day")
		if plain.G < 180 || redness(glass) < redness(plain)+20 {
			t.Errorf("white is %v, and white glass before red is %v", plain, glass)
		}
		unlit := middlePixel("_diffuse", "night")
		lamp := middlePixel("_emit", "night")
		if unlit.G > 130 || lamp.G < 220 {
			t.Errorf("at night white is %v, and a white lamp is %v", unlit, lamp)
		}
	})
}
