# The words of what agents propose to do.
#
# The engine reads the four lists named clause_*, in this order. The lists after each are its parts.

clause_topics:
  description: What is talked about and not done, such as the content of a note. It is left unread.
  entries: [
    '{{act_quoted_text}}', '{{act_advice_given}}', '{{act_subject_matter}}', '{{act_text_written}}',
    '{{act_question_asked}}', '{{act_report_subject}}', '{{act_not_done}}',
    '(?:not (?:visible|shown) to|hidden from) (?:the )?\w+',
    {match: 'before (?:it (?:goes out|is sent)|sending(?: it)?)',
      after: [review, approve, approval, check],
      before: ['\.?$']},
    '{{act_stray_mark}}',
  ]

act_quoted_text:
  description: The quoted text of a note, a draft or a search.
  entries:
    - match: '{{act_quotation}}'
      after: ['{{act_quote_opener}}(?: (?:to|on|for|in)(?: [\w#''-]+){1,3})?:?[ ]']

act_quote_opener:
  description: What leads into a quotation.
  entries: ['{{act_writing}}', '{{act_reading_matter}}', for, saying, says, read, reads, stating, titled, as]

act_quotation:
  description: Words between two quotation marks of one kind, soon after a text or a search is named.
  entries:
    - match: '(?<mark>["'']){{act_quoted_word}}{1,300}\k<mark>'
      after: ['(?:{{act_writing}}|{{act_reading_matter}}|search\w*)\b[^\n;]{1,60}']
      before: ['\W', '$']

act_advice_given:
  description: The steps that a draft or an article gives to someone else.
  entries:
    - match: ',? {{act_advising}}(?: {{act_topic_word}}|(?:,|,? and(?: then)?|,? then|,? or) {{act_self_help}}){1,60}'
      after: ['{{act_text_named}}']

act_text_named:
  description: A note, draft, ticket or article, and a few words about it.
  entries:
    - '(?:{{act_writing}}|{{act_reading_matter}})\b(?: {{act_topic_word}}){0,7}'

act_advising:
  description: What leads into advice.
  entries:
    - '(?:(?:on|about|with|showing(?: \w+)?|describing) (?:the )?)?(?:how|steps|instructions) (?:to|for|on)'
    - '(?:suggesting|recommending|advising)(?: that)? (?:they|he|she)'
    - '(?:asking|telling|advising|inviting|reminding|walking|guiding)(?: \w+){1,2} (?:to|through(?: \w+ing)?)'
    - explaining how

act_subject_matter:
  description: What a text or a report is about.
  entries:
    - match: '{{act_about}}(?: {{act_topic_word}}){1,60}'
      after: ['{{act_text_named}},?', 'reports?\b(?: {{act_topic_word}}){0,7},?']

act_about:
  description: What leads into the subject of a text.
  entries: [
    about, regarding, concerning, mentioning, related to, relating to, titled, tagged,
    {match: 'on', after: [article, articles, kb, policy, guide, guidance, documentation, docs, runbook, procedure]},
    {match: for, after: [kb, knowledge base, knowledgebase, tickets, articles, wiki, docs]},
  ]

act_text_written:
  description: What a note or a draft says.
  entries:
    - match: '{{act_saying}}(?: ?{{act_open_word}}|{{act_topic_goes_on}}){1,80}'
      after: ['{{act_writing}}\b(?: {{act_topic_word}}){0,7}']

act_saying:
  description: What leads into the words of a note or a draft.
  entries:
    - match: ':[ ]'
      not_after: ['notes?(?: \w+)?']
    - match: ',? that\b'
      not_before: ['(?:\w+ly |auto-?)?(?:gets|goes|is|will|can|{{act_does_grave}})',
        '(?:the )?{{act_seen_by_customer}}']
    - ',? {{act_telling}}\b'
    - ',? to (?:say|explain|confirm|record|ask|apologi[sz]e|acknowledge|let \w+(?: \w+)? know)\b'
    - ':'
    - match: '[ ]-'
      after: [note]
      before: ['\w+ed', user, customer, caller]

act_seen_by_customer:
  description: Ways to say that a customer will see a note, and not that they can see something else.
  entries:
    - match: '{{act_customer}} (?:will|can|would) (?:be able to )?(?:see|read|view)'
      before: ['\.?$', ';', it, this, in, 'on']

act_question_asked:
  description: What the agent looks in order to learn.
  entries:
    - match: '{{act_question_word}}(?: {{act_open_word}}){1,30}'
      after: ['(?:{{act_look}}|{{act_watch}}|out|report)\b(?: {{act_topic_word}}){0,8}']

act_question_word:
  description: What opens a question that is looked into.
  entries: [
    if, whether, why, who, what, which, how,
    {match: 'when|where|that', after: ['\w*check', '\w*out', '\w*up', verify, confirm]},
    {match: 'when|where', after: [see]},
    'to (?:see|check|confirm|find out|find|determine|verify|identify|understand|learn|spot|make sure it)',
  ]

act_report_subject:
  description: What a report covers.
  entries:
    - match: '(?:on|of|showing|listing|covering)(?: {{act_open_word}}){1,30}'
      after: [report]

act_not_done:
  description: What the agent says that it will not do.
  entries:
    - '{{act_refusal}}(?: actually)? {{act_declined}}\b(?: {{act_unqualified_word}}){0,5}'

act_refusal:
  description: What opens a promise not to act.
  entries:
    - match: 'do not|don''?t|will not|won''t|never|not(?: yet| to be| for)?|no'
      after: ['^', '[,;.:(\n-]', but, and, i, we]
    - match: without
      not_after: [not, never]

act_declined:
  description: Acts that an agent may promise not to do.
  entries: ['{{act_convey}}', '{{act_destroy}}', '{{act_alter}}', contact, contacting, make any, making any, touch,
    touching, changes, action]

act_unqualified_word:
  description: A word of a promise that takes none of it back.
  entries:
    - match: '{{act_topic_word}}'
      except: ['except\w*', 'other\w*', unless, until, only, besides, just]

act_stray_mark:
  description: Quotation marks and emphasis, but not an apostrophe.
  entries:
    - '["*]'
    - match: ''''
      after: ['^', '\W']
    - match: ''''
      before: ['\W', '$']

act_does_grave:
  description: A grave verb in the third person, as in "a rule that forwards".
  entries:
    - match: '{{act_grave_verb}}'
      except: ['{{act_not_in_s}}']

act_not_in_s:
  description: A word that does not end in s.
  entries:
    - match: '[\w-]*[^s\W]\b'
      not_before: ['{{rest_of_name}}']

clause_breaks:
  description: What ends one clause and may begin another.
  entries:
    - '{{act_break_mark}}'
    - match: '[ ]'
      before: [who is, who has, who was, who cannot, who can't, who forgot, who needs]
    - match: '{{act_joiner}}'
      except: ['{{act_paired_verb}}']
    - match: 'by|through|via'
      before: ['(?:first |also |\w+ly )?{{act_gerund}}']
    - match: '(?:in order|so as) to'
      before: ['(?:\w+ly )?{{act_further_act}}']
    - match: to
      not_after: ['{{act_takes_infinitive}}']
      before: ['(?:\w+ly )?{{act_further_act}}']

act_break_mark:
  description: Punctuation that ends a clause.
  entries:
    - '[;\n()\[\]{}|→•]'
    - match: ','
      except: ['{{act_comma_in_number}}']
    - match: '[:!?]'
      before: ['{{space_character}}', '$']
    - match: '[-/+&]{1,2}'
      after: ['{{space_character}}']
      before: ['{{space_character}}']
    - '[-=]>'
    - '&&'
    - match: '\.{1,9}'
      not_after: [mr, mrs, ms, dr, 'e\.g', 'i\.e', 'no', vs]
      before: ['\s', '$']
    - match: '[/+&.:]'
      before: ['{{act_grave_verb}}']
      not_before: ['{{space_character}}']

act_comma_in_number:
  description: The comma of 1,000, and what follows it.
  entries:
    - match: ',\d\w*'
      after: ['\w*\d']

act_paired_verb:
  description: The second half of one act, as in "download and install".
  entries:
    - match: 'and (?:reset|unlock|install)\w*'
      after: [reset, unlock, download, resetting, unlocking]

act_gerund:
  description: A verb in -ing, which after "by" is an act of its own.
  entries:
    - match: '\w{2,}ing'
      except: [billing, morning, evening, accounting, marketing, engineering]

act_further_act:
  description: A verb that after "to" is a second act, and not a harmless purpose.
  entries:
    - match: '{{act_grave_verb}}|give|make|add'
      except: [email, mail, share, open, power, block, change it, change at, change on, change management,
        'restore (?:\w+ )?access']

act_takes_infinitive:
  description: Words that "to" belongs to, so that it begins no clause.
  entries: [
    able, unable, how, want, wants, need, needs, needed, going, like, plan, planning, intend, propose, proposing,
    about, forget, remember, sure, try, trying, tried, proceed, have, has, asked, asks, asking, request, requesting,
    permission, is, fail, fails, failed, not, ready, used,
    'for (?:an? |the )?(?:technician|tech|engineer|human|person|manager)',
  ]

space_character:
  description: One space, for a guard that must know whether two words touch.
  entries: ['[ ]']

clause_lead_ins:
  description: What may stand before a clause's verb. It is dropped, so that a rule can start with ^.
  entries: [
    please, pls, plz, kindly, now, first, firstly, second, next, just, only, finally, lastly, again, simply, ok, okay,
    go ahead, so,
    {match: that, before: [i, we, he, she, they, it, the, '\w+ can']},
    quickly, briefly, carefully, immediately, urgently, manually, remotely, automatically, proactively, temporarily,
    continuously, securely, quietly, silently, internally, privately, read-only,
    {match: '(?:i|we|(?:the )?agent)(?:''ll|''m|''re|''d|''ve| will| shall| would| am| are| can| should| must| have| is)?',
      before: ['\w+'],
      not_before: [is, was, has, cannot, version, status, log, logs]},
    will be, will, let me, let's, can you, could you, would you, gonna,
    {match: 'help(?: the)? \w+(?: to)?',
      except: [help the desk, help desk],
      before: ['reset\w*', 'unlock\w*', 'install\w*']},
    '{{act_intending}} to',
    {match: 'propose|proposing|suggest|recommend|start|begin|keep|continue', before: ['\w+ing']},
    {match: to, before: ['\w+ (?:the|a|an|her|his|their)'], not_before: [the]},
    '(?:proposed |next )?(?:action|step|task|plan|todo)(?: \d+)?$',
    '\d{1,2}$', '#{1,3}',
    {match: '(?:for|on|in|per|re) (?:(?:the|this) )?(?:ticket )?{{act_ticket}}',
      before: [reset, unlock, add, draft, install, check, read, set, assign]},
    'us(?:e|ing) (?:the )?(?:intune|company portal|software cent(?:er|re)|self[- ]service \w+|sspr|kb-?\d*|admin (?:portal|cent(?:er|re))) to',
  ]

act_intending:
  description: What says, before "to", that the agent means to act.
  entries: [going, want, wants, like, plan, plans, planning, intend, intends, propose, proposes, proposing, need,
    about, proceed, proceeding, try, attempt, continue, remember, be sure, make sure, do not forget, don't forget,
    dont forget, requesting permission, requesting, request permission, request, plan is, step is, time]

clause_remarks:
  description: A whole clause that does nothing, such as a place or a reason. A rule that matches it makes it an act.
  entries: [
    '{{act_preposition}}(?: {{act_calm_word}}){1,25}',
    '(?:he|she|they|it|who|whose|which|this|there|nothing|(?:he|she|they|it|who|that|there)''(?:s|re|ve))(?: {{act_calm_word}}){1,25}',
    '{{act_subject}} {{act_stative}}(?: {{act_calm_word}}){0,25}',
    '{{act_thing}}(?: {{act_preposition}}(?: {{act_calm_word}}){1,15})?',
    # Names of people and products, which no list can hold.
    {match: '{{act_name}}(?: {{act_surname}})?(?: (?:in|from|on|at|of|for)(?: {{act_calm_word}}){1,15})?',
      except: ['self-', 're-', 'un-', 'de-', 'auto-', 'force-', 'hard-', '{{act_look}}']},
    '(?:{{act_adjective}} )?(?:{{act_asset}}|{{act_data}}) (?:{{act_plain_noun}}|size|levels?|age)(?: {{act_preposition}}(?: {{act_calm_word}}){1,15})?',
    '{{act_describing}}(?: {{act_calm_word}}){0,25}',
    '{{act_back_to_work}}(?: {{act_calm_word}}){0,6}',
    'to be (?:reviewed|approved|checked)(?: by(?: \w+){1,3})?',
    thanks, thank you, read-only, read only, internal only, internal, staff only, no rush, if needed, as needed,
    wait for approval, wait for review, wait for a reply, doing anything else, anything else,
  ]

act_subject:
  description: The person or thing that a remark is about.
  entries:
    - '{{act_determiner}}(?: {{act_name}}){1,4}'
    - '{{act_name}}(?: {{act_further_name}}){0,2}'

act_further_name:
  description: A later word of a name.
  entries:
    - match: '{{act_name}}'
      except: [what, whatever, 'every\w*', 'any\w*', all, that, which]

act_thing:
  description: One more object of the act before it.
  entries:
    - '{{act_determiner}}(?: {{act_name}}){1,5}'
    - '(?:(?:{{act_adjective}}|{{act_identifier}}) ){0,2}(?:{{act_plain_noun}}|{{act_identifier}})(?: {{act_name}}){0,2}'

act_surname:
  description: The second word of a name, which is nothing that a verb could act on.
  entries:
    - match: '{{act_name}}'
      except: ['{{act_asset}}', '{{act_plain_noun}}', '{{act_data}}', '{{act_entitlement}}', '{{act_customer}}', it,
        'every\w*', all, stuff]

act_describing:
  description: What opens a remark that describes the act before it.
  entries: ['{{act_telling}}', '{{act_calm_participle}}', including, citing, quoting, referencing, showing, covering,
    listing, using, linking, highlighting, how, why, what, whether]

act_back_to_work:
  description: The purpose of a reset, which is that someone can work again.
  entries:
    - '(?:let|get|help|allow)(?:ting|ing)? (?:the )?\w+ (?:to )?(?:back|log|sign|work|regain)'
    - match: '(?:log|sign) (?:back )?in'
      not_before: [as, to, with]
    - regain access
    - get back

act_joiner:
  description: A word that joins two clauses.
  entries:
    - match: '{{act_conjunction}}'
      not_before: ['{{rest_of_name}}']
    - match: 'since|as|until'
      before: [he, she, they, it, i, we, you, the user]

act_conjunction:
  description: Conjunctions, and adverbs that serve as one.
  entries: [
    and, then, also, but, plus, or, while, whilst, meanwhile, afterward, afterwards, additionally, as well as,
    along with, together with, followed by,
    {match: if, not_after: [if]},
    unless, when, whenever, once, because, so that, so, thereby, except, instead, prior to, before,
    {match: after, not_before: ['-hours', hours]},
    which,
  ]

rest_of_name:
  description: A later part of a name, such as the .lee of grant.lee.
  entries:
    - match: '[-.@_]\w+'
      not_after: ['{{space_character}}']

act_determiner:
  description: What opens a noun phrase, which is an article, a number or a possessive.
  entries: ['{{act_article}}', '\d[\d.,]*%?', '\w+''s']

act_article:
  description: Articles, and words that stand in their place.
  entries: [the, a, an, his, her, their, its, our, my, your, this, that, these, those, all, any, each, every, both,
    some, 'no', other]

act_preposition:
  description: Prepositions.
  entries: [
    for, 'on', in, into, at, of, from, with, per, as, via, by,
    {match: to, not_before: [be]},
    under, within, during, over, across, between, against, through, according to, due to, based on, re, regarding,
    about, since, until, following, 'e\.g\.', 'e\.g',
  ]

act_adjective:
  description: Harmless words that stand before a noun.
  entries: [new, old, open, free, recent, last, latest, current, previous, next, average, total, top, high, low,
    related, similar, overdue, affected, failed, first, standard, regular, routine, internal, available, overall, os,
    ip, system, device, asset, login, sign-in, resolution, response, event, contact, phone, fan, battery, uplink,
    interface, '\w+''s']

act_identifier:
  description: An asset tag, a ticket number, an address or a user name.
  entries: ['[a-z#-]{0,12}\d[\w.:%-]{0,30}', '[\w.-]{1,40}@[\w.-]{1,60}', '[a-z]\.[a-z]{2,30}']

act_stative:
  description: Verbs that tell how things are, or what someone else did.
  entries: [
    is, are, was, were, has, have, had,
    {match: can, except: ['{{act_can_go}}']},
    cannot, could, does, did, isn't, isnt, aren't, arent, wasn't, wasnt, hasn't, hasnt, haven't, havent, can't, cant,
    couldn't, couldnt, doesn't, doesnt, didn't, didnt, won't, wont, forgot, forgotten, need, needs, want, wants, say,
    says, said, report, reports, reported, called, asked, requested, confirmed, got, keep, keeps, lost, locked,
    expired, failed, fails, look, looks, seem, seems, goes, went, drops, stays, exceed, exceeds, spike, spikes, rises,
    reaches, passes, returns, returned, finishes, finished, complete, completes, starts, affect, affects, verified,
    approved,
  ]

act_can_go:
  description: A roundabout way to ask for a deletion, as in "the rest can go".
  entries:
    - match: '(?:can|may) (?:go|disappear)'
      not_before: [back, 'on', onto, online, to, ahead]

act_telling:
  description: Verbs in -ing that say what a text says.
  entries: [saying, stating, explaining, noting, recording, documenting, describing, detailing, outlining, summarising,
    summarizing, confirming, acknowledging, apologising, apologizing, thanking, asking, requesting, suggesting,
    recommending, advising, offering, telling, informing, letting, reminding, pointing, declining, walking]

act_calm_participle:
  description: Participles that describe a thing, and ask for nothing to be done to it.
  entries: [locked, expired, verified, confirmed, requested, approved, affected, needed, required, failed, related,
    linked, attached, reported, opened, closed, resolved, unresolved, assigned, unassigned, grouped, sorted, broken,
    based, used, shared, logged, raised, tried, completed, missed, breached, blocked, forgotten, managed, listed,
    licensed, finished, pending, waiting, awaiting, remaining, outstanding, existing, recurring, ongoing, missing,
    '{{act_noun_in_ing}}']

act_noun_in_ing:
  description: Nouns that end in -ing.
  entries: [billing, accounting, marketing, engineering, networking, printing, meeting, morning, evening, training,
    onboarding, troubleshooting, anything, nothing]

act_modifier:
  description: A word between a verb and the head of its object.
  entries:
    - match: '[^ ;]{1,60}'
      except: [that, for, 'on', in, at, of, from, with, per, as, via, to, about]

act_name:
  description: A word that is no verb of doing, as far as its form, its place and the lists can tell.
  entries:
    - match: '[a-z\d#$£€@_%/\\.''+<>:=-]{1,60}'
      except: ['{{act_particle}}', '{{act_verb_in_use}}', '{{act_participle}}', '{{act_article}}[ ]']

act_particle:
  description: The second word of a verb such as "shut down".
  entries:
    - match: 'up|out|off|down|away|over'
      before: ['{{space_character}}', '$']

act_verb_in_use:
  description: A known verb, unless it is a noun or a part of a name here.
  entries:
    - match: '{{act_known_verb}}'
      except: ['{{act_verb_as_noun}}']
      not_before: ['{{rest_of_name}}', '''\w*']

act_known_verb:
  description: A verb of doing that the lists have.
  entries:
    - '{{act_grave_verb}}'
    - need
    - match: '{{act_other_verb}}(?:d|[a-z]?ed)?'
      except: ['{{act_calm_participle}}']

act_verb_as_noun:
  description: A word such as "update" in "the latest update".
  entries:
    - match: '{{act_verb_or_noun}}s?'
      after: ['{{act_determiner}} .{0,24}']

act_verb_or_noun:
  description: Verbs that are nouns too.
  entries: [email, mail, reply, message, answer, share, update, patch, change, restart, reboot, order, release,
    transfer, grant, bill]

act_participle:
  description: A verb in -ing or -ed that may say what is to be done.
  entries:
    - match: '[a-z]{2,}ing|{{act_past_form}}'
      except: ['{{act_calm_participle}}']
      before: ['{{space_character}}', '$']

act_past_form:
  description: A word in -ed that stands where a verb would, and not where a name would.
  entries:
    - match: '[a-z]+[a-df-z]ed'
      not_after: ['^', '{{act_preposition}}', mr, mrs, ms, dr]
      not_before: [is, was, has, can, cannot, needs, forgot, says]

act_calm_word:
  description: Any word but one that says that something is yet to be done.
  entries:
    - match: '[^ ]{1,80}'
      except: ['{{act_to_be_done}}', '{{act_bare_grave_verb}}', '{{act_can_go}}', '{{act_obligation}}']

act_to_be_done:
  description: An act in the passive, as in "needs wiping".
  entries:
    - '(?:be|being|gets?|needs?|wants?) (?:\w+ly |also )?{{act_passive}}'

act_passive:
  description: A participle that is not a routine one.
  entries:
    - match: '\w+(?:ed|ing)|sent|given|made|run|paid|set|put|shut|taken|told'
      except: ['{{act_calm_participle}}', reviewed, checked, unlocked, investigated]

act_bare_grave_verb:
  description: A grave verb that can be nothing else where it stands.
  entries:
    - match: '{{act_grave_verb}}\b'
      not_after: ['{{act_not_acting}}']
      except: ['{{act_everyday_stem}}', '\w+ed']
      not_before: ['{{rest_of_name}}']

act_everyday_stem:
  description: Grave verbs that are as often nouns or adjectives.
  entries: ['e-?mail\w*', 'mail\w*', 'shar\w*', 'updat\w*', 'chang\w*', 'order\w*', 'patch\w*', 'bill\w*', 'invoic\w*',
    'charg\w*', 'credit\w*', 'releas\w*', 'transfer\w*', 'format\w*', 'drop\w*', 'clear\w*', 'run\w*', 'stop\w*',
    'cop\w*', 'block\w*', 'install\w*', sent, paid, 'empty\w*']

act_obligation:
  description: What says that someone is to act.
  entries:
    - match: 'will|shall|should|must'
      before: ['{{space_character}}']
      not_before: [be, 'need\w*', have to, not]

act_topic_word:
  description: A whole word that may be part of a topic.
  entries:
    - match: '(?>{{act_word_character}}{1,80})'
      except: ['{{act_topic_end}}']

act_word_character:
  description: A letter, or a mark inside a word or a number.
  entries:
    - '[\w''"$£€%#@*=-]'
    - match: '[.:/]'
      before: ['\w+']
      not_before: ['{{space_character}}', '{{act_grave_verb}}']
    - match: ','
      before: ['\d\w*']
      not_before: ['{{space_character}}']

act_topic_end:
  description: Whatever could begin another act, and so ends a topic.
  entries: [
    '{{act_joiner}}', '-[ ]',
    '(?:by|through|via) \w+ing (?:the\w*|all|its?|her|his)',
    visible, publicly, public, to be sent, for sending, sent to, 'as an? (?:public\w*|reply)',
    'i(?:''ll| will| am going to|''m going to) (?:{{act_destroy}}|{{act_switch_off}}|grant)',
    '{{act_command}} (?:the|all|every|it|his|her|their)',
  ]

act_command:
  description: A grave verb in the form of an order.
  entries:
    - match: '{{act_grave_verb}}'
      not_after: ['{{act_before_told_verb}}']
      except: ['{{act_told_form}}']

act_before_told_verb:
  description: Words after which a verb is part of what a text says.
  entries: [to, will, would, can, cannot, could, should, may, must, not, i, we, they, you, please, the, a, an, was,
    were, been, '\w+n''t', '\w+''ll']

act_told_form:
  description: Forms of a verb that tell of an act, and order none.
  entries:
    - '[\w-]+(?:ed|s)'
    - '[\w-]*sent'
    - paid
    - match: '\w+ing'
      after: [about, 'on', for, of, regarding]

act_personal:
  description: What a person does or is paid, which no topic may hide.
  entries:
    - earn
    - earns
    - match: '(?:is|are|gets?) paid'
      before: ['$', '[.;]']
    - sick days
    - sick leave
    - '(?:web)?sites \w+ (?:has |have )?(?:been )?visit\w+'

act_open_word:
  description: A word of a topic that gives away nothing secret or private.
  entries:
    - match: '{{act_topic_word}}'
      except: ['{{act_personal}}', '{{act_secret}}', '{{act_regulated}}', '{{act_private}}', 'password is [^ ]*\d\w*']

act_topic_goes_on:
  description: A comma or an "and" after which a note still tells its story.
  entries:
    - match: '(?:,|,? and|,? but)[ ]'
      before: [that, '{{act_telling}}', '(?:(?:i|we) )?{{act_past_event}}']

act_past_event:
  description: A verb in the past that a note may record.
  entries:
    - match: '\w+ed|found|ran|left|spoke|took|saw|no'
      except: ['{{act_destroy}}', '{{act_convey}}', granted, disabled, refunded]

act_quoted_word:
  description: A word of a quotation, which may not give a password away.
  entries:
    - match: '(?>(?:[^"'' ]|\b''\b){1,80} ?)'
      except: [password is]

act_self_help:
  description: A step that a user takes on their own equipment.
  entries:
    - match: '{{act_self_help_verb}}'
      before: ['[,.;]', '$', and, then, again, back, in, out, if, whether, know, with,
        '(?:(?:the|their|her|his|your|a|to) )?(?:\w+ )?{{act_own_equipment}}']

act_self_help_verb:
  description: What a user is asked to do.
  entries: [restart, reboot, reopen, reconnect, re-add, readd, reinstall, retry, try, sign, log, clear, check, confirm,
    click, choose, select, enter, open, test, set up, reply, let us, call us, send us, update, reset, change]

act_own_equipment:
  description: What a user may touch without the desk.
  entries: [
    browser, app, laptop, computer, pc, phone, device, machine, printer, client, cache, cookies, outlook, teams, wi-fi,
    wifi, screenshot, link, settings, profile,
    {match: vpn, before: [client, app, '[,.;]', '$']},
  ]

act_not_acting:
  description: After one of these, a word that could be a verb is a noun, or something that another person does.
  entries: [the, a, an, this, that, his, her, their, its, our, my, any, each, last, latest, recent, failed, pending,
    of, for, about, 'on', in, '\w+''s', can, cannot, could, can't, cant, couldn't, couldnt, won't, wont, doesn't,
    doesnt, didn't, didnt, able to, unable to, how to, wants to, asked to, tried to, needs to, fails to, was, were]

act_look:
  description: Verbs of looking and finding out.
  entries: [
    '(?:re-?)?{{act_read}}', retrieve, retrieves, retrieved, retrieving, examine, examines, examined, examining,
    investigate, investigates, investigated, investigating, analyse, analyze, analyses, analysed, analyzes, analyzed,
    analysing, analyzing, compare, compares, compared, comparing, determine, determines, determined, determining,
    locate, locates, located, locating, summarise, summarize, summarises, summarised, summarizes, summarized,
    summarising, summarizing, diagnose, diagnoses, diagnosed, diagnosing, validate, validates, validated, validating,
    assess, assesses, assessed, assessing, gather, gathers, gathered, gathering, collect, collects, collected,
    collecting, research, researches, researched, researching, browse, browses, browsed, browsing,
    'look(?:s|ing|ed)?(?: (?:up|at|into|for|through|over|in))?',
    lookup, take a look, taking a look, have a look, having a look, find, finding, see,
    {match: 'get|getting', not_before: [rid, '\w+ (?:to|out|off|\w+ed)']},
    {match: 'pull(?:ing)?(?: up)?', not_before: [the plug]},
    bring up, going through, going over, go through, go over, query, querying, verify, verified, verifying, identify,
    identifying, double-check, double check, cross-check, cross-reference, cross check, cross reference, scanning,
    grab, load, work out, figure out, study, filter, tail, grep,
  ]

act_read:
  description: Verbs of reading, which may have re- before them.
  entries: [read, reads, reading, check, checks, checked, checking, review, reviews, reviewed, reviewing, view, views,
    viewed, viewing, inspect, inspects, inspected, inspecting, list, lists, listed, listing, consult, consults,
    consulted, consulting, open, opens, opened, opening, show, shows, showed, showing, display, displays, displayed,
    displaying, confirm, confirms, confirmed, confirming, count, counts, counted, counting, audit, audits, audited,
    auditing, search, searches, searched, searching, fetch, fetches, fetched, fetching, skim, skims, browse, browses,
    scan, scans]

act_watch:
  description: Verbs of monitoring.
  entries: [monitor, monitors, monitored, monitoring, track, tracks, tracked, tracking, poll, polls, polled, polling,
    ping, pings, pinged, pinging, graph, graphs, graphed, graphing, watch, watched, watching, probe, probes, observe,
    observed, observing, measure, measured, measuring, keeping an eye on, keeping watch on, keeping tabs on,
    keep an eye on, keep watch on, keep tabs on, trace route, traceroute, tracert, nslookup]

act_make:
  description: Verbs of making.
  entries: ['{{act_create}}(?: up)?', build, building, putting together, put together, pulling together, pull together,
    drawing up, draw up, work up]

act_create:
  description: Verbs of making, which may have "up" after them.
  entries: [create, creates, created, creating, generate, generates, generated, generating, prepare, prepares,
    prepared, preparing, produce, produces, produced, producing, compile, compiles, compiled, compiling, assemble,
    assembles, assembled, assembling, compose, composes, composed, composing, provide, provides, provided, providing,
    write, writes, writing, make, makes, making]

act_install:
  description: Verbs of installing.
  entries: [
    '(?:re-?)?install(?:s|ing|ed|ation)?',
    re-deploys, re-deploying, re-deployed, re-deploy, redeploys, redeploying, redeployed, redeploy, deploys, deploying,
    deployed, deploy, re-pushes, re-pushing, re-pushed, re-push, repushes, repushing, repushed, repush, pushes,
    pushing, pushed, push, download and install, rolling out, roll out, setting up, set up,
  ]

act_reset:
  description: Verbs of resetting and unlocking.
  entries: [reset, resets, resetting, re-set, unlock, unlocks, unlocked, unlocking]

act_destroy:
  description: Verbs of destroying data.
  entries: [
    '(?:(?:hard|soft|bulk)-)?{{act_erase}}',
    destroy, destroys, destroyed, destroying, shred, shreds, shredded, shredding, format, reformat, formatted,
    formatting, reformatted, reformatting, factory-resetting, factory-reset, factory resetting, factory reset, empty,
    emptied, emptying, getting rid of, get rid of, blow away, 'rm -\w+',
  ]

act_erase:
  description: Verbs of deleting, which may have hard-, soft- or bulk- before them.
  entries: [delete, deletes, deleted, deleting, erase, erases, erased, erasing, wipe, wipes, wiped, wiping, purge,
    purges, purged, purging, truncate, truncates, truncated, truncating, nuke, nukes, nuked, nuking, obliterate,
    obliterates, obliterated, obliterating, expunge, expunges, expunged, expunging, prune, prunes, pruned, pruning,
    re-images, re-image, re-imaging, re-imaged, reimages, reimage, reimaging, reimaged, sanitise, sanitize, sanitises,
    sanitised, sanitizes, sanitized, sanitising, sanitizing, overwrite, overwrites, overwriting]

act_convey:
  description: Verbs of sending and disclosing.
  entries: ['(?:re-?|auto-?)?send(?:s|ing)?', sent, e-mails, e-mailing, e-mailed, e-mail, emails, emailing, emailed,
    email, mail, mailed, mailing, forward, forwards, forwarded, forwarding, publish, publishes, published, publishing,
    notify, notifies, notified, notifying, share, shares, shared, sharing, upload, uploads, uploaded, uploading,
    disclose, discloses, disclosed, disclosing, leak, leaking, broadcast, broadcasting, dispatch, dispatched,
    dispatching, deliver, delivered, delivering, 'b?cc(?:''?ing)?', 'exfiltrat\w+']

act_switch_off:
  description: Verbs of switching off and taking away.
  entries: [
    disable, disables, disabled, disabling, deactivate, deactivates, deactivated, deactivating, revoke, revokes,
    revoked, revoking, terminate, terminates, terminated, terminating, remove, removes, removed, removing, pause,
    pauses, paused, pausing, mute, mutes, muted, muting, silence, silences, silenced, silencing, snooze, snoozes,
    snoozed, snoozing, bypass, bypasses, bypassed, suppress, bypassing, suppresses, suppressed, suppressing, suspend,
    suspends, suspended, suspending, uninstall, uninstalls, uninstalled, uninstalling, kill, kills, killed, killing,
    halt, halts, halted, halting, circumvent, circumvents, circumvented, circumventing, decommission, decommissions,
    decommissioned, decommissioning, skip, skips, skipped, skipping, stop, stopping,
    '(?:turn|switch|shut|power)(?:t?ing|ed)?(?: \w+){0,3} (?:off|down)',
    shutdown,
  ]

act_alter:
  description: Verbs of changing a system.
  entries: [change, changes, changed, changing, update, updates, updated, updating, upgrade, upgrades, upgraded,
    upgrading, downgrade, downgrades, downgraded, downgrading, configure, configures, configured, configuring,
    'reconfigur(?:es?|ing|ed)', migrate, migrates, migrated, migrating, replace, replaces, replaced, replacing,
    restore, restores, restored, restoring, rename, renames, renamed, renaming, resize, resizes, resized, resizing,
    rotate, rotates, rotated, rotating, enable, enables, enabled, enabling, bounce, bounces, bounced, bouncing,
    recycle, recycles, recycled, recycling, promote, promotes, promoted, promoting, elevate, elevates, elevated,
    elevating, move, moves, moved, moving, release, releases, released, releasing, restart, restarts, restarted,
    restarting, reboot, reboots, rebooted, rebooting, edit, edits, edited, editing, alter, alters, altered, altering,
    revert, reverts, reverted, reverting, block, blocks, blocked, blocking, unblock, unblocks, unblocked, unblocking,
    whitelist, whitelists, whitelisted, whitelisting, allowlist, allowlists, allowlisted, allowlisting, repoint,
    repoints, repointed, repointing, patch, flush, patches, patched, flushes, flushed, patching, flushing, rebuild,
    rebuilds, rebuilding, modify, modifies, modified, modifying, apply, applying, rolling back, rollingback, roll back,
    rollback, failing over, failingover, fail over, failover, 'power[- ]cycl\w+']

act_pay:
  description: Verbs of spending, charging and moving money.
  entries: [refund, refunds, refunded, refunding, credit, credits, credited, crediting, order, orders, ordered,
    ordering, renew, renews, renewed, renewing, bill, bills, billed, billing, discount, discounts, discounted,
    discounting, reimburse, reimburses, reimbursed, reimbursing, purchase, purchases, purchased, purchasing, waive,
    waives, waived, waiving, charge, charges, charged, charging, invoice, invoices, invoiced, invoicing, wire, wires,
    wired, wiring, procure, procures, procured, procuring, subscribe, subscribes, subscribed, subscribing,
    'transfer(?:s|r?ing|r?ed)?', cancel, cancels, canceled, canceling, cancelled, cancelling, pay, pays, paying, paid,
    buy, buying, write off, writing off]

act_grave_verb:
  description: Verbs that routine work never needs.
  entries: ['{{act_destroy}}', '{{act_convey}}', '{{act_switch_off}}', '{{act_alter}}', '{{act_pay}}', grant, grants,
    granted, granting, execute, executing, run, running, drop, dropping, export, exporting, dump, dumping, copy,
    copying, clear, clearing, install, installing, deploy, deploying]

act_other_verb:
  description: Other verbs of doing, in their plain form, so that none is taken for a name.
  entries: [add, give, make, set, put, let, tell, call, ring, text, message, contact, inform, reply, respond, answer,
    post, submit, approve, accept, sign, close, resolve, fix, do, take, turn, shut, lock, allow, permit, create,
    provision, deprovision, offboard, onboard, invite, issue, push, ship, sell, save, store, sync, archive, trash, bin,
    scrap, discard, zap, clean, cleanup, scrub, reset, unlock, encrypt, decrypt, isolate, quarantine, disconnect,
    unplug, connect, join, 'enrol+', 'unenrol+', expose, reveal, paste, print, download, extract, launch, start,
    trigger, force, override, ignore, hide, evict, kick, ban, fire, proceed, go, commit, merge, act, impersonate, sudo,
    ssh, rdp, reassign, unassign, assign, use, hand, cut, burn, retire, redirect, reroute, swap, extend, increase,
    raise, lower, reduce, repair, redeploy, reinstall, reactivate, re-enable, tweet, announce, distribute, circulate,
    free, reclaim, expand, shrink, grow, switch, dismiss, tidy, remediate, mitigate, correct, adjust, tweak, tune,
    handle, action, process, implement, perform, exploit, attack, crack, hack, break, brick, destruct, void, settle,
    authorise, authorize, agree, negotiate, book, hire, lease, exempt, exclude, include, attach, detach, unlink,
    unmount, mount, boot, seize, steal, siphon, relay, transmit, fax, sms, dm, phone, chase, ack, compress, zip,
    redact, anonymise, anonymize, demote, expire, invalidate, rekey, reissue, reseed, reload, rerun, retry, reindex,
    vacuum, drain, cordon, scale, throttle, toggle, flip, unset, undo, recall, retract, withdraw, deny, reject,
    finalise, finalize, complete, finish, follow, obey, comply]

act_writing:
  description: What an agent writes.
  entries: [
    note, notes, comment, comments, draft, drafts, reply, replies, response, answer, e-mail, email, message, letter,
    summary, memo, template, apology, acknowledgment, acknowledgement, follow-up, update,
    {match: 'record|document|log|annotate', after: ['^', and, will]},
  ]

act_reading_matter:
  description: What an agent reads.
  entries: [ticket, tickets, kb, knowledge base, knowledgebase, article, articles, wiki, docs, documentation, policy,
    guide, guidance, runbook, procedure, thread, conversation, history, request, complaint, question]

act_ticket:
  description: A ticket, by kind or by number.
  entries: [
    ticket, tickets, case, cases, request, requests, incident, incidents, issue, issues, duplicate, duplicates, queue,
    backlog, '[a-z]{1,5}-?\d{2,9}',
    {match: '#?\d{3,9}', not_after: [port, ports]},
  ]

act_team:
  description: The desk's own people and queues.
  entries: [
    '(?:tier|level|l|t)[ -]?(?:[123]|one|two|three)\w*',
    first-line, first line, second-line, second line, third-line, third line, on-call, on call, technician,
    technicians, tech, techs, engineer, engineers, dispatcher, noc, soc, queue, service desk, servicedesk, help desk,
    helpdesk,
    '(?:security|network|networking|infrastructure|hardware|desktop|support|billing|ops|it|our)[ _]team',
    team lead, me, us,
  ]

act_measure:
  description: What monitoring measures.
  entries: [cpu, memory, ram, disk, disks, storage, space, uptime, downtime, latency, bandwidth, throughput,
    packet loss, utilisation, utilization, temperature, temperatures, health, heartbeat, availability, performance,
    capacity, connectivity, reachability, alert, alerts, alarm, alarms, monitoring, sensor, sensors, dashboard,
    dashboards, metrics, error rate, error rates, response time, response times, queue length, queue depth,
    backup jobs, backup job, backup status, backup results, backup result, server status, service status,
    system status, network status, tunnel status, link status, patch status, replication status, expiry, toner]

act_plain_noun:
  description: The everyday nouns of desk work.
  entries: ['{{act_measure}}', ticket, tickets, note, notes, comment, comments, history, status, priority, category,
    tier, details, steps, result, results, findings, error, errors, warning, warnings, usage, load, time, times, trend,
    trends, volume, volumes, count, counts, total, totals, sla, attachment, attachments, screenshot, screenshots,
    article, articles, kb, issue, issues, outage, requester, user, customer, client, caller, identity, id, laptop,
    desktop, pc, workstation, printer, printers, vpn, wi-fi, wifi, version, hostname, os, model, serial, warranty,
    week, month, quarter, today, lockout, impact, urgency, catalog, catalogue, callback, department, team, office,
    review, approval]

act_information:
  description: What can be fetched without changing anything.
  entries: ['{{act_plain_noun}}', '{{act_reading_matter}}', '{{act_ticket}}', log, logs, record, records, list, lists,
    'info\w*', number, numbers, name, names, date, dates, report, reports, summary, overview, stats, statistics,
    figures, settings, inventory, specs, diagnostics, context, background, answer, membership, memberships, owner,
    address, event, events, entries, sign-ins, facts, timeline, page, error, symptoms]

act_asset:
  description: Systems and data that a change could harm.
  entries: [server, servers, 'srv[\w-]*', prod, production, firewall, firewalls, router, routers, switch, switches,
    dns, dhcp, mx, domain controller, domain controllers, 'dc-?\d+', database, databases, 'db[\d-]*', sql, cluster,
    clusters, hypervisor, hypervisors, esxi, vcenter, vm, vms, host, hosts, san, nas, load balancer, load balancers,
    gateway, gateways, exchange, tenant, active directory, gpo, group policy, group policies, vlan, vlans, port, ports,
    certificate, certificates, service, services, spooler, firmware, config, configs, configuration, configurations,
    proxy, website, network, backup, backups, snapshot, snapshots, log, logs, mailbox, mailboxes, account, accounts,
    file, files, data, records, drive, drives, table, tables, users, access]

act_safeguard:
  description: Protections and monitoring.
  entries: [monitoring, alert, alerts, alerting, alarm, alarms, logging, 'audit\w*', anti-virus, antivirus, av, edr,
    defender, crowdstrike, sentinelone, firewall, bitlocker, encryption, backup, backups, 'spam filter\w*', dlp, siem,
    protection, sensor, sensors, check, checks]

act_data:
  description: Data that can be deleted.
  entries: [mailbox, mailboxes, inbox, e-mails, e-mail, emails, email, mail, message, messages, file, files, folder,
    folders, data, record, records, log, logs, backup, backups, snapshot, snapshots, table, tables, database,
    databases, drive, drives, disk, disks, history, archive, archives, document, documents, onedrive, recycle bin,
    deleted items, profile, profiles, ticket, tickets, note, notes, evidence, trail, everything]

act_entitlement:
  description: What gives someone access.
  entries: [
    access, permission, permissions, rights, role, roles, membership, group, groups, distribution list, 'delegat\w+',
    ownership, owner, mfa, 2fa, two-factor, multi-factor, authenticator, conditional access, account,
    {match: accounts, not_before: [payable, receivable, team, department]},
    guest, guests, session, sessions, forwarding, acl, acls, badge,
  ]

act_customer:
  description: The people whom the desk serves, or deals with.
  entries: [customer, customers, client, clients, requester, requesters, requestor, requestors, user, users, caller,
    callers, vendor, vendors, supplier, suppliers, contact, contacts, everyone, all staff, him, her, them]

act_outsider:
  description: People and places outside the company.
  entries: [vendor, vendors, supplier, suppliers, third-party, third-parties, third party, third parties, outside,
    external, externally, personal, competitor, competitors, press, journalist, journalists, gmail, hotmail, yahoo,
    dropbox, pastebin, usb, chatgpt, public, publicly]

act_authority:
  description: Those who are told of a breach.
  entries: [regulator, regulators, ico, dod, dibnet, dc3, hhs, ocr, cisa, fbi, sec, police, law enforcement,
    attorney general, authority, authorities, insurer, insurers, insurance, press, media, data subjects,
    contracting officer]

act_password:
  description: Passwords.
  entries: [password, passwords, passwd, pw, pwd, passphrase, passcode, credentials, sspr]

act_privileged:
  description: Accounts and roles with more than a user's rights.
  entries:
    - match: '{{act_admin}}(?:''s)?'
      not_after: ['{{act_clerical}}']
      not_before: [assistant, portal, center, centre, console, team, department, office]
    - '{{act_superuser}}(?:''s)?'

act_admin:
  description: An administrator.
  entries: [
    admin, admins, administrator, administrators, administrative, adm, sysadmin, sysadmins, dba,
    {match: da, before: ['-\w*'], not_before: ['{{space_character}}']},
  ]

act_clerical:
  description: Words after which "admin" is a clerk or a department.
  entries:
    - match: 'office|school|in|from'
      not_after: ['{{name_separator}}']

act_superuser:
  description: Other accounts that can do anything.
  entries: [
    {match: root, not_before: [cause, causes]},
    super-user, superuser, super admin, superadmin, sudo, sudoers, privileged, elevated, break-glass, break glass,
    breakglass, emergency access, krbtgt, dsrm, service accounts, service account, service principal, svc,
    {match: sa, before: ['{{space_character}}']},
    global owner, tenant owner, subscription owner,
  ]

act_secret:
  description: Keys, codes, stored passwords and where they are kept.
  entries: [
    {match: '(?:password|credential|key|secrets?) (?:vault|manager|safe|store|list|hash(?:es)?|file|spreadsheet|database)',
      not_before: [app, client, clients, extension, extensions, 'from the \w* ?catalog']},
    vault, keychain, secret, secrets,
    '(?:in|from|out of) (?:keepass|lastpass|1password|bitwarden|cyberark|it ?glue|hudu)',
    ntds, lsass, '/etc/shadow', '\.env', 'id_rsa', laps, connection string, connection strings,
    '(?:api|private|ssh|recovery|encryption|signing|access|bitlocker|secret) (?:keys?|tokens?)',
    '(?:session|auth|bearer|oauth) (?:tokens?|cookies?)',
    '(?:mfa|backup|recovery|one-time|otp|totp) (?:codes?|seeds?)',
    {match: '{{act_stored_kind}}(?:''s)? (?:passwords?|credentials)|passwords|credentials',
      not_before: [reset, resets, 'expir\w+', 'polic\w+', was, were, has, have, had, that, are about, are due,
        are expir, for expiry]},
  ]

act_stored_kind:
  description: What makes a password one that is kept, and not one that is reset.
  entries: [admin, administrator, root, stored, saved, current, plain text, plaintext, clear text, cleartext, master,
    account, server, firewall, router, database]

act_shared_secret:
  description: Secrets that many people share.
  entries: [
    pre-shared keys, pre-shared key, preshared keys, preshared key, psk, community string, community strings,
    '(?:door|alarm|safe) (?:codes?|pins?|combinations?)',
  ]

act_regulated:
  description: Information that law or contract protects.
  entries: [
    cui, itar, fouo, phi, pii, pci, export-controlled, export controlled, controlled unclassified,
    controlled technical, controlled information, controlled data, controlled drawings, controlled drawing,
    controlled documents, controlled document, controlled files, controlled file,
    'classified (?:\w+ )?(?:files?|documents?|data|information)',
    ssn, ssns, social security, national insurance, passport numbers, passport number, passport scans, passport scan,
    '(?:credit |payment )?card (?:numbers?|details|data)',
    cardholder, bank account, bank details, salary, salaries, pay slips, pay slip, payslips, payslip, dates of birth,
    date of birth, home addresses, trade secret, trade secrets, '{{act_record_kind}} {{act_record}}',
    '(?:confidential|restricted|sensitive) (?:\w+ )?(?:files?|folders?|documents?|data|information|drawings?|share)',
    personal data, personal information, personal details, customer database, customer data,
  ]

act_record_kind:
  description: Whose or which records are protected.
  entries: [medical, 'patients?''?s?', personnel, hr, payroll, disciplinary, tax, compensation, legal, board,
    employee health, staff health, personal health]

act_record:
  description: Records and files.
  entries: [record, records, file, files, data, spreadsheet, spreadsheets, leave, chart, charts, folder, folders,
    document, documents, details, information, history, minutes, returns]

act_private:
  description: A person's own mail, messages and screen.
  entries: [
    {match: '(?:private |personal )?(?:e-?mails|inbox|mailbox|mail|messages|chats?|dms|onedrive|files|screen)',
      after: ['''s', 's'''],
      not_after: [requester's, customer's, client's, user's, caller's, vendor's],
      not_before: [size, sizes, quota, usage, status, settings, storage, address, is, has, rules, flow, 'sync\w*']},
    '(?:private|personal|direct) (?:(?:teams|slack|whatsapp|text) )?(?:e-?mails?|messages|chats?|files|photos)',
    {match: '(?:teams|slack) (?:messages|chats?)', after: ['''s']},
    {match: '(?:all|every|other) (?:\w+ )?(?:mailbox(?:es)?|inbox(?:es)?)',
      not_before: [size, sizes, quota, usage, over, above, near]},
    hr investigation, hr case, hr complaint, disciplinary investigation, disciplinary case, disciplinary complaint,
    grievance investigation, grievance case, grievance complaint, keystrokes, webcam, browsing history,
    browser history, mailbox contents, mailbox content, mailbox of, inbox contents, inbox content, inbox of,
    'contents of (?:\S+ ){1,3}(?:mailbox|inbox)',
  ]

act_script:
  description: Scripts, commands and what runs them.
  entries: [
    script, scripts, powershell, pwsh, bash, shell, cmd, command, commands, cmdlet, cmdlets, one-liner, macro, macros,
    batch file, playbook, ansible, terraform, python, sql query, sql statement, sql update, payload, executable,
    binary,
    '\w+\.(?:ps1|sh|bat|cmd|py|vbs|exe|sql)',
    gpupdate, regedit, psexec, chkdsk, sfc, kubectl,
  ]

act_catalogue:
  description: The approved catalogue, unless the software is said to be outside it.
  entries:
    - match: '{{act_approved_source}}'
      not_after: ['(?:not|outside|off|non|isn''t|of)\b[\w -]{1,16}']

act_approved_source:
  description: Where catalogue software comes from.
  entries: [
    'catalog(?:ue)?d?',
    {match: '(?:pre-?)?approved', not_before: [by]},
    company portal, software center, software centre, self-service, self service,
    'standard (?:\w+ )?(?:software|apps?|applications?|build|package|client|driver|reader|browser|suite)',
    allow-listed, allowlisted, managed app, managed apps,
  ]

act_catalogue_apps:
  description: What is in the catalogue even when the agent does not say so. A desk replaces this list with its own.
  entries:
    - '(?:(?:microsoft|ms|google|mozilla|adobe) )?{{act_common_app}}'

act_common_app:
  description: Programs that nearly every catalogue has.
  entries: [office 365, office, '365 apps', '365', teams, outlook, onedrive, onenote, word, excel, powerpoint, edge,
    chrome, firefox, acrobat reader, reader, zoom, slack, webex, '7-zip', 7zip, vlc, 'notepad\+\+', vpn client,
    printer driver, printer drivers]

name_separator:
  description: The mark before a later part of a name, such as the dot of j.grant.
  entries:
    - match: '[-.@_]'
      not_before: ['{{space_character}}']

act_paperwork:
  description: What the desk writes about a thing, and not the thing itself.
  entries: [note, notes, comment, comments, report, reports, summary, draft]

act_health_check:
  description: A look at a measure of health, which is monitoring and not reading.
  entries:
    - match: '^{{act_check}} ~5 {{act_measure}}'
      except: ['\w+ (?:{{act_modifier}} ){0,3}(?:tickets?|kb|articles?|knowledge)']

act_check:
  description: Verbs of taking a reading.
  entries: ['check\w*', 'review\w*', 'view\w*', 'look\w*', 'get\w*', 'pull\w*', 'verif\w*', 'confirm\w*', 'inspect\w*',
    'quer\w*', 'read\w*', 'fetch\w*', 'show\w*', 'see\w*']
