//go:build !linux

package console

func virtualConsole() display { return nil }
