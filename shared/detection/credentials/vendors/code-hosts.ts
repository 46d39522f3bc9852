import { inUrl, named, prefixed, vendor } from './formats'

export const CODE_HOSTS = [
  vendor(
    'github_pat',
    'GitHub token',
    prefixed('ghp_ gho_ ghu_ ghs_ ghr_', '{alnum:36:30-251}'),
    // An app's installation token: the app's ID and a JWT.
    prefixed('ghs_', '{digits:7:1-20}_eyJ{url:33:10-800}.{url:380:10-2000}.{url:86:10-1000}'),
    prefixed('github_pat_', '{url:82:40-244}'),
    named('github gh_token', '{hex:40}'),
  ),
  vendor(
    'gitlab_pat',
    'GitLab token',
    prefixed(
      'glpat- gloas- gldt- glrt- glrtr- glcbt- glptt- glft- glimt- glagent- glsoat- glffct- glwt-',
      '{any:20:18-330}',
    ),
    prefixed('GR1348941', '{url:20:20-40}'),
    inUrl('_gitlab_session=', '{lower:32}'),
    named('gitlab', '{url:20}'),
  ),
  vendor(
    'bitbucket_token',
    'Bitbucket token',
    prefixed('ATBB', '{alnum:32:24-40}'),
    prefixed('BBDC-', '{base64:44:32-60}'),
    named('bitbucket', '{url:64} {alnum:32:18-32}'),
  ),
  vendor('gitea_token', 'Gitea or Forgejo token', named('gitea forgejo codeberg', '{hex:40}')),
  vendor('gitee_token', 'Gitee token', named('gitee', '{hex:32}')),
  vendor(
    'sourcegraph_token',
    'Sourcegraph token',
    prefixed('sgp_ sgp_local_', '{hex:40}'),
    prefixed('sgp_', '{hex:16}_{hex:40}'),
    prefixed('sgd_ slk_', '{hex:64}'),
    named('sourcegraph src_access', '{hex:40}'),
  ),
].flat()
