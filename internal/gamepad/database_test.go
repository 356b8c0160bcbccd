package gamepad

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

const (
	padGUID = "03000000aa120000bb34000011010000"
	padLine = padGUID + ",Pad,a:b3,leftx:a0,platform:Linux,"
)

func joystick(guid string) Joystick {
	return Joystick{Name: "Pad", GUID: guid, Axes: make([]float32, 6), Buttons: make([]bool, 13), Hats: make([]uint8, 1)}
}

func nameFor(d *Database, j Joystick) string {
	if m := d.Find(j); m != nil {
		return m.name
	}
	return ""
}

func writeMappings(t *testing.T, name, content string) (path string) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, "gamecontrollerdb.txt")
}

func TestTheFileIsReadAsPeopleSaveIt(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(padLine + "\r\n")
	if err != nil {
		t.Fatal(err)
	}
	const forOtherSystems = padGUID + ",Other,a:b0,platform:Windows,\n6162,Phone,a:b0,platform:Android,\n"
	for name, content := range map[string]string{
		"no line end":          padLine,
		"Notepad":              "\ufeff" + padLine + "\r\n",
		"PowerShell":           utf16,
		"two files joined":     "# Mine\r\ufeff" + padLine + "\r",
		"from a forum":         " \u00a0\"" + strings.ReplaceAll(padLine, ",", ", ") + "\"\n",
		"with its command":     "export " + Variable + "='" + padLine + "'\n",
		"capitals":             strings.ToUpper(padGUID) + ",Pad,A:B3",
		"a newer SDL's":        "0300c0de" + padGUID[8:] + ",Pad,a:b3,misc1:b20,b:,crc:dec0,hint:!SDL_X:=1,platform:Linux",
		"among other systems'": "xinput,X,a:b0,\n" + padLine + "\n" + forOtherSystems,
	} {
		for _, file := range []string{"gamecontrollerdb.txt", "gamecontrollerdb.txt.txt"} {
			d := NewDatabase("linux", nil)
			complaints := d.Load(writeMappings(t, file, content), "")
			if got := nameFor(d, joystick(padGUID)); got != "Pad" || len(complaints) > 0 {
				t.Errorf("%s in %s: found %q, with %v", name, file, got, complaints)
			}
		}
	}
}

func TestBadLinesGetOneMessageAndTheRestIsRead(t *testing.T) {
	for content, want := range map[string]string{
		"\n0300,Short,a:b0\n":                 "line 2 is not a gamepad mapping, as it does not start with a GUID",
		padGUID + ",Bad,a:button1\nwhat\n":    `a is given "button1", which is not like b0, a1 or h0.4; 2 such lines`,
		padGUID + ",Cut off\n":                "names no button",
		"<!DOCTYPE html>\n<html>\n<body>\n":   "is a web page",
		"{\\rtf1\\ansi\n{\\fonttbl\\f0}\n}\n": "as plain text",
	} {
		d := NewDatabase("linux", nil)
		complaints := d.Load(writeMappings(t, "gamecontrollerdb.txt", content+padLine), "")
		if len(complaints) != 1 || !strings.Contains(complaints[0].Error(), want) || d.Find(joystick(padGUID)) == nil {
			t.Errorf("%q: %v, want %q", content, complaints, want)
		}
	}
}

func TestThePlayersOwnMappingBeatsTheVariableWhichBeatsTheFile(t *testing.T) {
	named := func(name string) string { return strings.Replace(padLine, "Pad", name, 1) }
	const before = "# Caf\xe9\r\n"
	path := writeMappings(t, "gamecontrollerdb.txt", before+named("File"))
	expect := func(path, variable, want string) *Database {
		t.Helper()
		d := NewDatabase("linux", []string{named("Built in")})
		complaints := d.Load(path, variable)
		if got := nameFor(d, joystick(padGUID)); got != want || len(complaints) > 0 {
			t.Errorf("found %q, want %q, with %v", got, want, complaints)
		}
		return d
	}
	expect(path+".missing", "", "Built in")
	expect(path, "", "File")
	d := expect(path, named("First")+"\n"+named("Variable"), "Variable")

	own := &Mapping{guid: padGUID, name: "Own" + learntMark, bindings: []binding{{control: A, source: source{kind: button}}}}
	if err := d.Save(path, own); err != nil {
		t.Fatal(err)
	}
	expect(path, named("Variable"), own.name)
	want := before + named("File") + "\r\n" + padGUID + ",Own (mapped in Voxelcade),a:b0,platform:Linux,\r\n"
	if got, _ := os.ReadFile(path); string(got) != want {
		t.Errorf("the file holds %q", got)
	}
}

func TestAModelIsKnownWhateverItsFirmware(t *testing.T) {
	d := NewDatabase("linux", []string{
		"03000000aa120000bb34000011010000,Generic driver,a:b1,",
		"03000000aa120000bb34000011810000,Own driver,a:b0,",
		"03000000aa120000bb34000020010000,More buttons,a:b40,",
		"03000000aa120000cc34000011016800,SDL's driver,a:b0,",
		"0500000047616d657061640000000000,No vendor,a:b0,",
	})
	for guid, want := range map[string]string{
		"03000000aa120000bb34000011010000": "Generic driver",
		"03000000aa120000bb34000021010000": "Generic driver",
		"03000000aa120000bb34000000820000": "Own driver",
		"03000000aa120000bb34000020010000": "More buttons",
		"05000000aa120000bb34000011010000": "",
		"03000000aa120000cc34000011010000": "",
		"0500000047616d657061640000000000": "No vendor",
		"0500000047616d657061640032000000": "",
		"":                                 "",
	} {
		if got := nameFor(d, joystick(guid)); got != want {
			t.Errorf("%s: found %q, want %q", guid, got, want)
		}
	}
	sensors := Joystick{GUID: padGUID, Axes: make([]float32, 6)}
	if got := nameFor(d, sensors); got != "" {
		t.Errorf("the motion sensors play as %q", got)
	}
}

func TestOldGUIDsOfWindowsAndMacOSAreUnderstood(t *testing.T) {
	for system, line := range map[string]string{
		"windows": "aa12bb34000000000000504944564944,Old,a:b0,platform:Windows,",
		"darwin":  "aa12000000000000bb34000000000000,Old,a:b0,platform:Mac OS X,",
	} {
		if got := nameFor(NewDatabase(system, []string{line}), joystick("03000000aa120000bb34000000000000")); got != "Old" {
			t.Errorf("%s: found %q", system, got)
		}
	}
}

func TestEveryKindOfSourceIsRead(t *testing.T) {
	m, err := parseMapping(padGUID + ",Pad,a:b2,b:b1,x:b99,dpup:h0.1,dpleft:h0.8,dpdown:+a4,dpright:-a4," +
		"lefttrigger:a2,righttrigger:a3~,leftx:a0,lefty:a1~,-rightx:b3,+rightx:b4,righty:a9,")
	if err != nil {
		t.Fatal(err)
	}
	j := Joystick{Axes: []float32{0.5, 0.25, -0.5, -0.5, 0.75}, Buttons: []bool{2: true, 3: true, 4: false}, Hats: []uint8{1 | 2}}
	want := State{Down: [Buttons]bool{A: true, Up: true, Down: true, RightTrigger: true}, Sticks: [Axes]float32{0.5, -0.25, -1, 0}}
	if got := m.Read(j); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestWhateverParsesIsWrittenBackTheSameAndCanBeRead(t *testing.T) {
	line := rapid.StringMatching(padGUID + `,[^,]{0,3}(,[+-]?(a|leftx|dpup|platform):[+-]?[abh][0-9]{1,2}(\.[0-9]|~)?){1,3}`)
	rapid.Check(t, func(t *rapid.T) {
		m, err := parseMapping(line.Draw(t, "line"))
		if err != nil {
			return
		}
		again, err := parseMapping(m.String())
		j := joystick(padGUID)
		if err != nil || again.String() != m.String() || again.Read(j) != m.Read(j) {
			t.Fatalf("%v became %v, %v", m, again, err)
		}
	})
}
