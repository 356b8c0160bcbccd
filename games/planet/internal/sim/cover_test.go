package sim

import (
	"math"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/planet/internal/cover"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/render/draw"
)

var testGlobes sync.Map

// newStillWorld returns a planet of a kind that does not turn, so its grid keeps the directions of the world.
func newStillWorld(kind string) *Space {
	d := Default
	d.Shape.Type = kind
	d.Physics.Rotation = 0
	if !soak {
		d.Shape.Detail = 32
	}
	built, found := testGlobes.Load(kind)
	if !found {
		built = BuildGlobe(d.Shape, 1, nil)
		testGlobes.Store(kind, built)
	}
	return New(built.(*globe.Globe), d, 1)
}

// bestColumn returns the column that scores highest, together with its neighbours.
func bestColumn(s *Space, score func(site *cover.Site) float32) (best int) {
	highest := float32(math.Inf(-1))
	for i := range s.Cover.Sites {
		total := score(&s.Cover.Sites[i])
		for _, n := range s.Cover.Sites[i].Neighbours {
			total += score(&s.Cover.Sites[n])
		}
		if total > highest {
			highest = total
			best = i
		}
	}
	return best
}

func warmOpenSea(site *cover.Site) float32 { return site.Depth - 0.05*mgl32.Abs(site.Up[1]) }
func forest(site *cover.Site) float32      { return site.Plants }

// placeOf returns where a column of a still world meets the level of the sea.
func placeOf(s *Space, column int) mgl64.Vec3 {
	up := s.Cover.Sites[column].Up
	return s.Pieces[0].ToWorld(s.Globe.Centre).Add(mgl64.Vec3{float64(up[0]), float64(up[1]), float64(up[2])}.Mul(s.Radius()))
}

func strike(s *Space, w Weapon, column int) {
	at := placeOf(s, column)
	fireAndHold(s, w, aimFrom(unit(at), at), 1)
}

// tickCoverAlone is a much quicker way to let time pass, for when nothing is flying.
func tickCoverAlone(s *Space, seconds int) {
	for range seconds * games.TickRate {
		s.Ticks++
		s.conductHeat()
		s.tickCover()
	}
	s.Pieces[0].updateMass()
}

func TestAnUntouchedPlanetOfEveryKindIsUnchangedAfterTenMinutes(t *testing.T) {
	for kind := range globe.Kinds() {
		s := newStillWorld(kind)
		s.Physics.Rotation = 1
		before := s.Clone()
		if soak {
			wait(s, 600*games.TickRate)
		} else {
			wait(s, 10*games.TickRate)
		}
		sameRock := s.Pieces[0].Body.Checksum() == before.Pieces[0].Body.Checksum()
		sameCover := slices.Equal(s.Cover.Columns, before.Cover.Columns) && slices.Equal(s.Cover.Water, before.Cover.Water)
		if !sameRock || !sameCover || s.Cover.Disturbed() || s.MassLedger() != before.MassLedger() || s.Air() != 1 {
			t.Errorf("%s has changed: %+v, with %+v", kind, s.MassLedger(), s.Surface())
		}
	}
}

// Rest must not depend on the cover being asleep, or one small blow would set the whole world drifting.
func TestAWholePlanetIsAtRestEvenWhenItsCoverIsAwake(t *testing.T) {
	for kind := range globe.Kinds() {
		s := newStillWorld(kind)
		before := s.Surface()
		rock := s.Pieces[0].Body.Checksum()
		s.Cover.StripAir(0)
		if soak {
			tickCoverAlone(s, 90)
		} else {
			tickCoverAlone(s, 10)
		}
		after := s.Surface()
		drift := math.Abs(after.Sea-before.Sea) + math.Abs(after.Ice-before.Ice) + math.Abs(after.Living-before.Living) + after.Molten
		if drift > 0.002 || s.Air() != 1 || s.Cover.Surging() > 0 || s.Pieces[0].Body.Checksum() != rock {
			t.Errorf("%s has gone from %+v to %+v", kind, before, after)
		}
	}
}

func TestTheTidesOfAnEarthsOwnMoonsDoNoHarm(t *testing.T) {
	still := newStillWorld("earth")
	design := still.Design
	design.Physics.Rotation = 1
	design.Satellites.Moons = 3
	s := New(still.Globe, design, 1)
	mass := s.MassLedger()
	if soak {
		watch(t, s, 600)
	} else {
		watch(t, s, 15)
	}
	before, after := still.Surface(), s.Surface()
	drift := math.Abs(after.Sea-before.Sea) + math.Abs(after.Ice-before.Ice) + math.Abs(after.Living-before.Living)
	if !s.Cover.Disturbed() || drift > 0.03 || s.Air() != 1 || s.MassLedger() != mass || lightsOn(s) < 0.95*lightsOn(still) {
		t.Errorf("%+v has become %+v, with %.0f of %.0f lights", before, after, lightsOn(s), lightsOn(still))
	}
}

func TestTheSharesOfTheSurfaceAreThoseOfTheMap(t *testing.T) {
	const samples = 4000
	s := newStillWorld("earth")
	d := dice.New(1, 0, 0)
	var want cover.Shares
	for range samples {
		color := s.Globe.Map.Colors[s.Globe.Map.Texel(d.Direction())]
		red, green, blue := color[0], color[1], color[2]
		switch {
		case red > 200 && blue > red:
			want.Ice += 1.0 / samples
		case blue > green:
			want.Sea += 1.0 / samples
		case green >= red:
			want.Living += 1.0 / samples
		}
	}
	got := s.Surface()
	waterAgrees := math.Abs(got.Sea-want.Sea) < 0.05 && math.Abs(got.Ice-want.Ice) < 0.03
	if !waterAgrees || math.Abs(got.Living-want.Living) > 0.09 || got.Molten != 0 {
		t.Errorf("the cover has %+v, and the map shows %+v", got, want)
	}
}

func TestACraterInTheSeaFloodsAndBoilsAndTheSteamRainsBack(t *testing.T) {
	s := newStillWorld("earth")
	column := bestColumn(s, warmOpenSea)
	strike(s, Nuke, column)
	watch(t, s, 5)
	steam := s.WaterLedger().Vapour
	if s.Cover.Boiling() < 0.1 || steam < s.WaterLedger().Initial/200 {
		t.Errorf("it boils by %.2f, with %+v", s.Cover.Boiling(), s.WaterLedger())
	}
	watch(t, s, 10)
	if depth := s.Cover.Depth(s.Cover.Water[column]); depth < 1.5*s.Cover.Sites[column].Depth {
		t.Errorf("the crater has water %.3f deep", depth)
	}
	tickCoverAlone(s, 75)
	if w := s.WaterLedger(); w.Vapour > steam/2 || s.Cover.Boiling() > 0.02 {
		t.Errorf("it still boils by %.2f, and %d drops of steam have become %+v", s.Cover.Boiling(), steam, w)
	}
}

func TestAWaveGoesRoundTheGlobeAtItsOwnSpeed(t *testing.T) {
	s := newStillWorld("gas")
	from := mgl32.Vec3{0.48, 0.6, 0.64}
	farSide := s.Cover.ColumnAt(from.Mul(-1))
	calm := s.Cover.Water[farSide]
	s.Cover.Blast(cover.Patch{Centre: from, Angle: 0.25}, 1, 0)
	var highest float32
	arrival := 0
	for second := 1; second <= 13; second++ {
		tickCoverAlone(s, 1)
		if height := s.Cover.Depth(s.Cover.Water[farSide] - calm); height > highest {
			highest = height
			arrival = second
		}
	}
	if highest < 0.002 || arrival < 8 || arrival > 12 {
		t.Errorf("a wave of %.4f reached the far side in %d s", highest, arrival)
	}
}

func TestTheFreezingRayFreezesTheSeaUntilItThaws(t *testing.T) {
	s := newStillWorld("earth")
	column := bestColumn(s, warmOpenSea)
	before := s.WaterLedger()
	for range games.TickRate {
		s.Chill(placeOf(s, column), 50, 1)
		wait(s, 1)
	}
	if s.Cover.Iciness(column) < 0.6 || s.WaterLedger().Ice <= before.Ice {
		t.Errorf("the sea is icy by %.2f", s.Cover.Iciness(column))
	}
	tickCoverAlone(s, 60)
	if s.Cover.Iciness(column) > 0 || s.WaterLedger().Liquid < before.Liquid*999/1000 {
		t.Errorf("the sea is still icy by %.2f, with %+v", s.Cover.Iciness(column), s.WaterLedger())
	}
}

func TestHeatMeltsAnIceCapAndTheGroundOfAnIcyWorld(t *testing.T) {
	for _, kind := range []string{"earth", "ice"} {
		s := newStillWorld(kind)
		before := s.Surface()
		s.heatSphere(mgl64.Vec3{0, s.Radius(), 0}, 120, 0.9, 0)
		watch(t, s, 5)
		if after := s.Surface(); after.Ice > before.Ice-0.01 || after.Sea < before.Sea+0.002 {
			t.Errorf("%s has gone from %+v to %+v", kind, before, after)
		}
	}
}

func TestACometLeavesASeaOnADryWorld(t *testing.T) {
	s := newStillWorld("rocky")
	s.DeliverWater(mgl64.Vec3{0, 0, s.Radius()}, 60, 0.1)
	watch(t, s, 10)
	if w := s.WaterLedger(); s.Surface().Sea < 0.04 || w.Gained != s.AddedMass*cover.DropsPerMass || w.Lost != 0 {
		t.Errorf("there is %+v, with %+v", s.Surface(), w)
	}
}

// meanGroundUnderLava returns the level of the ground that the average drop of lava lies on, and how many drops there are.
func meanGroundUnderLava(s *Space) (level, drops float64) {
	for _, column := range s.Cover.Columns {
		level += float64(column.Lava) * float64(column.Ground)
		drops += float64(column.Lava)
	}
	return level / drops, drops
}

func TestLavaRunsDownhillAndSetsIntoRock(t *testing.T) {
	s := newStillWorld("rocky")
	centre := mgl64.Vec3{0, 0, s.Radius()}
	budget := s.newShotBudget()
	s.vaporise(&budget, centre.Mul(1.5), 0.59*s.Radius())
	wait(s, 10)
	rock := s.Pieces[0].Mass
	poured := s.InitialMass / 4000
	s.AddedMass += poured
	rim := s.Cover.ColumnAt(mgl32.Vec3{0.27, 0, 1})
	s.Cover.AddLava(rim, poured, 1.3)
	watch(t, s, 5)
	if level, _ := meanGroundUnderLava(s); level > float64(s.Cover.Columns[rim].Ground)-0.01 || s.Surface().Molten == 0 {
		t.Errorf("lava from a level of %.3f lies at %.3f", s.Cover.Columns[rim].Ground, level)
	}
	tickCoverAlone(s, 45)
	expectInvariants(t, s)
	if gained := s.Pieces[0].Mass - rock; gained < poured/2 || s.Surface().Molten > 0 {
		t.Errorf("%d of %d has set, with %+v", gained, poured, s.Surface())
	}
}

func TestHotSlopesMeltIntoLava(t *testing.T) {
	s := newStillWorld("rocky")
	fireAndHold(s, Antimatter, headOn, 1)
	watch(t, s, 2)
	s.Debris = nil
	tickCoverAlone(s, 6)
	if level, drops := meanGroundUnderLava(s); drops < float64(s.InitialMass)/2000*cover.DropsPerMass || level > -0.1 {
		t.Errorf("%.0f drops of lava lie at %.3f", drops, level)
	}
}

func lightsOn(s *Space) (lit float32) {
	for i := range s.Cover.Columns {
		lit += s.Cover.Columns[i].Lights * s.Cover.Sites[i].Cities
	}
	return lit
}

func TestASmallWoundBurnsForestsDarkensCitiesBringsAWinterAndHeals(t *testing.T) {
	s := newStillWorld("earth")
	whole := s.Surface()
	allLit := lightsOn(s)
	strike(s, Nuke, bestColumn(s, forest))
	watch(t, s, 2)
	if len(s.Cover.Rings) == 0 {
		t.Error("there is no shock ring")
	}
	watch(t, s, 6)
	if s.Cover.Burning() < 0.1 || lightsOn(s) > 0.9*allLit {
		t.Errorf("it burns by %.2f, and %.0f of %.0f lights are on", s.Cover.Burning(), lightsOn(s), allLit)
	}
	tickCoverAlone(s, 35)
	winter := s.Surface()
	if winter.Ice < whole.Ice+0.04 || winter.Living > whole.Living-0.03 {
		t.Errorf("%+v has become only %+v", whole, winter)
	}
	tickCoverAlone(s, 200)
	healed := s.Surface()
	if healed.Ice > whole.Ice+0.02 || healed.Living < 0.8*whole.Living || lightsOn(s) < 0.7*allLit || s.Air() < 0.95 {
		t.Errorf("%+v has healed only to %+v, with %.0f of %.0f lights", whole, healed, lightsOn(s), allLit)
	}
}

func TestGreatHeatStripsTheAirAndTheWorldNeverHeals(t *testing.T) {
	s := newStillWorld("earth")
	s.melt(s.Pieces[0], s.Globe.Centre, 1)
	watch(t, s, 15)
	if s.Surface().Molten < 0.8 || s.Air() > 0.5 {
		t.Errorf("the molten planet has %+v, and air of %.2f", s.Surface(), s.Air())
	}
	watch(t, s, 15)
	tickCoverAlone(s, 60)
	if after := s.Surface(); after.Living > 0 || after.Sea > 0.01 || s.Air() > 0.2 || lightsOn(s) > 0 {
		t.Errorf("it has come back to %+v, with air of %.2f", after, s.Air())
	}
}

func TestAMoonRaisesTheSeaUnderItAndOppositeIt(t *testing.T) {
	s := newStillWorld("gas")
	s.AddMoon(mgl64.Vec3{3 * s.Radius(), 0, 0}, origin, 0.25*s.Radius())
	var under, opposite, beside float32
	for range 30 {
		tickCoverAlone(s, 1)
		depthAt := func(up mgl64.Vec3) float32 {
			return s.Cover.Depth(s.Cover.Water[s.Cover.ColumnAt(draw.Vec32(up))]) / 30
		}
		under += depthAt(mgl64.Vec3{1, 0, 0})
		opposite += depthAt(mgl64.Vec3{-1, 0, 0})
		beside += depthAt(front)
	}
	if under < beside+0.003 || opposite < beside+0.002 {
		t.Errorf("it is %.4f deep under the moon, %.4f opposite and %.4f between", under, opposite, beside)
	}
}

// stainExtent returns how far a gas giant's scar reaches from the middle of its front: round it, and towards its poles.
func stainExtent(s *Space) (along, across float64) {
	for i, stain := range s.Cover.Ash {
		if up := s.Cover.Sites[i].Up; stain > 0.15 {
			along = max(along, math.Abs(math.Atan2(float64(up[0]), float64(up[2]))))
			across = max(across, math.Abs(math.Asin(float64(up[1]))))
		}
	}
	return along, across
}

func TestAGasGiantThrowsNoBouldersClosesUpAndSmearsItsScarIntoAStorm(t *testing.T) {
	s := newStillWorld("gas")
	fireAndHold(s, Nuke, headOn, 100)
	solid := slices.ContainsFunc(s.Debris, func(d Debris) bool { return !s.IsGas(&d) })
	if len(s.Pieces) > 1 || len(s.Debris) == 0 || solid {
		t.Errorf("there are %d pieces and %d debris", len(s.Pieces), len(s.Debris))
	}
	watch(t, s, 20)
	for i := range s.Cover.Columns {
		if top := s.Cover.LiquidTop(i, -1); top < -0.04 {
			t.Fatalf("column %d is open down to %.3f", i, top)
		}
	}
	if hit := s.Raycast(headOn.Eye, headOn.Direction, 2000); hit.At.Len() < 0.78*s.Radius() {
		t.Errorf("under the cloud tops there is a hole down to %.0f", hit.At.Len())
	}
	along, across := stainExtent(s)
	if along < 1.4*across || len(s.Cover.Storms) != 1 || s.Cover.Storms[0].Strength() < 0.5 {
		t.Errorf("the scar is %.2f by %.2f, with the storms %+v", along, across, s.Cover.Storms)
	}
}

func TestAPlanetWithNoCrustIsMoltenAndHasNoWaterOrAir(t *testing.T) {
	s := newTestSpace(func(d *Design) {
		d.Shape.Type = "earth"
		d.Shape.Detail = 32
		d.Shape.Crust = 0
	})
	if s.Surface().Molten < 0.999 || s.Air() != 0 || s.Cover.Mass() != 0 {
		t.Errorf("it has %+v, air of %v, and a cover of %d", s.Surface(), s.Air(), s.Cover.Mass())
	}
}

// BenchmarkCover times the cover's part of each tick of twenty seconds, in which the default Earth is struck by everything.
// Every run is the same, so each tick counts at its quickest.
func BenchmarkCover(b *testing.B) {
	design := Default
	design.Shape.Type = "earth"
	earth := BuildGlobe(design.Shape, 1, nil)
	var tickTimes []time.Duration
	for b.Loop() {
		s := New(earth, design, 1)
		d := dice.New(1, 0, 0)
		var run []time.Duration
		for _, w := range []Weapon{Nuke, Asteroid, SolarFlare, Antimatter, BlackHole} {
			fireAndHold(s, w, aimFrom(d.Direction(), origin), 30)
			for range 105 {
				// The step that is timed is an extra one.
				wait(s, 1)
				start := time.Now()
				s.moveCover()
				run = append(run, time.Since(start))
				wait(s, 1)
			}
		}
		for i := range tickTimes {
			run[i] = min(run[i], tickTimes[i])
		}
		tickTimes = run
	}
	slices.Sort(tickTimes)
	for name, quantile := range map[string]float64{"p50-ms": 0.5, "p99-ms": 0.99} {
		b.ReportMetric(tickTimes[int(quantile*float64(len(tickTimes)-1))].Seconds()*1000, name)
	}
}
