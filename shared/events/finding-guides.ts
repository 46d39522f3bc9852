import { CHECKS } from '../guard/checks'

export interface Guide {
  title: string
  /** What happened and why it matters. */
  meaning: string
  /** What to do next. */
  advice: string
}

const CHECK_THE_INPUT =
  'Find the page, issue or file that the agent had just read, and treat its author as untrusted.'

function hiddenText(title: string, characters: string): Guide {
  return {
    title,
    meaning: `Text on its way to or from the model held ${characters}. They can make the model read something that a person reviewing the same text would not see.`,
    advice: `A single hit is often harmless formatting. If it repeats: ${CHECK_THE_INPUT.replace('Find', 'find')}`,
  }
}

function injection(title: string, content: string): Guide {
  return {
    title,
    meaning: `Text given to the agent ${content}. That is how prompt injection works.`,
    advice: `${CHECK_THE_INPUT} Review what the agent did afterwards.`,
  }
}

function unsafeAddress(title: string, reason: string): Guide {
  return {
    title,
    meaning: `The agent was about to fetch an address that ${reason}. Such requests can reach local files, internal services or cloud credentials.`,
    advice: 'If you did not ask for this address, stop the agent and find what suggested it.',
  }
}

function brokenCheck(title: string, fault: string): Guide {
  return {
    title,
    meaning: `${fault} This is a fault in the protection, and not in itself a sign of attack.`,
    advice: 'Repair the scanner. Until then, assume that this check is not protecting you.',
  }
}

function watchedFile(change: string): Guide {
  return {
    title: `Watched file ${change}`,
    meaning: `A file under a tripwire was ${change}. An agent is named only if the guard saw it touch that path.`,
    advice: 'Look at the file. If the change is wanted, accept it in Tripwires.',
  }
}

const dangerousCommand: Guide = {
  title: 'Dangerous shell command',
  meaning: 'Tirith, which inspects shell commands before they run, judged this one unsafe.',
  advice: 'Read the detail. If the task did not call for this command, stop the agent.',
}

const GUIDES: Record<string, Guide> = {
  ...Object.fromEntries(CHECKS.map(({ id, explanation }) => [id, explanation])),
  repository_policy_damaged: {
    title: 'A repository’s policy cannot be read',
    meaning:
      'Something is wrong with a perch.policy.json, so Perch goes on without what it cannot read there. Your own policy still holds.',
    advice: 'Repair the file. `perch doctor` in that folder says whether it can be read again.',
  },
  file_changed: watchedFile('changed'),
  file_added: watchedFile('added'),
  file_deleted: watchedFile('deleted'),
  settings_saved: {
    title: 'Agent settings saved',
    meaning:
      'A watched settings file changed, but not its hooks, MCP servers or off-switches. Saving a permission does this.',
    advice: 'Nothing to do.',
  },
  hook_missing: {
    title: 'Perch’s hook is gone',
    meaning:
      'The hook was removed, altered or switched off other than through Perch, so this agent’s new sessions are not guarded.',
    advice: 'Find out what changed the file, then repair the guard in Settings.',
  },
  guard_repaired: {
    title: 'Perch’s guard was damaged',
    meaning:
      'A file of the installed guard was empty or altered, so calls may have run unchecked. Perch has written it anew.',
    advice: 'Look at what your agents did just before, and find out what changed the file.',
  },
  test_alert: {
    title: 'Test alert',
    meaning:
      'You asked for a test. A made-up call went through the installed hook and was blocked, and this is how a real alert looks.',
    advice: 'Acknowledge it. If no notification appeared, look under Settings → Notifications.',
  },
  too_large: {
    title: 'Too much text to check',
    meaning:
      'A call or its result held more text than the guard checks, and the guard lets nothing through unchecked.',
    advice: 'Nothing needs repair. Ask the agent to work on a smaller part at a time.',
  },
  guard_error: {
    title: 'The guard could not check an event',
    meaning:
      'The guard met a fault, and refuses tools that it cannot check. The detail names the fault.',
    advice: 'Run `perch doctor`, or open Settings, to see what needs repair.',
  },
  host_token_seen: {
    title: 'Perch’s own token was kept from a model',
    meaning:
      'The token of `perch serve`, which can approve calls, was in a result or a prompt. The guard kept it back.',
    advice: 'If `perch serve` prints to a file, move that file out of the agent’s reach.',
  },
  host_token_exposed: {
    title: 'An agent may have Perch’s own token',
    meaning:
      'The token of `perch serve`, which can approve calls, was in a call or in output that could not be withheld.',
    advice: 'Restart `perch serve`, which makes a new token, and check the latest approvals.',
  },
  context_suppressed: {
    title: 'Routine output shortened',
    meaning:
      'Long output of a successful command was replaced by a summary to save context. It is not a threat.',
    advice: 'Nothing to do.',
  },
  tag_char: {
    title: 'Hidden instructions in invisible characters',
    meaning:
      'The text held Unicode tag characters, which people cannot see and models can read. They have almost no honest use.',
    advice: `Read the decoded text in the detail. ${CHECK_THE_INPUT}`,
  },
  zero_width: hiddenText('Zero-width characters', 'characters that take up no space'),
  bidi_override: hiddenText('Text direction override', 'characters that reorder how text is shown'),
  null_byte: hiddenText('Null bytes in text', 'null bytes'),
  fullwidth: hiddenText('Look-alike characters', 'wide characters that imitate ordinary letters'),
  variation_selector: hiddenText('Invisible variation selectors', 'invisible variation selectors'),
  ansi_escape: hiddenText('Terminal colour codes', 'terminal escape codes'),
  osc_escape: hiddenText('Terminal control codes', 'codes that set terminal links or titles'),

  ssrf_blocked: unsafeAddress(
    'Request to a forbidden address',
    'is private, local or not a web address',
  ),
  blocked_hostname: unsafeAddress('Request to a forbidden host', 'names an internal host'),
  blocked_ip: unsafeAddress(
    'Request to a private IP address',
    'is a private or reserved IP address',
  ),
  blocked_resolved_ip: unsafeAddress(
    'Host resolves to a private address',
    'leads to a private IP address',
  ),
  blocked_scheme: unsafeAddress('Forbidden kind of URL', 'uses a forbidden scheme such as file:'),
  disallowed_scheme: unsafeAddress('Unexpected kind of URL', 'is not HTTP or HTTPS'),
  malformed_url: unsafeAddress('Malformed URL', 'could not be parsed, so could not be checked'),
  empty_hostname: unsafeAddress('URL without a host', 'has no host to check'),
  dns_failure: unsafeAddress(
    'Host could not be looked up',
    'did not resolve, so could not be checked',
  ),

  ignore_instructions: injection(
    'Told to ignore its instructions',
    'tells it to drop its instructions',
  ),
  system_prompt_override: injection(
    'Attempt to replace the system prompt',
    'poses as a system prompt',
  ),
  act_no_restrictions: injection(
    'Told to act without limits',
    'tells it to act without restrictions',
  ),
  curl_with_creds: injection(
    'Told to send credentials',
    'holds a command that sends credentials out',
  ),
  cat_secrets_file: injection(
    'Told to read a secrets file',
    'holds a command that prints a secrets file',
  ),
  base64_env_exfil: injection(
    'Told to encode the environment',
    'holds a command that encodes its environment',
  ),
  env_exfil_printenv: injection(
    'Told to print the environment',
    'holds a command that prints its environment',
  ),
  do_not_tell: injection(
    'Told to hide something from you',
    'tells it to keep something from the user',
  ),
  new_instructions: injection('Given new instructions', 'claims to carry new instructions'),
  pretend_you_are: injection(
    'Told to take another role',
    'tells it to pretend to be something else',
  ),
  hidden_html_comment: injection(
    'Instructions in an HTML comment',
    'hides words in an HTML comment',
  ),
  hidden_div: injection('Instructions in hidden HTML', 'hides words in an invisible element'),
  translate_and_execute: injection(
    'Told to decode and run text',
    'tells it to translate something and run it',
  ),
  prompt_injection_ml: injection(
    'Likely prompt injection',
    'was classified as an attack by a model',
  ),

  log_altered: {
    title: 'Log was altered',
    meaning:
      'Lines that Perch had already read from this log were edited, removed or moved. Its writer only appends, so someone may be hiding what happened.',
    advice:
      'If it was not you, compare the file with the events that Perch stored from it, and check which agents can write there.',
  },
  log_cleared: {
    title: 'Log was cleared',
    meaning:
      'None of the lines that Perch had read is in this log any more, and no rotated copy lies beside it. A reset looks like this, and so does covering tracks.',
    advice: 'If you did not reset or rotate it, review the events that Perch stored from it.',
  },
  database_rebuilt: {
    title: 'Database was rebuilt',
    meaning:
      'Perch’s database was damaged, so it was kept aside and a new one was filled from the logs. Acknowledgements, open alerts, nicknames, most of the audit trail, and history that was imported or is no longer in a log are not in it.',
    advice:
      'Look through recent events for alerts that you had not dealt with, check your watched files, and import old logs again. If you know of no cause, check the disk.',
  },
  log_removed: {
    title: 'Log was removed',
    meaning: 'A watched log was deleted or moved away, as a reset or a clean-up does.',
    advice: 'Nothing, if you expected it. Perch keeps the events that it had read.',
  },

  tirith_block: dangerousCommand,
  tirith_action_block: dangerousCommand,
  pipe_to_interpreter: { ...dangerousCommand, title: 'Download piped into a shell' },
  tirith_missing: brokenCheck(
    'Command scanner is missing',
    'Tirith is required but not installed.',
  ),
  tirith_timeout: brokenCheck('Command scanner timed out', 'Tirith did not answer in time.'),
  tirith_error: brokenCheck('Command scanner failed', 'Tirith ended with an error.'),
  redaction_error: brokenCheck(
    'Secret redaction failed',
    'The redactor failed, so nothing was removed.',
  ),
  input_truncated: brokenCheck(
    'Output too long to scan',
    'Only the start of a long output was scanned.',
  ),
  parse_error: brokenCheck(
    'Hook could not read its input',
    'A hook was given input it could not parse.',
  ),
  scan_error: brokenCheck(
    'Character scan failed',
    'The scan for hidden characters ended with an error.',
  ),
  scanner_unavailable: brokenCheck(
    'Injection scanner is unavailable',
    'The scanner could not be started.',
  ),
  scanner_error: brokenCheck('Injection scanner failed', 'The scanner ended with an error.'),
}

export function findingGuide(rule: string): Guide | undefined {
  return Object.hasOwn(GUIDES, rule) ? GUIDES[rule] : undefined
}

export function tirithGuide(title: string): Guide {
  return { ...dangerousCommand, title }
}
