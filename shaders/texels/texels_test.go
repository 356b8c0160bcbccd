package texels

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"
)

func encode(t *testing.T, picture image.Image) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// grades are linear, so that a table of any size holds them exactly.
var grades = map[string]func(c Color) Color{
	"warm":     func(c Color) Color { return Color{0.1 + 0.9*c[0], 0.8*c[1] + 0.1*c[0], 0.6 * c[2]} },
	"negative": func(c Color) Color { return Color{1 - c[0], 1 - c[1], 1 - c[2]} },
	"grey":     func(c Color) Color { g := 0.3*c[0] + 0.6*c[1] + 0.1*c[2]; return Color{g, g, g} },
}

func expectGrade(t *testing.T, how string, table *Table, err error, grade func(Color) Color) {
	t.Helper()
	if err != nil {
		t.Fatalf("%s: %v", how, err)
	}
	for _, input := range []Color{{0, 0, 0}, {1, 0, 0}, {0.2, 0.9, 0.4}, {0.7, 0.1, 1}} {
		got, want := table.At(input), grade(input)
		for i := range got {
			if math.Abs(float64(got[i]-want[i])) > 0.005 {
				t.Fatalf("%s: %v becomes %v, want %v", how, input, got, want)
			}
		}
	}
}

func TestEachLayoutOfAnImageIsFoundOut(t *testing.T) {
	const edge = 16
	layouts := map[string]struct {
		size  image.Point
		place func(r, g, b int) (x, y int)
	}{
		"Unreal's strip":   {image.Pt(256, 16), func(r, g, b int) (int, int) { return 16*b + r, g }},
		"Unity's strip":    {image.Pt(256, 16), func(r, g, b int) (int, int) { return 16*b + r, 15 - g }},
		"an upright strip": {image.Pt(16, 256), func(r, g, b int) (int, int) { return r, 16*b + g }},
		"tiles":            {image.Pt(64, 64), func(r, g, b int) (int, int) { return b%4*16 + r, b/4*16 + g }},
		"Hald":             {image.Pt(64, 64), func(r, g, b int) (int, int) { return g%4*16 + r, 4*b + g/4 }},
	}
	for layoutName, layout := range layouts {
		for gradeName, grade := range grades {
			picture := image.NewRGBA(image.Rectangle{Max: layout.size})
			for i := range edge * edge * edge {
				r, g, b := i%edge, i/edge%edge, i/edge/edge
				c := grade(Color{float32(r) / 15, float32(g) / 15, float32(b) / 15})
				x, y := layout.place(r, g, b)
				picture.Set(x, y, color.RGBA{R: uint8(c[0]*255 + 0.5), G: uint8(c[1]*255 + 0.5), B: uint8(c[2]*255 + 0.5), A: 255})
			}
			table, err := ReadTable("a.png", encode(t, picture), "")
			expectGrade(t, gradeName+" in "+layoutName, table, err, grade)
		}
	}
}

func TestCubeFilesAreReadAsProgramsWriteThem(t *testing.T) {
	rows := func(most float32) (text string) {
		for i := range 8 {
			c := grades["warm"](Color{float32(i&1) * most, float32(i>>1&1) * most, float32(i>>2) * most})
			text += fmt.Sprintf("%f %f %f\n", c[0], c[1], c[2])
		}
		return text
	}
	plain := "LUT_3D_SIZE 2\n" + rows(1)
	for how, text := range map[string]string{
		"plainly":        plain,
		"by Photoshop":   "#By: é\nTITLE \"No. 1 # warm\"\n\nLUT_3D_SIZE 2\nDOMAIN_MIN 0.0 0.0 0.0\nDOMAIN_MAX 2 2 2\n" + rows(2),
		"by Resolve":     "LUT_3D_SIZE 2\nLUT_3D_INPUT_RANGE 0.0 4.0\nLUT_IN_VIDEO_RANGE\n" + rows(4),
		"with a shaper":  "LUT_1D_SIZE 2\nLUT_3D_SIZE 2\n0 0 0\n0.5 0.5 5e-1\n" + rows(2),
		"on Windows":     "\ufeff" + strings.NewReplacer("\n", " \r\n", " ", "\t").Replace(plain),
		"on an old Mac":  strings.ReplaceAll(plain, "\n", "\r"),
		"in German":      strings.ReplaceAll(plain, ".", ","),
		"without an end": strings.TrimSpace(plain),
	} {
		table, err := ReadTable("A.CUBE", []byte(text), "")
		expectGrade(t, how, table, err, grades["warm"])
	}
	curves, err := ReadTable("a.cube", []byte("LUT_1D_SIZE 3\n1 1 1\n.5 .5 .5\n0 0 0"), "")
	expectGrade(t, "as curves", curves, err, grades["negative"])

	for want, text := range map[string]string{
		"line 1: the size must be from 2": "LUT_3D_SIZE 100000",
		"line 2: a colour is three":       "LUT_3D_SIZE 2\n0 NaN 0",
		"line 10: there are more than":    plain + "0 0 0",
		"it ends after 1 of its 8":        "LUT_3D_SIZE 2\n0 0 0",
		"it is not a .cube file":          "<html>",
		"its least input is not below":    "DOMAIN_MIN 1 1 1\n" + plain,
	} {
		if _, err := ReadTable("a.cube", []byte(text), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAnImageKeepsItsNumbersWithItsBottomRowFirst(t *testing.T) {
	top, bottom := color.NRGBA{R: 200, G: 100, B: 50}, color.NRGBA{R: 1, G: 2, B: 3, A: 255}
	plain := image.NewNRGBA(image.Rect(0, 0, 1, 2))
	plain.SetNRGBA(0, 0, top)
	plain.SetNRGBA(0, 1, bottom)
	paletted := &image.Paletted{Pix: []uint8{0, 1}, Stride: 1, Rect: plain.Rect, Palette: color.Palette{top, bottom}}
	for _, picture := range []image.Image{plain, paletted} {
		if got, err := ReadImage(encode(t, picture)); err != nil || !slices.Equal(got.Bytes, []uint8{1, 2, 3, 255, 200, 100, 50, 0}) {
			t.Errorf("a %T is read as %v, %v", picture, got, err)
		}
	}
	deep := &image.Gray16{Pix: []uint8{0x12, 0x34}, Stride: 2, Rect: image.Rect(0, 0, 1, 1)}
	if got, err := ReadImage(encode(t, deep)); err != nil || !slices.Equal(got.Shorts, []uint16{0x1234, 0x1234, 0x1234, 0xffff}) {
		t.Errorf("16 bits are read as %v, %v", got, err)
	}
}

func TestAHugeImageIsRefusedByItsHeader(t *testing.T) {
	file := encode(t, image.NewGray(image.Rect(0, 0, 1, 1)))
	header := file[12:29]
	binary.BigEndian.PutUint32(header[4:], 64000)
	binary.BigEndian.PutUint32(header[8:], 64000)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(header))
	_, asImage := ReadImage(file)
	_, asTable := ReadTable("a.png", file, "")
	for _, err := range []error{asImage, asTable} {
		if err == nil || !strings.Contains(err.Error(), "the limit is") {
			t.Errorf("got %v", err)
		}
	}
}

func FuzzAnyTableIsReadOrRefused(f *testing.F) {
	f.Add("LUT_1D_SIZE 2\nLUT_3D_INPUT_RANGE 0 1\n0 0 0\n1 1 1")
	f.Fuzz(func(_ *testing.T, text string) {
		if table, err := ReadTable("a.cube", []byte(text), ""); err == nil {
			table.At(Color{0.5, 2, -1})
		}
	})
}
