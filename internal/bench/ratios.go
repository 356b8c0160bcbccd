package bench

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/tabwriter"
)

// typicalVolumes are those over which the geometric mean is taken. The rest of the corpus is worst cases.
var typicalVolumes = []string{"hills", "caves", "planet", "city"}

// meanVolume stands for the volume in the name of a geometric mean.
const meanVolume = "geomean"

// speedup is how many times as fast one mesher is as another.
type speedup struct {
	// Median, Low and High are of the rounds, in each of which the two ran one after the other.
	Median float64 `json:"ratio"`
	Low    float64 `json:"low"`
	High   float64 `json:"high"`
	// Quickest compares the quickest run of each, which other work on the machine disturbs least.
	Quickest float64 `json:"quickest"`
}

// ratio is the speedup of one of our meshers over a challenger's.
type ratio struct {
	Name   string `json:"name"`
	Rounds int    `json:"rounds"`
	speedup
	// Volumes lists the one volume, or those of a geometric mean.
	Volumes []string `json:"volumes"`

	// pairing says in words who met whom.
	pairing string
	isMean  bool
}

// speedup compares two entrants, which are given by their indices.
func (h *heat) speedup(entrant, baseline int) speedup {
	var rounds []float64
	for round, took := range h.times[entrant] {
		rounds = append(rounds, float64(h.times[baseline][round])/float64(took))
	}
	slices.Sort(rounds)
	// Of an even number, the geometric middle favours neither side.
	median := math.Sqrt(rounds[(len(rounds)-1)/2] * rounds[len(rounds)/2])
	return speedup{
		Median:   median,
		Low:      rounds[0],
		High:     rounds[len(rounds)-1],
		Quickest: float64(slices.Min(h.times[baseline])) / float64(slices.Min(h.times[entrant])),
	}
}

// meanSpeedup takes the geometric mean of each figure over some heats.
func meanSpeedup(heats []heat, entrant, baseline int) speedup {
	mean := speedup{Median: 1, Low: 1, High: 1, Quickest: 1}
	share := 1 / float64(len(heats))
	for _, h := range heats {
		one := h.speedup(entrant, baseline)
		mean.Median *= math.Pow(one.Median, share)
		mean.Low *= math.Pow(one.Low, share)
		mean.High *= math.Pow(one.High, share)
		mean.Quickest *= math.Pow(one.Quickest, share)
	}
	return mean
}

// heatsOfMean returns the four typical volumes if they all ran, and otherwise whatever ran. One volume alone has no mean.
func (s *Standings) heatsOfMean() []heat {
	typical := slices.DeleteFunc(slices.Clone(s.heats), func(h heat) bool { return !h.isTypical })
	if len(typical) == len(typicalVolumes) {
		return typical
	}
	if len(s.heats) == 1 {
		return nil
	}
	return s.heats
}

func volumesOf(heats []heat) (names []string) {
	for _, h := range heats {
		names = append(names, h.volume)
	}
	return names
}

// ratios compares each of ours with each challenger from its chunks, and with each from the same starting point.
func (s *Standings) ratios() (ratios []ratio) {
	for theirIndex, theirs := range s.entrants {
		for ourIndex, ours := range s.entrants {
			areMatched := theirs.from == FromChunks || theirs.from == ours.from
			if theirs.rival != nil && ours.rival == nil && areMatched {
				ratios = append(ratios, s.ratiosOfPair(ourIndex, theirIndex)...)
			}
		}
	}
	return ratios
}

func (s *Standings) ratiosOfPair(ourIndex, theirIndex int) (ratios []ratio) {
	ours := s.entrants[ourIndex]
	theirs := s.entrants[theirIndex]
	suffix := ours.suffix() + "/against=" + theirs.mesher
	if theirs.from != FromChunks {
		suffix += "/against-from=" + theirs.from
	}
	add := func(volume string, heats []heat) {
		ratios = append(ratios, ratio{
			Name:    "Ratio/volume=" + volume + suffix,
			Rounds:  len(heats[0].times[ourIndex]),
			speedup: meanSpeedup(heats, ourIndex, theirIndex),
			Volumes: volumesOf(heats),
			pairing: ours.title() + " against " + theirs.title(),
			isMean:  len(heats) > 1,
		})
	}
	for _, h := range s.heats {
		add(h.volume, []heat{h})
	}
	if heats := s.heatsOfMean(); heats != nil {
		add(meanVolume, heats)
	}
	return ratios
}

// title names an entrant for a person.
func (e entrant) title() string {
	name := "Voxelcade"
	if e.rival != nil {
		name = e.mesher
	} else if e.mesher != "game" {
		name += " " + e.mesher
	}
	details := e.shading + ", from " + e.from
	if e.threads > 1 {
		details += fmt.Sprintf(", %d threads", e.threads)
	}
	return name + " (" + details + ")"
}

// addRatios records ratios, and prints them as lines of Go's benchmark format.
func (r *Report) addRatios(ratios []ratio) {
	r.ratios = append(r.ratios, ratios...)
	r.ClearProgress()
	for _, ratio := range ratios {
		fmt.Fprintf(r.out, "Benchmark%s\t%d\t%.3f ratio\t%.3f low\t%.3f high\t%.3f quickest\n",
			ratio.Name, ratio.Rounds, ratio.Median, ratio.Low, ratio.High, ratio.Quickest)
	}
}

// printRatios prints a small table for each pairing.
func printRatios(out io.Writer, ratios []ratio) error {
	const padding = 3
	table := tabwriter.NewWriter(out, 0, 0, padding, ' ', 0)
	for i, ratio := range ratios {
		if i == 0 || ratio.pairing != ratios[i-1].pairing {
			fmt.Fprintf(table, "\n%s\n", ratio.pairing)
		}
		subject := strings.Join(ratio.Volumes, ", ")
		note := ""
		if ratio.isMean {
			note = ", over " + subject
			subject = "geometric mean"
		}
		fmt.Fprintf(table, "  %s\t%6.2f times as fast\t%.2f to %.2f%s\n", subject, ratio.Median, ratio.Low, ratio.High, note)
	}
	return table.Flush()
}
