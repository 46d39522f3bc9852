import type { VendorGuide } from '../../rule'

export const MONITORING: Record<string, VendorGuide> = {
  datadog_api_key: {
    revoke: 'Revoke it in Datadog under Organization Settings, API Keys or Application Keys.',
    page: 'https://app.datadoghq.com/organization-settings/api-keys',
  },
  new_relic_key: {
    revoke: 'Delete it in New Relic under API keys.',
    page: 'https://one.newrelic.com/api-keys',
  },
  sentry_token: {
    revoke: "Revoke it in Sentry's settings, under the organisation's or your personal tokens.",
    page: 'https://sentry.io/settings/account/api/auth-tokens/',
  },
  grafana_token: {
    revoke:
      'Delete it in Grafana under Service accounts, or in Grafana Cloud under Access policies.',
  },
  dynatrace_token: { revoke: 'Revoke it in Dynatrace under Access tokens.' },
  splunk_token: {
    revoke:
      'Delete it in Splunk under Data inputs, HTTP Event Collector, or rotate it under Access Tokens.',
  },
  sumo_logic_key: { revoke: 'Delete it in Sumo Logic under Access Keys.' },
  honeycomb_api_key: { revoke: "Disable it in the Honeycomb environment's API Keys." },
  pagerduty_key: {
    revoke: "Remove it in PagerDuty under API Access Keys, or regenerate the integration's key.",
  },
  opsgenie_api_key: { revoke: 'Regenerate it in Opsgenie under API key management.' },
  rollbar_token: { revoke: 'Disable it in Rollbar under Project Access Tokens.' },
  bugsnag_key: { revoke: "Regenerate it in the BugSnag project's settings." },
  airbrake_key: { revoke: "Regenerate it in the Airbrake project's or user's settings." },
  loggly_token: { revoke: 'Retire it in Loggly under Source Setup, Customer Tokens.' },
  posthog_api_key: { revoke: "Delete it in PostHog's settings under Personal API keys." },
  segment_token: {
    revoke: 'Remove it in Segment under Access Management, Tokens, or regenerate the write key.',
  },
  mixpanel_secret: {
    revoke: "Reset it in the Mixpanel project's settings, or delete the service account.",
  },
  amplitude_key: { revoke: "Revoke it in Amplitude's settings under API Keys." },
  launchdarkly_token: {
    revoke: "Reset it in LaunchDarkly under Authorization, or in the environment's SDK keys.",
  },
  looker_secret: { revoke: "Delete the user's API key in Looker under Admin, Users." },
  wakatime_api_key: { revoke: "Regenerate it in WakaTime's account settings." },
  rootly_api_key: { revoke: 'Delete it in Rootly under API Keys.' },
  devcycle_key: { revoke: "Invalidate it in DevCycle's settings under Environments & Keys." },
  configcat_key: { revoke: 'Add a new SDK key in the ConfigCat Dashboard and remove this one.' },
  samsara_token: { revoke: "Delete it in Samsara's settings under API Tokens." },
}
