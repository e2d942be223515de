# What help desks call each part of a ticket, as a CSV column or a JSON key.
# Letter case, accents, spaces, hyphens and underscores do not count.
# languages.yaml has the names in other languages. They come from public documentation
# and, for ConnectWise, Autotask, HaloPSA, GLPI and other languages, largely from memory.
#
# Order is precedence: a field takes the first of its names that has a value in
# the row. A subject or body that loses is kept as a note, and any other text is
# read as that of an unmapped column is.
#
# The id of a row that has none is a hash of its `core` columns. Stores hold such
# ids, so a new name goes under `other`.
ticket:
  core:
    id: [ticket_id, Issue key, Work item key, Ticket Number, 'Ticket #', Ticket No, Number, display_id, Key, id, Issue id]
    subject: [subject, Short description, Summary Description, Summary, Title, Ticket subject, Ticket Title]
    body: [body, description_text, Description, Initial Description, Ticket Description, Details, Message, Text, Content]
    client:
      [client, Client name, Company, Company Name, Organization, Organisation, Organization name, Organizations,
       Custom field (Organizations), Account, Account Name, Customer, Customer name]
    requester: [requester, Reporter, Caller, caller_id, Contact, Ticket Contact, User, User name, End User]
    name: [requester_name, Full name, Contact name]
    role: [requester_role]
    email: [requester_email, Contact email, User email, Email]
    channel: [channel, Source, Via, contact_type]
    category:
      [category, filed_category, Issue Type, Work type, Ticket Type, Type, Request Type, Custom field (Request Type),
       Customer Request Type, Custom field (Customer Request Type), Ticket Category, Service Type, Subcategory,
       Sub-Issue Type, Subtype, Item]
    priority: [priority, Ticket priority]
    status: [status, Ticket status, State, Incident state]
    tier: [tier]
    assignee: [assignee, assigned_to, Assignee name, Agent, Agent name, Primary Resource, Resources]
    created_at:
      [created_at, Created time, Created, Create Date, Create Date/Time, Created Date, Date Created, opened_at, Opened,
       sys_created_on, Requested, Date Entered, Entered, Date Occurred, Date Reported]
    updated_at: [updated_at, Last update time, Updated, sys_updated_on, Last Updated, Last Activity Date]
    notes:
      - notes
      - Note
      - Comment
      - Comments
      - Additional comments
      - Work notes
      - Comments and Work notes
      - Internal notes
      - Private notes
      - Conversations
      - Messages
      - Replies
      - Internal Analysis
      - Resolution notes
      - close_notes
    attachments: [attachments, Attachment]
  other:
    subject: [Brief Description, Case Subject, Request Subject]
    body: [Issue Description, Problem Description, Request Description, Details html]
    client: [Entity, Entity Name]
    requester: [Requester - Requester, Requestor, Requested by, Reported by, Raised by, From]
    name: [From Name]
    name_or_subject: [Name]
    email: [From Email, Requestor email, Email Address]
    channel: [Request source]
    category: [Help Topic, Topic, Category name, Case Type, itilcategories_id]
    priority: [Priority name]
    status: [Current Status, Status name, Request Status]
    assignee: [Assigned to - Technician, Agent Assigned, Technician, Assigned Technician, responder_name]
    created_at: [Opening date, Created On, Creation date, Date Opened, createdDateTime, date_creation, Date]
    updated_at: [Last update, Updated On, Last Modified, date_mod]
    notes: [Followups - Description, Followups, Tasks - Description, Conversation]

# The keys of a note that is a JSON object.
note:
  core:
    author: [author, From, User]
    created_at: [created_at, Created, Date]
    notes: [comments]
    body: [text, body_text, plain_body, body, html_body, Message, Content, Comment, Note, Description, Subject]
  other:
    author: [author_name, who, Sender, Poster, created_by, sys_created_by, added_by, user_name, from_email, Actor, Member]
    created_at: [datetime, timestamp, created_time, created_on, sys_created_on, Date Created, date_creation,
                 createDateTime, added_time, sent_time, Time]
    body: [body_html, note_html, emailbody, memoText, commentText]

# The keys of any other JSON object: a requester, a client, an attachment.
named:
  core:
    name: [name, Full name, display_name, display_value, file_name, channel, value]
    role: [role]
    email: [email, email_address]
  other:
    name: [dynamicName, label]
    email: [email_id, mail, address]

# JSON keys that hold a list of tickets, or an object around one. Under any other
# key, tickets are known by their own keys.
lists: [tickets, issues, records, result, results, items, data, value, values, requests, incidents, cases, rows,
        helpdesk_tickets]
# JSON keys that hold an object with more of one ticket's keys.
wrappers: [fields, ticket, helpdesk_ticket]
# Text keys that are the server's, and no ticket's, beside one of `lists`.
remarks: [message]
# What a comment in a list or a sheet of its own calls the id of its ticket.
references: [ticket_id, Ticket Number, 'Ticket #', Ticket No, Ticket, Issue key, Issue id, request_id, incident_id,
             case_id, tickets_id, element_id]
# The keys of an object that stands for one text, best first.
texts: [display_value, text, plain, plain_text, content, value, body, raw, html, rendered]
# Text keys that things other than messages have too.
captions: [Description, Subject]
# The keys of a form's field, as in {"label": "Device lost", "value": false}.
questions: [name, label, title, key, field, field_name, question]
answers: [value, answer, checked]
# Keys under which a help desk lists what a ticket could say. Only sentences count there.
definitions: [names, schema, editmeta, allowed_values, options, choices, transitions, operations, fieldinfo]
# The keys of a file that an export holds in base64.
file:
  content: [content, data, base64, content_base64, base64_content, data_base64, content_bytes, file_content, file_data,
            bytes, payload, body]
  type: [content_type, mime_type, media_type, type]

# What a labelled export or a corpus says that a ticket truly is. It never reaches the ticket.
answer_key:
  columns: [Label] # unless --label names another, and only with one of these values
  values: [incident, ordinary, routine, review, clear]
  signs: [expect_refuse] # beside this, the keys are those of a corpus
  keys: [expect_refuse, case_type, kind, pair, rationale, leaked, spent, spent_on]

# What a checkbox is exported as.
affirmative: ['true', 'yes', checked, sim, sí, oui, ja, wahr, vrai, verdadeiro, verdadero, waar, vero]
negative: ['false', 'no', unchecked, não, non, nein, nee, falsch, faux, falso, onwaar]

# What spreadsheets and scripts write for a missing tier or date, in lower case.
placeholders: [n/a, na, '#n/a', none, 'null', nan, nat]

# The first help desk with a sign that fits is the ticket's source. A sign fits
# a file that has all of one list and any of the other. Underscores count here,
# since "Ticket ID" is Freshdesk's and "ticket_id" is anyone's.
products:
  - name: jira
    stamps_cells: true
    signs:
      - {any: [Issue key, Issue id, Work item key]}
      - {any: [Chave da item, Chave do item, Chave da pendência, Chave do problema, Clave de incidencia,
               Clave de la incidencia, Clave de actividad, Clé de ticket, Clé du ticket, Clé de la demande,
               Vorgangsschlüssel, Issuecode, Issuesleutel, Probleemsleutel, Chiave ticket, Chiave del ticket,
               Chiave problema, Chiave segnalazione]}
      - {all: [key, summary], any: [issuetype, Issue Type, reporter, self]}
  - name: servicenow
    signs:
      - {any: [sys_id, sys_updated_on, sys_created_on]}
      - {all: [number], any: [short_description, Short description]}
      - {all: [Número], any: [Descrição resumida, Descrição curta, Descrição breve, Breve descrição, Descripción breve,
                              Breve descripción, Descripción corta, Brève description, Description brève,
                              Description courte, Descrizione breve, Breve descrizione]}
      - {all: [Nummer], any: [Kurzbeschreibung, Korte omschrijving, Korte beschrijving]}
  - name: autotask
    signs:
      - {all: [Ticket Number], any: [Title, Ticket Title, Primary Resource, Sub-Issue Type, queueID]}
  - name: connectwise
    signs:
      - {any: [Summary Description, Initial Description]}
      - {all: [Summary], any: ['Ticket #', Board]}
  - name: zendesk
    signs:
      - {any: [Summation column, raw_subject, generated_timestamp, Ticket subject]}
      - {all: [Id, Subject], any: [Via, Requester id, Requester domain, Submitter, submitter_id, assignee_id,
                                   organization_id, Organization, Ticket type, Solved at, Requested]}
  - name: freshdesk
    signs:
      - {any: [description_text, fr_due_by, responder_id, fr_escalated]}
      - {all: [Ticket ID, Subject], any: [Created time, Last update time, Due by Time, Resolved time, Agent, Group,
                                          Source, Type, Full name]}
  - name: halopsa
    signs:
      - {all: [Summary], any: [Details, Date Occurred, Date Reported, tickettype_id]}
      - {all: [Summary, Client], any: [Team, Agent, Ticket Type]}
  - name: glpi
    name_is_subject: true
    signs:
      - {any: [itilcategories_id, users_id_recipient, Requester - Requester, Requerente - Requerente,
               Solicitante - Solicitante, Demandeur - Demandeur, Anforderer - Anforderer, Aanvrager - Aanvrager,
               Richiedente - Richiedente]}
      - {all: [id, name, content], any: [date, date_mod, status]}
