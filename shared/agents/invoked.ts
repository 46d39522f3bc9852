import { hashText } from '../util/hash'
import { fieldAt, nonEmptyString } from '../util/records'
import type { HookEvent } from './hook-event'

/** A prompt is free text, so only a hash of the name in it is kept. */
export const invocationKey = (name: string) =>
  hashText(name)
    .toString(36)
    .replaceAll(/\d/g, (digit) => 'ABCDEFGHIJ'[+digit]!)

/** The skill or command that an event starts: by a prompt, by a tool, or by reading its file. */
export function invokedBy(
  { phase, prompt, toolName, input }: HookEvent,
  reads: string[] = [],
): string | undefined {
  const name =
    phase === 'prompt'
      ? /^[/$](?:prompts:)?([\w:-]{1,100})(?:\s|$)/.exec(prompt)?.[1]
      : /^(?:activate_)?skill$/i.test(toolName)
        ? nonEmptyString(fieldAt(input, 'skill') ?? fieldAt(input, 'name'))
        : reads.map((path) => /([^\\/]+)[\\/]SKILL\.md$/.exec(path)?.[1]).find(Boolean)
  return name ? invocationKey(name) : undefined
}
