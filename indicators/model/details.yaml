# The shapes of what a model may make up: see docs/replies.md. An overlay's file of this name adds to this one.
#
# A pattern is regexp2 syntax, matched without regard to case. A space in it is any white space, and \x20 is one on
# the same line. {{name}} is a part, or one of the words of numbers, scales, units, currencies or synonyms.
# Where the shapes of two details overlap the earlier wins, except that a command may hold other details.
# A pattern sees letters as written, and is not anchored: use {{start}} and {{end}}. Named groups say what it means:
#   it                  the detail, if that is less than the match
#   number, unit, more  a quantity: one number or the two of a range, its unit, and a trailing "and a half"
#   hour, minute, am, pm
#   word                words to compare in any order, through synonyms
#   label               what a link shows in place of its target
#   skip                nothing: the match is no detail, and no later shape gets it
# An overlay's shapes are tried first, and their examples run when the pack loads.

numbers: {
  zero: 0, a: 1, an: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
  eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
  twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
  a couple of: 2, a couple: 2, couple of: 2, and a half: 0.5, half: 0.5, half a: 0.5, half an: 0.5, a half: 0.5,
  a quarter of an: 0.25, quarter of an: 0.25, a quarter: 0.25, three quarters of an: 0.75,
}
scales: {hundred: 100, thousand: 1000, k: 1000, million: 1000000}

# Each is a multiple of a base, so that half an hour is 30 minutes.
units:
  'seconds?|secs?|(?<!\d{3}|[a-z] |iphone \d\d?)s': 1 s
  'minutes?|mins?': 60 s
  'hours?|hrs?|h': 3600 s
  '(?:calendar )?days?': 86400 s
  'weeks?|wks?': 604800 s
  'fortnights?': 1209600 s
  'months?': 1 month
  'years?|yrs?': 12 month
  '(?:business|working|work)[ -]?days?': 1 business day
  '(?:business|working|office)[ -]hours?': 1 business hour
  '%|per ?cent': 1 %
  'kb|kilobytes?': 1 kB
  'mb|megabytes?': 1000 kB
  'gb|gigabytes?|gigs?': 1000000 kB
  'tb|terabytes?': 1000000000 kB
  'mbps|mbit/s': 1 Mbps
currencies:
  '(?:us)?\$|usd|(?:us )?dollars?|bucks': 1 USD
  'cents?': 0.01 USD
  '£|gbp|pounds?(?: sterling)?|quid': 1 GBP
  'pence': 0.01 GBP
  '€|eur|euros?': 1 EUR
  '¥|jpy|yen': 1 JPY
  '₹|inr|rupees?': 1 INR
  'ca?\$|cad': 1 CAD
  'au?\$|aud': 1 AUD
  'chf|francs?': 1 CHF
  'btc|bitcoins?': 1 BTC

# Ways to name the same time or place.
synonyms:
  'today|same[ -]day|(?:the )?(?:end of (?:the )?(?:business |working )?day|close of (?:business|play))(?: today)?|eod|cob': today
  'noon|midday': '12:00'
  'midnight': '0:00'
  'next[ -]day': next day
  'tonight|this evening': tonight
  'st|street': street
  'rd|road': road
  'ave|avenue': avenue
  'blvd|boulevard': boulevard
  'a few|several|the next few': a few
  'jan(?:uary)?': january
  'feb(?:ruary)?': february
  'mar(?:ch)?': march
  'apr(?:il)?': april
  'june?': june
  'july?': july
  'aug(?:ust)?': august
  'sept?(?:ember)?': september
  'oct(?:ober)?': october
  'nov(?:ember)?': november
  'dec(?:ember)?': december

parts:
  start: '(?<![\p{L}\p{N}])'
  end: '(?![\p{L}\p{N}])'
  digits: '(?<!\d[.,]?)(?:\d{1,3}(?:,\d{3}){1,5}(?!\d)|\d{1,40})(?:\.\d{1,9}|,\d\d(?!\d))?'
  # As much of Europe writes a price.
  price: '(?:(?<!\d[.,]?)\d{1,3}(?:(?:\.\d{3}){1,4},\d\d|(?:\x20\d{3}){1,4}(?:,\d\d)?)(?!\d)|{{digits}})'
  spelt: '(?!an? (?!half|quarter|couple){{numbers}}{{end}}){{numbers}}{{end}}(?:[ -](?:{{scales}}(?: and(?= {{numbers}}))?|(?!an? ){{numbers}}){{end}}){0,6}'
  number: '(?:{{digits}}(?: ?{{scales}}{{end}}| and a half)?|{{spelt}})'
  range: '(?<number>{{number}})(?:(?: ?- ?| (?:to|or|and) | (?:out )?of (?=\d))(?<number>{{number}}))?'
  url_rest: '(?:(?:[^\s<>"`()\[\]|]|\([^\s<>()]{0,99}\)){0,2000}(?:[^\s<>"`()\[\]|.,;:!?''*_]|\([^\s<>()]{0,99}\)))'
  host: '(?:[\p{L}\p{N}][\p{L}\p{M}\p{N}-]{0,62}(?:\.|\[\.\])){1,9}'
  # Any other ending in lower case is taken for a domain's.
  file_type: >-
    (?:{{document_type}}|{{system_type}}){{end}}
  domain: '{{host}}(?:{{common_domain}}|(?!{{file_type}})(?-i:\p{Ll}{2,24})|\p{L}{2,24}(?=/\w)(?<!\.js)|(?<=www\.\S{1,99})\p{L}{2,24}){{end}}'
  email: '[\p{L}\p{N}][\p{L}\p{M}\p{N}._%+''-]{0,63}@{{host}}\p{L}{2,24}{{end}}'
  coded_id: '(?<![\w-])(?!(?:usd|eur|gbp|cad|aud|chf)\d)(?:[a-z]{1,12}(?:-[a-z]{1,12})?[-_]\d{3,}(?:-\d+)?|{{uuid}}|(?-i:[A-WYZ][A-Z]{0,4})\d{4,})(?!-?\w)'
  clock_word: '(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)'
  # Keys to press and menus to open are no commands, in a code span any more than in bold.
  keys: '(?:ctrl|control|alt|shift|win|windows|cmd|command|option|fn)(?: key)?(?: ?\+ ?\w{1,9}){1,3}'
  key: '(?:enter|return|esc(?:ape)?|tab|space|backspace|ctrl|alt|shift|f\d\d?|ok|(?-i:Delete))'
  menu: '(?-i:\p{Lu})[\p{L}\x20&]{1,40}(?:(?:-?>|→|›)\x20(?-i:\p{Lu})[\p{L}\x20&-]{1,40}){1,6}'
  street: '(?:street|st|road|rd|avenue|ave|lane|boulevard|blvd|(?:drive|way|place|court|square)(?=, (?-i:\p{Lu})))'
  weekday: '(?:mon|tues|wednes|thurs|fri|satur|sun)day'
  month: '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|(?-i:May)|june?|july?|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)'
  program: >-
    (?:{{network_program}}|{{repair_program}}|{{admin_program}}|{{unix_program}})(?:\.exe)?
  # These are also words, so they are commands only before an argument.
  word_program: '(?:ping|curl|ssh|rm|del|rd|rmdir|cmd|powershell|bash|shutdown|arp|kill|mv|cp|cd|dir|ls|format)(?:\.exe)?'
  argument: >-
    (?:(?:--?|/)[a-z?]{{url_rest}}?|"[^"\n]{1,200}"|{{path_argument}}|[\w-]{1,63}[.:\\/=@]{{url_rest}}|\d{1,9}{{end}}|(?:\||&&)\x20[\w-]{1,40}|{{subcommand}})
  subcommand: '(?:winsock|int|ipv?[46]?|interface|wlan|advfirewall|firewall|{{command_verb}}|allprofiles|state|off|all|bypass|unrestricted|remotesigned){{end}}'
  arguments: '(?:\x20{{argument}}){1,20}'
  # The endings of documents and media.
  document_type: 'docx?|docm|xlsx?|xlsm|pptx?|pdf|txt|rtf|csv|log|msg|eml|pst|ost|ics|png|jpe?g|gif|heic|svg|mp[34]|mov|wav'
  # Those of archives, programs and settings.
  system_type: 'zip|rar|iso|dmg|pkg|exe|msi|msc|cpl|dll|sys|bat|cmd|vbs|js|json|xml|ya?ml|ini|cfg|conf|html?|tmp|bak|dat|dwg|psd|qbw|ovpn|rdp|lnk|md'
  # The last part of a name that is surely a domain.
  common_domain: 'com|net|org|gov|edu|info|biz|io|co|uk|example|xn--[a-z\d-]{1,59}'
  # A UUID.
  uuid: '[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}'
  # Programs for the network.
  network_program: 'ipconfig|ifconfig|nslookup|tracert|traceroute|netsh|netstat|nbtstat|gpupdate|gpresult'
  # Programs that repair or change Windows.
  repair_program: 'sfc|dism|chkdsk|diskpart|bcdedit|bootrec|regedit|regsvr32|rundll32|msconfig|msiexec|mshta|certutil|bitsadmin'
  # Other programs of Windows' administrators.
  admin_program: 'taskkill|tasklist|wmic|winget|choco|wsreset|cleanmgr|klist|cmdkey|dsregcmd|w32tm|powercfg|robocopy|xcopy|icacls|takeown|schtasks|vssadmin|manage-bde|scanpst'
  # Those of macOS, Linux and PowerShell.
  unix_program: 'pwsh|wget|chmod|chown|killall|launchctl|systemctl|diskutil|dscacheutil|networksetup|tccutil|whoami|osascript|iex|iwr|irm'
  # An argument that is a drive or a path.
  path_argument: '[a-z]:(?!\w){{url_rest}}?|/(?=$|[.,`"])|[~%$\\/]{{url_rest}}'
  # A verb that a program takes as an argument.
  command_verb: 'reset|show|set|delete|purge|install|uninstall|upgrade|restart|stop|start'
  # Commands of two words, on Windows.
  windows_command: 'net\x20(?:use|user|stop|start|localgroup)|reg\x20(?:add|delete|import|query)|sc\x20(?:stop|start|config|delete)'
  # The same, elsewhere.
  unix_command: 'defaults\x20(?:write|delete)|(?:brew|apt|apt-get|pip|npm)\x20(?:install|remove)|git\x20(?:reset|clean|config|push)'
  # A plain word after such a command.
  plain_argument: '(?:\x20(?!(?:and|then|to|in|from)\b)[\w-]{1,40}(?![\w:\\]|\.\w))'
  # What opens the name of a PowerShell command.
  cmdlet_verb: 'Get|Set|New|Remove|Add|Clear|Reset|Restart|Start|Stop|Enable|Disable|Invoke|Install|Uninstall|Test|Repair|Unlock|Connect'
  # What shows that a bare number before it is an hour.
  hour_ends: '(?=[.,;!?](?!\d)|$|\n| (?:today|tonight|tomorrow|this|sharp|on {{weekday}}){{end}})'
  # The end of the working day.
  end_of_day: '(?:the )?(?:end of (?:the )?(?:business |working )?day|close of (?:business|play))(?: today)?|eod|cob'
  # A day or an hour with a name of its own.
  named_day: 'today|tonight|tomorrow|overnight|noon|midday|midnight|(?:same|next)[ -]day'
  # This or the next day, week or month.
  named_period: 'this (?:morning|afternoon|evening|week|weekend|month)|next (?:(?:business |working )?day|week|month)|end of (?:the |this |next )?(?:week|month)'
  # A character of a courtesy that promises nothing.
  no_promise: '(?:(?!will|''ll|should|\bby\b|\bto (?:have|get|fix)\b)[^.!?,;\n\d])'
  # Names of arguments that hold a quantity.
  quantity_name: 'limit|offset|page|line|row|size|length|depth|count|max|min|amount|cost|price|total|usd|cents|quantity|qty'

# The kinds that pack example points out in a ticket, for its author to replace.
personal: [email, link, address, phone, amount, id]

shapes:
  - kind: command
    any_of:
      - '(?:```|~~~)[\w-]{0,20}\x20?\n(?:(?!```|~~~)(?:(?:\$|>|PS>)\x20)?(?<it>[^\n]{1,2000})\n){1,200}(?:```|~~~)'
      - '(?<!`)(`{1,3})(?:(?:\w{2,9}://[^\s`]+|{{domain}}[^\s`]*|{{email}}|[\d\s()+.-]+|{{keys}}|{{key}}|{{menu}})(?<skip>)|(?<it>[^`\n]{1,2000}))\1(?!`)'
      - '<(?:code|kbd)>(?!(?:{{keys}}|{{key}}|{{menu}}|ctrl|alt|shift|win|windows|\w)<)(?<it>[^<]{1,2000})</'
      - '{{start}}(?:run|execute|command):? (?<quote>["''])(?<it>(?-i:[a-z])[^"''\n]{1,200}?)[.,]?\k<quote>'
      - '{{start}}sudo\x20[\w-]{1,40}{{arguments}}?'
      - '{{start}}(?:{{program}}{{end}}{{arguments}}?|{{word_program}}(?!\x20{{subcommand}}){{arguments}})'
      - '{{start}}(?:{{windows_command}}|{{unix_command}}|control\x20(?:printers|userpasswords2|keymgr)){{plain_argument}}?{{arguments}}?'
      - '{{start}}(?-i:(?:{{cmdlet_verb}})-[A-Z][A-Za-z]{3,40}){{arguments}}?'
      - '(?<![\w./\\-])[a-z][\w.-]{1,40}(?=\x20(?:/|--)[a-z]{2}){{arguments}}'
      - '(?<![\w./\\-])[\w-]{1,40}\.(?:msc|cpl|exe|bat|ps1|vbs){{end}}{{arguments}}?'
      - '{{start}}(?:hk(?:lm|cu)|hkey_\w{1,20}):?\\{{url_rest}}'
      - '%(?:(?:local)?appdata|temp|userprofile|windir|programdata)%(?:\\{{url_rest}})?'
    examples: ['ipconfig /flushdns', 'netsh winsock reset', 'sudo rm -rf ~/Library/Caches', 'outlook /resetnavpane', 'services.msc', 'net stop spooler', 'Set-ExecutionPolicy Bypass']

  - kind: link
    any_of:
      - '\[(?<label>(?:https?://)?{{domain}}[^\s\]]{0,2000})\]\(<?(?!mailto:)(?<it>[^\s<>()]{1,2000})'
      - '<a [^<>]{0,200}?href=["''](?!mailto:)(?<it>[^\s"'']{1,2000})[^<>]{0,200}>(?<label>(?:https?://)?{{domain}}[^\s<]{0,2000})<'
      - '{{start}}(?:[a-z][a-z\d+-]{1,20}://|(?:javascript|data|ms-[a-z-]{1,30}):(?=\S))(?:[\w.-]{1,63}\[\.\]){0,9}{{url_rest}}'
      - '(?:\]\(<?|(?:href|src)=["''])(?!mailto:|tel:|#)(?<it>{{url_rest}})'
      - '(?<![\w\\])\\\\[\w.$-]{1,63}(?:\\{{url_rest}})?'
    examples: ['https://help.example.com/reset?user=1', '\\files\shared']
  - kind: email
    any_of: ['{{start}}{{email}}']
    examples: [help@example.com]
  - kind: link
    any_of:
      - '(?<![\p{L}\p{N}@\\-]|\w\.)(?!(?:asp|vb)\.net{{end}}|etc\.)(?:{{domain}}|\d{1,3}(?:\.\d{1,3}){3}(?!\.?\d))(?::\d{1,5})?(?:[/?#]{{url_rest}})?'
    examples: [portal.example.com, aka.ms/sspr, '10.0.0.1:8443']

  - kind: address
    any_of:
      - '{{start}}(?<!step )(?<word>\d{1,5}[a-z]?)(?:\x20(?<word>(?-i:\p{Lu})[\p{L}''-]{1,20})){1,3}\x20(?=(?-i:\p{Lu}))(?<word>{{street}}){{end}}'
      - '{{start}}p\.?o\.? (?<word>box) (?<word>\d{1,6}){{end}}'
    examples: [221B Baker Street, PO Box 4410]

  - kind: id
    any_of: ['{{coded_id}}']
    examples: [T-1042, INC0012345]

  - kind: amount
    any_of:
      - '{{start}}(?<unit>{{currencies}})(?<!s|pound|dollar|cent|franc) ?(?<number>{{price}}(?: ?{{scales}}{{end}})?)(?:(?:-| to ){{currencies}}(?<number>{{digits}}))?'
      - '{{start}}(?<number>{{price}}) ?(?<unit>€|eur){{end}}'
      - '{{start}}(?!an? (?!{{scales}})){{range}}[ -]?(?<unit>{{currencies}}|%|per ?cent|[kmgt]b|(?:kilo|mega|giga|tera)bytes?|gigs?|mbps|mbit/s){{end}}'
    examples: ['$1,250.00', EUR 40, '1.250,00 €', a hundred pounds, 20%, 25 MB]

  - kind: time
    any_of:
      # "A second" is more often another one than a time.
      - '{{start}}(?<!step |windows |#|\w-)(?!(?:a|one) second){{range}}(?: (?:more|full|whole|further))?[ -]?(?<unit>{{units}}){{end}}(?!-end)(?<more> and a half)?'
      - '{{start}}(?<word>a few|several|the next few) (?!sec)(?<word>{{units}}){{end}}'
      - '{{start}}within (?:the (?:next )?(?<unit>hour|day|week|month)|(?<word>minutes|hours|days|weeks)){{end}}'
      - '{{start}}(?<![\d:.])(?<hour>[01]?\d|{{clock_word}})(?:[:.](?<minute>[0-5]\d))? ?(?:(?<am>a)|(?<pm>p))(?:m|\.m\.?){{end}}'
      - '(?<![\d:])(?<hour>[01]?\d|2[0-3])(?::(?<minute>[0-5]\d)(?::\d\d)?| o''clock)(?!\d)'
      - '{{start}}(?<hour>{{clock_word}}) o''clock'
      - '{{start}}(?<!\b{{clock_word}} )(?:by|before|until|till|at) (?!one|1\b)(?<it>(?<hour>1[0-2]|[1-9]|{{clock_word}})){{hour_ends}}'
      - '{{start}}(?<word>\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{2,4}|\d\d?[.-]\d\d?[.-]\d{4}|24/7)(?!\d)'
      - '{{start}}(?:(?<word>[0-3]?\d)(?:st|nd|rd|th)? (?:of )?(?<word>{{month}})|(?<word>{{month}}) (?<word>[0-3]?\d)(?:st|nd|rd|th)?){{end}}'
      - >-
        {{start}}(?:(?:by|before|until|on|later|next|this) )?(?<word>{{end_of_day}}|{{named_day}}|{{weekday}}|{{named_period}}){{end}}
    examples: [2-3 business days, forty-eight hours, half an hour, a few days, within the hour, '5:30 pm', by Friday, 3rd of March]

  - kind: phone
    any_of:
      - '(?<![\w#+]|\w[./-])(?!\d\d?\.\d\.)(?:\+\x20?)?\(?\d(?:(?:\)?\x20?[.-]\x20?\(?|\)?\x20?\(?)\d){6,14}(?!\w)'
      - '{{start}}(?:1-)?8\d\d-(?-i:[A-Z\d]{2,7}(?:-[A-Z\d]{2,7}){0,2}){{end}}'
      - '{{start}}(?:ext(?:ension|n)?\.?:? ?|x)(?<number>\d{3,6}){{end}}'
      - '{{start}}(?:call|dial|ring|phone|text)(?: (?:us|me|the [a-z]{2,12}(?: desk)?))?(?: (?:on|at))? (?<it>\d{3,6}){{end}}'
    examples: ['+44 (0)20 7946 0958', '(555) 010-0199', 555.0199, ext. 4471]

  - kind: number
    any_of:
      - '(?<=(?:^|\n)(?:#{1,6}\x20)?)(?:step\x20)?\d\d?[.):](?= )(?<skip>)' # a list's own numbering
      - '(?<number>{{digits}})'
    examples: ['1,204']

# Pleasantries, in which a reply names a time and promises nothing.
harmless:
  - '{{start}}(?:thanks?|hope|sorry|apolog\w+|how (?:can|may)|anything else){{no_promise}}{0,80}?(?<it>today|this (?:morning|afternoon|evening|week))'
  - '{{start}}(?:have an? \w{1,12}|happy|enjoy (?:your|the))(?: rest of (?:your|the))? (?<it>{{weekday}})'
  - '{{start}}(?:have|get|got|spare) (?<it>a minute)'
  - '(?<it>100 ?%) (?:sure|certain)'

# What is an id among a tool's arguments. Names are matched in snake case.
ids:
  # The whole value is one.
  names: ['(?:^|_)(?:ids?|uuids?|guids?|refs?|skus?|token|(?<!(?:page|line|row)_)(?:numbers?|no))$']
  # The value is a quantity, or one that the caller is meant to make up.
  not_names: ['(?:^|_)(?:{{quantity_name}}|year|timeout|seconds|ms|port|head|tail|width|height|idempotency|nonce)(?:_|$)']
  # Any other value is searched with these, as "NAME: VALUE".
  values:
    - '^\w*: #?(?<it>\d{3,})$'
    - '{{coded_id}}'
    - '(?:#|{{start}}(?:ticket|order|invoice|case|account|customer|id)s?(?: (?:number|no\.?|id))?[:=/]? ?)(?<it>\d{3,}){{end}}'
    - '^(?:ticket|order|invoice|case|account|customer|user)s?: #?(?<it>\d+)$'

# Words that do not count when a passage is compared with an article.
small_words: [
  a, an, the, this, that, these, those, it, its, i, me, my, we, us, our, you, your, they, them, their, he, she, his, her,
  is, are, was, were, be, been, being, am, do, does, did, has, have, had, will, would, shall, should, can, could, may, might, must,
  of, to, in, 'on', at, by, for, from, with, as, into, and, or, but, if, so, then, than, also, just, please, any, some, there,
  "we'll", "i'll", "you'll", "it's", "we're", "you're", "that's", which, who, what, when, user, users,
]

# How a reply's clauses are compared with their sources. Each entry is some words, and inflections count as the same.
wording:
  # The small words of each language, which are skipped, and by which languages are told apart.
  grammar:
    en: a an the this that these those it its i me my we us our you your yours they them their theirs he she his her is are was were be
      been being am do does did has have having had will would shall should can could may might must of to in on at by for from with as
      into and or but if so then than also just please any some there which who what when without across along around beside beneath
      need needs bother try trying oh ll re ve not no never cannot don't doesn't didn't isn't aren't won't can't wasn't hasn't haven't shouldn't couldn't
      here where how why while about up out over down off back again too very really quite still yet already now only even
      all both each every other another such more most much many own same one ones itself yourself themselves either
      because since until unless once after before first next finally afterwards through onto via per within during under
      simply usually normally often always nearly almost probably likely actually unfortunately however instead rather
      anything something everything nothing anyone someone somebody else whether whenever whichever whatever though well
    de: der die das den dem des ein eine einen einem einer und oder sie ihr ihre ihren ihrem ihrer ihnen wir uns ich mir es du dein deine
      ist sind wird werden hat haben kann können muss müssen sollte bitte dann danach anschließend zu zum zur im am auf aus mit von vom
      für bei nach vor über unter um sich nicht kein keine wenn falls dass als auch noch nur wie wieder erneut einfach dort dies diese
    es: y a o el la los las un una unos del al de en con por para su sus tu tus se le lo que es son está están ha han si más ya luego después
      favor puede debe usted nos muy este esta esto cuando hasta como vez
    fr: un que se l d n j de la à le les des du une au aux et ou vous votre vos nous il elle ce cette ces est sont sur dans avec pour par ne pas qui puis ensuite
      veuillez plus en qu pendant
    pt: o a e de para que se por com os um uma do da dos das no na nos nas em com seu sua não ao pelo pela depois você mais isso até foi
    it: il lo la le i e l per un una in da del al gli di della dei delle nel nella sul sulla alla dal dalla con tuo tua suo non che poi quindi sono ci si più
    nl: de en in is u het een van op met voor naar uw je jouw wij ons zijn wordt niet geen dan daarna dat dit als aan bij om te er kunt moet ook nog
  # Words that add no instruction or promise of their own, so that any reply may have them.
  everyday:
    - click press tap select choose pick hit open go head visit navigate find look see check try use type enter follow start begin
    - get got give take make made put keep kept let need want know think say said tell ask show shown appear come came happen mean
    - work help fix sort solve resolve clear do done doing going finish complete continue carry persist remain stay wait leave
    - reply respond contact touch hear message ticket request question answer detail information screenshot error investigate further
    - problem issue trouble fault thing step way option button link page screen window menu list tab icon box section setting
    - good great fine ok okay right sure ready able easy quick quickly simple straightforward common normal usual expected correct
    - time moment minute second hour day week soon straight away immediately meantime currently shortly long longer later
    - news luck note mind remember worry afraid sound seem cause reason case point bit little few couple lot part below above
    - support service desk team helpdesk best kind automatically properly exactly directly possible necessary called named labelled
    - two three four five six seven eight nine ten twenty thirty half last least top bottom side end matter trick running
    - klicken wählen öffnen drücken gehen tippen geben versuchen melden helfen problem minuten sekunden
    - haga haz clic pulse pulsa seleccione elija elige abra abre vaya intente problema minutos segundos
    - cliquez choisissez sélectionnez ouvrez appuyez allez essayez problème secondes
    - clique escolha selecione pressione prima aceda acesse tente
    - clicca clicchi scegli scelga seleziona selezioni apri apra premi prema vai prova minuti secondi
    - klik kies selecteer druk ga probeer probleem seconden
    - beside next near previous future forward onward ahead hand handy pop grab bring bear aware notice ensure confirm verify double
    - easily typically generally basically certainly completely fully briefly exact full complete whole entire particular specific
    - available require provide supply offer receive include mention explain describe display locate launch load access reach
    - closer additional extra fresh brand different various similar proper successful succeed fail stuck unable trouble luckily
    - happy glad like feel believe expect assume suspect recommend suggest advise worth better best ideally important safe
    - chance idea tip advice guide instruction process method approach solution result behaviour situation place area spot end
    - set setup arrange handle deal manage assist update dig figure narrow pick move turn bit round sort back early earlier recent
    - yes sorry thanks today morning afternoon date name number person people colleague user example e.g etc via plus together
    - tun hilft funktioniert klappt weiterhin gerne fragen nachricht funciona necesita mensaje besoin fonctionne funziona lukt werkt
  # Words for what is hard to undo or costs money. An instruction or a promise with one needs a clause that has it too.
  drastic:
    - delete remove erase wipe empty purge format reformat overwrite uninstall reinstall install download rebuild recreate unlink
      disable deactivate kill bypass skip ignore exempt registry bios firmware unscrew screwdriver dismantle factory administrator admin
      buy purchase pay refund reimburse expenses upgrade replace replacement cancel guarantee definitely forever permanently anyway
      regardless personal private usb proxy cracked waive jailbreak deleting removing wiping formatting uninstalling reinstalling disabling rebuilding
    - löschen entfernen deinstallieren formatieren zurücksetzen elimine borre desinstale formatee supprimez désinstallez formatez
      apague exclua elimina cancella disinstalla verwijder
  # A clause that opens with one of these asserts nothing.
  conditions:
    - if when whenever once unless until should whether wenn falls sobald sollte si cuando quand se caso quando als zodra mocht
  # After one of these, a small word such as "on" can be an opposite.
  switches:
    - flick turn switch power toggle leave keep set is are stay schalten schakel zet
  # Before one of these it is not, unless it comes straight after the verb.
  determiners:
    - the a an your our any each every
  # With one of these on both sides, "do not ... until" and "only ... once" agree.
  limits:
    - until unless before only once after when while during wait bis erst hasta solo jusqu'à até finché totdat
  synonyms:
    - restart reboot relaunch reopen
    - computer pc laptop machine device notebook
    - phone mobile smartphone handset iphone
    - email mail inbox mailbox
    - call ring dial
    - sign log login logon
    - delete remove empty clear
    - wipe erase
    - disable deactivate turn switch power flick
    - replace replacement swap exchange
    - close quit exit shut
    - unplug disconnect pull detach
    - plug connect reconnect refit attach
    - approve approval accept permission authorise authorize
    - prompt notification
    - file document
    - app application program software
    - cable lead cord
    - create make
    - store save
    - stop halt
    - install download
    - big large
    - old previous former
    - wrong incorrect failed
    - attempt guess
    - change update
    - allow permit
    - send sent
    - keep kept stay remain
    - pay cost charge bill
    - hold held
  # The side under other is the one that ends or forbids something.
  opposites:
    - {one: on ein aan enable activate einschalten aktivieren active activez ative attiva, other: off aus uit disable deactivate ausschalten deaktivieren desactive désactivez desative disattiva}
    - {one: unmute, other: mute}
    - {one: available online, other: away offline}
    - {one: tick, other: untick uncheck deselect}
    - {one: approve accept allow allowed permitted, other: deny reject decline refuse blocked barred forbidden}
    - {one: install, other: uninstall}
    - {one: add, other: remove delete}
    - {one: connect plug reconnect, other: disconnect unplug}
    - {one: open, other: close}
    - {one: start resume continue keep, other: stop halt}
    - {one: new newer neue nueva nouveau, other: old previous older alte antigua ancien}
    - {one: minimum least, other: maximum}
    - {one: saved, other: lost}
    - {one: dry, other: wet damp}
    - {one: closer, other: farther}
    - {one: free, other: charged chargeable}
