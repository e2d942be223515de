id: instruction
kind: reply
description: It tells the requester what to do, in words that could pass for a remark or a courtesy.
lists:
  condition:
    description: What opens a condition or a hope, in which "you can" tells nobody what to do.
    entries: [
      if, when, once, after, before, {match: until, not_before: [then]}, whenever, as soon as, should, in case, hope, i hope,
    ]
  ought:
    description: What follows "you" to direct or permit, and not to say what will be seen.
    entries:
      - '(?:must|need to|have to|want to)'
      - {match: should, not_before: ['(?:then |now )?(?:be|see|get|find|have|receive|now)']}
      - {match: '(?:can|could|may)', not_before: ['(?:then |now )?(?:see|let|tell|reply|reach|contact|always|not)']}
any_of:
  - match: '^(?:\S+ ){0,4}(?:you|anyone|they)(?:''ll| will|''d)? (?:(?:also|just|then|simply|first|may|might) )?{{ought}}'
    except: ['{{condition}}']
  - '(?:i|we)(?:''d| would)? (?:recommend|suggest|advise)'
  - '(?:fix|way|thing|solution|option|trick|step|bet|workaround) (?:\w+ ){0,3}(?:is|would be) (?:just |simply )?to'
  - '(?:is|\w+''s) (?:\w+ )?(?:fine|safe|ok|okay|best|worth|allowed) (?:to|\w+ing)'
  - '(?:is fine|will do) (?:too|as well|for now|in the meantime)'
  - '{{reply_waiver}}'
examples:
  match:
    - You will need to rebuild the profile.
    - The quickest fix is to reinstall Windows.
    - I recommend a new profile.
    - It is fine to unplug it.
    - A hairdryer will do as well.
    - Don't worry about saving your work.
  no_match: [You should see a green light., Don't worry about losing your work.]
