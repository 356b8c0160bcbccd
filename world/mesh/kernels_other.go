//go:build !amd64

package mesh

func fastest() kernels { return portable }
