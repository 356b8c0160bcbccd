package bench

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"voxelcade/games/kit/text"
	"voxelcade/internal/challenger"
)

// MesherNames lists our own meshers.
var MesherNames = []string{"game", "portable", "naive"}

// rival is a challenger that is in the contest.
type rival struct {
	*challenger.Challenger
	// command is fit to be shown on one line.
	command string

	// entry is the challenger's checked mesh of the volume that it was given last.
	entry   *challenger.Entry
	entered *volume
}

// startRivals returns those that it has started, even with an error.
func startRivals(o *MeshOptions) ([]*rival, error) {
	var rivals []*rival
	takenNames := slices.Clone(MesherNames)
	for _, command := range o.Against {
		started, err := challenger.Start(command, o.Timeout)
		if err != nil {
			return rivals, err
		}
		// The name becomes part of a key in Go's benchmark format, which allows no capitals.
		started.Name = freeName(strings.ToLower(started.Name), takenNames)
		takenNames = append(takenNames, started.Name)
		rivals = append(rivals, &rival{Challenger: started, command: text.EscapeControls(command)})
	}
	return rivals, nil
}

// freeName numbers a name if it is taken, as when two builds of one mesher meet.
func freeName(name string, taken []string) string {
	free := name
	for number := 2; slices.Contains(taken, free); number++ {
		free = fmt.Sprintf("%s.%d", name, number)
	}
	return free
}

func closeRivals(rivals []*rival) {
	for _, rival := range rivals {
		rival.Close()
	}
}

// prepare hands a volume over and checks its mesh, unless that has been done.
func (r *rival) prepare(v *volume, from string) (meshTrial, error) {
	if r.entered != v {
		entry, err := r.Enter(text.EscapeControls(v.name), v.array)
		if err != nil {
			return meshTrial{}, err
		}
		r.entry = entry
		r.entered = v
	}
	run := func(least time.Duration) (int, time.Duration, error) {
		return r.entry.Time(from, least)
	}
	return meshTrial{quads: r.entry.Quads, run: run}, nil
}
