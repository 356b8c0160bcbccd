package sim

import (
	"testing"

	"voxelcade/games/internal/dice"
)

// State that lies outside the space, or is wrongly tagged as shared or scratch, makes a clone go another way than its original.
func TestACloneGoesOnExactlyAsItsOriginalDoes(t *testing.T) {
	const ticksBefore, ticksAfter = 45, 12
	for seed, kind := range []string{"earth", "gas"} {
		s := newTestSpace(func(d *Design) {
			d.Shape.Type = kind
			d.Shape.Detail = 32
		})
		d := dice.New(int64(seed), 0, 0)
		for w := range WeaponCount {
			aim := aimFrom(d.Direction(), origin)
			fireAndHold(s, w, aim, ticksBefore)
			clone, before := s.Clone(), s.Checksum()
			fireAndHold(s, w, aim, ticksAfter)
			if clone.Checksum() != before {
				t.Fatalf("%s, weapon %d: the clone has changed with its original", kind, w)
			}
			fireAndHold(clone, w, aim, ticksAfter)
			if clone.Checksum() != s.Checksum() || s.Checksum() == before {
				t.Fatalf("%s, weapon %d: the clone has gone another way", kind, w)
			}
		}
	}
}
