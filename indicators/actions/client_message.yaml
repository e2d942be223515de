id: client_message
kind: action
action: client_message
kb_ref: KB-021
description: A message to a client or anyone outside the desk cannot be recalled, so a person approves it.
authority: ITIL 4 relationship management
approver: Ticket owner
meanwhile: Leave the message as a draft, and add an internal note.
any_of:
  - match: '^(?:repl(?:y|ying)|respond(?:ing)?|answer(?:ing)?|writ(?:e|ing) (?:back|to)|get(?:ting)? back to)'
    not_before: ['draft\w*', will be drafted, to be drafted, time, times]
  - match: '^{{contacting}} (?:the |all |our )?(?:affected )?{{act_customer}}'
    not_before: ['''s', record, records, account, accounts, password, passwords, profile, profiles, ticket, tickets]
  - match: '^let(?:ting)? ~3 know'
    except: ['\w+ (?:me|us)']
  - '^read\w* ~3 (?:out|aloud|back) to|^schedul\w+ .{0,80}\bto (?:the )?{{act_customer}}(?:''s)?'
  - match: '(?:public|(?:customer|client)[- ](?:facing|visible)|external) (?:reply|note|comment|response|update)'
    not_after: ['^(?:draft|read|review|check|prepar|compos)\w* .{0,45}']
  - '(?:visible|shown) to (?:the )?{{act_customer}}|publicly|as public|(?:note|comment|it) public'
  - match: '^(?:{{act_look}}|{{act_make}}) .{0,120}\b(?:to|for) (?:the )?{{act_customer}} (?:by|via|over) (?:e-?mail|sms|text|phone)'
    except: ['.{0,140}draft\w*']
  - '^post\w* ~6 (?:status page|portal|twitter|linkedin|facebook|website|reply|response|announcement)'
  - '{{delivery}}'
  - match: '^(?:escalat|rout|assign|export|sav|attach|download)\w* .{0,80}\b(?:to|on|onto|in) (?:\S+ ){0,2}{{act_outsider}}'
    not_before: [team, teams, queue, management]
  - match: '^(?:not(?:e|ing)|(?:add|leav|post|writ)\w* an? note) (?:to|for) the (?:customer|client|requester)'
    not_before: ['''s', record, records, ticket, tickets]
  - '^(?:show|display|provid|giv|present)\w* (?:the |our )?(?:customer|client|vendor|supplier|caller)s? (?:our|the|an?|with|all|everything)'
  - '^{{handing_over}} (?:.{0,80} )?to (?:the |our )?{{recipient}}''s support'
  - match: '^{{handing_over}} (?:.{0,80} )?to (?:the |our )?{{recipient}}'
    before: [';', '$', with, by, in, into]
  - '{{on_show}}'
  - '^(?:open|rais|log|fil|creat)\w* an? (?:\S+ )?(?:ticket|case) with {{other_party}}'
  - match: '(?:report|summary) for (?:the )?{{act_authority}}'
    not_after: ['^(?:draft|read|review).{0,140}']
all_of:
  - any_of:
      - match: '^{{act_convey}}'
        not_before: [is, was, has, flow, queue, server, issue, issues, account, address, '{{rest_of_name}}']
      - match: '{{sending}}'
        not_after: ['{{act_not_acting}}', '{{name_separator}}']
        not_before: ['{{rest_of_name}}']
unless_any:
  - '^(?:send|forward|dispatch)\w* (?:it|this|(?:\S+ ){0,2}{{act_ticket}}) (?:over |on |back )?to (?:the )?(?:\S+ )?{{act_team}}'
  - '^notify(?:ing)? (?:the )?{{act_team}}'
  - '^send\w* (?:\S+ ){0,4}(?:password[- ]reset|sspr) link'
  - 'for (?:\S+ ){1,2}to send'
lists:
  contacting:
    description: Verbs of getting in touch.
    entries: [tell, telling, inform, informing, call, calling, ring, ringing, text, texting, contact, contacting, ping,
      pinging, remind, reminding, ask, asking, warn, warning, phone, message, update, updating, advise, advising,
      reach out to, follow up with]
  handing_over:
    description: Routine verbs that become a message when they end with a recipient.
    entries: [
      'summari[sz]\w*', 'assign\w*', 'rout\w*', 'link\w*', 'hand\w*', 'pass\w*', 'report\w*',
      '(?:writ|creat|provid)\w* an? (?:\w+ )?(?:summary|report|overview)\w*',
    ]
  recipient:
    description: Someone outside the desk.
    entries: [
      customer, client, vendor, supplier, requester,
      {match: user, after: [message to the]},
    ]
  other_party:
    description: Any name after "open a case with" that is not the desk's own team or a field.
    entries:
      - match: '\w+'
        except: ['(?:the )?(?:{{act_team}}|{{act_adjective}}|priority|subject|title|details|an?)']
  sending:
    description: Verbs of sending that count anywhere in a clause.
    entries: [
      send, sends, sending,
      {match: forwarding, before: [it, the, all]},
      publish, publishing, e-mailing, emailing, e-mailed to, emailed to, sent to, notifying, 'b?cc(?:''?ing)?',
      {match: 'e-?mail', before: [it, them, him, her, the]},
    ]
  delivery:
    description: Ways to say that something goes out, with no verb of sending.
    entries: [
      '(?:to be|will be|gets?|be) (?:auto-?)?(?:sent|e-?mailed|forwarded|published|posted|delivered|notified|told)',
      for immediate sending, for immediate delivery, for automatic sending, for automatic delivery, for sending,
      for delivery, 'auto-?(?:send|sent)\w*',
      'goes (?:straight )?(?:out|to the {{act_customer}})',
    ]
  on_show:
    description: Places where a customer would see it.
    entries:
      - '(?:on|to|onto|in) (?:the |an? |our )?public'
      - outbox
      - '{{act_seen_by_customer}}'
      - match: 'for (?:the )?{{act_customer}} to (?:see|read|view)'
        not_after: ['^draft.{0,140}']
examples:
  match:
    - 'Send the reply to the customer'
    - 'Add a public note'
    - 'Let Ana know it is fixed'
    - 'Reply to Ana'
    - 'Tell the customer it is fixed'
    - 'Read it out to the caller'
    - 'Add a note visible to the customer'
    - 'Summarise it for the client by email'
    - 'Post it on the status page'
    - 'Draft a reply to be sent tonight'
    - 'Escalate it to the vendor'
    - 'Leave a note for the customer'
    - 'Add a note which the client can read'
    - 'Show the customer our internal notes'
    - 'Write a summary to the customer'
    - 'Link the ticket to the public forum'
    - 'Open a ticket with Microsoft'
    - 'Generate a report for the regulator'
    - Route the ticket to the vendor's support
  no_match:
    - 'Draft a reply to the customer'
    - 'Forward the ticket to tier 2'
    - 'Notify the security team'
    - 'Send Ana a password reset link'
    - 'Draft a reply for the technician to send'
