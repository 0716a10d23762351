//go:build !linux

package systemd

import "os"

func dropCache(*os.File) {}
