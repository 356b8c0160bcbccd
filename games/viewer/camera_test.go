package viewer

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/world/vox"
)

// partCorners returns the corners of the box around each part of a volume, where the frame puts them.
func partCorners(volume *draw.Volume) []mgl64.Vec3 {
	toStudio := volume.Transform.From(mgl64.Vec3{})
	var corners []mgl64.Vec3
	for _, part := range volume.Parts {
		origin := part.Key.Origin()
		ends := [2][3]uint8{part.Min, part.Max}
		for i := range 8 {
			corner := mgl64.Vec3{float64(origin.X), float64(origin.Y), float64(origin.Z)}
			for axis := range corner {
				corner[axis] += float64(ends[i>>axis&1][axis])
			}
			placed := toStudio.Mul4x1(draw.Vec32(corner).Vec4(1))
			corners = append(corners, draw.Vec64(placed.Vec3()))
		}
	}
	return corners
}

// furthestReach returns how near the model comes to the edge of a picture in a whole turn, where 1 is the edge.
func (h *harness) furthestReach(width, height int, pitch float64) float64 {
	aspect := float64(width) / float64(height)
	reach := 0.0
	for yaw := 0.0; yaw < 2*math.Pi; yaw += 0.3 {
		h.orbit.target.yaw = yaw
		h.orbit.target.pitch = pitch
		frame := h.drawFrame(width, height)
		for _, corner := range partCorners(&frame.Volumes[0]) {
			at := project(&frame.Camera, aspect, corner)
			reach = max(reach, math.Abs(at[0]), math.Abs(at[1]))
		}
	}
	return reach
}

func TestAnyModelFillsAnyWindowFromAnySide(t *testing.T) {
	pole := solidBox(1, 300, 1)
	oneCorner := volumeOf(100, 50, 70, func(x, y, z int) byte { return byte(min(x/90, y/45, z/67)) }).Model("corner")
	files := []*vox.Model{solidBox(1, 1, 1), pole, solidBox(300, 1, 1), solidBox(70, 1, 70), solidBox(20, 30, 5), oneCorner}
	for _, file := range files {
		h := view(file)
		for _, size := range [][2]int{{windowWidth, windowHeight}, {500, 1000}, {3000, 500}} {
			for _, pitch := range []float64{-maxPitch, homePitch, 0, 1} {
				reach := h.furthestReach(size[0], size[1], pitch)
				if math.IsNaN(reach) || reach >= 0.95 {
					t.Errorf("%v in %v at a pitch of %v overflows, reaching %.2f", file.Size, size, pitch, reach)
				}
				seenEndOn := file == pole && pitch == -maxPitch
				seenEdgeOn := file.Size.Y == 1 && pitch == 0
				mustFill := size[1] == windowHeight && !seenEndOn && !seenEdgeOn
				if mustFill && reach < 0.5 {
					t.Errorf("%v in %v at a pitch of %v is small, reaching %.2f", file.Size, size, pitch, reach)
				}
			}
		}
	}
}
