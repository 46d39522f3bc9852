import type { VendorGuide } from '../../rule'

export const MESSAGING: Record<string, VendorGuide> = {
  slack_token: {
    revoke:
      "Revoke or regenerate it in the app's settings at api.slack.com/apps, or end the session that it belongs to.",
    page: 'https://api.slack.com/apps',
  },
  slack_webhook: {
    revoke: "Remove the webhook in the Slack app's settings, under Incoming Webhooks.",
    page: 'https://api.slack.com/apps',
  },
  discord_token: {
    revoke: "Reset it in the Discord Developer Portal, on the application's Bot or OAuth2 page.",
    page: 'https://discord.com/developers/applications',
  },
  discord_webhook: { revoke: "Delete it in the channel's settings under Integrations, Webhooks." },
  teams_webhook: { revoke: "Remove the incoming webhook from the channel's connectors." },
  google_chat_webhook: { revoke: 'Delete it in the space under Apps & integrations.' },
  telegram_bot_token: { revoke: 'Send /revoke to BotFather.', page: 'https://t.me/BotFather' },
  twilio_api_key: {
    revoke:
      'Delete the key or rotate the auth token in the Twilio Console under API keys & tokens.',
    page: 'https://console.twilio.com',
  },
  vonage_secret: { revoke: 'Replace it in the Vonage dashboard under API Settings.' },
  messagebird_key: { revoke: 'Delete it in the dashboard under Developers, API access.' },
  telnyx_api_key: { revoke: 'Delete it in the Telnyx portal under API Keys.' },
  plivo_token: { revoke: "Generate a new token in the Plivo console's account settings." },
  sendbird_token: { revoke: "Revoke it in the Sendbird dashboard, in the application's settings." },
  mattermost_token: {
    revoke: 'Delete it in Mattermost under Profile, Security, Personal Access Tokens.',
  },
  matrix_token: { revoke: 'Sign out the session that it belongs to.' },
  feishu_webhook: { revoke: 'Remove the custom bot from the group.' },
  dingtalk_webhook: { revoke: "Reset the webhook in the group robot's settings." },
  wechat_secret: {
    revoke: 'Reset the AppSecret in the WeChat admin platform, or remove the group robot.',
  },
  pusher_secret: { revoke: 'Create a new key and delete this one in Pusher under App Keys.' },
  pubnub_secret: { revoke: "Replace it in the PubNub Admin Portal, on the keyset's page." },
  onesignal_api_key: { revoke: 'Rotate it in OneSignal under Keys & IDs.' },
  pushover_token: { revoke: "Reset it on the application's page in Pushover." },
  facebook_token: {
    revoke: 'Reset the app secret in Meta for Developers, or remove the app from the account.',
    page: 'https://developers.facebook.com/apps',
  },
  twitter_token: { revoke: 'Regenerate it in the X developer portal under Keys and tokens.' },
  linkedin_secret: {
    revoke: "Generate a new secret on the app's Auth tab in the LinkedIn developer portal.",
  },
  twitch_secret: {
    revoke: 'Generate a new secret in the Twitch developer console, or disconnect the app.',
  },
  spotify_secret: { revoke: "Rotate it in the app's settings on the Spotify developer dashboard." },
  flickr_key: { revoke: "Delete the app's key in Flickr's App Garden." },
  zoom_secret: { revoke: 'Regenerate it in the Zoom App Marketplace under App Credentials.' },
  pinterest_token: { revoke: "Remove the app's access in Pinterest's settings under Security." },
}
