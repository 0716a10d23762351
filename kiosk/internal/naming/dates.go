package naming

import (
	"math"
	"strconv"
	"strings"
	"time"

	"keyreef/profiles"
)

// Day writes a date without its year. The month is a word, since countries disagree about the order.
func (p Phrases) Day(date time.Time) string {
	month := strings.Fields(p.Get("weeks.months"))[date.Month()-1]
	return p.Get("weeks.day", "Day", strconv.Itoa(date.Day()), "Month", month)
}

// Date writes a date with its year.
func (p Phrases) Date(date time.Time) string { return p.Day(date) + " " + strconv.Itoa(date.Year()) }

// Week names a week of a calendar.
func (p Phrases) Week(calendar profiles.Calendar, index int) string {
	switch {
	case index > 0:
		return p.Get("weeks.week-of", "Date", p.Date(calendar.Weeks[index].Date))
	case calendar.ThisWeek() > 0:
		return p.Get("weeks.before")
	default:
		return p.Get("weeks.so-far")
	}
}

// Change writes the difference between two figures as they are shown, so that a reader's own sum agrees.
func (p Phrases) Change(from, to float64) string {
	change := int(math.RoundToEven(to) - math.RoundToEven(from))
	if change > 0 {
		return "+" + strconv.Itoa(change)
	}
	return strconv.Itoa(change)
}
