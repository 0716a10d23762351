package console

import "keyreef/kiosk/internal/framebuffer"

// virtualConsole is what a Linux console can do beyond a terminal.
type virtualConsole interface {
	fontLoader

	// inFront reports whether the screen shows this console, and not another.
	inFront() bool
	// openPixels maps the framebuffer until closePixels, which may be called at any time.
	openPixels() (framebuffer.Buffer, error)
	flushPixels()
	closePixels()
	// watch calls changed when the kernel has drawn the console anew or a framebuffer's
	// permissions are set, and replaced when one has come or gone. It returns at once.
	watch(changed, replaced func(), stop <-chan struct{})
}
