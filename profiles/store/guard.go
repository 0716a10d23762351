package store

import (
	"runtime"
	"runtime/debug"
	"strings"
)

// guarded turns a panic in bbolt, or a fault in its mapped file, into damage. A
// panic of our own goes on: a repair would hide the bug, and set a sound file aside.
func guarded(do func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		switch cause := recover(); {
		case cause == nil:
		case isMemoryFault(cause) || panickedInBolt():
			err = damage("bbolt cannot follow its pages")
		default:
			panic(cause)
		}
	}()
	return do()
}

func isMemoryFault(cause any) bool {
	_, hasAddress := cause.(interface{ Addr() uintptr })
	return hasAddress
}

// panickedInBolt reports whether bbolt, and not Keyreef, is the nearer to the
// panic that is being recovered.
func panickedInBolt() bool {
	callers := make([]uintptr, 64)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for belowPanic, more := false, true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		switch {
		case frame.Function == "runtime.gopanic":
			belowPanic = true
		case belowPanic && strings.HasPrefix(frame.Function, "go.etcd.io/bbolt"):
			return true
		case belowPanic && strings.HasPrefix(frame.Function, "keyreef/"):
			return false
		}
	}
	return false
}
