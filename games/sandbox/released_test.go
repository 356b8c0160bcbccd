package sandbox

import (
	"testing"

	"voxelcade/games/internal/scoretest"
	"voxelcade/games/kit/scores"
)

func TestReleasedScoresAreReadWhole(t *testing.T) {
	scoretest.ExpectWhole(t, name, func(b *scores.Book) record { return scores.Read[record](b, name) })
}
