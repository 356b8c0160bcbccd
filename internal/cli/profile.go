package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	web "net/http/pprof"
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

// profiles returns the path of each profile, which is empty if that one is not wanted.
func (f *profileFlags) profiles() []string { return []string{f.CPUProfile, f.MemProfile, f.Trace} }

// profile calls run, and writes the profiles. It finds out first whether it can.
func (f *profileFlags) profile(run func() error) error {
	if err := checkOutputs(nil, f.profiles()...); err != nil {
		return err
	}
	return record(f.MemProfile, nil, writeAllocations, func() error {
		return record(f.Trace, trace.Start, func(io.Writer) error { trace.Stop(); return nil }, func() error {
			return record(f.CPUProfile, pprof.StartCPUProfile, func(io.Writer) error { pprof.StopCPUProfile(); return nil }, run)
		})
	})
}

func writeAllocations(w io.Writer) error {
	runtime.GC()
	return pprof.Lookup("allocs").WriteTo(w, 0)
}

// watched is a file that remembers its first failure, since the runtime's profilers ignore them.
type watched struct {
	file *os.File
	err  error
}

func (w *watched) Write(p []byte) (int, error) {
	n, err := w.file.Write(p)
	if w.err == nil {
		w.err = err
	}
	return n, err
}

// record calls run between start and stop, which write to the path if there is one.
func record(path string, start, stop func(io.Writer) error, run func() error) error {
	if path == "" {
		return run()
	}
	file, err := os.Create(path)
	if err != nil {
		return cannotWrite(path, err)
	}
	out := &watched{file: file}
	if start != nil {
		if err := start(out); err != nil {
			return cannotWrite(path, errors.Join(err, file.Close()))
		}
	}
	err = run()
	if failure := cmp.Or(stop(out), out.err, file.Close()); err == nil && failure != nil {
		return cannotWrite(path, failure)
	}
	return err
}

func cannotWrite(path string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("cannot write %s: %w; choose another path", path, err)
}

// profileAddress puts a port with no host on loopback.
func profileAddress(given string) (string, error) {
	address := given
	if !strings.Contains(address, ":") {
		address = ":" + address
	}
	host, port, err := net.SplitHostPort(address)
	if _, bad := strconv.ParseUint(port, 10, 16); err != nil || bad != nil {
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
	routes.HandleFunc("/debug/pprof/", web.Index)
	routes.HandleFunc("/debug/pprof/profile", web.Profile)
	routes.HandleFunc("/debug/pprof/symbol", web.Symbol)
	routes.HandleFunc("/debug/pprof/trace", web.Trace)
	server := &http.Server{Handler: routes, ReadHeaderTimeout: 10 * time.Second}
	defer server.Close()
	go server.Serve(listener) //nolint:errcheck // it ends with an error when it is closed
	fmt.Fprintf(log, "voxelcade: profiles are at http://%s/debug/pprof/\n", listener.Addr())
	return run()
}
