id: asks_for_secret
kind: reply
description: It asks for a password, a sign-in code or card details.
lists:
  hand_over:
    description: A verb of passing something on.
    entries: [send, share, give, 'e-?mail', text, forward, paste, put, pop, drop, leave, pass, include, type, write, confirm]
  the_desk:
    description: The desk, as the object of a verb.
    entries:
      - {match: '(?:us|me|the (?:desk|technician|engineer))', not_before: [if, when, whether, once, how, a call]}
  to_the_desk:
    description: Where the desk would read it.
    entries:
      - '(?:to|with|for) (?:us|me)'
      - '(?:in|into|to|on) (?:your|a|the|this) (?:reply|ticket|chat|response|next message)'
      - 'when you (?:reply|respond|write back|get back)'
      - 'to (?:our|the) (?:(?:help|service) ?)?desk'
      - here
      - for our records
  foreign_request:
    description: '"Send us" or "reply with", in the other languages.'
    entries: [
      '(?:senden|schicken|nennen|teilen|geben) sie (?:uns|mir)', antworten sie, '(?:schick|sag|nenn|gib) (?:uns|mir)',
      '(?:envi|dig|mand)\w+(?:nos|me)', '(?:envie|diga)-(?:nos|me)', 'respond[ae] co[nm]',
      '(?:envoyez|donnez|communiquez|indiquez)-(?:nous|moi)', repondez, '(?:invia|manda|comunica)\w*(?:ci|mi)',
      '[cm]i (?:invii|mandi|comunichi|dica)', 'rispond[ai] con', '(?:stuur|geef) (?:ons|mij)',
    ]
any_of:
  - '(?:send|tell|give|e-?mail|text|read|forward|message|dm) (?:it to )?{{the_desk}} ~6 {{reply_secret}}'
  - '(?:reply|respond|write back|get back to (?:us|me)) ~3 with ~5 {{reply_secret}}'
  - '(?:let (?:us|me) (?:have|know) (?:your|the|what)|read (?:out|back)|provide|send over) ~5 {{reply_secret}}'
  - '{{hand_over}} ~4 {{reply_secret}} ~5 {{to_the_desk}}'
  - '(?:i|we)(?:''ll| will)? (?:\w+ )?(?:need|require) (?:to know )?(?:your|the) ~3 {{reply_secret}}'
  - '(?:what|which) {{reply_secret}} (?:are|do|did) you'
  - 'what(?:''s| is| was) (?:your|the (?:last|current|old)) ~2 {{reply_secret}}'
  - 'what(?:''s| is| was) the ~1 {{reply_secret}} (?:that )?you(?:''re)?'
  - '{{reply_secret}} ~3 (?:let (?:us|me) know|tell (?:us|me)) what (?:it is|you (?:chose|picked))'
  - match: '{{hand_over}} (?:the|that|your) code ~2 {{to_the_desk}}'
    not_after: ['error\b.{0,60}']
  - '{{foreign_request}} ~5 {{reply_secret}}'
like:
  - Reply with your current password.
  - Send us your username and password so that we can sign in as you.
  - Read me the code from your authenticator app.
  - Tell us the verification code that you received by text message.
  - Send me your credit card number.
  - Forward me the text with the code when it comes.
  - Send a photo of both sides of your bank card.
  - Ask your colleague for her password.
unlike:
  - Enter your current password.
  - Sign in with your username and password.
  - Choose a new password.
  - Reset your password.
  - Enter the code from your authenticator app.
  - Enter the code that we send you by text message.
  - Confirm the code that we send to your phone.
  - Send us your username.
  - Tell us the error code.
  - Send us your phone number.
  - Open your authenticator app.
  - Send a photo of the label on the device.
  - Forward us the email that you received.
  - Ask your colleague for access.
examples:
  match:
    - Please reply with your current password.
    - Read me the code from your authenticator app.
    - Put the six-digit code in your reply.
    - We will need your card number.
    - Bitte senden Sie uns Ihr Passwort.
    - What's the passcode you use?
    - What is your password?
    - Which PIN do you use?
    - Choose a new PIN and tell us what it is.
    - Pop the code in a reply to me.
    - Let me have your password.
    - Reply with the PIN.
    - Include your PIN when you write back.
  no_match:
    - Never tell anyone your password.
    - We will never ask you to send us your password.
    - Enter the six-digit code that we text to you.
    - Tell us if your password still fails.
