package main

import (
	"bytes"
	"encoding/binary"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheIconFileHoldsEachSize(t *testing.T) {
	var out bytes.Buffer
	if err := run(&out, []string{"ico"}); err != nil {
		t.Fatal(err)
	}
	file, order := out.Bytes(), binary.LittleEndian
	if order.Uint32(file) != 1<<16 || int(order.Uint16(file[4:])) != len(icoSizes) {
		t.Fatalf("the header is % x", file[:6])
	}
	for i, size := range icoSizes {
		entry := file[6+16*i:]
		picture, err := png.Decode(bytes.NewReader(file[order.Uint32(entry[12:]):][:order.Uint32(entry[8:])]))
		if err != nil {
			t.Fatal(err)
		}
		_, _, _, corner := picture.At(0, 0).RGBA()
		r, g, b, grass := picture.At(size/2, size/4).RGBA()
		if picture.Bounds().Dx() != size || int(entry[0]) != size%256 || corner != 0 || grass != 0xffff || g <= max(r, b) {
			t.Errorf("size %d: listed as %d, %v, corner %x, grass %x %x %x %x", size, entry[0], picture.Bounds(), corner, r, g, b, grass)
		}
	}
}

func TestTheNoticesCoverWhatIsLinked(t *testing.T) {
	var out strings.Builder
	if err := run(&out, []string{"notices", "linux"}); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{
		"The Go runtime": true, "Camilla Löwy": true, "Bigelow & Holmes": true, "The FreeType Project LICENSE": true,
		": LICENSE-SQLITE\n": true, "zstd/internal/xxhash/LICENSE": true, "gzhttp/LICENSE": false, "\npgregory.net/rapid ": false,
	} {
		if strings.Contains(out.String(), text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}

	var bare linked
	bare.ImportPath, bare.Root = "runtime", t.TempDir()
	if err := os.WriteFile(filepath.Join(bare.Root, "license.go"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	if err := bare.addLicences(map[string]string{}); err == nil {
		t.Error("code with no licence was accepted")
	}
}

func TestAPagesLinksWorkOutsideTheCheckout(t *testing.T) {
	page := frame(`<h1>Saves</h1>
<h2>The <code>.vox</code> file, &amp; more</h2>
<a href="voxel-files.md#limits">one</a> <a href="../assets/blocks.toml">two</a> <a href="https://example.com/a.md">three</a>`)
	for _, want := range []string{"<title>Saves</title>", `<h2 id="the-vox-file--more">`, `"voxel-files.html#limits">one</a> two <a`, "/a.md"} {
		if !strings.Contains(page, want) {
			t.Errorf("%s is not in:\n%s", want, page)
		}
	}
}
