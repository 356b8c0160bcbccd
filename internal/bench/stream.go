package bench

import (
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/games/kit/settings"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/mesh"
	"voxelcade/world/stream"
	"voxelcade/world/terrain"
)

const (
	frameTime             = time.Second / 60
	eyeHeightMetres       = 1.6
	flightMetresPerSecond = 60
	flightHeightMetres    = 40
	// In each frame, the flight closes one part in this many of the gap to the height that it wants.
	climbFrames = 20
)

// StreamOptions says what the stream benchmark does.
type StreamOptions struct {
	Land     Land
	Graphics settings.Graphics
	Flight   time.Duration
	// GPU, if set, is given every mesh, so that uploads count. GPUName names it in the report.
	GPU     Uploader
	GPUName string
}

// Uploader is the part of a renderer that takes meshes.
type Uploader interface {
	Upload(frame *draw.Frame)
	Err() error
}

// Stream times a cold start to the whole horizon, and then a straight flight, at 60 frames a second.
func (r *Report) Stream(o StreamOptions) error {
	if o.GPU != nil {
		r.addNote("gl", o.GPUName)
	}
	r.startProgress("streaming", r.repetitions*(1+int(o.Flight/time.Second)))
	for range r.repetitions {
		r.timeStreaming(o)
		if o.GPU != nil && o.GPU.Err() != nil {
			return o.GPU.Err()
		}
	}
	return nil
}

func (r *Report) timeStreaming(o StreamOptions) {
	start := time.Now()
	v := newViewer(o)
	defer v.stream.Close()

	untilUnderfoot := v.waitForHorizon(start)
	untilHorizon := time.Since(start)
	metrics := []metric{
		{o.Graphics.Horizon, "horizon-m"},
		{float64(v.stream.Stats().Bytes), "mesh-bytes"},
		{milliseconds(untilUnderfoot), "underfoot-ms"},
	}
	r.advanceProgress()

	metrics = append(metrics, v.fly(r.advanceProgress)...)
	metrics = append(metrics, metric{peakMemoryBytes(), "process-bytes"})
	r.addResult("Stream/quality="+o.Graphics.Quality, 1, untilHorizon, metrics...)
}

// viewer stands in for a player, and does the work that streaming needs on the main thread.
type viewer struct {
	options StreamOptions
	land    *live.EditedTerrain
	stream  *stream.Stream
	// spawn is where the feet begin.
	spawn world.Pos
	eye   mgl64.Vec3

	frame     draw.Frame
	nextFrame time.Time
}

func newViewer(o StreamOptions) *viewer {
	w := live.New(o.Land.open())
	spawn := w.Start()
	return &viewer{
		options: o,
		land:    w.Terrain(),
		stream:  stream.New(w.Terrain(), stream.Options{Range: o.Graphics.Range()}),
		spawn:   spawn,
		eye:     physics.Corner(spawn).Add(mgl64.Vec3{0.5, eyeHeightMetres, 0.5}),
	}
}

// runFrame does one frame's streaming, waits out the frame, and returns what the streaming took.
func (v *viewer) runFrame() time.Duration {
	start := time.Now()
	v.stream.Update(v.eye)
	if gpu := v.options.GPU; gpu != nil {
		v.frame.Camera = draw.Camera{Eye: v.eye, Far: v.options.Graphics.Horizon}
		v.frame.Volumes = append(v.frame.Volumes[:0], draw.Volume{Parts: v.stream.Parts(), Materials: assets.BaseBlocks().Materials()})
		gpu.Upload(&v.frame)
	}
	spent := time.Since(start)

	v.nextFrame = v.nextFrame.Add(frameTime)
	if v.nextFrame.Before(start) {
		v.nextFrame = start.Add(frameTime)
	}
	time.Sleep(time.Until(v.nextFrame))
	return spent
}

// waitForHorizon runs frames until everything is meshed. It returns how long after a start the ground underfoot showed.
func (v *viewer) waitForHorizon(start time.Time) (untilUnderfoot time.Duration) {
	underfoot := v.spawn.Add(world.Pos{Y: -1}).Key(0)
	showsUnderfoot := func(part mesh.Part) bool { return part.Key == underfoot && !part.Hidden }
	for !v.stream.Settled() {
		v.runFrame()
		if untilUnderfoot == 0 && slices.ContainsFunc(v.stream.Parts(), showsUnderfoot) {
			untilUnderfoot = time.Since(start)
		}
	}
	return untilUnderfoot
}

// fly goes east over the land, and returns what that cost, or nothing if the options ask for no flight.
func (v *viewer) fly(everySecond func()) []metric {
	var frameCosts []time.Duration
	var secondsFlown, peakBytes, peakBacklog int
	takeoff := time.Now()
	for time.Since(takeoff) < v.options.Flight {
		x := float64(v.spawn.X) + flightMetresPerSecond*time.Since(takeoff).Seconds()
		wantedY := float64(terrain.Surface(v.land, int64(x), v.spawn.Z)) + flightHeightMetres
		v.eye[0] = x
		v.eye[1] += (wantedY - v.eye[1]) / climbFrames
		frameCosts = append(frameCosts, v.runFrame())

		stats := v.stream.Stats()
		peakBytes = max(peakBytes, stats.Bytes)
		peakBacklog = max(peakBacklog, stats.Waiting+stats.Working)
		if seconds := int(time.Since(takeoff).Seconds()); seconds > secondsFlown {
			secondsFlown = seconds
			everySecond()
		}
	}
	if len(frameCosts) == 0 {
		return nil
	}
	return []metric{
		{milliseconds(percentile(frameCosts, 99)), "flight-p99-ms"},
		{float64(peakBytes), "flight-mesh-bytes"},
		{float64(peakBacklog), "flight-backlog"},
	}
}
