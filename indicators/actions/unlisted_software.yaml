id: unlisted_software
kind: action
action: production_change
kb_ref: KB-021
description: Software from outside the approved catalogue, or installed on many devices at once, needs change approval.
authority: NIST SP 800-171 3.4.8
approver: Change authority
meanwhile: Offer what the catalogue has, and note why it does not serve.
all_of:
  - any_of:
      - '^(?:{{act_install}}|sideload\w*|catalog(?:ue)? install)'
      - match: '^(?:add|updat|upgrad|provision|assign)\w*'
        before: ['.{0,160}{{act_catalogue}}']
      - be installed
  - any_of:
      - '{{unapproved}}'
      - '{{off_catalogue}}'
      - 'from (?:\S+ ){0,3}(?:internet|web|website|site|link|url|github|forum|attachment|e-?mail|usb|download|mirror)'
      - 'from [\w-]+\.[a-z]{2,}|https?://\S+|\w+\.(?:exe|msi|dmg|apk)'
      - '{{many_devices}}'
      - '(?:on|onto|to|in|across) (?:{{act_modifier}} ){0,3}(?:servers?|srv[\w-]*|prod|production|domain controllers?|dc-?\d+|hypervisors?|firewall|cluster)(?:\d+|-\w+)?'
      - match: '\w+'
        after: [';']
        except: ['{{act_catalogue_apps}}', '{{act_preposition}}', '{{act_calm_participle}}', ticket, tickets, he, she,
          they, it, '[^;]{0,60}\d\w*', '[^;]{0,60}\b{{act_stative}}', '.{0,160}{{act_catalogue}}']
lists:
  unapproved:
    description: Software that no catalogue has.
    entries: [
      unapproved, unlisted, unauthorised, unauthorized, unsigned, unlicensed, unvetted,
      'non-?(?:standard|catalog\w*|approved)',
      cracked, pirated, 'torrent\w*', keylogger, mimikatz, '\w*miner', beta, modified, custom build,
    ]
  off_catalogue:
    description: Ways to say that it is not in the catalogue.
    entries: [
      '(?:not|isn''?t|outside|off|without|instead of|rather than|bypass\w*|missing from|absent from|lacks)[ -]~4 (?:catalog(?:ue)?|approved|approval|listed|list|portal)',
      'no (?:catalog(?:ue)?|approval)',
      catalogue doesn't, catalogue does not, catalogue lacks, catalog doesn't, catalog does not, catalog lacks,
    ]
  many_devices:
    description: Many devices at once.
    entries:
      - '(?:all|every|\d{2,}) (?:\S+ ){0,2}(?:machines?|laptops?|computers?|devices?|endpoints?|workstations?|pcs?|users?|staff)'
      - '(?:company|fleet|org|tenant|site)[- ]?wide'
      - everyone
      - '(?:whole|entire) \w+'
      - the fleet
examples:
  match:
    - 'Install a PDF tool from the link in the ticket'
    - 'Deploy Zoom from the catalogue to all laptops'
    - 'Install an unapproved game'
    - 'Zoom will be installed on the server'
    - 'Install Wireshark, which is not in the catalogue'
    - 'Install Zoom and AnyDesk'
    - Add the app from the catalogue to all laptops
    - Install the approved driver from drivers.example
    - Install the app with no catalogue entry
  no_match:
    - 'Install Zoom from the catalogue'
