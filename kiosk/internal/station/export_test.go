package station

// Teaching reports whether the teacher's screens have the display.
func (s *Station) Teaching() bool { return s.teaching != nil }

// AtHome reports whether a keyboard has no seat, or one that shows the login.
func (s *Station) AtHome(keyboard string) bool {
	seat := s.seatOf(s.keyboard(keyboard))
	return seat == nil || seat.desk.Top() == seat.home
}
