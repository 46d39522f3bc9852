import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { applyEdits, modify } from 'jsonc-parser'
import type { RulePlace } from '#shared/features/rules/api'
import { nameProblem } from '#shared/detection/custom/rule'
import { UserError } from '#shared/util/errors'
import { isRecord } from '#shared/util/records'
import { remove } from '#electron/install/json-edit'
import { readRuleFile, ruleFileNames } from '#electron/state/custom-rules'
import { ignoreErrors } from '#electron/platform/errors'
import { makePrivateFolder } from '#electron/platform/places'
import { draftOf, stampOf } from './list-rules'
import { writeAtomically } from '#electron/platform/atomic-write'

const write = (path: string, text: string) => writeAtomically(path, text, { mode: 0o600 })

export function openRule(folder: string, { file, index, stamp }: RulePlace) {
  const path = join(folder, file)
  const content = ruleFileNames(folder).includes(file) && ignoreErrors(() => readRuleFile(path))
  const entry = content ? content.entries[index] : undefined
  if (!content || entry === undefined || stampOf(entry) !== stamp)
    throw new UserError(`${file} has changed since this rule was read. Open the rule again.`)
  const jsonPath = content.listPath ? [...content.listPath, index] : []
  return { path, text: content.text, entry, jsonPath }
}

export type OpenRule = ReturnType<typeof openRule>

/** Gives the rule a file of its own. */
export function addRule(folder: string, entry: unknown): void {
  const { name } = draftOf(entry)
  const stem = nameProblem(name) ? 'rule' : name
  const taken = ruleFileNames(folder).map((file) => file.toLowerCase())
  let file = `${stem}.json`
  for (let number = 2; taken.includes(file); number++) file = `${stem}-${number}.json`
  makePrivateFolder(folder)
  write(join(folder, file), `${JSON.stringify(entry, null, 2)}\n`)
}

/** Sets these fields, and leaves the rest of the file as it was written. */
export function changeRule({ path, text, entry, jsonPath }: OpenRule, fields: object): void {
  const indent = /^[ \t]+(?=["{])/m.exec(text)?.[0]
  const formattingOptions = indent
    ? { insertSpaces: !indent.includes('\t'), tabSize: indent.length }
    : undefined
  const set = (json: string, key: string[], value: unknown) =>
    applyEdits(json, modify(json, [...jsonPath, ...key], value, { formattingOptions }))
  const changed = isRecord(entry)
    ? Object.entries(fields).reduce((json, [key, value]) => set(json, [key], value), text)
    : set(text, [], fields)
  write(path, changed)
}

export function removeRule({ path, text, jsonPath }: OpenRule): void {
  if (jsonPath.length === 0) return rmSync(path)
  // `remove` edits objects, and this file may be a list.
  const opening = '{"file":'
  write(path, remove(`${opening}${text}}`, ['file', ...jsonPath]).slice(opening.length, -1))
}
