package report

import (
	"strconv"
	"strings"
	"time"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/summary"
	"keyreef/profiles"
)

func skinOf(p profiles.Pupil) art.Skin { return art.SkinNamed(p.Preferences.Skin) }

func (c *class) lessonTitle(p summary.Pupil, index int) string {
	return naming.Lesson(c.Catalogue, p.Course.Lessons()[index])
}

// animal returns the name that the child knows their best animal by, or "".
func (c *class) animal(p summary.Pupil) string {
	if !p.HasAnimal {
		return ""
	}
	return naming.Animal(c.Catalogue, skinOf(p.Pupil), p.Animal)
}

// seconds keeps the number and its unit on one line.
func (c *class) seconds(d time.Duration) string {
	return strings.ReplaceAll(c.Seconds(d), " ", "\u00a0")
}

// stuckOn says where a child is stuck, and on which keys if some stand out.
func (c *class) stuckOn(p summary.Pupil) string {
	text := c.Get("report.stuck-on", "Lesson", strconv.Itoa(p.StuckLesson+1), "Title", c.lessonTitle(p, p.StuckLesson), "Tries", strconv.Itoa(p.StuckTries))
	if len(p.Missed) > 0 {
		text += " " + c.Get("report.stuck-keys", "Keys", c.Keys(p.Missed))
	}
	return text
}
