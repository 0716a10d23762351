package classroom

import "keyreef/kiosk/internal/keeper"

// worker is how a story treats the jobs of one of the keeper's workers.
type worker struct {
	held    bool
	waiting func(fault error) // the job that is being held, if any
	fault   error
}

// Hold makes a worker stall at its next job, as a stick or card does that stops answering.
func (r *Room) Hold(w keeper.Worker) { r.workers[w].held = true }

// Release ends a Hold, and lets the worker catch up.
func (r *Room) Release(w keeper.Worker) {
	r.workers[w].held = false
	r.Step(w)
}

// Step lets a held worker do one job.
func (r *Room) Step(w keeper.Worker) {
	if run := r.workers[w].waiting; run != nil {
		r.workers[w].waiting = nil
		go run(r.workers[w].fault)
	}
	r.settle()
}

// Fail makes every job of a worker fail with an error. Nil ends that.
func (r *Room) Fail(w keeper.Worker, err error) { r.workers[w].fault = err }

func (r *Room) schedule(w keeper.Worker, run func(fault error)) {
	if r.workers[w].held {
		r.workers[w].waiting = run
	} else {
		go run(r.workers[w].fault)
	}
}

// working reports whether a job is running that will finish by itself.
func (r *Room) working() bool {
	for w, state := range r.workers {
		if r.Keeper.Busy(w) && state.waiting == nil {
			return true
		}
	}
	return false
}

// settle finishes every job that is not held, in place of the event loop.
func (r *Room) settle() {
	for r.working() {
		(<-r.Keeper.Finished())()
	}
}
