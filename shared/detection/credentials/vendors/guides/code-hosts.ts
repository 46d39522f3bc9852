import type { VendorGuide } from '../../rule'

export const CODE_HOSTS: Record<string, VendorGuide> = {
  github_pat: {
    revoke:
      'Delete it in GitHub under Settings, Developer settings, or revoke the app that it was issued to.',
    page: 'https://github.com/settings/tokens',
  },
  gitlab_pat: {
    revoke:
      'Revoke it in GitLab, in the settings of the user, group, project or runner that owns it.',
    page: 'https://gitlab.com/-/user_settings/personal_access_tokens',
  },
  bitbucket_token: {
    revoke:
      'Revoke it in the Bitbucket settings of the user, repository or workspace that owns it.',
  },
  gitea_token: { revoke: 'Delete it under Settings, Applications.' },
  gitee_token: { revoke: "Delete it in Gitee's settings under personal access tokens." },
  sourcegraph_token: { revoke: 'Delete it in Sourcegraph under Settings, Access tokens.' },
}
