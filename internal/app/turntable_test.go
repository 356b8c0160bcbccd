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

// paneFile writes a MagicaVoxel file of a red voxel behind a white one, which has a type of material.
func paneFile(t *testing.T, kind string) string {
	words := func(values ...int) (b []byte) {
		for _, v := range values {
			b = binary.LittleEndian.AppendUint32(b, uint32(v))
		}
		return b
	}
	chunk := func(id string, content []byte) []byte {
		return slices.Concat([]byte(id), words(len(content), 0), content)
	}
	const white, red = 1, 216 // in the default palette
	chunks := slices.Concat(chunk("SIZE", words(1, 2, 1)), chunk("XYZI", append(words(2), 0, 0, 0, white, 0, 1, 0, red)),
		chunk("MATL", slices.Concat(words(white, 1, 5), []byte("_type"), words(len(kind)), []byte(kind))))
	path := filepath.Join(t.TempDir(), "pane.vox")
	if err := os.WriteFile(path, slices.Concat([]byte("VOX "), words(200), []byte("MAIN"), words(0, len(chunks)), chunks), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheViewerSeesThroughGlassAndLampsShineAtNight(t *testing.T) {
	eachPipeline(t, func(s studio) {
		if s.Quality.PixelLight && os.Getenv("VOXELCADE_SOAK") == "" {
			return // its programs take seconds to compile
		}
		middle := func(kind, backdrop string) color.RGBA {
			game, err := viewer.Load(paneFile(t, kind))
			if err != nil {
				t.Fatal(err)
			}
			f := new(draw.Frame)
			f.Reset(side, side)
			live := settings.NewLive(settings.Choices{"viewer.backdrop": backdrop}, false)
			game.Open(games.Start{Settings: live, Look: []float64{0, 0}}).Draw(f, games.Moment{Blend: 1, Still: true})
			return s.take(f, side).RGBAAt(side/2, side/2)
		}
		redness := func(c color.RGBA) int { return int(c.R) - int(c.B) }
		if plain, glass := middle("_diffuse", "day"), middle("_glass", "day"); plain.G < 180 || redness(glass) < redness(plain)+20 {
			t.Errorf("white is %v, and white glass before red is %v", plain, glass)
		}
		if plain, lamp := middle("_diffuse", "night"), middle("_emit", "night"); plain.G > 130 || lamp.G < 220 {
			t.Errorf("at night white is %v, and a white lamp is %v", plain, lamp)
		}
	})
}
