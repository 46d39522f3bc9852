import { marked, named, prefixed, vendor } from './formats'

export const CI = [
  vendor(
    'circleci_token',
    'CircleCI token',
    prefixed('CCIPAT_ CCIPRJ_', '{alnum:22:18-26}_{hex:40}'),
    named('circleci circle_ci circle_token circle-token', '{hex:40}'),
  ),
  vendor('travis_ci_token', 'Travis CI token', named('travis', '{url:22}')),
  vendor(
    'buildkite_token',
    'Buildkite token',
    prefixed('bkua_ bkaa_ bkaj_ bkar_ bkct_ bkpt_ bkpat_ bkps_', '{any:40:38-400}'),
    named('buildkite', '{hex:40:40-50}'),
  ),
  vendor('jenkins_token', 'Jenkins API token', named('jenkins', '{hex:34:32-36}')),
  vendor('drone_token', 'Drone token', named('drone', '{alnum:32}')),
  vendor('harness_token', 'Harness token', prefixed('pat. sat.', '{url:22}.{alnum:24}.{alnum:20}')),
  vendor(
    'octopus_api_key',
    'Octopus Deploy API key',
    prefixed('API-', '{upper:26:25-34}', 'medium'),
  ),
  vendor('codecov_token', 'Codecov token', named('codecov', '{uuid} {alnum:32}')),
  vendor('coveralls_token', 'Coveralls token', named('coveralls', '{url:37:32-40}')),
  vendor('codacy_token', 'Codacy token', named('codacy', '{alnum:32:20-32}')),
  vendor(
    'code_climate_token',
    'Code Climate token',
    named('codeclimate code_climate', '{hex:64:40-64}'),
  ),
  vendor(
    'sonar_token',
    'SonarQube token',
    prefixed('squ_ sqp_ sqa_ sqb_', '{lower:40}'),
    prefixed('sqco_', '{alnum:59:40-70}'),
    named('sonar', '{lower:40}'),
  ),
  vendor(
    'terraform_token',
    'HCP Terraform token',
    marked('{alnum:14}', '.atlasv1.', '{url:67:60-90}'),
  ),
  vendor('pulumi_token', 'Pulumi token', prefixed('pul-', '{hex:40}')),
  vendor('infracost_api_key', 'Infracost API key', prefixed('ico-', '{alnum:32}')),
  vendor('prefect_api_key', 'Prefect API key', prefixed('pnu_ pnb_', '{alnum:36}')),
  vendor(
    'trigger_dev_key',
    'Trigger.dev key',
    prefixed('tr_prod_ tr_dev_ tr_stg_ tr_pat_', '{alnum:20:20-44}'),
  ),
  vendor('expo_token', 'Expo token', named('expo_token expo_access', '{url:40}')),
  vendor('browserstack_key', 'BrowserStack access key', named('browserstack', '{alnum:20}')),
  vendor('sauce_labs_key', 'Sauce Labs access key', named('sauce', '{uuid}')),
  vendor('cypress_record_key', 'Cypress record key', named('cypress', '{uuid}')),
  vendor('chromatic_token', 'Chromatic project token', prefixed('chpt_', '{hex:15:15-40}')),
  vendor(
    'mergify_key',
    'Mergify application key',
    prefixed('mergify_application_key_', '{url:43:40-200}'),
  ),
].flat()
