import { inUrl, matching, named, prefixed, vendor, wordsOf } from './formats'

export const MESSAGING = [
  vendor(
    'slack_token',
    'Slack token',
    prefixed('xoxb- xoxp- xoxa- xoxr- xoxs- xoxo- xoxc- xoxe- xapp- xwfp-', '{url:50:16-300}'),
    prefixed('xoxd-', '{escaped:80:30-600}'),
    named('slack', '{hex:32} {alnum:24}'),
  ),
  vendor(
    'slack_webhook',
    'Slack webhook',
    inUrl('hooks.slack.com/services/', 'T{upper:10:5-14}/B{upper:10:5-14}/{alnum:24:16-48}'),
    inUrl(
      'hooks.slack.com/workflows/ hooks.slack.com/triggers/',
      '{upper:11:8-14}/{base64:50:24-100}',
    ),
  ),
  vendor(
    'discord_token',
    'Discord token',
    matching(
      // The first digits of a bot's ID, in base64.
      wordsOf(
        'mta mte mti mtm mtq mtu nja nje nji njm njq nju njy njc njg njk nza nze nzi nzm nzq nzu nzy nzc ' +
          'nzg nzk oda ode odi odm odq odu ody odc odg odk ota ote oti otm otq otu oty otc otg otk',
      ),
      () => /(?<![\w.-])[MNO][A-Za-z0-9]{23,27}\.[\w-]{6}\.[\w-]{27,40}(?![\w-])/y,
      {
        yes: ['login("«MTA{alnum:23}.{url:6}.{url:38}»")'],
        no: ['NotificationCenterDelegate.shared.handleIncomingRemoteNotification'],
      },
    ),
    named(
      'discord',
      '{alnum:24:24-28}.{url:6}.{url:27:27-40} {url:32} {hex:64} mfa.{url:84:20-100}',
    ),
  ),
  vendor(
    'discord_webhook',
    'Discord webhook',
    inUrl(
      'discord.com/api/webhooks/ discordapp.com/api/webhooks/',
      '{digits:18:17-20}/{url:68:60-80}',
    ),
  ),
  vendor(
    'teams_webhook',
    'Microsoft Teams webhook',
    inUrl(
      'webhook.office.com/webhookb2/ outlook.office.com/webhook/',
      '{uuid}@{uuid}/IncomingWebhook/{alnum:32}/{uuid}',
    ),
  ),
  vendor(
    'google_chat_webhook',
    'Google Chat webhook',
    matching(
      ['chat.googleapis'],
      () =>
        /chat\.googleapis\.com\/v1\/spaces\/[\w-]{6,20}\/messages\?key=[\w-]{39}&token=(?<value>[\w%=-]{30,80})/y,
      {
        yes: [
          'https://chat.googleapis.com/v1/spaces/{alnum:11}/messages?key={url:39}&token=«{url:43}»',
        ],
        no: ['https://chat.googleapis.com/v1/spaces/SPACE_ID/messages?key=KEY&token=TOKEN'],
      },
    ),
  ),
  vendor(
    'telegram_bot_token',
    'Telegram bot token',
    matching([':aa'], () => /(?<=(?<!\d)(?<lead>\d{6,12})):AA[\w-]{32,34}(?![\w-])/y, {
      yes: ['https://api.telegram.org/bot«{digits:10}:AA{url:33}»/getMe'],
      no: ['at 12:AA{url:33}'],
    }),
    named('telegram', '{digits:9:5-16}:{url:35}'),
  ),
  vendor(
    'twilio_api_key',
    'Twilio key or auth token',
    matching(
      wordsOf('sk0 sk1 sk2 sk3 sk4 sk5 sk6 sk7 sk8 sk9 ska skb skc skd ske skf'),
      () => /(?<![\w+/])SK[0-9a-fA-F]{32}(?![\w+/])/y,
      { yes: ['sid: «SK{hex:32}»'], no: ['TASK{hex:32}'] },
    ),
    named('twilio', '{alnum:32}'),
  ),
  vendor('vonage_secret', 'Vonage API secret', named('vonage nexmo', '{alnum:16:16-20}')),
  vendor(
    'messagebird_key',
    'MessageBird key',
    named('messagebird message_bird message-bird', '{alnum:25} {uuid}'),
  ),
  vendor('telnyx_api_key', 'Telnyx API key', prefixed('KEY0', '{HEX:31}_{alnum:22}')),
  vendor('plivo_token', 'Plivo auth token', named('plivo', '{url:40}')),
  vendor('sendbird_token', 'Sendbird API token', named('sendbird', '{hex:40}')),
  vendor('mattermost_token', 'Mattermost token', named('mattermost', '{lower:26}')),
  vendor(
    'matrix_token',
    'Matrix access token',
    prefixed('syt_', '{alnum:8:2-100}_{alnum:20}_{alnum:6}'),
  ),
  vendor(
    'feishu_webhook',
    'Feishu or Lark webhook',
    inUrl('feishu.cn/open-apis/bot/v2/hook/ larksuite.com/open-apis/bot/v2/hook/', '{uuid}'),
  ),
  vendor(
    'dingtalk_webhook',
    'DingTalk webhook',
    inUrl('dingtalk.com/robot/send?access_token=', '{hex:64}'),
  ),
  vendor(
    'wechat_secret',
    'WeChat or WeCom secret',
    inUrl('weixin.qq.com/cgi-bin/webhook/send?key=', '{uuid}'),
    named('wechat weixin', '{hex:32}'),
  ),
  vendor('pusher_secret', 'Pusher secret', named('pusher', '{hex:20}')),
  vendor(
    'pubnub_secret',
    'PubNub secret key',
    prefixed('sec-c-', '{base64:48}'),
    prefixed('pub-c- sub-c-', '{uuid}', 'low'),
  ),
  vendor(
    'onesignal_api_key',
    'OneSignal API key',
    prefixed('os_v2_app_ os_v2_org_', '{lower:103:80-120}'),
    named('onesignal', '{alnum:48}'),
  ),
  vendor('pushover_token', 'Pushover token', named('pushover', '{lower:30}')),
  vendor(
    'facebook_token',
    'Meta token or app secret',
    matching(['eaa'], () => /(?<![\w+/-])EAA(?!AA)[A-Za-z0-9]{90,500}(?![\w+/=-])/y, {
      yes: ['token=«EAAG{alnum:180}»'],
      no: ['data/EAAG{alnum:180}'],
    }),
    prefixed('IGQVJ IGQWR IGAA', '{url:150:100-400}'),
    named('facebook fb_app instagram', '{hex:32} {digits:15:15-16}|{url:27:27-40}'),
  ),
  vendor(
    'twitter_token',
    'X (Twitter) key or token',
    matching(
      ['aaaaaaaaaaaaaaaaaaaaa'],
      () =>
        /(?<![\w+/])A{21,22}(?<value>[B-Za-z0-9%][A-Za-z0-9%]{8,80}%3D[A-Za-z0-9]{40,60})(?![\w%])/y,
      {
        yes: [`Bearer ${'A'.repeat(21)}«M{alnum:30}%3D{alnum:50}»`],
        no: [`${'A'.repeat(21)}{alnum:90}`],
      },
    ),
    named('twitter', '{alnum:50:25-50} {digits:18:6-25}-{alnum:40:20-40}'),
  ),
  vendor(
    'linkedin_secret',
    'LinkedIn client secret',
    prefixed('WPL_AP1.', '{alnum:16}.{base64:6}'),
    named('linkedin linked_in', '{alnum:16:14-16}'),
  ),
  vendor(
    'twitch_secret',
    'Twitch secret or token',
    prefixed('live_', '{digits:9:8-12}_{alnum:30:30-36}'),
    named('twitch', '{lower:30}'),
  ),
  vendor('spotify_secret', 'Spotify client secret', named('spotify', '{hex:32}')),
  vendor('flickr_key', 'Flickr API key', named('flickr', '{lower:32}')),
  vendor('zoom_secret', 'Zoom client secret', named('zoom_', '{alnum:32:32-36}')),
  vendor('pinterest_token', 'Pinterest token', prefixed('pina_', '{url:96:20-300}')),
].flat()
