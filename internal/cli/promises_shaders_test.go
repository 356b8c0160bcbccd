package cli

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	glslComment = regexp.MustCompile(`//.*`)
	// glslInput matches the type and the name of a uniform or an attribute.
	glslInput = regexp.MustCompile(`\b(\w*(?:float|int|bool|vec\d|mat\d|sampler\w+)|[A-Z][a-z]\w*) +([ua][A-Z]\w*)`)
	// glslFunction matches the result, the name and the parameters of a definition.
	glslFunction = regexp.MustCompile(`(?m)^(\w+) (\w+)\(([^)]*)\)\s*\{`)
	// glslBlock matches the name and the members of a uniform block.
	glslBlock     = regexp.MustCompile(`uniform (\w+) \{([^}]*)\}`)
	glslCondition = regexp.MustCompile(`(?m)^\s*#\s*(?:if|elif).*`)
	glslMacro     = regexp.MustCompile(`\b[A-Z]{2,}\b`)

	// codeSpan matches the first word between two backticks.
	codeSpan = regexp.MustCompile("`(?:vec\\d )?(\\w+)[^`\n]*`")
)

// shaderReference returns the parts of the manual that packs may rely on. docs/pipeline.md is not among them.
func shaderReference(t *testing.T) string {
	_, programs, hasPrograms := strings.Cut(string(mustRead(t, "../../docs/shaders.md")), "## Passes and programs")
	_, passes, hasPasses := strings.Cut(string(mustRead(t, "../../docs/packs.md")), "## What a pass can read")
	passes, _, hasEnd := strings.Cut(passes, "### Examples")
	if !hasPrograms || !hasPasses || !hasEnd {
		t.Fatal("the manual lacks a heading that bounds its reference to the shaders")
	}
	return programs + passes
}

// documentedShaderNames returns the words that the manual's reference to the shaders sets as code.
func documentedShaderNames(t *testing.T) (names []string) {
	for _, match := range codeSpan.FindAllStringSubmatch(shaderReference(t), -1) {
		names = append(names, match[1])
	}
	return names
}

// shaderSources returns the code of each built-in shader without its comments, by the name of its file.
func shaderSources(t *testing.T) map[string]string {
	paths, err := filepath.Glob("../../shaders/*.*")
	must(t, err)
	sources := map[string]string{}
	for _, path := range paths {
		if slices.Contains([]string{".glsl", ".vert", ".frag"}, filepath.Ext(path)) {
			sources[filepath.Base(path)] = glslComment.ReplaceAllString(string(mustRead(t, path)), "")
		}
	}
	// The manual has packs include cameras.glsl for the inputs of this block, whose own file and layout may change.
	sources["cameras.glsl"] += sources["view_block.glsl"]
	return sources
}

// shaderPromises lists the files that the manual names or that have been promised. Of what they declare, it lists what the manual names.
func shaderPromises(t *testing.T) (lines []string) {
	documented := documentedShaderNames(t)
	addIfDocumented := func(name, line string) {
		if slices.Contains(documented, name) {
			lines = append(lines, line)
		}
	}
	reference := shaderReference(t)
	promised := string(mustRead(t, "testdata/promises.txt"))
	sources := shaderSources(t)
	for file, code := range sources {
		if !strings.Contains(reference, "`"+file+"`") && !strings.Contains(promised, "\nshader "+file+"\n") {
			continue
		}
		lines = append(lines, "shader "+file)
		for _, match := range glslInput.FindAllStringSubmatch(code, -1) {
			kind, name := match[1], match[2]
			addIfDocumented(name, fmt.Sprintf("shader %s %s %s", file, name, kind))
		}
		for _, match := range glslFunction.FindAllStringSubmatch(code, -1) {
			name := match[2]
			// Where a function has the name of a program, the manual means the program.
			if _, isProgram := sources[name+".frag"]; !isProgram {
				addIfDocumented(name, fmt.Sprintf("shader-function %s(%s) %s", name, parameterTypes(match[3]), match[1]))
			}
		}
		// A pack that holds its own copy of a block relies on the order of the members.
		for _, block := range glslBlock.FindAllStringSubmatch(code, -1) {
			name := block[1]
			for place, member := range glslInput.FindAllStringSubmatch(block[2], -1) {
				addIfDocumented(name, fmt.Sprintf("shader-block %s %02d %s", name, place, member[2]))
			}
		}
		for _, condition := range glslCondition.FindAllString(code, -1) {
			for _, macro := range glslMacro.FindAllString(condition, -1) {
				addIfDocumented(macro, "shader-macro "+macro)
			}
		}
	}
	return lines
}

// parameterTypes turns "vec2 uv, out float depth" into "vec2, out float".
func parameterTypes(parameters string) string {
	var types []string
	for parameter := range strings.SplitSeq(parameters, ",") {
		if words := strings.Fields(parameter); len(words) > 0 {
			types = append(types, strings.Join(words[:len(words)-1], " "))
		}
	}
	return strings.Join(types, ", ")
}

func TestEveryShaderInputAndFunctionInTheManualIsPromised(t *testing.T) {
	promised := string(mustRead(t, "testdata/promises.txt"))
	// The names of inputs and of most functions have a capital letter inside them.
	camelCase := regexp.MustCompile(`^[a-z]+[A-Z]\w*$`)
	// The first two are declared in many programs, and pinned by the pictures of internal/app. The third is a program.
	exempt := []string{"vUV", "oColor", "glslangValidator"}
	for _, name := range documentedShaderNames(t) {
		if !camelCase.MatchString(name) || slices.Contains(exempt, name) {
			continue
		}
		if !strings.Contains(promised, " "+name+" ") && !strings.Contains(promised, " "+name+"(") {
			t.Errorf("docs/shaders.md names %s, and promises.txt does not", name)
		}
	}
}
