//go:build !amd64

package mesh

// vectorScratch is for the assembly, of which there is none here.
type vectorScratch struct{}

// paths lists the sets of kernels, with the fastest first.
var paths = []kernels{portable}
