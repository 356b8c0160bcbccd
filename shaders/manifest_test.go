package shaders

import (
	"fmt"
	"strings"
	"testing"
)

const toyPass = "[[pass]]\nshader = 'toy.frag'\n"

func TestAManifestIsReadHoweverItWasSaved(t *testing.T) {
	for how, save := range editors {
		pack := packOf(map[string]string{"pack.toml": save("# é\n[option.glow]\ndefault = true\n\nmin = 1\n")})
		if got := pack.Problems(); len(got) != 1 || got[0].Line != 5 || got[0].Text != "min = 1" {
			t.Errorf("%s: %+v", how, got)
		}
	}
}

func TestWhatAManifestNamesMustBeThereAndFit(t *testing.T) {
	var heavy string
	for i := range 3 {
		heavy += fmt.Sprintf("[buffer.b%d]\nsize = 4096\nformat = 'rgba32f'\n%swrites = 'b%[1]d'\n", i, toyPass)
	}
	for want, text := range map[string]string{
		"pack.toml:2: the pack has no file absent.frag":       "[[pass]]\nshader = 'absent.frag'",
		"pack.toml:1: cannot read a.png: the pack has no":     "texture.a = 'a.png'",
		"pack.toml:1: cannot read toy.frag: it is not a PNG":  "texture.a = 'toy.frag'",
		"bad.cube:2: a colour is three numbers":               "lut.a = 'bad.cube'",
		"pack.toml:13: with b2, the buffers and textures tak": heavy,
	} {
		pack := packOf(map[string]string{"pack.toml": text, "toy.frag": "void main() {}", "bad.cube": "LUT_3D_SIZE 2\n0 0"})
		if got := pack.Problems(); len(got) != 1 || !strings.Contains(got[0].String(), want) {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestWhatNoShaderUsesGetsAWarning(t *testing.T) {
	pack := packOf(map[string]string{
		"pack.toml": "option.used = 0.5\noption.spare = 0.5\nmaterials.sand = 'sand'\n[buffer.lost]\n" + toyPass + "writes = 'lost'",
		"toy.frag":  "out vec4 o; void main() { o = vec4(uUsed); }",
	})
	got := fmt.Sprint(pack.Warnings())
	if len(pack.Warnings()) != 3 || !strings.Contains(got, ":2: spare does nothing") || !strings.Contains(got, "uLost or uLastLost") {
		t.Error(got)
	}
}

func TestShadersGetTheManifestsNamesEvenWhereBuiltInFilesHaveThemToo(t *testing.T) {
	files := map[string]string{
		"pack.toml": "option.exposure = 0.5\noption.mood.choices = ['Warm', 'Very cold']\nmaterials.on_screen = 'sand'\n" +
			"lut.film = 'a.cube'\n[buffer.motion]\n[[pass]]\nshader = 'temporal.frag'\nwrites = 'motion'",
		"a.cube":        "LUT_1D_SIZE 2\n0 0 0\n1 1 1",
		"effects.glsl":  "float mine() { return uMood == MOOD_VERY_COLD ? uExposure : 0.0; }",
		"temporal.frag": "out vec4 o; void main() { o = vec4(1.0); }",
		"effect.frag": "#include \"picture.glsl\"\n#include \"scene.glsl\"\n#include \"effects.glsl\"\nuniform sampler3D uFilm;\n" +
			"void main() { oColor = texture(uMotion, motionAt(vUV)) * vec4(applyFilm(vec3(mine())), isOnScreen(materialAt(vUV))); }",
	}
	pack := packOf(files)
	effect := mustExpand(t, pack, "effect.frag", 0)
	compileWithReference(t, map[string]Source{"effect": effect})
	if !strings.Contains(effect.Text, "texture("+pack.Uniform("uMotion")+",") || pack.Uniform("uMotion") == "uMotion" {
		t.Error("the pack's buffer is mixed up with the built-in one")
	}
	if mustExpand(t, pack, Temporal.Fragment, 0).Text != mustExpand(t, BuiltIn(), Temporal.Fragment, 0).Text {
		t.Error("files that only share a built-in one's name have replaced it")
	}

	files["effect.frag"] = "\nuniform int uExposure;"
	if _, got := packOf(files).Expand("effect.frag", 0); len(got) != 1 || !strings.Contains(got[0].String(), ":2: line 1 of pack.toml") {
		t.Errorf("with a declaration that contradicts the manifest: %v", got)
	}
}

func TestTheIdiomsOfShadertoyCompile(t *testing.T) {
	const head = "void mainImage(out vec4 O, vec2 U) "
	toys := map[string]struct{ common, code, want string }{
		"every uniform": {
			code: head + "{ O = iMouse + iDate + vec4(iResolution + iChannelResolution[3], iChannelTime[1]) * iTime * iTimeDelta" +
				" * iFrameRate * float(iFrame) * iSampleRate * iGlobalTime + texture2D(iChannel0, U); }",
		},
		"zeros": {
			code: "#define V vec3\nstruct S { float a; }; float g, h = 1.0;\n" + head +
				"{ V p; for (float i, j = min(g, h); i++ < 9.;) O++; }",
			want: "float g = float(0), h = 1.0;\n" + head +
				"{ O = vec4(0); V p = V(0); for (float i = float(0), j = min(g, h); i++",
		},
		"keywords": {
			code: "precision highp float;\nfloat noise2(vec2 p) { return p.x; }\nvoid f(out float patch) {}\n" +
				head + "{ float sample = noise2(U), dmat2; f(sample); O = vec4(sample, unpackHalf2x16(1u), dmat2); }",
		},
		"a cube map":         {code: "vec4 sky(samplerCube s) { return texture(s, vec3(1)); }\n" + head + "{ O = sky(iChannel1); }"},
		"golf":               {code: "#define mainImage(O, U) \\\n O = vec4(U, 0, 1)"},
		"a head in Common":   {common: "#define Main " + head, code: "Main { O = vec4(iTime); }"},
		"a wrapper in there": {common: "#define mainImage f(out vec4 O, vec2 U); " + head + "{ f(O, U); } void f", code: head + "{}"},
		"our includes":       {code: "#include \"picture.glsl\"\n#define TAU 6.3\n" + head + "{ O = vec4(metresAt(vUV) * TAU); }"},
	}
	sources := map[string]Source{}
	for name, toy := range toys {
		sources[name] = mustExpand(t, packOf(map[string]string{"effect.frag": toy.code, "common.glsl": toy.common}), "effect.frag", 0)
		if !strings.Contains(sources[name].Text, toy.want) {
			t.Errorf("%s:\n%s", name, sources[name].Text)
		}
	}
	compileWithReference(t, sources)
}
