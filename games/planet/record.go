package planet

import (
	"fmt"

	"voxelcade/games/kit/scores"
)

// record is the game's page of the scores. Only the hub shows it.
type record struct {
	Most int `json:"most"` // per cent of one planet
}

// Merge keeps the better result.
func (r record) Merge(_, after record) record { return record{max(r.Most, after.Most)} }

func (s *scene) note() {
	if gone := int(100 * s.space.Gone()); gone > s.record.Most {
		s.record.Most = gone
		scores.Write(s.Scores, name, s.record)
	}
}

func summary(book *scores.Book) string {
	if most := scores.Read[record](book, name).Most; most > 0 {
		return fmt.Sprintf("%d%% demolished", min(most, 100))
	}
	return "Not a scratch yet"
}
