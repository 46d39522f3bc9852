import type { VendorGuide } from '../../rule'

export const REGISTRIES: Record<string, VendorGuide> = {
  npm_token: {
    revoke: 'Delete it on npmjs.com under Access Tokens, or run npm token revoke.',
    page: 'https://www.npmjs.com/settings/~/tokens',
  },
  pypi_token: {
    revoke: 'Remove it on PyPI under Account settings, API tokens.',
    page: 'https://pypi.org/manage/account/',
  },
  rubygems_api_key: {
    revoke: 'Delete it on RubyGems.org under Settings, API keys.',
    page: 'https://rubygems.org/profile/api_keys',
  },
  crates_io_token: {
    revoke: 'Revoke it on crates.io under Account Settings, API Tokens.',
    page: 'https://crates.io/settings/tokens',
  },
  nuget_api_key: {
    revoke: 'Regenerate or delete it on NuGet.org under API Keys.',
    page: 'https://www.nuget.org/account/apikeys',
  },
  docker_token: {
    revoke: "Delete it in Docker's account or organisation settings, under access tokens.",
    page: 'https://app.docker.com/settings/personal-access-tokens',
  },
  docker_swarm_token: {
    revoke: 'Run docker swarm join-token --rotate, or docker swarm unlock-key --rotate.',
  },
  jfrog_token: {
    revoke: "Revoke it in the JFrog Platform, in the user's profile or under Access Tokens.",
  },
  clojars_token: { revoke: 'Disable it on Clojars under Deploy Tokens.' },
  packagist_token: {
    revoke: "Regenerate or delete it in Private Packagist's authentication settings.",
  },
  cloudsmith_api_key: {
    revoke: "Refresh it in Cloudsmith's API settings.",
    page: 'https://cloudsmith.io/user/settings/api/',
  },
  anaconda_token: { revoke: 'Revoke it on Anaconda.org under Settings, Access.' },
  open_vsx_token: { revoke: 'Delete it on Open VSX under Settings, Access Tokens.' },
  sidekiq_secret: { revoke: "Ask Sidekiq's support for new credentials." },
}
