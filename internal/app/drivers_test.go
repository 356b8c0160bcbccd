package app

import (
	"flag"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/internal/mesa"
)

var otherDriver = flag.String("driver", "", "the one that this process has been started with, and must check that it got")

// shortPictureTests draw voxels, models, particles, shadows and the canvas in both pipelines.
var shortPictureTests = []string{
	"TestTransformsModelsParticlesAndTheCanvas",
	"TestALevelStageHasShadowsInBothPipelinesAndAPictureShowsInACanvas",
	"TestEachUploadMethodDoesWithoutTheOtherAndReusesPages",
}

// pictureTests is all the other tests that read pixels.
var pictureTests = []string{
	"TestABlackHoleHidesAndBendsOnlyWhatIsBehindIt",
	"TestABrokenPackLeavesTheLastGoodPicture",
	"TestADriverThatLosesTheBaseVertexIsFoundAndDrawsTheSame",
	"TestAParticleThinnerThanAPixelNeverDarkensThePicture",
	"TestAPlanetIsLitAsASphereAndGlowsWhereItIsStruck",
	"TestASwimmerSeesOutOfAGlassTank",
	"TestAnEffectIsGivenWhatTheManualSays",
	"TestBothCamerasShowAColourAsItIsWritten",
	"TestCullingAndDistanceLeaveThePictureAlone",
	"TestDepthTellsHalfAMetreAtEightKilometres",
	"TestEachViewShowsWhatItNames",
	"TestEveryKindOfPlaceDrawsInEveryPipeline",
	"TestFogTakesTheSkyAndTheSunCastsShadows",
	"TestFrozenCullingKeepsToTheOldCamera",
	"TestLight",
	"TestNoHoleShowsFromAHundredAngles",
	"TestPacks",
	"TestPassesAreTimedByQueries",
	"TestReferencePictures",
	"TestReflectionsAndRefraction",
	"TestStyleLightIsGivenTheLightOnVoxelsAndModels",
	"TestTemporalAntiAliasing",
	"TestTheAir",
	"TestTheLensKeepsItsFocusSharpAndBlursTheRest",
	"TestTheLoadingScreenShowsAtOnceAndHoldsTheGameUntilTheWarmUpEnds",
	"TestThePitchHasNoBlackSpecks",
	"TestTheToonPackInksNothingUnderWater",
	"TestTheViewerSeesThroughGlassAndLampsShineAtNight",
	"TestVertexNumbersStayUnder23BitsAndGlassStaysInOrder",
	"TestWaterShowsBehindGlassFromEverySide",
}

// TestPicturesOnOtherDrivers starts this program again for each driver. There it checks the driver, beside the picture tests.
func TestPicturesOnOtherDrivers(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the other drivers are Mesa's, which is set up only on Linux")
	}
	tests := append([]string{t.Name()}, shortPictureTests...)
	if soak {
		tests = append(tests, pictureTests...)
	}
	for _, driver := range mesa.Others {
		switch *otherDriver {
		case "":
			t.Run(driver.Name, func(t *testing.T) { runAgain(t, driver, tests) })
		case driver.Name:
			expectDriver(t, driver)
		}
	}
}

func runAgain(t *testing.T, driver mesa.Driver, tests []string) {
	driver.Choose(t)
	pattern := "^(" + strings.Join(tests, "|") + ")$"
	again := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run", pattern, "-driver", driver.Name)
	out, err := again.CombinedOutput()
	passed := func(name string) bool { return strings.Contains(string(out), "--- PASS: "+name+" ") }
	missed := slices.DeleteFunc(slices.Clone(tests), passed)
	if err != nil || len(missed) > 0 {
		t.Errorf("%v did not pass (%v):\n%s", missed, err, out)
	}
}

func expectDriver(t *testing.T, driver mesa.Driver) {
	info := openContext(t)
	driver.Expect(t, info.Renderer, info.Version)
	if len(driver.Lacks) > 0 && len(info.Extensions) > 0 {
		t.Errorf("the renderer still uses %v", info.Extensions)
	}
	var count int32
	gl.GetIntegerv(gl.NUM_EXTENSIONS, &count)
	for i := range uint32(count) {
		if name := gl.GoStr(gl.GetStringi(gl.EXTENSIONS, i)); slices.Contains(driver.Lacks, name) {
			t.Errorf("the driver still offers %s", name)
		}
	}
}
