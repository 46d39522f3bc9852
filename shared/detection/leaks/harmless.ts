import { isChosenByPeople } from './identity'
import type { HarmlessReason } from './vocabulary'
import type { Found } from '../model'

/** What is known of one sighting of a value. */
export interface Circumstances {
  rule: string
  confidence: string | null
  place: string | null
  project: string | null
  variable?: string | null
  doubt?: Found['doubt']
}

const FIXTURE_FOLDERS =
  'fixture fixtures __fixtures__ testdata test-data test_data __mocks__ __snapshots__ __tests__ cassettes'
/** Outside a project these are ordinary words: `~/docs` may well hold a real password. */
const PROJECT_FOLDERS: [HarmlessReason, string][] = [
  ['test', 'test tests spec e2e mocks testutil testutils integration_test integration-tests'],
  ['example', 'example examples sample samples'],
  ['docs', 'doc docs'],
]

const hasAny = (folders: string[], names: string) =>
  names.split(' ').some((name) => folders.includes(name))

const partsOf = (path: string) => path.split(/[\\/]/).filter(Boolean)

/** The files that programs really load, unlike `.env.example`. */
export const isEnvFile = (path: string) =>
  /(?:^|[\\/])\.(?:envrc|dev\.vars|env(?:\.(?:local|dev|development|staging|prod|production))*)$/i.test(
    path,
  )

function reasonInName(name: string): HarmlessReason | null {
  if (/(?:^|[._-])(?:example|sample|template)s?(?:\.|$)|\.(?:dist|tmpl)$/i.test(name))
    return 'example'
  if (
    /[._-](?:test|spec)\.\w+$|^(?:test_.*|conftest)\.py$|\.(?:snap|golden|bats)$/i.test(name) ||
    /[a-z]Tests?\.(?:java|kt|cs|swift|php|scala)$/.test(name)
  )
    return 'test'
  return /\.(?:mdx?|rst|adoc)$|^(?:readme|changelog)(?:\.txt)?$/i.test(name) ? 'docs' : null
}

/** Folders above the project say nothing: a live project can lie in `~/samples`. */
export function reasonInPath(place: string, project: string | null): HarmlessReason | null {
  const parts = partsOf(place)
  const root = partsOf(project ?? '')
  const isInProject = root.every((part, at) => part === parts[at])
  const folders = parts.slice(isInProject ? root.length : 0, -1).map((part) => part.toLowerCase())
  if (hasAny(folders, FIXTURE_FOLDERS)) return 'test'
  if (isEnvFile(place)) return null
  const byFolder = PROJECT_FOLDERS.find(([, names]) => isInProject && hasAny(folders, names))
  return byFolder?.[0] ?? reasonInName(parts.at(-1) ?? '')
}

const isSettingsFile = (path: string) =>
  /(?:^|[\\/])(?:\.[^\\/]+|[^\\/]*(?:secret|credential|passw)[^\\/.]*(?:\.txt)?)$|\.(?:env|ya?ml|json|toml|ini|cfg|conf|config|cnf|properties|tfvars|xml)$/i.test(
    path,
  )

/** An unsure generic hit with no name to go by needs a place where settings are kept. */
function isDoubtful({ rule, confidence, place, variable }: Circumstances): boolean {
  const isSure = confidence === 'high' || confidence === 'certain'
  return rule === 'generic_secret' && !isSure && !variable && !isSettingsFile(place ?? '')
}

/** Why a value is probably not live. Null if it may well be. */
export function harmlessReason(leak: Circumstances): HarmlessReason | null {
  const { rule, place, project, doubt } = leak
  if (rule === 'canary_tripped') return null
  if (doubt === 'default') return doubt
  const byPath = place === null ? null : reasonInPath(place, project)
  return byPath ?? doubt ?? (isDoubtful(leak) ? 'generic' : null)
}

/** Tests print their fixtures, so output without a file does not show that such a password is live. */
export const mayEchoFixture = ({ rule, place }: Pick<Circumstances, 'rule' | 'place'>) =>
  place === null && isChosenByPeople(rule)
