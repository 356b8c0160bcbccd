package saves

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"

	"voxelcade/games"
)

// answer is what the disk said to one question. Journals hold these, so a replay needs none of the player's files.
type answer struct {
	To      string  `json:"to"`
	Error   string  `json:"error,omitempty"`
	Worlds  []entry `json:"worlds,omitempty"`
	Deleted []entry `json:"deleted,omitempty"`
	Name    string  `json:"name,omitempty"`
	// Copy is the file beside the journal that holds the world as it was opened. A new world needs none.
	Copy string `json:"copy,omitempty"`
}

// ask returns the journal's next answer if that is to the same question. Otherwise it finds out, and notes the answer.
func (d *disk) ask(question string, find func(*answer) error) (a answer, replayed bool, err error) {
	if len(d.Noted) > 0 && json.Unmarshal(d.Noted[0], &a) == nil && a.To == question {
		d.Noted = d.Noted[1:]
		if a.Error != "" {
			err = errors.New(a.Error)
		}
		return a, true, err
	}
	a = answer{To: question}
	err = find(&a)
	if err != nil {
		a.Error = err.Error()
	}
	if d.Note != nil {
		d.Note(a.encode())
	}
	if d.NoteForReport != nil {
		d.NoteForReport(d.anonymous(a).encode())
	}
	return a, false, err
}

func (a answer) encode() json.RawMessage {
	encoded, _ := json.Marshal(a) // It is plain data.
	return encoded
}

func (d *disk) journalled() bool { return d.Note != nil || d.NoteForReport != nil }

// copyForJournal copies a world that has just been opened, and returns the name of the copy.
func (d *disk) copyForJournal(w *opened) string {
	d.copies++
	path := games.WorldCopy(d.Journal, d.copies)
	askedFor := d.CopyLimit == 0
	if askedFor || w.file.Size() <= d.CopyLimit {
		if err := w.file.Copy(path); err != nil && askedFor {
			d.say(fmt.Sprintf("The journal will not replay without a copy of the world: %v", err))
		}
	}
	return filepath.Base(path)
}

// leftOut stands in a crash report for a message, which may hold names and paths.
const leftOut = "the reason is left out of this report"

// anonymous returns as much of an answer as a replay needs. Only a world that is played keeps its seed and mode.
func (d *disk) anonymous(a answer) answer {
	public := answer{To: a.To, Name: d.alias(a.Name)}
	if a.Error != "" {
		public.Error = leftOut
	}
	if a.Copy != "" {
		public.Copy = games.WorldCopy(games.ReportJournal, d.copies)
	}
	for _, w := range a.Worlds {
		e := entry{Name: d.alias(w.Name), Damaged: w.Damaged, InUse: w.InUse}
		if w.Problem != "" {
			e.Problem = leftOut
		}
		if a.To == "open" {
			e.Seed = w.Seed
			e.Creative = w.Creative
		}
		public.Worlds = append(public.Worlds, e)
	}
	for _, w := range a.Deleted {
		public.Deleted = append(public.Deleted, entry{Name: d.alias(w.Name)})
	}
	return public
}

// alias numbers the names as they are first met.
func (d *disk) alias(name string) string {
	if name == "" {
		return ""
	}
	if d.aliases[name] == "" {
		d.aliases[name] = fmt.Sprintf("World %d", len(d.aliases)+1)
		if d.Hide != nil {
			d.Hide(name)
		}
	}
	return d.aliases[name]
}
