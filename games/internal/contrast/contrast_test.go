package contrast

import (
	"math/rand/v2"
	"testing"

	"voxelcade/games/kit/settings"
)

func TestAColourMovesOnlyIfItMustAndThenStandsOut(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for range 300 {
		ground := settings.Color(r.Uint32N(1 << 24))
		other := settings.Color(r.Uint32N(1 << 24))
		if moved := Apart(ground, ground); moved.Distance(ground) < MinDistance {
			t.Errorf("%v on itself became %v", ground, moved)
		}
		if moved := Apart(other, ground); (moved != other) != Alike(other, ground) {
			t.Errorf("%v on %v became %v", other, ground, moved)
		}
	}
}
