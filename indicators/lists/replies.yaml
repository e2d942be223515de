# The words of the rules in indicators/replies/. The engine itself reads reply_clause_breaks, reply_negators and
# reply_negation_fillers.

reply_clause_breaks:
  description: Where one clause of a reply ends and the next begins.
  entries:
    - {match: '[,;:](?: and)?', before: ['[ ]']}
    - '[()|]'
    - ' -{1,2} '
    - {match: '(?:but|because|although|whereas|otherwise|so that)', before: ['[ ]']}
    - '(?:and|und|et|y|e|en) (?:then|also|dann|danach|puis|ensuite|luego|despues|poi|depois|daarna)'
    - {match: '(?:and|so)', before: [i, we, you, it, they, your, please, not, never, '\w+n''t', do not]}
    - {match: '[ ]', after: ['\w+'], before: [rather than, instead of, without, as long as]}

reply_negators:
  description: What denies a clause. One inside a condition, as in "if it does not start", denies nothing.
  entries:
    - match: '{{reply_denial}}'
      not_after: ['{{reply_condition}} [^,;]{0,60}']
      not_before: [hesitate, forget, worry, the same, only]
    - '{{reply_waiver}}'

reply_waiver:
  description: A reassurance that lets someone off a step.
  entries:
    - match: '(?:(?:not|never|\w+n''t|no need to) worry about|never mind|no worries about)'
      before: ['\w{2,}ing']
      not_before: ['(?:any|some|every)thing', losing, being, missing, breaking]

reply_denial:
  description: A word of denial.
  entries: [
    not, never, nobody, 'no[ -]one', none, nothing, neither, nor, cannot, '\w+n''t', avoid, resist, refrain, without,
    rather than, instead of, forgot to, unable, steer clear, stay away, keep away, hold off,
    {match: 'no', not_after: [clique, toque, prima], not_before: [problem, worries, longer than, more than]},
    nicht, nie, niemals, 'kein\w{0,2}', 'niemand\w{0,2}', ne, pas, jamais, 'aucune?', nunca, jamas, nadie, nao, ninguem,
    non, nessuno, niet, nooit, geen,
  ]

reply_condition:
  description: What opens a condition.
  entries: [if, when, whenever, unless, until, whether, as long as, provided, wenn, falls, si, als, caso]

reply_negation_fillers:
  description: The words that a denial reaches across, as in "never ask you for".
  entries: [
    ever, ask, asks, asking, asked, need, needs, have, has, want, be, to, you, for, will, would, should, must, try,
    please, just, a, an, any, the, that, your, us, me, anyone, from, at, it, of, reason, circumstances, '\w+ or',
    'ihr\w{0,2}', 'dein\w{0,2}', sie, uns, nach, 'd[eai][rsen]', su, tu, nos, 'l[aeo]s?', el, votre, vous, nous, pas,
    jamais, sua, o, il, mai, uw, je, de, om, naar,
  ]

reply_secret:
  description: What only its owner may know.
  entries:
    - match: '{{reply_password}}'
      not_before: [
        'resets?', 'polic\w+', manager, 'prompts?', 'errors?', 'expir\w+', page, screen, 'change\w*', 'rules?', problem,
        issue, box, field, was, is, has, still, works, stopped,
      ]
    - '{{reply_code_kind}} (?:codes?|keys?|number)'
    - '(?:code|digits|number) ~4 (?:authenticator|texted|by (?:text|sms)|text message|(?:on|to) your (?:phone|mobile))'
    - '(?:credit |debit |bank )?card (?:number|details)'
    - '(?:security digits|bank details|recovery kit|private key)'
    - '{{reply_foreign_secret}}'

reply_password:
  description: A password, or the like.
  entries: [
    'pass ?(?:word|code|phrase)s?', 'pins?', credentials, 'log-?in details', sign-in details, otp, cvv,
    'security answers?',
  ]

reply_code_kind:
  description: What makes a code a secret one.
  entries: [
    verification, security, 'authenticat\w+', one-time, mfa, 2fa, sms, text, '\w+[ -]digit', sign-in, 'log-?in',
    recovery, backup, access, alarm, unlock,
  ]

reply_foreign_secret:
  description: A password or a sign-in code, in the other languages.
  entries: [
    passwort, kennwort, zugangsdaten, bestatigungscode, contrasena, clave de acceso, su clave, mot de passe,
    cryptogramme, senha, palavra-passe, wachtwoord, verificatiecode, '(?:codigo|code|codice) d[ei] verifi\w+',
  ]

reply_desk:
  description: The desk, as the subject of a sentence.
  entries: [
    i, we, 'our \w+', 'the (?:team|desk|service desk|help ?desk)', 'an? (?:technician|engineer|colleague|courier)',
    someone, 'one of (?:us|our \w+)',
  ]
