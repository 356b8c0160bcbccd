package creatureview

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/games/kit/audio"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/rigging"
	"voxelcade/render/draw"
)

const (
	emuSpecies = `[[species]]
name = "zoo:emu"
size = [0.6, 1]
speed = [1, 5]
health = 10
sight = 10
lives = ["%s"]
weight = 1
group = [1, 1]
attacks = [{ name = "peck", form = "swipe", damage = 1, seconds = [0.5, 0.1, 0.5], range = [0, 1], reach = 1, arc = 90 }]
`
	emuRig = `["zoo:emu"]
like = "twolegs"
voxel = 0.1
fumes = [{ bone = "body", kind = "smoke", size = 0.1 }]
["zoo:emu".poses]
peck-tell = "body x-20"
peck = "body x40"
`
	emuVoice = `[voices."zoo:emu"]
call = "0dB honk 0 0.2 50"
alarm = "0dB honk 0 0.2 60"
tell = "0dB hiss 0 0.2 90"
hurt = "0dB honk 0 0.1 70"
death = "0dB honk 0 0.5 70/40"
strikes.peck = "0dB click 0 0.1 80"
`
	emuModel = `color plume 00ff00
bone body root 0 6 0
plume -3 3  6 10  -3 3
bone leg body 2 6 0 pair
plume 1 3  3 6  -1 1
bone shin leg 2 3 0
plume 1 3  0 3  -1 1
`
	emuModelPath = "figures/wilds/zoo/emu.txt"
)

// zooFiles returns the files of a mod that adds one species.
func zooFiles() map[string]string {
	return map[string]string{
		"tables/wilds/creatures.toml": fmt.Sprintf(emuSpecies, contenttest.Species("deer").Habitats[0]),
		rigsPath:                      emuRig,
		voicesPath:                    emuVoice,
		emuModelPath:                  emuModel,
	}
}

// loadWithLayer loads the base game under a layer of some files, whose content must be sound.
func loadWithLayer(t *testing.T, files map[string]string) (*content.Content, *Assets, error) {
	t.Helper()
	layer := fstest.MapFS{}
	for path, text := range files {
		layer[path] = &fstest.MapFile{Data: []byte(text)}
	}
	modded, err := content.Load(assets.Base, layer)
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := Load(modded)
	return modded, loaded, err
}

func TestALayerAddsASpeciesThatIsSeenAndHeard(t *testing.T) {
	modded, loaded, err := loadWithLayer(t, zooFiles())
	if err != nil {
		t.Fatal(err)
	}
	emu, _ := modded.FindSpecies("zoo:emu")
	snapshot := snapshotOf(creatureOf(emu, 1))

	frame := new(draw.Frame)
	drawInto(frame, NewRenderer(loaded), snapshot, mgl64.Vec3{0, 1, 4})
	greenBones := 0
	for _, instance := range frame.Instances {
		if color := instance.Model.Vertices[0].Color; color.G > 0.5 && color.R == 0 {
			greenBones++
		}
	}
	if greenBones != 5 || len(frame.Particles) == 0 {
		t.Errorf("it is drawn with %d green bones and %d particles of smoke", greenBones, len(frame.Particles))
	}

	snapshot.Events = []creatures.Event{{Kind: creatures.Called, Creature: 1, Species: emu}}
	heard := record(0.3, func(m *audio.Mixer) { NewVoices(loaded, m).Tick(snapshot, mgl64.Vec3{}, 0) })
	if heard.peak() < -40 {
		t.Errorf("its call peaks at %.1f dB", heard.peak())
	}
}

func TestALayerReplacesRowsModelsAndSounds(t *testing.T) {
	voiceWithoutStrikes, _, _ := strings.Cut(strings.Replace(emuVoice, "zoo:emu", "hare", 1), "strikes")
	modded, loaded, err := loadWithLayer(t, map[string]string{
		rigsPath:                 "[hare]\nlike = 'twolegs'\nvoxel = 0.25\n",
		voicesPath:               "[fight]\nhorn = '0dB honk 0 7 50'\n" + voiceWithoutStrikes,
		"figures/wilds/hare.txt": emuModel,
	})
	if err != nil {
		t.Fatal(err)
	}
	hare, _ := modded.FindSpecies("hare")
	if r := loaded.rigOf(hare); r.voxelMetres != 0.25 || r.bones.Find("shin.r") < 0 {
		t.Errorf("the hare has voxels of %g m and %d bones", r.voxelMetres, len(r.bones))
	}
	if seconds := loaded.voiceOf(hare).Death.seconds(); seconds != 0.5 {
		t.Errorf("the hare's death lasts %g s", seconds)
	}
	if loaded.fight.horn.seconds() != 7 || loaded.fight.victory.seconds() != baseAssets().fight.victory.seconds() {
		t.Error("the layer should replace the horn, and no other sound of a fight")
	}
}

func TestABoneThatFillsNoVoxelIsMeshedAsNothing(t *testing.T) {
	for _, box := range []string{"plume 0 2  0 2  0 2  fleck:50:1:1", "plume 0 2  0 2  0 2  over", "air 0 2  0 2  0 2"} {
		files := zooFiles()
		files[emuModelPath] += "bone tail body 0 6 -3\n" + box
		modded, loaded, err := loadWithLayer(t, files)
		if err != nil {
			t.Fatal(err)
		}
		emu, _ := modded.FindSpecies("zoo:emu")
		r := loaded.rigOf(emu)
		if tail := r.meshes().bones[r.bones.Find("tail")]; tail != [rigging.LODCount]boneMesh{} {
			t.Errorf("a tail of %q has the meshes %v", box, tail)
		}
	}
}

func TestASpeciesNeedsAModelARigAndAVoice(t *testing.T) {
	for path, want := range map[string]string{
		emuModelPath: "layer 2: tables/wilds/rigs.toml:1: zoo:emu: its model cannot be read: " +
			"figures/wilds/zoo/emu.txt: file does not exist",
		rigsPath:   "tables/wilds/rigs.toml: zoo:emu: the species needs a row",
		voicesPath: "tables/wilds/voices.toml: zoo:emu: the species needs a row",
	} {
		files := zooFiles()
		delete(files, path)
		if _, _, err := loadWithLayer(t, files); err == nil || err.Error() != want {
			t.Errorf("without %s, the error is %v, want %s", path, err, want)
		}
	}
}

func TestAMistakeInALayerIsNamedWithItsLine(t *testing.T) {
	for _, mistake := range []struct{ path, old, new, want string }{
		{rigsPath, `"twolegs"`, `"bird"`, `rigs.toml:2: zoo:emu: no row is named "bird"`},
		{rigsPath, `"twolegs"`, `"zoo:emu"`, `rigs.toml:2: zoo:emu: the row "zoo:emu" is like itself`},
		{rigsPath, `0.1`, `0`, `rigs.toml:1: zoo:emu: it needs a voxel`},
		{rigsPath, `voxel`, `voksel`, `rigs.toml:3: there is no key`},
		{rigsPath, `like = "twolegs"`, `legs = [{ bone = "body" }]`, `rigs.toml:2: zoo:emu: the leg body is not a pair`},
		{rigsPath, `like = "twolegs"`, ``, `rigs.toml:1: zoo:emu: it needs legs`},
		{rigsPath, `"smoke"`, `"fog"`, `rigs.toml:4: zoo:emu: no fume is named "fog"`},
		{rigsPath, `body x40`, `wing x40`, `rigs.toml:7: zoo:emu: peck: no bone is named "wing"`},
		{rigsPath, `x40`, `q40`, `rigs.toml:7: zoo:emu: peck: "q40" is not a term`},
		{rigsPath, `peck =`, `dance =`, `rigs.toml:7: zoo:emu: dance: it is neither a pose`},
		{rigsPath, `peck-tell`, `idle`, `rigs.toml:5: zoo:emu: it needs the pose peck-tell`},
		{voicesPath, `hiss`, `purr`, `voices.toml:4: "purr 0 0.2 90": a note is a known instrument`},
		{voicesPath, `death`, `step`, `voices.toml:1: zoo:emu: it needs a call`},
		{voicesPath, `peck`, `kick`, `voices.toml:1: zoo:emu: no attack of its is named "kick"`},
		{voicesPath, `zoo:emu`, `zoo:emo`, `voices.toml:1: zoo:emo: no species is named "zoo:emo"`},
		{voicesPath, `strikes.peck`, "[fight]\ngong", `voices.toml:8: fight: no sound is named "gong"`},
		{emuModelPath, `plume 1 3  3 6`, `plum 1 3  3 6`, `layer 2: figures/wilds/zoo/emu.txt:5: `},
		{emuModelPath, `shin leg`, `shin thigh`, `the bone shin is empty, or does not come after thigh`},
		{propsPath, ``, `figure arrow`, `props.txt: the props: no figure is named "asleep"`},
	} {
		files := zooFiles()
		files[mistake.path] = strings.Replace(files[mistake.path], mistake.old, mistake.new, 1)
		if _, _, err := loadWithLayer(t, files); err == nil || !strings.Contains(err.Error(), mistake.want) {
			t.Errorf("%s in place of %s gave %v, want %s", mistake.new, mistake.old, err, mistake.want)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	base := contenttest.Base()
	for b.Loop() {
		if _, err := Load(base); err != nil {
			b.Fatal(err)
		}
	}
}
