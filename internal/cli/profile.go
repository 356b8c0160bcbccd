package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	httppprof "net/http/pprof"
	"os"
	"runtime"
	"runtime/pprof"
	"runtime/trace"
	"strconv"
	"strings"
	"time"
)

// profileFlags asks for profiles of a whole benchmark.
type profileFlags struct {
	CPUProfile string `name:"cpuprofile" placeholder:"FILE" help:"Write a CPU profile, for go tool pprof."`
	MemProfile string `name:"memprofile" placeholder:"FILE" help:"Write a profile of allocations, for go tool pprof."`
	Trace      string `placeholder:"FILE" help:"Write an execution trace, for go tool trace."`
}

// profilePaths has an empty path for each profile that is not wanted.
func (f *profileFlags) profilePaths() []string { return []string{f.CPUProfile, f.MemProfile, f.Trace} }

// profile calls run, and writes the profiles. It finds out first whether it can.
func (f *profileFlags) profile(run func() error) error {
	if err := checkOutputs(nil, f.profilePaths()...); err != nil {
		return err
	}
	// The CPU profile is innermost, so that it holds none of the others' work.
	run = withProfile(f.CPUProfile, startCPUProfile, run)
	run = withProfile(f.Trace, startTrace, run)
	run = withProfile(f.MemProfile, startAllocationProfile, run)
	return run()
}

// profiler starts a profile, and returns the function that finishes it.
type profiler func(out io.Writer) (finish func() error, err error)

func startCPUProfile(out io.Writer) (finish func() error, err error) {
	finish = func() error {
		pprof.StopCPUProfile()
		return nil
	}
	return finish, pprof.StartCPUProfile(out)
}

func startTrace(out io.Writer) (finish func() error, err error) {
	finish = func() error {
		trace.Stop()
		return nil
	}
	return finish, trace.Start(out)
}

// startAllocationProfile has nothing to start, since the runtime always samples allocations.
func startAllocationProfile(out io.Writer) (finish func() error, err error) {
	finish = func() error {
		runtime.GC()
		return pprof.Lookup("allocs").WriteTo(out, 0)
	}
	return finish, nil
}

// withProfile wraps run in a profile, unless the path for that is empty.
func withProfile(path string, start profiler, run func() error) func() error {
	if path == "" {
		return run
	}
	return func() error {
		file, err := os.Create(path)
		if err != nil {
			return profileWriteError(path, err)
		}
		out := &errorKeepingWriter{file: file}
		finish, err := start(out)
		if err != nil {
			return profileWriteError(path, errors.Join(err, file.Close()))
		}
		runErr := run()
		finishErr := finish()
		writeErr := cmp.Or(finishErr, out.err, file.Close())
		if runErr == nil && writeErr != nil {
			return profileWriteError(path, writeErr)
		}
		return runErr
	}
}

// errorKeepingWriter remembers its first failure, since the runtime's profilers ignore them.
type errorKeepingWriter struct {
	file *os.File
	err  error
}

func (w *errorKeepingWriter) Write(data []byte) (int, error) {
	written, err := w.file.Write(data)
	if w.err == nil {
		w.err = err
	}
	return written, err
}

func profileWriteError(path string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("cannot write %s: %w; choose another path", path, err)
}

// profileAddress reads the value of --pprof. It puts a port with no host on loopback.
func profileAddress(given string) (string, error) {
	address := given
	if !strings.Contains(address, ":") {
		address = ":" + address
	}
	host, port, splitErr := net.SplitHostPort(address)
	_, portErr := strconv.ParseUint(port, 10, 16)
	if splitErr != nil || portErr != nil {
		return "", usageError{fmt.Errorf("--pprof takes a port or HOST:PORT, such as 6060, not %q", given)}
	}
	return net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port), nil
}

// serveProfiles calls run, and meanwhile serves live profiles if it is given an address.
func serveProfiles(given string, log io.Writer, run func() error) error {
	if given == "" {
		return run()
	}
	address, err := profileAddress(given)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("cannot serve profiles: %w; give --pprof another port", err)
	}
	routes := http.NewServeMux()
	routes.HandleFunc("/debug/pprof/", httppprof.Index)
	routes.HandleFunc("/debug/pprof/profile", httppprof.Profile)
	routes.HandleFunc("/debug/pprof/symbol", httppprof.Symbol)
	routes.HandleFunc("/debug/pprof/trace", httppprof.Trace)
	server := &http.Server{Handler: routes, ReadHeaderTimeout: 10 * time.Second}
	defer server.Close()
	go server.Serve(listener) //nolint:errcheck // It always ends with an error, when it is closed.
	fmt.Fprintf(log, "voxelcade: profiles are at http://%s/debug/pprof/\n", listener.Addr())
	return run()
}
