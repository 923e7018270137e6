package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/emberwood/emberwood/internal/live"
	"github.com/emberwood/emberwood/internal/web"
)

// shutdownTime is how long moves under way get to finish.
const shutdownTime = 5 * time.Second

type serve struct {
	Listen string `default:":8080" env:"EMBERWOOD_LISTEN" placeholder:"ADDR" help:"The address to listen on (:8080)."`
	dataFlag
	Content      string         `env:"EMBERWOOD_CONTENT" placeholder:"DIR" help:"A folder of decks, playsets, theatres and themes tables to offer to every table."`
	BaseURL      string         `name:"base-url" env:"EMBERWOOD_BASE_URL" placeholder:"URL" help:"The address that players use, if a proxy stands in front. It may hold a sub-path."`
	NoRateLimit  bool           `env:"EMBERWOOD_NO_RATE_LIMIT" help:"Lift the limits on how fast tables, seats and moves may be made."`
	WebhookAllow []netip.Prefix `env:"EMBERWOOD_WEBHOOK_ALLOW" placeholder:"CIDR" help:"Private networks that webhooks may reach, such as 192.168.1.0/24."`
}

func (c *serve) Run(ctx context.Context, p *Program) (err error) {
	base, err := parseBaseURL(c.BaseURL)
	if err != nil {
		return err
	}
	if err := p.stock(c.Content); err != nil {
		return err
	}
	st, err := p.Open(ctx, c.Data)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, st.Close()) }()

	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", c.Listen)
	if err != nil {
		if cause, ok := errors.AsType[*os.SyscallError](err); ok {
			err = cause.Err
		}
		return fmt.Errorf("cannot listen on %s (%w): choose another address with --listen", c.Listen, err)
	}
	log := slog.New(slog.NewTextHandler(p.Stderr, nil))
	hub := live.NewHub(st, p.Dice, p.rules()...)
	reach := web.Reach{Base: base, Listener: listener.Addr().(*net.TCPAddr).AddrPort(), Interfaces: web.SystemInterfaces} //nolint:forcetypeassert // it is TCP
	site := web.New(web.Config{Hub: hub, Games: p.Games, Reach: reach, Log: log, Version: p.Version, NoRateLimit: c.NoRateLimit, WebhookAllow: c.WebhookAllow})
	server := &http.Server{
		Handler: site, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, IdleTimeout: 2 * time.Minute,
	}
	fmt.Fprint(p.Stdout, greeting(reach, c.Data))

	// These end before the store is closed.
	var background sync.WaitGroup
	ctx, stop := context.WithCancel(ctx)
	defer background.Wait()
	defer stop()
	background.Go(func() { hub.Sweep(ctx) })
	background.Go(func() { hub.RunErrands(ctx, site.Announce, log) })
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	site.CloseSockets()
	closing, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTime)
	defer cancel()
	if server.Shutdown(closing) != nil {
		_ = server.Close() // whoever is still there has been promised nothing
	}
	fmt.Fprintln(p.Stdout, "Stopped. Every table is saved.")
	return nil
}

func parseBaseURL(raw string) (*url.URL, error) {
	if raw == "" {
		return nil, nil //nolint:nilnil // no base URL is the usual case
	}
	base, err := url.Parse(strings.TrimRight(raw, "/"))
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Host == "" || base.RawQuery != "" || base.Fragment != "" {
		return nil, fmt.Errorf("--base-url %q is not an address like https://example.org/games", raw)
	}
	return base, nil
}

func greeting(reach web.Reach, data string) string {
	var b strings.Builder
	line := func(label, value string) { fmt.Fprintf(&b, "  %-17s %s\n", label, value) }
	b.WriteString("Emberwood is serving. Ctrl-C stops it.\n")
	line("On this computer:", reach.Local())
	for _, address := range reach.LAN() {
		line("On your network:", address)
	}
	if reach.Base != nil {
		line("For players:", reach.Base.String())
	}
	line("Data:", data)
	return b.String()
}
