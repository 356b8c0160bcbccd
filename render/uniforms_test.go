package render

import (
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"voxelcade/shaders"
)

// std140Offsets returns where each member of a block in a built-in file starts.
func std140Offsets(file, block string) (offsets []uintptr) {
	const rowBytes = 16
	sizes := map[string]uintptr{"float": 4, "int": 4, "vec2": 8, "vec3": 12, "vec4": 16, "mat4": 64}
	body := regexp.MustCompile(`(?s)uniform ` + block + ` \{.*?\};`).Find(shaders.BuiltIn().File(file))
	var next uintptr
	for _, member := range regexp.MustCompile(`(float|int|vec\d|mat4) u\w+(?:\[(\d+)\])?;`).FindAllStringSubmatch(string(body), -1) {
		size := sizes[member[1]]
		if elements, err := strconv.Atoi(member[2]); err == nil {
			size = max(size, rowBytes) * uintptr(elements)
		}
		alignment := size
		if size > sizes["vec2"] {
			alignment = rowBytes
		}
		start := (next + alignment - 1) / alignment * alignment
		offsets = append(offsets, start)
		next = start + size
	}
	return offsets
}

// fieldOffsets does the same for a struct, and for those in it.
func fieldOffsets(block reflect.Type, start uintptr) (offsets []uintptr) {
	for field := range block.Fields() {
		if field.Type.Kind() == reflect.Struct {
			offsets = append(offsets, fieldOffsets(field.Type, start+field.Offset)...)
		} else if field.Name != "_" {
			offsets = append(offsets, start+field.Offset)
		}
	}
	return offsets
}

func TestUniformBlocksAreLaidOutAsTheShadersHaveThem(t *testing.T) {
	for _, block := range []struct {
		file, name string
		fields     reflect.Type
	}{
		{"frame.glsl", "Frame", reflect.TypeFor[frameBlock]()},
		{"view_block.glsl", "View", reflect.TypeFor[viewBlock]()},
		{"lighting.glsl", "Lanterns", reflect.TypeFor[lanternBlock]()},
	} {
		want := std140Offsets(block.file, block.name)
		if got := fieldOffsets(block.fields, 0); !slices.Equal(got, want) {
			t.Errorf("%s has its members at\n%v, and the struct at\n%v", block.name, want, got)
		}
	}
}
