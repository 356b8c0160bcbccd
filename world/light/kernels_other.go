//go:build !amd64

package light

func fastest() kernels { return portable }
