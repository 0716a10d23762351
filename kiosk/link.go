package kiosk

import (
	"context"
	"fmt"
	"os"
	"time"

	"keyreef/kiosk/internal/link"
)

func checkLink(dir string) error {
	if dir == "" {
		return nil
	}
	if info, err := os.Stat(dir); err != nil {
		return fmt.Errorf("cannot use the folder of --link: %w", err)
	} else if !info.IsDir() {
		return fmt.Errorf("--link %s is no folder", dir)
	}
	return nil
}

// linkWatch runs a lookout for as long as the link has something to look at.
type linkWatch struct {
	target link.Target
	news   chan link.Sighting // nil while there is no lookout
	stop   context.CancelFunc
}

func (w *linkWatch) aimAt(target link.Target) {
	if target == w.target {
		return
	}
	if w.stop != nil {
		w.stop()
	}
	*w = linkWatch{target: target}
	if target != (link.Target{}) {
		var ctx context.Context
		ctx, w.stop = context.WithCancel(context.Background())
		w.news = make(chan link.Sighting)
		go watch(ctx, &link.Lookout{Target: target}, w.news)
	}
}

func watch(ctx context.Context, lookout *link.Lookout, news chan<- link.Sighting) {
	ticker := time.NewTicker(link.LookEvery)
	defer ticker.Stop()
	for start := time.Now(); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if sighting, isNews := lookout.Look(time.Since(start)); isNews {
			select {
			case <-ctx.Done():
			case news <- sighting:
			}
		}
	}
}
