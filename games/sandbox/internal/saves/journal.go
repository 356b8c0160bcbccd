package saves

import (
	"encoding/json"
	"errors"
	"fmt"
)

// Journal connects a library to the journal of a run. What the disk says is input like any other, so a journal
// holds it, and a replay needs none of the player's files. The zero value records and replays nothing.
type Journal struct {
	// Path is the journal's file, beside which copies of worlds lie.
	Path string
	// Record, if set, adds an answer to the journal. Replay is all the answers that a recording added.
	Record func(json.RawMessage)
	Replay []json.RawMessage
	// RecordForReport, if set, is given each answer with nothing private in it, for a crash report.
	// HideName, if set, is given each name that such a report is to leave out.
	RecordForReport func(json.RawMessage)
	HideName        func(name string)

	// CopyPath returns where the nth world that is opened is to be copied, counting from 1.
	// CopyNameInReport returns what a crash report calls that copy. A recording needs both.
	CopyPath, CopyNameInReport func(n int) string
	// CopyLimit is set for a journal that the player did not ask for. A world of more bytes
	// is not copied, and a copy that fails is not mentioned.
	CopyLimit int64
}

const openQuestion = "open"

// answer is what the disk said to one question.
type answer struct {
	Question string  `json:"to"`
	Error    string  `json:"error,omitempty"`
	Worlds   []Entry `json:"worlds,omitempty"`
	Deleted  []Entry `json:"deleted,omitempty"`
	Name     string  `json:"name,omitempty"`
	// Copy is the file beside the journal that holds the world as it was opened. A new world needs none.
	Copy string `json:"copy,omitempty"`
}

func (a answer) err() error {
	if a.Error == "" {
		return nil
	}
	return errors.New(a.Error)
}

func (a answer) encode() json.RawMessage {
	// It is plain data, so this cannot fail.
	encoded, _ := json.Marshal(a)
	return encoded
}

// journal is a Journal in use.
type journal struct {
	Journal
	copies int
	// aliases is what a crash report calls each world.
	aliases map[string]string
}

func newJournal(config Journal) journal {
	return journal{Journal: config, aliases: map[string]string{}}
}

func (j *journal) recording() bool { return j.Record != nil || j.RecordForReport != nil }

func (j *journal) nextCopyPath() string {
	j.copies++
	return j.CopyPath(j.copies)
}

// ask returns the next answer of a replay if that is to the same question. Otherwise it asks the disk, and records the answer.
func (j *journal) ask(question string, askDisk func() (answer, error)) (answer, error) {
	if replayed, ok := j.takeReplayed(question); ok {
		return replayed, replayed.err()
	}
	found, err := askDisk()
	found.Question = question
	if err != nil {
		found.Error = err.Error()
	}
	if j.Record != nil {
		j.Record(found.encode())
	}
	if j.RecordForReport != nil {
		j.RecordForReport(j.anonymise(found).encode())
	}
	return found, err
}

// do is ask for an action whose only answer is whether it worked.
func (j *journal) do(question string, act func() error) error {
	_, err := j.ask(question, func() (answer, error) { return answer{}, act() })
	return err
}

func (j *journal) takeReplayed(question string) (answer, bool) {
	if len(j.Replay) == 0 {
		return answer{}, false
	}
	var next answer
	if err := json.Unmarshal(j.Replay[0], &next); err != nil || next.Question != question {
		return answer{}, false
	}
	j.Replay = j.Replay[1:]
	return next, true
}

// reasonLeftOut stands in a crash report for a message, which may hold names and paths.
const reasonLeftOut = "the reason is left out of this report"

// anonymise returns as much of an answer as a replay needs. Only a world that is played keeps its seed and mode.
func (j *journal) anonymise(private answer) answer {
	public := answer{Question: private.Question, Name: j.alias(private.Name)}
	if private.Error != "" {
		public.Error = reasonLeftOut
	}
	if private.Copy != "" {
		public.Copy = j.CopyNameInReport(j.copies)
	}
	for _, w := range private.Worlds {
		entry := Entry{Name: j.alias(w.Name), Damaged: w.Damaged, InUse: w.InUse}
		if w.Problem != "" {
			entry.Problem = reasonLeftOut
		}
		if private.Question == openQuestion {
			entry.Seed = w.Seed
			entry.Creative = w.Creative
		}
		public.Worlds = append(public.Worlds, entry)
	}
	for _, w := range private.Deleted {
		public.Deleted = append(public.Deleted, Entry{Name: j.alias(w.Name)})
	}
	return public
}

// alias numbers the names as they are first met.
func (j *journal) alias(name string) string {
	if name == "" {
		return ""
	}
	if j.aliases[name] == "" {
		j.aliases[name] = fmt.Sprintf("World %d", len(j.aliases)+1)
		if j.HideName != nil {
			j.HideName(name)
		}
	}
	return j.aliases[name]
}
