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
	// The offsets are those of the format, so that the test does not share the program's structs.
	const headerBytes, entryBytes = 6, 16
	var out bytes.Buffer
	if err := run(&out, []string{"ico"}); err != nil {
		t.Fatal(err)
	}
	file := out.Bytes()
	if !bytes.Equal(file[:headerBytes], []byte{0, 0, 1, 0, byte(len(icoSizes)), 0}) {
		t.Fatalf("the header is % x", file[:headerBytes])
	}
	for i, size := range icoSizes {
		entry := file[headerBytes+entryBytes*i:]
		listedWidth := int(entry[0])
		length := binary.LittleEndian.Uint32(entry[8:])
		offset := binary.LittleEndian.Uint32(entry[12:])
		picture, err := png.Decode(bytes.NewReader(file[offset : offset+length]))
		if err != nil {
			t.Fatal(err)
		}
		if picture.Bounds().Dx() != size || listedWidth != size%256 {
			t.Errorf("size %d is listed as %d, and covers %v", size, listedWidth, picture.Bounds())
		}
		if _, _, _, alpha := picture.At(0, 0).RGBA(); alpha != 0 {
			t.Errorf("size %d has an alpha of %x in its corner", size, alpha)
		}
		red, green, blue, alpha := picture.At(size/2, size/4).RGBA()
		if alpha != 0xffff || green <= max(red, blue) {
			t.Errorf("size %d has grass of %x %x %x %x", size, red, green, blue, alpha)
		}
	}
}

func TestTheNoticesCoverWhatIsLinked(t *testing.T) {
	var notices strings.Builder
	if err := run(&notices, []string{"notices", "linux"}); err != nil {
		t.Fatal(err)
	}
	linked := []string{
		"The Go runtime", "Camilla Löwy", "Bigelow & Holmes", "The FreeType Project LICENSE",
		": LICENSE-SQLITE\n", "zstd/internal/xxhash/LICENSE",
	}
	for _, text := range linked {
		if !strings.Contains(notices.String(), text) {
			t.Errorf("%q is missing", text)
		}
	}
	for _, text := range []string{"gzhttp/LICENSE", "\npgregory.net/rapid "} {
		if strings.Contains(notices.String(), text) {
			t.Errorf("%q is there, though it is not linked", text)
		}
	}
}

func TestCodeWithNoLicenceIsRefused(t *testing.T) {
	unlicensed := linkedPackage{ImportPath: "runtime", Root: t.TempDir()}
	if err := os.WriteFile(filepath.Join(unlicensed.Root, "license.go"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	if err := (licencePaths{}).addPackage(unlicensed); err == nil {
		t.Error("it was accepted")
	}
}

func TestAPagesLinksWorkOutsideTheCheckout(t *testing.T) {
	page := wholePage(`<h1>Saves</h1>
<h2>The <code>.vox</code> file, &amp; more</h2>
<a href="voxel-files.md#limits">one</a> <a href="../assets/blocks.toml">two</a> <a href="https://example.com/a.md">three</a>`)
	wanted := []string{"<title>Saves</title>", `<h2 id="the-vox-file--more">`, `"voxel-files.html#limits">one</a> two <a`, "/a.md"}
	for _, want := range wanted {
		if !strings.Contains(page, want) {
			t.Errorf("%s is not in:\n%s", want, page)
		}
	}
}
