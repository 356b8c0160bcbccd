package routetest

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

// roleVariable tells the test program that it has been started again, and as what.
const roleVariable = "VOXELCADE_ROUTETEST"

const (
	probeRole   = "probe"
	testsRole   = "tests"
	machineRole = "machine"
)

// cannotRun says why the tests are skipped.
var cannotRun string

func TestMain(m *testing.M) {
	role := os.Getenv(roleVariable)
	if role != "" && !isSealed() {
		fmt.Fprintln(os.Stderr, roleVariable, "is set outside the tests' own namespaces")
		os.Exit(1)
	}
	switch role {
	case probeRole:
		os.Exit(probe())
	case machineRole:
		serveAgent()
	case testsRole:
		m.Run()
	default:
		os.Setenv("PATH", os.Getenv("PATH")+":/usr/sbin:/sbin")
		// The signal on a parent's death comes when the thread that started the child ends.
		runtime.LockOSThread()
		if out, err := sealed(probeRole).CombinedOutput(); err != nil {
			cannotRun = strings.TrimSpace(fmt.Sprintf("network namespaces with NAT cannot be made here: %v %s", err, out))
			m.Run()
			return
		}
		os.Exit(runSealed())
	}
}

// isSealed reports whether this process has no interface that leads anywhere.
func isSealed() bool {
	interfaces, err := net.Interfaces()
	for _, each := range interfaces {
		if each.Flags&net.FlagUp != 0 {
			return false
		}
	}
	return err == nil
}

func again(role string, args ...string) *exec.Cmd {
	command := exec.Command("/proc/self/exe", args...)
	command.Env = append(os.Environ(), roleVariable+"="+role)
	return command
}

func sealed(role string, args ...string) *exec.Cmd {
	command := again(role, args...)
	command.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWPID | syscall.CLONE_NEWNET,
		UidMappings: []syscall.SysProcIDMap{{ContainerID: 0, HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{ContainerID: 0, HostID: os.Getgid(), Size: 1}},
		Pdeathsig:   syscall.SIGKILL,
	}
	return command
}

// probe tries each thing that the tests ask of the kernel.
func probe() (status int) {
	for _, each := range []script{
		ip("link add one type veth peer name two", "link add lan type bridge"),
		nft("table inet t { chain c { type nat hook postrouting priority 0; masquerade; }; }"),
	} {
		if _, err := runScript(each); err != nil {
			fmt.Println(err)
			return 1
		}
	}
	if err := setKernel("ipv4/ip_forward", "1"); err != nil {
		fmt.Println(err)
		return 1
	}
	return 0
}

func runSealed() (status int) {
	// The tests mostly wait, so they all run at once however few cores there are.
	command := sealed(testsRole, append([]string{"-test.parallel=32"}, os.Args[1:]...)...)
	command.Stdout = os.Stdout
	command.Stderr = os.Stderr
	if err := command.Run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return 0
}
