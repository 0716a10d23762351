package keeper

import (
	"fmt"
	"runtime/debug"
)

// worker does jobs one after another, away from the event loop. Only the loop
// calls its methods, and the queue is the loop's own, so adding a job never waits.
type worker struct {
	queue    []func() (then func())
	finished chan func()
}

func (w *worker) add(job func() (then func())) {
	if w.queue = append(w.queue, job); len(w.queue) == 1 {
		go w.run(job)
	}
}

func (w *worker) run(job func() (then func())) {
	defer func() {
		// A panic must happen on the loop, which gives the terminal back.
		if fault := recover(); fault != nil {
			report := fmt.Sprintf("%v\n%s", fault, debug.Stack())
			w.finished <- func() { panic(report) }
		}
	}()
	then := job()
	w.finished <- func() {
		w.queue[0] = nil
		if w.queue = w.queue[1:]; len(w.queue) > 0 {
			go w.run(w.queue[0])
		}
		if then != nil {
			then()
		}
	}
}
