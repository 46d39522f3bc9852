import { statSync } from 'node:fs'
import { join } from 'node:path'
import type { RuleImport } from '#shared/features/rules/api'
import { readRule } from '#shared/detection/custom/rule'
import { readRuleFile, ruleFileNames, rulesFolder } from '#electron/state/custom-rules'
import { ignoreErrors } from '#electron/platform/errors'
import { canaryPluginFolder } from '#electron/platform/agent-locations'
import { homeFolder, type Environment } from '#electron/platform/places'
import { addRule } from './edit-rules'
import { cannotRead, draftOf, listRules, stampOf } from './list-rules'

const hasRules = (folder: string) => Boolean(ignoreErrors(() => ruleFileNames(folder).length))

export function canaryRuleFolders(env: Environment): string[] {
  return [canaryPluginFolder(env), join(homeFolder(env), '.sonomos')]
    .map(rulesFolder)
    .filter(hasRules)
}

/** A rules file, a folder of them, or a folder that has a rules.d. */
function filesAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path]
  const folder = hasRules(rulesFolder(path)) ? rulesFolder(path) : path
  return ruleFileNames(folder).map((name) => join(folder, name))
}

/** Copies the valid rules with all of their keys. It never replaces a rule. */
export function importRules(folder: string, paths: string[]): RuleImport {
  const result: RuleImport = { added: [], present: [], refused: [] }
  const refuse = (what: string, problem: string) => void result.refused.push({ what, problem })
  const known = listRules(folder).rules.map(({ draft }) => draft)

  function read<Item>(path: string, reader: (path: string) => Item[], ifNone: string): Item[] {
    try {
      const items = reader(path)
      if (items.length === 0) refuse(path, ifNone)
      return items
    } catch (error) {
      refuse(path, cannotRead(error))
      return []
    }
  }

  for (const file of paths.flatMap((path) => read(path, filesAt, 'It holds no .json file.'))) {
    const entries = read(file, (path) => readRuleFile(path).entries, 'It holds no rule.')
    for (const [index, entry] of entries.entries()) {
      const { problem } = readRule(entry)
      const draft = draftOf(entry)
      const what = `${draft.name || `Rule ${index + 1}`} in ${file}`
      const namesakes = known.filter(({ name }) => name === draft.name)
      if (problem) refuse(what, problem)
      else if (namesakes.some((other) => stampOf(other) === stampOf(draft)))
        result.present.push(draft.name)
      else if (namesakes.length > 0 && !result.added.includes(draft.name))
        refuse(what, 'A different rule has this name. Remove that one to replace it.')
      else {
        addRule(folder, entry)
        known.push(draft)
        result.added.push(draft.name)
      }
    }
  }
  return result
}
