// Package simd says whether the assembly under world may run.
package simd

import "golang.org/x/sys/cpu"

// AVX2 is whether the CPU has AVX2 and the bit instructions that came with it. Running
// with GODEBUG=cpu.avx2=off clears it. Every CPU with BMI2 also has LZCNT, which has no flag.
var AVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT

// AVX512 is whether it also has the parts of AVX-512 that the assembly uses. Running with GODEBUG=cpu.avx512f=off clears it.
// Needing VBMI leaves out Intel's Skylake and Cascade Lake, which lower their clocks for 512-bit vectors.
var AVX512 = AVX2 && cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VBMI
