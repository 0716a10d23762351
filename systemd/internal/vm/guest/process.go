//go:build linux

package main

import (
	"errors"
	"os"
	"os/exec"
	"syscall"

	"keyreef/systemd/internal/vm/wire"
)

type process struct {
	command        *exec.Cmd
	stdout, stderr *os.File
	exited         chan struct{}
}

var processes = map[int]*process{} // by process id

func start(program wire.Program) (int, error) {
	stdout, stdoutErr := os.CreateTemp("/", "stdout")
	stderr, stderrErr := os.CreateTemp("/", "stderr")
	if err := errors.Join(stdoutErr, stderrErr); err != nil {
		return 0, err
	}
	command := exec.Command("/bin/"+program.Args[0], program.Args[1:]...)
	command.Env = append([]string{"PATH=/bin", "HOME=" + wire.DataFolder, "TERM=linux", "LANG=C.UTF-8"}, program.Env...)
	command.Stdout, command.Stderr = stdout, stderr
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: program.OnConsole}
	if !program.Root {
		user := &syscall.Credential{Uid: userID, Gid: userID}
		if !program.NoInputGroup {
			user.Groups = []uint32{inputGroupID}
		}
		command.SysProcAttr.Credential = user
	}
	if program.OnConsole {
		console, err := os.OpenFile("/dev/tty1", os.O_RDWR|syscall.O_NOCTTY, 0)
		if err != nil {
			return 0, err
		}
		defer console.Close()
		if err := console.Chown(userID, userID); err != nil {
			return 0, err
		}
		command.Stdin, command.Stdout = console, console
	}
	if err := command.Start(); err != nil {
		return 0, err
	}
	p := &process{command, stdout, stderr, make(chan struct{})}
	go func() {
		_ = command.Wait() // inspect gives the exit code
		close(p.exited)
	}()
	processes[command.Process.Pid] = p
	return command.Process.Pid, nil
}

func (p *process) inspect() (wire.Process, error) {
	var state wire.Process
	select {
	case <-p.exited:
		state.Exited, state.ExitCode = true, p.command.ProcessState.ExitCode()
	default:
	}
	stdout, stdoutErr := os.ReadFile(p.stdout.Name())
	stderr, stderrErr := os.ReadFile(p.stderr.Name())
	state.Stdout, state.Stderr = string(stdout), string(stderr)
	return state, errors.Join(stdoutErr, stderrErr)
}
