package routetest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/rpc"
	"os"
	"os/exec"
	"strings"
	"time"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/link/online"
	"voxelcade/games/kit/link/relay"
)

// agent is the process that is one machine. The test calls its methods one at a time, through net/rpc.
type agent struct {
	network *online.Network
	hosts   []link.Host
	browser link.Browser
	visit   link.Visit
	peer    link.Peer

	relay     *relay.Server
	stopRelay func()
}

// none stands for the argument or the result of a method that needs none.
type none = bool

type pipes struct {
	io.Reader
	io.WriteCloser
}

func serveAgent() {
	server := rpc.NewServer()
	if err := server.RegisterName("agent", &agent{network: online.New(online.Config{Machine: online.ThisMachine()})}); err != nil {
		panic(err)
	}
	// With this an IPv6 address can be used at once. A kernel without IPv6 has no such setting.
	_ = setKernel("ipv6/conf/default/accept_dad", "0")
	server.ServeConn(pipes{os.Stdin, os.Stdout})
}

func setKernel(setting, value string) error {
	return os.WriteFile("/proc/sys/net/"+setting, []byte(value), 0)
}

// script is a command and its standard input.
type script = struct {
	Args  []string
	Input string
}

func ip(lines ...string) script {
	return script{Args: []string{"ip", "-batch", "-"}, Input: strings.Join(lines, "\n") + "\n"}
}

func nft(rules string) script { return script{Args: []string{"nft", "-f", "-"}, Input: rules + "\n"} }

func runScript(s script) (string, error) {
	command := exec.Command(s.Args[0], s.Args[1:]...)
	command.Stdin = strings.NewReader(s.Input)
	out, err := command.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s: %w: %s", s.Args[0], err, out)
	}
	return string(out), nil
}

func (*agent) Run(s script, out *string) (err error) {
	*out, err = runScript(s)
	return err
}

func (*agent) SetKernel(setting [2]string, _ *none) error { return setKernel(setting[0], setting[1]) }

var (
	limits = link.Limits{FrameBytes: 1 << 20, BytesPerSecond: 1 << 20, FramesPerSecond: 1000}
	echo   = link.Protocol{Game: "echo", Version: 1, FromGuest: limits, FromHost: limits}
)

// Host opens a game that lets in whoever asks, and sends every frame back.
func (a *agent) Host(config link.HostConfig, number *int) error {
	config.Protocol = echo
	host, err := a.network.Host(config)
	if err != nil {
		return err
	}
	*number = len(a.hosts)
	a.hosts = append(a.hosts, host)
	go playEcho(host)
	return nil
}

func playEcho(host link.Host) {
	var guests []link.Peer
	for range time.Tick(pollPeriod) {
		for _, request := range host.Requests() {
			_ = host.Answer(request.Key, true)
		}
		if guest, ok := host.Accept(); ok {
			guests = append(guests, guest.Peer)
		}
		for _, guest := range guests {
			if frame, ok := guest.Receive(link.Bulk); ok {
				_ = guest.Send(link.Bulk, frame)
			}
		}
	}
}

func (a *agent) HostStatus(number int, status *link.HostStatus) error {
	*status = a.hosts[number].Status()
	return nil
}

type reachChange = struct {
	Number int
	Reach  link.Reach
	Relay  string
}

func (a *agent) SetReach(change reachChange, _ *none) error {
	a.hosts[change.Number].SetReach(change.Reach, change.Relay)
	return nil
}

func (a *agent) Renew(number int, _ *none) error { return a.hosts[number].Renew() }

func (a *agent) CloseHost(number int, _ *none) error {
	a.hosts[number].Close(link.HostLeft)
	return nil
}

func (a *agent) Games(_ none, games *[]link.Server) error {
	if a.browser == nil {
		a.browser = a.network.Browse()
	}
	*games = a.browser.Games()
	return nil
}

type joining = struct {
	Code, Relay string
	HeadStart   time.Duration
}

// Join leaves any earlier visit first. Each visit is by a new player.
func (a *agent) Join(j joining, _ *none) (err error) {
	if a.visit != nil {
		a.visit.Close()
	}
	a.peer = nil
	guest := online.New(online.Config{Machine: online.ThisMachine(), HeadStart: j.HeadStart})
	a.visit, err = guest.Join(j.Code, link.JoinConfig{Name: "Guest", Protocols: []link.Protocol{echo}, Relay: j.Relay})
	return err
}

type visitStatus = struct {
	Stage   link.Stage
	Routes  []link.RouteStatus
	Failure string
}

func (a *agent) VisitStatus(_ none, status *visitStatus) error {
	got := a.visit.Status()
	*status = visitStatus{Stage: got.Stage, Routes: got.Routes}
	if got.Failure != nil {
		status.Failure = got.Failure.Error()
	}
	return nil
}

// Echo sends a frame over the visit's latest connection, and waits for it to come back.
func (a *agent) Echo(frame []byte, answer *[]byte) error {
	for peer, ok := a.visit.TakePeer(); ok; peer, ok = a.visit.TakePeer() {
		a.peer = peer
	}
	if err := a.peer.Send(link.Bulk, frame); err != nil {
		return err
	}
	for deadline := time.Now().Add(patience); a.peer.Err() == nil && time.Now().Before(deadline); time.Sleep(pollPeriod) {
		if got, ok := a.peer.Receive(link.Bulk); ok {
			*answer = got
			return nil
		}
	}
	return errors.Join(errors.New("nothing came back"), a.peer.Err())
}

// StartRelay stops any earlier one first.
func (a *agent) StartRelay(_ none, _ *none) error {
	if a.stopRelay != nil {
		a.stopRelay()
	}
	socket, err := net.ListenUDP("udp", &net.UDPAddr{Port: invite.UsualRelayPort})
	if err != nil {
		return err
	}
	server := relay.NewServer(relay.DefaultLimits, func(string) {})
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan struct{})
	go func() {
		defer close(served)
		if err := server.Serve(ctx, socket); err != nil {
			fmt.Fprintln(os.Stderr, err)
		}
	}()
	a.relay = server
	a.stopRelay = func() {
		cancel()
		<-served
		socket.Close()
	}
	return nil
}

func (a *agent) Carried(_ none, bytes *int64) error {
	*bytes = a.relay.Carried()
	return nil
}

// program is a command that runs in the background, and the file that takes all that it prints.
type program = struct {
	Args   []string
	Output string
}

// Start returns the process's number. It ends with the machine.
func (*agent) Start(p program, pid *int) error {
	output, err := os.Create(p.Output)
	if err != nil {
		return err
	}
	defer output.Close()
	command := exec.Command(p.Args[0], p.Args[1:]...)
	command.Stdout = output
	command.Stderr = output
	if err := command.Start(); err != nil {
		return err
	}
	*pid = command.Process.Pid
	go func() {
		_ = command.Wait()
		_ = os.WriteFile(p.Output+".status", []byte(command.ProcessState.String()), 0o600)
	}()
	return nil
}
