package sim

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/matter"
)

// watch lets some seconds pass, checks the invariants in each, and counts the events of each kind.
func watch(t *testing.T, s *Space, seconds int) map[EventKind]int {
	t.Helper()
	counts := map[EventKind]int{}
	for range seconds {
		for range games.TickRate {
			s.Tick(&Trigger{})
			for _, e := range s.Events {
				counts[e.Kind]++
			}
		}
		expectInvariants(t, s)
	}
	return counts
}

// unevenness returns how much a piece's highest ground is above its lowest, as a share of its radius.
func unevenness(p *Piece) float64 {
	lowest, highest := math.Inf(1), 0.0
	middle := mgl64.Vec3{1, 1, 1}.Mul(p.Body.GridRadius())
	for _, point := range p.Body.AppendSurfacePoints(nil, 300) {
		distance := point.Sub(middle).Len()
		lowest = min(lowest, distance)
		highest = max(highest, distance)
	}
	return (highest - lowest) * p.voxelSize / p.RoundRadius()
}

func throwGiantMoon(s *Space) *Piece {
	return s.AddMoon(mgl64.Vec3{-600, 0, 260}, mgl64.Vec3{190, 0, 0}, 0.35*s.Radius())
}

func TestAGiantImpactMeltsThePlanetAndLeavesARingAndAMoonWithTheMomentumItCameWith(t *testing.T) {
	s := newTestSpace(nil)
	planet := s.Pieces[0]
	moon := throwGiantMoon(s)
	before := s.Momentum()
	events := watch(t, s, 14)
	if events[BodiesMerged] == 0 || slices.Contains(s.Pieces, moon) || planet.MagmaGlow() < 0.9 {
		t.Errorf("%d mergers left %d voxels of the moon, and a glow of %.2f", events[BodiesMerged], moon.VoxelCount, planet.MagmaGlow())
	}
	watch(t, s, 12)
	if drift := s.Momentum().Sub(before).Len() / before.Len(); drift > 0.01 {
		t.Errorf("the momentum has changed by a share of %v", drift)
	}
	if uneven := unevenness(planet); uneven > 0.12 {
		t.Errorf("the planet is uneven by %.2f", uneven)
	}
	if len(s.Pieces) < 2 || s.Pieces[1].RoundRadius() < 0.1*s.Radius() || s.Pieces[1].Position.Sub(planet.Position).Len() < s.RocheLimit() {
		t.Errorf("no moon has gathered outside the Roche limit, among %d pieces", len(s.Pieces))
	}
	if s.orbitingDebris < s.DebrisCap()/20 {
		t.Errorf("only %d debris are in orbit", s.orbitingDebris)
	}
}

func TestMoonAfterMoonFillsThePlanetsGridAndTheRestBoilsAway(t *testing.T) {
	shapes := []Shape{{Type: "rocky", Size: 0.5, Detail: 40, Mantle: 1}}
	if soak {
		shapes = append(shapes, Shape{Type: "gas", Size: 2, Detail: 40, Crust: 1}, Shape{Type: "ice", Size: 1, Detail: 32, Core: 1})
	}
	for _, shape := range shapes {
		s := newTestSpace(func(d *Design) { d.Shape = shape })
		d := dice.New(1, 0, 0)
		for range 8 {
			s.AddMoon(s.Pieces[0].Position.Add(d.Direction().Mul(1.9*s.Radius())), s.Pieces[0].Velocity, s.Radius())
			watch(t, s, 1)
		}
		watch(t, s, 22)
		planet := s.Pieces[0]
		if planet.RoundRadius() < 1.1*s.Radius() || planet.pool.VoxelCount() > planet.VoxelCount/20 {
			t.Errorf("%+v: the radius is %.0f, with %d voxels in the pool", shape, planet.RoundRadius(), planet.pool.VoxelCount())
		}
	}
}

func TestRocksThatBounceKeepTheirMomentum(t *testing.T) {
	s := newTestSpace(nil)
	s.AddMoon(mgl64.Vec3{0, 330, 0}, mgl64.Vec3{20, -60, 0}, 0)
	before := s.Momentum()
	if events := watch(t, s, 3); events[PiecesCollided] == 0 || events[BodiesMerged] > 0 {
		t.Errorf("the events are %v", events)
	}
	if drift := s.Momentum().Sub(before).Len() / before.Len(); drift > 0.04 {
		t.Errorf("the momentum has changed by a share of %v", drift)
	}
}

// addCloud fills the space from well within to well beyond the Roche limit with debris on tilted, eccentric orbits.
func addCloud(s *Space, material matter.Material) {
	d := dice.New(1, 0, 0)
	for range s.DebrisCap() {
		up := d.Direction()
		up[1] *= 0.25
		at := unit(up).Mul(d.Between(0.66*s.RocheLimitOf(material), 1.6*s.RocheLimitOf(material)))
		velocity := s.wells[0].orbitVelocity(at, mgl64.Vec3{}).Add(d.Direction().Mul(8))
		grain := Debris{Position: at, Velocity: velocity, Voxels: int32(s.moonSeedVoxels() / 30), Material: material}
		s.AddedMass += s.massOf(&grain)
		s.Debris = append(s.Debris, grain)
	}
}

// ringEdge returns the distance at which the debris thins to under a third of its greatest number for the area.
func ringEdge(s *Space) float64 {
	const bandWidth = 25
	var density [80]float64
	for i := range s.Debris {
		distance := s.Debris[i].Position.Sub(s.Pieces[0].Position).Len()
		density[min(int(distance/bandWidth), len(density)-1)] += 1 / distance
	}
	densest := slices.Max(density[:])
	band := len(density) - 1
	for density[band] < densest/3 {
		band--
	}
	return float64(band+1) * bandWidth
}

func TestACloudFlattensIntoARingThatEndsAtTheRocheLimitAndGathersIntoMoonsBeyondIt(t *testing.T) {
	for material, density := range map[matter.Material]float64{globe.Stone: 42, globe.Rime: 10} {
		if material == globe.Rime && !soak {
			continue
		}
		s := newTestSpace(nil)
		addCloud(s, material)
		// This is the closed form for a rigid heap that keeps one side to its planet.
		limit := s.Radius() * math.Cbrt(3*usualDensity/(rubblePacking*density))
		if edge := ringEdge(s); edge < 1.4*limit {
			t.Fatalf("the cloud starts with its edge at %.0f, and the limit is %.0f", edge, limit)
		}
		watch(t, s, int(58*math.Sqrt(42/density)))
		t.Logf("material %d: the edge is at %.0f, and the limit at %.0f", material, ringEdge(s), limit)
		if edge := ringEdge(s); math.Abs(edge/limit-1) > 0.2 || math.Abs(s.RocheLimitOf(material)/limit-1) > 0.02 {
			t.Errorf("the ring ends at %.0f and the rules' limit is %.0f, want %.0f", edge, s.RocheLimitOf(material), limit)
		}
		inPlane := 0
		for i := range s.Debris {
			if math.Abs(s.Debris[i].Position.Sub(s.Pieces[0].Position).Dot(s.RingAxis())) < 0.04*limit {
				inPlane++
			}
		}
		if inPlane < len(s.Debris)*8/10 || len(s.Pieces) < 2 {
			t.Errorf("%d of %d debris lie in the plane, and there are %d pieces", inPlane, len(s.Debris), len(s.Pieces))
		}
	}
}

func TestTidesTearAMoonApartOnlyWithinTheRocheLimit(t *testing.T) {
	for limits, isTorn := range map[float64]bool{0.8: true, 1.15: false} {
		s := newTestSpace(nil)
		at := mgl64.Vec3{limits * s.RocheLimit(), 0, 0}
		moon := s.AddMoon(at, s.wells[0].orbitVelocity(at, mgl64.Vec3{}), 0.2*s.Radius())
		before := moon.VoxelCount
		watch(t, s, 10)
		if (isTorn && moon.VoxelCount > before/3) || (!isTorn && moon.VoxelCount != before) {
			t.Errorf("at %v limits, %d voxels of %d are left", limits, moon.VoxelCount, before)
		}
	}
}

func TestAMoonThatIsTornApartOverThePolesLeavesARingInThePlaneOfItsOrbit(t *testing.T) {
	s := newTestSpace(nil)
	at := mgl64.Vec3{0, 1.65 * s.Radius(), 0}
	mass := s.AddMoon(at, mgl64.Vec3{-s.wells[0].circularSpeedAt(at), 0, 0}, 0.3*s.Radius()).Mass
	watch(t, s, 30)
	var inRing int64
	for i := range s.Debris {
		if math.Abs(s.Debris[i].Position[2]-s.Pieces[0].Position[2]) < 0.1*s.Radius() {
			inRing += s.massOf(&s.Debris[i])
		}
	}
	t.Logf("the ring has %.2f of the moon, and %.2f was lost", float64(inRing)/float64(mass), float64(s.LostMass)/float64(mass))
	if axis := s.RingAxis(); axis[2] < 0.99 || inRing < mass/2 {
		t.Errorf("%d of %d is in a ring about %v", inRing, mass, axis)
	}
}

func TestABlackHoleTearsAMoonThatItDoesNotTouch(t *testing.T) {
	s := newTestSpace(nil)
	moon := s.AddMoon(mgl64.Vec3{1000, 0, 0}, mgl64.Vec3{}, 0.3*s.Radius())
	before := moon.VoxelCount
	fireAndHold(s, BlackHole, aimFrom(front, mgl64.Vec3{1000, 450, 0}), 90)
	if distance := moon.Position.Sub(s.BlackHole.Position).Len(); moon.VoxelCount > before*9/10 || distance < 300 {
		t.Errorf("%d voxels of %d are left, %.0f from the hole", moon.VoxelCount, before, distance)
	}
}

func TestAnUntouchedWorldKeepsItsRingAndItsMoons(t *testing.T) {
	if !soak {
		expectRingAndMoonsKept(t, newTestSpace(nil), 68, 1)
		return
	}
	expectRingAndMoonsKept(t, newTestSpace(nil), 600, MostStartingMoons)
	for _, kind := range []string{"earth", "ice", "gas"} {
		s := newTestSpace(func(d *Design) { d.Shape = Shape{Type: kind, Size: 1, Detail: 40, Crust: 10, Mantle: 36, Core: 54} })
		expectRingAndMoonsKept(t, s, 600, MostStartingMoons)
	}
}

func expectRingAndMoonsKept(t *testing.T, s *Space, seconds, wantMoons int) {
	t.Helper()
	s.AddRing()
	s.AddStartingMoons(MostStartingMoons)
	before := s.Clone()
	if s.Moons() != 0 {
		t.Errorf("%d moons have gone round before the start", s.Moons())
	}
	events := watch(t, s, seconds)
	if len(events) > 0 || s.MassLedger() != before.MassLedger() || len(s.Debris) != len(before.Debris) || s.Moons() != wantMoons {
		t.Fatalf("there were events %v, the mass is %+v, and %d moons have gone round", events, s.MassLedger(), s.Moons())
	}
	expectSameOrbit := func(now, then mgl64.Vec3, tolerance float64) {
		t.Helper()
		if ratio := now.Sub(s.Pieces[0].Position).Len() / then.Sub(before.Pieces[0].Position).Len(); math.Abs(ratio-1) > tolerance {
			t.Fatalf("%s: an orbit has changed by a factor of %v", s.Shape.Type, ratio)
		}
	}
	for i := range s.Debris {
		expectSameOrbit(s.Debris[i].Position, before.Debris[i].Position, 0.01)
	}
	for rank, p := range s.Pieces {
		if p.Body.Checksum() != before.Pieces[rank].Body.Checksum() {
			t.Errorf("piece %d has changed", rank)
		}
		if rank > 0 {
			expectSameOrbit(p.Position, before.Pieces[rank].Position, 0.05)
		}
	}
}

func TestAThrownMoonFollowsThePredictedPath(t *testing.T) {
	const seconds, radius = 4, 60
	for _, c := range []struct {
		aside   float64
		strikes bool
	}{{aside: 200, strikes: true}, {aside: 700, strikes: false}} {
		s := newTestSpace(nil)
		from, velocity := mgl64.Vec3{-700, 0, c.aside}, mgl64.Vec3{150, 0, 0}
		path, strikes := s.PredictPath(nil, from, velocity, radius, seconds)
		moon := s.AddMoon(from, velocity, radius)
		for tick := 0; tick < seconds*games.TickRate && moon.merger.host == nil; tick++ {
			wait(s, 1)
		}
		miss := moon.Position.Sub(s.Pieces[0].Position).Sub(path[len(path)-1]).Len()
		if strikes != c.strikes || (moon.merger.host != nil) != c.strikes || miss > 20 {
			t.Errorf("%+v: the path strikes: %v, and ends %.0f from the moon", c, strikes, miss)
		}
	}
}

func TestAWideWoundCollapsesIntoASmallerSphere(t *testing.T) {
	s := newTestSpace(nil)
	planet := s.Pieces[0]
	s.vaporise(&massBudget{remaining: s.InitialMass}, mgl64.Vec3{0, 0, 230}, 240)
	watch(t, s, 2)
	if unevenness(planet) < 0.5 {
		t.Fatalf("the planet is uneven by only %.2f", unevenness(planet))
	}
	events := watch(t, s, 34)
	if events[PlanetCollapsed] != 1 || events[PlanetBurst] > 0 || unevenness(planet) > 0.15 || planet.RoundRadius() > 0.95*s.Radius() {
		t.Errorf("after %v it is uneven by %.2f, with a radius of %.0f", events, unevenness(planet), planet.RoundRadius())
	}
}

func TestABodyThatIsHeatedRightThroughSlumpsAndAColdOneDoesNot(t *testing.T) {
	for heat, slumps := range map[float64]bool{0: false, 2: true} {
		s := newTestSpace(nil)
		at := mgl64.Vec3{900, 0, 0}
		moon := s.AddMoon(at, s.wells[0].orbitVelocity(at, mgl64.Vec3{}), 0.28*s.Radius())
		s.vaporise(&massBudget{remaining: s.InitialMass}, at.Add(mgl64.Vec3{0, 60, 0}), 55)
		s.heatSphere(at, 300, heat, 0)
		watch(t, s, 6)
		if uneven := unevenness(moon); (uneven < 0.3) != slumps {
			t.Errorf("at a heat of %v it is uneven by %.2f", heat, uneven)
		}
	}
}
