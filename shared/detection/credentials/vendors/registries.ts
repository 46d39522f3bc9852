import { named, prefixed, vendor } from './formats'

export const REGISTRIES = [
  vendor(
    'npm_token',
    'npm token',
    'Delete it on npmjs.com under Access Tokens, or run npm token revoke.',
    prefixed('npm_', '{alnum:36:32-80}'),
    named('npm_token npm_auth _authtoken', '{uuid}'),
  ),
  vendor(
    'pypi_token',
    'PyPI token',
    'Remove it on PyPI under Account settings, API tokens.',
    prefixed('pypi-AgE', '{url:170:50-1000}'),
  ),
  vendor(
    'rubygems_api_key',
    'RubyGems API key',
    'Delete it on RubyGems.org under Settings, API keys.',
    prefixed('rubygems_', '{hex:48}'),
    named('rubygems gem_host', '{hex:32}'),
  ),
  vendor(
    'crates_io_token',
    'crates.io token',
    'Revoke it on crates.io under Account Settings, API Tokens.',
    prefixed('cio', '{alnum:32}'),
    named('cargo_registry crates_io', '{alnum:32}'),
  ),
  vendor(
    'nuget_api_key',
    'NuGet API key',
    'Regenerate or delete it on NuGet.org under API Keys.',
    prefixed('oy2', '{lower:43}'),
    named('nuget', '{uuid}'),
  ),
  vendor(
    'docker_token',
    'Docker token',
    "Delete it in Docker's account or organisation settings, under access tokens.",
    prefixed('dckr_pat_ dckr_oat_', '{url:27:24-48}'),
    named('dockerhub docker_hub', '{uuid}'),
  ),
  vendor(
    'docker_swarm_token',
    'Docker Swarm token',
    'Run docker swarm join-token --rotate, or docker swarm unlock-key --rotate.',
    prefixed('SWMTKN-1-', '{lower:50:40-60}-{lower:25:20-30}'),
    prefixed('SWMKEY-1-', '{base64:43}'),
  ),
  vendor(
    'jfrog_token',
    'JFrog Artifactory token',
    "Revoke it in the JFrog Platform, in the user's profile or under Access Tokens.",
    prefixed('AKCp', '{alnum:69:60-80}'),
    prefixed('cmVmdGtu', '{alnum:56:50-64}'),
    named('jfrog artifactory bintray', '{alnum:64:40-73}'),
  ),
  vendor(
    'clojars_token',
    'Clojars deploy token',
    'Disable it on Clojars under Deploy Tokens.',
    prefixed('CLOJARS_', '{lower:60}'),
  ),
  vendor(
    'packagist_token',
    'Private Packagist token',
    "Regenerate or delete it in Private Packagist's authentication settings.",
    prefixed(
      'packagist_ack_ packagist_acs_ packagist_ort_ packagist_out_ packagist_uut_',
      '{hex:68:20-100}',
    ),
  ),
  vendor(
    'cloudsmith_api_key',
    'Cloudsmith API key',
    "Refresh it in Cloudsmith's API settings.",
    named('cloudsmith', '{hex:40}'),
  ),
  vendor(
    'anaconda_token',
    'Anaconda.org token',
    'Revoke it on Anaconda.org under Settings, Access.',
    named('anaconda', '{lower:2}-{uuid}'),
  ),
  vendor(
    'open_vsx_token',
    'Open VSX token',
    'Delete it on Open VSX under Settings, Access Tokens.',
    prefixed('ovsxat_ ovsxp_', '{uuid}'),
    named('ovsx', '{uuid}'),
  ),
].flat()
