import { inUrl, named, prefixed, vendor } from './formats'

export const CODE_HOSTS = [
  vendor(
    'github_pat',
    'GitHub token',
    'Delete it in GitHub under Settings, Developer settings, or revoke the app that it was issued to.',
    prefixed('ghp_ gho_ ghu_ ghs_ ghr_', '{alnum:36:30-251}'),
    prefixed('github_pat_', '{url:82:40-244}'),
    named('github gh_token', '{hex:40}'),
  ),
  vendor(
    'gitlab_pat',
    'GitLab token',
    'Revoke it in GitLab, in the settings of the user, group, project or runner that owns it.',
    prefixed(
      'glpat- gloas- gldt- glrt- glrtr- glcbt- glptt- glft- glimt- glagent- glsoat- glffct- glwt-',
      '{any:20:18-330}',
    ),
    prefixed('GR1348941', '{url:20:20-40}'),
    inUrl('_gitlab_session=', '{hex:32}'),
    named('gitlab', '{url:20}'),
  ),
].flat()
