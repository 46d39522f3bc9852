import type { VendorGuide } from '../../rule'

export const CI: Record<string, VendorGuide> = {
  circleci_token: {
    revoke:
      "Delete it in CircleCI under User Settings, Personal API Tokens, or in the project's API Permissions.",
    page: 'https://app.circleci.com/settings/user/tokens',
  },
  travis_ci_token: { revoke: "Regenerate it in Travis CI's settings under API authentication." },
  buildkite_token: { revoke: 'Revoke it in Buildkite under API Access Tokens or Agent Tokens.' },
  jenkins_token: { revoke: "Revoke it in Jenkins, on the user's Security page." },
  drone_token: { revoke: 'Have a Drone administrator reset the token of the user who owns it.' },
  harness_token: {
    revoke: "Delete it in Harness, under the profile's or service account's API keys.",
  },
  octopus_api_key: { revoke: 'Revoke it in the Octopus profile under My API Keys.' },
  codecov_token: { revoke: "Regenerate it in the repository's settings on Codecov." },
  coveralls_token: { revoke: "Regenerate it in the repository's settings on Coveralls." },
  codacy_token: {
    revoke: "Delete it in Codacy under Access management, or in the repository's integrations.",
  },
  code_climate_token: {
    revoke: "Regenerate it in Code Climate's test coverage or token settings.",
  },
  sonar_token: { revoke: 'Revoke it in SonarQube under My Account, Security.' },
  terraform_token: {
    revoke: "Delete it in HCP Terraform, under the user's, team's or organisation's API tokens.",
    page: 'https://app.terraform.io/app/settings/tokens',
  },
  pulumi_token: { revoke: 'Delete it in Pulumi Cloud under Access Tokens.' },
  infracost_api_key: { revoke: 'Rotate it in Infracost Cloud under Org Settings.' },
  prefect_api_key: { revoke: 'Delete it in Prefect Cloud under API Keys.' },
  trigger_dev_key: { revoke: 'Regenerate it in the Trigger.dev dashboard under API keys.' },
  expo_token: { revoke: "Revoke it in Expo's settings under Access tokens." },
  browserstack_key: { revoke: "Reset it in BrowserStack's account settings." },
  sauce_labs_key: { revoke: 'Regenerate it in Sauce Labs under User Settings.' },
  cypress_record_key: { revoke: 'Delete it in Cypress Cloud under Project settings.' },
  chromatic_token: { revoke: "Reset it on the Chromatic project's Manage page." },
  mergify_key: { revoke: 'Delete it in the Mergify dashboard under Application Keys.' },
}
