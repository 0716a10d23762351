package reef

import (
	"time"

	"keyreef/grading/rewards"
	"keyreef/input"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/ui"
)

// saveDelay gathers a child's moves into one record, yet loses little to the power strip.
const saveDelay = 10 * time.Second

// mostStarred is how many new finds get a star. On more, stars would only hide them.
const mostStarred = 5

// reef is the screen on which a child looks at, visits and moves what they have.
type reef struct {
	*player.Player
	*layout

	spot     int // the chosen one
	carrying bool
	from     int            // where what is carried was picked up
	fresh    map[thing]bool // not seen in the reef before
	lastKey  time.Duration

	left, top int // the first column and row in view
}

// Tile returns the way into the reef. It shows a present while something new waits there.
func Tile(p *player.Player) ui.Tile {
	skin, found := p.Desk.Theme.Skin, p.Effort().Found()
	picture, planted := skin.SmallGuide(art.Waving), 0
	for number := range p.Reef() {
		if thing(number).isPlant() {
			planted++
		}
	}
	if _, seen := p.Reef()[found-1]; found > 0 && !seen || planted < rewards.Plants(p.Progress.Stars()) {
		picture = art.Picture("reef/gift")
	}
	return ui.Tile{Picture: picture, Name: worldText(p.Desk, "title"), Pick: func() { Open(p) }}
}

// Open shows the child's reef, at the newest find that they have not seen there.
func Open(p *player.Player) {
	r := &reef{Player: p, layout: layoutOf(p), fresh: map[thing]bool{}, lastKey: p.Desk.Clock.Now()}
	r.spot = r.spotOf(book)
	for find := range p.Effort().Found() {
		if _, seen := p.Reef()[find]; !seen {
			r.fresh[thing(find)], r.spot = true, r.spotOf(thing(find))
		}
	}
	p.Desk.Say("reef.name", "Name", worldText(p.Desk, "title"))
	p.Desk.Push(r)
}

// worldText returns a name from the skin's part of the catalogue.
func worldText(desk *ui.Desk, key string) string {
	return desk.Text.Get("world-" + desk.Theme.Skin.Name + "." + key)
}

func (r *reef) Update(e ui.Event) {
	if e.Kind == ui.Pressed {
		r.lastKey = r.Desk.Clock.Now()
	}
	column, row := r.spot/rows, r.spot%rows
	switch {
	case e.Kind == ui.Closed:
		r.save()
	case e.Back() && r.carrying:
		r.carrying, r.spot = false, r.from
	case e.Back(), e.Kind == ui.Ticked && r.TurnIsOver():
		r.save()
		r.Desk.Pop()
	case e.Kind == ui.Ticked && r.Desk.Clock.Reached(r.lastKey+saveDelay):
		r.save()
	case e.Enter():
		r.act()
	case e.Is(input.KeyHome):
		r.spot = row
	default:
		column = min(max(column+e.Across()+6*e.Page(), 0), columns-1)
		r.spot = column*rows + min(max(row+e.Down(), 0), rows-1)
	}
}

func (r *reef) save() { r.ArrangeReef(r.placings()) }

func (r *reef) unplanted() int { return max(rewards.Plants(r.Progress.Stars())-len(r.looks), 0) }

// act does what Enter means on the chosen spot.
func (r *reef) act() {
	switch {
	case r.carrying:
		r.at[r.spot], r.at[r.from] = r.at[r.from], r.at[r.spot]
		r.carrying = false
		r.Desk.Play(sound.Pop)
	case r.at[r.spot] != nothing:
		delete(r.fresh, r.at[r.spot])
		r.Desk.Push(newVisit(r, r.at[r.spot]))
	case r.unplanted() > 0:
		r.choosePlant(func(look int) { r.plant(r.spot, look) })
	}
}

func (r *reef) name(t thing) string {
	switch {
	case t.isFind():
		return worldText(r.Desk, r.world.Finds[t].ID)
	case t == book:
		return r.Desk.Text.Get("reef.story")
	default:
		return ""
	}
}

// A spot's size in columns and pixels. Under each thing there is room for a ledge.
const (
	spotWidth  = art.ThingWidth + 2
	spotHeight = art.ThingHeight + 2
)

func (r *reef) Draw(c canvas.Canvas) {
	desk := r.Desk
	hints := []ui.Hint{desk.Hint(ui.KeyArrows, "common.choose"), desk.Hint(ui.KeyEsc, "common.back")}
	if does := r.enterDoes(); does != "" {
		hints = append([]ui.Hint{desk.Hint(ui.KeyEnter, does)}, hints...)
	}
	c = desk.Page(c, worldText(desk, "title"), r.name(r.shownAt(r.spot)), hints...)
	if 2*(c.Height-meterRows) > rows*spotHeight+4 {
		c.Block(0, 2*meterRows+1, c.Width, 1, canvas.White) // the meters are no part of the reef
		r.drawMeters(c.Rows(0, meterRows).Inset(1, 0))
		c = c.Rows(meterRows+1, c.Height-meterRows-1)
	}
	across, down := min((c.Width-2)/spotWidth, columns), min((2*c.Height-2)/spotHeight, rows)
	r.left = ui.Follow(r.left, r.spot/rows, across, columns)
	r.top = ui.Follow(r.top, r.spot%rows, down, rows)

	floor := 2*c.Height - min(2*c.Height-down*spotHeight, 3) + 1 // where the lowest row in view stands
	pitch := min(floor/down, spotHeight+4)
	if r.top+down == rows {
		drawGround(c, r.world.Places[0].Ground, r.left*spotWidth, floor-2)
	}
	beat := lively(desk, r.lastKey, 500*time.Millisecond)
	draw := func(column, row int) {
		x, feet := (c.Width-across*spotWidth)/2+column*spotWidth, floor-1-(down-1-row)*pitch
		r.drawSpot(c, (r.left+column)*rows+r.top+row, x, feet, beat)
	}
	for i := range across * down {
		draw(i/down, i%down)
	}
	draw(r.spot/rows-r.left, r.spot%rows-r.top) // again, over its neighbours
	r.drawArrows(c, across, down)
}

func (r *reef) enterDoes() string {
	switch {
	case r.carrying:
		return "reef.put"
	case r.at[r.spot] != nothing:
		return "reef.visit"
	case r.unplanted() > 0:
		return "reef.plant"
	default:
		return ""
	}
}

// shownAt returns what a spot will hold if the child puts down what they carry.
func (r *reef) shownAt(spot int) thing {
	switch {
	case r.carrying && spot == r.spot:
		return r.at[r.from]
	case r.carrying && spot == r.from:
		return r.at[r.spot]
	default:
		return r.at[spot]
	}
}

// drawSpot draws a spot from its left edge, and the pixel row below its thing's feet.
func (r *reef) drawSpot(c canvas.Canvas, spot, x, feet, beat int) {
	t, chosen, top := r.shownAt(spot), spot == r.spot, feet-art.ThingHeight
	if t != nothing && !r.floats(t) && spot%rows < rows-1 {
		c.Block(x+1, feet, spotWidth-2, 1, canvas.Forest)
		c.Block(x+3, feet+1, spotWidth-6, 1, canvas.Brown)
	}
	if chosen {
		r.drawChoice(c, x, top-1)
	}
	if t == nothing {
		if r.unplanted() > 0 && (chosen || spot == r.freeSpot(false)) {
			stand(c, art.Picture("reef/sprout"), x+spotWidth/2, feet)
		} else if r.Desk.Theme.Scenery && !chosen && spot%rows == rows-1 {
			// Pale shapes in the distance, so that a new reef is not bare.
			far := r.world.Plants[spot/rows%len(r.world.Plants)]
			far.DrawTinted(c.Unlabelled(), x+(spotWidth-far.Width)/2, feet-far.Height, canvas.White)
		}
		return
	}
	picture := r.picture(t)
	if r.floats(t) {
		feet -= (art.ThingHeight-picture.Height)/2 + (beat+spot)%2*min(beat, 1)
	}
	if t.isFind() && t%4 > 1 {
		picture = picture.Mirrored() // so that they do not all look one way
	}
	stand(c, picture, x+spotWidth/2, feet)
	switch {
	case r.fresh[t] && len(r.fresh) <= mostStarred:
		ui.Paste(c, ui.Icon("star-small"), x+spotWidth-5, top-1)
	case t.isFind() && int(t) < r.Effort().Crowned():
		ui.Paste(c, art.Picture("reef/crown"), x+spotWidth/2-3, feet-picture.Height-2)
	}
}

// drawChoice frames the chosen spot. What is carried has an arrow on every side.
func (r *reef) drawChoice(c canvas.Canvas, x, top int) {
	colour := r.Desk.Theme.Chosen
	ui.Rounded(c, x, top, spotWidth, spotHeight, colour)
	c.Block(x+1, top+1, spotWidth-2, spotHeight-2, ui.Backdrop)
	if !r.carrying {
		return
	}
	for step := range 3 {
		length := 6 - 2*step
		c.Block(x-1-step, top+3+step, 1, length, colour)
		c.Block(x+spotWidth+step, top+3+step, 1, length, colour)
		c.Block(x+5+step, top-1-step, length, 1, colour)
		c.Block(x+5+step, top+spotHeight+step, length, 1, colour)
	}
}

// drawArrows shows on which sides the reef goes on.
func (r *reef) drawArrows(c canvas.Canvas, across, down int) {
	colour := r.Desk.Theme.Text
	if r.left > 0 {
		c.Text(0, c.Height/2, "◀", colour)
	}
	if r.left+across < columns {
		c.Right(c.Height/2, "▶", colour)
	}
	if r.top > 0 {
		c.Right(0, "▲", colour)
	}
	if r.top+down < rows {
		c.Right(c.Height-1, "▼", colour)
	}
}
