// Package machine describes the computer that the program runs on, as far as that needs no window.
package machine

import (
	"fmt"
	"runtime"

	"voxelcade/internal/bench"
	"voxelcade/world/mesh"
)

// Fact is one line about the machine.
type Fact struct {
	Name, Value string
	// Private follows the value on the terminal, and stays out of a report.
	Private string
}

func (f Fact) String() string { return fmt.Sprintf("%-12s %s%s", f.Name+":", f.Value, f.Private) }

// Program describes the build and the processor that it runs on.
func Program(version string) []Fact {
	return []Fact{
		{Name: "version", Value: version},
		{Name: "cpu", Value: fmt.Sprintf("%s, %d cores", bench.CPU(), runtime.NumCPU())},
		{Name: "cpu path", Value: mesh.Path()},
	}
}
