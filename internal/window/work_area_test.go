package window

import (
	"image"
	"testing"
)

func TestAWindowFitsTheWorkArea(t *testing.T) {
	// This is 1080p at 150%, less a border of 11, a title bar of 45 and a task bar of 72.
	laptop := image.Rect(11, 45, 1909, 997)
	for _, c := range []struct {
		name               string
		window, room, want image.Rectangle
	}{
		{"1280x720 at 150%", image.Rect(50, 90, 1970, 1170), laptop, image.Rect(113, 45, 1806, 997)},
		{"one that fits", image.Rect(50, 90, 1330, 810), laptop, image.Rect(50, 90, 1330, 810)},
		{"one under the task bar", image.Rect(300, 340, 1580, 1060), laptop, image.Rect(300, 277, 1580, 997)},
		{"an upright monitor on the left", image.Rect(-1000, 0, 280, 720), image.Rect(-1080, 0, 0, 1921), image.Rect(-1080, 657, 0, 1264)},
		{"a monitor that gives no work area", image.Rect(0, 0, 1280, 720), image.Rectangle{}, image.Rect(0, 0, 1280, 720)},
	} {
		if got := fitInside(c.window, c.room); got != c.want {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestFullScreenMinimisesOnlyWhereItWouldHideTheNextProgram(t *testing.T) {
	for _, system := range []string{"linux", "windows", "darwin"} {
		if minimisesOnLeaving(system, false) {
			t.Errorf("on %s, a click on another monitor minimises the game", system)
		}
		if got := minimisesOnLeaving(system, true); got != (system == "darwin") {
			t.Errorf("on %s, switching programs minimises the game: %t", system, got)
		}
	}
}
