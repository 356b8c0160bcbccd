//go:build !unix

package cli

// outliveTerminal has nothing to do where a closed or a background terminal sends no signal.
func outliveTerminal() {}
