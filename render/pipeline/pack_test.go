package pipeline

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"voxelcade/shaders"
)

func randomManifest(r *rand.Rand) string {
	pick := func(words ...string) string { return words[r.IntN(len(words))] }
	var text strings.Builder
	for _, name := range []string{"a", "bloom"} {
		fmt.Fprintf(&text, "[buffer.%s]\n%s\nhistory = %t\n", name, pick("", "scale = 0.5", "size = 8"), r.IntN(2) == 0)
	}
	stages := [][]string{{"tone"}, {"opaque", "translucent", "tone"}}[r.IntN(2)]
	for _, writes := range []string{pick("picture", "a"), "a", pick("picture", "bloom"), "bloom", "picture"} {
		const pass = "[[pass]]\nshader = %q\nafter = %q\nwrites = %q\nblend = %q\nchannels = [%q, %q]\n"
		fmt.Fprintf(&text, pass, pick("plain.frag", "toy.frag"), pick(stages...), writes, pick("replace", "add"),
			pick("picture", "a", "black"), pick("bloom", "noise"))
	}
	return text.String()
}

func TestAnyPackGivesSoundPipelinesWhicheverOfItsPassesRun(t *testing.T) {
	r := rand.New(rand.NewPCG(21, 1))
	for range 20 {
		text := randomManifest(r)
		pack := shaders.Load(shaders.Folder{Files: fstest.MapFS{
			"pack.toml":  {Data: []byte(text)},
			"plain.frag": {Data: []byte("void main() {}")},
			"style.glsl": {Data: []byte("uLastA uBloom")},
			"toy.frag":   {Data: []byte("mainImage textureLod")},
		}})
		if len(pack.Problems()) > 0 {
			t.Fatal(pack.Problems())
		}
		for _, running := range []PassSet{EveryPass, PassSet(r.Uint32()), PassSet(r.Uint32())} {
			full := Full.WithPack(pack, running)
			if _, err := full.indexOf(PackPrefix + pack.Manifest.Passes[0].Name); (err == nil) != (running&1 == 1) {
				t.Fatalf("with the passes %b, the first is not as it should be:\n%s", running, text)
			}
			for _, p := range []*Pipeline{full, Quick.WithPack(pack, running)} {
				if p == nil {
					continue
				}
				if err := p.Check(); err != nil {
					t.Fatalf("%v, with the passes %b of:\n%s", err, running, text)
				}
			}
		}
	}
}

func TestWithNoPackAPipelineIsAsItWas(t *testing.T) {
	for _, kind := range []Kind{Quick, Full} {
		const frame = HasSky | HasTranslucency | HasShadows
		got := describe(planOf(kind.WithPack(shaders.BuiltIn(), EveryPass), frame, plainWindow))
		if want := describe(planOf(kind.Pipeline(), frame, plainWindow)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
