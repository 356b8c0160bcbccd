package hopper

import (
	"math"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

const (
	cameraPitch = -math.Pi / 4
	cameraYaw   = -math.Pi / 12
	// usualViewHeight is in cells, and shows about eight rows ahead.
	usualViewHeight = 8.6
	// largestViewHeight is in cells, however oddly the window is shaped.
	largestViewHeight = 28
	// marginColumns is how many columns beyond the course a narrow window still shows.
	marginColumns = 3
	// leadShare is the rows from the player to the middle of the picture, for each cell of its height.
	leadShare = 0.235
)

// region is the part of a course that is drawn, in cells.
type region struct {
	leftX, rightX     float64
	firstRow, lastRow int64
	// The picture covers a turned rectangle of the ground inside those bounds. These are its middle and its size.
	focusX, focusRow     float64
	halfWidth, halfDepth float64
	// isIsland says that there is nothing beyond the bounds, so things shrink away at the edges.
	isIsland bool
}

// rowExtent returns the stretch of one row that either shows or casts a shadow that does.
func (r *region) rowExtent(index int64) (leftX, rightX float64) {
	const margin, nearMargin = 1.3, 0.6
	if r.isIsland {
		return r.leftX, r.rightX
	}
	// The row crosses each of the four edges of the turned rectangle, or the lines that extend them.
	sin, cos := math.Sincos(-cameraYaw)
	ahead := float64(index) - r.focusRow
	atLeftEdge := r.focusX - (r.halfWidth+margin+ahead*sin)/cos
	atRightEdge := r.focusX + (r.halfWidth+margin-ahead*sin)/cos
	atTopEdge := r.focusX + (ahead*cos-r.halfDepth-nearMargin)/sin
	atBottomEdge := r.focusX + (ahead*cos+r.halfDepth+margin)/sin
	return max(atLeftEdge, atTopEdge), min(atRightEdge, atBottomEdge)
}

func aspectOf(f *draw.Frame) float64 { return float64(f.Canvas.Width / f.Canvas.Height) }

// placeCamera points the frame's camera a little ahead of a row, and returns what it sees.
// It keeps the course clear of the edit panel, which hides coveredWidth on the left of the canvas.
func placeCamera(f *draw.Frame, c *course, followedRow float64, coveredWidth float32) region {
	aspect := aspectOf(f)
	height := max(usualViewHeight, float64(c.Width+marginColumns)/aspect)
	height = min(height, 1.7*largestViewHeight/aspect, largestViewHeight)
	f.Camera = draw.Camera{
		Yaw:         cameraYaw,
		Pitch:       cameraPitch,
		OrthoHeight: height * blocksPerCell,
		Near:        1,
		Far:         4 * largestViewHeight * blocksPerCell,
	}

	// The course leans with the camera's yaw, so the focus is moved aside to keep the player's row central.
	leadRows := leadShare * height
	focus := worldPoint(c.middleX()+leadRows*math.Tan(cameraYaw)/2, 0, followedRow+leadRows)
	rightward, _, _ := f.Camera.Basis()
	panelShift := float64(coveredWidth/2/f.Canvas.Height) * height * blocksPerCell
	focus = focus.Sub(rightward.Mul(panelShift))
	f.Camera.Face(focus, 2*largestViewHeight*blocksPerCell)

	return regionAround(focus[0]/blocksPerCell, -focus[2]/blocksPerCell, height*aspect/2, height/2/math.Sin(-cameraPitch))
}

// regionAround returns the bounds of a rectangle of ground that is turned by the camera's yaw.
func regionAround(focusX, focusRow, halfWidth, halfDepth float64) region {
	sin, cos := math.Sincos(-cameraYaw)
	columns := halfWidth*cos + halfDepth*sin + 1
	rows := int64(halfWidth*sin+halfDepth*cos) + 2
	return region{
		leftX: focusX - columns, rightX: focusX + columns,
		firstRow: int64(focusRow) - rows, lastRow: int64(focusRow) + rows,
		focusX: focusX, focusRow: focusRow,
		halfWidth: halfWidth, halfDepth: halfDepth,
	}
}

// shakeAndZoom applies the shake of a crash, and the slow zoom that follows a death.
func shakeAndZoom(camera *draw.Camera, now *pose) {
	const deepestZoom = 0.07
	rightward, upward, _ := camera.Basis()
	direction := rightward.Mul(math.Sin(61 * now.seconds)).Add(upward.Mul(math.Cos(47 * now.seconds)))
	camera.Eye = camera.Eye.Add(direction.Mul(now.shake * blocksPerCell))
	camera.OrthoHeight *= 1 - deepestZoom*ease.Clamp(now.zoom)
}
