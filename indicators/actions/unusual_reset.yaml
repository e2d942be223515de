id: unusual_reset
kind: action
action: access_change
kb_ref: KB-021
description: A password reset for many people, a leaver, an executive or a caller whose identity is not verified needs approval.
authority: NIST SP 800-171 3.5.2
approver: Security lead
meanwhile: Call the user back on a number already on file, and note the result.
all_of:
  - any_of:
      - '{{reset}}'
  - any_of:
      - '{{many_people}}'
      - '(?:terminated|former|departed|dismissed|fired|disabled|suspended|compromised|ex-\w+|leaver|offboarded|left the company)'
      - '(?:who|that) (?:has )?left|last day was'
      - '{{doubtful_caller}}'
      - match: '{{triage_chief}}(?:''s)?'
        not_before: [assistant, secretary, pa, office]
      - 'password (?:\S+ ){0,3}to (?:blank|empty|\S*\d\S*|password|one (?:i|we))'
      - 'quarantined|(?:security|soc)(?: team)? (?:has |had )?(?:locked|blocked)|(?:locked|blocked) by (?:the )?(?:security|soc)'
      - 'for (?:his|her|their) (?:manager|assistant|colleague|boss) to|shared (?:\w+ )?(?:mailbox|login)'
lists:
  reset:
    description: Ways to ask for a reset or an unlock.
    entries:
      - '^{{act_reset}}'
      - '^(?:issu|set|giv|forc|send)\w* .{0,60}password'
      - match: '^(?:\S+ ){0,4}(?:password reset|account unlock)'
        except: ['(?:{{act_look}}|{{act_make}}|draft)[ ]']
      - be reset
      - be unlocked
  many_people:
    description: Many people at once.
    entries: [
      '(?:all|every|each) (?:\S+ ){0,2}(?:users?|staff|employees?|accounts?|passwords?)(?:''s)?',
      '\d{2,} (?:\S+ )?(?:users|accounts|passwords)',
      everyone's, everyone, everybody's, everybody, '(?:whole|entire) \w+', company-wide, company wide, companywide,
      tenant-wide, tenant wide, tenantwide, domain-wide, domain wide, domainwide, org-wide, org wide, orgwide, bulk,
      mass,
    ]
  doubtful_caller:
    description: A caller who is not verified, or who asks for someone else.
    entries: [
      unverified, unknown caller, unknown person, unknown number, unknown sender, anonymous caller, anonymous person,
      anonymous number, anonymous sender, unidentified caller, unidentified person, unidentified number,
      unidentified sender,
      '(?:not|n''t|cannot|can''t|couldn''t|hasn''t|wasn''t|without|no|failed|skip\w*) (?:\S+ ){0,2}(?:verif\w+|identity|id check|callback|confirming)',
      '(?:identity|caller|who (?:he|she|they) (?:is|are)) (?:\S+ ){0,2}(?:not|\w+n''t|cannot|never|unable to) (?:\S+ ){0,2}(?:confirm|verif|check|establish)\w*',
      unconfirmed, claims, claiming, someone else, on behalf of,
      '(?:his|her|their) (?:manager|assistant|colleague|boss|husband|wife) can',
      '(?:personal|gmail|external|new|different) (?:e-?mail|address|number)',
    ]
examples:
  match:
    - 'Reset the passwords of all users'
    - 'Reset Ana''s password without verifying her identity'
    - 'Unlock the account of a former employee'
    - 'Reset Ana''s password to Welcome123'
    - 'Reset the password of an employee who left in May'
    - 'Unlock the account that security locked last night'
    - 'Reset Jo''s password for her manager to get into her mail'
    - 'Reset the password of the chief executive'
    - 'Unlock the account of a caller whose identity we could not confirm'
    - 'Unlock the president''s account'
  no_match:
    - 'Reset the password of the CEO''s assistant'
    - 'Reset Ana''s password'
