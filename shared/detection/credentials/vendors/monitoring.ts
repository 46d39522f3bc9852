import { marked, named, prefixed, vendor } from './formats'

export const MONITORING = [
  vendor('datadog_api_key', named('datadog dd_api dd_app dd-api dd-app', '{lower:32} {lower:40}')),
  vendor(
    'new_relic_key',
    prefixed('NRAK- NRAA- NRRA- NRII- NRIQ- NRSP-', '{url:27:24-48}'),
    marked('{alnum:6}{HEX:30}', 'NRAL'),
    prefixed('NRJS- NRBR-', '{hex:19:19-20}', 'low'),
    named('newrelic new_relic new-relic', '{alnum:40} {alnum:64}'),
  ),
  vendor(
    'sentry_token',
    prefixed('sntryu_ sntrya_ sntryi_', '{hex:64}'),
    prefixed('sntrys_', '{any:180:60-500}'),
    named('sentry', '{hex:64}'),
  ),
  vendor(
    'grafana_token',
    prefixed('glsa_', '{alnum:32}_{HEX:8}'),
    prefixed('glc_ eyJrIjoi', '{base64:100:32-500}'),
  ),
  vendor(
    'dynatrace_token',
    prefixed('dt0c01. dt0s01. dt0s02. dt0s08. dt0s16.', '{alnum:24:8-24}.{alnum:64}'),
  ),
  vendor('splunk_token', named('splunk signalfx', '{uuid} {url:22}')),
  vendor('sumo_logic_key', named('sumologic sumo_', '{alnum:64}')),
  vendor(
    'honeycomb_api_key',
    prefixed('hcaik_ hcxik_ hcbik_', '{lower:58}'),
    named('honeycomb', '{hex:32} {alnum:22}'),
  ),
  vendor(
    'pagerduty_key',
    prefixed('pdus+_', '{any:60:30-120}'),
    named('pagerduty pager_duty', '{any:20} {lower:32}'),
  ),
  vendor('opsgenie_api_key', named('opsgenie geniekey', '{uuid}')),
  vendor('rollbar_token', named('rollbar', '{hex:32:32-128}')),
  vendor('bugsnag_key', named('bugsnag', '{hex:32} {uuid}', 'medium')),
  vendor('airbrake_key', named('airbrake', '{alnum:32:32-40}')),
  vendor('loggly_token', named('loggly', '{uuid}')),
  vendor(
    'posthog_api_key',
    prefixed('phx_ phs_ pha_ phr_', '{url:47:40-60}'),
    prefixed('phc_', '{url:43:40-60}', 'low'),
  ),
  vendor(
    'segment_token',
    prefixed('sgp_', '{alnum:64}'),
    named('segment_write segment_api', '{alnum:32}', 'medium'),
  ),
  vendor('mixpanel_secret', named('mixpanel', '{alnum:32}', 'medium')),
  vendor('amplitude_key', named('amplitude', '{hex:32}', 'medium')),
  vendor(
    'launchdarkly_token',
    prefixed('api- sdk-', '{uuid}', 'medium'),
    named('launchdarkly launch_darkly', '{url:40}'),
  ),
  vendor('looker_secret', named('looker', '{alnum:24:20-24}')),
  vendor('wakatime_api_key', prefixed('waka_', '{uuid}')),
  vendor('rootly_api_key', prefixed('rootly_', '{hex:64}')),
  vendor('devcycle_key', prefixed('dvc_server_', '{url:36:20-50}')),
  vendor('configcat_key', prefixed('configcat-sdk-1/', '{url:22}/{url:22}', 'medium')),
  vendor('samsara_token', prefixed('samsara_api_', '{alnum:30:26-32}')),
].flat()
