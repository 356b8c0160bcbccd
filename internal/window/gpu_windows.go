package window

// The NVIDIA and AMD drivers give their discrete GPU to a program that exports these.

/*
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
*/
import "C"
