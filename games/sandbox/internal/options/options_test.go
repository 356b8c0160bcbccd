package options

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
)

func TestEveryActionHasAKeyOfItsOwn(t *testing.T) {
	keys := reflect.ValueOf(Group.Of(&settings.NewLive(nil, true).Settings).Keys)
	taken := slices.Concat(SlotKeys, input.Pause)
	for i := range keys.NumField() {
		binding, _ := reflect.TypeAssert[input.Binding](keys.Field(i))
		if len(binding) == 0 || slices.ContainsFunc(binding, taken.Has) {
			t.Errorf("%s is bound to %v", keys.Type().Field(i).Name, binding)
		}
		taken = append(taken, binding...)
	}
}

func TestTheManualListsEverySetting(t *testing.T) {
	manual, err := os.ReadFile("../../../../docs/wilds.md")
	if err != nil {
		t.Fatal(err)
	}
	own := slices.DeleteFunc(settings.Keys(), func(key string) bool {
		return !strings.HasPrefix(key, "sandbox.") || strings.HasPrefix(key, "sandbox.keys.")
	})
	if want := reflect.TypeFor[Rules]().NumField() + reflect.TypeFor[Looks]().NumField(); len(own) != want {
		t.Errorf("%d fields have the keys %v", want, own)
	}
	for _, key := range own {
		if !strings.Contains(string(manual), "`"+key+"`") {
			t.Errorf("it lacks %s", key)
		}
	}
}
