// Package simd says whether the assembly under world may run.
package simd

import "golang.org/x/sys/cpu"

// AVX2 is whether the CPU has AVX2 and the bit instructions that came with it. Running
// with GODEBUG=cpu.avx2=off clears it. Every CPU with BMI2 also has LZCNT, which has no flag.
var AVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT
