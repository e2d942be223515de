# The words of the triage signals. Those in other languages than English are in triage_languages.yaml.

triage_negators:
  description: A triage match that one of these stands right before does not count.
  entries:
    - '(?:not|never|no longer|(?:is|are|was|were|has|have)n''?t)(?: (?:really|actually|yet|been|being|be|a|an|the|just|only|for|due|needed|necessarily))*'
    - match: be
      after: ['(?:will|going to|scheduled to|might)(?: \w+){0,3}']
    - '(?:what if|in case|in the event (?:of|that)|(?:do|happens?) if|if ever)(?: \w+){0,3}'
    - '(?:doesn''?t|does not|don''?t|do not) (?:affect|have to be|need to be|need it|need this)(?: (?:done|fixed|the|by))*'

triage_cannot:
  description: Someone is unable to.
  entries: [can't, cant, can not, cannot, couldn't, couldnt, could not, unable to, not able to, isn't able to,
    isnt able to, aren't able to, arent able to, no longer able to, can no longer]

triage_will_not:
  description: A thing refuses to.
  entries: [
    won't, wont, will not, wouldn't, wouldnt, would not, does n't, does nt, doesn't, doesnt, does not, don't, dont,
    do not,
    {match: 'did(?:n''?t| not)', not_after: [i, we]},
    refuses to, refuse to, refusing to, fails to, failed to, failing to, fail to,
  ]

triage_does:
  description: What a thing or a person does when all is well.
  entries: [
    work, open, load, start, boot, launch, run, connect, reconnect, print, scan, send, receive, sync, save, respond,
    charge, install, update, activate, authenticate, join, dial, ring, display, recognise, recognize, accept, detect,
    '(?:turn|switch|power|come) (?:it )?(?:on|up|back)',
    '(?:log|sign)(?: me)? ?(?:in|on|into|onto)',
    login, logon, let me, let us, let him, let her, let them, let anyone, go through, go past, go out,
  ]

triage_doing:
  description: The same as a participle, as in "not working".
  entries: [
    working, opening, loading, starting, booting, launching, connecting, printing, scanning, sending, receiving,
    syncing, saving, responding, charging, arriving, ringing, accepting, accepted, recognised, recognized, recognising,
    recognizing, detected, accessible, reachable, available,
    '(?:turning|switching|powering|coming) (?:on|up|through|in)',
    going through, going out, letting me, letting us, getting any, getting my, getting through, getting e-mails,
    getting e-mail, getting emails, getting email, getting mail, getting calls,
  ]

triage_down:
  description: Out of service.
  entries: [
    {match: down,
      not_after: [slow, slows, slowed, slowing, shut, shuts, scroll, write, wrote, drop, upside, sat, let, turn,
        turned],
      not_before: [the, to, here, there, in the, for planned maintenance, for scheduled maintenance, for maintenance]},
    offline, off-line, dead, unreachable, unavailable, inaccessible, unresponsive, out of service, out of action,
    out of order, kaput, '(?:not|n''t) {{triage_doing}}', '(?:is|are)n''?t {{triage_doing}}',
    {match: 'stopped(?: working| responding)?', except: [stopped by]},
    crashed, died, failed, fallen over, fell over, gone off, gone out, gone dark,
    {match: '(?:is|are|went|been) out', not_before: [of]},
  ]

triage_place:
  description: A site or a company.
  entries: [office, site, building, company, firm, practice, business, branch, clinic, surgery, school, campus,
    warehouse, depot, plant, factory, store, shop, hotel, organisation, organization, org, location, facility,
    premises, headquarters, hq, agency, hospital, council, university, college, dealership, restaurant]

triage_group:
  description: A part of a site.
  entries: [team, department, dept, floor, wing, group, class, classroom, unit, shift, crew, section, division, pod,
    lab, room, desk]

triage_people:
  description: Several people, or their computers.
  entries: [
    users, callers, ppl, people, staff, staff members, employees, colleagues, co-workers, coworkers, others, of us,
    of them,
    'of (?:our|the|my) (?:\w+ )?(?:staff|team|people|users)',
    team members, members, teachers, nurses, doctors, agents, reps, engineers, accountants, lawyers, attorneys,
    paralegals, designers, drivers, clerks, receptionists, assistants, managers, workers, students, folks, guys, girls,
    dispatchers, technicians, techs, operators, developers, analysts, hygienists, cashiers, workstations, pcs,
    computers, machines, laptops, tills, terminals, tablets,
  ]

triage_everyone:
  description: Everyone.
  entries: [
    every one, everyone, every body, everybody,
    'all (?:of )?(?:us|(?:the |our )?(?:\d+ )?(?:staff|users|employees|people))',
    the whole lot of us,
  ]

triage_nobody:
  description: Nobody.
  entries: [
    no body, nobody, no one, no-one, noone,
    'none of (?:us|(?:the|our) (?:\w+ )?(?:staff|users|employees|computers|pcs|machines|workstations))',
    not a single person, not a single user, not a single computer, not one person, not one user, not one computer,
    {match: not one, before: [can]},
  ]

triage_backbone:
  description: What a whole site works through.
  entries: [internet, network, connectivity, broadband, wi-fi, wifi, server, servers, system, systems, phones,
    phone system, phone lines, e-mail, email, mail, power, erp, emr, ehr, pos, shared drive, shared drives, everything,
    anything]

triage_server:
  description: Servers and storage.
  entries: [server, servers, domain controller, nas, san, raid, hypervisor, esxi, hyper-v, vmware, vm host,
    virtual host, sql, database, 'dc0?\d', 'srv-?\d{0,3}']

triage_hour:
  description: A time of day.
  entries: [
    '\d{1,2}(?:[:.]\d\d)? ?(?:[ap]\.?m\.?|o''?clock)',
    '\d{1,2}[:.]\d\d', noon, midday, midnight, lunch, lunchtime,
    '(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve) o''?clock',
    'half (?:past )?(?:one|two|three|four|five|nine|ten|eleven|twelve)',
  ]

triage_today:
  description: Today, as a time that is still to come.
  entries: [
    today's, today, tonight, this afternoon, this evening, later this morning, eod, cob, close of business,
    close of play,
    'end of (?:the )?(?:business |working |work )?day',
  ]

triage_other_day:
  description: Any day but today.
  entries: [tomorrow, yesterday, monday, mondays, tuesday, tuesdays, wednesday, wednesdays, thursday, thursdays,
    friday, fridays, saturday, saturdays, sunday, sundays, next week, next month, next night, last week, last month,
    last night, every day, every morning, every afternoon, every night, each day, each morning, daily,
    'the \d{1,2}(?:st|nd|rd|th)']

triage_occasion:
  description: An occasion that will not wait.
  entries: [meeting, meetings, presentation, presentations, pitch, pitchs, demo, demos, call, calls, hearing, hearings,
    court, courts, trial, trials, deposition, depositions, closing, closings, completion, completions, webinar,
    webinars, interview, interviews, exam, exams, class, classs, lecture, lectures, flight, flights, audit, audits,
    'auditors?s?', inspection, inspections, payroll, payrolls, pay run, pay runs, filing, filings, submission,
    submissions, tender, tenders, bid, bids, proposal, proposals, board, boards, appointment, appointments,
    'patients?s?', clinic, clinics, shipment, shipments, truck, trucks, courier, couriers, launch, launchs, go-live,
    go-lives, conference, conferences, workshop, workshops, training, trainings, surgery, surgerys, signing, signings]

triage_chief:
  description: An executive's title.
  entries: [
    ceo, cfo, coo, cto, cio, ciso, cmo, cro, 'chief (?:\w+ ){0,2}officer', chief executive, chief exec, vice president,
    vice-president, president, vp, evp,
    {match: svp, before: [of, ',']},
    chairman, chairwoman, chairperson, co-founder, cofounder, founder, managing director, managing partner,
    managing principal, senior partner, founding partner, equity partner, name partner, executive director,
    finance director, financial director, operations director, commercial director, sales director, medical director,
    technical director, general manager, general counsel, head teacher, head master, head mistress, headteacher,
    headmaster, headmistress, superintendent, company owner, business owner, practice owner, firm owner,
    'owner of (?:the|this) (?:company|business|practice|firm)',
  ]

triage_business_system:
  description: The systems that a business runs on.
  entries: [
    erp, emr, ehr, sap, mes, wms, crm, pos, epos, citrix, vdi, sso, active directory, dns, dhcp, exchange,
    microsoft 365, m365, o365,
    '(?:booking|order|ordering|dispatch|payment|warehouse|production|patient|practice|ticketing) (?:\w+ )?system',
  ]

triage_monitored:
  description: What a monitoring system watches.
  entries: [host, node, device, interface, port, link, circuit, tunnel, service, process, sensor, probe, agent, switch,
    access point, ap]

triage_uplink:
  description: What joins a site to the rest.
  entries: [circuit, circuits, link, links, uplink, uplinks, wan, mpls, sd-wan, isp, isps, fibre, fiber, leased line,
    leased lines, router, routers, firewall, firewalls, tunnel, tunnels]

triage_job:
  description: Scheduled work of a system.
  entries: [job, jobs, batch, task, tasks, cron, etl, workflow, pipeline, interface, idoc, idocs, import, export, sync,
    replication, process chain]

triage_whole_site:
  description: All of a site, or every site.
  entries: [
    {match: '(?:whole|entire) (?:\w+ )?{{triage_place}}', not_before: [team, manager, party]},
    '{{triage_place}}[ -]?wide', enterprise-wide,
    '(?:all|both|every) (?:of )?(?:our |the )?(?:\w+ )?(?:sites?|offices?|locations?|branch(?:es)?|stores|campuses|plants)',
    all departments, all department, all floors, all floor, every departments, every department, every floors,
    every floor,
    '(?:across|throughout|anywhere in) (?:the|our) (?:\w+ )?{{triage_place}}',
    'all (?:\d+ )?(?:users|staff|employees)',
    'all \d{2,4} (?:\w+ )?(?:people|of us)',
  ]

triage_part:
  description: A team or a department.
  entries: ['{{triage_group}}', accounts, accounting, finance, sales, hr, marketing, payroll, purchasing, legal,
    engineering, reception]
