package child

import (
	"slices"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/ui"
)

// Races is where the seats of one station meet to race.
type Races struct {
	OneSeat bool // keys come from a terminal, which cannot tell keyboards apart

	waiting []*lobby
	plain   bool
}

// lobby is one child's view of who is waiting.
type lobby struct {
	*player.Player
	races *Races
}

func (r *Races) join(p *player.Player) *lobby {
	l := &lobby{Player: p, races: r}
	r.waiting = append(r.waiting, l)
	return l
}

func (l *lobby) leave() {
	l.races.waiting = slices.DeleteFunc(l.races.waiting, func(other *lobby) bool { return other == l })
}

func (l *lobby) Update(e ui.Event) {
	company := slices.Clone(l.races.waiting)
	switch {
	case e.Kind == ui.Closed:
		l.leave()
	case e.Back(), e.Enter() && l.races.OneSeat:
		l.leave()
		l.Desk.Pop()
	case e.Across() != 0:
		l.races.plain = !l.races.plain
	case e.Enter() && len(company) > 1:
		players := make([]*player.Player, len(company))
		for i, entrant := range company {
			players[i] = entrant.Player
			entrant.leave()
		}
		startRace(players, !l.races.plain)
	}
}

func (l *lobby) Draw(c canvas.Canvas) {
	desk, company := l.Desk, l.races.waiting
	back := desk.Hint(ui.KeyEsc, "common.back")
	if len(company) < 2 {
		why := "race.waiting"
		if l.races.OneSeat {
			why = "station.one-seat"
		}
		desk.Poster(desk.Page(c, desk.Text.Get("map.race"), l.Name, back), ui.Icon("race"), desk.Text.Get(why))
		return
	}
	c = desk.Page(c, desk.Text.Get("map.race"), l.Name, desk.Hint(ui.KeyEnter, "map.start"), desk.Hint(ui.KeyAcross, "common.choose"), back)
	c = c.Middle(c.Width, 12)
	const place = 12
	row := c.Rows(0, 6).Middle(place*len(company), 6)
	for i, entrant := range company {
		spot := row.Slice(i*place, 0, place, 6)
		ui.Place(spot.Rows(0, 5), entrant.Racer())
		ui.Name(spot.Rows(5, 1), ui.Shorten(entrant.Name, place-1), desk.Theme.Text)
	}
	kind := "race.fair"
	if l.races.plain {
		kind = "race.plain"
	}
	name := "◀ " + desk.Text.Get(kind) + " ▶"
	ui.Keycap(c, (c.Width-canvas.Width(name)-2)/2, 7, name, canvas.Yellow)
	desk.Sentence(c.Inset(1, 0), 9, desk.Text.Get(kind+"-about"), desk.Theme.Text)
}
