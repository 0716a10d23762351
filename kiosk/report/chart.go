package report

import (
	"math"
	"slices"

	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/report/internal/paper"
)

const (
	chartPoints = 24
	chartSteps  = 4
)

// chart is one figure over time, on a scale of chartSteps steps.
type chart struct {
	title     string
	values    []float64
	low, step float64
	labels    []string // one for each value, or
	axis      string   // one for all
}

func speedChart(title string, paces []summary.Pace) chart {
	values := listOf(paces, func(p summary.Pace) float64 { return p.Speed })
	return chart{title: title, values: values, step: roundStep(slices.Max(append([]float64{0}, values...)))}
}

// weekChart shows the speed in the last weeks that have one.
func (c *class) weekChart(title string, weeks []summary.Week) chart {
	var paces []summary.Pace
	var labels []string
	for i, week := range weeks {
		if i > 0 && week.Pace.Runs > 0 {
			paces, labels = append(paces, week.Pace), append(labels, c.Day(c.calendar.Weeks[i].Date))
		}
	}
	first := max(len(paces)-chartPoints, 0)
	chart := speedChart(title, paces[first:])
	chart.labels = labels[first:]
	return chart
}

func (c *class) drawCharts(doc *paper.Document, b paper.Box, child summary.Child) {
	trend, runs := child.Trend(chartPoints), 0
	for _, point := range trend {
		runs += point.Runs
	}
	accuracy := chart{title: c.Get("report.accuracy") + " (%)", values: listOf(trend, func(p summary.Pace) float64 { return 100 * p.Accuracy })}
	accuracy.step = roundStep(100 - slices.Min(append([]float64{100}, accuracy.values...)))
	accuracy.low = 100 - chartSteps*accuracy.step

	for i, chart := range []chart{speedChart(c.Get("report.speed"), trend), accuracy} {
		chart.axis = c.Count("report.chart-axis", runs)
		c.drawChart(doc, b.Column(i, 2, gutter), chart)
	}
}

// roundStep returns the smallest multiple of five whose steps cover a span.
func roundStep(span float64) float64 { return 5 * max(math.Ceil(span/chartSteps/5), 1) }

func (c *class) drawChart(doc *paper.Document, b paper.Box, chart chart) {
	const scaleWidth, axisHeight, dot = 7, 5, 0.65
	doc.Text(b.Band(0, headingHeight), chart.title, heading)
	plot := b.Strip(scaleWidth, b.W-scaleWidth).Band(headingHeight+2, b.H-headingHeight-2-axisHeight)
	for step := range chartSteps + 1 {
		line := plot.Band(plot.H*(1-float64(step)/chartSteps), 0)
		doc.Rule(line, paper.Mid)
		doc.Text(line.Strip(-scaleWidth, scaleWidth-1.5), c.Number(chart.low+float64(step)*chart.step, 0), aligned(small, paper.Right))
	}
	doc.Text(plot.Band(plot.H+0.5, axisHeight), chart.axis, aligned(small, paper.Centre))
	drawLabels(doc, plot.Band(plot.H+0.5, axisHeight), chart.labels)

	points := make([]paper.Point, len(chart.values))
	for i, value := range chart.values {
		points[i] = paper.Point{
			X: plot.X + plot.W*(float64(i)+0.5)/float64(len(points)),
			Y: plot.Y + plot.H*(1-(value-chart.low)/(chartSteps*chart.step)),
		}
		doc.Fill(paper.Box{X: points[i].X, Y: points[i].Y}.Inset(-dot), dot, paper.Black)
	}
	doc.Line(0.4, paper.Black, points...)
}

// drawLabels writes as many labels as have room, and always the last.
func drawLabels(doc *paper.Document, b paper.Box, labels []string) {
	const width = 14
	every := int(math.Ceil(width * float64(len(labels)) / b.W))
	for i := len(labels) - 1; i >= 0; i -= every {
		slot := b.Column(i, len(labels), 0)
		doc.Text(slot.Strip((slot.W-width)/2, width), labels[i], aligned(small, paper.Centre))
	}
}
