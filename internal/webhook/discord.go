package webhook

import (
	"encoding/json"
	"net/http"
	"net/url"
	"regexp"
	"time"
)

// Discord has no fixed gap: each answer says how much of the limit is left. It restricts a sender that goes
// on after a 401 or a 404. See docs/topics/rate-limits.md and docs/resources/webhook.mdx in
// github.com/discord/discord-api-docs.
var discord = dialect{
	compose: composeDiscord,
	gone:    []int{http.StatusUnauthorized, http.StatusNotFound},
	asks:    discordAsks,
}

const suppressEmbeds = 1 << 2

var (
	discordContent = field{limit: 2000, size: characters, escape: escapeMarkdown}
	// markdown ends on the character to escape: one that is markup anywhere, or one that starts a list.
	markdown = regexp.MustCompile("(?m)[\\\\*_~`|<>#\\[\\]]" + `|^[ \t]*(?:[-+]|\d+\.)`)
)

func composeDiscord(to url.URL, m Message) post {
	// Unless told to wait, Discord reports success for a message that it then fails to save.
	query := to.Query()
	query.Set("wait", "true")
	to.RawQuery = query.Encode()
	return jsonPost(to, map[string]any{
		"content":          discordContent.chat(m, m.Link),
		"allowed_mentions": map[string]any{"parse": []string{}},
		"flags":            suppressEmbeds,
	})
}

func escapeMarkdown(words string) string {
	return markdown.ReplaceAllStringFunc(words, func(match string) string {
		last := len(match) - 1
		return match[:last] + `\` + match[last:]
	})
}

func discordAsks(a answer) (wait time.Duration) {
	if a.header.Get("X-RateLimit-Remaining") == "0" {
		wait = parseAsked(a.header.Get("X-RateLimit-Reset-After"))
	}
	// The body repeats the header, and has been reported to do so in milliseconds, so it is the second choice.
	var body struct {
		RetryAfter float64 `json:"retry_after"`
	}
	if a.retryAfter() == 0 && json.Unmarshal(a.body, &body) == nil {
		wait = max(wait, asked(body.RetryAfter))
	}
	return wait
}
