import { named, prefixed, vendor } from './formats'

export const REGISTRIES = [
  vendor(
    'npm_token',
    'npm token',
    'Delete it on npmjs.com under Access Tokens, or run npm token revoke.',
    prefixed('npm_', '{alnum:36:32-80}'),
    named('npm_token npm_auth _authtoken', '{uuid}'),
  ),
].flat()
