import type { VendorGuide } from '../../rule'

export const MONITORING: Record<string, VendorGuide> = {
  datadog_api_key: {
    title: 'Datadog key',
    revoke: 'Revoke it in Datadog under Organization Settings, API Keys or Application Keys.',
    page: 'https://app.datadoghq.com/organization-settings/api-keys',
  },
  new_relic_key: {
    title: 'New Relic key',
    revoke: 'Delete it in New Relic under API keys.',
    page: 'https://one.newrelic.com/api-keys',
  },
  sentry_token: {
    title: 'Sentry token',
    revoke: "Revoke it in Sentry's settings, under the organisation's or your personal tokens.",
    page: 'https://sentry.io/settings/account/api/auth-tokens/',
  },
  grafana_token: {
    title: 'Grafana token',
    revoke:
      'Delete it in Grafana under Service accounts, or in Grafana Cloud under Access policies.',
  },
  dynatrace_token: {
    title: 'Dynatrace token',
    revoke: 'Revoke it in Dynatrace under Access tokens.',
  },
  splunk_token: {
    title: 'Splunk token',
    revoke:
      'Delete it in Splunk under Data inputs, HTTP Event Collector, or rotate it under Access Tokens.',
  },
  sumo_logic_key: {
    title: 'Sumo Logic access key',
    revoke: 'Delete it in Sumo Logic under Access Keys.',
  },
  honeycomb_api_key: {
    title: 'Honeycomb API key',
    revoke: "Disable it in the Honeycomb environment's API Keys.",
  },
  pagerduty_key: {
    title: 'PagerDuty key',
    revoke: "Remove it in PagerDuty under API Access Keys, or regenerate the integration's key.",
  },
  opsgenie_api_key: {
    title: 'Opsgenie API key',
    revoke: 'Regenerate it in Opsgenie under API key management.',
  },
  rollbar_token: {
    title: 'Rollbar token',
    revoke: 'Disable it in Rollbar under Project Access Tokens.',
  },
  bugsnag_key: {
    title: 'BugSnag key',
    revoke: "Regenerate it in the BugSnag project's settings.",
  },
  airbrake_key: {
    title: 'Airbrake key',
    revoke: "Regenerate it in the Airbrake project's or user's settings.",
  },
  loggly_token: {
    title: 'Loggly token',
    revoke: 'Retire it in Loggly under Source Setup, Customer Tokens.',
  },
  posthog_api_key: {
    title: 'PostHog API key',
    revoke: "Delete it in PostHog's settings under Personal API keys.",
  },
  segment_token: {
    title: 'Segment token',
    revoke: 'Remove it in Segment under Access Management, Tokens, or regenerate the write key.',
  },
  mixpanel_secret: {
    title: 'Mixpanel secret',
    revoke: "Reset it in the Mixpanel project's settings, or delete the service account.",
  },
  amplitude_key: {
    title: 'Amplitude key',
    revoke: "Revoke it in Amplitude's settings under API Keys.",
  },
  launchdarkly_token: {
    title: 'LaunchDarkly token',
    revoke: "Reset it in LaunchDarkly under Authorization, or in the environment's SDK keys.",
  },
  looker_secret: {
    title: 'Looker API secret',
    revoke: "Delete the user's API key in Looker under Admin, Users.",
  },
  wakatime_api_key: {
    title: 'WakaTime API key',
    revoke: "Regenerate it in WakaTime's account settings.",
  },
  rootly_api_key: {
    title: 'Rootly API key',
    revoke: 'Delete it in Rootly under API Keys.',
  },
  devcycle_key: {
    title: 'DevCycle server key',
    revoke: "Invalidate it in DevCycle's settings under Environments & Keys.",
  },
  configcat_key: {
    title: 'ConfigCat SDK key',
    revoke: 'Add a new SDK key in the ConfigCat Dashboard and remove this one.',
  },
  samsara_token: {
    title: 'Samsara API token',
    revoke: "Delete it in Samsara's settings under API Tokens.",
  },
}
