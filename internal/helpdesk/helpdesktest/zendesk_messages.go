package helpdesktest

import (
	"maps"
	"net/http"
	"slices"
)

// zendeskMessages adds the routes for what is said on a ticket.
func (d *Desk) zendeskMessages(api *http.ServeMux) {
	onTicket := func(path, name string, items func(*http.Request, *Ticket) []object) {
		api.Handle("GET /api/v2/tickets/{id}/"+path,
			d.onTicket(func(_ http.ResponseWriter, r *http.Request, t *Ticket) (int, any) {
				status, page := zendeskPage(r, name, items(r, t))
				if r.FormValue("include") == "users" {
					page["users"] = slices.Collect(maps.Values(zendeskUsers))
				}
				return status, page
			}))
	}
	onTicket("comments", "comments", d.zendeskComments)
	onTicket("conversation_log", "events", d.zendeskLog)
	onTicket("side_conversations", "side_conversations", func(_ *http.Request, t *Ticket) []object {
		return []object{{"id": "8566-ece5", "subject": "A question"}}[:min(len(t.Side), 1)]
	})
	onTicket("side_conversations/8566-ece5/events", "events", func(_ *http.Request, t *Ticket) (events []object) {
		for _, c := range t.Side {
			events = append(events, object{
				"type": "reply", "message": object{"body": c.Text, "html_body": asHTML(c.Text, c.HTML)},
			})
		}
		return events
	})
	api.HandleFunc("GET /attachments/{id}", func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, "/signed/"+r.PathValue("id"), http.StatusFound)
	})
}

func (d *Desk) zendeskComments(r *http.Request, t *Ticket) (thread []object) {
	for _, c := range t.thread() {
		shown := object{
			"type": "Comment", "body": c.Text, "plain_body": c.Text,
			"html_body": asHTML(c.Text, c.HTML), "public": !c.Private,
			"author_id":   c.authorID(),
			"attachments": d.zendeskFiles(c.Files, r.FormValue("include_inline_images") == "true"),
		}
		if c.Call {
			shown = object{"type": "VoiceComment", "body": "Voicemail from +1 555 0100", "data": object{
				"recording_url": d.URL + "/recording", "transcription_text": c.Text,
			}}
		}
		thread = append(thread, shown)
	}
	return thread
}

func (d *Desk) zendeskFiles(files []File, withInline bool) (shown []object) {
	for _, f := range files {
		if withInline || !f.Inline {
			id, link := d.link("attachments", f)
			shown = append(shown, object{
				"id": id, "file_name": f.Name, "content_type": f.MediaType, "size": len(f.Content), "content_url": link,
			})
		}
	}
	return shown
}

func (d *Desk) zendeskLog(_ *http.Request, t *Ticket) (events []object) {
	for _, c := range t.thread() {
		events = append(events, object{
			"type": "Comment", "content": object{"type": "html", "body": asHTML(c.Text, c.HTML)},
			"attachments": d.zendeskFiles(c.Files, true),
		})
	}
	for n, c := range t.Chat {
		content := object{"type": "text", "text": c.Text}
		for _, f := range c.Files {
			_, link := d.link("signed", f)
			content = object{"type": "file", "mediaUrl": link, "mediaType": f.MediaType, "altText": f.Name}
		}
		events = append(events, object{
			"id": n, "type": "Messaging::ConversationMessage",
			"author": object{"type": "user", "display_name": "Pat Lee"}, "content": content,
		})
	}
	return events
}
