package app

import (
	"fmt"
	"math"
	"reflect"
	"testing"

	"voxelcade/render/draw"
)

// notFinite returns the path to the first NaN or infinity in a value. It follows no pointer, since those lead to meshes.
func notFinite(value reflect.Value) (path string, found bool) {
	switch value.Kind() {
	case reflect.Float32, reflect.Float64:
		return "", math.IsNaN(value.Float()) || math.IsInf(value.Float(), 0)
	case reflect.Struct:
		for i := range value.NumField() {
			if path, found := notFinite(value.Field(i)); found {
				return "." + value.Type().Field(i).Name + path, true
			}
		}
	case reflect.Array, reflect.Slice:
		// The kinds up to Uintptr are booleans and whole numbers, which are many and always finite.
		if value.Type().Elem().Kind() <= reflect.Uintptr {
			return "", false
		}
		for i := range value.Len() {
			if path, found := notFinite(value.Index(i)); found {
				return fmt.Sprintf("[%d]%s", i, path), true
			}
		}
	}
	return "", false
}

func expectFinite(t *testing.T, frame *draw.Frame) {
	t.Helper()
	if path, found := notFinite(reflect.ValueOf(frame).Elem()); found {
		t.Fatalf("Frame%s is not finite", path)
	}
}

func TestANumberThatIsNotFiniteIsFoundAnywhereInAFrame(t *testing.T) {
	frame := draw.Frame{Shards: make([]draw.Shard, 2), Flashes: make([]draw.Flash, 2)}
	expectFinite(t, &frame)
	frame.Camera.Eye[1] = math.NaN()
	if path, _ := notFinite(reflect.ValueOf(frame)); path != ".Camera.Eye[1]" {
		t.Errorf("found %q", path)
	}
}
