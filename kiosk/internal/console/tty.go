package console

import (
	"io"

	"github.com/gdamore/tcell/v2"
)

// outputTty is the terminal as the tcell.Screen sees it: with no keys and no news
// of its size. The Console reads both, so that no key is dropped, and so that
// tcell never draws over a painting from a goroutine of its own.
type outputTty struct {
	tcell.Tty
	size    tcell.WindowSize
	drained chan struct{}
}

func (t *outputTty) Read([]byte) (int, error) {
	<-t.drained
	return 0, io.EOF
}

func (t *outputTty) Write(data []byte) (int, error) {
	if len(data) == 0 {
		return 0, nil
	}
	return t.Tty.Write(data)
}

func (t *outputTty) Drain() error {
	close(t.drained)
	return t.Tty.Drain()
}

func (*outputTty) NotifyResize(func()) {}

func (t *outputTty) WindowSize() (tcell.WindowSize, error) { return t.size, nil }
