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

func TestAKeyThatWasChosenWinsOverANewDefault(t *testing.T) {
	chosen := settings.Choices{"sandbox.keys.drop": "t", "controls.keys.screenshot": "g", "controls.keys.view": "f5 f9"}
	live := settings.NewLive(chosen, true)
	keys := Group.Of(&live.Settings).Keys
	got := []string{keys.Drop.String(), keys.Chat.String(), keys.Point.String(), keys.ThirdPerson.String()}
	if want := []string{"t", "enter pad-right", "mouse-back pad-left", "f5 b"}; !slices.Equal(got, want) {
		t.Errorf("the bindings are %q, want %q", got, want)
	}
	live.Set("sandbox.keys.drop", "q")
	if chat := Group.Of(&live.Settings).Keys.Chat.String(); chat != "t enter pad-right" {
		t.Errorf("with its key free again, chat is on %s", chat)
	}
}
