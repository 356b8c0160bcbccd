package packs

import (
	"archive/zip"
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"voxelcade/games/kit/settings"
	"voxelcade/shaders"
)

const (
	blueEffect = "out vec4 o; void main() { o = vec4(applyFilm(vec3(0, 0, uAmount)), 1); }"
	manifestOf = "option.amount = 0.5\nlut.film = 'film.cube'\n"
	plainCube  = "LUT_1D_SIZE 2\n0 0 0\n1 1 1"
)

func writeFolder(t *testing.T, dir string, files map[string]string) Source {
	for name, text := range files {
		must(t, write(filepath.Join(dir, name), []byte(text)))
	}
	return Source{Dir: dir}
}

func writeZip(t *testing.T, path string, files map[string]string) Source {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, text := range files {
		entry, err := archive.Create(name)
		must(t, err)
		_, err = entry.Write([]byte(text))
		must(t, err)
	}
	must(t, archive.Close())
	must(t, write(path, file.Bytes()))
	return Source{Dir: path}
}

func noMaterials() []string { return nil }

func TestAPackLoadsFromAFolderOrAZipHoweverItIsWrapped(t *testing.T) {
	// Each is the folder of the manifest, and that of the shaders.
	layouts := [][2]string{{"", ""}, {"", "shaders/"}, {"shaders/", "shaders/"}, {"Blue-main/", "Blue-main/shaders/"}, {"a/b/", "a/b/"}}
	for _, layout := range layouts {
		files := map[string]string{
			layout[0] + "pack.toml": manifestOf, layout[0] + "film.cube": plainCube, layout[1] + "effect.frag": blueEffect,
			"__MACOSX/._effect.frag": "\x00", "screenshots/a.jpg": "", "README.md": "",
		}
		library := LibraryIn(t.TempDir())
		writeZip(t, filepath.Join(string(library), "Blue.ZIP"), files)
		zipped, err := library.Find("blue")
		must(t, err)
		for _, source := range []Source{zipped, writeFolder(t, filepath.Join(t.TempDir(), "Blue"), files)} {
			pack := source.Load()
			warnings := source.Warnings(pack, noMaterials)
			if !pack.HasEffect() || len(pack.Textures) != 1 || pack.Problems() != nil || warnings != nil || pack.Name != "Blue" {
				t.Errorf("%s with %q: %v %v", source.Dir, layout, pack.Problems(), warnings)
			}
		}
	}
}

func TestABadZipIsRefusedWithTheReason(t *testing.T) {
	crowd := map[string]string{}
	for i := range maxZipEntries + 1 {
		crowd[fmt.Sprint(i, "/")] = ""
	}
	for want, files := range map[string]map[string]string{
		"which leads out of it":           {`..\effect.frag`: blueEffect},
		"and the limit is 4096":           crowd,
		"larger than the limit of 1 MiB":  {"pack.toml": strings.Repeat(" ", 2<<20)},
		"larger than the limit of 32 MiB": {"pack.toml": manifestOf, "film.cube": strings.Repeat(" ", 32<<20+1)},
	} {
		pack := writeZip(t, filepath.Join(t.TempDir(), "a.zip"), files).Load()
		if got := fmt.Sprint(pack.Problems()); !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	dir := writeFolder(t, t.TempDir(), map[string]string{"a.zip": "<html>"}).Dir
	if got := fmt.Sprint(Source{Dir: filepath.Join(dir, "a.zip")}.Load().Problems()); !strings.Contains(got, "cannot read this zip") {
		t.Error(got)
	}
}

func TestSlipsThatWouldBeSilentGetAWarning(t *testing.T) {
	materials := func() []string { return []string{"gold ore", "sand"} }
	for want, files := range map[string]map[string]string{
		`pack.toml:2: warning: no game has a material "glod_ore"; the nearest is "gold_ore"`: {
			"pack.toml": "[materials]\na = ['s*', 'glod ore']",
		},

		"pack.toml.txt is not used: take the .txt off": {"pack.toml.txt": "", "effect.frag": ""},
		"is not used: name the folder of one pack":     {"a/effect.frag": "", "b/effect.frag": ""},
		"composite.fsh is not used: Minecraft's":       {"shaders/composite.fsh": ""},
	} {
		source := writeFolder(t, t.TempDir(), files)
		if got := source.Warnings(source.Load(), materials); len(got) == 0 || !strings.Contains(got[0], want) {
			t.Errorf("got %q, want %s", got, want)
		}
	}
}

func TestASavedManifestOrTextureIsSeenAndAnUnchangedOneIsNotDecodedAgain(t *testing.T) {
	source := writeFolder(t, t.TempDir(), map[string]string{"pack.toml": manifestOf, "film.cube": plainCube})
	first := source.Load()
	changes := source.Watch(t.Context(), first)
	save := func(name, text string) *shaders.Pack {
		writeFolder(t, source.Dir, map[string]string{name: text})
		select {
		case change := <-changes:
			return change.Pack
		case <-time.After(time.Minute):
			t.Fatalf("a save of %s was missed", name)
			return nil
		}
	}
	pack := save("pack.toml", manifestOf+"option.more = true")
	if len(pack.Manifest.Options) != 2 || pack.Textures[0].Table != first.Textures[0].Table {
		t.Errorf("after a save of the manifest: %+v", pack.Manifest)
	}
	pack = save("film.cube", "LUT_1D_SIZE 2\n1 1 1\n0 0 0")
	if pack.Textures[0].Table.Colors[0][0] != 1 {
		t.Error("the table is as it was")
	}
}

func TestOptionsAreSettingsThatAreCheckedAndSaved(t *testing.T) {
	source := writeFolder(t, filepath.Join(t.TempDir(), "My Pack 2.0"), map[string]string{
		"pack.toml": "[option]\nglow = true\nink = '#102030'\ntaps = {default = 4, max = 9}\nmood = {choices = ['Warm', 'Very cold']}",
	})
	const prefix = "shaders.my_pack_2_0."
	choices := settings.Choices{}
	for _, assignment := range []string{"glow=off", "ink=#F80", "taps=7", "mood=Very cold"} {
		must(t, choices.Assign(prefix+assignment))
	}
	must(t, Library("").CheckOptions(choices, source))
	path := filepath.Join(t.TempDir(), "settings.toml")
	must(t, settings.Changes(choices).Save(path))
	saved, complaints := settings.Load(path)
	values, err := OptionValues(source.Load(), saved)
	if err != nil || complaints != nil || !slices.Equal(values, []float64{0, 0xff8800, 7, 1}) {
		t.Errorf("%v, %v, %v", values, err, complaints)
	}

	values, err = OptionValues(source.Load(), settings.Choices{prefix + "taps": "70"})
	if err == nil || !slices.Equal(values, []float64{1, 0x102030, 4, 0}) {
		t.Errorf("with a value that an older pack allowed: %v, %v", values, err)
	}
	for key, want := range map[string]string{
		prefix + "taps":        "use a whole number from 0 to 9",
		prefix + "tap":         "use one of " + prefix + "glow",
		"shaders.trail.length": "shaders.trails.*",
		"shaders.crt.lines":    "that pack has no options",
	} {
		if err := Library("").CheckOptions(settings.Choices{key: "2.5"}, source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", key, err, want)
		}
	}
}
