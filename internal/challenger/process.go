package challenger

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"time"
)

const (
	// maxLineBytes is far more than any line of the protocol needs, and is also how much is read at once.
	maxLineBytes = 64 << 10
	// exitGrace is how long a program may take to exit, once its input or its output has been closed.
	exitGrace = 2 * time.Second
)

var errOutputEnded = errors.New("its output ended")

// process is a shell command with pipes to it. Whatever it starts is ended with it.
type process struct {
	input, output *os.File
	lines         *bufio.Reader
	// kill ends the command and its descendants, and wakes whatever waits on their pipes. Any goroutine may call it.
	kill func()

	// command's state and log may be read once exited is closed.
	exited  chan struct{}
	command *exec.Cmd
	log     logTail
}

func startProcess(commandLine string) (*process, error) {
	theirInput, input, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirInput.Close()
	output, theirOutput, err := os.Pipe()
	if err != nil {
		input.Close()
		return nil, err
	}
	defer theirOutput.Close()

	p := &process{
		input:   input,
		output:  output,
		lines:   bufio.NewReaderSize(output, maxLineBytes),
		exited:  make(chan struct{}),
		command: shellCommand(commandLine),
	}
	p.command.Stdin = theirInput
	p.command.Stdout = theirOutput
	p.command.Stderr = &p.log
	// A descendant that keeps standard error open must not hide the command's exit.
	p.command.WaitDelay = exitGrace / 4
	killGroup, err := startGroup(p.command)
	if err != nil {
		input.Close()
		output.Close()
		return nil, err
	}
	killGroup = sync.OnceFunc(killGroup)
	p.kill = func() {
		killGroup()
		input.Close()
		output.Close()
	}
	go func() {
		// How it exited is read from its ProcessState.
		_ = p.command.Wait()
		killGroup()
		close(p.exited)
	}()
	return p, nil
}

// close asks the program to exit by ending its input, and kills it if it does not.
func (p *process) close() {
	p.input.Close()
	p.exitsSoon()
	p.kill()
	<-p.exited
}

func (p *process) exitsSoon() bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(exitGrace):
		return false
	}
}

// exchange sends a request and has the answer read, within a time. If that fails, the program is killed.
func (p *process) exchange(request [][]byte, timeout time.Duration, readAnswer func() error) error {
	watchdog := time.AfterFunc(timeout, p.kill)
	// The answer is read meanwhile, since a program that prints and never reads would otherwise block both sides.
	var sending sync.WaitGroup
	sending.Go(func() {
		for _, part := range request {
			// A program that has stopped reading gives no right answer either, and that is what is reported.
			_, _ = p.input.Write(part)
		}
	})
	err := readAnswer()
	if err == nil {
		sending.Wait()
	}
	inTime := watchdog.Stop()
	if err == nil && inTime {
		return nil
	}

	exitedByItself := errors.Is(err, errOutputEnded) && p.exitsSoon()
	p.kill()
	sending.Wait()
	<-p.exited
	switch {
	case !inTime:
		return fmt.Errorf("it did not finish its answer within %v%s; it must flush its output, or be given a longer --timeout",
			timeout, p.log.lastWords())
	case exitedByItself:
		return fmt.Errorf("it ended (%v) before it had answered%s", p.command.ProcessState, p.log.lastWords())
	case errors.Is(err, errOutputEnded):
		return fmt.Errorf("it closed its output before it had answered%s", p.log.lastWords())
	}
	return err
}

// readLine returns the next line without the space around it. It is valid until the next call.
func (p *process) readLine() ([]byte, error) {
	line, err := p.lines.ReadSlice('\n')
	if errors.Is(err, bufio.ErrBufferFull) {
		return nil, fmt.Errorf("it floods its output with a line of over %d bytes, which starts %.20q; see docs/meshing.md",
			len(line), line)
	}
	if err != nil {
		return nil, errOutputEnded
	}
	return bytes.TrimSpace(line), nil
}

// logTail keeps the end of what is written to it.
type logTail struct{ tail []byte }

func (l *logTail) Write(text []byte) (int, error) {
	const keptBytes = 300
	l.tail = append(l.tail, text[max(len(text)-keptBytes, 0):]...)
	l.tail = l.tail[max(len(l.tail)-keptBytes, 0):]
	return len(text), nil
}

// lastWords returns a clause that quotes the tail, or "" if there is none.
func (l *logTail) lastWords() string {
	words := bytes.TrimSpace(l.tail)
	if len(words) == 0 {
		return ""
	}
	return fmt.Sprintf(", and its last words were %q", words)
}
