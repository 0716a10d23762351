package child

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"keyreef/grading"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

const countdown = 3 * time.Second

// race is several seats typing from one start. Nobody's finish ends it for the others.
type race struct {
	start   time.Duration
	subject string
	racers  []*racer
}

// racer is one seat's screen of a race.
type racer struct {
	*bench
	race  *race
	took  time.Duration // from the start to the last key's own timestamp
	left  bool
	guard ui.Guard
}

func startRace(players []*player.Player, fair bool) {
	r := &race{start: players[0].Desk.Clock.Now() + countdown, subject: "plain"}
	if fair {
		r.subject = "fair"
	}
	texts := raceTexts(players, fair)
	for i, p := range players {
		seat := &racer{bench: newBench(p, texts[i].text, texts[i].taught), race: r}
		seat.helper.WaitFrom(r.start)
		r.racers = append(r.racers, seat)
		p.Desk.Replace(seat)
	}
}

func (r *racer) Update(e ui.Event) {
	if r.run.Finished() {
		if (e.Enter() || e.Back()) && !r.guard.Blocks(e) {
			r.Desk.Pop()
		}
		return
	}
	if e.Kind != ui.Pressed || e.At >= r.race.start {
		r.update(e)
	}
	switch {
	case r.run.Finished():
		r.took, r.guard = e.At-r.race.start, ui.NewGuard(r.Desk.Clock)
		r.SaveTyped(profiles.RaceRun, r.race.subject, r.run)
		r.Desk.Play(sound.Star)
	case e.Back(), e.Kind == ui.Closed:
		r.left = true
		if r.worthKeeping() {
			r.SaveTyped(profiles.RaceRun, r.race.subject, r.run)
		}
		if e.Back() {
			r.Desk.Pop()
		}
	}
}

func (r *racer) Draw(c canvas.Canvas) {
	desk, title := r.Desk, r.Desk.Text.Get("race."+r.race.subject)
	switch {
	case desk.Clock.Now() < r.race.start:
		left := int(countdown/time.Second) - desk.Clock.Beat(r.race.start-countdown, time.Second)
		c = desk.Page(c, title, r.Name).Middle(24, 2*ui.BigRows)
		ui.Place(c.Rows(ui.BigRows, ui.BigRows), r.animal)
		ui.Panel(c.Rows(0, ui.BigRows).Inset(5, 0), canvas.Yellow)
		ui.Heading(c, 0, strconv.Itoa(left), canvas.Ink)
	case r.run.Finished():
		r.drawFinish(desk.Page(c, desk.Text.Get("race.finished", "Name", r.Name), r.SavedNote(), desk.Hint(ui.KeyEnter, "result.map")))
	default:
		var runners []runner
		for _, other := range r.race.racers {
			if other != r && !other.left {
				runners = append(runners, runner{picture: other.animal, share: share(other.run), rival: true})
			}
		}
		r.draw(c, title, append(runners, runner{picture: r.animal, share: share(r.run)})...)
	}
}

// drawFinish shows the child's stars, and everyone's animal in the order of arrival.
func (r *racer) drawFinish(c canvas.Canvas) {
	const place = 12
	c = c.Middle(c.Width, 13)
	ui.Stars(c.Rows(0, 6), grading.Grade(r.run.Tally()).Stars)
	order := slices.DeleteFunc(slices.Clone(r.race.racers), func(other *racer) bool { return other.left })
	slices.SortStableFunc(order, func(a, b *racer) int {
		return cmp.Or(cmp.Compare(share(b.run), share(a.run)), cmp.Compare(a.took, b.took))
	})
	row := c.Rows(6, 7).Middle(place*len(order), 7)
	for i, other := range order {
		spot := row.Slice(i*place, 0, place, 7)
		ui.Place(spot.Rows(1, 4), other.animal)
		ui.Name(spot.Rows(5, 1), ui.Shorten(other.Name, place-1), r.Desk.Theme.Text)
		if other.run.Finished() {
			ui.Keycap(spot, (place-3)/2, 0, strconv.Itoa(i+1), canvas.Yellow)
		} else {
			ui.Meter(spot.Slice(1, 6, place-2, 1), share(other.run), canvas.Yellow, canvas.Blue)
		}
	}
}
