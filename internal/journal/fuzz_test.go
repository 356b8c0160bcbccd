package journal

import (
	"reflect"
	"strings"
	"testing"

	"voxelcade/games/kit/input"
)

func written(j *Journal) string {
	var out strings.Builder
	w := NewWriter(&out, &j.Setup)
	for _, answer := range j.Saves.Noted {
		w.Note(answer)
	}
	for _, e := range j.Entries {
		w.Write(e.Tick, []input.Event{e.Event})
	}
	_ = w.End(j.End) // a builder never fails
	return out.String()
}

func FuzzAJournalIsRefusedInOneLineOrCanBeWrittenAgain(f *testing.F) {
	f.Add("voxelcade-journal 1\nscene sandbox\nseed -7\nsize 640x480\nat 1,2.5\nlook 3,4\ntime 06:30\ncreative\nworld \"a#b\"\nquality low\nset graphics.fov=80\n" +
		"scores hopper {\"best\":3}\ndisk {\"to\":\"list\"}\n# walk\n0 press w\n1 release mouse-left\n2 move 1 2\n2 look -1 2e1\n3 scroll 1\n3 scroll 1 2\n" +
		"4 resize 0 0\n5 focus 1\n6 text \"é#\"\n6 text bare\n7 pad left-x -0.5\n9 end\n")
	f.Fuzz(func(t *testing.T, content string) {
		j, err := Parse("j", content)
		if err != nil {
			if message := err.Error(); !strings.HasPrefix(message, "j") || strings.ContainsAny(message, "\n\r\x1b") || len(message) > 600 {
				t.Fatalf("the message is %q", message)
			}
			return
		}
		again, err := Parse("j", written(j))
		if err != nil || written(again) != written(j) || !reflect.DeepEqual(again.Entries, j.Entries) {
			t.Fatalf("%v, from\n%s", err, written(j))
		}
	})
}
