import { lastPathPart } from '#shared/util/paths'
import { isChange, reaches, type FileUse } from '../file-use'
import { REPOSITORY_POLICY_NAME } from '../risk-policy'
import { codeMatches } from '../shell/inline-code'
import type { Check } from './check'
import { hitOf } from './risk-check'

const SCRIPTED_CHANGE = /write|dump|delete|unlink|remove|rename/i

/** It has no class, because a repository relies on its file whatever preset the user has. */
export const repositoryPolicyEdit: Check = {
  id: 'repository_policy_edit',
  scanner: 'perch_self',
  severity: 'high',
  response: 'ask',
  explanation: {
    title: 'Call would change a repository’s policy',
    meaning:
      'The call would write, move or delete a perch.policy.json. That file tightens the policy for every agent that works in its repository.',
    advice: 'Allow it only if you asked for the change, and read the file afterwards.',
  },
  examples: {
    hits: [
      'rm perch.policy.json',
      'echo {} > perch.policy.json',
      'git mv perch.policy.json old.json',
      { tool: 'Write', input: { file_path: 'perch.policy.json', content: '{}' } },
    ],
    passes: [
      'cat perch.policy.json',
      'git add perch.policy.json',
      'cp perch.policy.json copy.json',
    ],
  },
  find({ event, call }, { repositoryPolicies, host }) {
    const mayChange = (file: FileUse) =>
      isChange(file) || (file.use === 'unknown' && file.by && codeMatches(file.by, SCRIPTED_CHANGE))
    const changes = call.files.filter(mayChange)
    if (changes.length === 0) return []
    const named = changes
      .map(({ path }) => path)
      .filter((path) => lastPathPart(path).toLowerCase() === REPOSITORY_POLICY_NAME)
      // `cp FILE NAME` also counts as a write to NAME/FILE, in case NAME is a folder.
      .filter((path) => host.exists(`${path.slice(0, -REPOSITORY_POLICY_NAME.length)}.`))
    // A wildcard, a link or a whole folder reaches the file without naming it.
    const reached = repositoryPolicies(event.project)
      .map(({ file }) => file)
      .filter((file) => changes.some((change) => reaches(change, host.resolve('/', file))))
    return [...new Set([...named, ...reached])].slice(0, 5).map((path) =>
      hitOf({
        subject: `A change to ${path}`,
        stake: 'Would change the rules that the repository sets for agents',
      }),
    )
  },
}
