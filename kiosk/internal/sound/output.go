package sound

import (
	"context"
	"os"
	"os/exec"
	"strconv"
	"time"
)

// output is one running aplay.
type output struct {
	process *exec.Cmd
	pipe    *os.File
	kill    context.CancelFunc
	stall   time.Duration
}

func openOutput(ctx context.Context, stall time.Duration, card string) (*output, error) {
	theirs, ours, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	shrink(theirs)
	ctx, kill := context.WithCancel(ctx)
	// aplay's own buffer of half a second would make every key sound late.
	process := exec.CommandContext(ctx, playerProgram, "-q", "-t", "raw", "-f", "S16_LE", "-c", "1",
		"-r", strconv.Itoa(sampleRate), "-B", strconv.FormatInt(headStart.Microseconds(), 10))
	process.Stdin = theirs
	if card != "" {
		process.Env = append(os.Environ(), "ALSA_CARD="+card)
	}
	// Closing the pipe frees a blocked write, even if the program left a child holding it.
	context.AfterFunc(ctx, func() { _ = ours.Close() })
	if err := process.Start(); err != nil {
		kill()
		return nil, err
	}
	return &output{process, ours, kill, stall}, nil
}

func (o *output) write(block []byte) error {
	defer time.AfterFunc(o.stall, o.kill).Stop()
	_, err := o.pipe.Write(block)
	return err
}

// close lets aplay play what it has, and kills it if that takes too long.
func (o *output) close() {
	defer o.kill()
	defer time.AfterFunc(o.stall, o.kill).Stop()
	_ = o.pipe.Close()
	_ = o.process.Wait()
}
