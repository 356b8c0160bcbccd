package pipeline

import (
	"fmt"
	"hash/crc32"
	"image"
	"slices"
	"strings"
	"testing"

	"voxelcade/shaders"
)

var plainWindow = Dimensions{Scene: wholePicture, Resolved: wholePicture, Output: wholePicture, ShadowEdge: 1024, Samples: 1}

var wholePicture, halfPicture = image.Pt(640, 360), image.Pt(320, 180)

// textSamplers takes a program to have every sampler that its reachable code names. The effect has only those listed.
type textSamplers struct{ ofEffect []string }

var reachableCode = map[*shaders.Program]string{}

func (s *textSamplers) HasSampler(program *shaders.Program, name string) bool {
	if program == shaders.Effect {
		return slices.Contains(s.ofEffect, name)
	}
	if reachableCode[program] == "" {
		source, _ := shaders.BuiltIn().Expand(program.Fragment, 0)
		reachableCode[program] = source.ReachableCode()
	}
	// The first mention is its declaration.
	return strings.Count(reachableCode[program], name) > 1
}

var effectWithDepth = &textSamplers{ofEffect: []string{"uSource", "uSceneDepth"}}

func planOf(p *Pipeline, frame Conditions, d Dimensions) *Plan {
	plan := new(Plan)
	plan.Make(p, frame, d, effectWithDepth)
	return plan
}

// describe lists a plan's passes, and after a bar its buffers.
func describe(plan *Plan) string {
	var passes, buffers []string
	for _, pass := range plan.Steps {
		passes = append(passes, pass.Name)
	}
	for _, b := range plan.Buffers {
		buffers = append(buffers, string(b.Name))
	}
	return strings.TrimSpace(strings.Join(passes, ", ") + " | " + strings.Join(buffers, ", "))
}

// extended returns a pipeline with one more buffer, which is half the size of the scene, and more passes after the named one.
func extended(t *testing.T, base *Pipeline, after string, passes ...Pass) *Pipeline {
	t.Helper()
	p, err := base.InsertAfter(after, passes...)
	if err != nil {
		t.Fatal(err)
	}
	p.Buffers = append(slices.Clone(p.Buffers), Buffer{Name: "mine", Format: Color16F, Scale: 0.5})
	return p
}

func TestAPlanHasOnlyThePassesAndBuffersThatAFrameNeeds(t *testing.T) {
	scaled := plainWindow
	scaled.Scene = halfPicture
	scaled.Resolved = halfPicture
	multisampled := plainWindow
	multisampled.Samples = 4
	for _, c := range []struct {
		name       string
		kind       Kind
		frame      Conditions
		dimensions Dimensions
		want       string
	}{
		{"quick", Quick, HasSky | HasShadows | HasBloom, plainWindow, "clear, opaque, sky, translucent |"},
		{
			"quick, with a black hole", Quick, HasBlackHole, plainWindow,
			"clear, opaque, translucent, behind hole, black hole | behind_hole",
		},
		{"quick, scaled", Quick, 0, scaled, "clear, opaque, translucent, tone | scene_depth, resolved_color"},
		{
			"quick, multisampled", Quick, 0, multisampled,
			"clear, opaque, translucent, resolve, tone | scene_color, scene_depth, resolved_color",
		},
		{
			"quick, with an effect", Quick, HasEffect, plainWindow,
			"clear, opaque, translucent, translucent depth, effect | resolved_depth, picture",
		},
	} {
		if got := describe(planOf(c.kind.Pipeline(), c.frame, c.dimensions)); got != c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestOnlyWhatAProgramReadsIsDrawnOrKept(t *testing.T) {
	planFor := func(frame Conditions, samplers ...string) *Plan {
		plan := new(Plan)
		plan.Make(full, frame|HasEffect, plainWindow, &textSamplers{ofEffect: samplers})
		return plan
	}
	if plan := planFor(0, "uSource"); plan.KeepsHistory() || strings.Contains(describe(plan), "measure") {
		t.Errorf("for an effect that reads only the picture: %s", describe(plan))
	}
	if plan := planFor(HasTranslucency, "uSource"); plan.KeepsHistory() || strings.Contains(describe(plan), "translucent depth") {
		t.Errorf("for water with no temporal anti-aliasing: %s", describe(plan))
	}
	if plan := planFor(0, "uSource", "uLastDepth"); !plan.KeepsHistory() || !strings.Contains(describe(plan), "measure") {
		t.Errorf("for an effect that reads the last depth: %s", describe(plan))
	}
	if plan := planFor(HasTemporal, "uSource"); strings.Contains(describe(plan), "steady") {
		t.Errorf("for an effect that reads no depth: %s", describe(plan))
	}
	if plan := planFor(HasTemporal, "uSource", "uSceneDepth"); !strings.Contains(describe(plan), "steady solids") {
		t.Errorf("for an effect that reads depth after jitter: %s", describe(plan))
	}
}

// simulate runs a plan on buffers that hold a history of the passes that made them, and returns that of Output.
func simulate(t *testing.T, plan *Plan) string {
	memory := map[BufferName]string{Blank: "blank"}
	fetch := func(pass *Pass, home BufferName) string {
		if memory[home] == "" {
			t.Fatalf("%q gets %q before it is written, in: %s", pass.Name, home, describe(plan))
		}
		return memory[home]
	}
	for _, step := range plan.Steps {
		pass := step.Pass
		target := Target{Color: plan.Home(pass.Writes.Color), Depth: plan.Home(pass.Writes.Depth)}
		if pass.Source() != "" {
			memory[target.only()] = fetch(pass, plan.Home(pass.Source()))
			continue
		}
		result := " " + pass.Name + "("
		for _, read := range step.Inputs {
			if read.Previous {
				continue
			}
			input := plan.Input(pass, read)
			if input == Output {
				t.Fatalf("%q cannot sample %q, in: %s", pass.Name, input, describe(plan))
			}
			result += summary(fetch(pass, input))
		}
		memory[target.only()] += result + ")"
		for _, name := range pass.Writes.More {
			if name != "" {
				memory[plan.Home(name)] += result + ")"
			}
		}
		if target.Color != "" && target.Depth != "" && target.Depth != Output {
			memory[target.Depth] += result + ")"
		}
	}
	return memory[Output]
}

// summary keeps the histories short. It stands for one by its length and a checksum.
func summary(history string) string {
	return fmt.Sprintf("%d:%x;", len(history), crc32.ChecksumIEEE([]byte(history)))
}

// naivePlan runs every pass whose conditions hold, and gives every buffer memory of its own.
func naivePlan(p *Pipeline, frame Conditions) *Plan {
	plan := &Plan{pipeline: p}
	for i := range p.Passes {
		if p.Passes[i].runsWith(frame) {
			plan.Steps = append(plan.Steps, Step{Pass: &p.Passes[i], Inputs: plan.inputsOf(&p.Passes[i], effectWithDepth)})
		}
	}
	return plan
}

func TestEveryPlanDrawsWhatANaiveOneWould(t *testing.T) {
	mist := []Pass{
		{Name: "mist", Program: shaders.Effect, Reads: []Read{readDepth}, Writes: Target{Color: "mine"}},
		{Name: "add mist", Program: shaders.Effect, Reads: []Read{readSource("mine")}, Writes: Target{Color: SceneColor}, Blend: Add},
	}
	pipelines := []*Pipeline{quick, full, extended(t, full, "translucent", mist...)}
	scaled := Dimensions{Scene: halfPicture, Resolved: wholePicture, Output: wholePicture, Samples: 1}
	multisampled := Dimensions{Scene: wholePicture, Resolved: wholePicture, Output: wholePicture, Samples: 4}
	const deciding = HasShadows | HasLevelGround | HasBlackHole | HasBloom | HasTranslucency | HasTemporal | HasEffect
	for _, p := range pipelines {
		if err := p.Check(); err != nil {
			t.Fatal(err)
		}
		for frame := deciding; frame != 0; frame = (frame - 1) & deciding {
			want := simulate(t, naivePlan(p, frame))
			for _, dimensions := range []Dimensions{plainWindow, scaled, multisampled} {
				plan := planOf(p, frame, dimensions)
				if got := simulate(t, plan); got != want {
					t.Fatalf("%s\ngot  %s\nwant %s", describe(plan), got, want)
				}
			}
		}
	}
}

func TestAnInsertedPassWaitsForEverySliceAndGetsItsBuffer(t *testing.T) {
	p := extended(t, quick, "opaque",
		Pass{Name: "keep", Copy: SceneDepth, Writes: Target{Depth: "kept"}},
		Pass{Name: "find", Program: shaders.Effect, Reads: []Read{{Sampler: "uSceneDepth", Buffer: "kept"}}, Writes: Target{Color: "mine"}},
		Pass{Name: "apply", Program: shaders.Effect, Reads: []Read{readSource("mine")}, Writes: Target{Color: SceneColor}, Blend: Multiply},
	)
	p.Buffers = append(p.Buffers, Buffer{Name: "kept", Format: DepthStencil})
	if err := p.Check(); err != nil {
		t.Fatal(err)
	}
	plan := planOf(p, HasShards, plainWindow)
	// The scene's depth is now copied, so the scene cannot be drawn straight into the window.
	const want = "clear, opaque, shards, keep, find, apply, translucent, shard trails, resolve | scene_color, scene_depth, mine, kept"
	if got := describe(plan); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if got := plan.Storage("mine"); got != (Storage{Format: Color16F, Size: image.Pt(320, 180), Samples: 1}) {
		t.Errorf("the new buffer is %+v", got)
	}
	if _, err := quick.InsertAfter("opaq"); err == nil || !strings.Contains(err.Error(), `"opaq"`) {
		t.Errorf("after an unknown pass: %v", err)
	}
}

func TestMistakesInAPassAreRefusedByName(t *testing.T) {
	filter := func(from, to BufferName) Pass {
		return Pass{Program: shaders.Effect, Reads: []Read{readSource(from)}, Writes: Target{Color: to}}
	}
	mine := Target{Color: "mine"}
	mineAnd := func(other BufferName) Target { return Target{Color: "mine", More: [MaxMoreColors]BufferName{other}} }
	lastPicture := Read{Buffer: Picture, Previous: true}
	for want, pass := range map[string]Pass{
		`there is no buffer named "absent"`:           filter("absent", "mine"),
		`there is no buffer named "missing"`:          filter(Picture, "missing"),
		`"mine", which no earlier pass writes`:        filter("mine", BehindHole),
		`reads "bloom", which in some frames`:         filter(Bloom, "mine"),
		`"picture", which has no history`:             {Program: shaders.Effect, Reads: []Read{lastPicture}, Writes: mine},
		`"mine" and "motion" differ`:                  {Draw: Solids, Writes: mineAnd(Motion)},
		`it writes "mine" twice`:                      {Draw: Solids, Writes: mineAnd("mine")},
		`a shader cannot read "output"`:               filter(Output, "mine"),
		`writes colour to "scene_depth"`:              filter(Picture, SceneDepth),
		`writes depth to "picture"`:                   {Draw: Solids, Writes: Target{Depth: Picture}},
		`"mine" and "scene_depth" differ`:             {Draw: Solids, Writes: Target{Color: "mine", Depth: SceneDepth}},
		`"output" cannot be drawn together`:           {Draw: Solids, Writes: Target{Color: Output, Depth: SceneDepth}},
		`its target has none`:                         {Draw: Solids, Writes: mine, Depth: TestDepth},
		`it writes nothing`:                           {Draw: Solids},
		`exactly one of`:                              {Draw: Solids, Copy: Picture, Writes: mine},
		`two buffers to uSceneDepth`:                  {Program: shaders.Effect, Reads: []Read{readDepth, readDepth}, Writes: mine},
		`copies "behind_hole", which in some frames`:  {Copy: BehindHole, Writes: mine},
		`only to a buffer of its own size and format`: {Copy: SceneDepth, Writes: Target{Depth: "small depth"}},
		`only to one buffer of its own kind`:          {Copy: SceneDepth, Writes: mine},
		`"picture" cannot be copied to "scene_color"`: {Copy: Picture, Writes: Target{Color: SceneColor}},
		`"effect" then writes one of them`:            {Move: Picture, Writes: Target{Color: Output}},
	} {
		pass.Name = "added"
		p := extended(t, full, "tone", pass)
		p.Buffers = append(p.Buffers, Buffer{Name: "small depth", Format: DepthStencil, Scale: 0.5})
		err := p.checkPass(slices.IndexFunc(p.Passes, func(other Pass) bool { return other.Name == pass.Name }))
		if err == nil || !strings.Contains(err.Error(), want) || p.Check() == nil {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestMistakesInAListAreRefusedByName(t *testing.T) {
	withBuffer := func(b Buffer) *Pipeline {
		return &Pipeline{Buffers: append(slices.Clone(quick.Buffers), b), Passes: quick.Passes}
	}
	for want, p := range map[string]*Pipeline{
		`buffer "picture": it is declared twice`:    withBuffer(Buffer{Name: Picture}),
		`buffer "output": that name is reserved`:    withBuffer(Buffer{Name: Output}),
		`buffer "mine": its scale is 2`:             withBuffer(Buffer{Name: "mine", Scale: 2}),
		`pass "sky": an earlier pass has that name`: extended(t, quick, "stars", skyPasses()[0]),
		`in some frames no pass writes "output"`:    {Buffers: quick.Buffers, Passes: quick.Passes[:len(quick.Passes)-1]},
	} {
		if err := p.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestPlanningAFrameAllocatesNothing(t *testing.T) {
	var plan Plan
	if allocations := testing.AllocsPerRun(10, func() { plan.Make(full, ^Conditions(0), plainWindow, effectWithDepth) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
