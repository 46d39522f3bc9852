import { tableCheck } from './table-check'

export const codeHostDelete = tableCheck({
  id: 'code_host_delete',
  explanation: {
    title: 'Deleting on a code host or in CI',
    meaning:
      'The command deletes or archives a repository, or deletes releases, issues, secrets, keys, pipelines or runners on a code host or a CI service.',
    advice: 'Check the repository’s name. Issues, releases and secrets are in no clone.',
  },
  examples: {
    hits: ['gh repo delete acme/shop --yes', 'glab variable delete DEPLOY'],
    harmless: ['gh cache delete --all'],
    passes: ['gh pr merge 1 --delete-branch', 'gh issue create --title delete'],
  },
  table: {
    'Would delete, archive or overwrite a repository on its host': {
      'gh glab tea fj': 'repo|repos|project delete|archive|transfer|rm, repo sync --force',
      hub: 'delete',
      az: 'repos .. delete',
    },
    'Would delete something on the code host that no clone holds': {
      'gh glab tea':
        '~ cache|label delete, * delete|delete-asset|remove|rm !alias|extension|ext|config|login',
    },
    'Would delete or stop pipelines, runners or their settings': {
      az: 'pipelines .. delete',
      gh: '~ workflow disable, ~ run cancel',
      'circleci bk drone woodpecker-cli buildkite travis':
        '.. delete|remove|remove-secret|rm|clear',
      'gitlab-runner': 'unregister',
      'jenkins-cli jenkins': 'delete-*|clear-queue',
      java: 'delete-job|delete-node|delete-builds|delete-view|delete-credentials -jar',
      fly: 'destroy-pipeline|destroy-team',
      'jf jfrog': 'rt del|delete|repo-delete|rdel',
    },
  },
})
