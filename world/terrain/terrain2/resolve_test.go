package terrain2

import (
	"bytes"
	"strings"
	"testing"
)

func TestAFaultInTheBiomesIsNamed(t *testing.T) {
	for _, fault := range []struct{ right, wrong, message string }{
		{`when = { ice =`, `when = { mice =`, "mice"},
		{`when = { ice =`, `when = { slope =`, "only a cover may ask for slope"},
		{`covers = ["drift"]`, `covers = ["draft"]`, "draft"},
		{`rock = "red"`, `rock = "rad"`, "rad"},
		{`in = ["river"]`, `in = ["canal"]`, "canal"},
		{`, basin = [1, 2] }`, ` }`, "water can lie only in a basin"},
	} {
		biomes := bytes.Replace(biomesFile, []byte(fault.right), []byte(fault.wrong), 1)
		_, err := parseTables(blocksFile, terrainFile, biomes, placesFile, featuresFile)
		if err == nil || !strings.Contains(err.Error(), fault.message) {
			t.Errorf("with %s, the error is %v", fault.wrong, err)
		}
	}
}
