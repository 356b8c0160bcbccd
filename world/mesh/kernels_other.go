//go:build !amd64

package mesh

// vectorScratch is for the assembly, of which there is none here.
type vectorScratch struct{}

func fastest() kernels { return portable }
