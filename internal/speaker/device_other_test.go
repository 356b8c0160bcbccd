//go:build !linux

package speaker

import (
	"testing"
	"time"

	"voxelcade/games/kit/audio"
)

func TestAContextThatStopsIsReplaced(t *testing.T) {
	s := Open(audio.NewMixer())
	defer s.Close()
	if err := <-s.Status(); err != nil {
		t.Skip(err)
	}
	first, err := workingContext()
	if err != nil {
		t.Fatal(err)
	}
	if err := first.Suspend(); err != nil {
		t.Fatal(err)
	}
	for _, wantSound := range []bool{false, true} {
		select {
		case err := <-s.Status():
			if sound := err == nil; sound != wantSound {
				t.Fatalf("it reported %v", err)
			}
		case <-time.After(time.Minute):
			t.Fatalf("no report that the sound is on: %t", wantSound)
		}
	}
}
