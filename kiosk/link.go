package kiosk

import (
	"context"
	"fmt"
	"os"
	"time"

	"keyreef/profiles/exchange"
)

const (
	// linkLook is how often a linked folder is listed. A folder on a server sends no word of changes.
	linkLook = time.Second
	// linkRetry is how often it is synced even so, to get over a fault and to check old files.
	linkRetry = 30 * time.Second
)

func checkLink(dir string) error {
	if info, err := os.Stat(dir); err != nil {
		return fmt.Errorf("cannot use the folder of --link: %w", err)
	} else if !info.IsDir() {
		return fmt.Errorf("--link %s is no folder", dir)
	}
	return nil
}

// watchLink reports when a linked folder is due for a sync, until ctx ends. It
// looks off the loop, since a server may stop answering.
func watchLink(ctx context.Context, dir string) <-chan struct{} {
	due := make(chan struct{}, 1)
	go func() {
		ticker := time.NewTicker(linkLook)
		defer ticker.Stop()
		var seen uint64
		for synced := time.Now(); ; {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
			}
			if now := exchange.Listing(dir); now != seen || time.Since(synced) >= linkRetry {
				seen, synced = now, time.Now()
				select {
				case due <- struct{}{}:
				default:
				}
			}
		}
	}()
	return due
}
