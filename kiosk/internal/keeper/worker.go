package keeper

import (
	"fmt"
	"runtime/debug"
)

// Worker names a queue of jobs, which run one after another.
type Worker int

// The workers.
const (
	Card  Worker = iota // the station's own card, and plain computing
	Stick               // anything on a USB stick, which may stop answering at any time
	Link                // the linked folder, which may be on a server that does the same
	workerCount
)

// Scheduler decides when a worker's next job runs. It must call run once, and
// with a fault the job fails with that error instead of doing its work.
type Scheduler func(worker Worker, run func(fault error))

// step runs off the loop, and returns what the loop does afterwards, if anything.
type step func(fault error) (then func())

// workers are the queues. They belong to the loop, so adding a job never waits.
type workers struct {
	queues   [workerCount][]step // the first of each is running
	finished chan func()
	schedule Scheduler
}

func newWorkers() workers {
	return workers{finished: make(chan func(), workerCount), schedule: func(_ Worker, run func(error)) { go run(nil) }}
}

// SetScheduler lets a test delay jobs and make them fail.
func (w *workers) SetScheduler(schedule Scheduler) { w.schedule = schedule }

// Finished delivers a function for each finished job. The loop must call it.
func (w *workers) Finished() <-chan func() { return w.finished }

// Busy reports whether a worker has a job.
func (w *workers) Busy(worker Worker) bool { return len(w.queues[worker]) > 0 }

func (w *workers) add(worker Worker, s step) {
	if w.queues[worker] = append(w.queues[worker], s); len(w.queues[worker]) == 1 {
		w.startFirst(worker)
	}
}

func (w *workers) startFirst(worker Worker) {
	first := w.queues[worker][0]
	w.schedule(worker, func(fault error) {
		defer w.passOnPanic()
		then := first(fault)
		w.finished <- func() {
			w.queues[worker][0] = nil
			if w.queues[worker] = w.queues[worker][1:]; w.Busy(worker) {
				w.startFirst(worker)
			}
			if then != nil {
				then()
			}
		}
	})
}

// passOnPanic moves a job's panic to the loop, which gives the terminal back.
func (w *workers) passOnPanic() {
	if cause := recover(); cause != nil {
		report := fmt.Sprintf("%v\n%s", cause, debug.Stack())
		w.finished <- func() { panic(report) }
	}
}
