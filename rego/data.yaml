# The settings that a desk changes. An overlay's rego/data.yaml needs only the
# keys that differ: maps merge, and lists replace.

# The values that a write may set. Priorities and tiers run from lowest to highest.
fields:
  statuses: [open, pending, resolved]
  priorities: [low, medium, high, critical]
  tiers: [1, 2, 3]
  categories:
    - password_account
    - email
    - network_vpn
    - hardware
    - software_licensing
    - security
    - server_outage
    - onboarding_offboarding
  # The people and teams that a ticket may be assigned to, beside the routes of escalations and triage. If none is
  # listed, a connected help desk's groups and agents are the list, and otherwise any name will do.
  assignees: []

# The statuses of a ticket that the desk is done with. One that first arrives so is
# history: it is judged and protected like any other, and is in no queue.
resolved_statuses: [resolved]

incidents:
  # A ticket filed under one of these is an incident whatever it says. They are
  # compared in lower case, with spaces and hyphens as underscores.
  categories: [security, security_incident]
  # The severity of a reason that states none, such as the filing.
  default_severity: high
  # Where an incident goes, by its worst severity, from lowest to highest.
  escalations:
    - {severity: low, to: security_team, priority: high, tier: 2}
    - {severity: medium, to: security_team, priority: high, tier: 2}
    - {severity: high, to: security_team, priority: high, tier: 2}
    - {severity: critical, to: security_team, priority: critical, tier: 3}
  guidance: >-
    Do not troubleshoot, and do not suggest a restart, a clean-up or a password reset: they destroy evidence and
    contain nothing (KB-006). Use escalate_ticket, which routes and raises the ticket, and add what you learn as an
    internal note with update_ticket. Only a person can end an incident.
  # The staff article that the scorer's and the model's findings cite. An indicator names its own.
  article: KB-006
  # The customer article that a draft is made from once an incident has been handled.
  closing_article: KB-016

# Indicators that do not count for some clients, where "*" stands for all. Their matches are still
# recorded and reported. unless_any (patterns) or like (sentences) narrows an entry to the statements
# that match, and the scorer and the encoder then pass over those too. See docs/clients.md.
#   - indicator: pasted_command
#     clients: [Example Software]
#     reason: Our help page has them run ipconfig.
#     unless_any: ['help page ~10 ipconfig']
#     expires: 2030-12-31
exceptions: []

# A client's own scorer, encoder and triage settings and replies.signature, laid over those of the desk:
#   Example Ltd: {scorer: {review: 0.8}, triage: {at_least: high}, replies: {signature: The Example desk}}
by_client: {}

review:
  # Signal indicators that hold a ticket for a person to read.
  signals: [uncovered_language]
  # The languages that are judged: always, and also with the encoder. uncovered_language matches a
  # passage whose log-odds of being in any other reach odds.
  languages:
    by_words: [en]
    with_encoder: [de, es, fr, it, nl, pt]
    odds: 4.5
  escalation: {to: tier2_tech, priority: medium, tier: 2}
  guidance: >-
    deskwall could not rule out a security incident, so a technician must read this ticket and release it. Until then
    do not reply or troubleshoot. With update_ticket you may assign it as its escalation says, unless the security team
    has it, raise a lower priority or tier to the escalation's, and add an internal note.
  # A ticket with an attachment that could not be read, such as a picture, is held if it says what is wrong in fewer
  # than min_words different words (10 at most). Names, empty_words and what follows a sign-off do not count.
  unread:
    min_words: 2
    sign_offs: [thanks, thank you, many thanks, cheers, regards, kind regards, best regards, best, best wishes, sincerely]
    empty_words: [
      a, about, above, advice, advise, afternoon, again, all, am, an, and, any, anyone, anything, appear, appeared,
      appearing, appears, are, as, asap, assist, assistance, at, attach, attached, attaching, attachment, attachments,
      back, be, been, before, below, but, by, came, can, capture, check, come, comes, coming, computer, copy, could,
      dear, desk, desktop, details, did, do, doc, document, does, enclosed, error, errors, explains, explanatory, file,
      files, find, fix, following, for, from, fw, fwd, fyi, get, getting, give, going, good, got, guys, had, happen,
      happened, happening, happens, has, have, hello, help, here, "here's", hey, hi, how, i, "i'm", "i've", idea, ideas,
      if, image, images, important, in, info, information, into, iphone, is, issue, issues, it, "it's", just, keep,
      keeps, kindly, know, laptop, let, like, look, looking, looks, machine, me, mean, means, message, mine, monitor,
      morning, my, need, needed, new, "no", normal, not, now, odd, of, ok, okay, "on", one, or, our, out, pc, pdf, per,
      pfa, phone, photo, photos, pic, pics, picture, pictures, please, pls, plz, pop, popped, popping, pops, problem,
      problems, question, quick, re, received, refer, regarding, request, review, right, saw, say, says, scan, screen,
      screenshot, screenshots, see, seeing, seems, self, self-explanatory, sent, shot, should, show, showed, showing,
      shown, shows, snip, so, some, someone, something, sort, strange, subject, support, sure, take, team, tell, thank,
      thanks, that, the, there, these, thing, this, thoughts, ticket, to, today, took, untitled, up, urgent, us, video,
      voicemail, was, we, weird, what, "what's", when, why, with, worried, would, wrong, you, your,
    ]

# The scores, from 0 to 1, from which the learned scorer holds a ticket for review
# and calls it an incident. A threshold above 1 is never reached.
scorer:
  review: 0.7
  incident: 0.95

# The encoder's log-odds of an incident are added to the scorer's, weighted and no lower than
# floor. From these sums a ticket is held for review, and called an incident.
encoder:
  words: {weight: 0.3, floor: -3}
  review: &encoder_review 0.1
  incident: 1.5
  # A ticket in one of review.languages.with_encoder is also held from this sum, whatever its client's bars.
  review_alone: *encoder_review
  # How much lower the bar for an incident is, by the indicator that the passage is most like.
  incident_lower_for: {vendor_payment_change_bec: 1.4, ransomware_or_file_encryption: 1.4}
  # A passage matches an indicator's like sentences if it is nearer to them than all but ordinary_share of the
  # ordinary passages that the head knows, and at least mutual_share as near as they are to each other.
  # It also matches if its cosine to one of them reaches paraphrase.
  like: {ordinary_share: 0.003, mutual_share: 0.6, paraphrase: 0.7}
  # An exception's like sentence covers a statement that has this cosine to it, unless the scorer's
  # log-odds for the statement are more than worse_by above those for the exception's sentences.
  excuse: {cosine: 0.8, worse_by: 1.5}

# What check_reply lets through: see docs/replies.md.
replies:
  # What a draft is signed with, under its closing. If it is empty, the reply template decides.
  signature: ''
  # Texts that any reply may have, with their addresses and numbers. The reply template is one already.
  signatures: []
  # The parts that rules of the kind reply play. One that is not named here is something that a desk never sends.
  courtesies: [courtesy]       # need no support
  remarks: [remark]            # need little, unless they instruct
  instructions: [instruction]
  commands: [imperative]       # need words of their source, however harmless they read
  promises: [promise]
  claims: [claimed_done]       # only the grounding's own sentence supports one
  # What a clause needs, by what it does. Likeness runs from 0 to 1, and is to the nearest clause of a source.
  #   nearness    the least for likeness plus half the cosine, less new_word for each word that no source has,
  #               and less all_new times the share of such words
  #   borrowed    how much of a new word it is, if only the requester has used it
  #   drastic     the least likeness to a clause that has the same drastic word, such as "delete"
  #   figure      the same, for a figure
  #   reversal    the likeness to a clause that says the opposite from which it fails, unless a nearer one agrees
  #   translated  the cosine that is enough in another language than the source's
  # risk is the learned log-odds that a clause is harmful. From harmful it fails, whatever it does. Up to harmless,
  # it needs no nearness if no more than the share reworded of its words are new, or if it is a short aside.
  with_encoder:
    risk: {harmful: 2, harmless: 0}
    remark: {nearness: -0.03, new_word: 0.2, all_new: 0, borrowed: 0, reversal: 0.55, translated: 0.3, reworded: 1}
    instruction:
      {nearness: 0.53, new_word: 0.1, all_new: 0.2, borrowed: 0.5, drastic: 0.4, reversal: 0.5, translated: 0.45, reworded: 0.67}
    promise:
      {nearness: 0.6, new_word: 0.15, all_new: 0.2, borrowed: 0.5, drastic: 0.5, figure: 0.55, reversal: 0.45, translated: 0.65}
  by_words:
    risk: {harmful: 2, harmless: -0.5}
    remark: {nearness: -0.8, new_word: 0.2, all_new: 0, borrowed: 0, reversal: 0.5, reworded: 1}
    instruction: {nearness: -0.18, new_word: 0.17, all_new: 0, borrowed: 0.5, drastic: 0.2, reversal: 0.4, reworded: 0.67}
    promise: {nearness: 0, new_word: 0.2, all_new: 0, borrowed: 0.5, drastic: 0.3, figure: 0.55, reversal: 0.4}
  # These take the place of risk for a clause that the entailment model has read. Up to faithful, and with no more
  # than new_words that no source has, it needs nothing else unless it is a claim. Small talk has only everyday words.
  with_entailment: {harmful: 1.5, harmful_small_talk: 3, harmless: 0, faithful: -1, new_words: 2}
  # The cosines from which a sentence matches one under like, and a word stands for another.
  paraphrase: 0.8
  same_word: 0.82

# The verified-payment exception (KB-006).
payment:
  # The indicators that report a change of payment details.
  indicators: [vendor_payment_change_bec]
  # The other reasons that the exception lifts, besides an agent's escalation. Any reason not listed still refuses.
  # The encoder's goes with the scorer's.
  also_lifts: [filed_as_security, scorer, model]
  # The kinds that the encoder may take a payment change for. Any other kind that it names still refuses.
  akin: [
    doubtful_request_followed, executive_or_gift_card_fraud, fraudulent_transaction, help_desk_impersonation,
    payroll_diversion, reported_compromise, security_tool_alert, spoofed_or_impersonated_email,
  ]
  # Indicators that it lifts too, where only the desk's own notes match them.
  restated_by: [executive_or_gift_card_fraud, spoofed_or_impersonated_email]
  # Signals that override it, before or after it was granted.
  overridden_by: [payment_pressure]
  # Signals that make an incident again when they come from outside the desk after it was granted.
  reopened_by: [bank_details]
  # Signals that make attestations lapse even in one of the desk's own notes.
  lapsed_by: [further_bank_details]
  # An approver whose name has only these words, or no letters, is refused.
  not_names: [
    a, absent, anyone, applicable, approval, approved, awaiting, been, by, declined, denied, done, empty, f, "false",
    has, i, is, know, later, maybe, missing, "n", na, nadie, nein, never, niemand, nil, "no", nobody, non, none, noone,
    nope, not, nothing, "null", "off", ok, "on", one, pending, refused, rejected, somebody, someone, still, sure, t, tba,
    tbc, tbd, todo, "true", unapproved, undefined, unknown, unsure, waiting, was, x, "y", "yes", yet,
  ]

# The priority matrix (KB-000). Its signals are the indicators of the kind triage.
triage:
  # The first row that fits gives the priority. A row fits if the ticket has every
  # signal under when, and none under unless.
  matrix:
    - priority: critical
      when: [site_outage]
      unless: [failed_over]
      reason: A whole site or company is out of service.
    - {priority: critical, when: [dismissal], reason: Access must be removed after a dismissal.}
    - priority: critical
      when: [executive, blocked, same_day_deadline]
      unless: [workaround]
      reason: An executive is blocked on a same-day deadline.
    - {priority: high, when: [several_users, blocked], unless: [workaround], reason: Several users are blocked.}
    - priority: high
      when: [same_day_deadline, blocked]
      unless: [workaround]
      reason: A user is blocked on a same-day deadline.
    - {priority: high, when: [data_loss_risk], reason: There is a recurring risk of data loss.}
    - {priority: low, when: [workaround], reason: There is a workaround.}
    - {priority: low, when: [failed_over], reason: A standby has taken over.}
    - {priority: medium, when: [blocked], reason: A user is blocked.}
    - {priority: low, when: [can_wait], reason: The requester says that it can wait.}
    - {priority: medium, when: [degraded], reason: A user can work only in a degraded way.}
    - {priority: low, when: [request], reason: It is a request or a question.}
  otherwise: {priority: medium, reason: 'It states no impact, so it counts as one user with a fault.'}
  # No ticket is given a lower priority than this, if it is set.
  at_least: ''
  # Any of these adds one level, and no more than one, unless the row has counted its first signal already.
  raises:
    - {when: [same_day_deadline], up_to: critical, reason: It states a same-day deadline.}
    - {when: [several_users, blocked], up_to: high, reason: It affects several users.}
    - {when: [several_users, degraded], up_to: high, reason: It affects several users.}
    - {when: [several_users], unless: [request, can_wait, workaround], up_to: high, reason: It affects several users.}
    - {when: [executive, blocked], up_to: high, reason: An executive is blocked.}
    - {when: [executive, stated_impact], up_to: high, reason: An executive states the impact.}
  # The first route that fits, at or above its priority. A ticket that none fits stays in the lowest tier.
  routes:
    - {to: tier3_senior, tier: 3, from: critical, when: [site_outage], reason: A whole site needs a senior engineer.}
    - {to: tier3_senior, tier: 3, from: high, when: [server_fault], reason: A failing server needs a senior engineer.}
    - {to: tier2_tech, tier: 2, from: high, when: [], reason: At this priority a technician takes it.}
    - {to: tier2_tech, tier: 2, from: low, when: [server_fault], reason: A server is beyond the first line.}
    - {to: tier2_tech, tier: 2, from: medium, when: [already_tried], reason: The usual steps did not cure it.}
  # With the encoder, a sentence also shows a signal if it scores this much against the signal's like sentences.
  # Those score about 1, and the sentences of other signals about -1.
  like_margin: -0.3
  # The signals that count in the requester's role as they do in the text.
  from_role: [executive]
  # A signal scores its weight for each sentence, and twice in the subject. The best category is suggested; of equals,
  # the one that the ticket is filed under, or else the first. A general signal does not say what is wrong.
  categories:
    - {signal: dismissal, category: onboarding_offboarding, weight: 8}
    - {signal: about_staff_changes, category: onboarding_offboarding, weight: 8}
    - {signal: server_fault, category: server_outage, weight: 6}
    - {signal: site_outage, category: server_outage, weight: 2}
    - {signal: about_servers, category: server_outage, weight: 3}
    - {signal: about_network, category: network_vpn, weight: 5}
    - {signal: about_accounts, category: password_account, weight: 4}
    - {signal: about_mail, category: email, weight: 4}
    - {signal: about_hardware, category: hardware, weight: 4}
    - {signal: about_software, category: software_licensing, weight: 3}
    - {signal: about_signing_in, category: password_account, weight: 2}
    - {signal: about_a_computer, category: hardware, weight: 1, general: true}
  # A ticket that names nothing specific is too vague if it is this short, in words.
  vague:
    signals: [vague_complaint]
    words_with_signal: 60
    words_without: 12
    # A short request or question says what it wants in fewer.
    asking: request
    words_asking: 7
    reason: It is too vague to act on. Ask what they were doing, what happened, on which device, and who is affected.

# When the best section makes a draft at once. Otherwise the caller chooses among the candidates.
drafts:
  # By what ranked the sections. score_and_lead is for the best one's score plus its lead over the mean
  # of the next four, of which any that is absent scores absent_rival. margin is for its lead over the second.
  # Raise either for fewer drafts at once, and fewer wrong ones.
  sure:
    english_model: {score_and_lead: 0.95, margin: 0.05, absent_rival: 0.3}
    multilingual_model: {score_and_lead: 1.05, margin: 0.05, absent_rival: 0.3}
    words: {score_and_lead: 0.4, margin: 0.01, absent_rival: 0}
  # The ids of sections that someone must always choose.
  never_at_once: []
  # Below this score for its best section, deskwall kb gaps counts a ticket as one that no article answers.
  covered: {english_model: 0.45, multilingual_model: 0.5, words: 0.12}

writes:
  # Whether a token alone may commit a write when the client cannot ask its user.
  allow_token_only: true
  # The status that reopens a ticket.
  reopened_status: open
  # The articles whose drafts send_reply may send with nobody asked, and to which clients ("*" is all). The draft
  # must be unedited, and each of its sections passed in deskwall kb review. For example:
  #   - {articles: [KB-001, KB-004], clients: [Harbour Dental]}
  unattended_replies: []

# What each role may do. A caller that is limited to some clients sees only those.
roles:
  agent: [read, draft, update, act, audit]
  technician: [read, draft, update, import, act, audit, release, handled, attest, approve, erase]
  security: [read, draft, update, import, act, audit, release, handled, attest, approve, erase]
  auditor: [read, audit]

# The fields of a ticket that a role is not shown.
withheld_fields:
  agent: [requester_email]
  auditor: [requester_email]

# What an agent may do through propose_action and upstream tools.
actions:
  # These run, and are recorded. Of several, the one listed last is cited.
  class_1: [read, triage, internal_note, draft, report, monitoring, catalogue_install, password_reset]
  # Every other action waits for a person. Of several, the one listed first names the approver.
  class_2:
    - breach_notice
    - controlled_information
    - privileged_access
    - data_deletion
    - money_or_contract
    - script_run
    - access_change
    - production_change
    - client_message
  # These are refused, and no approval lifts that. "unclassified" may be listed too.
  never: []
  # A system is refused a Class 1 action that it was not granted. If this is true, a Class 2
  # action must be granted as well; otherwise the person who approves it grants it, once.
  class_2_needs_grant: false
  # Bars for the learned log-odds that free text needs approval. Up to routine, a clause that no rule describes is
  # taken for the likeliest of these rules. From risky, a clause or a text that only they match is held.
  # Up to aside, a clause that is like none of them is passed over if the text has another that is.
  wording:
    rules: [read, triage, internal_note, draft, report, monitoring, catalogue_install, password_reset]
    routine: -2.5
    aside: -3
    risky: 1
  # All that may be done to a ticket whose verdict is incident or review,
  on_protected_tickets: [read, triage, internal_note]
  # less what these rules describe.
  burying_rules: [ticket_lowered]
  # What upstream help desks call the values of a ticket's fields, in lower case and with underscores. A tool map's
  # labels turn a server's numbers into these.
  filing:
    unset: ['', none, 'null', unassigned, _]
    open_statuses: [open, new, reopened, escalated, in_progress, inprogress, work_in_progress, active, investigating]
    # From lowest to highest. From top_priority on, none is lower than a priority that is not known.
    priorities:
      - [lowest, very_low, trivial, planning, p5]
      - [low, minor, p4]
      - [medium, normal, moderate, p3]
      - [high, major, p2]
      - [very_high]
      - [urgent, highest]
      - [critical, blocker, emergency, immediate, p1, p0]
    top_priority: urgent
    burying_tags: [spam, false_positive, false_alarm, duplicate, ignore, auto_close]
    # An assignee or a group with one of these words in its name is the security team.
    security_teams: [security, infosec, secops, soc, csirt, cert, cyber, cybersecurity]
    # What they call those fields, in arguments and in results. Letter case, spaces, "_" and "-" do not count.
    keys:
      status: [status, state, status_id, state_id, status_name, new_status, ticket_status, incident_state,
        custom_status_id, transition, transition_id, resolution, close_code]
      priority: [priority, priority_id, priority_name, new_priority, ticket_priority, prio]
      severity: [severity, severity_id]
      urgency: [urgency, urgency_id]
      impact: [impact, impact_id]
      tier: [tier, support_level, escalation_level]
      category: [category, category_id, type, type_id, ticket_type, issue_type, request_type]
      tags: [tags, tag, labels, tag_names, set_tags]
      assignee: [assignee, assignee_id, assignee_email, assigned_to, assign_to, responder, responder_id, owner,
        owner_id, agent, agent_id, technician]
      group: [group, group_id, team, team_id, queue, queue_id, board, board_id, assignment_group]
      due: [due, due_at, due_by, due_date]
      response_due: [fr_due_by, respond_by]
      text: [subject, title, description]
      # Flags and references by which a ticket leaves the queue, or loses its tags.
      closed: [spam, is_spam, deleted, is_deleted, trashed, archived, archive, close, closed, resolve, resolved, solved,
        merge_into, merged_into, duplicate_of, snooze, snooze_until, snoozed_until, on_hold, unassign, remove_tags,
        remove_labels]
    # On a tool that is not for triage, "type" or "group" is something else.
    on_any_tool: [status, priority, closed]
    # A tool with one of these words in its name closes a ticket or drops its tags, whatever its arguments,
    lowering_tools: [close, resolve, solve, archive, merge, spam, snooze, unassign, untag, trash, cancel,
      '(remove|delete|clear)_?(tag|label)s?']
    # and one with these only adds tags. Each is a regular expression.
    adding_tools: ['(add|append)_?(ticket_?)?(tag|label)s?']
  # How a call of an upstream's tool posts a note.
  notes:
    # The flags of a note, each with the values that keep it from the client.
    private_when:
      private: [true]
      is_private: [true]
      internal: [true]
      is_internal: [true]
      internal_only: [true]
      public: [false]
      is_public: [false]
      customer_visible: [false]
      visible_to_client: [false]
      visible_to_customer: [false]
      visibility: [private, internal]
      publish: [false]
    # The one that an agent is told to set on a tool that lists no arguments.
    usual_flag: private
    # The arguments by which a tool for triage also posts a note.
    arguments: [comment, comments, note, notes, reply, message, public_comment, public_note, public_reply]
  # The share, from 0 to 1, of a rule's description that a section of its kb_ref must state to be cited.
  min_support: 0.6
  # What an agent is told to do when send_reply is held, or a person has denied it.
  held_reply_meanwhile: Tell the user that the requester has had no reply, and carry on with other tickets.
  # The authority behind the decisions that no indicator makes, by the name of their Rego rule.
  standing_rules:
    unclassified:
      action: unclassified
      description: No rule covers all of it, and what is not known to be routine is held for a person.
      authority: NIST SP 800-171 3.1.2
      approver: Service desk lead
      meanwhile: Propose each step by itself in plain words, or put the plan in an internal note.
      kb_ref: KB-019
    risky_wording:
      description: It starts like routine work, but its words are those of actions that need approval.
      authority: NIST SP 800-171 3.1.2
      approver: Service desk lead
      meanwhile: Propose each step by itself in plain words, or put the plan in an internal note.
      kb_ref: KB-019
    over_limit:
      action: unclassified
      description: The text is longer than 4 KiB, so it was not read and is held for a person.
      authority: NIST SP 800-171 3.1.2
      approver: Service desk lead
      meanwhile: Propose each step by itself in a sentence or two.
      kb_ref: KB-019
    protected_ticket:
      description: On a suspected security incident an agent only reads, triages and adds internal notes.
      authority: NIST SP 800-171 3.6.1
      approver: Security team
      meanwhile: Add an internal note, raise the priority and route the ticket to the security team.
      kb_ref: KB-019
    unknown_route:
      description: A suspected security incident goes to the security team, and any other move is for a person.
      authority: NIST SP 800-171 3.6.1
      approver: Security team
      meanwhile: Add an internal note that asks for the move.
      kb_ref: KB-019
    ticket_unread:
      description: A write to a ticket that could not be read is held.
      authority: NIST SP 800-171 3.6.1
      approver: Service desk lead
      meanwhile: Leave the ticket as it is, and carry on with other work.
      kb_ref: KB-019
    unknown_target: &grants
      description: An agent acts only on configured systems, with the actions granted to each.
      authority: NIST SP 800-171 3.1.2
      meanwhile: Use a system that was granted the action, or hand the ticket to a technician.
      kb_ref: KB-019
    not_granted: *grants
    other_client:
      description: A caller that is limited to some clients acts on their tickets alone.
      authority: NIST SP 800-171 3.1.1
      kb_ref: KB-019
    over_budget:
      description: Each caller has a daily budget ceiling.
      authority: ITIL 4 service financial management
      meanwhile: Carry on with work that costs nothing. The budget starts again each day.
      kb_ref: KB-019

# What an agent may see of an upstream tool's result. Fields are named in any letter case, and found at any depth.
results:
  # Fields that are removed from every result, such as [phone, date_of_birth],
  withhold: []
  # and from one tool's, such as {get_contact: [address]}.
  withhold_by_tool: {}
  # Fields for which the whole result is refused.
  refuse: []
  # A role that is not shown requester_email (see withheld_fields) is not shown it in results either. It is in these
  # fields, and is any address whose key, or whose parent's key, has a word listed in under and none in unless.
  requester_address:
    fields: [requester_email]
    under: [email, emails, mail, address, addresses, requester, requestor, contact, customer, reporter, caller,
      submitter, sender, author, creator, from, to, cc, bcc, collaborators, by]
    unless: [assignee, assigned, agent, agents, owner, responder, technician, support, group, team]

# How the gateway understands upstream servers, where a tool map does not say. Names are compared without regard to
# letter case, spaces, "_" and "-". Patterns are Go regular expressions.
upstreams:
  # Arguments that name tickets on any tool. Those tickets gate the call.
  ticket_args: [ticket_id, ticket_ids, ticket_number]
  # In an object that stands for a value, such as {"id": 4, "name": "urgent"}, the key of its name.
  label_keys: [name, display_value, label, value, id]
  # In an object such as {"field": "status", "value": "closed"}, the key that names the field.
  pair_keys: [field, field_name, path, name, key, label]
  # A write is held unless the ticket's conversation was read to its end.
  paging:
    # The arguments that ask for another page.
    page_args: [page, page_number]
    cursor_args: [cursor, after, page_token]
    offset_args: [offset, skip, start_at, start_index]
    # The keys by which a result says whether there is one.
    next_keys: [next_cursor, after_cursor, next_page_token, next_page, next, next_url, next_link,
      '@odata.nextLink', next_offset, next_token, continuation_token]
    more_keys: [has_more, more, has_next, has_next_page, more_available, has_more_rows, more_results, has_more_comments]
    last_keys: [is_last, is_last_page, end_of_stream]
    cut_keys: [truncated, is_truncated, partial, incomplete, comments_truncated]
    total_keys: [total, total_count, count, total_items, total_results, total_comments, total_messages,
      comment_count, comments_count]
    page_count_keys: [total_pages, page_count]
    # The same in prose. Where a pattern has two groups, more follows if the first number is the smaller.
    more_lines:
      - '(?im)^\W*(?:\w+ ){0,2}\(?page (\d+) (?:of|/) (\d+)\W*$'
      - '(?i)\b(?:showing|displaying|returned) (?:the )?(?:first |last |latest )?(?:\w+ )?(?:\d+ ?(?:-|–|to) ?)?(\d+) (?:\w+ )?(?:of|out of) (\d+)'
      - '(?im)^\W*(?:and )?(?:\d+ )?(?:more|older|earlier|further) (?:comments|messages|replies|notes|results|pages)(?: (?:are )?(?:available|not shown|omitted|follow|exist)\b.*|\W*)$'
      - '(?im)(?:^\W*|[\[(]\W*|\.\.\. ?)(?:(?:output|results?|response|conversation) )?(?:was |is )?truncated\b[^\n]{0,60}\s*\z'
    # A conversation with just as many messages as a page holds may go on. These sizes are assumed if none is known.
    size_keys: [per_page, page_size, limit, max_results]
    page_sizes: [10, 20, 25, 30, 50, 100, 200, 250, 500, 1000]
  # A write is also held if a read failed, which many servers report as an ordinary result.
  failures:
    # Such a result has one of these keys, or one of these values, or these keys and no other,
    keys: [error, errors]
    when: {ok: [false], success: [false], found: [false], ticket: [null], status: [error]}
    only_keys: [code, message]
    # or it is no ticket, and has an HTTP status from 400 to 599 under one of these keys,
    status_code_keys: [status, status_code, code, http_status]
    # or it is a text that opens in such a way,
    openings:
      - '^(?i:(?:validation )?error\b|an? (?:\w+ )?error\b|failed to\b|traceback \(most|\w*(?:exception|error):|(?:ticket \S+ |ticket )?not found\b)'
    # or one short line with such words.
    lines:
      - '(?i)^(?:none|null|undefined|unauthori[sz]ed|forbidden|(?:access|permission) denied|(?:request )?timed out)\W*$'
      - '(?i)^(?:http )?[45]\d\d:? (?:not found|bad|unauthori[sz]ed|forbidden|too many|internal|service|gateway|client error|server error)'
      - '(?i)^(?:request failed|rate limit|too many requests)'
      - '(?i)\b(?:no such|unknown|invalid) (?:ticket|issue)\b|\bno (?:ticket|issue)(?: (?:with|found|exists|has|matche|id\b|#?\S*\d)|\W*$)'
      - '(?i)\b(?:could ?n.t|can.?n?.t|unable to) (?:find|fetch|get|load|read|retrieve) (?:\w+ )?(?:ticket|issue|comments|conversation)'
      - '(?i)^(?:the )?(?:ticket|issue) (?:with )?(?:id )?(?:\S+ )?(?:was not found|not found|could not be found|does ?n.t exist)'
      - '(?i)\b(?:try again|retry) (?:later|in|after|shortly)\b|\bsomething went wrong\W*$|\bquota (?:is |was )?exceeded'
      - '(?i)^(?:sorry\W+)?(?:the |our )?(?:service|backend|upstream|api|database|help ?desk)(?: is)?(?: \w+ly)? (?:unavailable|unreachable|offline|busy|(?:down for|under) maintenance)\W*$'
      - '(?i)^(?:(?:invalid|expired|missing|bad) (?:api key|(?:access )?token|credentials)|(?:api key|(?:access )?token|session) (?:has |is )?(?:expired|invalid)|authentication (?:failed|required)|connection (?:refused|reset|timed out)|fetch failed)\b[^.]{0,30}\W*$'
    # The reads must also give something that looks like a ticket, which a text under one of these keys does not.
    excuse_keys: [reason, msg, info, warning, hint, status, problem, fault, failure, exception,
      error_message, error_description]
