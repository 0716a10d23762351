package child

import (
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/ui"
)

// mayHaveTypedElsewhere reports whether a child who looks new here may only be
// waiting for the class stick.
func (j *journey) mayHaveTypedElsewhere() bool {
	return j.OtherStations && j.Progress.RunCount() == 0 && j.Reached() == 0
}

// askIfNew asks whether the child has typed before. Enter alone says no.
func (j *journey) askIfNew() {
	desk, text := j.Desk, j.Desk.Text
	desk.Say("elsewhere.spoken")
	desk.Push(&pictureQuestion{Player: j.Player, words: text.Get("elsewhere.question"), back: j.Leave, tiles: ui.Tiles{Items: []ui.Tile{
		{Picture: ui.Icon("first-time"), Name: text.Get("elsewhere.no"), Pick: func() {
			desk.Pop()
			j.greet()
		}},
		{Picture: ui.Icon("typed-before"), Name: text.Get("elsewhere.yes"), Pick: j.offerCheckpoint},
	}}})
}

// offerCheckpoint says where the child's stars are, and offers a way past the first lessons.
func (j *journey) offerCheckpoint() {
	desk, text := j.Desk, j.Desk.Text
	offer := &pictureQuestion{Player: j.Player, picture: art.Picture("intro/elsewhere"), words: text.Get("elsewhere.safe"), back: desk.Pop}
	if index, exists := j.Course.NextCheckpoint(1); exists && index <= j.LastAllowed() {
		offer.tiles.Items = append(offer.tiles.Items, ui.Tile{Picture: ui.Icon("skip"), Name: text.Get("map.jump"), Pick: func() {
			desk.PopTo(j)
			j.tutor.CheckBumps(func() { j.start(j.jump(index)) })
		}})
	}
	offer.tiles.Items = append(offer.tiles.Items, ui.Tile{Picture: ui.Icon("map"), Name: text.Get("result.map"), Pick: func() { desk.PopTo(j) }})
	desk.Say("elsewhere.safe")
	desk.Push(offer)
}

// pictureQuestion is a sentence over one or two answers, which are as large as fits.
type pictureQuestion struct {
	*player.Player
	picture *art.Sprite // above the words, if any
	words   string
	tiles   ui.Tiles
	back    func()
}

func (q *pictureQuestion) Update(e ui.Event) {
	before := q.tiles.Chosen
	if e.Back() {
		q.back()
	} else if q.tiles.Update(e); q.tiles.Chosen != before {
		q.Desk.Say("map.tile", "Tile", q.tiles.Items[q.tiles.Chosen].Name)
	}
}

func (q *pictureQuestion) Draw(c canvas.Canvas) {
	const tallest, answerRows, wordRows = 30, ui.TileHeight + 1, 2
	desk := q.Desk
	c = desk.Page(c, desk.Text.Get("login.hello", "Name", q.Name), "", desk.Hint(ui.KeyArrows, "common.choose"), desk.Hint(ui.KeyEnter, "common.ok"))
	c = c.Middle(c.Width, min(c.Height, tallest))
	top := 0
	if picture := q.picture; picture != nil {
		room := c.Height - answerRows - wordRows
		if picture.Height <= room && 2*picture.Width <= c.Width {
			picture = picture.Scaled(2)
		}
		if rows := picture.Height / 2; rows <= room {
			top = min(rows+1, room)
			ui.Place(c.Rows(0, top), picture)
		}
	}
	if lines := len(ui.Wrap(q.words, c.Width-2)); c.Height-top >= answerRows+lines {
		top = desk.Sentence(c.Rows(0, c.Height-answerRows).Inset(1, 0), top, q.words, desk.Theme.Text)
	}
	q.drawAnswers(c.Rows(top, c.Height-top))
}

func (q *pictureQuestion) drawAnswers(c canvas.Canvas) {
	const pictureWidth, pictureRows, margin, nameRows = 12, 5, 3, 2
	theme, count := q.Desk.Theme, len(q.tiles.Items)
	scale := min((c.Height-nameRows-margin)/pictureRows, (c.Width/count-4*margin)/pictureWidth, 2)
	if scale < 2 {
		q.tiles.Draw(c, theme, true)
		return
	}
	width, rows := scale*pictureWidth+4*margin, scale*pictureRows+nameRows+margin
	c = c.Middle(count*width, rows)
	for i, tile := range q.tiles.Items {
		card, frame, bar, ink := c.Slice(i*width, 0, width, rows).Inset(2, 0), theme.Panel, theme.Panel, theme.Text
		if i == q.tiles.Chosen {
			frame, bar, ink = theme.Chosen, theme.Bar, theme.BarText
		}
		ui.Panel(card, frame)
		ui.Rounded(card, 1, 1, card.Width-2, 2*rows-2, theme.Panel)
		ui.Place(card.Rows(1, scale*pictureRows), tile.Picture.Scaled(scale))
		name := card.Rows(rows-nameRows-1, nameRows).Inset(1, 0)
		name.Fill(bar)
		ui.Name(name, tile.Name, ink)
	}
}
