//go:build !linux

package console

func openVirtualConsole() virtualConsole { return nil }
