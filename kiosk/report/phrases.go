package report

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"keyreef/kiosk/internal/arcade"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/standing"
	"keyreef/profiles"
)

// nothing stands where there is no figure, which is not the same as a zero.
const nothing = "–"

func fullName(p profiles.Pupil) string { return strings.TrimSpace(p.FirstName + " " + p.LastName) }

func avatarID(index int) string {
	ids := art.Avatars()
	return ids[max(index, 0)%len(ids)]
}

func avatar(index int) *art.Sprite { return art.Avatar(avatarID(index)) }

func skinOf(p profiles.Pupil) art.Skin { return art.SkinNamed(p.Preferences.Skin) }

func (c *class) lessonTitle(index int) string {
	return naming.Lesson(c.Catalogue, c.course.Lessons()[index])
}

// animal returns the name that the child knows their best animal by, or "".
func (c *class) animal(p standing.Pupil) string {
	if !p.HasAnimal {
		return ""
	}
	return naming.Animal(c.Catalogue, skinOf(p.Pupil), p.Animal)
}

func (c *class) number(value float64, decimals int) string {
	return strings.Replace(strconv.FormatFloat(value, 'f', decimals, 64), ".", c.Get("common.decimal-mark"), 1)
}

// percent rounds down, so that no figure seems to reach a bound that it misses.
func (c *class) percent(share float64) string {
	const floatError = 1e-9
	return c.Get("report.percent", "Number", c.number(math.Floor(100*share+floatError), 0))
}

func (c *class) seconds(d time.Duration) string { return c.number(d.Seconds(), 1) + "\u00a0s" }

// pace returns a child's recent speed and accuracy for print.
func (c *class) pace(p standing.Pupil) (speed, accuracy string) {
	if p.Pace.Runs == 0 {
		return nothing, nothing
	}
	return c.number(p.Pace.Speed, 0), c.percent(p.Pace.Accuracy)
}

func (c *class) keyName(r rune) string {
	if r == ' ' {
		return c.Get("report.space")
	}
	return string(r)
}

func (c *class) keyNames(keys []rune) string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = c.keyName(key)
	}
	return strings.Join(names, " ")
}

func (c *class) need(need standing.Need) string {
	if need == standing.NoNeed {
		return ""
	}
	return c.Get("report.need-" + strings.ReplaceAll(need.String(), "_", "-"))
}

// stuckOn says where a child is stuck, and on which keys if some stand out.
func (c *class) stuckOn(p standing.Pupil) string {
	text := c.Get("report.stuck-on", "Lesson", strconv.Itoa(p.StuckLesson+1), "Title", c.lessonTitle(p.StuckLesson), "Tries", strconv.Itoa(p.StuckTries))
	if len(p.Missed) > 0 {
		text += " " + c.Get("report.stuck-keys", "Keys", c.keyNames(p.Missed))
	}
	return text
}

type gameBest struct {
	game  string
	score int
}

// gameBests returns the scores worth showing. Each game's highest comes before
// any game's second, so that a short list has room for every game.
func (c *class) gameBests(child standing.Child) []gameBest {
	subjects := slices.SortedFunc(maps.Keys(child.Bests), func(a, b string) int {
		return cmp.Or(cmp.Compare(child.Bests[b], child.Bests[a]), cmp.Compare(a, b))
	})
	var highest, others []gameBest
	listed := map[string]bool{}
	for _, subject := range subjects {
		game, _, _ := strings.Cut(subject, " ")
		switch best := (gameBest{arcade.Describe(c.Catalogue, subject), child.Bests[subject]}); {
		case best.score <= 0:
		case listed[game]:
			others = append(others, best)
		default:
			highest, listed[game] = append(highest, best), true
		}
	}
	return append(highest, others...)
}
