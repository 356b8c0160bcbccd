package tictactoe

import (
	"testing"

	"voxelcade/games/internal/scoretest"
)

func TestReleasedScoresAreReadWhole(t *testing.T) {
	scoretest.ExpectWhole(t, name, readRecord)
}
