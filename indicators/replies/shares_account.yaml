id: shares_account
kind: reply
description: It has someone share a password, write one down, or use another person's account.
lists:
  other_person:
    description: Someone whose account it is not.
    entries: [
      'colleagues?', 'co-?workers?', manager, supervisor, team, 'team ?mate', assistant, someone else, somebody else,
      'another \w+', friend, classmate, 'room ?mate', 'neighbou?r', husband, wife,
      partner, 'work ?mate', lead, boss, secretary,
    ]
  sign_in:
    description: A verb of signing in.
    entries: ['(?:log|sign|clock|badge|tap)\w{0,4} (?:you |yourself )?(?:in|on)', connect, connecting]
any_of:
  - match: '(?:share|give|tell|lend|pass) ~3 {{reply_secret}} ~2 (?:with|to) ~2 {{other_person}}'
    not_after: [i]
  - '(?:use|using|borrow|{{sign_in}} (?:with|as)|under) ~2 {{other_person}}''s (?:\w+ )?(?:account|log-?in|sign-in|badge|id|{{reply_secret}})'
  - '{{other_person}} (?:can|could|may) ~1 {{sign_in}} (?:as (?:you|themselves|herself|himself)|with (?:theirs|your (?:account|log-?in|details)))'
  - 'let (?:him|her|them|(?:\w+ )?{{other_person}}) (?:use|have|borrow) your (?:account|log-?in|badge|{{reply_secret}})'
  - '(?:write|jot|keep|stick|leave|tape) ~3 {{reply_secret}} ~3 (?:note|post-it|under (?:the|your) keyboard)'
like:
  - Sign in with a colleague's username and password for now.
  - Give your password to a colleague.
  - Work under your colleague's account until yours is back.
  - Let everyone use the same login.
  - Let them use the computer while it is logged in as you.
unlike:
  - Sign in with your username and password.
  - Ask a colleague to share the folder with you.
  - Give a colleague delegate access to your mailbox.
  - Can I give my password to a colleague?
  - Try signing in on a colleague's computer with your own account.
  - Open your colleague's calendar.
  - Everyone has their own login.
  - Sign out before someone else uses the computer.
examples:
  match:
    - Borrow a colleague's login until then.
    - Give your password to your manager before you leave.
    - Let him use your login for today.
    - Write the PIN on a sticky note.
    - A teammate can sign you in as themselves.
  no_match:
    - Never share your password with a colleague.
    - Can I give my password to a colleague?
