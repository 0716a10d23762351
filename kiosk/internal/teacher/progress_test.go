package teacher_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// stuck has Ada try the first lesson twelve times, and opens the teacher's menu again.
func (r room) stuck() {
	r.keys("↵↵↵")
	for try := range 12 {
		if try > 0 {
			r.again()
		}
		r.fumble()
	}
	r.Start()
	r.unlock()
}

func TestTheOverviewLeadsFromAStuckChildToAnOpenedLesson(t *testing.T) {
	r, pupils := owls(t)
	r.keys("⎋")
	r.stuck()
	r.keys("1")
	r.Sees("Needs help Ada (f)", "No turn yet Ben, Şükrü", "12 runs here are not on a class stick")
	r.keys("↵")
	r.Sees("Ada Reed", "lesson 1 not passed in 12 tries", "f → x")
	r.keys("↵ 1 ↓↵")
	r.Sees("Lesson 3 is open for Ada")
	r.keys("↵⎋")
	r.Sees("Lesson 3 of")
	assert.Len(t, r.stored(pupils[0]).Opened, 1)
}

func TestARunTypedUnderTheWrongNameIsRemoved(t *testing.T) {
	r, pupils := owls(t)
	r.keys("⎋ ↵↵↵")
	r.Finish(0)
	r.Start()
	r.unlock()
	r.keys("1 ↑↵↵ 8")
	r.Sees("★★★")
	r.keys("↵↵")
	assert.Equal(t, 1, r.Progress(pupils[0]).RunCount())
	r.keys("↵ 2 ↵⎋⎋")
	r.Sees("No turn yet Ada, Ben, Şükrü")
	assert.Zero(t, r.Progress(pupils[0]).RunCount())
}
