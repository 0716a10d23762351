package station

import (
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

// shown returns the seats that are on the display.
func (s *Station) shown() []*seat {
	if s.teaching != nil {
		return []*seat{s.teaching}
	}
	return s.seats
}

// capacity returns how many lanes the display has room for.
func (s *Station) capacity() int {
	return min(s.width/ui.LaneWidth, 2) * min(s.height/ui.LaneHeight, 2)
}

func (s *Station) tooSmall() bool {
	return s.width < ui.SmallestWidth || s.height < ui.SmallestHeight || len(s.shown()) > s.capacity()
}

// lane returns one seat's part of the display. Two seats lie one above the other
// if they can, since text needs width.
func lane(c canvas.Canvas, index, count int) canvas.Canvas {
	across, down := 1, 1
	switch {
	case count > 2:
		across, down = 2, 2
	case count == 2 && c.Height >= 2*ui.LaneHeight:
		down = 2
	case count == 2:
		across = 2
	}
	x, width := split(c.Width, across, index%across, ui.LaneWidth)
	y, height := split(c.Height, down, index/across, ui.LaneHeight+1)
	return c.Slice(x, y, width, height)
}

// split halves a length, with a line between the halves if they can spare it.
func split(length, parts, part, least int) (start, size int) {
	if parts == 1 {
		return 0, length
	}
	size = length / 2
	if size > least && length%2 == 0 {
		size--
	}
	return part * (length - size), size
}

func (s *Station) draw(c canvas.Canvas) {
	shown := s.shown()
	desk := shown[0].commonDesk()
	switch {
	case s.resting:
		c.Fill(canvas.Ink)
		return
	case s.tooSmall():
		c.Fill(ui.Backdrop)
		words := desk.Text.Get("station.too-small")
		ui.Centred(c.Unlabelled(), max(c.Height-len(ui.Wrap(words, c.Width)), 0)/2, words, canvas.Ink)
		return
	case len(shown) > 1:
		c.Fill(canvas.Ink)
	}
	for i, seat := range shown {
		part := lane(c, i, len(shown))
		if seat.unplugged() && seat.player != nil {
			seat.desk.Poster(seat.desk.Page(part, seat.desk.Text.Get("station.paused"), seat.player.Name), ui.Icon("plug"), seat.desk.Text.Get("station.plug-back"))
		} else {
			seat.desk.Top().Draw(part)
		}
	}
	if len(shown) == 3 {
		free := lane(c, 3, 3)
		free.Fill(ui.Backdrop)
		desk.Poster(free, ui.Icon("key-space"), desk.Text.Get("station.join"))
	}
	s.drawNotice(c, desk)
}
