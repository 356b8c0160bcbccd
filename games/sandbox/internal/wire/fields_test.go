package wire

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/fishing"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world"
	"voxelcade/world/live"
)

// unsent is the fields that no client has a use for. Every other must cross the network.
var unsent = []string{
	"Others.Body.SprintLocked", "Others.Body.GraceTicks", "Others.Body.Ledge", "Others.Body.Airspeed", "Others.Body.Updraft",
	"Others.Body.DodgeCooldown", "Others.Hands.Slot", "Others.Hands.CooldownTicks", "Others.Hands.HitPauseTicks",
	"Others.Hands.ParryCooldown", "Others.Hands.FallenFriend", "Others.Hands.IdolWarning",
	"Others.Hands.Line.Ticks", "Others.Hands.Line.Velocity", "Others.Hands.Line.Fish", "Others.Hands.Line.Stretch",
	"Others.Hands.Line.BiteTicks", "Others.Hands.Line.Luck", "Others.Hands.Line.Contest.Progress", "Others.Hands.Line.Contest.Runs",
	"Others.Hands.Line.Contest.MoodTicks", "Others.Hands.Line.Contest.ReelTicks", "Others.Hands.Line.Contest.SlackTicks",
	"Creatures.Crowd.Herd",
	"Creatures.Missiles.Damage", "Creatures.Missiles.DamageKind", "Creatures.Missiles.Knockback", "Creatures.Missiles.Thrower",
	"Creatures.Missiles.Archer",
	"Drops.HiddenTicks", "Drops.PickupDelay", "Drops.UnwantedTicks", "Drops.Thrown", "Drops.Earner",
	"Inputs.Command.Missing",
}

// fill gives every exported field under a value something other than its zero.
func fill(value reflect.Value, depth int) {
	switch typed := value.Addr().Interface().(type) {
	case *content.Stack:
		*typed = contenttest.Tool("iron", "pick")
		typed.Worn = 1
		return
	case **content.Species:
		*typed = contenttest.Base().Basics.Warden
		return
	case *movement.Gait:
		*typed = movement.Gliding
		return
	}
	switch value.Kind() {
	case reflect.Bool:
		value.SetBool(true)
	case reflect.Int, reflect.Int64:
		value.SetInt(1)
	case reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		value.SetUint(1)
	case reflect.Float64:
		value.SetFloat(1)
	case reflect.String:
		value.SetString("é")
	case reflect.Pointer:
		// A message may hold another.
		if depth < 2 {
			value.Set(reflect.New(value.Type().Elem()))
			fill(value.Elem(), depth+1)
		}
	case reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 1, 1))
		fill(value.Index(0), depth)
	case reflect.Array:
		for i := range value.Len() {
			fill(value.Index(i), depth)
		}
	case reflect.Struct:
		for field, part := range value.Fields() {
			if field.IsExported() {
				fill(part, depth)
			}
		}
	}
}

func filled[T any]() *T {
	value := new(T)
	fill(reflect.ValueOf(value).Elem(), 0)
	return value
}

// fullUpdate returns one with something in every field.
func fullUpdate() *protocol.Update {
	u := filled[protocol.Update]()
	u.Player.Screen = sim.ChestScreen
	u.Player.Hands.SwingLength = 2
	u.Others[0].Hands.SwingLength = 2
	u.Others[0].Hands.Line.Phase = fishing.Fighting
	u.Others[0].Body.Wall[1] = 0
	u.ChangedChunks[0].Level = 0
	u.Events[0].Tree.Blocks = map[world.Pos]world.Material{{X: 1}: 1, {Y: 2}: 300}
	return u
}

// differences lists the fields in which two values differ by more than rounding.
func differences(path string, sent, got reflect.Value) (found []string) {
	if slices.Contains(unsent, path) {
		return nil
	}
	isSame := true
	switch sent.Kind() {
	case reflect.Struct:
		for field, part := range sent.Fields() {
			if field.IsExported() {
				name := strings.TrimPrefix(path+"."+field.Name, ".")
				found = append(found, differences(name, part, got.FieldByIndex(field.Index))...)
			}
		}
	case reflect.Slice, reflect.Array:
		isSame = sent.Len() == got.Len()
		for i := 0; isSame && i < sent.Len(); i++ {
			found = append(found, differences(path, sent.Index(i), got.Index(i))...)
		}
	case reflect.Pointer, reflect.Interface:
		isSame = sent.IsNil() == got.IsNil()
		if isSame && !sent.IsNil() && !sent.Equal(got) {
			found = differences(path, sent.Elem(), got.Elem())
		}
	case reflect.Float64:
		isSame = math.Abs(sent.Float()-got.Float()) < 0.02
	default:
		isSame = reflect.DeepEqual(sent.Interface(), got.Interface())
	}
	if !isSame {
		found = append(found, fmt.Sprintf("%s was %v, and came as %v", path, sent, got))
	}
	return found
}

func expectSame[T any](t *testing.T, path string, sent, got T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	for _, difference := range differences(path, reflect.ValueOf(sent), reflect.ValueOf(got)) {
		t.Error(difference)
	}
}

func TestEveryFieldOfAnUpdateCrosses(t *testing.T) {
	sent := fullUpdate()
	frame, _ := NewUpdateEncoder(contenttest.Base()).Encode(sent)
	if !reflect.DeepEqual(sent, fullUpdate()) {
		t.Error("encoding changed the update")
	}
	got, sightings, err := NewUpdateDecoder(contenttest.Base()).DecodeFrame(frame)
	if err != nil {
		t.Fatal(err)
	}
	got.Others = sightings.Others.Bodies
	got.Creatures.Crowd = creatures.Crowd(sightings.Creatures.Bodies)
	got.Creatures.Missiles = sightings.Missiles.Bodies
	got.Drops = sightings.Drops.Bodies
	expectSame(t, "", sent, got, nil)
}

func TestEveryFieldOfAQuestionAndAnAnswerCrosses(t *testing.T) {
	questions := *filled[protocol.Questions]()
	gotQuestions, err := DecodeQuestions(EncodeQuestions(questions))
	expectSame(t, "Questions", questions, gotQuestions, err)

	answers := *filled[protocol.Answers]()
	fullest := live.Answer{Key: world.Key{X: -5, Level: 3}, Has: true}
	for index := range uint16(world.ChunkVolume) {
		fullest.Voxels = append(fullest.Voxels, world.Voxel{Index: index, Material: world.Material(index * 7), State: world.State(index)})
	}
	answers.Chunks = append(answers.Chunks, fullest)
	gotAnswers, err := DecodeAnswers(EncodeAnswers(answers))
	expectSame(t, "Answers", answers, gotAnswers, err)
}

// everyAction returns one of each type that has a coding, with something in every field.
func everyAction() (actions []sim.Action) {
	for _, coding := range actionCodings {
		var blank sim.Action
		coding.code(newReader(nil, make([]byte, 64)), &blank)
		action := reflect.New(reflect.TypeOf(blank)).Elem()
		fill(action, 0)
		actions = append(actions, action.Interface().(sim.Action))
	}
	return actions
}

func TestEveryFieldOfEveryActionAndControlCrosses(t *testing.T) {
	inputs := []protocol.Input{*filled[protocol.Input](), {Sequence: 2, Command: sim.Command{SeenTick: 1 << 33}}}
	inputs[0].Command.Actions = everyAction()
	got, err := DecodeInputs(EncodeInputs(inputs))
	expectSame(t, "Inputs", inputs, got, err)
}

func TestEveryTypeOfActionHasACoding(t *testing.T) {
	coded := map[string]bool{}
	for _, action := range everyAction() {
		coded[reflect.TypeOf(action).Name()] = true
	}
	paths, _ := filepath.Glob("../sim/*.go")
	found := 0
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			method, isFunction := declaration.(*ast.FuncDecl)
			if !isFunction || method.Recv == nil || method.Name.Name != "apply" {
				continue
			}
			found++
			if name := fmt.Sprint(method.Recv.List[0].Type); !coded[name] {
				t.Errorf("sim.%s is not in actionCodings", name)
			}
		}
	}
	if found != len(coded) {
		t.Errorf("package sim has %d actions, and %d have a coding", found, len(coded))
	}
}
