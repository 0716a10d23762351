package reef

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"keyreef/engine"
	"keyreef/kiosk/internal/story"
	"keyreef/profiles"
)

func TestAChangeOfLanguageTakesNoPageOfTheStoryAway(t *testing.T) {
	_, p := story.AtDesk(t, "de", "de")
	opening := storySoFar(p)
	for _, lesson := range p.Course.Lessons()[:60] {
		p.Progress.Add(profiles.Run{Subject: lesson.ID, Tally: engine.Tally{Finished: true, Characters: 90, Duration: time.Minute}})
	}
	before := storySoFar(p)
	assert.Greater(t, len(before), len(opening))
	p.Pupil.Support.Language = "en"
	p.ApplySupport()
	assert.Equal(t, before, storySoFar(p))
}
