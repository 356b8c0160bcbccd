package planet

import (
	"fmt"

	"voxelcade/games/kit/scores"
)

// record is the game's page of the scores. Only the hub shows it.
type record struct {
	// MostPercent is the most that has been destroyed of one planet.
	MostPercent int `json:"most"`
}

// Merge keeps the better result.
func (r record) Merge(_, after record) record { return record{max(r.MostPercent, after.MostPercent)} }

// recordDamage saves how much of the present planet is gone, if that beats the record.
func (s *scene) recordDamage() {
	percent := int(100 * s.space.DestroyedShare())
	if percent > s.record.MostPercent {
		s.record.MostPercent = percent
		scores.Write(s.Scores, gameName, s.record)
	}
}

// bestSummary is the line on the game's card in the hub.
func bestSummary(book *scores.Book) string {
	if percent := scores.Read[record](book, gameName).MostPercent; percent > 0 {
		return fmt.Sprintf("%d%% demolished", min(percent, 100))
	}
	return "Not a scratch yet"
}
