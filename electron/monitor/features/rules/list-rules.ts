import { join } from 'node:path'
import { EMPTY_DRAFT, ruleDraft, type RuleDraft, type RuleList } from '#shared/features/rules/api'
import { among, FLAGS, readRule, VALIDATORS } from '#shared/detection/custom/rule'
import { CONFIDENCES } from '#shared/detection/model'
import { LEAK_CLASSES } from '#shared/detection/leaks/types'
import { describeFileError } from '#shared/util/errors'
import { hashText } from '#shared/util/hash'
import { fieldAt } from '#shared/util/records'
import { readRuleFile, ruleFileNames } from '#electron/state/custom-rules'

export const stampOf = (entry: unknown) => hashText(JSON.stringify(entry))
export const cannotRead = (error: unknown) => `Cannot be read: ${describeFileError(error)}.`

/** As much of an entry as makes sense, so that a refused rule can be repaired in the editor. */
export function draftOf(entry: unknown): RuleDraft {
  const { shape } = ruleDraft
  const at = (key: keyof RuleDraft) => fieldAt(entry, key)
  const words = (key: keyof RuleDraft) => shape.context_words.catch([]).parse([at(key)].flat())
  return {
    name: shape.name.catch('').parse(at('name')),
    pattern: shape.pattern.catch('').parse(at('pattern')),
    severity: among(CONFIDENCES, at('severity')) ?? EMPTY_DRAFT.severity,
    flags: words('flags').flatMap((flag) => among(FLAGS, flag) ?? []),
    context_words: words('context_words'),
    negative_words: words('negative_words'),
    context_window: shape.context_window
      .catch(EMPTY_DRAFT.context_window)
      .parse(at('context_window')),
    validator: among(VALIDATORS, at('validator')) ?? null,
    sensitivity_class: among(LEAK_CLASSES, at('sensitivity_class')) ?? 'pii',
  }
}

export function listRules(folder: string): RuleList {
  const list: RuleList = { folder, rules: [], unreadable: [] }
  for (const file of ruleFileNames(folder)) {
    try {
      for (const [index, entry] of readRuleFile(join(folder, file)).entries.entries()) {
        list.rules.push({
          place: { file, index, stamp: stampOf(entry) },
          draft: draftOf(entry),
          isEnabled: fieldAt(entry, 'enabled') !== false,
          problem: readRule(entry).problem,
        })
      }
    } catch (error) {
      list.unreadable.push({ file, problem: cannotRead(error) })
    }
  }
  return list
}
