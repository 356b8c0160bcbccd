package settings

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
)

func fileWith(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "settings.toml")
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// saveCase is a file, what is read from it and said of it, and what a save makes of it.
type saveCase struct {
	name, before string
	read         Choices
	// said holds a part of each complaint.
	said    []string
	changes Changes
	after   string
}

func (c saveCase) run(t *testing.T) {
	const version = "version = 1\n"
	if !strings.Contains(c.after, "version") {
		c.before = version + c.before
		c.after = version + c.after
	}
	path := fileWith(t, c.before)
	read, said := Load(path)
	if !maps.Equal(read, c.read) || len(said) != len(c.said) {
		t.Fatalf("read %v, and said %q", read, said)
	}
	for i, part := range c.said {
		if !strings.Contains(said[i].Error(), part) {
			t.Errorf("%q does not say %q", said[i], part)
		}
	}
	if err := c.changes.Save(path); err != nil {
		t.Fatal(err)
	}
	if got := contentOf(t, path); got != c.after {
		t.Errorf("saved\n%q, not\n%q", got, c.after)
	}
	if again, _ := Load(path); !maps.Equal(again, withChanges(read, c.changes)) {
		t.Errorf("afterwards it means %v", again)
	}
}

func withChanges(c Choices, changes Changes) Choices {
	all := Choices{}
	maps.Copy(all, c)
	maps.Copy(all, changes)
	maps.DeleteFunc(all, func(_, value string) bool { return value == "" })
	return all
}

func TestValidFilesAreReadWholeAndSavedInTheirOwnStyle(t *testing.T) {
	for _, c := range []saveCase{
		{
			name:    "inline tables",
			before:  "graphics = { fov = 80, hud = false }\ninterface = {scale = 125}\naudio = {}\n",
			read:    Choices{"graphics.fov": "80", "graphics.hud": "false", "interface.scale": "125"},
			changes: Changes{"graphics.fov": "", "graphics.vsync": "false", "interface.scale": "90", "audio.music": "5"},
			after:   "graphics = { hud = false, vsync = false }\ninterface = {scale = 90}\naudio = { music = 5 }\n",
		},
		{
			name:    "the last of an inline table",
			before:  "controls = { invert_y = true, keys = { fly = 'k' } }\naudio = { music = 1, master = 2 }\n",
			read:    Choices{"controls.invert_y": "true", "controls.keys.fly": "k", "audio.music": "1", "audio.master": "2"},
			changes: Changes{"audio.master": "", "controls.keys.step": "j"},
			after:   "controls = { invert_y = true, keys = { fly = 'k', step = \"j\" } }\naudio = { music = 1 }\n",
		},
		{
			name:    "dotted and quoted keys",
			before:  "graphics.fov = 0x50\n\"audio\" . 'music' = 1_0.0\n\"interface.scale\" = 125\n",
			read:    Choices{"graphics.fov": "80", "audio.music": "10", "interface.scale": "125"},
			changes: Changes{"graphics.hud": "false", "audio.music": "15", "controls.invert_y": "true"},
			after: "graphics.fov = 0x50\n\"audio\" . 'music' = 15\n\"interface.scale\" = 125\n" +
				"graphics.hud = false\n\n[controls]\ninvert_y = true\n",
		},
		{
			name:    "an array over several lines",
			before:  "[controls.keys]\nfly = [\n  \"i\", # near\n  \"space\",\n] # both\nstep = [\n'j']\n",
			read:    Choices{"controls.keys.fly": "i space", "controls.keys.step": "j"},
			changes: Changes{"controls.keys.fly": "k pad-x"},
			after:   "[controls.keys]\n# near\nfly = [\"k\", \"pad-x\"] # both\nstep = [\n'j']\n",
		},
		{
			name:    "a string over several lines",
			before:  "[graphics]\nnotes = \"\"\"\nfov = 30\n[audio]\n\"\"\"\nquality = 'low' # quiet fan",
			read:    Choices{QualityKey: "low"},
			said:    []string{`:3: there is no setting "graphics.notes"`},
			changes: Changes{"graphics.fov": "90", QualityKey: ""},
			after:   "[graphics]\nnotes = \"\"\"\nfov = 30\n[audio]\n\"\"\"\n# quiet fan\nfov = 90\n",
		},
		{
			name:    "a mark, CRLF, capitals and a newer release's keys",
			before:  "\ufeff# mine\r\n[Graphics]\r\n  FOV  =  80 # wide\r\nbloom = true\r\n\r\n[future]\r\nx = 1",
			read:    Choices{"graphics.fov": "80", "graphics.bloom": "true"},
			said:    []string{`:7: there is no setting "future.x"`},
			changes: Changes{"graphics.fov": "95", "graphics.bloom": "", "graphics.vsync": "false", "audio.music": "5"},
			after: "\ufeffversion = 1\r\n# mine\r\n[Graphics]\r\n  FOV  =  95 # wide\r\nvsync = false\r\n" +
				"\r\n[future]\r\nx = 1\r\n\r\n[audio]\r\nmusic = 5\r\n",
		},
	} {
		t.Run(c.name, c.run)
	}
}

func TestWhatIsNotTOMLIsNamedAndKeptWhileTheRestApplies(t *testing.T) {
	for _, c := range []saveCase{
		{
			name:    "another code page",
			before:  "[graphics]\nfov = 80 # gr\xf6\xdfer\nshaders = 'caf\xe9'\n[audio] # Lautst\xe4rke\nmusic = 10\n",
			read:    Choices{"graphics.fov": "80", "audio.music": "10"},
			said:    []string{":3: the byte 0xF6 is not UTF-8", ":4: the value of graphics.shaders is not UTF-8"},
			changes: Changes{"graphics.fov": "85", "audio.master": "5", ShadersKey: "thé"},
			after:   "[graphics]\nfov = 85 # gr\xf6\xdfer\nshaders = \"th\\u00e9\"\n[audio] # Lautst\xe4rke\nmusic = 10\nmaster = 5\n",
		},
		{
			name:    "a broken header",
			before:  "[graphics]\nfov = 80\n[interface\nscale = 1\nx = y\n[audio]\nmusic = 5\n",
			read:    Choices{"graphics.fov": "80", "audio.music": "5"},
			said:    []string{":4: not valid TOML (expected ']' to close table name), so 3 lines from here are ignored"},
			changes: Changes{"graphics.hud": "false", "interface.scale": "90"},
			after:   "[graphics]\nfov = 80\nhud = false\n[interface\nscale = 1\nx = y\n[audio]\nmusic = 5\n\n[interface]\nscale = 90\n",
		},
		{
			name:    "a header with no opening bracket",
			before:  "[graphics]\ninterface]\nscale = 1\n",
			said:    []string{":3: not valid TOML"},
			changes: Changes{"graphics.scale": "2"},
			after:   "[graphics]\nscale = 2\ninterface]\nscale = 1\n",
		},
		{
			name:    "words without quotes",
			before:  "[graphics]\nquality = high # best\nshaders = toon\nfov = 80\n",
			read:    Choices{"graphics.fov": "80"},
			said:    []string{":3: not valid TOML", `"quotes"`},
			changes: Changes{QualityKey: "low"},
			after:   "[graphics]\n# quality = high # best\nquality = \"low\"\nshaders = toon\nfov = 80\n",
		},
		{
			name:    "an array that is not closed",
			before:  "[controls.keys]\nfly = [\n'i',\n[audio]\nmusic = 5\n",
			read:    Choices{"audio.music": "5"},
			said:    []string{":3: not valid TOML"},
			changes: Changes{"controls.keys.step": "j"},
			after:   "[controls.keys]\nstep = \"j\"\nfly = [\n'i',\n[audio]\nmusic = 5\n",
		},
		{
			name:    "a bad escape in a long string",
			before:  "[graphics]\nnotes = \"\"\"\nC:\\games\nfov = 30\n\"\"\"\nhud = false\n",
			read:    Choices{"graphics.hud": "false"},
			said:    []string{"4 lines from here"},
			changes: Changes{"graphics.fov": "90"},
			after:   "[graphics]\nnotes = \"\"\"\nC:\\games\nfov = 30\n\"\"\"\nhud = false\nfov = 90\n",
		},
		{
			name:    "a long string that is not closed",
			before:  "[graphics]\n\"notes\" = ['''\nfov = 30\n",
			said:    []string{":3: not valid TOML"},
			changes: Changes{"audio.music": "5"},
			after:   "audio.music = 5\n[graphics]\n\"notes\" = ['''\nfov = 30\n",
		},
		{
			name:    "a key given twice",
			before:  "[audio]\nmusic = 1\nmusic = 2\nmaster = 3\nmaster = 4\n",
			read:    Choices{"audio.music": "2", "audio.master": "4"},
			said:    []string{":4: not valid TOML (key music is already defined)"},
			changes: Changes{"audio.music": "5", "audio.master": ""},
			after:   "[audio]\nmusic = 1\nmusic = 5\n",
		},
		{
			name:    "what release 1.0.0 made of dotted keys",
			before:  "graphics.fov = 80\n\n[graphics]\nhud = false\n",
			read:    Choices{"graphics.fov": "80", "graphics.hud": "false"},
			said:    []string{":4: not valid TOML"},
			changes: Changes{"graphics.vsync": "false"},
			after:   "graphics.fov = 80\n\n[graphics]\nhud = false\nvsync = false\n",
		},
		{
			name:    "CR and no-break spaces",
			before:  "version = 1\r[audio]\rmusic\u00a0=\u00a05\r",
			read:    Choices{"audio.music": "5"},
			changes: Changes{"audio.music": "6", "audio.master": "7"},
			after:   "version = 1\r[audio]\rmusic\u00a0=\u00a06\rmaster = 7\r",
		},
		{
			name:    "nothing but zeros",
			before:  "\x00\x00\x00",
			said:    []string{":1: not valid TOML"},
			changes: Changes{"audio.music": "5"},
			after:   "version = 1\n\n[audio]\nmusic = 5\n",
		},
	} {
		t.Run(c.name, c.run)
	}
}

func TestAChangeWithNoPlaceIsNamedAndTheOthersAreSaved(t *testing.T) {
	path := fileWith(t, "version = 1\naudio = false\n")
	err := Changes{"audio.music": "5", "graphics.fov": "80"}.Save(path)
	_, obstructed := errors.AsType[ObstructedError](err)
	if !obstructed || !strings.Contains(err.Error(), ":2: this line leaves no place for audio.music") {
		t.Errorf("the error is %v", err)
	}
	if got := contentOf(t, path); got != "version = 1\naudio = false\n\n[graphics]\nfov = 80\n" {
		t.Errorf("saved %q", got)
	}
}

func TestBrokenUTF16IsCopiedBeforeItIsSaved(t *testing.T) {
	const halfAPair = "\xff\xfe#\x00\x00\xd8\n\x00"
	path := fileWith(t, halfAPair)
	if err := (Changes{"audio.music": "5"}).Save(path); err != nil {
		t.Fatal(err)
	}
	if got, said := Load(path); got["audio.music"] != "5" || said != nil || contentOf(t, path+".damaged") != halfAPair {
		t.Errorf("read %v, and said %v", got, said)
	}
}

func TestAFileOfSomeOtherKindGetsFewComplaints(t *testing.T) {
	if _, said := Load(fileWith(t, strings.Repeat("a = b\n", 5000))); len(said) != maxComplaints+1 {
		t.Errorf("there are %d", len(said))
	}
}

func TestWindowsThatSaveAtOnceKeepEachOthersChanges(t *testing.T) {
	const saves = 8
	path := filepath.Join(t.TempDir(), "settings.toml")
	var windows sync.WaitGroup
	for _, key := range []string{"audio.master", "audio.music", "audio.effects", "audio.ambience"} {
		windows.Go(func() {
			for n := range saves {
				if err := (Changes{key: strconv.Itoa(n)}).Save(path); err != nil {
					t.Error(err)
				}
				if got, _ := Load(path); got[key] != strconv.Itoa(n) {
					t.Errorf("%s was saved as %d, and is %q", key, n, got[key])
				}
			}
		})
	}
	windows.Wait()
}
