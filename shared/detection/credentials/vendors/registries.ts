import { matching, named, prefixed, vendor } from './formats'

export const REGISTRIES = [
  vendor(
    'npm_token',
    'npm token',
    prefixed('npm_', '{alnum:36:32-80}'),
    named('npm_token npm_auth _authtoken', '{uuid}'),
  ),
  vendor('pypi_token', 'PyPI token', prefixed('pypi-AgE', '{url:170:50-1000}')),
  vendor(
    'rubygems_api_key',
    'RubyGems API key',
    prefixed('rubygems_', '{hex:48}'),
    named('rubygems gem_host', '{hex:32}'),
  ),
  vendor(
    'crates_io_token',
    'crates.io token',
    prefixed('cio', '{alnum:32}'),
    named('cargo_registry crates_io', '{alnum:32}'),
  ),
  vendor('nuget_api_key', 'NuGet API key', prefixed('oy2', '{lower:43}'), named('nuget', '{uuid}')),
  vendor(
    'docker_token',
    'Docker token',
    prefixed('dckr_pat_ dckr_oat_', '{url:27:24-48}'),
    named('dockerhub docker_hub', '{uuid}'),
  ),
  vendor(
    'docker_swarm_token',
    'Docker Swarm token',
    prefixed('SWMTKN-1-', '{lower:50:40-60}-{lower:25:20-30}'),
    prefixed('SWMKEY-1-', '{base64:43}'),
  ),
  vendor(
    'jfrog_token',
    'JFrog Artifactory token',
    prefixed('AKCp', '{alnum:69:60-80}'),
    prefixed('cmVmdGtu', '{alnum:56:50-64}'),
    named('jfrog artifactory bintray', '{alnum:64:40-73}'),
  ),
  vendor('clojars_token', 'Clojars deploy token', prefixed('CLOJARS_', '{lower:60}')),
  vendor(
    'packagist_token',
    'Private Packagist token',
    prefixed(
      'packagist_ack_ packagist_acs_ packagist_ort_ packagist_out_ packagist_uut_',
      '{hex:68:20-100}',
    ),
  ),
  vendor(
    'cloudsmith_api_key',
    'Cloudsmith API key',
    prefixed('csa_', '{hex:30}{alnum:6}'),
    named('cloudsmith', '{hex:40}'),
  ),
  vendor('anaconda_token', 'Anaconda.org token', named('anaconda', '{lower:2}-{uuid}')),
  vendor(
    'open_vsx_token',
    'Open VSX token',
    prefixed('ovsxat_ ovsxp_', '{uuid}'),
    named('ovsx', '{uuid}'),
  ),
  vendor(
    'sidekiq_secret',
    'Sidekiq licence credential',
    matching(
      ['contribsys__com'],
      () => /contribsys__com["' :=]{1,8}(?<value>[0-9a-f]{8}:[0-9a-f]{8})(?!\w)/iy,
      {
        yes: ['BUNDLE_GEMS__CONTRIBSYS__COM=«{hex:8}:{hex:8}»'],
        no: ['BUNDLE_GEMS__CONTRIBSYS__COM=user:password'],
      },
    ),
  ),
].flat()
