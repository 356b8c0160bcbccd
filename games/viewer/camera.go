package viewer

import (
	"math"

	"voxelcade/render/draw"
)

// shorterHalfExtent is half of the picture's shorter side, at a distance of 1. So long a lens keeps a model's proportions.
const shorterHalfExtent = 0.27

const (
	// A model may fill these shares of the picture's width and height.
	maxWidthShare  = 0.9
	maxHeightShare = 0.85
	// raisedShare is how far above the middle of the picture it sits.
	raisedShare = 0.03
	// maxWidthInHeights limits its width in a wide picture, which keeps a flat model clear of the card.
	maxWidthInHeights = 1.3
	// maxCoveredShare is the most of the picture's width that the model gives up to a panel.
	maxCoveredShare = 0.6
)

// halfExtents returns half of a picture's width and height at a distance of 1.
func halfExtents(aspect float64) (halfWidth, halfHeight float64) {
	const narrowestAspect = 0.1
	aspect = max(aspect, narrowestAspect)
	halfHeight = shorterHalfExtent / min(aspect, 1)
	return halfHeight * aspect, halfHeight
}

// camera returns the view from a pose, in a picture of which a panel may cover a share on the left.
func (m *meshedModel) camera(view pose, aspect, coveredShare float64) draw.Camera {
	const distanceOverNearPlane = 40
	coveredShare = min(coveredShare, maxCoveredShare)
	halfWidth, halfHeight := halfExtents(aspect)
	distance, rise := m.fitInView(view.pitch, halfWidth*(1-coveredShare), halfHeight)
	distance *= view.zoom
	rise *= view.zoom

	camera := draw.Camera{
		Yaw:   view.yaw,
		Pitch: view.pitch,
		FOV:   2 * math.Atan(halfHeight),
		Near:  distance / distanceOverNearPlane,
		Far:   distance + 2*floorRadius,
	}
	camera.Face(view.focus, distance)
	right, up, _ := camera.Basis()
	leftward := coveredShare * halfWidth * distance
	camera.Eye = camera.Eye.Add(up.Mul(rise)).Sub(right.Mul(leftward))
	return camera
}

// fitInView returns how far back from the model's middle, and how far up the
// picture, an eye must be to see all of it and of the table, however that turns.
func (m *meshedModel) fitInView(pitch, halfWidth, halfHeight float64) (distance, rise float64) {
	// These are the slopes of the planes through the eye that bound the part of the picture to be filled.
	sideSlope := min(halfWidth*maxWidthShare, halfHeight*maxWidthInHeights)
	topSlope := halfHeight * (maxHeightShare + raisedShare)
	bottomSlope := halfHeight * (maxHeightShare - raisedShare)

	// Each plane is pushed in along its normal until it touches the model.
	sideExtent := m.extentAlong(pitch, 1, 0, sideSlope)
	topExtent := m.extentAlong(pitch, 0, 1, topSlope)
	bottomExtent := m.extentAlong(pitch, 0, -1, bottomSlope)

	distanceForWidth := sideExtent / sideSlope
	distanceForHeight := (topExtent + bottomExtent) / (topSlope + bottomSlope)
	distance = max(distanceForWidth, distanceForHeight)
	// The rise shares whatever room is left between the top and the bottom.
	rise = (topExtent - topSlope*distance + bottomSlope*distance - bottomExtent) / 2
	return distance, rise
}

// extentAlong returns how far the model's outline and the table reach from the model's
// middle along a vector, which is given in the axes of a camera with some pitch.
func (m *meshedModel) extentAlong(pitch, right, up, back float64) float64 {
	sin, cos := math.Sincos(pitch)
	vertical := up*cos - back*sin
	horizontal := math.Hypot(right, up*sin+back*cos)

	tableTop := m.tableRadius()*horizontal - m.height/2*vertical
	extent := tableTop + max(-tableThickness*vertical, 0)
	for band, radius := range m.outline {
		for _, border := range [...]int{band, band + 1} {
			aboveMiddle := m.height * (float64(border)/outlineBands - 0.5)
			extent = max(extent, radius*horizontal+aboveMiddle*vertical)
		}
	}
	return extent
}

// rayThrough returns the ray from the eye through a point of a window.
// Its direction goes one metre forward, and to the side as it must.
func rayThrough(camera *draw.Camera, point, windowSize [2]float64) ray {
	right, up, forward := camera.Basis()
	metresPerPixel := 2 * math.Tan(camera.FOV/2) / max(windowSize[1], 1)
	rightward := (point[0] - windowSize[0]/2) * metresPerPixel
	upward := (windowSize[1]/2 - point[1]) * metresPerPixel
	return ray{origin: camera.Eye, direction: forward.Add(right.Mul(rightward)).Add(up.Mul(upward))}
}

// nearestZoom is the zoom at which a few voxels fill the picture, or the least at which a float32 still holds them steady.
func (m *meshedModel) nearestZoom() float64 {
	const (
		voxelsInView = 8
		steadyZoom   = 1.0 / 4000
		// Even a model of a few voxels can be brought this near.
		alwaysAllowedZoom = 0.5
	)
	zoom := voxelsInView * m.metresPerVoxel / modelMetres
	return min(max(zoom, steadyZoom), alwaysAllowedZoom)
}
