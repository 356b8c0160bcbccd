package app

import (
	"fmt"
	"math"
	"reflect"
	"testing"

	"voxelcade/render/draw"
)

// notFinite returns the path to the first NaN or infinity in a value. It follows no pointer, since those lead to meshes.
func notFinite(v reflect.Value) (path string, found bool) {
	switch v.Kind() {
	case reflect.Float32, reflect.Float64:
		return "", v.Float()*0 != 0
	case reflect.Struct:
		for i := range v.NumField() {
			if path, found := notFinite(v.Field(i)); found {
				return "." + v.Type().Field(i).Name + path, true
			}
		}
	case reflect.Array, reflect.Slice:
		for i := 0; v.Type().Elem().Kind() > reflect.Uintptr && i < v.Len(); i++ { // whole numbers come before that
			if path, found := notFinite(v.Index(i)); found {
				return fmt.Sprintf("[%d]%s", i, path), true
			}
		}
	}
	return "", false
}

func expectFinite(t *testing.T, f *draw.Frame) {
	t.Helper()
	if path, found := notFinite(reflect.ValueOf(f).Elem()); found {
		t.Fatalf("Frame%s is not finite", path)
	}
}

func TestANumberThatIsNotFiniteIsFoundAnywhereInAFrame(t *testing.T) {
	f := draw.Frame{Shards: make([]draw.Shard, 2), Flashes: make([]draw.Flash, 2)}
	expectFinite(t, &f)
	f.Camera.Eye[1] = math.NaN()
	if path, _ := notFinite(reflect.ValueOf(f)); path != ".Camera.Eye[1]" {
		t.Errorf("found %q", path)
	}
}
