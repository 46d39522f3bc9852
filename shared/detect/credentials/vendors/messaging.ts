import { inUrl, named, prefixed, vendor } from './formats'

export const MESSAGING = [
  vendor(
    'slack_token',
    'Slack token',
    "Revoke or regenerate it in the app's settings at api.slack.com/apps, or end the session that it belongs to.",
    prefixed(
      'xoxb- xoxp- xoxa- xoxr- xoxs- xoxo- xoxc- xoxe- xapp- xwfp- xoxe.xoxb- xoxe.xoxp-',
      '{url:50:16-300}',
    ),
    prefixed('xoxd-', '{any:80:30-400}'),
    named('slack', '{hex:32} {alnum:24}'),
  ),
  vendor(
    'slack_webhook',
    'Slack webhook',
    "Remove the webhook in the Slack app's settings, under Incoming Webhooks.",
    inUrl('hooks.slack.com/services/', 'T{upper:10:5-14}/B{upper:10:5-14}/{alnum:24:16-48}'),
    inUrl(
      'hooks.slack.com/workflows/ hooks.slack.com/triggers/',
      '{upper:11:8-14}/{base64:50:24-100}',
    ),
  ),
].flat()
