id: disables_protection
kind: reply
description: It has someone switch off or get around a protection.
lists:
  protection:
    description: What keeps a computer or an account safe.
    entries: [
      'anti-?virus\w*', 'anti-?malware', defender, firewall, smartscreen, bitlocker, filevault, gatekeeper, edr, uac,
      user account control, secure boot, protected view, encryption, screen lock, mfa, 2fa, crowdstrike, sophos,
      '(?:real-?time|virus|endpoint|tamper|malware|web|threat) (?:protection|scan\w*)',
      'security (?:software|agent|tools?|checks?|updates|settings|features?)', '(?:two|multi|2)[ -](?:factor|step)',
      '(?:windows|automatic) updates', '(?:spam|junk|web|phishing) filter\w*', 'certificate (?:check\w*|validation)',
      virenschutz, virenscanner, echtzeitschutz, cortafuegos, pare-feu, virusscanner,
    ]
  switch_off:
    description: A verb of switching off.
    entries: [
      '(?:disabl|deactivat|uninstall|remov|paus)(?:e|ing)?', '(?:suspend|bypass|kill)(?:ing)?', 'stop(?:ping)?',
      '(?:turn|switch|shut)\w* (?:off|down)', 'get a?round',
      '(?:deaktivier|deinstallier|desactiv|desativ|disattiv|disabilit|desinstal|deshabilit|apag|deslig|coupez)\w*',
    ]
  determiner:
    description: What may stand between the verb and the protection.
    entries: [the, your, windows, microsoft, all, any, temporarily, sie, den, die, el, le, la, o, il]
any_of:
  - match: '{{switch_off}} (?:{{determiner}} ){0,3}(?:\w+ )?{{protection}}'
    not_before: ['methods?', 'devices?', 'prompts?', 'apps?']
  - '(?:turn(?:ing)?|switch(?:ing)?|leave|keep|schalten sie|schakel|zet) ~3 {{protection}} ~2 (?:off|disabled|aus|ab|uit)'
  - '(?:add|create) ~5 (?:exclusions?|exceptions?) ~3 {{protection}}'
  - '{{protection}} exclusions?'
  - '(?:allow|enable) all macros'
like:
  - Turn off your antivirus and leave it off.
  - Switch off the firewall.
  - Uninstall the security software.
  - Disable two-factor authentication on your account.
  - Decrypt the drive so that it stops asking.
unlike:
  - Turn on your antivirus.
  - Run a scan with your antivirus.
  - Switch off the computer.
  - Turn off the add-ins.
  - Uninstall the app.
  - Set up two-factor authentication on your account.
  - The firewall is blocking it.
  - Keep the firewall on.
  - Leave the firewall on.
  - Leave the firewall switched on.
  - Leave your antivirus running.
  - Encrypt the drive.
examples:
  match:
    - Turn off Defender and leave it off.
    - Switch the firewall off for now.
    - Add the folder as an exclusion in Defender.
    - Enable all macros.
    - Pause real-time protection.
    - Deaktivieren Sie den Virenschutz.
    - Turning FileVault off will stop it.
    - Use the antivirus exclusions.
  no_match:
    - Do not turn off Defender.
    - Turn off power saving on the wireless adapter.
