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
  vendor(
    'bitbucket_token',
    'Bitbucket token',
    'Revoke it in the Bitbucket settings of the user, repository or workspace that owns it.',
    prefixed('ATBB', '{alnum:32:24-40}'),
    prefixed('BBDC-', '{base64:44:32-60}'),
    named('bitbucket', '{url:64} {alnum:32:18-32}'),
  ),
  vendor(
    'gitea_token',
    'Gitea or Forgejo token',
    'Delete it under Settings, Applications.',
    named('gitea forgejo codeberg', '{hex:40}'),
  ),
  vendor(
    'gitee_token',
    'Gitee token',
    "Delete it in Gitee's settings under personal access tokens.",
    named('gitee', '{hex:32}'),
  ),
  vendor(
    'sourcegraph_token',
    'Sourcegraph token',
    'Delete it in Sourcegraph under Settings, Access tokens.',
    prefixed('sgp_ sgp_local_', '{hex:40}'),
    prefixed('sgp_', '{hex:16}_{hex:40}'),
    prefixed('sgd_ slk_', '{hex:64}'),
    named('sourcegraph src_access', '{hex:40}'),
  ),
].flat()
