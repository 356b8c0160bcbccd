package journal

import (
	"reflect"
	"strings"
	"testing"

	"voxelcade/games/kit/input"
)

// toText writes a whole journal.
func toText(whole *Journal) string {
	var out strings.Builder
	writer := NewWriter(&out, &whole.Setup)
	for _, answer := range whole.Saves.Replay {
		writer.Note(answer)
	}
	for _, entry := range whole.Entries {
		writer.Write(entry.Tick, []input.Event{entry.Event})
	}
	_ = writer.End(whole.End) // Writing to a builder never fails.
	return out.String()
}

const everyKindOfLine = `voxelcade-journal 1
scene sandbox
seed -7
size 640x480
at 1,2.5
look 3,4
time 06:30
creative
world "a#b"
quality low
set graphics.fov=80
scores hopper {"best":3}
disk {"to":"list"}
# walk
0 press w
1 release mouse-left
2 move 1 2
2 look -1 2e1
3 scroll 1
3 scroll 1 2
4 resize 0 0
5 focus 1
6 text "é#"
6 text bare
7 pad left-x -0.5
9 end
`

func FuzzAJournalIsRefusedInOneLineOrCanBeWrittenAgain(f *testing.F) {
	f.Add(everyKindOfLine)
	f.Fuzz(func(t *testing.T, content string) {
		parsed, err := Parse("j", content)
		if err != nil {
			message := err.Error()
			if !strings.HasPrefix(message, "j") || strings.ContainsAny(message, "\n\r\x1b") || len(message) > 600 {
				t.Fatalf("the message is %q", message)
			}
			return
		}
		written := toText(parsed)
		again, err := Parse("j", written)
		if err != nil || toText(again) != written || !reflect.DeepEqual(again.Entries, parsed.Entries) {
			t.Fatalf("%v, from\n%s", err, written)
		}
	})
}
