package text

import (
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// UnfitFileError is the error for a path that is refused for its size or its kind, so that trying again is of no use.
type UnfitFileError string

func (u UnfitFileError) Error() string { return string(u) }

func tooLarge(path string, limit int64) error {
	return UnfitFileError(fmt.Sprintf("%s is larger than the limit of %d MiB", path, limit>>20))
}

// ReadBytes returns a plain file of at most limit bytes as it is.
// A larger file, a folder, a pipe or a device is refused without being opened.
func ReadBytes(path string, limit int64) ([]byte, error) {
	content, err := readRegularFile(path, limit, transform.Nop)
	return []byte(content), err
}

// ReadFile is ReadBytes for text. It returns UTF-8, whichever byte-order mark the file has.
func ReadFile(path string, limit int64) (string, error) {
	return readRegularFile(path, limit, unicode.BOMOverride(transform.Nop))
}

// ReadFileOrPipe is ReadFile for a path from the command line, where a shell may stand a pipe in for a file.
func ReadFileOrPipe(path string, limit int64) (string, error) {
	info, err := os.Stat(path)
	if err != nil || info.Mode()&fs.ModeNamedPipe == 0 {
		return ReadFile(path, limit)
	}
	pipe, err := openPipe(path, pipeWriterTimeout)
	if err != nil {
		return "", err
	}
	defer pipe.Close()
	return readPipe(pipe, path, limit)
}

// readPipe keeps what it reads on the disk rather than in memory, since a pipe tells its size only by ending.
func readPipe(pipe io.Reader, path string, limit int64) (string, error) {
	spool, err := os.CreateTemp("", "voxelcade-pipe-*")
	if err != nil {
		return "", spoolError(path, err)
	}
	defer os.Remove(spool.Name())
	defer spool.Close()
	// Where an open file can lose its name, even a kill then leaves nothing behind.
	_ = os.Remove(spool.Name())
	size, err := io.Copy(spool, io.LimitReader(pipe, limit+1))
	if err != nil {
		return "", spoolError(path, err)
	}
	if size > limit {
		return "", tooLarge(path, limit)
	}
	return decode(io.NewSectionReader(spool, 0, size), size, unicode.BOMOverride(transform.Nop))
}

func spoolError(path string, err error) error {
	const message = "%s is a pipe, and cannot be held in a temporary file (%s); save it as a file, and name that"
	return fmt.Errorf(message, path, err.Error())
}

// pipeWriterTimeout is how long a named pipe may be without a writer.
const pipeWriterTimeout = 2 * time.Second

// openPipe gives up on a pipe that nothing writes to, for which the system would wait for ever.
func openPipe(path string, timeout time.Duration) (*os.File, error) {
	type result struct {
		pipe *os.File
		err  error
	}
	opened := make(chan result, 1)
	go func() {
		pipe, err := os.Open(path)
		opened <- result{pipe, err}
	}()
	select {
	case r := <-opened:
		return r.pipe, r.err
	case <-time.After(timeout):
		return nil, UnfitFileError(path + " is a pipe that nothing writes to; start its writer first")
	}
}

func readRegularFile(path string, limit int64, decoder transform.Transformer) (string, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return "", err
	case info.IsDir():
		return "", UnfitFileError(path + " is a folder, not a file")
	case !info.Mode().IsRegular():
		return "", UnfitFileError(path + " is a pipe or a device, not a file")
	case info.Size() > limit:
		return "", tooLarge(path, limit)
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	// The file may have grown since its size was asked.
	limited := &io.LimitedReader{R: file, N: limit + 1}
	content, err := decode(limited, info.Size(), decoder)
	if limited.N == 0 {
		return "", tooLarge(path, limit)
	}
	return content, err
}

// decode reads to the end, and holds only one copy of what it has read.
func decode(r io.Reader, size int64, decoder transform.Transformer) (string, error) {
	var content strings.Builder
	content.Grow(int(size))
	if _, err := io.Copy(&content, transform.NewReader(r, decoder)); err != nil {
		return "", err
	}
	return content.String(), nil
}

// Lines yields each line with its number, from 1. Any of LF, CRLF and CR ends one, and a no-break space becomes a plain one.
func Lines(s string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		rest := s
		for number := 1; ; number++ {
			end := strings.IndexAny(rest, "\r\n")
			if end < 0 {
				end = len(rest)
			}
			line := strings.ReplaceAll(rest[:end], "\u00a0", " ")
			if !yield(number, line) || end == len(rest) {
				return
			}
			if strings.HasPrefix(rest[end:], "\r\n") {
				end++
			}
			rest = rest[end+1:]
		}
	}
}
