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
	frameTime    = time.Second / 60
	flightSpeed  = 60 // metres a second
	flightHeight = 40 // metres above the ground
)

// StreamOptions says what the stream benchmark does.
type StreamOptions struct {
	Seed     int64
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

// flight is a viewer, and the work that streaming does for it on the main thread.
type flight struct {
	StreamOptions
	stream *stream.Stream
	frame  draw.Frame
	next   time.Time
}

// step does one frame's streaming, waits out the frame, and returns what the streaming took.
func (f *flight) step(eye mgl64.Vec3) time.Duration {
	start := time.Now()
	f.stream.Update(eye)
	if f.GPU != nil {
		f.frame.Camera = draw.Camera{Eye: eye, Far: f.Graphics.Horizon}
		f.frame.Volumes = append(f.frame.Volumes[:0], draw.Volume{Parts: f.stream.Parts(), Materials: assets.Endless().Materials()})
		f.GPU.Upload(&f.frame)
	}
	spent := time.Since(start)
	f.next = f.next.Add(frameTime)
	if f.next.Before(start) {
		f.next = start.Add(frameTime)
	}
	time.Sleep(time.Until(f.next))
	return spent
}

// Stream times a cold start to the whole horizon, and then a straight flight, at 60 frames a second.
func (r *Report) Stream(o StreamOptions) error {
	if o.GPU != nil {
		r.note("gl", o.GPUName)
	}
	r.plan("streaming", r.count*(1+int(o.Flight/time.Second)))
	for range r.count {
		if err := r.streamOnce(o); err != nil {
			return err
		}
	}
	return nil
}

func (r *Report) streamOnce(o StreamOptions) error {
	start, g := time.Now(), &o.Graphics
	w := live.New(newGenerator(o.Seed))
	feet := w.Start()
	f := flight{StreamOptions: o, stream: stream.New(w.Land(), stream.Options{Range: g.Range()})}
	defer f.stream.Close()

	eye := physics.Corner(feet).Add(mgl64.Vec3{0.5, 1.6, 0.5})
	ground := feet.Add(world.Pos{Y: -1}).Key(0)
	var underfoot time.Duration
	for !f.stream.Settled() {
		f.step(eye)
		if underfoot == 0 && slices.ContainsFunc(f.stream.Parts(), func(p mesh.Part) bool { return p.Key == ground && !p.Hidden }) {
			underfoot = time.Since(start)
		}
	}
	cold := time.Since(start)
	figures := []figure{{g.Horizon, "horizon-m"}, {float64(f.stream.Stats().Bytes), "mesh-bytes"}, {ms(underfoot), "underfoot-ms"}}

	r.advance()
	var spent []time.Duration
	seconds := time.Duration(0)
	peak, backlog := 0, 0
	for takeoff := time.Now(); time.Since(takeoff) < o.Flight; {
		eye[0] = float64(feet.X) + flightSpeed*time.Since(takeoff).Seconds()
		eye[1] += (float64(terrain.Surface(w.Land(), int64(eye[0]), feet.Z)) + flightHeight - eye[1]) / 20
		spent = append(spent, f.step(eye))
		if flown := time.Since(takeoff) / time.Second; flown > seconds {
			seconds = flown
			r.advance()
		}
		stats := f.stream.Stats()
		peak = max(peak, stats.Bytes)
		backlog = max(backlog, stats.Waiting+stats.Working)
	}
	if len(spent) > 0 {
		figures = append(figures, figure{ms(p99(spent)), "flight-p99-ms"}, figure{float64(peak), "flight-mesh-bytes"}, figure{float64(backlog), "flight-backlog"})
	}
	r.add("Stream/quality="+g.Quality, 1, cold, append(figures, figure{peakMemory(), "process-bytes"})...)
	if o.GPU != nil {
		return o.GPU.Err()
	}
	return nil
}
