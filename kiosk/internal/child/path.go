package child

import (
	"strconv"
	"strings"

	"keyreef/engine/course"
	"keyreef/grading"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/reef"
	"keyreef/kiosk/internal/ui"
)

const (
	stoneWidth, stoneRows = 16, 8
	stonePitch            = 20
	riderRows             = 4 // an animal that stands on a stone
	pathRows              = 1 + riderRows + stoneRows
)

// drawPath shows the lessons round the chosen one as stepping stones.
func (j *journey) drawPath(c canvas.Canvas) {
	desk, lessons := j.Desk, j.Course.Lessons()
	spare := c.Height - pathRows
	width := c.Width // of the stones' part
	hasLandmark := spare >= 2 && c.Width >= ui.SmallestWidth+stonePitch
	if hasLandmark {
		width -= reef.LandmarkWidth
	}
	count := (width + stonePitch - stoneWidth - 2) / stonePitch
	first := min(max(j.stone-count/2, 0), max(len(lessons)-count, 0))
	if spare >= 2 { // in a lane the stones would hide most of it
		desk.Scenery(c.Slice(0, 0, width, c.Height), first*stonePitch)
	}
	if hasLandmark {
		reef.DrawLandmark(c.Slice(width, 0, reef.LandmarkWidth, c.Height), desk)
	}
	swell := min(max(spare-4, 0)/2, 2)
	top := 1 + riderRows + max(spare-2*swell-2, 0)/2
	left := (width - count*stonePitch + stonePitch - stoneWidth) / 2
	rowOf := func(index int) int { return top + swell*[...]int{2, 1, 0, 1}[index%4] }

	reached := j.Reached()
	for index := first; index < min(first+count, len(lessons)); index++ {
		x, y := left+(index-first)*stonePitch, rowOf(index)
		if index+1 < min(first+count, len(lessons)) {
			c.Block(x+stoneWidth+1, y+rowOf(index+1)+stoneRows-1, 2, 2, canvas.White)
		}
		j.drawStone(c, x, y, index, index <= reached)
	}

	title := j.lessonTitle(j.stone)
	if c.Width < ui.SmallestWidth || spare == 0 {
		c.Text(1, 0, ui.Shorten(title, c.Width-12), desk.Theme.Text)
		return
	}
	c.Text(1, 0, desk.Text.Get("course.stage-"+string(lessons[j.stone].Stage))+": "+title, desk.Theme.Text)
	j.drawWholeWay(c.Rows(1, 1).Inset(1, 0), reached)
}

// drawWholeWay is the year in one row: a stretch for each stage, filled as far as the child has come.
func (j *journey) drawWholeWay(c canvas.Canvas, reached int) {
	lessons := j.Course.Lessons()
	stage := lessons[0].Stage
	for x := range c.Width {
		switch index := x * len(lessons) / c.Width; {
		case lessons[index].Stage != stage:
			stage = lessons[index].Stage
		case index <= reached:
			c.Block(x, 0, 1, 2, canvas.Yellow)
		default:
			c.Pixel(x, 1, canvas.Blue)
		}
	}
}

func (j *journey) drawStone(path canvas.Canvas, x, y, index int, open bool) {
	theme, lesson := j.Desk.Theme, j.Course.Lessons()[index]
	c, card := path.Slice(x, y, stoneWidth, stoneRows), j.Progress.Card(lesson.ID)
	number := strconv.Itoa(index + 1)
	if !open {
		ui.Panel(c, canvas.Blue)
		ui.Place(c.Rows(1, stoneRows-3), ui.Icon("lock"))
		c.Text(2, stoneRows-2, number, canvas.White)
		reef.DrawAhead(path.Slice(x, y-riderRows, stoneWidth, riderRows), j.Desk, lesson.Stage, index)
		return
	}

	face := theme.Panel
	if index == j.stone && !j.onTiles {
		face = canvas.Yellow
		ui.Rounded(path, x-1, 2*y-1, stoneWidth+2, 2*stoneRows+2, theme.Chosen)
	}
	ui.Panel(c, face)
	drawEmblem(c.Slice(1, 0, stoneWidth-2, ui.BigRows), lesson)
	label := c.Slice(1, stoneRows-2, stoneWidth-2, 1)
	label.Fill(theme.Bar)
	label.Text(1, 0, number, theme.BarText)
	label.Right(0, strings.Repeat("★ ", card.Stars)+strings.Repeat("☆ ", grading.MostStars-card.Stars), canvas.Yellow)

	rider := path.Slice(x, y-riderRows, stoneWidth, riderRows)
	switch {
	case card.HasAnimal():
		ui.Place(rider, theme.Skin.SmallAnimal(card.Animal))
	case index == j.stone && !j.onTiles:
		ui.Place(rider, ui.Icon("key-enter"))
	}
}

// drawEmblem shows what a lesson is about: its keys, or else a picture of its kind.
func drawEmblem(c canvas.Canvas, lesson course.Lesson) {
	switch {
	case lesson.Checkpoint:
		ui.Place(c.Rows(1, 5), ui.Icon("flag"))
	case lesson.Kind == course.Review:
		ui.Place(c.Rows(1, 5), ui.Icon("retry"))
	case lesson.Focus == "":
		ui.Place(c.Rows(1, 5), ui.Icon("words"))
	case ui.FitsHeading(c, naming.Keys([]rune(lesson.Focus))):
		ui.Heading(c, 0, naming.Keys([]rune(lesson.Focus)), canvas.Navy)
	case ui.FitsHeading(c, lesson.Focus):
		ui.Heading(c, 0, lesson.Focus, canvas.Navy)
	default:
		ui.Centred(c, 3, naming.Keys([]rune(lesson.Focus)), canvas.Navy)
	}
}
