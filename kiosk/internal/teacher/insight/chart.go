package insight

import (
	"math"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
)

// axisWidth is the room for a chart's scale.
const axisWidth = 6

// chart is one figure over a child's runs, as bars from the first run to the last.
type chart struct {
	title     string
	values    []float64
	low, high float64
	label     func(float64) string
	colour    canvas.Colour
}

func (p *Page) drawCharts(c canvas.Canvas) {
	text, theme, half := naming.In(p.Desk.Text), p.Desk.Theme, c.Width/2
	left, right := form.Panel(c.Slice(0, 0, half, c.Height), theme), form.Panel(c.Slice(half+1, 0, c.Width-half-1, c.Height), theme)
	speed := chart{
		title: text.Get("report.speed") + "  " + text.Speed(p.Child.Pace), high: 10, colour: canvas.Blue,
		label: func(v float64) string { return text.Number(v, 0) },
	}
	accuracy := chart{
		title: text.Get("report.accuracy") + "  " + text.Accuracy(p.Child.Pace), low: 0.8, high: 1, colour: canvas.Forest,
		label: text.Percent,
	}
	trend := p.Child.Trend(right.Width - axisWidth)
	for _, point := range trend {
		speed.values, accuracy.values = append(speed.values, point.Speed), append(accuracy.values, point.Accuracy)
		speed.high = max(speed.high, 10*math.Ceil(point.Speed/10))
		accuracy.low = min(accuracy.low, math.Floor(10*point.Accuracy)/10)
	}
	span := text.Count("overview.chart-runs", runsIn(trend))
	speed.draw(left, theme, span)
	accuracy.draw(right, theme, span)
}

func runsIn(trend []summary.Pace) (runs int) {
	for _, point := range trend {
		runs += point.Runs
	}
	return runs
}

func (ch chart) draw(c canvas.Canvas, theme ui.Theme, span string) {
	const widestBar = 6
	c.Text(0, 0, ch.title, canvas.Blue)
	c.Right(c.Height-1, span, theme.Soft)
	axis, plot := c.Slice(0, 1, axisWidth-1, c.Height-2), c.Slice(axisWidth, 1, c.Width-axisWidth, c.Height-2)
	axis.Right(0, ch.label(ch.high), theme.Soft)
	axis.Right(axis.Height-1, ch.label(ch.low), theme.Soft)
	plot.Fill(canvas.Sand)
	pixels, count := 2*plot.Height, len(ch.values)
	width := min(plot.Width, count*widestBar)
	for i, value := range ch.values {
		height := 1 + int(math.Round(float64(pixels-1)*(value-ch.low)/(ch.high-ch.low)))
		from, to := i*width/count, (i+1)*width/count
		if width >= 3*count {
			to--
		}
		plot.Block(from, pixels-height, to-from, height, ch.colour)
	}
}
