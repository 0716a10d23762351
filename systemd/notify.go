package systemd

import (
	"time"

	"github.com/coreos/go-systemd/v22/daemon"
)

// Ready tells systemd that the first screen is drawn.
func Ready() { notify(daemon.SdNotifyReady) }

// Stopping tells systemd that the kiosk is saving its last work and leaving.
func Stopping() { notify(daemon.SdNotifyStopping) }

// FeedWatchdog proves that the kiosk is alive. Call it from the event loop
// itself, every [WatchdogInterval], so that a stuck loop gets restarted.
func FeedWatchdog() { notify(daemon.SdNotifyWatchdog) }

// WatchdogInterval is how often to call [FeedWatchdog], or 0 if nothing watches.
func WatchdogInterval() time.Duration {
	limit, err := daemon.SdWatchdogEnabled(false)
	if err != nil {
		return 0
	}
	return limit / 3
}

// notify does nothing outside a unit. Inside one, systemd itself answers a
// lost message with a restart, so there is no error to handle.
func notify(state string) { _, _ = daemon.SdNotify(false, state) }
